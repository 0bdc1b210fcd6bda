"""The language's functions. Each is general arithmetic, set, geometry or graph work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce

from lark import Token

from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import operation
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH, Kind, Type
from linework.engine.core.compiler.language.conversions import as_set
from linework.engine.core.compiler.language.roles import Argument, ChecksFormula, Loop
from linework.engine.core.compiler.language.syntax import Syntax
from linework.engine.core.errors import did_you_mean


@dataclass(frozen=True)
class Call:
    """A call being checked."""

    formula: ChecksFormula
    name: Token
    arguments: list[Syntax]
    hint: Type | None

    def span(self, position: int) -> Span:
        return self.formula.span(self.arguments[position])

    def kind(self, name: str) -> Kind:
        return self.formula.vocabulary.kinds[name]

    @property
    def meaning(self) -> Callable[..., object]:
        return self.formula.vocabulary.intrinsics[self.name]

    def misused(self) -> Exception:
        return self.formula.span(self.name).error(
            f"'{self.name}' cannot be used like this.", f"Write {BUILT_INS[self.name].usage}."
        )

    def has_for(self, position: int = 0) -> bool:
        return self.arguments[position].data == "generator"

    def generator(self, position: int = 0, wanted: Type | None = None) -> tuple[Loop, Term]:
        if not self.has_for(position):
            raise self.misused()
        body, *header = self.arguments[position].children
        loop = self.formula.loop(*header)
        inner = self.formula.within(loop.scope)
        return loop, inner.expect(body, wanted) if wanted else inner.check(body)

    def reduced(self, reducer: ops.Reducer, wanted: Type) -> Term:
        loop, body = self.generator(0, wanted)
        return loops.fold(reducer, loop.item, loop.source, loop.condition, body)

    def members(self, reducer: ops.Reducer) -> Term:
        """Reduces the set that the only argument stands for."""
        if not self.has_for():
            found = self.formula.set(self.arguments[0], self.hint)
        else:
            loop, body = self.generator()
            if isinstance(body, ops.Ref) and body.value is loop.item:
                return loops.fold(reducer, loop.item, loop.source, loop.condition)
            if body.type == TRUTH and reducer == "count":
                return loops.fold(reducer, loop.item, loop.source, terms.all_of([loop.condition, body]))
            found = loops.fold("union", loop.item, loop.source, loop.condition, as_set(body, self.span(0)))
        return loops.over(reducer, found, lambda _: terms.TRUE)

    def name_at(self, position: int) -> str:
        if self.arguments[position].data != "name":
            raise self.misused()
        return str(self.arguments[position].children[0])


@dataclass(frozen=True)
class BuiltIn:
    usage: str
    fewest: int
    most: int
    check: Callable[[Call], Term]


def apply(formula: ChecksFormula, name: Token, arguments: list[Syntax], hint: Type | None) -> Term:
    if name not in BUILT_INS:
        raise formula.span(name).error(f"There is no function '{name}'.", _advice(formula, name))
    built_in, call = BUILT_INS[name], Call(formula, name, arguments, None if hint == TRUTH else hint)
    if not built_in.fewest <= len(arguments) <= built_in.most:
        raise call.misused()
    return built_in.check(call)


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


def _search(call: Call, type: Type, values: list[Term], passes: int = 1) -> Term:
    cost = 5 * passes * (len(call.kind("links")) or len(call.kind("points")))
    if not any(value.reads or value.free for value in values):
        call.formula.checker.spend_operations(5 * cost, call.formula.span(call.name))
    return terms.intrinsic(str(call.name), type, *values, cost=cost, meaning=call.meaning)


def _on_graph(usage: str, result: str, *parameters: str, searches: bool = True) -> BuiltIn:
    """A method of Graph. A type is written as in `state`."""

    def type_of(call: Call, text: str) -> Type:
        form, _, kind = text.partition(" of ")
        return {"number": NUMBER, "truth": TRUTH}.get(form) or getattr(call.kind(kind), form)

    def check(call: Call) -> Term:
        given = zip(call.arguments, parameters, strict=True)
        values = [call.formula.expect(argument, type_of(call, text)) for argument, text in given]
        if searches:
            return _search(call, type_of(call, result), values)
        return terms.intrinsic(str(call.name), type_of(call, result), *values, meaning=call.meaning)

    return BuiltIn(usage, len(parameters), len(parameters), check)


def _cheapest(call: Call) -> Term:
    starts, goals, stops = (call.formula.expect(argument, call.kind("points").set) for argument in call.arguments[:3])
    loop, links = call.generator(3, call.kind("links").set)
    lines = loop.source.type.of
    running = terms.all_of([operation(ops.Has, TRUTH, loop.source, terms.var(loop.item)), loop.condition])
    body = terms.conditional(running, links, terms.blank(links.type))
    network = loops.fold("list", loop.item, loops.everything(lines), terms.TRUE, body)
    prices = [call.formula.expect(argument, NUMBER) for argument in call.arguments[4:]]
    values = [starts, goals, stops, network, *prices]
    return _search(call, Type("route", lines), values, len(lines))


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


_POINTS, _LINKS, _CELLS = "set of points", "set of links", "set of cells"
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
    "angle": _on_graph("angle(LINK, NEXT_LINK)", "number", "one of links", "one of links", searches=False),
    "crosses": _on_graph("crosses(LINKS, OTHER_LINKS)", "truth", _LINKS, _LINKS),
    "ends": _on_graph("ends(LINKS)", _POINTS, _LINKS),
    "networks": _on_graph("networks(LINKS)", "number", _LINKS),
    "reach": _on_graph("reach(POINTS, LINKS)", _POINTS, _POINTS, _LINKS),
    "distance": _on_graph("distance(POINTS, OTHER_POINTS, LINKS)", "number", _POINTS, _POINTS, _LINKS),
    "placed": _on_graph("placed(CELLS, SLOT, ORIENTATION)", _CELLS, _CELLS, "one of slots", "one of orientations"),
    "cheapest": BuiltIn("cheapest(STARTS, GOALS, STOPS, LINKS for x in LINES, HOP, CHANGE)", 6, 6, _cheapest),
    "can": BuiltIn("can(PLAYER, ACTION), with any of its first choices after it", 2, 10, _can),
    "score": BuiltIn("score(PLAYER), score(PLAYER, ROW) or score(PLAYER, ROW, ITEM)", 1, 3, _score),
}
