import random

import pytest
from support import ROOT, sampled

import linework
from linework.engine.checks.bounds import Limits
from linework.engine.checks.out_of_reach import OutOfReach
from linework.engine.checks.validation import validate

PLAYABLE = sorted(
    path.stem for folder in ("variants", "maps", "packs/*/maps") for path in (ROOT / "games").glob(f"{folder}/*.yaml")
)
POSTS = """format: 2
name: Posts
players: {min: 1, max: 2}
map: {name: Lane, grid: C S C S C S C S C S, marks: {inns: A1 B1}}
options: {stakes: {default: 0, min: 0, max: 3}}
state: {game: {turn: 0}, players: {posts: set of points}}
flow: {turns: {until: turn == 3, steps: {go: {ask: players, to: go}, count: {do: turn += 1}}}}
prompts: {go: Go.}
actions:
  post: {at: go, choose: {point: points - player.posts}, effect: player.posts += point}
"""


@pytest.fixture
def warnings(tmp_path):
    def of(text, **how):
        (path := tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        faults = validate(path, **how)
        assert [str(fault) for fault in faults if not fault.warning or fault.place.source.path != path] == []
        return [f"{fault.message} {fault.hint}" for fault in faults]

    return of


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("scoring: {inns: 5 if count(player.posts & map.inns) > 2 else 0}", "can never score on this map"),
        (
            "  leap: {at: go, require: {far: {rule: count(player.posts) >= 11, else: Not yet.}}}\n"
            "scoring: {inns: count(map.inns)}",
            "'far' of 'leap' can never be met",
        ),
        ("scoring: {many: 5 if count(player.posts | map.inns) >= 9 else 0}", "no more than 5 in 6 games"),
    ],
)
def test_a_rule_that_cannot_be_met_is_found(warnings, rule, words):
    (warning,) = warnings(POSTS + rule)
    assert words in warning


def test_a_move_that_is_never_open_is_found_by_trial_play(warnings):
    (warning,) = warnings(
        POSTS + "  leap: {at: go, require: {late: {rule: turn > 3, else: Not yet.}}}\nscoring: {inns: count(map.inns)}",
        games=15,
    )
    assert "'leap' seem never to be met" in warning and "trial play" in warning


@pytest.mark.parametrize(
    "points",
    [
        "5 if count(player.posts & map.inns) >= 2 else 0",
        "options.stakes * count(map.inns)",
        "count(map.inns) if count(players) == 2 else 0",
    ],
)
def test_a_rule_that_can_be_met_in_some_game_is_let_be(warnings, points):
    assert warnings(POSTS + f"scoring: {{inns: {points}}}", players=1) == []


def test_an_objective_needs_no_possible(warnings):
    text = "format: 2\nextends: london\npieces: {objectives: {new all: {name: Everywhere, met: count(visited) > 53}}}"
    (warning,) = warnings(text, players=1, options={"objectives": True}, games=0)
    assert "'Everywhere' can never be met" in warning and "count(visited) is at most 53" in warning


def test_a_warning_about_a_bundled_map_is_put_in_the_authors_file(warnings):
    text = "format: 2\nextends: london\npieces: {objectives: {thames: {possible: false}}}"
    (warning,) = warnings(text, players=1, options={"objectives": True}, games=1)
    assert "cannot be met on this map" in warning


@pytest.mark.parametrize("name", sampled(PLAYABLE, every=8))
def test_bounds_hold_in_play_and_raise_no_alarm_on_a_bundled_file(name):
    game = linework.load(name)
    limits, state, chance = Limits(game.outline), game.start(1), random.Random(1)
    while not state.is_over:
        state.play(chance.choice(state.legal_moves()))
    for row in game.outline["scoring"]:
        if row["total"] and row["total"].expression.type and not (row["for"] or row["when"]):
            bounds = limits.of(row["total"].expression, row["total"], {})
            assert bounds.least <= state.score_sheet(0).points(row.name) <= bounds.most
            assert (bounds.least, bounds.most) != (0, 0)
    (reach := OutOfReach()).set_up(game)
    assert list(reach.warnings()) == []
