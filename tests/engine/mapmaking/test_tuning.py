import json
from dataclasses import replace
from pathlib import Path

import pytest
from support import shared_folder
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.core.board.build import build_board
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.nodes import plain
from linework.engine.errors import DefinitionError, UsageError
from linework.engine.files.workspace import home
from linework.engine.mapmaking.map_text import map_text_of
from linework.engine.mapmaking.mapfile import on_map
from linework.engine.mapmaking.tuning.aims import tuning_plan_of
from linework.engine.mapmaking.tuning.arrangement import arrangement_of, sketch_with
from linework.engine.mapmaking.tuning.tuner import Tuning, tune
from linework.engine.mapmaking.tuning.tuning_report import tuning_report
from linework.engine.simulation import simulate

TOWN = """\
format: 1
name: Town # a comment to keep
for: london
grid: |
  C C C T T
  C C . T T
  C S ? P T
  S S . P P
  S S P P .
regions:
  districts: {North: "A1:E2", South: "A3:E5"}
marks:
  tourist_sites: C1 C3 # and this one
pieces:
  pencils:
    green: {departure: A5}
    pink: {departure: D3}
"""
QUICK = Tuning(games=40, trials=3, bot="random", jobs=1)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(text, name="town.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def shifted(layout, board):
    """With every free thing somewhere else."""
    symbols = [symbol for symbol in layout.symbols if symbol]
    symbols = iter(symbols[1:] + symbols[:1])
    marks = {}
    for mark, members in layout.marks.items():
        taken = {at for each in (*layout.marks.values(), *marks.values()) for at in each}
        spare = next(at for at in range(len(board.points)) if at not in taken)
        marks[mark] = members ^ {min(members), spare} if members else members
    pieces = {piece: (at + 1) % len(board.points) for piece, at in layout.pieces.items()}
    return replace(layout, symbols=tuple(s and next(symbols) for s in layout.symbols), marks=marks, pieces=pieces)


LISTED = """\
format: 1
name: Listed
for: london
regions: {districts: {All: "A1:C3"}}
marks: {tourist_sites: []}
points:
  - {at: A1, symbol: circle, marks: tourist_sites}
  - {at: B1, symbol: T}
  - {at: A2, symbol: square, marks: [tourist_sites]}
  - {at: C3}
pieces: {pencils: {red: {departure: a1}}}
"""
HEXAGON = "format: 1\nname: H\nfor: metromania\nhexagon: 3\nmarks:\n  entrances: A5\n  exits: A6\n  home: [C3 C4 D3]\n"
FORMS = {
    "london": "london",
    "named points": "cities/port-ellery",
    "own letters": "cities/karsholm",
    "drawing": "trigate",
    "tiles": "hexford",
    "listed cells": HEXAGON,
    "no spaces": TOWN.replace(
        "  C C C T T\n  C C . T T\n  C S ? P T\n  S S . P P\n  S S P P .", "  CCT\n  S?P\n  CTS\n  SPT\n  TCP"
    )
    .replace("D3", "C4")
    .replace("E2", "C2")
    .replace("E5", "C5"),
    "a list": LISTED,
    "triangles": TOWN + "lattice: triangular\n",
    "a large station": TOWN + "large: {Hub: A4:A5}\nroutes: {tram: A1-B1}\n",
    "inherited grid": "format: 1\nname: Mine\nfor: london\nextends: cities/wrenmouth\n",
    "inherited list": "format: 1\nname: Mine\nfor: london\nextends: listed.yaml\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_change_is_written_in_any_form_of_map(form):
    written(LISTED, "listed.yaml")
    definition = load_definition(written(FORMS[form]) if "\n" in FORMS[form] else FORMS[form])
    board, free, text = build_board(definition.map), tuning_plan_of(definition).free, definition.map_sources[-1].text
    layout = arrangement_of(board, free)
    map_text, wanted = map_text_of(definition), shifted(layout, board)
    sketch = sketch_with(wanted, map_text)
    sketch.rating["second"] = 80
    changed = map_text.edited(sketch).text
    assert map_text.edited(sketch_with(layout, map_text)).text == text and wanted != layout
    assert plain(on_map(definition, changed, definition.map_chain[:-1]).map)["rating"]["second"] == 80
    assert arrangement_of(build_board(on_map(definition, changed, definition.map_chain[:-1]).map), free) == wanted
    assert all(line[line.index("# ") :] in changed for line in text.splitlines() if "# " in line)


@pytest.mark.thorough
def test_tuning_parts_clumps_and_writes_a_new_file_with_the_comments():
    words = ["tune", written(TOWN), "--games", "40", "--trials", "3", "--bot", "random", "--jobs", "1", "--json"]
    words += ["--judge", "random"]
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    report, text = json.loads(result.stdout), Path("town-tuned.yaml").read_text(encoding="utf-8")
    assert Path("town.yaml").read_text(encoding="utf-8") == TOWN
    assert "# a comment to keep" in text and "# and this one" in text
    assert report["aims"]["passes"]["after"] < 0.8 * report["aims"]["passes"]["before"]
    assert report["rating"]["sixth"] < 100  # two lines on a small map
    assert CliRunner().invoke(app, words).exit_code == 2  # it is already there
    assert tune(load_definition("town.yaml"), QUICK).text == text


@pytest.mark.thorough
def test_the_report_is_by_the_practised_bot_whichever_bot_searches(monkeypatch):
    monkeypatch.setattr("linework.engine.core.game.practice._MOST_WORK", 10**7)
    words = ["tune", written(TOWN), "--games", "1", "--trials", "0", "--bot", "random", "--jobs", "1"]
    assert "On 3 fresh games by practised" in " ".join(CliRunner().invoke(app, words).stdout.split())
    assert list(home().glob("practice/*"))


def test_the_report_is_by_other_bots_than_those_that_chose_the_changes(monkeypatch):
    seen = []

    def by_random(game, games, *, bots, seed, practice_seed, **more):
        seen.append((game, practice_seed))
        return simulate(game, games, seed=seed, **more)

    monkeypatch.setattr("linework.engine.mapmaking.tuning.aims.simulate", by_random)
    monkeypatch.setattr("linework.engine.mapmaking.tuning.aims.practise_ahead", lambda *_: [])
    monkeypatch.setattr("linework.engine.mapmaking.tuning.aims.Aim.miss", lambda *_: 1)
    definition = load_definition("trigate")
    tuned = tune(definition, Tuning(games=4, trials=1, jobs=1))
    *searched, (original, reported) = seen
    assert tuned.trials == 1 and reported == 0 and min(practice for _, practice in searched) > 100
    before, after = (
        arrangement_of(each.board, tuning_plan_of(definition).free) for each in (original, searched[-1][0])
    )
    assert sum(len(after.marks[mark] - before.marks[mark]) for mark in before.marks) > 2  # several changes at once
    verdicts = [row.verdict for row in tuning_report(tuned)[1].table.rows]
    assert verdicts[0] == "missed, perhaps by luck" and "luck" not in verdicts[1]


def test_what_the_author_keeps_stays():
    text = TOWN + "tuning: {keep: [green, tourist_sites]}\n"
    tuned = tune(load_definition(written(text)), replace(QUICK, keep=["A1 b1", "pink"]))
    assert [change[:14] for change in tuned.changes] == ["New symbols at"] and "grid: |\n  C C " in tuned.text


def test_progress_is_told_and_can_stop_it():
    def stop(task, done, total):
        assert 0 <= done <= total
        raise InterruptedError(task)

    with pytest.raises(InterruptedError, match="Tuning"):
        tune(load_definition(written(TOWN)), QUICK, stop)


def test_a_maps_rating_moves_the_bands():
    state = linework.load(written(TOWN + "rating: {second: -5, third: -4, fourth: 500}\n")).start(seed=1)
    while not state.is_over:
        state.play("pass")
    assert state.score_sheet(0).rating.band == "third"
    with pytest.raises(DefinitionError, match="Did you mean 'second'"):
        linework.load(written(TOWN + "rating: {secnd: 5}\n"))


AIM = "format: 1\nname: Mine\nextends: london\nmapmaking: {{tuning: {}}}\n"


@pytest.mark.parametrize(
    ("text", "tuning", "says"),
    [
        (TOWN, Tuning(keep=["gren"]), "no 'gren' to keep. Did you mean 'green'?"),
        (TOWN + "tuning: {keep: sites}\n", QUICK, "town.yaml:18:16: There is no 'sites' to keep"),
        (TOWN, Tuning(bot="search:1s"), "differently on each run"),
        (AIM.format("remove"), QUICK, "does not say what makes a map good"),
        (AIM.format("{aims: {lines: {row: lin}}}"), QUICK, "needs a `row` of the score. Did you mean 'line'?"),
        (AIM.format("{aims: {lines: {at_least: 1}}}"), QUICK, "needs one bound"),
        (AIM.format("{aims: {lines: {change: [sight]}}}"), QUICK, "Did you mean 'sights'?"),
        (AIM.format("{free: {sights: {symbols: true}}}"), QUICK, "not clear what 'sights' frees"),
        ("format: 1\nname: Mine\nextends: london\nmap: {extends: london}\n", QUICK, "Move it to a file of its own"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "\n" not in value else "",
)
def test_what_cannot_be_tuned_says_why(text, tuning, says):
    with pytest.raises((UsageError, DefinitionError)) as caught:
        tune(load_definition(written(text)), tuning)
    assert says in str(caught.value)


def fresh(definition, **options):
    return simulate(Game(definition, None, options), 2000, bots="greedy", seed=4242, jobs=1).statistics


def gap_and_hardest(statistics):
    rows = {row.name: row.items for row in statistics.rows}
    lines = [item.points.value for item in rows["line"]]
    return max(lines) - min(lines), min(item.pays.value for item in rows["objective"])


@pytest.mark.thorough
def test_a_spoilt_london_is_mended():
    spoilt = load_definition(Path(__file__).with_name("spoilt-london.yaml"))
    mended = on_map(spoilt, tune(spoilt).text, spoilt.map_chain[:-1])
    published, before, after = (fresh(each, objectives=True) for each in (load_definition("london"), spoilt, mended))
    assert gap_and_hardest(after)[0] <= gap_and_hardest(published)[0] < gap_and_hardest(before)[0]
    assert after.forced_passes < 1.3 * published.forced_passes < before.forced_passes / 2
    assert Game(mended).start(0).evaluate("pencils.blue.departure") != "J10"


@pytest.mark.thorough
def test_a_lopsided_city_gets_fair_seats():
    city = load_definition("trigate")
    tuned = on_map(city, tune(city, Tuning(games=400, trials=45, bot="greedy")).text)
    before, after = (abs(fresh(each).seats[0].wins.value - 0.5) for each in (city, tuned))
    assert after < 0.08 and before > 0.15


@pytest.mark.thorough
@pytest.mark.parametrize("folder", ["london", "tokyo", "gtfs"])
def test_a_real_city_plays_as_evenly_as_the_published_map(folder):
    for words in (
        ["new", "map", "city", "--fit", "--from", str(shared_folder() / "cities" / folder)],
        ["validate", "city.yaml"],
    ):
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        assert (result.exit_code, "warning" in result.output.lower()) == (0, False), result.output
    (gap, hardest), published = (
        gap_and_hardest(fresh(load_definition(each), objectives=True)) for each in ("city.yaml", "london")
    )
    assert gap <= published[0] and hardest >= published[1]


def test_bands_that_start_at_a_formula_are_left_alone():
    variant = "format: 1\nextends: london\nname: Mine\nresult: {rating: {bands: {third: {from: 100 + 6}}}}\n"
    tuned = tune(load_definition(written(variant, "mine.yaml"), map=written(TOWN)), replace(QUICK, trials=0))
    assert (tuned.rating, tuned.text) == ({}, TOWN)
