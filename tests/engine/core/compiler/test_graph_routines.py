"""The graph built-ins against brute force, on random networks. Every answer comes from both back ends."""

import re
from collections import Counter
from itertools import combinations, product
from math import acos, degrees, dist
from random import Random

import pytest
import yaml
from shadowing import on_both_back_ends
from support import sampled

import linework
from linework.engine.core.bits import members

LINES = ("red", "green", "blue")
MEASURES = ("cost", "walking", "changes", "rides")
RIDING = "D3, G7, points, l.sections for l in lines, 1, 1"
NEVER = (10**9, 0)


class RandomNetwork:
    """Points are numbers, and a link is a pair of them. Each of the `lines` has some of the links, in one direction."""

    def __init__(self, seed, folder):
        self.chance = chance = Random(seed)
        self.points = range(chance.randint(4, 9))
        pairs = [(a, b) for a in self.points for b in self.points if a < b]
        self.tolls = {pair: chance.randint(0, 3) for pair in chance.sample(pairs, min(len(pairs), 12))}
        self.lines = [[pair[:: chance.choice((1, -1))] for pair in chance.sample([*self.tolls], 4)] for _ in LINES]
        rules = {"format": 1, "name": "Net", "players": {"min": 1, "max": 1}, "flow": {}, "actions": {}}
        rules["map"] = {
            "name": "Net",
            "points": {f"P{n}": {"x": n, "y": n * n} for n in self.points},
            "links": {f"P{a}-P{b}": {"toll": toll} for (a, b), toll in self.tolls.items()},
        }
        rules["pieces"] = {
            "lines": {name: {"track": self.links(line)} for name, line in zip(LINES, self.lines, strict=True)}
        }
        (folder / "net.yaml").write_text(yaml.safe_dump(rules, sort_keys=False), encoding="utf-8")
        self.game = linework.load(folder / "net.yaml")

    def links(self, pairs):
        return f"""set(set of links, {", ".join(f"'P{a}-P{b}'" for a, b in pairs)})"""

    def named(self, points):
        return f"set({', '.join(f'P{n}' for n in points)})"

    def values(self, *formulas):
        """Sets are given as sets of numbers, or of pairs for links."""
        ends = [(link.start, link.end) for link in self.game.board.links]
        return [
            value if kind is None else {ends[n] if kind.name == "links" else n for n in members(value)}
            for value, kind in on_both_back_ends(self.game, *formulas)
        ]


@pytest.fixture(params=sampled(range(12), every=4))
def network(request, tmp_path):
    return RandomNetwork(request.param, tmp_path)


def least(starts, steps):
    """The least (cost, changes) of each place, where a step is (from, to, cost, changes)."""
    found = dict.fromkeys(starts, (0, 0))
    for here, there, cost, changes in steps * len({step[0] for step in steps}):
        if here in found:
            found[there] = min(found.get(there, NEVER), (found[here][0] + cost, found[here][1] + changes))
    return found


@pytest.mark.parametrize("fixed", [True, False], ids=["folded", "in play"])
def test_the_plain_searches(network, fixed):
    pairs = {pair for line in network.lines[:2] for pair in line}
    both_ways = pairs | {pair[::-1] for pair in pairs}
    links = network.links(sorted(pairs)) if fixed else "set(l.track for l in lines if l != blue)"
    away = least([0], [(a, b, 1, 0) for a, b in pairs])
    groups = {frozenset(least([start], [(a, b, 1, 0) for a, b in both_ways])) for start, _ in both_ways}
    assert network.values(
        f"reach(P0, {links})", f"distance(P0, P3, {links})", f"ends({links})", f"networks({links})"
    ) == [
        set(away),
        away[3][0] if 3 in away else len(network.points),
        {point for point, links in Counter(a for a, _ in both_ways).items() if links == 1},
        len(groups),
    ]


@pytest.mark.parametrize(("sets", "kind"), [("l.track.from for l in lines", "lines"), ("k.to for k in links", "links")])
def test_overlap_with_a_fixed_and_a_varying_number(network, sets, kind):
    each = (
        [{a for a, _ in line} for line in network.lines] if kind == "lines" else [{p} for k in network.tolls for p in k]
    )
    counts, numbers = Counter(point for one in each for point in one), (0, 1, 2, 3, 5)
    formulas = [f"overlap({sets}, {n}{more})" for more in ("", " + sum(0 for l in lines)") for n in numbers]
    assert network.values(*formulas) == [{point for point in counts if counts[point] >= n} for n in numbers] * 2


def test_angles_obey_the_law_of_cosines(network):
    bends = [(a, b, c) for (a, b), (middle, c) in product(network.tolls, repeat=2) if b == middle][:6]
    expected = []
    for bend in bends:
        a, b, c = ((n, n * n) for n in bend)
        cosine = (dist(a, b) ** 2 + dist(b, c) ** 2 - dist(a, c) ** 2) / (2 * dist(a, b) * dist(b, c))
        expected.append(round(degrees(acos(cosine))))
    formulas = [f"angle('P{a}-P{b}', 'P{b}-P{c}')" for a, b, c in bends]
    assert network.values("angle(none, first(links))", *formulas) == [180, *expected]


@pytest.mark.parametrize("with_tolls", [False, True])
@pytest.mark.parametrize("all_stop", [False, True])
def test_the_cheapest_route(network, with_tolls, all_stop):
    chance, lines = network.chance, range(len(LINES))
    stops = [point for point in network.points if all_stop or point < 2 or chance.random() < 0.6]
    hop, change = chance.randint(1, 2), chance.randint(0, 3)

    def price(a, b):
        return network.tolls[min(a, b), max(a, b)] + 1 if with_tolls else hop * (a in stops)

    rides = [((a, n), (b, n), price(a, b), 0) for n in lines for k in network.lines[n] for a, b in (k, k[::-1])]
    changes = [((p, n), (p, m), change + p * with_tolls, 1) for p in stops for n in lines for m in lines if n != m]
    outward = least([(0, n) for n in lines], rides + changes)
    homeward = least([(1, n) for n in lines], [(b, a, *rest) for a, b, *rest in rides + changes])
    cost, fewest = min(outward.get((1, n), NEVER) for n in lines)
    tied = [(a, b) for a, b, price, _ in rides if outward.get(a, NEVER)[0] + price + homeward.get(b, NEVER)[0] == cost]

    costs = f"k.toll + 1 for k in links, {change} + p.x for p in points" if with_tolls else f"{hop}, {change}"
    route = f"cheapest(P0, P1, {network.named(stops)}, l.track for l in lines, {costs})"
    *figures, links = network.values(*(f"{route}.{part}" for part in ("exists", "cost", "changes", "lines", "links")))
    if (cost, fewest) == NEVER:
        assert (figures, links) == ([False, 0, 0, set()], set())
        return
    assert figures == [True, cost, fewest, {line for (_, line), _ in tied}]
    tied_links = {(a, b) for (a, _), (b, _) in tied}
    assert links == tied_links if all_stop else set() < links <= tied_links  # between two stops, only one way counts

    legs = [leg.split() for leg in network.game.start().evaluate(f"'{{{route}}}'").split(", ")]
    visited = [[int(stop[1:]) for stop in leg.split("-")] for leg, _ in legs]
    assert [leg[0] for leg in visited] + [1] == [0] + [leg[-1] for leg in visited] and len(legs) == fewest + 1
    for leg, (_, name) in zip(visited, legs, strict=True):
        assert {(stop, LINES.index(name[1:-1])) for stop in leg} <= {place for ride in tied for place in ride}


@pytest.mark.parametrize("trial", range(4))
def test_the_best_route_with_walking_and_ranks(network, trial):
    chance, on_foot, goal = Random(network.chance.random() + trial), len(LINES), network.points[-1]
    stops = [point for point in network.points if trial < 3 or point in (0, goal) or chance.random() < 0.6]
    ranks = chance.sample(MEASURES, chance.randint(1, 4)) if trial else ["walking", "rides"]
    order = [*dict.fromkeys([*ranks, *MEASURES])]
    hop, change, paths = chance.randint(0, 2), chance.randint(0, 3), chance.sample([*network.tolls], 5)
    walks = {pair: network.tolls[pair] if trial % 2 else 1 for pair in paths}
    lines = [line[: chance.randint(1, 4)] for line in network.lines]

    def step(here, there, **measures):
        return here, there, tuple(measures.get(name, 0) for name in order)

    def plus(*prices):
        return tuple(map(sum, zip(*prices, strict=True)))

    def best_from(start, steps):
        found = {start: (0, 0, 0, 0)}
        for here, there, price in steps * 40:
            if here in found:
                found[there] = min(plus(found[here], price), found.get(there, NEVER))
        return found

    both = [(a, b, n, pair) for n, line in enumerate([*lines, paths]) for pair in line for a, b in (pair, pair[::-1])]
    moves = [
        step((a, n), (b, n), cost=walks[pair], walking=walks[pair])
        if n == on_foot
        else step((a, n), (b, n), cost=hop * (a in stops))
        for a, b, n, pair in both
    ]
    steps = [*moves, step("start", 0), *(step(p, (p, on_foot)) for p in stops)]
    for p, n in product(stops, range(on_foot)):
        steps += [step((p, n), p), step((p, on_foot), p)]
        steps += [step(p, (p, n), rides=1, changes=1, cost=change), step("start", (0, n), rides=1)]
    outward, homeward = best_from("start", steps), best_from(goal, [(b, a, price) for a, b, price in steps])

    tracks = " else ".join(f"{network.links(line)} if l == {name}" for name, line in zip(LINES, lines, strict=True))
    walk = f"k.toll for k in {network.links(paths)}" if trial % 2 else network.links(paths)
    riding = f"({tracks} else none) for l in lines, {hop}, {change}"
    route = f"cheapest(P0, P{goal}, {network.named(stops)}, {riding}, {walk}, {', '.join(ranks)})"
    *figures, used, links = network.values(*(f"{route}.{part}" for part in ("exists", *order, "lines", "links")))
    assert figures == ([True, *outward[goal]] if goal in outward else [False, 0, 0, 0, 0])
    tied = [
        (a, b)
        for a, b, price in moves
        if a in outward and b in homeward
        if plus(outward[a], price, homeward[b])[: len(ranks)] == outward[goal][: len(ranks)]
    ]
    tied_lines, tied_links = {n for (_, n), _ in tied} - {on_foot}, {(a, b) for (a, _), (b, _) in tied}
    if trial < 3:
        assert (used, links) == (tied_lines, tied_links)
    else:  # between two stops, only one way counts
        assert used <= tied_lines and links <= tied_links
    legs = network.game.start().evaluate(f'"{{{route}}}"')
    assert len(re.findall(r"\((?:red|green|blue)\)", legs)) == figures[1 + order.index("rides")]


def test_the_cheapest_network_is_the_best_of_all_sets_of_links(network):
    usable = network.chance.sample([*network.tolls], min(len(network.tolls), network.chance.randint(6, 11)))
    groups = []
    for chosen in (chosen for size in range(len(usable) + 1) for chosen in combinations(usable, size)):
        joined = {point: {point} for point in network.points}
        for a, b in chosen:
            joined |= dict.fromkeys(joined[a] | joined[b], joined[a] | joined[b])
        groups += [(group, sum(map(network.tolls.get, chosen)), len(chosen)) for group in joined.values()]
    links, formulas, expected = network.links([pair[:: network.chance.choice((1, -1))] for pair in usable]), [], []
    for size in range(1, min(len(network.points), 8) + 1):
        points = network.chance.sample(network.points, size)
        fitting = [figures for group, *figures in groups if group.issuperset(points)] or [(10**10, 10**10)]
        expected += map(min, zip(*fitting, strict=True))
        formulas += [f"cheapest_network({network.named(points)}, {way})" for way in (f"k.toll for k in {links}", links)]
    assert network.values("cheapest_network(none, links)", *formulas) == [0, *expected]


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        (f"cheapest({RIDING}, links)", "HOP, CHANGE, WALK, RANK, ...)."),
        (f"cheapest({RIDING}, links, time)", "Write one of these: cost, walking, changes, rides."),
        (f"cheapest({RIDING}, links, cost, 3)", "Routes cannot be ranked by this."),
        (f"cheapest({RIDING}, 1 for p in points, cost)", "This goes through points."),
        ("cheapest_network(points, links)", "formula:1:1: This would join 53 points, and the limit is 8."),
        ("cheapest_network(set(A1, D3), 1 for p in points)", "This goes through points."),
        ("cheapest_network(set(A1, D3), 2000000 for l in links)", "may be at most 1,000,000"),
        ("sum(cheapest_network(set(A1, D3, G7, J1, B5, D7, F8, p), links) for p in points)", "takes more than"),
    ],
)
def test_a_misused_search_says_what_is_wrong(formula, message):
    with pytest.raises(linework.DefinitionError, match=re.escape(message)):
        linework.load("london").start(1).evaluate(formula)


def test_a_tile_lands_where_the_board_says():
    state = linework.load("metromania").start()
    board = state.game.board
    for slot, orientation in product(range(len(board.placements)), range(len(board.placements[0]))):
        landed = state.evaluate(f"placed(cells, list(slots)[{slot}], list(orientations)[{orientation}])")
        assert landed == [board.cells[cell].name for cell in sorted(board.placements[slot][orientation].values())]
    assert state.evaluate("placed(cells, none, first(orientations))") == []


@pytest.mark.thorough
def test_a_walk_pays_for_all_the_ground_that_it_covers(tmp_path):
    """Each of the scattered stops has the whole board to cross. Where every point is a stop, no walk is long."""
    rules = {"format": 1, "name": "Moor", "players": {"min": 1, "max": 1}, "flow": {}, "actions": {}}
    rules["map"] = {"name": "Moor", "grid": ("? " * 25 + "\n") * 25, "routes": {"red": "A1-B1"}}
    rules["define"] = {"trip(a, stops)": "cheapest(a, Y25, stops, r.links for r in routes, 1, 0, links, walking)"}
    (tmp_path / "moor.yaml").write_text(yaml.safe_dump(rules), encoding="utf-8")
    state = linework.load(tmp_path / "moor.yaml").start(1)
    assert state.evaluate("trip(A1, points).walking") == 24
    scattered = "set(p for p in points if p.x % 3 == 0 and p.y % 3 == 0)"
    with pytest.raises(linework.DefinitionError, match="takes more than"):
        state.evaluate(f"sum(trip(a, {scattered}).walking for a in set(A1, D1, G1, J1, M1, P1))")
