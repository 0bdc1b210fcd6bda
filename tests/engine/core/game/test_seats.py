"""Turns in seat order, teams, and rivals that the rules play."""

import json

import pytest
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.records import Record, Saver, Seat, open_saved
from linework.engine.records.verifying import verify

PICKING = """
players: {min: 2, max: 4}
pieces: {prizes: {a: {worth: 1}, b: {worth: 2}, c: {worth: 3}, d: {worth: 4}, e: {worth: 5}, f: {worth: 9}}}
state: {game: {die: one of prizes}, players: {won: set of prizes}}
prompts: {pick: Pick.}
actions:
  take: {at: pick, choose: {prize: prizes - players.won}, effect: player.won += prize}
  rest: {at: pick, pass: always}
scoring: {prizes: sum(p.worth for p in player.won)}
result: {tie_breaks: {most: count(player.won)}}
"""
ROUND_AND_ROUND = "flow: {play: {in_turn: players, ask: player, to: pick, until: prizes within players.won}}\n"
TEAMS = ROUND_AND_ROUND + "teams: {odd: [1, 3], even: [2, 4]}\n"


def movers(state):
    while not state.is_over:
        state.play(state.legal_moves()[0])
    return [event.player for event in state.history() if event.kind == "move"]


def run(*words):
    result = CliRunner().invoke(app, [*map(str, words), "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("keys", "seats"),
    [
        ("in_turn: players", [0, 1, 2, 3]),
        ("in_turn: players - player2, starting_with: player2", [2, 3, 0]),
        ("in_turn: players, starting_with: player4, until: count(players.won) == 5", [3, 0, 1, 2, 3]),
        ("in_turn: players, while: player.won is empty", [0, 1, 2, 3]),
        ("in_turn: set(p for p in players if count(p.won) < p.number - 1), until: false", [1, 2, 3, 2, 3, 3]),
        ("in_turn: players - players", []),
    ],
)
def test_turns_in_seat_order(game_from, keys, seats):
    assert movers(game_from(f"{PICKING}flow: {{play: {{{keys}, ask: player, to: pick}}}}", players=4).start(1)) == seats


def test_a_team_shares_its_score_and_its_win(game_from):
    game = game_from(PICKING + TEAMS, players=4)
    movers(state := game.start(1))
    assert (game.teams, state.scores, state.winners) == (((0, 2), (1, 3)), (9, 15, 9, 15), (1, 3))
    assert [(row.heading, row.points) for row in state.score_sheet(1).rows] == [
        ("Prizes", 11),
        ("Teammates: Player 4", 4),
    ]
    assert (state.evaluate("score(player)", 1), state.evaluate("player.teammates", 1)) == (11, ["player4"])
    assert state.tie_breaks(1) == state.tie_breaks(3) == (3,)
    assert state.lead(1) == 6


def test_simulate_reports_by_team(game_from, tmp_path):
    assert game_from(PICKING + TEAMS, players=3).teams == ((0, 2), (1,))
    found = run("simulate", tmp_path / "game.yaml", "--players", 3, "--bot", "greedy", "--games", 4, "--jobs", 1)
    assert [(side["name"], side["wins"]["value"]) for side in found["seats"]] == [("Seats 1 + 3", 1), ("Seat 2", 0)]
    assert found["ties"] == 0


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("teams: {a: [1, 2], b: [2]}", "Seat 2 is already in the team 'a'"),
        ("teams: {a: [5]}", "There is no seat 5"),
        ("rivals: {a: {prefers: {tkae: true}}}", "Did you mean 'take'"),
        ("rivals: {a: {prefers: {take: prize.name}}}", "This is a text"),
        ("rivals: {a: {}, b: {}, c: {}, d: {}}", "no seat for anyone else"),
    ],
)
def test_misuse(game_from, text, told):
    with pytest.raises(linework.DefinitionError, match=told):
        game_from(PICKING + ROUND_AND_ROUND + text)


@pytest.mark.parametrize(
    ("prefers", "taken"),
    [
        ("{}", "take b"),
        ("{take: prize.worth}", "take f"),
        ("{take: {even: prize.worth % 2 == 0, most: prize.worth}}", "take d"),
        ("{take: 0 - prize.worth, rest: }", "take b"),
        ("{rest: , take: prize.worth}", "rest"),
    ],
)
def test_a_rival_moves_by_its_preferences(game_from, prefers, taken):
    state = game_from(f"{PICKING}{ROUND_AND_ROUND}rivals: {{old_tom: {{prefers: {prefers}}}}}").start(1)
    state.play("take a")
    assert (state.names, state.to_act, state.history()[-1].text) == (("Player 1", "Old tom"), (0,), taken)


@pytest.mark.parametrize("manual", [False, True])
def test_a_game_with_rivals_chance_and_simultaneous_turns_is_saved_and_replayed(game_from, tmp_path, manual):
    flow = "flow: {play: {ask: players, to: pick, until: prizes within players.won}}\n"
    more = (
        "triggers: {luck: {after: take, do: die = roll(prizes)}}\nrivals: {a: {prefers: {take: prize == die}}, b: {}}"
    )
    state = game_from(PICKING + flow + more).start(3, manual=manual)
    while not state.is_over:
        assert state.to_act in ((), (0,))
        state.supply() if state.chance else state.play(state.legal_moves()[0])
    Saver(tmp_path / "save.yaml").save(Record.of(state, [Seat(name) for name in state.names], manual=manual))
    opened = open_saved(tmp_path / "save.yaml")
    assert (opened.state.history(), verify(opened).faults) == (state.history(), ())
    assert {event.player for event in state.history() if event.kind == "move"} >= {0, 1}


def test_the_commands_seat_a_rival_by_themselves(game_from, tmp_path):
    game_from(PICKING + ROUND_AND_ROUND + "rivals: {tom: {prefers: {take: prize.worth}}}")
    game, save = tmp_path / "game.yaml", tmp_path / "save.yaml"
    assert run("play", game, "--seat", "greedy", "--save", save)["winners"] == ["Greedy bot"]
    assert run("replay", save)["winners"] == [1]
    assert run("play", game, "--seat", "search", "--seat", "random", "--no-save")["winners"]
    assert run("simulate", game, "--bot", "random", "--games", 20, "--jobs", 1)["seats"][1]["name"] == "Tom"
    assert "Rivals" in json.dumps(run("rules", game))
