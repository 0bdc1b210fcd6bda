"""Each pass, by the IR that it is given and the IR that it gives."""

import re

import pytest

import linework
from linework.engine.core.backends.python.backend import PythonBackend
from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.layout import OVER, STEP, layout_for
from linework.engine.core.compiler.ir.ops import Function, Var
from linework.engine.core.compiler.ir.printing import Printer
from linework.engine.core.compiler.ir.traps import Span, typed_in
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, TRUTH, numbered
from linework.engine.core.compiler.passes.caching import CachedFunction, cached
from linework.engine.core.compiler.passes.exclusions import Exclusions
from linework.engine.core.compiler.passes.inlining import worth_inlining
from linework.engine.core.compiler.passes.metering import metered
from linework.engine.core.compiler.passes.native import NativeForm
from linework.engine.core.compiler.passes.optimising import hoisted, remembered
from linework.engine.core.compiler.passes.peeks import peeks
from linework.engine.core.compiler.passes.steps import Steps

RULES = """
format: 1
name: Passes
map: london
players: {min: 2, max: 2}
pieces: {cards: {ace: {worth: 1}, two: {worth: 2}, ten: {worth: 10}}}
state:
  game: {pot: 0, built: set of links, seen: set of points}
  players: {hand: {hand of: cards}}
flow: {turn: {ask: players, to: turn}}
prompts: {turn: Go.}
actions: {wait: {at: turn}}
scoring: {worth: sum(c.worth for c in player.hand)}
"""


@pytest.fixture(scope="module")
def compilation(tmp_path_factory):
    (path := tmp_path_factory.mktemp("passes") / "game.yaml").write_text(RULES, encoding="utf-8")
    return linework.load(path).compilation


@pytest.fixture
def term(compilation):
    return lambda formula: compilation.formula(typed_in(formula)).body


def assert_prints(term, expected):
    """Compares the term, the functions that it calls and its traps. Line breaks and the slots' numbers do not count."""
    printer = Printer()
    printer.name(Function((), term))
    _, *lines = printer.lines()
    assert re.sub(r"@\d+", "", " ".join(lines)).split() == expected.split(), "\n".join(lines)


def test_hoisting_takes_out_what_every_member_shares(term):
    before = term("sum(p.x * count(built) for p in seen)")
    assert_prints(
        before,
        """
          (Fold sum p0 <-
            (Slot seen)
            True
            (Bounded trap 1 (Multiply (Lookup table0[54] p0) (Count (Slot built)))))

        trap 1: too_large at formula:1:11
        """,
    )
    assert_prints(
        hoisted(before),
        """
          (Let value0 <-
            (Slot seen)
            (If
              (Nonempty value0)
              (Let invariant1 <-
                (Count (Slot built))
                (Fold sum p2 <- value0 True (Bounded trap 1 (Multiply (Lookup table0[54] p2) invariant1))))
              0))

        trap 1: too_large at formula:1:11
        """,
    )


def test_hoisting_leaves_what_may_fail_behind_its_guard(term):
    before = term("sum(100 / pot if p.x > pot else 0 for p in seen)")
    assert_prints(
        before,
        """
          (Fold sum p0 <-
            (Slot seen)
            True
            (If (Greater (Lookup table0[54] p0) (Slot pot)) (Divide trap 1 100 (Slot pot)) 0))

        trap 1: division_by_zero at formula:1:11
        """,
    )
    assert_prints(
        hoisted(before),
        """
          (Let value0 <-
            (Slot seen)
            (If
              (Nonempty value0)
              (Let invariant1 <-
                (Slot pot)
                (Fold sum p2 <-
                  value0
                  True
                  (If (Greater (Lookup table0[54] p2) invariant1) (Divide trap 1 100 invariant1) 0)))
              0))

        trap 1: division_by_zero at formula:1:11
        """,
    )


def test_a_loop_with_few_inputs_and_no_state_is_remembered(term):
    before = term("pot + sum(c.worth * player.number for c in cards)")
    assert_prints(
        before,
        """
          (Add
            (Slot pot)
            (Fold sum c0 <-
              {ace, two, ten}
              True
              (Bounded trap 1 (Multiply (Lookup table0[4] c0) (Lookup table1[3] player1)))))

        trap 1: too_large at formula:1:21
        """,
    )
    assert_prints(
        remembered(before),
        """
          (Add (Slot pot) (Remembered routine#1 player0))

        routine routine#1(player0: one[players]) -> number
          (Fold sum c1 <-
            {ace, two, ten}
            True
            (Bounded trap 1 (Multiply (Lookup table0[4] c1) (Lookup table1[3] player0))))

        trap 1: too_large at formula:1:21
        """,
    )


def test_a_loop_over_the_state_is_not_remembered(term):
    before = term("sum(p.x for p in seen)")
    assert remembered(before) is before


def test_metering_counts_the_inner_loop_of_a_long_pair_and_refuels_the_rule(term):
    before = term("sum(sum(a.length + b.length for b in built) for a in built)")
    assert_prints(
        before,
        """
          (Fold sum a0 <-
            (Slot built)
            True
            (Fold sum b1 <- (Slot built) True (Add (Lookup table0[311] a0) (Lookup table0[311] b1))))
        """,
    )
    assert_prints(
        metered(Function((), before), before, slots=30),
        """
          (Refuel
            (Fold sum a0 <-
              (Slot built)
              True
              (Let value1 <-
                (Slot built)
                (Metered trap 1
                  (Multiply (Count value1) 1)
                  (Fold sum b2 <- value1 True (Add (Lookup table0[311] a0) (Lookup table0[311] b2)))))))

        trap 1: too_much_work at formula:1:38
        """,
    )


def test_a_short_loop_is_not_metered(term):
    before = term("sum(p.x for p in seen)")
    assert metered(Function((), before), before, slots=30) is before


def test_caching_turns_a_costly_part_into_a_function_of_its_slots(term):
    before = term("sum(sum(a.x + b.y for b in seen) for a in seen)")
    assert_prints(
        before,
        """
          (Fold sum a0 <-
            (Slot seen)
            True
            (Fold sum b1 <- (Slot seen) True (Add (Lookup table0[54] a0) (Lookup table1[54] b1))))
        """,
    )
    assert_prints(
        cached(before),
        """
          (Call cached part#1 (Slot seen))

        routine cached part#1(slot0: set[points]) -> number
          (Fold sum a1 <- slot0 True (Fold sum b2 <- slot0 True (Add (Lookup table0[54] a1) (Lookup table1[54] b2))))
        """,
    )


def test_a_cheap_part_is_not_cached(term):
    before = term("pot + count(seen)")
    assert cached(before) is before


@pytest.fixture
def native(compilation):
    layout = compilation.program.layout
    return lambda term: NativeForm(layout, PythonBackend(layout).evaluate).body(Function((), term))


def test_native_form_writes_out_intrinsics(term, native):
    before = term("min(pot, 3)")
    assert_prints(before, "(Intrinsic min (Slot pot) 3)")
    assert_prints(native(before), "(Let value0 <- (Slot pot) (If (Less value0 3) value0 3))")


def test_native_form_unrolls_a_short_loop_and_folds_its_constants(term, native):
    before = term("sum(c.worth + pot for c in cards)")
    assert_prints(before, "(Fold sum c0 <- {ace, two, ten} True (Add (Lookup table0[4] c0) (Slot pot)))")
    assert_prints(
        native(before),
        "(Let invariant0 <- (Slot pot) (Add (Add 1 invariant0) (Add (Add 2 invariant0) (Add 10 invariant0))))",
    )


def test_only_a_function_with_one_caller_and_no_cache_is_inlined():
    once, twice, chosen = (Function((), terms.number(n)) for n in range(3))
    kept = CachedFunction((), terms.call(twice))
    dispatch = ops.Dispatch(NUMBER, (terms.call(once),), (chosen, None, chosen, twice))
    entry = Function((), ops.Add(NUMBER, (dispatch, terms.call(kept))))
    assert worth_inlining([entry], lambda function: function.body) == {entry, once, chosen}


def test_exclusions_keep_the_moves_that_a_growing_set_allows():
    things = numbered("things", 3)
    layout, thing = layout_for(numbered("players", 1)), Var("thing", things.one)
    taken = terms.slot(layout.allocate("taken", things.set))
    is_free = terms.negation(ops.Has(TRUTH, (taken, terms.lookup((1, 2, 0, -1), things.one, terms.var(thing)))))
    listing = ops.Fold(EFFECT, (loops.everything(things), is_free, ops.Break(EFFECT)), "each", thing)
    take = terms.assign(taken, ops.Union(things.set, (taken, ops.Single(things.set, (terms.const(2, things.one),)))))
    exclusions = Exclusions(layout, secret=())
    assert_prints(listing, "(Fold each thing0 <- {0, 1, 2} (Not (Has (Slot taken) (Lookup table0[4] thing0))) (Break))")
    assert_prints(exclusions.used_in(Function((), listing)).body, "(Fold each thing0 <- (Slot allowed) True (Break))")
    assert_prints(take, "(Assign (Slot taken) (Union (Slot taken) (Single 2)))")
    assert_prints(
        exclusions.kept_by(take),
        """
          (Block
            (Assign (Slot taken) (Union (Slot taken) {2}))
            (Assign (Slot allowed) (Common (Slot allowed) {0, 2})))
        """,
    )
    assert Exclusions(layout, secret={taken.value}).used_in(Function((), listing)).body is listing


def test_steps_cut_a_loop_where_it_asks():
    players = numbered("players", 1)
    layout = layout_for(players)
    done = terms.slot(layout.allocate("done", TRUTH))
    ask = ops.Ask(EFFECT, (loops.everything(players),), 0)
    flow = ops.Repeat(EFFECT, (terms.TRUE, ask, done), Span(typed_in("until")))
    steps = Steps(layout, STEP, {})
    steps.lower(flow, OVER)
    assert_prints(flow, "(Repeat True (Ask 0 {0}) (Slot done))")
    assert_prints(
        ops.Dispatch(NUMBER, (layout.own(STEP),), steps.functions()),
        """
          (Dispatch [step 0#1, step 1#2, step 3#3] (Slot step))

        step step 0#1() -> number
          (Block
            (Assign (Slot asked) {0})
            (Assign (Slot prompt) 0)
            (Block (Assign (Slot step) 3) (Return -1)))

        step step 1#2() -> number
          (Block (Assign (Slot step) 1) (Return -3))

        step step 3#3() -> number
          (Block
            (If (Slot done) (Block (Assign (Slot step) 1) (Return -3)) (Block))
            (Block
              (Assign (Slot asked) {0})
              (Assign (Slot prompt) 0)
              (Block (Assign (Slot step) 3) (Return -1))))
        """,
    )


@pytest.mark.parametrize(
    ("formula", "printed", "is_a_peek"),
    [
        ("count(player1.hand)", "(Count (Slot hand player1))", False),
        ("ace in player1.hand", "(Has (Slot hand player1) ace)", True),
    ],
)
def test_leaks_tell_a_look_at_a_hand_from_a_count_of_it(compilation, term, formula, printed, is_a_peek):
    """This pass changes nothing. It names the zone that a rule would give away."""
    secrets, rule = compilation.vocabulary.secrets, term(formula)
    assert_prints(rule, printed)
    assert [zone.value.name for zone in peeks(secrets, rule)] == ["hand"] * is_a_peek
    assert not list(peeks(secrets, rule, player=term("player1")))
