"""Ten house rules, thought of before the builder was, play as they read. Each is counted here from the moves made."""

from collections import Counter, defaultdict
from random import Random

import pytest
from sentence_picks import EACH, MAY_NOT, SO, add

import linework
from linework.engine.studio.sentences.builder import sentence_around

RULES = {
    "london": {
        "Missed": "score | Lose 1 for each thing | district | +that | is not visited by any of your lines",
        "Varied": f"score | {EACH} | 5 | line of yours | +that | visits every symbol",
        "Twice": (
            "restriction | The sections of one line may not be or do something more than 2 times | go under the river"
        ),
        "Hubs": (
            "score | Score 5 if you have the most things, even in a tie | 10"
            " | interchanges of two or more of your lines"
        ),
        "Again": (
            "event | After you draw a section that is or does something, something happens | goes under the river"
            " | you may draw another section"
        ),
        "Corners": "objectives | every thing is or does something | corner district | is visited by one of your lines",
    },
    "metromania": {
        "Dry": f"restriction | A tunnel may not or must | {MAY_NOT} | touch the lake",
        "Stopping": f"score | {EACH} | 3 | line of yours | +that | has so many stations | at least 2 | 4",
    },
    "wayleave": {"Reds": f"score | {EACH} | route of yours | +that | is wild / red / … | red"},
    "byways": {
        "Corners": (
            f"score | Score 5 if {SO} | every thing is or does something | square | has a tile"
            " | +that | is in a corner of the sheet"
        )
    },
}


@pytest.fixture
def with_rules(opened, tmp_path):
    def game(name):
        draft = opened(f"format: 2\nextends: {name}\n")
        for title, steps in RULES[name].items():
            add(draft, steps, title)
        return linework.load(tmp_path / "studio" / "draft.yaml", players=2)

    return game


def turns(state, seed, liked=frozenset()):
    """Each move of a random game, just before it is made. Those with a `liked` word come first, and passes last."""
    chance = Random(seed)
    while not state.is_over:
        seat = state.to_act[0]
        moves = state.legal_moves(seat)
        move = chance.choice(
            [m for m in moves if liked.intersection(m.text.split())] or [m for m in moves if not m.is_pass] or moves
        )
        yield seat, move
        state.play(move, seat)


def refusing_rule(state, text, seat):
    try:
        state.find_move(text, seat)
    except linework.MoveError as refusal:
        return getattr(refusal, "rule", "no move")
    return None


def test_london(with_rules):
    game, seen = with_rules("london"), defaultdict(set)
    value = game.start(0).evaluate
    river, corners = set(value("map.river")), {"A1", "J1", "A10", "J10"}
    districts = [set(value(f"set(d.points for d in map.districts if d.number == {n})")) for n in range(1, 14)]
    symbols = [set(value(f"symbols.{symbol}.points")) for symbol in value("symbols")]
    for seed in range(4):
        state, lines, crossings, again = game.start(seed), defaultdict(set), Counter(), None
        for seat, move in turns(state, seed, river if seed % 2 else set()):
            line, turn = (seat, state.evaluate("round")), (seat, state.evaluate("round"), state.evaluate("turn"))
            lines[line].add(state.evaluate("line.pencil.departure", seat))
            assert turn not in seen[seed] or again == turn
            refused = {refusing_rule(state, link, seat) for link in river if link.split("-")[0] in lines[line]}
            assert (
                None not in refused if crossings[line] == 2 else not any("more_than" in str(rule) for rule in refused)
            )
            seen["limit"] |= {rule for rule in refused if "more_than" in str(rule)}
            seen["again"].add(again == turn)
            seen[seed].add(turn)
            again = turn if move.text in river else None
            crossings[line] += move.text in river
            lines[line] |= set() if move.is_pass else set(move.text.split("-"))
        own = [[stations for (owner, _), stations in lines.items() if owner == seat] for seat in (0, 1)]
        visits = [Counter(station for line in each for station in line) for each in own]
        interchanges = [sum(times > 1 for times in each.values()) for each in visits]
        for seat in (0, 1):
            counted = {
                "missed": -sum(district.isdisjoint(visits[seat]) for district in districts),
                "varied": 5 * sum(all(line & stations for stations in symbols) for line in own[seat]),
                "hubs": 10 * (interchanges[seat] == max(interchanges)),
            }
            assert {row: state.score_sheet(seat).points(row) for row in counted} == counted, interchanges
            progress = state.evaluate("progress_of(objectives.corners.met)", seat)
            assert progress == len(corners & set(visits[seat]))
            assert state.evaluate("objectives.corners.met", seat) == (progress == 4)
            for row, points in (*counted.items(), ("corners", progress)):
                seen[row].add(points)
    assert seen["limit"] and all(len(seen[rule]) > 1 for rule in ("missed", "varied", "hubs", "again", "corners"))


@pytest.mark.thorough
def test_metromania(with_rules):
    game, scores, forbidden = with_rules("metromania"), set(), 0
    for seed in range(3):
        state, lines = game.start(seed), defaultdict(set)
        shore, links = set(state.evaluate("lake.cells.corners")), state.evaluate("links")
        for seat, move in turns(state, seed):
            if move.action == "dig":
                _, rank, link, *_ = move.text.split()
                assert shore.isdisjoint(link.split("-"))
                for other in (each for each in links if each.split("-")[0] == link.split("-")[0]):
                    if "touch_lake" in str(refusing_rule(state, f"dig {rank} {other} left", seat)):
                        assert shore.intersection(other.split("-"))
                        forbidden += 1
                lines[seat, rank] |= set(link.split("-"))
        stations = set(state.evaluate("stations"))
        for seat in (0, 1):
            counted = 3 * sum(len(lines[seat, rank] & stations) >= 4 for rank in "12")
            assert state.score_sheet(seat).points("stopping") == counted
            scores.add(counted)
    assert forbidden and len(scores) > 1


def test_wayleave(with_rules):
    game, scores = with_rules("wayleave"), set()
    for seed in range(3):
        state, claimed = game.start(seed), Counter()
        red = set(state.evaluate("set(route for route in links if route.colour == red)"))
        for seat, move in turns(state, seed, {"claim"}):
            claimed[seat] += move.action == "claim" and move.text.split()[1] in red
        assert [state.score_sheet(seat).points("reds") for seat in (0, 1)] == [2 * claimed[0], 2 * claimed[1]]
        scores |= set(claimed.values())
    assert len(scores) > 1


def test_byways(with_rules):
    game, corners, scores = with_rules("byways"), {"A1", "G1", "A7", "G7"}, set()
    for seed in range(3):
        state, filled = game.start(seed), defaultdict(set)
        for seat, move in turns(state, seed, corners if seed % 2 else set()):
            filled[seat].add(move.text.split()[0])
        counted = [5 * (corners <= filled[seat]) for seat in (0, 1)]
        assert [state.score_sheet(seat).points("corners") for seat in (0, 1)] == counted
        scores |= set(counted)
    assert scores == {0, 5}


def test_an_event_can_follow_the_end_of_a_round(opened, tmp_path):
    steps = (
        f"event | At the end of each round, if {SO}, something happens | this round's line is or does something"
        " | has so many sections | at least 2 | 9 | sections | score 1 | 3"
    )
    add(draft := opened("format: 2\nextends: london\n"), steps, "Long")
    state, drawn = linework.load(tmp_path / "studio" / "draft.yaml", players=2).start(1), Counter()
    for seat, move in turns(state, 1):
        drawn[seat, state.evaluate("round")] += not move.is_pass
    long = [sum(drawn[seat, round] >= 9 for round in range(1, 5)) for seat in (0, 1)]
    assert [state.score_sheet(seat).points("long") for seat in (0, 1)] == [3 * lines for lines in long]
    assert 0 < sum(long) < 8 and sentence_around(
        draft.whole_game(), ("flow", "rounds", "steps", "long"), draft.overlay()
    )
