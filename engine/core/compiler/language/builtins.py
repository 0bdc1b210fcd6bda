"""The language's functions. Each is general arithmetic, set, geometry or graph work."""

from functools import partial, reduce

from lark import Token

from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import operation
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH, Type
from linework.engine.core.compiler.language.calls import BuiltIn, Call
from linework.engine.core.compiler.language.conversions import as_set
from linework.engine.core.compiler.language.graph_functions import GRAPH_FUNCTIONS
from linework.engine.core.compiler.language.list_functions import LIST_FUNCTIONS
from linework.engine.core.compiler.language.roles import Argument, ChecksFormula
from linework.engine.core.compiler.language.syntax import Syntax
from linework.engine.core.errors import did_you_mean


def apply(formula: ChecksFormula, name: Token, arguments: list[Syntax], hint: Type | None) -> Term:
    if name not in BUILT_INS:
        raise formula.span(name).error(f"There is no function '{name}'.", _advice(formula, name))
    built_in = BUILT_INS[name]
    call = Call(formula, name, arguments, None if hint == TRUTH else hint, built_in.usage)
    if not built_in.fewest <= len(arguments) <= built_in.most:
        raise call.misused()
    result = built_in.check(call)
    for loop in call.loops:
        result = loop.around(result)
    return result


def _advice(formula: ChecksFormula, name: str) -> str:
    if name in ("draw", "roll"):
        return f"Chance belongs in an effect, on a line of its own: NAME = {name}(...)."
    if name in ("len", "length", "size", "number"):
        return "Did you mean 'count'?"
    return did_you_mean(name, [*BUILT_INS, *formula.vocabulary.helpers]) or "Add it to 'define'."


def _set(call: Call) -> Term:
    if len(call.arguments) == 1:
        return call.members("set")
    first = call.formula.set(call.arguments[0], call.hint)
    rest = (call.formula.expect(argument, first.type) for argument in call.arguments[1:])
    return reduce(lambda so_far, more: operation(ops.Union, first.type, so_far, more), rest, first)


def _any(call: Call) -> Term:
    loop, body = call.generator(0, TRUTH)
    return loops.fold("any", loop.item, loop.source, terms.all_of([loop.condition, body]))


def _all(call: Call) -> Term:
    loop, body = call.generator(0, TRUTH)
    exception = terms.all_of([loop.condition, terms.negation(body)])
    return terms.negation(loops.fold("any", loop.item, loop.source, exception))


def _extreme(call: Call) -> Term:
    if len(call.arguments) == 1:
        return call.reduced("max" if call.name == "max" else "min", NUMBER)
    values = [call.formula.expect(argument, NUMBER) for argument in call.arguments]
    return terms.intrinsic(str(call.name), NUMBER, *values)


def _next(call: Call) -> Term:
    value = call.formula.check(call.arguments[0], call.hint)
    if value.type.form != "one":
        raise call.misused()
    return terms.intrinsic("following", value.type, terms.number(len(value.type.of)), value)


def _overlap(call: Call) -> Term:
    loop, body = call.generator()
    body = as_set(body, call.span(0))
    sets = loops.fold("list", loop.item, loop.source, loop.condition, body)
    return terms.intrinsic("overlap", body.type, sets, call.formula.expect(call.arguments[1], NUMBER))


def _can(call: Call) -> Term:
    can = call.formula.checker.can
    if can is None:
        raise call.misused()
    choices: list[Argument] = [partial(call.formula.expect, argument) for argument in call.arguments[2:]]
    return can(_player(call), call.name_at(1), call.span(1), choices)


def _score(call: Call) -> Term:
    score, given = call.formula.checker.score, len(call.arguments)
    if score is None:
        raise call.misused()
    item = partial(call.formula.expect, call.arguments[2]) if given > 2 else None
    return score(_player(call), call.name_at(1) if given > 1 else "", call.span(min(given - 1, 1)), item)


def _player(call: Call) -> Term:
    return call.formula.expect(call.arguments[0], call.kind("players").one)


def _absolute(call: Call) -> Term:
    return terms.intrinsic("abs", NUMBER, call.formula.expect(call.arguments[0], NUMBER))


BUILT_INS: dict[str, BuiltIn] = {
    "count": BuiltIn("count(SET), or count(x for x in SET if CONDITION)", 1, 1, lambda call: call.members("count")),
    "first": BuiltIn("first(SET), or first(x for x in SET if CONDITION)", 1, 1, lambda call: call.members("first")),
    "set": BuiltIn("set(a, b), or set(x for x in SET if CONDITION)", 1, 64, _set),
    "sum": BuiltIn("sum(NUMBER for x in SET)", 1, 1, lambda call: call.reduced("sum", NUMBER)),
    "max": BuiltIn("max(a, b), or max(NUMBER for x in SET)", 1, 64, _extreme),
    "min": BuiltIn("min(a, b), or min(NUMBER for x in SET)", 1, 64, _extreme),
    "abs": BuiltIn("abs(NUMBER)", 1, 1, _absolute),
    "any": BuiltIn("any(CONDITION for x in SET)", 1, 1, _any),
    "all": BuiltIn("all(CONDITION for x in SET)", 1, 1, _all),
    "next": BuiltIn("next(THING)", 1, 1, _next),
    "overlap": BuiltIn("overlap(SET for x in SET, TIMES)", 2, 2, _overlap),
    **GRAPH_FUNCTIONS,
    **LIST_FUNCTIONS,
    "can": BuiltIn("can(PLAYER, ACTION), with any of its first choices after it", 2, 10, _can),
    "score": BuiltIn("score(PLAYER), score(PLAYER, ROW) or score(PLAYER, ROW, ITEM)", 1, 3, _score),
}
