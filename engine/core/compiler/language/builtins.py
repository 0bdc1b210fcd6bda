"""The registry of the language's functions, and those among them that work on numbers, sets, lists and players."""

from functools import partial, reduce

from linework.engine.core.compiler.ir import lists, loops, ops, terms
from linework.engine.core.compiler.ir.builder import Routine
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import operation
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH, Type
from linework.engine.core.compiler.language.calls import BuiltIn, BuiltInCall
from linework.engine.core.compiler.language.conversions import as_list, as_set
from linework.engine.core.compiler.language.graph_functions import GRAPH_FUNCTIONS
from linework.engine.core.compiler.language.progress import PROGRESS_FUNCTIONS
from linework.engine.core.compiler.language.roles import Argument, ChecksFormula
from linework.engine.core.compiler.language.syntax import Syntax, Token
from linework.engine.core.runtime.overlaps import overlap
from linework.engine.core.translation import tr_later
from linework.engine.errors import did_you_mean


def _first_as_list(call: BuiltInCall) -> Term:
    return as_list(call.formula.check(call.arguments[0], call.hint), call.span(0))


def _list(call: BuiltInCall) -> Term:
    if call.has_for():
        loop, body = call.generator()
        if body.type.form != "one" or len(call.arguments) > 1:
            raise call.misused()
        condition = terms.all_of([loop.condition, operation(ops.Some, TRUTH, body)])
        found = loops.fold("list", loop.item, loop.source, condition, body)
        return lists.fitted(found, lists.type_for(body.type.of, found.type.most), call.span(0))
    first = _first_as_list(call)
    rest = (
        as_list(call.formula.check(argument, first.type), call.span(position), first.type.of)
        for position, argument in enumerate(call.arguments[1:], 1)
    )
    return reduce(partial(lists.joined, span=call.span(0)), rest, first)


def _last(call: BuiltInCall) -> Term:
    def last(held: Term) -> Term:
        return lists.at(held, operation(ops.Subtract, NUMBER, lists.length(held), terms.number(1)))

    return terms.using(_list(call), last)


def _position(call: BuiltInCall) -> Term:
    items = _first_as_list(call)
    r = Routine("position", items=items.type, thing=items.type.each)
    with r.counting(r["items"].length) as position, r.when(r["items"][position].eq(r["thing"])):
        r.give(position)
    r.give(r["items"].length)
    return call.running(r, items, call.formula.expect(call.arguments[1], items.type.each))


def _part(call: BuiltInCall) -> Term:
    items = _first_as_list(call)
    r = Routine("part", items=items.type, start=NUMBER, size=NUMBER)
    length = r.let(r["items"].length)
    start, end = r.let(r["start"]), r.let(r["start"] + r["size"])
    for bound, least in ((start, 0), (end, start)):
        bound.set((bound < least).choose(least, (bound > length).choose(length, bound)))
    r.give(ops.Slice(items.type, (r["items"].term, start.term, end.term)))
    return call.running(r, items, *(call.formula.expect(argument, NUMBER) for argument in call.arguments[1:]))


def _reversed(call: BuiltInCall) -> Term:
    def backwards(held: Term) -> Term:
        last = operation(ops.Subtract, NUMBER, lists.length(held), terms.number(1))
        return loops.over(
            "list",
            lists.positions(held),
            lambda position: lists.item(held, operation(ops.Subtract, NUMBER, last, terms.cast(position, NUMBER))),
        )

    return terms.using(_first_as_list(call), backwards)


def _longest_run(call: BuiltInCall) -> Term:
    loop, holds = call.generator(0, TRUTH)
    answers = loops.fold("list", loop.item, loop.source, loop.condition, holds)
    r = Routine("longest run", answers=answers.type)
    best, run = r.let(0), r.let(0)
    with r.counting(r["answers"].length) as position:
        run.set(r["answers"][position].choose(run + 1, 0))
        best.set((run > best).choose(run, best))
    r.give(best)
    return call.running(r, answers)


LIST_FUNCTIONS = [
    BuiltIn("list", ["a, b, ...", "SET", "THING for x in LIST if CONDITION"], _list),
    BuiltIn("last", ["LIST", "x for x in LIST if CONDITION"], _last, tr_later("the last of {a}")),
    BuiltIn("position", ["LIST, THING"], _position, tr_later("how many of {a} come before {b}")),
    BuiltIn("part", ["LIST, START, SIZE"], _part, tr_later("the next {c} of {a} after the first {b}")),
    BuiltIn("reversed", ["LIST"], _reversed, tr_later("{a} in reverse")),
    BuiltIn("longest_run", ["CONDITION for x in LIST"], _longest_run),
]


def apply(formula: ChecksFormula, name: Token, arguments: list[Syntax], hint: Type | None) -> Term:
    if name not in BUILT_INS:
        raise formula.span(name).error(f"There is no function '{name}'.", _advice(formula, name))
    built_in = BUILT_INS[name]
    call = BuiltInCall(formula, name, arguments, None if hint == TRUTH else hint, built_in)
    if not built_in.takes(len(arguments)):
        raise call.misused()
    result = built_in.code(call)
    for loop in call.loops:
        result = loop.around(result)
    return result


def _advice(formula: ChecksFormula, name: str) -> str:
    if name in ("draw", "roll"):
        return f"Chance belongs in an effect, on a line of its own: NAME = {name}(...)."
    if name in ("len", "length", "size", "number"):
        return "Did you mean 'count'?"
    return did_you_mean(name, [*BUILT_INS, *formula.vocabulary.helpers]) or "Add it to 'define'."


def _set(call: BuiltInCall) -> Term:
    if len(call.arguments) == 1:
        return call.members("set")
    first = call.formula.set(call.arguments[0], call.hint)
    rest = (call.formula.expect(argument, first.type) for argument in call.arguments[1:])
    return reduce(lambda so_far, more: operation(ops.Union, first.type, so_far, more), rest, first)


def _any(call: BuiltInCall) -> Term:
    loop, body = call.generator(0, TRUTH)
    return loops.fold("any", loop.item, loop.source, terms.all_of([loop.condition, body]))


def _all(call: BuiltInCall) -> Term:
    loop, body = call.generator(0, TRUTH)
    exception = terms.all_of([loop.condition, terms.negation(body)])
    return terms.negation(loops.fold("any", loop.item, loop.source, exception))


def _extreme(call: BuiltInCall) -> Term:
    if len(call.arguments) == 1:
        return call.reduced("max" if call.name == "max" else "min", NUMBER)
    values = [call.formula.expect(argument, NUMBER) for argument in call.arguments]
    return terms.intrinsic(str(call.name), NUMBER, *values)


def _next(call: BuiltInCall) -> Term:
    value = call.formula.check(call.arguments[0], call.hint)
    if value.type.form != "one":
        raise call.misused()
    if not (size := len(value.type.of)):
        return value
    after = operation(ops.Add, NUMBER, terms.cast(value, NUMBER), terms.number(1))
    return terms.cast(operation(ops.Remainder, NUMBER, after, terms.number(size)), value.type)


def _overlap(call: BuiltInCall) -> Term:
    loop, body = call.generator()
    body, times = as_set(body, call.span(0)), call.formula.expect(call.arguments[1], NUMBER)
    return overlap(loops.fold("list", loop.item, loop.source, loop.condition, body), times)


def _can(call: BuiltInCall) -> Term:
    can = call.formula.checker.can
    if can is None:
        raise call.misused()
    choices: list[Argument] = [partial(call.formula.expect, argument) for argument in call.arguments[2:]]
    return can(_player(call), call.name_at(1), call.span(1), choices)


def _score(call: BuiltInCall) -> Term:
    score, given = call.formula.checker.score, len(call.arguments)
    if score is None:
        raise call.misused()
    item = partial(call.formula.expect, call.arguments[2]) if given > 2 else None
    return score(_player(call), call.name_at(1) if given > 1 else "", call.span(min(given - 1, 1)), item)


def _score_part(call: BuiltInCall) -> Term:
    score_part = call.formula.checker.score_part
    if score_part is None:
        raise call.misused()
    return score_part(_player(call), call.name_at(1), call.name_at(2), call.span(1))[call.name == "score_gain"]


def _player(call: BuiltInCall) -> Term:
    return call.formula.expect(call.arguments[0], call.kind("players").one)


def _absolute(call: BuiltInCall) -> Term:
    return terms.intrinsic("abs", NUMBER, call.formula.expect(call.arguments[0], NUMBER))


_MEMBERS = ["SET", "x for x in SET if CONDITION"]
_NUMBERS = ["NUMBER for x in SET", "a, b, ..."]
_GENERAL_FUNCTIONS = [
    BuiltIn("count", _MEMBERS, lambda call: call.members("count"), tr_later("the number of {a}")),
    BuiltIn("first", _MEMBERS, lambda call: call.members("first"), tr_later("the first of {a}")),
    BuiltIn("set", ["a, b, ...", "x for x in SET if CONDITION"], _set),
    BuiltIn("sum", ["NUMBER for x in SET"], lambda call: call.reduced("sum", NUMBER), tr_later("the sum of {a}")),
    BuiltIn("max", _NUMBERS, _extreme, tr_later("the largest of {a}")),
    BuiltIn("min", _NUMBERS, _extreme, tr_later("the smallest of {a}")),
    BuiltIn("abs", ["NUMBER"], _absolute, tr_later("{a} without its sign")),
    BuiltIn("any", ["CONDITION for x in SET"], _any),
    BuiltIn("all", ["CONDITION for x in SET"], _all),
    BuiltIn("next", ["THING"], _next, tr_later("the next after {a}")),
    BuiltIn("overlap", ["SET for x in SET, TIMES"], _overlap, tr_later("whatever is in at least {b} of {a}")),
    BuiltIn("can", ["PLAYER, ACTION", "PLAYER, ACTION, CHOICE, ..."], _can, tr_later("{a} can play {b}")),
    BuiltIn("score", ["PLAYER", "PLAYER, ROW", "PLAYER, ROW, ITEM"], _score, tr_later("the score of {a}")),
    BuiltIn("score_part", ["PLAYER, ROW, PART"], _score_part),
    BuiltIn("score_gain", ["PLAYER, ROW, PART"], _score_part),
    *PROGRESS_FUNCTIONS,
]
BUILT_INS: dict[str, BuiltIn] = {row.name: row for row in (*_GENERAL_FUNCTIONS, *GRAPH_FUNCTIONS, *LIST_FUNCTIONS)}
