"""The language's functions of geometry and graph work."""

from collections.abc import Callable
from functools import partial, reduce
from operator import or_

from linework.engine.core.bits import members
from linework.engine.core.compiler.intrinsics import MEASURES
from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.terms import operation
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH, Kind, list_of
from linework.engine.core.compiler.language.calls import BuiltIn, BuiltInCall
from linework.engine.core.compiler.language.roles import Loop
from linework.engine.core.runtime import enclosures, following, joining, network, routes, trails
from linework.engine.core.runtime.network import Network
from linework.engine.core.translation import tr_later

_PARTS_A_SEARCH = 20


def _called(call: BuiltInCall, routine: Function, values: list[Term]) -> Term:
    """Calls a routine that has a `cost`. If the values are fixed, it runs now, at the expense of loading the game."""
    result = terms.call(routine, *values)
    if not any(value.reads or value.free for value in values):
        call.formula.checker.spend_operations(5 * routine.cost, call.formula.span(call.name))
    is_fixed = all(value.is_const for value in values)
    return terms.const(call.formula.vocabulary.evaluate(result), result.type) if is_fixed else result


def _routine(writer: Callable[[Network], Function]) -> Callable[[BuiltInCall], Term]:
    """The code of a built-in whose arguments and result are those of a routine, which says what their types are."""

    def code(call: BuiltInCall) -> Term:
        routine = call.formula.vocabulary.network.routine(writer)
        given = zip(call.arguments, routine.parameters, strict=True)
        return _called(call, routine, [call.formula.expect(argument, wanted.type) for argument, wanted in given])

    return code


def _crosses(call: BuiltInCall) -> Term:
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


def _cheapest(call: BuiltInCall) -> Term:
    starts, goals, stops = (call.formula.expect(argument, call.kind("points").set) for argument in call.arguments[:3])
    loop, links = call.generator(3, call.kind("links").set, ordered=False)
    lines = loop.source.type.of
    values = [starts, goals, stops, _for_every_member(loop, links)]
    ranks = _ranks(call)
    if itemised := bool(ranks) or call.has_for(4) or call.has_for(5):
        values += [*_costs(call, 4, lines, call.kind("links")), *_costs(call, 5, call.kind("points"))]
    else:
        values += [call.formula.expect(argument, NUMBER) for argument in call.arguments[4:]]
    values += _footpaths(call, 6) if ranks else []
    trap = call.too_much_work if ranks else None
    board = call.formula.vocabulary.network
    search = board.routine(routes.cheapest, lines, itemised, ranks, trap)
    route = _called(call, search, values)
    board.searches[route] = terms.call(search, *values), ranks or ("cost",)
    return route


def _ranks(call: BuiltInCall) -> tuple[str, ...]:
    for argument in call.arguments[7:]:
        if argument.data != "name" or argument.children[0] not in MEASURES:
            hint = f"Write one of these: {', '.join(MEASURES)}."
            raise call.formula.span(argument).error("Routes cannot be ranked by this.", hint)
    return tuple(dict.fromkeys(str(argument.children[0]) for argument in call.arguments[7:]))


def _footpaths(call: BuiltInCall, position: int) -> list[Term]:
    """The links that may be walked, and a cost for every link of the board."""
    loop, cost = _weighted_links(call, position)
    return [loops.fold("set", loop.item, loop.source, loop.condition), _for_every_member(loop, cost)]


def _for_every_member(loop: Loop, value: Term) -> Term:
    """A list with an item for each member of the loop's kind, which is blank for those that the loop leaves out."""
    visited = terms.all_of([operation(ops.Has, TRUTH, loop.source, terms.var(loop.item)), loop.condition])
    body = terms.conditional(visited, value, terms.blank(value.type))
    return loops.fold("list", loop.item, loops.everything(loop.source.type.of), terms.TRUE, body)


def _costs(call: BuiltInCall, position: int, *kinds: Kind) -> list[Term]:
    """For each of the kinds, a cost for each member. A plain number is that of every member of the first."""
    costs = [terms.const((0,) * len(kind), list_of(NUMBER, len(kind))) for kind in kinds]
    if call.has_for(position):
        loop, cost = call.generator(position, NUMBER, ordered=False)
        if loop.source.type.of not in kinds:
            hint = f"Go through {' or '.join(kind.name for kind in kinds)}, or give one number."
            raise call.span(position).error(f"This goes through {loop.source.type.of.name}.", hint)
        costs[kinds.index(loop.source.type.of)] = _for_every_member(loop, cost)
    else:
        cost = call.formula.expect(call.arguments[position], NUMBER)
        costs[0] = loops.over("list", loops.everything(kinds[0]), lambda _: cost)
    return costs


def _weighted_links(call: BuiltInCall, position: int) -> tuple[Loop, Term]:
    """Reads `COST for l in LINKS`, or just `LINKS`, each of which then costs 1."""
    links = call.kind("links")
    if not call.has_for(position):
        given = call.formula.expect(call.arguments[position], links.set)
        return Loop(Var("link", links.one), given, terms.TRUE, call.formula.scope), terms.number(1)
    loop, weight = call.generator(position, NUMBER, ordered=False)
    if loop.source.type != links.set:
        raise call.span(position).error(
            f"This goes through {loop.source.type.of.name}.", f"Write {call.built_in.usage}."
        )
    return loop, weight


def _weighted(call: BuiltInCall, writer: Callable[..., Function], **details: bool) -> Term:
    """Runs a search on the points that come first among the arguments, and the links and weights that come last."""
    search = call.formula.vocabulary.network.routine(writer, call.too_much_work, *details.values())
    last = len(call.arguments) - 1
    call.formula.checker.spend(_PARTS_A_SEARCH, call.span(last))
    points = [call.formula.expect(argument, call.kind("points").set) for argument in call.arguments[:last]]
    loop, weight = _weighted_links(call, last)
    item, chosen = loop.item, loops.fold("set", loop.item, loop.source, loop.condition)
    return terms.using(
        chosen, lambda held: terms.call(search, held, loops.fold("list", item, held, terms.TRUE, weight), *points)
    )


def _distance(call: BuiltInCall) -> Term:
    return _weighted(call, network.cheapest_way, as_list=False) if call.has_for(2) else _routine(network.distance)(call)


_WAYS = ["POINTS, OTHER_POINTS, LINKS", "POINTS, OTHER_POINTS, COST for l in LINKS"]
_TRAILS = ["LINKS", "WEIGHT for l in LINKS"]
_RIDING = "STARTS, GOALS, STOPS, LINKS for x in LINES, HOP, CHANGE"
GRAPH_FUNCTIONS = [
    BuiltIn("angle", ["LINK, NEXT_LINK"], _routine(network.angle), tr_later("the angle between {a} and {b}")),
    BuiltIn("crosses", ["LINKS, OTHER_LINKS"], _crosses),
    BuiltIn(
        "edges_touched",
        ["POINTS"],
        _routine(network.edges_touched),
        tr_later("the number of the board's edges touched by {a}"),
    ),
    BuiltIn("ends", ["LINKS"], _routine(network.ends), tr_later("the loose ends of {a}")),
    BuiltIn("networks", ["LINKS"], _routine(network.networks), tr_later("the number of separate networks in {a}")),
    BuiltIn("inside", ["LINKS"], _routine(enclosures.inside), tr_later("the points enclosed by loops of {a}")),
    BuiltIn(
        "reach", ["POINTS, LINKS"], _routine(network.reach), tr_later("whatever can be reached from {a} along {b}")
    ),
    BuiltIn("distance", _WAYS, _distance, tr_later("the distance from {a} to {b} along {c}")),
    BuiltIn(
        "path",
        _WAYS,
        partial(_weighted, writer=network.cheapest_way, as_list=True),
        tr_later("the shortest way from {a} to {b} along {c}"),
    ),
    BuiltIn(
        "longest_trail",
        _TRAILS,
        partial(_weighted, writer=trails.longest_trail, as_list=False),
        tr_later("the length of the longest trail, using nothing twice, along {a}"),
    ),
    BuiltIn(
        "trail",
        _TRAILS,
        partial(_weighted, writer=trails.longest_trail, as_list=True),
        tr_later("the longest trail, using nothing twice, along {a}"),
    ),
    BuiltIn(
        "cheapest_network",
        ["POINTS, COST for l in LINKS", "POINTS, LINKS"],
        partial(_weighted, writer=joining.cheapest_network),
        tr_later("the least cost of joining {a} along {b}"),
    ),
    BuiltIn(
        "follow", ["POINT, LINKS"], _routine(following.follow), tr_later("the end of the track from {a} along {b}")
    ),
    BuiltIn("followed", ["POINT, LINKS"], _routine(following.followed), tr_later("the track from {a} along {b}")),
    BuiltIn(
        "placed",
        ["CELLS, SLOT, ORIENTATION"],
        _routine(network.placed),
        tr_later("{a}, as they lie in {b} when turned to {c}"),
    ),
    BuiltIn(
        "cheapest",
        [_RIDING, f"{_RIDING}, WALK, RANK, ..."],
        _cheapest,
        tr_later(
            "the route from {a} to {b} with {ranks}, which stops at {c} and rides {d}, "
            "where a hop costs {e} and a change {f}"
        ),
    ),
]
