"""Faults that must be noticed, and put where their author can mend them."""

import re

import pytest
from support import ROOT

import linework
from linework import DefinitionError

MAP = """\
format: 1
name: Dots
for: london
grid: C T S
labels: {{B1: "King's Cross", C1: Quay}}
regions: {{districts: {{All: "A1:C1"}}, {family}: {{All: A1}}}}
pieces: {{pencils: {{red: {{departure: {departure}}}}}}}
"""


def warnings_of(game):
    return [fault.message for fault in game.warnings if "is never used" not in fault.message]


@pytest.mark.parametrize(
    ("helper", "says"),
    [
        ("idle: count(player.drwn)", "which has no 'drwn'"),
        ("idle: count(line.stations) + line.stations", "a number is needed"),
        ("idle(x): count(x.stations & map.rivr)", "has no 'rivr'"),
        ("idle(x, y): x + y + nonsense", "Nothing is called 'nonsense'"),
    ],
)
def test_a_helper_that_nothing_uses_is_checked_too(game_from, helper, says):
    (warning,) = warnings_of(game_from(f"extends: london\ndefine:\n  new {helper}"))
    assert warning.startswith("'idle' would not work") and says in warning


def test_an_unused_helper_that_could_work_somewhere_is_let_be(game_from):
    helpers = "  new a: section.from in line.ends\n  new b(k, n): count(k.stations) > n\n  new c: score(player) + turn"
    assert warnings_of(game_from(f"extends: london\ndefine:\n{helpers}")) == []


def test_a_part_is_not_taken_for_used_because_a_longer_name_holds_it(game_from):
    row = "{new odd: {river: 1, site: 2, total: count(map.river) + count(map.tourist_sites)}}"
    assert warnings_of(game_from(f"extends: london\nscoring: {row}")) == [
        "'river' is shown but scores nothing.",
        "'site' is shown but scores nothing.",
    ]


@pytest.mark.parametrize(
    ("removal", "use"),
    [("pieces: {cards: {switch: remove}}", "card == switch"), ("define: {round_over: remove}", "until: round_over")],
)
def test_a_removal_is_blamed_for_what_it_breaks(game_from, removal, use):
    with pytest.raises(DefinitionError) as caught:
        game_from(f"extends: london\n{removal}")
    first = caught.value.faults[0]
    assert (first.place.source.path.name, first.place.line) == ("game.yaml", 3)
    assert "still uses it" in first.message and use in first.message


@pytest.mark.parametrize(("label", "point"), [("King's Cross", "B1"), ("quay", "C1")])
def test_a_piece_can_name_a_point_by_its_label(tmp_path, label, point):
    (tmp_path / "dots.yaml").write_text(MAP.format(family="zones", departure=label))
    assert linework.load(tmp_path / "dots.yaml").start(0).evaluate(f"pencils.red.departure == {point}")


def test_regions_with_a_name_that_is_taken_are_pointed_at(tmp_path):
    (tmp_path / "dots.yaml").write_text(MAP.format(family="links", departure="A1"))
    with pytest.raises(DefinitionError, match=r"dots\.yaml:6:38: Regions cannot be called 'links'"):
        linework.load(tmp_path / "dots.yaml")


@pytest.mark.parametrize(("columns", "rows"), [(25, 22), pytest.param(50, 40, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("source", ["docs/reference/format.md", "games/templates/game.yaml"])
def test_the_manuals_game_and_the_template_play_on_a_large_map(tmp_path, source, columns, rows):
    text = (ROOT / source).read_text(encoding="utf-8")
    text = re.search(r"# file: claim.yaml\n(.*?)```", text, re.DOTALL)[1] if source.endswith(".md") else text
    grid = "".join(f"  {' '.join('FSW'[(x * y + x) % 3] for x in range(columns))}\n" for y in range(rows))
    symbols = "{fish: {letter: F}, salt: {letter: S}, wool: {letter: W}}"
    marks = "marks: {harbours: A1 D1 G2 G4 F7 D7 A7 A3}"
    (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
    (tmp_path / "large.yaml").write_text(f"format: 1\nname: Large\nsymbols: {symbols}\ngrid: |\n{grid}{marks}")
    state = linework.load(tmp_path / "game.yaml", map=tmp_path / "large.yaml").start(1)
    for _ in range(5):
        state.play(state.legal_moves()[0])
    assert len(state.game.board.points) == columns * rows and state.legal_moves()
