"""What a designer is told, and the noise that they are spared."""

import json
import re

import pytest

import linework
from linework.engine.simulation import compare, simulate

GAME = """\
format: 1
name: Picks
players: {min: 1, max: 2}
map: {name: Row, grid: C C C C C C}
pieces:
  prizes:
    tin: {worth: 10}
    gold: {worth: 10}
state:
  game: {turn: 0}
  players: {luck: 0}
flow:
  turns:
    until: turn == 6
    steps:
      tick: {do: turn += 1}
      move: {ask: players, to: step}
prompts: {step: Go.}
actions:
  low: {at: step, effect: player.luck += 1}
  high: {at: step, effect: player.luck += 17 * turn}
  visit: {at: step, choose: {place: points}, notation: "visit {place}", require: {open: {rule: place != F1, else: No}}}
  pass: {at: step, pass: always}
scoring:
  luck: player.luck + (player.number if player.luck % 2 == 0 else 3 - player.number)
  prize: {for: prize in prizes, total: prize.worth}
"""


@pytest.fixture
def picks(folder):
    (folder / "picks.yaml").write_text(GAME)

    def load(changes="", players=1):
        (folder / "changed.yaml").write_text(f"format: 1\nextends: picks.yaml\n{changes}")
        return linework.load("changed.yaml", players=players)

    return load


def advice(game, games=100, bots="random"):
    return [f"{each.finding} {each.suggestion}" for each in simulate(game, games, bots=bots, seed=1, jobs=1).advice]


LATE = "require: {new late: {rule: turn > 6, else: Wait.}}"
UNEVEN = "pieces: {prizes: {gold: {worth: 40}}}\n"


def test_a_sound_game_and_a_short_run_get_no_advice(picks, trusted):
    assert advice(picks()) == advice(picks(players=2)) == advice(picks(UNEVEN), games=10) == []


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ("scoring: {luck: 0}", "Every game ends with a score of 20."),
        (UNEVEN, "Prize: gold is worth 40.0 points, and tin 10.0."),
        ("pieces: {prizes: {tin: {worth: 0}}}", "Prize: tin (0%) hardly ever scores."),
        ("scoring: {new dream: 9 if turn > 6 else 0}", "Dream never scores."),
        (f"actions: {{low: {{{LATE}}}}}", "The move Low is never open."),
    ],
)
def test_a_trouble_that_any_player_has_is_told_by_a_weak_bot(picks, changes, says):
    assert says in advice(picks(changes))[0]


@pytest.mark.parametrize(
    ("changes", "players", "says"),
    [
        ("scoring: {new head_start: 500 if player.number == 2 else 0}", 2, "Seat 2 wins 100% of the games"),
        ("scoring: {luck: 1 if player.luck > 80 else 0}", 2, "of the games end in a shared win."),
        ("scoring: {new crumb: 1 if player.luck == 1 else 0}", 1, "Crumb brings less than 1%"),
        ("scoring: {new feat: 9 if player.luck == 357 else 0}", 1, "Feat never scores."),
        ("actions: {new boast: {at: step, when: player.luck == 255}}", 1, "The move Boast is never open."),
        (
            "state: {game: {new fame: 0}}\nscoring: {new fame: fame}\n"
            "flow: {new fame: {when: any(p.luck == 357 for p in players), do: fame = 9}}",
            1,
            "Fame never scores.",
        ),
    ],
)
def test_a_trouble_that_choices_may_cause_is_told_only_of_good_play(picks, request, changes, players, says):
    game = picks(changes, players)
    assert advice(game) == []
    request.getfixturevalue("trusted")
    assert any(says in each for each in advice(game))


@pytest.mark.parametrize(
    "changes",
    [
        "flow: {new duel: {when: count(players) == 2, ask: players, to: duel}}\nprompts: {new duel: Go.}\n"
        "state: {players: {new duels: 0}}\nactions: {new duel: {at: duel, effect: player.duels += 1}}\n"
        "scoring: {new duels: player.duels}",
        "actions: {new duel: {at: step, require: {two: {rule: count(players) == 2, else: No.}}}}",
        "options: {new extra: {default: false}}\nscoring: {new duels: player.luck if options.extra else 0}",
        "options: {new extra: {default: false}}\nprompts: {new duel: Go.}\nactions: {new duel: {at: duel}}\n"
        "triggers: {new duel: {after: low, when: options.extra, do: offer(duel)}}",
        "options: {new extra: {default: false}}\nstate: {game: {new armed: false}}\n"
        "flow: {new arm before turns: {when: options.extra, do: armed = true}}\n"
        "actions: {new duel: {at: step, when: armed}}",
    ],
)
def test_a_rule_that_is_off_for_these_players_and_options_is_not_mentioned(picks, run, trusted, changes):
    picks(changes)
    assert "Duel" not in run("simulate", "changed.yaml", "--bot", "random", "-n", 40, "--seed", 1).stdout


def test_two_player_london_is_told_nothing_about_the_order_of_pencils(load, trusted):
    summary = simulate(load("london", 2), 30, seed=1, jobs=1)
    assert [action.name for action in summary.findings.actions] == ["draw", "pass"]


@pytest.mark.parametrize(
    ("state", "effect"),
    [
        ("game: {new seen: set of points}", "seen = points"),
        ("new points: {new height: 0}", "for each in points do each.height += 1"),
    ],
)
def test_a_place_is_used_when_play_changes_it(picks, trusted, state, effect):
    changes = f"state: {{{state}}}\nactions:\n  visit: {{effect: '{effect}'}}\n  low: remove\n  high: remove\n"
    summary = simulate(picks(changes), 30, seed=1, jobs=1)
    assert [(use["name"], use["rare"]) for use in summary.to_data()["usage"]["points"]].count(("F1", False)) == 1


def test_players_who_can_only_pass_are_noticed(picks, trusted):
    late = ", ".join(
        f"{action}: {{require: {{new late: {{rule: turn > 3, else: Wait.}}}}}}" for action in ("low", "high", "visit")
    )
    assert "In 50% of the turns, a player can do nothing but pass" in advice(picks(f"actions: {{{late}}}"))[0]


def test_a_game_advises_in_its_own_words_and_says_what_differs_by_rule(picks):
    assert advice(picks(UNEVEN + "advice: {rows: {new prize: {try: Gild it.}}}"))[0].endswith("Gild it.")
    for apart in ("gold", "all"):
        summary = simulate(picks(UNEVEN + f"advice: {{rows: {{new prize: {{apart: {apart}}}}}}}"), 40, seed=1, jobs=1)
        assert (summary.advice, summary.findings.balance, len(summary.to_data()["balance"])) == ([], [], 1)


def test_a_place_that_no_move_may_use_is_left_out_but_one_that_is_shunned_is_not(picks, folder, trusted):
    (folder / "shy.py").write_text(
        "import random\nclass Shy:\n    def __init__(self, seed): self.random = random.Random(seed)\n"
        "    def choose(self, view): return self.random.choice([m for m in view.legal_moves() if 'B1' not in m.text])"
    )
    summary = simulate(picks(), 40, bots="shy:Shy", seed=1, jobs=1)
    assert [each.finding for each in summary.advice] == ["Play hardly reaches 1 of the 5 points: B1."]
    assert len(summary.to_data()["usage"]["points"]) == 6


def test_no_share_is_over_the_whole(picks, run):
    picks("scoring: {new fine: -60}")
    for words in (("simulate", "changed.yaml"), ("compare", "changed.yaml", "picks.yaml")):
        shown = run(*words, "--bot", "random", "-n", 40, "--seed", 1).stdout
        assert all(0 <= float(share) <= 100 for share in re.findall(r"(-?[\d.]+)%", shown))
        assert "Worth changing" in shown.split("\n\n")[-1]
    assert (
        max(row["share"] for row in json.loads(run(*words, "--bot", "random", "--json").stdout)["versions"][0]["rows"])
        > 1
    )


def test_a_comparison_says_what_a_change_brings_mends_and_leaves(picks, trusted):
    dream = "scoring: {new dream: 0}\n"
    idle = "actions: {low: {require: {new late: {rule: turn > 6, else: Wait.}}}}\n"
    versions = {"old": picks(dream + UNEVEN), "twin": picks(dream + UNEVEN), "new": picks(dream + idle)}
    assert [f"{each.finding} {each.suggestion}"[:90] for each in compare(versions, 40, seed=1, jobs=1).advice] == [
        "Every game of twin scored and lasted exactly as in old. If it should differ, check that th",
        "In old: Prize: gold is worth 40.0 points, and tin 10.0. It does not show in new.",
        "New in new: The move Low is never open. Loosen its requirements, or take it out.",
        "In every version: Dream never scores. Make it easier to get, or take it out.",
    ]


def test_a_rating_that_the_scores_have_outgrown_is_noticed(load, trusted):
    assert "rating" in [
        each.about for each in compare({"a": load("london"), "b": load("ring")}, 100, seed=1, jobs=1).advice
    ]


def test_metromanias_trip_that_pays_by_another_rule_is_not_called_uneven(load):
    summary = simulate(load("metromania"), 2, seed=1, jobs=1)
    assert [item.title for item in summary.findings.even_rows[-1].items] == list("ABCDEF")
    assert "A6-A7" not in [use.name for use in summary.findings.usage["links"]]
