"""Recorded games replay through the public API, with every legal list, station, trip and total equal."""

import json

import pytest
from support import recorded_games, sampled

import linework

ENTRANCES = "A7 A9 B11 D11 G10 I8 K5 K3 J1 H1 E2 C4"
EXITS = "A8 A10 C11 E11 H9 J7 K4 K2 I1 G1 D3 B5"


def set_up(record, folder):
    marks = {"entrances": ENTRANCES, "exits": EXITS, **record["cells"]}
    city = folder / "city.yaml"
    city.write_text(json.dumps({"format": 1, "name": "Recorded", "hexagon": 5, "marks": marks}))
    options = {"sharp_turns_at_stations": record["sharp_turns_at_stations"]}
    state = linework.load("metromania", players=record["players"], options=options, map=city).start(manual=True)
    for _ in range(record["players"]):
        state.play(state.legal_moves()[0])
    if record["players"] == 2:
        state.play("take origins" if "A-home" in record["hands"][0] else "take ends")
    else:
        state.supply(" / ".join(" ".join(hand) for hand in record["hands"]))
    for player, hand in enumerate(record["hands"]):
        assert sorted(state.evaluate("player.hand", player)) == sorted(name.replace("-", "_") for name in hand)
    return state


@pytest.mark.parametrize("text", sampled(recorded_games("metromania"), every=10))
@pytest.mark.usefixtures("both_backends")
def test_recorded_game_replays(text, tmp_path):
    record = json.loads(text())
    state, stations = set_up(record, tmp_path), set()
    for number, step in enumerate(record["steps"], 1):
        player = step["player"] - 1
        assert state.to_act == (player,), number
        assert sorted(move.text for move in state.legal_moves()) == sorted(step["legal"]), number
        state.play(step["move"])
        made = set(state.evaluate("stations")) - stations
        assert sorted(made) == step.get("stations", []), number
        stations |= made
        if made:
            assert state.score_sheet(player).points("stations") == step["score"], number
    assert state.is_over
    assert state.evaluate("ending").replace("_", "-") == record["end"]
    seats = range(record["players"])
    sheets = [state.score_sheet(player) for player in seats]
    assert [sheet.points("stations") for sheet in sheets] == record["station_points"]
    assert [state.evaluate("player.complete_lines", player) for player in seats] == record["complete_lines"]
    for name, trip in record["trips"].items():
        route = state.evaluate(f"route(trips.{name.replace('-', '_')})")
        assert (route["cost"] if route["exists"] else None) == trip["minutes"], name
        assert [row.points for sheet in sheets for row in sheet.rows if row.title == name] == trip["points"], name
    assert list(state.scores) == [sheet.total for sheet in sheets] == record["totals"]
    assert [player + 1 for player in state.winners] == record["winners"]
