"""Wayleave on a published board of 100 routes, with its tickets and trails scored again by brute force."""

import csv
import json
from functools import cache
from random import Random

import pytest
import yaml
from support import sampled, shared_folder

import linework


def table(name):
    with (shared_folder() / "cities/routes" / name).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))[1:]
    return [(town(a), town(b), int(number), *rest) for a, b, number, *rest in rows]


def town(label):
    return "".join(filter(str.isalpha, label))


def lanes():
    found = {}
    for a, b, length, colour in table("routes.csv"):
        lane = {"length": length} | ({} if colour == "X" else {"colour": f"colour_{colour}"})
        found.setdefault("-".join(sorted((a, b))), []).append(lane)
    return found


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    places = json.loads((shared_folder() / "cities/routes/city_locations.json").read_text(encoding="utf-8-sig"))
    colours = sorted({lane["colour"] for each in lanes().values() for lane in each if "colour" in lane})
    map = {
        "format": 1,
        "name": "Continent",
        "points": {town(name): {"x": round(x, 4), "y": round(-y, 4)} for name, (x, y) in places.items()},
        "links": lanes(),
        "pieces": {
            "cards": {colour: {"copies": 12} for colour in colours},
            "tickets": {f"{a}_{b}": {"from": a, "to": b, "points": points} for a, b, points in table("tickets.csv")},
        },
    }
    path = tmp_path_factory.mktemp("routes") / "continent.yaml"
    path.write_text(yaml.safe_dump(map), encoding="utf-8")
    return cache(lambda players: linework.load("wayleave", map=path, players=players, options={"wagons": 45}))


def joined(routes, start):
    towns = {start}
    for a, b, _ in routes * len(routes):
        towns |= {a, b} if towns & {a, b} else set()
    return towns


def longest(routes, at=None):
    steps = [(n, end) for n, (a, b, _) in enumerate(routes) for start, end in ((a, b), (b, a)) if at in (None, start)]
    return max((routes[n][2] + longest(routes[:n] + routes[n + 1 :], end) for n, end in steps), default=0)


def play(state, chance):
    """Players who like to build on what they have, so that there are loops and completed tickets."""
    lengths = {pair: each[0]["length"] for pair, each in lanes().items()}
    claimed = [[] for _ in state.names]
    while not state.is_over:
        player = state.to_act[0]
        moves, towns = state.legal_moves(player), {end for route in claimed[player] for end in route[:2]}
        claims = {move: move.choices["route"].partition("/")[0].split("-") for move in moves if move.action == "claim"}
        near = [move for move, ends in claims.items() if towns & {*ends} or not towns]
        cards = [move for move in moves if move.action != "tickets" and move not in claims]
        move = state.play(chance.choice(near or (cards if chance.random() < 0.95 else []) or moves), player)
        if move in claims:
            claimed[player].append((*claims[move], lengths["-".join(sorted(claims[move]))]))
    return claimed


def test_the_board_has_all_its_routes(load):
    state = load(2).start(1)
    assert state.evaluate("count(links) / 2") == 100
    assert state.evaluate("sum(l.length for l in links) / 2") == sum(route[2] for route in table("routes.csv"))
    assert state.evaluate("count(l for l in links if l.parallel) / 4") == 22


def test_distances_agree_with_brute_force(load):
    state, routes = load(2).start(1), table("routes.csv")
    for start, goal, _ in table("tickets.csv")[::5]:
        costs = {start: 0}
        for a, b, length, _ in routes * 36:
            for one, other in ((a, b), (b, a)):
                if one in costs:
                    costs[other] = min(costs.get(other, 999), costs[one] + length)
        assert state.evaluate(f"distance({start}, {goal}, l.length for l in links)") == costs[goal]


@pytest.mark.parametrize(("players", "seed"), sampled([(2 + seed % 4, seed) for seed in range(20)], every=5))
def test_tickets_and_trails_agree_with_brute_force(load, players, seed):
    state = load(players).start(seed)
    claimed = play(state, Random(seed))
    tickets = {f"{a}_{b}": (a, b, points) for a, b, points in table("tickets.csv")}
    trails = [longest(routes) for routes in claimed]
    assert max(trails) > 10
    for player, routes in enumerate(claimed):
        sheet, held = state.score_sheet(player), [tickets[name] for name in state.evaluate("player.tickets", player)]
        assert sheet.points("ticket") == sum(points if b in joined(routes, a) else -points for a, b, points in held)
        [row] = [row for row in sheet.rows if row.name == "longest_trail"]
        assert (row["spaces"], row.points) == (trails[player], 10 * (trails[player] == max(trails)))
        assert state.evaluate("player.wagons", player) == 45 - sum(route[2] for route in routes)
