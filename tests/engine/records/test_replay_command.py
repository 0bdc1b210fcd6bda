import asyncio
import json
from pathlib import Path

import pytest
from catalogues import english_in
from support import ROOT
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.cli.terminal.drawing import Look
from linework.cli.terminal.replay.stepper import Stepper
from linework.engine.bots import make_bot
from linework.engine.files.workspace import home
from linework.engine.records import Record, Saver, Seat, open_saved
from linework.engine.table.replay import Replay


def run(*words, code=0, typed=None):
    result = CliRunner().invoke(app, words, input=typed, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return json.loads(result.stdout) if "--json" in words else result.output


def replay(*words, **more):
    return run("replay", *words, **more)


def test_without_a_file_it_lists_the_saved_games(table):
    assert "no saved games" in replay()
    table.saved(home() / "saves/done.yaml")
    table.saved(home() / "saves/open.yaml", moves=3)
    (home() / "saves/broken.yaml").write_text('title: "Rope')
    assert all(words in replay() for words in ("finished: ", "unfinished, 3 moves", "damaged at line 1"))
    assert {game["name"]: game["finished"] for game in replay("--json")} == {
        "done": True,
        "open": False,
        "broken": False,
    }


def test_it_verifies_and_prints_the_log_and_the_result(table):
    state = table.saved(names=["[red]Ann\x1b[2J", "Bo\nVerified"])
    shown = replay("game.yaml")
    assert "   1. [red]Ann" in shown
    assert "\x1b" not in shown
    assert shown.count("\nVerified") == 1
    assert "Verified: 8 moves, all legal, and the result is as recorded.\nThe cards are those of its seed." in shown
    data = replay("game.yaml", "--json")
    assert (data["verified"], data["scores"]) == (True, list(state.scores))
    assert [event["text"] for event in data["log"]] == [event.text for event in state.history()]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("scores: [", "scores: [9", "but its moves give"),
        ("seed: 7", "seed: 8", "cards are not those of the seed"),
        ("rounds: 4, tolls: false", "rounds: 4, tolls: true", "options or seed in this file are not those"),
        ("total: 3 *", "total: 4 *", "rules or the map in this file are not those"),
        ('  - 2: "', '  - 2: "x', "The 1 move before the damage"),
    ],
)
def test_an_edited_game_fails(table, old, new, message):
    table.saved()
    table.edit("game.yaml", old, new)
    shown = replay("game.yaml", code=1)
    assert message in shown
    assert "Verified" not in shown


def test_an_unfinished_game_keeps_its_secrets_unless_asked(table):
    """Two games that differ only in their secrets look the same."""
    for folder, hands, move in (("a", "A1 D1 / A4 D4", "A1-B1"), ("b", "B2 C2 / A1 D4", "pass")):
        state = table.game(players=2).start(1, manual=True)
        state.supply(hands)
        state.supply("plain-square")
        state.play(move, 0)
        Saver(Path(folder, "game.yaml")).save(table.record(state, manual=True))

    def seen(folder, *words):
        file, picture = f"{folder}/game.yaml", f"{folder}.svg"
        data = replay(file, "--json", "--render", picture, *words) | {"file": "", "picture": ""}
        stepped = replay(file, "--step", *words, typed="\nb\n")
        return replay(file, *words), replay(file, "--at", "1", *words), stepped, data, Path(picture).read_text()

    assert seen("a") == seen("b")
    assert "Your peaks: 2 unknown points" in seen("a")[1]
    assert "Your peaks: A4, D4" in seen("a", "--player", "2")[1]
    assert "unknown / A4, D4" in seen("a", "--player", "2")[0]
    assert "A1-B1" not in str(seen("a", "--player", "2"))
    assert all(secret in seen("a", "--reveal")[0] for secret in ("A1, D1 / A4, D4", "A1-B1"))
    assert "--player N or --reveal" in replay("a/game.yaml", "--review", code=2)


def test_it_steps_line_by_line(table):
    table.saved()
    shown = replay("game.yaml", "--step", "--at", "2", typed="\nb\n7\nwhat\n99\nend\nq\n\n")
    assert [line.split()[2] for line in shown.splitlines() if line.startswith("After move")] == list("23278")
    assert "from 0 to 8" in shown


def test_it_steps_on_the_full_screen(table):
    table.saved(game=table.game("london", 2), moves=30, names=["Ann", "Bo"])

    async def titles():
        stepper, seen = Stepper(Replay.of_saved(open_saved("game.yaml")), 0, None, Look()), []
        async with stepper.run_test(size=(80, 24)) as pilot:
            for keys in (["right", "right", "left"], ["1", "9", "backspace", "2", "enter"], ["tab"], ["end", "right"]):
                await pilot.press(*keys)
                seen.append(str(stepper.query_one("#title").render()))
        return seen

    places = [(1, "Ann"), (12, "Bo"), (12, "Ann"), (30, "Ann")]
    assert asyncio.run(titles()) == [f"After move {move} of 30, on the side of {name}" for move, name in places]


@pytest.mark.parametrize(("name", "players", "at"), [("london", 3, 7), ("metromania", 3, 12), ("ropeways", 2, 8)])
def test_it_becomes_a_check_that_passes(table, name, players, at):
    table.saved("saved.yaml", table.game(name, players), moves=20)
    replay("saved.yaml", "--at", str(at), "--check", "checks/surprise.yaml", "--reveal")
    text = Path("checks/surprise.yaml").read_text(encoding="utf-8")
    assert (f"game: {name}\n" in text, "\ndefinition:" in text) == (name != "ropeways", name == "ropeways")
    assert run("check", "checks", "--json")["passed"] == 1


def test_its_check_follows_edits_of_the_variant_and_replaces_nothing(table):
    Path("mine.yaml").write_text("format: 1\nextends: london\nname: Mine\nscoring: {line: {river: 7}}\n")
    table.saved(game=linework.load("mine.yaml"))
    replay("game.yaml", "--check", "checks/mine.yaml")
    run("check", "checks")
    table.edit("mine.yaml", "7", "8")
    assert run("check", "checks", "--json", code=1)["failed"] == 1
    assert "already there" in replay("game.yaml", "--check", "game.yaml", code=2)


def solo(table, file, *moves, seed=3, game=None, seat=None):
    state = (game or table.game(rounds=1)).start(seed)
    for move in moves:
        state.play(move)
    Saver(Path(file)).save(Record.of(state, [seat or Seat(Path(file).stem)]))
    return state


def test_it_ranks_one_challenge_with_its_tie_breaks(table):
    outcomes = {}
    for move in table.game(rounds=1).start(3).legal_moves():
        state = table.game(rounds=1).start(3)
        state.play(move)
        outcomes[state.scores[0], state.evaluate("sum(r.length for r in player.ropes)")] = move
    assert {(2, 1), (2, 2), (0, 0)} <= outcomes.keys()
    for name, merit in {"short": (2, 1), "idle": (0, 0), "long": (2, 2), "twin": (2, 1)}.items():
        solo(table, f"{name}.yaml", outcomes[merit])
    solo(table, "late.yaml")
    data = replay("short", "idle", "long", "twin", "late", "./long.yaml", "--json")
    places = [(each["place"], each["name"], each["tie_breaks"]["length"]) for each in data["ranking"]]
    assert places == [(1, "long", 2), (2, "short", 1), (2, "twin", 1), (4, "idle", 0)]
    assert data["unfinished"] == ["late.yaml"]


def test_a_game_of_another_challenge_is_not_ranked(table):
    solo(table, "a.yaml", "pass")
    solo(table, "b.yaml", "pass")
    solo(table, "cards.yaml", "pass", seed=4)
    solo(table, "options.yaml", "pass", game=table.game(rounds=1, tolls=True))
    solo(table, "rules.yaml", "pass", game=linework.load(ROOT / "tests/formats/format1/variant.yaml"))
    solo(table, "forged.yaml", "pass", seed=4)
    table.edit("forged.yaml", "seed: 4", "seed: 3")
    Path("empty.yaml").touch()
    files = ("cards", "a", "options", "rules", "b", "forged", "empty")
    data = replay(*files, "--json", code=1)
    assert [each["name"] for each in data["ranking"]] == ["a", "b"]
    reasons = {Path(each["file"]).stem: each["faults"][0]["message"] for each in data["refused"]}
    assert all(f"other {name}" in reasons[name] for name in ("cards", "options", "rules"))
    assert "not those of the seed" in reasons["forged"]
    assert replay(*files, code=1).count("Not ranked") == 5


def test_games_at_one_table_are_ranked_by_the_cards_that_were_flipped(table):
    for seed, card in enumerate(["plain-square", "plain-square", "plain-circle"]):
        state = table.game(rounds=1).start(seed, manual=True)
        state.supply("A1 D1")
        state.supply(card)
        state.play("pass")
        Saver(Path(f"{seed}.yaml")).save(table.record(state, manual=True))
    data = replay("0.yaml", "1.yaml", "2.yaml", "--json", code=1)
    assert [each["file"] for each in data["refused"]] == ["2.yaml"]


@pytest.mark.thorough
def test_the_review_finds_a_wasted_turn_and_spares_good_ones(table):
    state, bot, number = table.game("london").start(3), make_bot("search"), 0
    state.play("pencil pink")  # a choice that matters little, though the heuristic makes much of it
    state.play("pass")
    for number in range(3, 9):
        state.play("pass" if number == 7 else bot.choose(state.view()))
    Saver(Path("game.yaml")).save(table.record(state))
    data = replay("game.yaml", "--review", "--json")
    assert data["reviewed"] == 8
    assert [(each["number"], each["played"]) for each in data["review"]] == [(7, "pass")]
    assert data["review"][0]["gain"] - data["review"][0]["margin"] >= 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["game.yaml", "--at", "9"], "from 0 to 8"),
        (["game.yaml", "--at", "-1"], "from 0 to 8"),
        (["game.yaml", "--player", "0"], "no player 0"),
        (["game.yaml", "--render", "x.txt"], ".svg"),
        (["game.yaml", "--check", "x.txt"], ".yaml"),
        (["game.yaml", "--review", "--budget", "lots"], "not a budget"),
        (["game.yaml", "--step", "--review"], "does not go with"),
        (["--at", "0"], "needs one saved game"),
        (["gane.yaml"], "Did you mean 'game.yaml'"),
        (["."], "is a folder"),
    ],
)
def test_a_wrong_call_is_explained(table, words, message):
    table.saved()
    assert message in replay(*words, code=2)


def test_the_list_is_not_cut_off_at_the_edge(table):
    table.saved(home() / "saves/2026-01-01-1200-abcd.yaml", table.game("metromania"), 3, names=["Ann" * 7, "Bob"])
    listed = replay()
    assert "2026-01-01-1200-abcd" in listed and " moves" in listed


def test_in_ascii_a_card_has_the_stand_in_of_its_points(table, monkeypatch):
    game = table.game("london", 2)
    table.saved(game=game, moves=0)
    monkeypatch.setenv("LINEWORK_ASCII", "1")
    stand_ins = " ".join(symbol.ascii for symbol in game.board.symbols.values())
    assert f"cards left: {stand_ins}" in replay("game.yaml", "--at", "0")


def test_the_command_for_a_check_can_be_copied(table):
    table.saved()
    assert "linework check 'my check.yaml'" in replay("game.yaml", "--check", "my check.yaml")


def test_reveal_needs_a_game():
    assert "--reveal needs one saved game" in replay("--reveal", code=2)


def test_a_translated_game_is_replayed_with_no_english(tmp_path):
    path = str(tmp_path / "partida.yaml")
    run("play", "london-es", "--option", "powers", "--seat", "random", "--seed", "1", "--plain", "--save", path)
    assert english_in(replay(path) + replay(path, "--at", "5"), "es", allowed="london random") == []
    assert replay(path, "--json") == replay(path, "--json", "--language", "it")
