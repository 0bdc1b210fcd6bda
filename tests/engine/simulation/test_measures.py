"""An author's own measures, against the same games replayed through the public API."""

import csv
import json
import shlex
from pathlib import Path
from statistics import fmean

import pytest

import linework
from linework.engine.core.game.game import Game
from linework.engine.simulation import simulate

GAMES = Path(__file__).parent / "small_games"
RIVER = "count(player.drawn & map.river)"


@pytest.fixture
def measured(folder):
    """A variant that has a measure of each kind, and one that the game which it extends cannot have."""
    (folder / "measured.yaml").write_text(
        f"format: 2\nextends: {json.dumps(str(GAMES / 'gold-rush.yaml'))}\nname: Measured\n"
        "state: {players: {new gems: 0}}\n"
        "actions: {gold: {effect: player.coins += 5; player.gems += 1}}\n"
        "measures:\n  new rich: player.coins > 20\n  new gems: player.gems\n"
        "  new purse: {value: player.coins, after: each move}\n"
    )
    return "measured.yaml"


@pytest.mark.parametrize("backend", ["python", "wasm"])
def test_measures_are_those_of_the_games_played(load, backend, monkeypatch):
    monkeypatch.setattr("linework.engine.core.game.replays._WORTH_COMPILING", 0)
    game, records = load("london", 2), []
    at_the_end, after_moves = simulate(
        game, 12, seed=1, jobs=1, backend=backend, each_game=records.append, measures={"river": RIVER},
        move_measures={"so_far": "score(player)"},
    ).statistics.measures  # fmt: skip
    for record in records:
        state, scores = game.start(record.seed), []
        for move in record.moves:
            scores.append(state.view().preview(move).total)
            state.play(move)
        assert record.measures == {"river": (state.evaluate(RIVER, 0), state.evaluate(RIVER, 1))}
        assert record.move_measures["so_far"] == pytest.approx(fmean(scores), abs=0.001)
    assert at_the_end.mean.value == pytest.approx(fmean(n for each in records for n in each.measures["river"]))
    assert sum(each.count for each in at_the_end.spread.histogram) == 24
    stages = [each.value for each in after_moves.stages.values()]
    assert len(stages) == 5 and stages == sorted(stages)


def test_a_worker_that_has_only_the_stored_game_measures_alike(measured):
    game = linework.load(measured)
    stored = Game.from_stored(game.stored + b" ")  # other bytes, so that it is not given the game in memory
    found = [simulate(each, 20, seed=1, jobs=1, backend="wasm").statistics.measures for each in (game, stored)]
    assert found[0] == found[1] and len(found[0]) == 3


def test_a_measure_has_its_interval_its_plot_and_its_column(run, folder, measured):
    words = ("simulate", measured, "--bot", "greedy", "-n", 20, "--measure", "twice=2 * player.coins")
    shown = run(*words, "--csv", "rows.csv", "--report", "page.html").stdout
    assert "'2 * player.coins' at the end: mean 60.00 ± 0.00." in shown
    assert "true in 100.0% (83.9-100.0)" in shown and "Last fifth" in shown
    assert 'aria-label="Twice"' in (folder / "page.html").read_text(encoding="utf-8")
    row = next(csv.DictReader((folder / "rows.csv").read_text().splitlines()))
    assert [row[f"measure_{name}"] for name in ("twice_1", "rich_1", "purse")] == ["60", "1", "17.5"]


def test_a_variants_measures_are_compared_where_they_fit(run, measured):
    words = ("compare", GAMES / "gold-rush.yaml", measured, "--bot", "greedy", "-n", 20)
    changes = json.loads(run(*words, "--json").stdout)["versions"][1]["difference"]["measures"]
    assert {each["name"]: each["difference"]["value"] for each in changes} == {"rich": 1, "purse": 7}
    printed = run(*words, "--report", "page.html").stdout
    assert "Its formula does not fit" in printed and "Purse (measure)" in printed


@pytest.mark.parametrize(
    ("measure", "code", "message"),
    [
        ("player.coins", 2, "NAME=FORMULA"),
        ("turn == 3", 2, "NAME=FORMULA"),
        ("x=player.cons", 1, "coins"),
        ("x=faces", 1, "must be a number"),
    ],
)
def test_a_faulty_measure_is_explained(run, measure, code, message):
    assert message in run("simulate", GAMES / "loan.yaml", "--measure", measure, code=code).stderr


def test_a_faulty_measure_in_a_file_is_found_on_loading(run, folder, measured):
    (folder / "bad.yaml").write_text(f"format: 2\nextends: {measured}\nmeasures: {{gems: player.jems}}\n")
    assert "bad.yaml:3:" in run("validate", "bad.yaml", code=1).output


def test_a_measure_that_fails_in_play_ends_the_run_at_that_game(run):
    words = ("simulate", GAMES / "cups.yaml", "--bot", "random", "--seed", 1, "--measure", "x=6 / (player.coins - 1)")
    result = run(*words, "--json", code=1)
    data = json.loads(result.stdout)
    assert data["games"] == data["failure"]["game"] - 1 and "divides by zero" in data["failure"]["message"]
    again = next(line for line in result.stderr.splitlines() if line.startswith("Repeat it:"))
    assert json.loads(run(*shlex.split(again)[3:], "--json", code=1).stdout)["failure"] == data["failure"]
