"""Games recorded from other engines replay through the public API, with every legal list and score equal."""

import json
from functools import cache

import pytest
from support import recorded_games, sampled

import linework


@cache
def london(objectives, powers):
    return linework.load("london", options={"objectives": objectives, "powers": powers})


def sections(state, action):
    return sorted(move.text.split()[-1] for move in state.legal_moves() if move.action == action)


def set_up(record):
    objectives, powers = record.get("objectives") or [], record.get("powers") or {}
    state = london(bool(objectives), bool(powers)).start(manual=True)
    for objective in objectives:
        state.supply(objective)
    for pencil in state.evaluate("pencils") if powers else ():
        state.supply(powers[pencil])
    for played in record["rounds"][:-1]:
        state.play(f"pencil {played['pencil']}")
    return state


def play_turn(state, turn, power):
    for card in turn["cards"]:
        state.supply(card)
    assert sections(state, "draw") == sorted(turn["legal"])
    if "power_legal" in turn:
        assert sections(state, power) == sorted(turn["power_legal"])
    prefix = f"{power} " if turn.get("power") and power in ("joker", "switch") else ""
    state.play(prefix + turn["draw"] if turn["draw"] else "pass")
    if "second_legal" in turn:
        assert sections(state, "double") == sorted(turn["second_legal"])
    if turn.get("second_draw") or sections(state, "double"):
        state.play(turn.get("second_draw") or "pass")


@pytest.mark.parametrize("text", sampled(recorded_games("london"), every=10))
@pytest.mark.usefixtures("both_backends")
def test_recorded_game_replays(text):
    record = json.loads(text())
    state = set_up(record)
    for played in record["rounds"]:
        power = (record.get("powers") or {}).get(played["pencil"])
        for turn in played["turns"]:
            play_turn(state, turn, power)
        if power == "circle":
            state.play(f"circle {played['circled']}" if played.get("circled") else "pass")
        (row,) = (row for row in state.score_sheet().rows if row.name == "line" and row.title == played["pencil"])
        found = {"districts": row["districts"], "most_stations": row["busiest"], "crossings": row["river"] // 2}
        assert found | {"total": row.points} == played["score"]
    assert state.is_over
    sheet = state.score_sheet()
    rows = {row.name: row for row in sheet.rows}
    changes = rows["interchanges"]
    assert record["score"] == {
        "lines": sheet.points("line"),
        "tourist_visits": rows["tourist_sites"]["visits"],
        "tourist": sheet.points("tourist_sites"),
        "interchanges_by_lines": {
            "2": changes["two_lines"] // 2,
            "3": changes["three_lines"] // 5,
            "4": changes["four_lines"] // 9,
        },
        "interchanges": changes.points,
        "objectives": sheet.points("objective"),
        "total": sheet.total,
    }
    assert state.scores == (sheet.total,)
