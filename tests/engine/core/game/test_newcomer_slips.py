"""Slips of a first map, check or pack that must not pass in silence."""

import json
from pathlib import Path

import pytest
from support import sampled
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.checks.validation import validate
from linework.engine.pictures import board_svg
from linework.engine.pictures.palette import inks

TOWN = """\
format: 1
name: Town
for: london
grid: |
  C T S
  P ? C
regions:
  districts: {West: "A1:B2", East: "C1:C2"}
borders:
  river: {line: [[-1, 0.5], [3, 0.5]]}
marks:
  tourist_sites: A1
pieces:
  pencils:
    red: {departure: A1}
    blue: {departure: C2, colour: navy}
"""
CHECK = (
    "format: 1\ngame: london\nchecks:\n  mine:\n    - play: pencil green, pass\n    - deal: street-square\n    - {}\n"
)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LINEWORK_HOME", str(tmp_path / "home"))


def run(*words):
    return CliRunner().invoke(app, list(words), catch_exceptions=False)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    sampled(
        [
            ("districts", "district", 8, "No rule reads 'district', so it changes nothing. Did you mean 'districts'?"),
            ("river", "thames", 10, "No rule reads 'thames', so it changes nothing. Choose from: river, centre."),
            ("tourist_sites", "tourist_site", 12, "Did you mean 'tourist_sites'?"),
            ("pencils", "pencil", 14, "Did you mean 'pencils'?"),
            ("0.5", "50", 10, "No link crosses the border 'river'."),
            ("navy", "navvy", 16, "'navvy' is not a colour."),
            ("colour", "color", 16, "spells this key 'colour'"),
        ],
        every=7,
    ),
)
def test_a_slip_in_a_map_is_pointed_at(right, wrong, line, words):
    assert {fault.place.line for fault in validate(write("town.yaml", TOWN), games=1)} == {2}
    faults = validate(write("town.yaml", TOWN.replace(right, wrong)), games=1)
    assert [fault.place.line for fault in faults if words in str(fault)] == [line]


def test_a_misspelt_mark_in_a_legend_is_pointed_at():
    write("city.yaml", "format: 1\nname: City\nextends: trigate\nlegend:\n  '~': lakes\n")
    (fault,) = validate("city.yaml", players=2, games=0)
    assert (fault.place.line, fault.hint) == (5, "Did you mean 'lake'?")


def test_a_mark_that_is_misspelt_on_one_tile_only():
    write("city.yaml", "format: 1\nname: City\nextends: hexford\ntiles:\n  new seventh: {wrok: [A6 A7 B6]}\n")
    (fault,) = validate("city.yaml", players=2, games=0)
    assert (fault.place.line, fault.hint) == (5, "Did you mean 'work'?")


def test_a_spare_mark_is_let_be_when_nothing_is_lacking():
    write("more.yaml", "format: 1\nname: More\nfor: london\nextends: london\nmarks:\n  new parks: A1\n")
    assert validate("london", map="more.yaml", games=0) == []


def test_what_repeats_is_said_once():
    shown = run("validate", write("town.yaml", TOWN.replace("T S", "- -").replace("P ?", "P -"))).stdout
    assert (shown.count("is not a symbol"), "Again on lines 5, 6." in shown, "3 faults" in shown) == (1, True, True)
    shown = run("validate", write("town.yaml", TOWN), "--players", "1").stdout
    assert shown.count("cannot be met") > shown.count("name: Town") == 1


def test_a_missing_file_does_not_hide_the_reports_of_others():
    result = run("validate", "gone.yaml", "london", "--games", "0", "--json")
    assert (result.exit_code, [report["ok"] for report in json.loads(result.stdout)]) == (2, [False, True])


def test_a_piece_named_after_a_colour_has_that_colour():
    scene = linework.load(write("town.yaml", TOWN)).start(0).scene(0)
    assert {ink.colour for ink in inks(scene) if ink.layer.label == "red"} == {(255, 0, 0)}


def test_a_table_with_shapes_under_any_header():
    rows = ["Stop,X,Y,Type", "Gull Point,0,0,Square", "B,1,0,square", "C,0,1,circle", "D,1,1,triangle"]
    assert run("new", "map", "town", "--from", write("stops.csv", "\n".join(rows))).exit_code == 0
    game = linework.load("town.yaml")
    assert [point.symbol for point in game.board.points] == ["square", "square", "circle", "triangle"]
    picture = board_svg(game.start(0).scene(0))
    assert ("Gull Point" in picture, "GullPoint" in picture) == (True, False)


def test_moves_may_be_listed_without_brackets():
    assert run("check", write("mine.yaml", CHECK.format("legal: D3-D2, D3-G3, pass"))).exit_code == 0
    assert (
        "mine.yaml:7:21: error: 'D3-G33'"
        in run("check", write("mine.yaml", CHECK.format("legal: D3-D2, D3-G33"))).output
    )


@pytest.mark.parametrize(
    ("step", "code", "words"),
    [
        ("refused: {D3-C4: matches_crad}", 1, "Did you mean 'matches_card'?"),
        ("refused: D3-C4", 1, "as in {D3-C4: matches_card}"),
        ("score: 99", 0, "warning: The check 'mine' fails."),
        ("legal: {count: 3}", 0, "mine.yaml: no faults\n"),
    ],
)
def test_validate_runs_a_file_of_checks(step, code, words):
    result = run("validate", write("mine.yaml", CHECK.format(step)))
    assert (result.exit_code, words in result.stdout) == (code, True)


@pytest.mark.thorough
def test_a_pack_warns_of_a_failing_check_and_quotes_its_names():
    write("mine/pack.yaml", "format: 1\nname: mine\nversion: 1\nauthor: The Linework project\nlicence: CC0\n")
    write("mine/maps/my town.yaml", TOWN)
    write("mine/checks/mine.yaml", CHECK.format("score: 99"))
    built = run("pack", "build", "mine", "-o", "new/folder/mine.zip")
    assert (built.exit_code, "The check 'mine' fails." in built.stderr) == (0, True)
    assert "linework play 'mine/my town'" in run("pack", "install", "new/folder/mine.zip").stdout


@pytest.mark.parametrize("change", ["pieces: {cards: {switch: Remove}}", "scoring: {interchanges: delete}"])
def test_another_word_for_remove(change):
    (fault,) = validate(write("less.yaml", f"format: 1\nextends: london\n{change}\n"))
    assert fault.hint == "Write 'remove', in small letters."


@pytest.mark.parametrize(("condition", "taken"), [("round > 9", "3 + 4"), ("points.A1", "1 + 2"), ("links", "1 + 2")])
def test_a_trace_shows_only_the_branch_that_is_taken(condition, taken):
    trace = json.loads(run("eval", "london", f"1 + 2 if {condition} else 3 + 4", "--trace", "--json").stdout)["trace"]
    assert [part["formula"] for part in trace["parts"]] == [condition, taken]


@pytest.mark.parametrize(
    "call", ["render london -o a.svg --after 3 --paper letter", "eval mine --saved --map karsholm"]
)
def test_a_flag_that_would_do_nothing_is_refused(call):
    result = run(*call.split())
    assert (result.exit_code, "for a sheet" in result.stderr or "Leave them out" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("game", "change", "keys"),
    [
        ("london", "scoring: {river: 3}", "'line:'"),
        ("london", "actions: {draw: {no_crossing: remove}}", "'require:'"),
        ("london", "no_crossing: remove", "'actions: draw: require:'"),
        ("metromania", "tunnels_a_turn: 4", "'define:'"),
    ],
)
def test_a_name_at_the_wrong_level(game, change, keys):
    (fault,) = validate(write("mine.yaml", f"format: 1\nextends: {game}\n{change}\n"))
    assert fault.hint.startswith(f"Write it under {keys}, each key a level deeper.")
