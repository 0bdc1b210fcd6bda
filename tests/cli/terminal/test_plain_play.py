"""`linework play`, line by line."""

import json
import re
import sys
from io import StringIO

import pytest
from catalogues import english_in
from playing import MODULES, device_of, loaded, moves_in
from rich.console import Console
from support import sampled
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.cli.terminal.dialogue import Dialogue
from linework.cli.terminal.drawing import Look
from linework.cli.terminal.play.plain import PlainGame
from linework.cli.terminal.position_text import panel_lines
from linework.engine.records import open_saved

FIRST_MOVES = "1\n" * 200


def play(*arguments, lines=""):
    return CliRunner().invoke(app, ["play", *map(str, arguments)], input=lines)


def test_a_whole_game_shows_each_rounds_sheet_and_the_result():
    result = play("london", "--seed", 1, lines=FIRST_MOVES)
    state = loaded("london").start(1)
    while not state.is_over:
        state.play(state.legal_moves()[0])
    assert result.exit_code == 0
    assert len(re.findall(r"^Total ", result.stdout, re.MULTILINE)) == 4
    assert f"Final score: {state.scores[0]}." in result.stdout
    assert state.score_sheet().rating.text in result.stdout
    assert "linework replay" in result.stdout
    assert moves_in(open_saved(re.search(r"linework replay (\S+)", result.stdout)[1]).state) == moves_in(state)


def test_json_is_alone_on_standard_output():
    result = play("metromania", "--seat", "Ann", "--seat", "greedy", "--seed", 1, "--json", lines=FIRST_MOVES)
    data = json.loads(result.stdout)
    assert data["finished"] and data["winners"]
    assert [player["name"] for player in data["players"]] == ["Ann", "Greedy bot"]
    assert data["scores"] == list(open_saved(data["saved"]).state.scores)
    assert "minutes:" in result.stderr or "The trip is impossible." in result.stderr


@pytest.mark.parametrize("typed", sampled(["D3 C4", "d3-c4", "6", "\ufeff  d3 c4 \r", "# a note\n\nD3-C4"], every=2))
def test_ways_to_type_a_move(typed):
    play("london", "--seed", 1, lines=f"pass\n{typed}\nquit\n")
    assert moves_in(open_saved(None).state) == [(0, "pass"), (0, "D3-C4")]


@pytest.mark.parametrize(
    ("typed", "answer"),
    sampled(
        [
            ("c4 d3", "Refused: C4 is not an end of the green line."),
            ("99", "the list goes from 1 to 9"),
            ("9" * 5000, "the list goes from 1 to 9"),
            ("hnit", "Did you mean 'hint'?"),
            ("[red]x\x1b[2J", "'[red]x' is not a move"),
            ("why c4 d3", "C4 is not an end"),
            ("why 8", "That is legal. D3-D7 scores +3"),
            ("why", "Name a move"),
            ("hint", "expected final score: D3-"),
            ("board Zed", "Nobody is called 'Zed'"),
            ("moves zz", "No legal move has 'zz'"),
            ("rules", "Interchanges"),
            ("help", "SECTION"),
        ],
        every=5,
    ),
    ids=lambda value: ascii(value[:12]),
)
def test_answers_that_change_nothing(typed, answer):
    result = play("london", "--seed", 1, lines=f"pass\n{typed}\nquit\n")
    assert result.exit_code == 0
    assert answer in result.stdout.split("> pass")[1]
    assert "\x1b" not in result.stdout
    assert len(moves_in(open_saved(None).state)) == 1


def test_input_that_ends_early():
    result = play("london", "--seed", 1, lines="pass\n1\n")
    assert result.exit_code == 1
    assert "The input ended before the game did" in result.stderr
    assert "linework play --resume" in result.stdout


def test_a_long_list_is_folded_and_its_numbers_work(tmp_path):
    path = tmp_path / "anywhere.yaml"
    path.write_text("format: 1\nextends: london\nactions:\n  draw:\n    require: {from_an_end: remove}\n")
    result = play(path, "--seed", 1, lines="pass\nmoves\n161\nquit\n")
    folded, whole = result.stdout.split("Draw a section")[1].split("> moves")
    assert folded.count("\n") < 14
    assert int(re.search(r"'moves' lists all (\d+)", folded)[1]) > 200
    assert moves_in(open_saved(None).state)[-1][1] == re.search(r"\b161 (\S+)", whole)[1]


def test_ascii_and_a_wide_board_in_a_pipe():
    result = play("metromania", "--map", "great-hexford", "--ascii", "--seat", "Zoë", lines="1\n1\n1\n1\nscore\nquit\n")
    assert result.stdout.isascii()
    assert all(point.name in result.stdout for point in loaded("metromania", map="great-hexford").board.points)


def test_in_ascii_a_card_has_the_letter_of_its_stations():
    letter = loaded("london").board.symbols["pentagon"].ascii
    assert f"Card: {letter} Street pentagon" in play("london", "--ascii", "--seed", 1, lines="pass\n1\nquit\n").stdout


def test_a_resumed_game_ends_as_if_it_had_never_stopped(tmp_path):
    whole = json.loads(play("london", "-p", 2, "--seed", 3, "--json", "--no-save", lines=FIRST_MOVES).stdout)
    assert whole["saved"] is None
    play("london", "-p", 2, "--seed", 3, "--save", tmp_path / "ours.yaml", lines="1\n" * 11)
    resumed = play("--resume", tmp_path / "ours.yaml", "--json", lines="undo\nundo\n" + FIRST_MOVES)
    assert json.loads(resumed.stdout)["players"] == whole["players"]
    assert list(tmp_path.iterdir()) == [tmp_path / "ours.yaml"]


def test_a_damaged_file_offers_the_moves_before_the_damage(tmp_path):
    path = tmp_path / "game.yaml"
    play("london", "--seed", 1, "--save", path, lines="pass\nd3 c4\nd3 d7\n")
    path.write_text(damaged := path.read_text().replace("D3-D7", "D3-Z9"))
    refused = play("--resume", path, lines="n\n")
    assert refused.exit_code == 1
    assert re.search(r"game.yaml:\d+:\d+", refused.stderr)
    assert play("--resume", path, lines="y\nquit\n").exit_code == 0
    assert path.read_text() == damaged
    assert moves_in(open_saved(tmp_path / "game-2.yaml").state) == [(0, "pass"), (0, "D3-C4")]


def test_a_saved_games_own_bot_runs_only_when_named_again(tmp_path):
    witness, source = tmp_path / "ran", tmp_path / "mine.py"
    source.write_text(
        f"open({str(witness)!r}, 'w').close()\nclass Mine:\n    def choose(self, view):\n        return 'pass'\n"
    )
    seat = f"bot:{source}:Mine"
    play("london", "--seat", "Ann", "--seat", seat, lines="1\nquit\n")
    witness.unlink()
    refused = play("--resume", lines="quit\n")
    assert refused.exit_code == 2
    assert f"--seat {seat}" in refused.stderr
    assert not witness.exists()
    assert "Mine: pass" in play("--resume", "--seat", seat, lines="1\nquit\n").stdout


def test_a_folder_that_cannot_be_written_warns_once(tmp_path):
    (tmp_path / "file").write_text("")
    result = play("london", "--save", tmp_path / "file" / "game.yaml", lines=FIRST_MOVES)
    assert result.exit_code == 0
    assert result.stderr.count("warning:") == 1
    assert "Game over" in result.stdout and "could not be saved" in result.stdout


def test_a_challenge_gives_the_same_game(tmp_path):
    first = json.loads(play("london", "--option", "powers", "--json", lines=FIRST_MOVES).stdout)
    second = json.loads(play("--challenge", first["challenge"], "--json", lines=FIRST_MOVES).stdout)
    assert second | {"saved": ""} == first | {"saved": ""}
    (tmp_path / "mine.yaml").write_text("format: 1\nextends: london\nscoring:\n  line: {river: 0}\n")
    assert "differs" in play(tmp_path / "mine.yaml", "--challenge", first["challenge"]).stderr


def test_manual_asks_for_each_card_and_refuses_one_that_is_gone():
    lines = "pass\nstreet square\nd3 d2\nstreet-square\nstreet circle\nundo\nunderground joker\nquit\n"
    assert "Street square cannot come up now" in play("london", "--manual", lines=lines).stdout
    cards = [event.text for event in open_saved(None).state.history() if event.kind == "chance"]
    assert cards == ["street-square", "underground-joker"]
    assert "which one came up?" in play("--resume", lines="pass\nquit\n").stdout


def test_manual_takes_a_deal():
    hands = "A-home B-work C-leisure D-home / A-work B-leisure C-home E-work / D-work E-leisure F-home F-leisure"
    fair = "A-home B-work C-leisure D-home / A-work B-leisure E-work F-home / C-home D-work E-leisure F-leisure"
    result = play("metromania", "-p", 3, "--manual", lines="random\n" * 12 + f"1\n1\n1\n{hands}\n{fair}\nquit\n")
    assert "A hand holds no letter twice." in result.stdout
    assert "Your markers: A-home, B-work, C-leisure, D-home" in result.stdout


def test_the_caller_turns_the_cards_of_the_seed():
    state = loaded("london").start(7)
    while not state.is_over:
        state.play(state.legal_moves()[0])
    called = json.loads(play("london", "--caller", "--seed", 7, "--json").stdout)["called"]
    assert [each["outcome"] for each in called] == [event.text for event in state.history() if event.kind == "chance"]
    assert play("london", "--caller", "-p", 3, lines="\nquit\n").stdout.count("Card:") == 2


def test_the_menu():
    result = play(lines="lndon\nlondon\n\ncities/wrenmouth\n9\n2\n\n5\n2\nAnn\nann\n\n1\nquit\n")
    assert "Did you mean 'london'?" in result.stdout
    opened = open_saved(None)
    assert (opened.game.board.name, opened.game.options["powers"]) == ("Wrenmouth", True)
    assert [(seat.name, seat.bot) for seat in opened.seats] == [("Ann", None), ("Easy bot", "easy")]
    assert play().exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("london --seat Ann --seat ann", "Two seats"),
        ("london -p 1 --seat Ann --seat Ben", "2 seats are named"),
        ("london --seat bot:clever", "no bot 'clever'"),
        ("london --seat " + "x" * 30, "1 to 24 characters"),
        ("--resume", "no unfinished saved game"),
        ("--resume --seed 0", "--resume does not go with --seed"),
        ("london --caller --manual", "does not go with"),
        ("london --save a --no-save", "choose one"),
    ],
)
def test_wrong_calls(arguments, cause):
    result = play(*arguments.split())
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize("command", ["undo", "redo", "why"])
def test_a_refused_command_is_not_taken_for_a_misspelling(command):
    shown = play("london", lines=f"{command}\nquit\n").stdout
    assert "Refused" in shown and "Did you mean" not in shown


def test_the_caller_turns_a_card_for_a_bare_enter_alone():
    called = json.loads(play("london", "--caller", "--seed", 1, "--json", lines="undo\nhelp\nquit\n").stdout)["called"]
    assert [each["outcome"] for each in called] == ["street-joker"]


def test_a_hand_over_forgets_the_typing_and_waits_for_a_bare_enter(monkeypatch):
    readline = pytest.importorskip("readline")
    monkeypatch.setattr(sys, "stdin", StringIO("D3-C4\n1\nquit\n"))
    io = Dialogue(Console(file=StringIO()), Look())
    io.at_keyboard = True
    readline.add_history("D3-C4")
    PlainGame(device_of("london", "Ann", "Bob"), io).run()
    assert "Pass the keyboard to Bob" in (shown := io.console.file.getvalue())
    assert "Bob: Draw" not in shown
    assert readline.get_current_history_length() == 0


def test_a_bot_of_ones_own_may_print_and_is_named_if_it_errs(tmp_path):
    (tmp_path / "loud.py").write_text(
        "print('loading')\n"
        "class Loud:\n    def choose(self, view): print('thinking'); return view.legal_moves()[-1]\n"
        "class Lost:\n    def choose(self, view): return 'Z9'\n"
    )
    assert json.loads(play("london", "--seat", f"bot:{tmp_path}/loud.py:Loud", "--json").stdout)["finished"]
    assert "loud.py:Lost chose 'Z9'" in play("london", "--seat", f"bot:{tmp_path}/loud.py:Lost").stderr


def test_a_bot_is_never_seated_as_a_person():
    assert json.loads(play("london", "--seat", "Random", "--json").stdout)["players"][0]["bot"] == "random"
    assert "write bot:mine:Mine" in play("london", "--seat", "mine:Mine").stderr


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--map trigate", "Next time: linework play metromania --map trigate --seat"),
        ("--variant rush-hour", "Next time: linework play metromania --variant rush-hour --seat"),
        ("--caller -p 3", "--seat 'Player 2' --seat 'Player 3' --caller\n"),
        ("--manual", "Next time: linework play london --manual\n"),
    ],
)
def test_the_menu_keeps_to_the_flags(flags, expected):
    assert expected in play(*flags.split(), lines="\n" * 9 + "quit\n").stdout


@pytest.mark.parametrize("flags", ["--players 9", "--option nope"])
def test_the_menu_refuses_a_flag_before_its_questions(flags):
    result = play(*flags.split(), lines="\n" * 20)
    assert result.exit_code == 2 and "Seats" not in result.stdout


def test_the_menu_asks_for_the_names_with_the_caller():
    shown = play("--caller", lines="metromania\n\n\n\n2\nAnn\neasy\nBo\n").stdout
    assert "--seat Ann --seat Bo --caller" in shown and "a bot:" not in shown


def test_the_menu_asks_again_if_the_map_cannot_seat_so_many():
    shown = play(lines="\n\ncities/port-ellery\n\n\n4\n3\nquit\n").stdout
    assert shown.count("How many play") == 2 and "a pencil for each player" in shown


def test_a_saved_game_without_resume_is_pointed_to_it(tmp_path):
    play("london", "--save", tmp_path / "mine.yaml", lines="quit\n")
    assert f"linework play --resume {tmp_path / 'mine.yaml'}" in play(tmp_path / "mine.yaml").stderr


@pytest.mark.parametrize("game", ["london", "overpass"])
def test_a_finished_sheet_is_scored_from_its_lines_alone(game):
    device = device_of(game, "greedy", options=MODULES, seed=5)
    device.table.let_bots_play()
    state = device.table.state
    lines = [event.text for event in state.history() if event.name in ("spare_objectives", "spare_powers")]
    events = [event for event in state.history() if event.kind in ("move", "scores")]
    for line in state.evaluate("player.lines"):
        own = state.evaluate(f"lines.{line}.sections")
        lines += ["; ".join(name for event in events if (name := event.text.split(" ")[-1]) in own), "pass"]
        if state.evaluate(f"lines.{line}.pencil.power == powers.circle"):
            lines += [f"circle {each}" for each in state.evaluate(f"lines.{line}.circled")] or ["pass"]
    flags = ("--option", "objectives", "--option", "powers", "--tally", "--json")
    result = play(game, *flags, lines="\n".join(lines))
    assert "Refused" not in result.stderr
    assert json.loads(result.stdout)["scores"] == list(state.scores)


def test_a_line_is_typed_as_its_stations_all_or_none():
    shown = play("london", "--tally", lines="D3 C4 A4\nD3 D2 D7\nquit\n").stdout
    assert "D3-C4, C4-A4" in shown and "Refused" in shown
    assert len(moves_in(open_saved(None).state)) == 2


@pytest.mark.parametrize("typed", ["joker D3-G3-H4", "joker d3 g3 h4", "D3-G3-H4"])
def test_a_path_that_outlasts_the_turn_is_refused_whole(typed):
    shown = play("london", "--seed", 1, lines=f"{typed}\nquit\n").stdout
    assert "None of the moves was made." in shown and "is not a move" not in shown


def test_tips_stay_out_of_a_pipe_unless_asked_for():
    assert "Tip:" not in play("london", lines="quit\n").stdout
    assert "Tip: You draw 4 lines" in play("london", "--tips", lines="quit\n").stdout


def test_the_caller_announces_the_end_of_each_round_and_goes_back_and_on_again():
    whole = play("london", "--caller", "--seed", 1, "--option", "objectives").stdout
    assert whole.count("last card of the round") == 3 and whole.count("last card of the game") == 1
    assert re.search(r"Objective: (Every|Eight|Six|The whole)", whole)
    cards = re.findall(r"Card: .*", whole)
    stopped = play("london", "--caller", "--seed", 1, lines="\n\n\nundo\nquit\n").stdout
    assert re.findall(r"Card: .*", stopped) == [*cards[:4], cards[2]]
    assert re.findall(r"Card: .*", play("--caller", "--resume").stdout) == cards[2:]
    assert "no unfinished saved game" in play("--resume").stderr


def test_the_caller_lays_the_board_and_shows_each_hand_to_its_owner_alone():
    shown = play("metromania", "--caller", "--seed", 2, *["--seat", "Ann", "--seat", "Ben", "--seat", "Cy"]).stdout
    state = loaded("metromania", 3).start(2)
    while not state.has_secrets:
        state.play(state.legal_moves()[0])
    board, *screens = shown.split("The next is for")
    assert "Free entrance" in board
    hands = [[name.replace("_", "-") for name in state.evaluate("player.hand", seat)] for seat in range(3)]
    assert [re.findall(r"[A-F]-(?:home|work|leisure)", screen) for screen in (board, *screens)] == [[], *hands]


def test_a_game_whose_cards_depend_on_the_moves_cannot_be_called(tmp_path):
    (tmp_path / "hasty.yaml").write_text(
        "format: 1\nextends: london\ndefine:\n  round_over: turn > 6 or lines.sections and turn > 1\n"
    )
    assert "--manual" in play(tmp_path / "hasty.yaml", "--caller").stderr


def test_real_cards_go_by_their_printed_names():
    shown = play(
        "london-es", "--manual", "--option", "objectives", lines="todos los distritos\nDistricts\nsalir\n"
    ).stdout
    assert "Objetivo: ¿qué ha salido?" in shown and "Ocho transbordos" in shown
    assert "Todos los distritos no puede salir ahora." in shown


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "language", "players"), [("london-es", "es", 2), ("metromania-it", "it", 3)])
def test_a_translation_shows_no_english(game, language, players):
    options = ["--option", "objectives", "--option", "powers"] if language == "es" else []
    asking = "help\nscore\nlog\nshow\nboard 2\nwhy 1\nzzz\nZ9 Z8\nundo\nredo\n"
    seats = ["--seat", "Player 1", *["--seat", "random"] * (players - 1)]
    result = play(game, *seats, *options, "--seed", 1, "--tips", "--no-save", lines="1\n" * 4 + asking + FIRST_MOVES)
    shown = re.sub(r"^> .*|linework play .*|\S+:\w{4}-\S+", "", result.stdout, flags=re.MULTILINE)
    assert result.exit_code == 0 and english_in(shown, language, allowed="Hexford") == []


def test_a_save_is_the_same_in_every_language(tmp_path):
    for language in ("en", "it"):
        path = tmp_path / f"{language}.yaml"
        play(
            "london",
            "-p",
            2,
            "--seat",
            "greedy",
            "--seed",
            1,
            "--language",
            language,
            "--save",
            path,
            lines="1\nquit\n",
        )
    assert (tmp_path / "en.yaml").read_text() == (tmp_path / "it.yaml").read_text()
    assert "Bot avido" in play("--resume", path, "--language", "it", lines="esci\n").stdout


def test_a_panel_stands_out_because_it_says_so_and_not_for_its_name(tmp_path):
    panels = "{new card: {text: plain}, new news: {text: loud, stands_out: true}}"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nextends: byways\nname: Mine\ndisplay: {{panels: {panels}}}\n")
    lines = panel_lines(linework.load(tmp_path / "mine.yaml").start(0).scene(0), Look())
    assert [line.plain for line in lines if "reverse" in str(line.spans)] == ["News: loud"]


def test_a_path_is_picked_in_steps_and_saved_as_one_move(tmp_path):
    (tmp_path / "stroll.yaml").write_text(
        "format: 2\nname: Stroll\nplayers: {min: 1, max: 1}\n"
        "map: {name: Lane, grid: 'circle circle circle'}\n"
        "state: {players: {walked: set of links}}\n"
        "flow: {turn: {ask: players, to: turn}}\nprompts: {turn: Walk.}\n"
        "actions:\n  walk:\n    at: turn\n    choose: {way: {from: links, path_from: A1}}\n"
        "    effect: player.walked += way\n"
        "scoring: {length: count(player.walked)}\n"
    )
    result = play(tmp_path / "stroll.yaml", lines="walk A1-B1 ...\nundo\nwalk A1-B1 ...\nwalk A1-B1-C1\n")
    assert result.stdout.count("So far: walk A1-B1 ...") == 2 and "Final score: 2." in result.stdout
    saved = open_saved(re.search(r"linework replay (\S+)", result.stdout)[1])
    assert [event.text for event in saved.state.history()] == ["walk A1-B1-C1"]
