"""The language's functions of geometry and graph work."""

from functools import reduce
from operator import or_

from linework.engine.core.bits import members
from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.terms import operation
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH, Kind, Type, list_of
from linework.engine.core.compiler.language.calls import BuiltIn, Call
from linework.engine.core.compiler.language.roles import Loop

_PARTS_A_SEARCH = 20


def _search(call: Call, type: Type, values: list[Term], passes: int = 1, name: str = "") -> Term:
    cost = 5 * passes * (len(call.kind("links")) or len(call.kind("points")))
    if not any(value.reads or value.free for value in values):
        call.formula.checker.spend_operations(5 * cost, call.formula.span(call.name))
    name = name or str(call.name)
    return terms.intrinsic(name, type, *values, cost=cost, meaning=call.formula.vocabulary.intrinsics[name])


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


def _crosses(call: Call) -> Term:
    links = call.kind("links").set
    some, others = (call.formula.expect(argument, links) for argument in call.arguments)
    some, others = (others, some) if isinstance(others, ops.Single) else (some, others)
    table = call.formula.vocabulary.tables[links.of]["crossing"].values
    if isinstance(some, ops.Single):
        crossed = terms.lookup(table, links, some.args[0])
    elif some.is_const:
        crossed = terms.const(reduce(or_, (table[link] for link in members(some.value)), 0), links)
    else:
        crossed = ops.Spread(links, (some,), table)
    return operation(ops.Nonempty, TRUTH, operation(ops.Common, links, crossed, others))


def _cheapest(call: Call) -> Term:
    starts, goals, stops = (call.formula.expect(argument, call.kind("points").set) for argument in call.arguments[:3])
    loop, links = call.generator(3, call.kind("links").set, ordered=False)
    lines = loop.source.type.of
    values = [starts, goals, stops, _for_every_member(loop, links)]
    if not call.has_for(4) and not call.has_for(5):
        prices = [call.formula.expect(argument, NUMBER) for argument in call.arguments[4:]]
        return _search(call, Type("route", lines), [*values, *prices], len(lines))
    prices = [*_prices(call, 4, lines, call.kind("links")), *_prices(call, 5, call.kind("points"))]
    return _search(call, Type("route", lines), [*values, *prices], len(lines), "priced_route")


def _for_every_member(loop: Loop, value: Term) -> Term:
    """A list with an item for each member of the loop's kind, which is blank for those that the loop leaves out."""
    visited = terms.all_of([operation(ops.Has, TRUTH, loop.source, terms.var(loop.item)), loop.condition])
    body = terms.conditional(visited, value, terms.blank(value.type))
    return loops.fold("list", loop.item, loops.everything(loop.source.type.of), terms.TRUE, body)


def _prices(call: Call, position: int, *kinds: Kind) -> list[Term]:
    """For each of the kinds, a price for each member. A plain number is that of every member of the first."""
    prices = [terms.const((0,) * len(kind), list_of(NUMBER, len(kind))) for kind in kinds]
    if call.has_for(position):
        loop, price = call.generator(position, NUMBER, ordered=False)
        if loop.source.type.of not in kinds:
            hint = f"Go through {' or '.join(kind.name for kind in kinds)}, or give one number."
            raise call.span(position).error(f"This goes through {loop.source.type.of.name}.", hint)
        prices[kinds.index(loop.source.type.of)] = _for_every_member(loop, price)
    else:
        price = call.formula.expect(call.arguments[position], NUMBER)
        prices[0] = loops.over("list", loops.everything(kinds[0]), lambda _: price)
    return prices


def _weighted(call: Call, search: Function) -> Term:
    """Runs a search on the points that come first among the arguments, and the links and weights that come last."""
    last, links = len(call.arguments) - 1, call.kind("links")
    call.formula.checker.spend(_PARTS_A_SEARCH, call.span(last))
    points = [call.formula.expect(argument, call.kind("points").set) for argument in call.arguments[:last]]
    if call.has_for(last):
        loop, weight = call.generator(last, NUMBER, ordered=False)
        if loop.source.type != links.set:
            raise call.span(last).error(f"This goes through {loop.source.type.of.name}.", f"Write {call.usage}.")
        item, chosen = loop.item, loops.fold("set", loop.item, loop.source, loop.condition)
    else:
        item, weight = Var("link", links.one), terms.number(1)
        chosen = call.formula.expect(call.arguments[last], links.set)
    return terms.using(
        chosen, lambda held: terms.call(search, held, loops.fold("list", item, held, terms.TRUE, weight), *points)
    )


def _distance(call: Call) -> Term:
    return _way(call) if call.has_for(2) else _DISTANCE.check(call)


def _way(call: Call) -> Term:
    searches = call.formula.vocabulary.searches
    return _weighted(call, searches.cheapest_way(call.too_much_work, call.name == "path"))


def _trail(call: Call) -> Term:
    trails = call.formula.vocabulary.trails
    return _weighted(call, trails.longest(call.too_much_work, call.name == "trail"))


_POINTS, _LINKS, _CELLS = "set of points", "set of links", "set of cells"
_DISTANCE = _on_graph("distance(POINTS, OTHER_POINTS, LINKS)", "number", _POINTS, _POINTS, _LINKS)
GRAPH_FUNCTIONS = {
    "angle": _on_graph("angle(LINK, NEXT_LINK)", "number", "one of links", "one of links", searches=False),
    "crosses": BuiltIn("crosses(LINKS, OTHER_LINKS)", 2, 2, _crosses),
    "ends": _on_graph("ends(LINKS)", _POINTS, _LINKS),
    "networks": _on_graph("networks(LINKS)", "number", _LINKS),
    "reach": _on_graph("reach(POINTS, LINKS)", _POINTS, _POINTS, _LINKS),
    "distance": BuiltIn(_DISTANCE.usage + ", or end with COST for l in LINKS", 3, 3, _distance),
    "path": BuiltIn("path(POINTS, OTHER_POINTS, LINKS), or end with COST for l in LINKS", 3, 3, _way),
    "longest_trail": BuiltIn("longest_trail(LINKS), or longest_trail(WEIGHT for l in LINKS)", 1, 1, _trail),
    "trail": BuiltIn("trail(LINKS), or trail(WEIGHT for l in LINKS)", 1, 1, _trail),
    "placed": _on_graph("placed(CELLS, SLOT, ORIENTATION)", _CELLS, _CELLS, "one of slots", "one of orientations"),
    "cheapest": BuiltIn("cheapest(STARTS, GOALS, STOPS, LINKS for x in LINES, HOP, CHANGE)", 6, 6, _cheapest),
}
