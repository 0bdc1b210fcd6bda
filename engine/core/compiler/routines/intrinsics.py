"""The intrinsics that decide a game, in the IR, for back ends that cannot call their meanings in Python."""

from collections.abc import Sequence
from functools import cached_property

from linework.engine.core.board.model import Board
from linework.engine.core.compiler.intrinsics.graphs import Graph
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.ir.types import NONE, NUMBER, TRUTH, Type, numbered
from linework.engine.core.compiler.routines.network import Network
from linework.engine.core.compiler.routines.routes import Routes

_DEGREE = 10**12
_FEW_SETS = 6
_SEARCHES = ("ends", "networks", "reach", "distance", "placed", "angle")


class Intrinsics:
    def __init__(self, board: Board) -> None:
        self._board, self._network = board, Network(board)
        self.routes = Routes(self._network)
        self._overlaps: dict[Type, Function] = {}

    def term(self, name: str, type: Type, args: Sequence[Term]) -> Term:
        """One that is for people stays as it is."""
        r = Routine("")
        if name in _SEARCHES:
            return ops.Call(type, tuple(args), getattr(self, f"_{name}"))
        if name in ("cheapest", "priced_route") or name.startswith("route_"):
            return self.routes.term(name.removeprefix("route_"), type, args)
        if name in ("min", "max"):
            return terms.joined_up(list(args), lambda one, other: _extreme(name, one, other), args[0])
        if name == "abs":
            return terms.using(args[0], lambda held: _extreme("max", held, (r.value(0) - held).term))
        if name == "following":
            size = args[0].value
            return ((r.value(args[1]).cast() + 1) % size).cast(type).term if size else terms.const(NONE, type)
        if name == "entry":
            return terms.using(args[0], lambda table: _entry(table, args[1]))
        if (
            name == "overlap"
            and isinstance(args[0], ops.ListOf)
            and args[1].is_const
            and len(args[0].args) <= _FEW_SETS
        ):
            return _overlap_of_few(args[0].args, [terms.blank(type)] * min(max(args[1].value, 1), _FEW_SETS + 1))
        if name == "overlap":
            if args[0].type not in self._overlaps:
                self._overlaps[args[0].type] = _overlap(args[0].type)
            return terms.call(self._overlaps[args[0].type], *args)
        return ops.Intrinsic(type, tuple(args), (name, 0))

    @cached_property
    def _angle(self) -> Function:
        r = Routine("angle", arriving=self._network.links.one, leaving=self._network.links.one)
        bearings = (*(round(bearing * _DEGREE) for bearing in Graph(self._board).bearings), 0)
        with r.when(~r["arriving"] | ~r["leaving"]):
            r.give(180)
        turn = r.let(r["leaving"].lookup(bearings, NUMBER) - r["arriving"].lookup(bearings, NUMBER))
        inner = r.let(turn + (turn < 0).choose(180 * _DEGREE, -180 * _DEGREE))
        r.give(((inner < 0).choose(r.value(0) - inner, inner) + _DEGREE // 2) // _DEGREE)
        return r.finish()

    @cached_property
    def _ends(self) -> Function:
        network = self._network
        r = Routine("ends", links=network.links.set)
        links, found = r.let(network.both_ways(r["links"])), r.let(0, network.points.set)
        with r.each(network.starts(links)) as point, r.when((network.leaving(point) & links).count.eq(1)):
            found.set(found + point)
        r.give(found)
        return r.finish()

    def _next_wave(self, r: Routine, wave: Value, seen: Value) -> None:
        wave.set(self._network.arrivals(self._network.all_leaving(wave) & r["links"]) - seen)
        seen.set(seen + wave)

    @cached_property
    def _reach(self) -> Function:
        r = Routine("reach", points=self._network.points.set, links=self._network.links.set)
        wave, seen = r.let(r["points"]), r.let(r["points"])
        with r.repeating(wave):
            self._next_wave(r, wave, seen)
        r.give(seen)
        return r.finish()

    @cached_property
    def _distance(self) -> Function:
        points = self._network.points
        r = Routine("distance", starts=points.set, goals=points.set, links=self._network.links.set)
        wave, seen, steps = r.let(r["starts"]), r.let(r["starts"]), r.let(0)
        with r.repeating(wave):
            with r.when(wave & r["goals"]):
                r.give(steps)
            self._next_wave(r, wave, seen)
            steps.set(steps + 1)
        r.give(len(points))
        return r.finish()

    @cached_property
    def _networks(self) -> Function:
        r = Routine("networks", links=self._network.links.set)
        links = r.let(self._network.both_ways(r["links"]))
        points, found = r.let(self._network.starts(links)), r.let(0)
        with r.repeating(points):
            points.set(points - r.call(self._reach, points.first, links))
            found.set(found + 1)
        r.give(found)
        return r.finish()

    @cached_property
    def _placed(self) -> Function:
        cells, placements = numbered("cells", len(self._board.cells)), self._board.placements
        turns = max(map(len, placements), default=0)
        r = Routine("placed", cells=cells.set, slot=NUMBER, orientation=NUMBER)
        moves = [turned[turn] if turn < len(turned) else {} for turned in placements for turn in range(turns)]
        table = (*(moved.get(cell, NONE) for moved in moves for cell in range(len(cells))), NONE)
        found = r.let(0, cells.set)
        with r.when((r["slot"] >= 0) & (r["orientation"] >= 0)), r.each(r["cells"]) as cell:
            found.set(found + ((r["slot"] * turns + r["orientation"]) * len(cells) + cell).lookup(table, cells.one))
        r.give(found)
        return r.finish()


def _extreme(name: str, one: Term, other: Term) -> Term:
    def chosen(first: Term, second: Term) -> Term:
        is_first = terms.operation(ops.Less if name == "min" else ops.Greater, TRUTH, first, second)
        return terms.conditional(is_first, first, second)

    return terms.using(one, lambda first: terms.using(other, lambda second: chosen(first, second)))


def _entry(table: Term, position: Term) -> Term:
    length = Routine("").value(table).length
    within = _extreme("max", terms.number(0), _extreme("min", position, (length - 1).term))
    return (length > 0).choose(ops.Item(NUMBER, (table, within)), 0).term


def _overlap_of_few(sets: Sequence[Term], levels: list[Term]) -> Term:
    """Level n has what is in more than n of the sets so far. Gives the last level."""
    if not sets:
        return levels[-1]

    def raised(new: Term, done: list[Term]) -> Term:
        if len(done) == len(levels):
            return _overlap_of_few(sets[1:], done)
        carried = terms.operation(ops.Common, new.type, new, levels[len(done) - 1]) if done else new
        level = terms.operation(ops.Union, new.type, levels[len(done)], carried)
        return terms.using(level, lambda held: raised(new, [*done, held]))

    return terms.using(sets[0], lambda new: raised(new, []))


def _overlap(sets: Type) -> Function:
    r = Routine("overlap", sets=sets, times=NUMBER)
    with r.when(r["times"] < 1):
        r["times"].set(1)
    with r.when(r["times"] > r["sets"].length):
        r.give(terms.blank(sets.each))
    levels = r.array(sets.each, r["times"])
    with r.counting(r["sets"].length) as n:
        carried = r.let(r["sets"][n])
        with r.counting(r["times"]) as position:
            both = r.let(levels[position] & carried)
            levels[position].set(levels[position] + carried)
            carried.set(both)
    r.give(levels[r["times"] - 1])
    return r.finish()
