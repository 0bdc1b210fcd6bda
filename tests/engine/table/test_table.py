"""Undo, previews and hand-overs at one device."""

from random import Random

from playing import MODULES, device_of, moves_in
from rich.console import Console

from linework.cli.terminal.drawing import Look
from linework.cli.terminal.score_sheets import aligned_rows, result_lines, sheet_table
from linework.engine.table.previews import Gains


def step(device, pick=lambda moves: moves[0]):
    device.sit_down()
    device.play(pick(device.position.view.legal_moves()))
    device.table.let_bots_play()


def cards_in(state):
    return [event.text for event in state.history() if event.kind == "chance"]


def test_undo_goes_back_past_the_bots_and_never_redeals():
    device = device_of("london", "Ann", "random", "greedy")
    for _ in range(12):
        step(device)
    before = device.table.state
    for _ in range(12):
        device.undo()
        assert device.actor == 0
    assert [seat for seat, _ in moves_in(device.table.state)] == [1, 2]  # these owe nothing to the first seat's
    for _ in range(12):
        device.redo()
    assert device.table.state.history() == before.history()
    for _ in range(12):
        device.undo()
    for _ in range(12):
        step(device, lambda moves: moves[-1])
    assert cards_in(device.table.state) == cards_in(before)
    assert moves_in(device.table.state) != moves_in(before)


def test_a_preview_is_the_moves_own_gain_and_leaves_out_the_next_round():
    device, random, round_ends = device_of("london", options=MODULES), Random(1), 0
    device.play("pass")
    while not device.table.state.is_over:
        state, move = device.table.state, random.choice(device.position.view.legal_moves())
        promised = int(Gains(device.position.view).brief(move) or 0)
        device.play(move)
        new_round = device.table.state.evaluate("round") > state.evaluate("round")
        round_ends += new_round
        gained = device.table.state.scores[0] - state.scores[0]
        assert gained > promised if new_round else gained == promised  # a new line starts with a point
    assert round_ends == 3


def test_hand_overs_come_only_with_secrets_and_several_people():
    def count(*arguments):
        device, found = device_of(*arguments), 0
        for _ in range(12):
            found += device.needs_hand_over
            step(device)
        return found

    assert count("london", "Ann", "Ben") == 11
    assert count("metromania", "Ann", "Ben", "Cy") == 3
    assert count("london", "Ann", "random") == count("metromania", "Ann", "Ben") == 0
    assert count("metromania", "Ann", "random", "random") == 0


def test_a_fresh_hand_stays_hidden_while_a_bot_moves_first():
    device = device_of("metromania", "random", "Ann", "Ben")
    device.table.let_bots_play()
    for _ in range(2):
        device.sit_down()
        device.play(device.position.view.legal_moves()[0])
    assert device.table.waiting_bots
    assert "hand" not in [panel.name for panel in device.position.scene().panels]


def test_a_move_of_a_simultaneous_turn_is_hidden_from_the_next_person():
    device = device_of("london", "Ann", "Ben")
    start = device.position.view.scores
    step(device)
    assert device.table.state.view(0).scores != start
    device.sit_down()
    assert device.position.view.scores == start
    assert all(event.kind == "chance" for event in device.position.view.history())
    assert device.position.scene(0).layers == device.game.start(1).scene(0).layers


def test_sheets_line_up_rows_that_players_have_in_different_orders():
    device = device_of("london", "Ann", "[red]Ben")
    for _ in range(4):
        step(device)
    sheets = [device.table.state.score_sheet(seat) for seat in range(2)]
    rows = aligned_rows(sheets)
    assert [heading.partition(":")[0] for heading, _ in rows] == ["Line", "Line", "Tourist sites", "Interchanges"]
    assert [sum(row[seat].points for _, row in rows if row[seat]) for seat in range(2)] == list(
        device.table.state.scores
    )
    console = Console(width=60)
    with console.capture() as captured:
        console.print(sheet_table(sheets, device.table.state.names, Look(ascii=True)))
    assert captured.get().isascii() and "[red]Ben" in captured.get()
    assert "not over" in result_lines(device.table.state, Look())[0].plain
