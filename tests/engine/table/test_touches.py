"""Moves that are made by touching the board, and the headings of another player's panels."""

import pytest
from playing import device_of

import linework
from linework.engine.errors import DefinitionError
from linework.engine.table import Device, Table, read_seats
from linework.engine.table.choices import Selection, marks


def variant(tmp_path, game, text):
    (path := tmp_path / "mine.yaml").write_text(f"format: 2\nextends: {game}\n{text}\n")
    return linework.load(path)


def at_the_first_tunnel():
    device = device_of("metromania", "Ann", "Bo")
    while not any(choice.steps for choice in device.choices):
        device.sit_down()
        device.play(device.choices[0].move)
        device.sit_down()
    return device


def test_the_marks_lead_from_an_entrance_to_a_cell_and_then_to_a_corner():
    choices = at_the_first_tunnel().choices
    steps, selection = [[step.element for step in choice.steps] for choice in choices], Selection(choices)
    start, cell, _ = next(each for each in steps if len({end for *begun, end in steps if begun == each[:2]}) == 2)
    assert set(marks(choices)) == {each[0] for each in steps}
    assert selection.click(start, lambda choice: 0) is None
    assert set(marks(selection.shown)) == {each[1] for each in steps if each[0] == start}
    assert selection.click(cell, lambda choice: 0) is None
    assert set(marks(selection.shown)) == {each[2] for each in steps if each[:2] == [start, cell]}


def test_a_caption_leaves_out_what_the_board_shows():
    plain = next(choice for choice in at_the_first_tunnel().choices if choice.picks[-1].value is None)
    assert plain.caption == f"Dig · {plain.picks[0].shown}"


@pytest.mark.parametrize(
    ("moves", "hint"),
    [("draw: {touch: {section.form: Here.}}", "section.from"), ("pencil: {touch: {chosen: Here.}}", "Only a point")],
)
def test_a_touch_must_name_something_on_the_board(tmp_path, moves, hint):
    with pytest.raises(DefinitionError) as raised:
        variant(tmp_path, "london", "display: {moves: {new " + moves + "}}")
    (fault,) = raised.value.faults
    assert "is nothing that the action" in fault.message and hint in fault.hint and fault.place.line == 3


def test_a_special_tile_asks_first():
    assert {(choice.move.action, bool(choice.asks)) for choice in device_of("byways").choices} == {
        ("draw", False),
        ("special", True),
    }


def hand_label(scene):
    return next(panel.label for panel in scene.panels if panel.name == "hand")


def test_another_players_things_are_headed_by_their_name():
    device = device_of("wayleave", "Ann", "Bo")
    ann, watcher = Device(device.table, [0]), Device(device.table, [])
    assert [hand_label(ann.position.scene(seat)) for seat in (0, 1)] == ["Your cards", "Bo's cards"]
    assert hand_label(watcher.position.scene()) == "Ann's cards"
    replay = ann.replay
    replay.sees_all = True
    assert [hand_label(replay.position(0, seat).scene()) for seat in (0, 1)] == ["Your cards", "Bo's cards"]


def test_a_translated_label_is_not_replaced_by_the_bundled_english(tmp_path):
    game = variant(tmp_path, "wayleave", "display: {panels: {hand: {label: Karten}}}")
    device = Device(Table.start(game, read_seats((), game.players), None, seed=1), [0])
    assert hand_label(device.position.scene(1)) == "Karten"
