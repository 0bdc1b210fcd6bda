"""A guided first game: what it takes to be offered, and how its table leads."""

from itertools import product

import pytest
from support import ROOT, sampled

import linework
from linework.engine.checks.validation import validate
from linework.engine.core.game import guide_steps
from linework.engine.core.translation import speaking
from linework.engine.errors import DefinitionError, MoveError
from linework.engine.table import Device
from linework.engine.table.counting import counted_rows
from linework.engine.table.guide_rehearsal import fitting_guide
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup

MENU = LibraryMenu(takes_paths=True)


def variant(tmp_path, game, text):
    (path := tmp_path / "mine.yaml").write_text(f"format: 2\nextends: {game}\nname: Mine\n{text}\n", encoding="utf-8")
    return str(path)


def to_the_end(game):
    device = Device(table := MENU.start_guide(Setup(game)))
    while not table.is_at_the_end:
        device.play(table.step.move) if table.step.move else device.go_on()
    return device


def test_a_wrong_move_changes_nothing_and_undo_goes_back_a_step():
    device = Device(table := MENU.start_guide(Setup("london")))
    assert device.choices == []
    device.go_on()
    before = table.state
    for attempt, reason in {"pass": "another plan", "A1-B1": "not an end"}.items():
        with pytest.raises(MoveError, match=reason):
            device.play(attempt)
    with pytest.raises(MoveError, match="The move to make"):
        device.go_on()
    assert (table.state, table.at) == (before, 1)
    device.play("D3-E4")
    device.undo()
    assert (table.state, table.at, table.moves_made) == (before, 1, 1)


def test_metromania_ends_with_no_fine_and_with_trains_that_follow_the_track():
    device = to_the_end("metromania")
    board, rows = device.game.board, list(counted_rows(device.position))
    trains = [" ".join(board.points[point].name for point in row.train) for row in rows if row.train]
    assert trains == ["D8 C8 B9", "J2 J3 J4 J5 I6 H7 G8 F8 E9 E10 D10", "J2 J3 J4 J5 I6"]
    assert device.table.state.is_over and [row.total for row in rows] == [5, 5, 11, 11, 17, 23, 23, 23, 23]


@pytest.mark.parametrize(
    ("game", "change", "said"),
    [
        ("metromania", "define: {culprit_fine: 9}", "You would be fined 9 for each."),
        ("london", "scoring: {line: {river: 3 * count(line.sections & map.river)}}", "river earns 3 points."),
    ],
)
def test_the_texts_follow_a_changed_number(tmp_path, game, change, said):
    assert any(said in step.text for step in fitting_guide(linework.load(variant(tmp_path, game, change))).steps)


@pytest.mark.parametrize(
    "change",
    sampled(
        [
            "scoring: {line: {river: 2 * count(line.sections - map.river)}}",
            "actions: {draw: {require: {new shy: {rule: section.to not in map.tourist_sites, else: No.}}}}",
            "guide: remove",
        ],
        every=3,
    ),
)
def test_a_guide_that_a_variant_has_made_wrong_is_not_offered_and_is_no_fault(tmp_path, change):
    path = variant(tmp_path, "london", change)
    assert MENU.guided(Setup(path)) is None
    assert [
        fault for fault in validate(path, players=1, options={"powers": False}, games=1) if "guide" in str(fault)
    ] == []


@pytest.mark.parametrize(
    ("game", "spoken"), sampled(product(["london", "metromania", "byways", "wayleave"], ["es", "it"]), every=8)
)
def test_a_guide_speaks_its_learner_s_language(game, spoken):
    english = MENU.start_guide(Setup(game)).guide.steps
    with speaking(spoken):
        steps = to_the_end(game).table.guide.steps
    assert [step.text for step, other in zip(steps, english, strict=True) if step.text == other.text] == []


def test_another_map_has_no_guide():
    assert MENU.guided(Setup("london", "cities/port-ellery")) is None


@pytest.mark.parametrize(
    ("step", "message"),
    sampled(
        [
            ("ends: {move: A1-B1}", "In the guide's step 'ends', the move 'A1-B1' is refused: A1 is not an end"),
            ("ends: {holds: round == 3}", "The guide's step 'ends' expects something that is not so."),
            ("farewell: {move: pass}", "The guide's last step, 'farewell', asks for a move."),
            ("ends: {text: '{nonsense}'}", "nonsense"),
        ],
        every=4,
    ),
)
def test_validate_names_the_step_that_fails(tmp_path, step, message):
    path = variant(tmp_path, "london", f"guide:\n  steps:\n    {step}")
    (fault,) = (each for each in validate(path, players=1, options={"powers": False}, games=1) if not each.warning)
    assert message in fault.message and fault.place.line == 6


def test_ordinary_play_reads_no_step(monkeypatch, tmp_path):
    monkeypatch.setattr(guide_steps, "read_step", None)
    game = linework.load(variant(tmp_path, "london", "guide: {steps: {ends: {text: '{nonsense}'}}}"))
    assert game.start(1).scene().layers


def test_a_train_needs_a_route(tmp_path):
    with pytest.raises(DefinitionError, match="A train runs along a route"):
        linework.load(variant(tmp_path, "london", "display: {scores: {line: {train: line.sections}}}"))


def test_validate_plays_a_guide_on_a_map_file_of_the_author_s_own(tmp_path):
    (tmp_path / "town.yaml").write_bytes((ROOT / "games/maps/london.yaml").read_bytes())
    path = variant(tmp_path, "london", "map: town.yaml\nguide: {steps: {new wrong: {text: Go., move: A1-J10}}}")
    faults = validate(path, players=1, options={"powers": False}, games=1)
    assert any("the guide's step 'wrong'" in fault.message.lower() for fault in faults)
