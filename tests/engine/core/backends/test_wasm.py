"""What the WebAssembly back end does by its own means: arithmetic, seeded chance, searches, and giving up."""

import subprocess
import sys
from array import array
from random import Random
from typing import get_args

import pytest

import linework
from linework.engine.core.backends.interface import TrapError, Vectors
from linework.engine.core.backends.python.runtime import Dice
from linework.engine.core.backends.wasm.backend import WasmBackend
from linework.engine.core.bits import members
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.builder import Routine
from linework.engine.core.compiler.ir.layout import SEED
from linework.engine.core.compiler.ir.traps import typed_in
from linework.engine.core.compiler.ir.types import NUMBER, array_of, numbered, vector_of
from linework.engine.simulation import simulate

TAKING = """
format: 1
name: Taking
map: london
players: {min: 1, max: 1}
state: {game: {got: 0, PILE: set of points, at: one of points}}
flow:
  pick: {do: "shuffle(PILE, points); at = draw(PILE)"}
  ask: {ask: players, to: turn}
prompts: {turn: Take.}
actions: {take: {at: turn, choose: {p: points}, effect: "got = p.number"}}
scoring: {got: "SCORE"}
"""
ROUTE = "cheapest(first(first(lines).stations), map.tourist_sites - first(lines).stations, STOPS, LINES, PRICES)"
LINES = "l.sections | l.stations.links for l in lines"


@pytest.fixture
def taking(tmp_path):
    def load(score="got", pile="pile"):
        (tmp_path / "game.yaml").write_text(TAKING.replace("SCORE", score).replace("PILE", pile), encoding="utf-8")
        return linework.load(tmp_path / "game.yaml")

    return load


def native(game, *functions):
    backend = WasmBackend(game.program, game.machine.backend)
    backend.prepare(functions)
    return [backend[function] for function in functions]


def test_division_rounds_down_and_overflow_traps(taking):
    game, functions = taking(), []
    for formula in (lambda a, b: a // b, lambda a, b: a % b, lambda a, b: a // 7 + b % 7, lambda a, b: a * b + a):
        r = Routine("sum", a=NUMBER, b=NUMBER)
        r.give(formula(r["a"], r["b"]))
        functions.append(r.finish())
    numbers, data = (-(10**9), -15, -7, -1, 1, 6, 7, 10**9), game.machine.blank
    for function, compiled in zip(functions, natives := native(game, *functions), strict=True):
        assert all(compiled(data, a, b) == game.machine.call(function, data, a, b) for a in numbers for b in numbers)
    for a, b in ((2**32, 2**32), (-(2**40), 2**40), (2**61, 1), (2**70, 0)):
        with pytest.raises(TrapError):
            natives[-1](data, a, b)


@pytest.mark.parametrize("pile", ["pile", "p" * 120])
def test_a_seed_gives_the_same_numbers(taking, pile):
    game = taking(pile=pile)
    stream, dice = game.program.layout.streams[pile], Dice(game.program.layout.streams)
    r = Routine("below", limit=NUMBER)
    r.give(ops.Below(NUMBER, (terms.number(stream), r["limit"].term)))
    (below,) = native(game, r.finish())
    for seed in (0, 9, 10, -12, 10**18, -(2**61)):
        mine, theirs = game.machine.blank[:], game.machine.blank[:]
        mine[SEED] = theirs[SEED] = seed
        for limit in (1, 2, 11, 2**31, 53, 1, 10**9) * 5 + tuple(range(1, 140)):
            assert (below(mine, limit), mine) == (dice.below(theirs, stream, limit), theirs)


@pytest.mark.parametrize("size", [7, 9, 17, 33, 63, 200])
def test_each_member_of_a_set_is_found_by_its_position(taking, size):
    game, r = taking(), Routine("nth", things=numbered("things", size).set, n=NUMBER)
    r.give(r["things"].nth(r["n"]))
    (nth,) = native(game, r.finish())
    for things in (2**size - 1, 1 << size - 1, Random(size).getrandbits(size)):
        assert [nth(game.machine.blank, things, n) for n in range(things.bit_count())] == list(members(things))


@pytest.mark.parametrize("size", [64, 310, 5000])
def test_a_wide_set_is_listed_within_the_room_of_its_array(taking, size):
    game, r = taking(), Routine("list", things=numbered("things", size).set, room=NUMBER, found=array_of(NUMBER))
    listed, neighbour = r.array(NUMBER, 1, r["room"]), r.array(NUMBER, 2)
    with r.each(r["things"]) as thing:
        listed.push(thing.cast() + 7)
    for items in (listed, neighbour):
        with r.counting(items.length) as n:
            r["found"].push(items[n])
    (listing,) = native(game, r.finish())
    for things in (1, 31, 2**size - 1, 1 << size - 1, Random(size).getrandbits(size)):
        listing(game.machine.blank, things, things.bit_count() + 1, found := [])
        assert found == [0, *(each + 7 for each in members(things)), 0, 0]
        with pytest.raises(TrapError):
            listing(game.machine.blank, things, things.bit_count(), [])


def test_the_graph_functions_agree():
    game, drawn = linework.load("london"), "player.drawn"
    formulas = [
        f"ends({drawn})", f"networks({drawn})", f"reach(map.tourist_sites, {drawn})", f"longest_trail({drawn})",
        f"distance(line.ends, map.tourist_sites, {drawn}.reverse)", "path(line.ends, map.tourist_sites, links)",
        f"sum(sum(angle(a, b) for b in a.to.links) * a.number for a in {drawn})",
        f"overlap(k.to.links for k in {drawn}, turn % 4)", "abs(turn - 4) + min(turn, round, 3)",
    ]  # fmt: skip
    priced = "k.number % 4 for k in links, p.number % 3 - 1 for p in points"
    for stops in ("points", "map.tourist_sites | lines.ends | set(first(first(lines).stations))"):
        for prices in ("1, 3", "0, 0", priced, "l.round for l in lines, 1"):
            route = ROUTE.replace("STOPS", stops).replace("LINES", LINES).replace("PRICES", prices)
            formulas += [f"{route}.{part}" for part in ("cost", "changes", "lines", "links")]
    functions = [game.compilation.formula(typed_in(formula)) for formula in formulas]
    natives, seen = native(game, *functions), {formula: set() for formula in formulas}
    for seed in range(6):
        state, random = game.start(seed), Random(seed)
        for _ in range(26):
            state.play(random.choice(state.legal_moves()[:-1] or state.legal_moves()))
        for formula, function, compiled in zip(formulas, functions, natives, strict=True):
            seen[formula].add(expected := game.machine.call(function, state.position.data, 0))
            assert compiled(state.position.data[:], 0) == expected, formula
    assert sum(len(values) > 1 for values in seen.values()) > len(formulas) // 2


@pytest.mark.parametrize("score", ["100 / (got - 30)", "got * 1000000000000 * got"])
def test_a_fault_is_the_same_at_the_same_place(taking, score):
    game = taking(score)
    wasm, python = (simulate(game, 400, seed=2, jobs=1, backend=each) for each in ("wasm", "python"))
    assert wasm.run.failure == python.run.failure and wasm.run.failure.faults[0].place
    assert wasm.statistics == python.statistics


def test_sums_beyond_64_bits_are_left_to_python(taking):
    game = taking("10000000000000 if got == 5 else got")
    wasm, python = (simulate(game, 200, seed=2, jobs=1, backend=each) for each in ("wasm", "python"))
    assert wasm.statistics == python.statistics and wasm.statistics.scores.stdev > 10**11


def test_python_takes_over_without_wasmtime_and_says_so():
    code = "import sys; sys.modules['wasmtime'] = None; from linework.cli.main import main; main()"
    words = ["simulate", "london", "--bot", "random", "--games", "3", "--jobs", "1", "--backend", "wasm", "--json"]
    done = subprocess.run([sys.executable, "-c", code, *words], capture_output=True, text=True, check=True)
    assert "since wasmtime is not installed" in done.stderr and '"backend": "python"' in done.stdout


def test_a_module_that_lives_until_the_very_end_leaves_no_traceback():
    code = """
import os, sys
from linework.engine.core.backends.wasm import hosts
os.kept = hosts.compiled(bytes.fromhex("0061736d01000000"))
sys.kept = [*sys.modules.values()]  # so that they are emptied one by one, and os after wasmtime
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr == ""


def test_an_unknown_back_end_is_a_wrong_call(taking):
    with pytest.raises(linework.UsageError, match="no back end 'c'"):
        simulate(taking(), 1, backend="c")


@pytest.mark.parametrize("operation", get_args(ops.LaneOperation))
def test_lanes_wrap_round_as_in_python(taking, operation):
    game, r = taking(), Routine("lanes", rows=array_of(vector_of(8)))
    rows = r["rows"]
    held = r.let(rows[0].lanewise(operation, *{"abs": (), "shift": (5,)}.get(operation, (rows[1],))))
    rows[1].set(held * -3 + held)
    r.give(held.lane_sum)
    numbers = [-(2**31), 2**31 - 1, -7, 0, *(Random(n).randrange(-(2**31), 2**31) for n in range(12))]
    function, here, there = r.finish(), Vectors(8, array("i", numbers)), Vectors(8, array("i", numbers))
    (compiled,) = native(game, function)
    assert compiled(game.machine.blank[:], there) == game.machine.call(function, game.machine.blank[:], here)
    assert there.numbers == here.numbers != array("i", numbers)


def test_sets_are_concatenated_across_words(taking):
    sizes, game = (3, 63, 130, 1, 64), taking()
    r = Routine("joined", **{f"set{n}": numbered("things", size).set for n, size in enumerate(sizes)})
    r.give(ops.Concatenated(numbered("all", sum(sizes)).set, tuple(r[f"set{n}"].term for n in range(len(sizes)))))
    sets = [Random(size).getrandbits(size) | 1 << size - 1 for size in sizes]
    wanted = int("".join(f"{each:b}" for each in reversed(sets)), 2)
    for run in (*native(game, function := r.finish()), game.machine.backend[function]):
        assert run(game.machine.blank[:], *sets) == wanted
