"""Choosing a move by its start and then its cell, and lighting things on the board."""

import re

from playing import device_of, moves_in, on_screen

from linework.cli.terminal.drawing import Look
from linework.cli.terminal.play.screen.controller import Controller
from linework.cli.terminal.play.screen.screen_layout import arrange_game


def metromania(*moves):
    device = device_of("metromania", "Ann", "Ben")
    for move in ("company red", "company blue", "take origins", *moves):
        device.sit_down()
        device.play(move)
    device.sit_down()
    return device


def board_of(controller):
    return "\n".join(line.plain for line in arrange_game(controller, 100, 36).drawing.lines)


def names_in(board):
    return set(re.findall(r"[A-K]\d+", board))


def test_the_arrows_choose_an_entrance_and_then_a_cell_and_the_turn_goes_on_from_the_new_end():
    device = metromania()

    async def script(hand):
        selection = hand.controller.selection
        shown = await hand.screen()
        assert "A7 Ann's line 1" in shown and "dig 1" not in shown
        await hand.press("down", "right", "enter")
        assert {choice.text[:8] for choice in selection.rows} == {"dig 1 A9"}
        assert "↘ B9 ▼" in await hand.screen()
        await hand.press("right", "right", "right", "enter")
        assert moves_in(device.table.state)[-1][1].startswith("dig 1 A9-B9 left")
        await hand.press("down", "enter")
        assert moves_in(device.table.state)[-1][1].startswith("dig 1 B9-")

    on_screen(device, script, (100, 36))


def test_escape_goes_back_to_the_starts_and_tab_reaches_every_move():
    for device in (metromania(), device_of("byways")):
        controller, reached = Controller(device, Look()), []
        for number in range(len(controller.selection.rows)):
            controller.clear()
            for _ in range(number + 1):
                controller.step(1)
            if controller.selection.cursor:
                reached.append(controller.selection.cursor)
                continue
            controller.submit()
            for _ in controller.selection.rows:
                reached.append(controller.selection.cursor)
                controller.step(1)
        assert sorted(reached, key=lambda choice: choice.number) == device.choices


def test_points_are_named_where_the_list_speaks_of_them_and_everywhere_for_someone_who_types():
    controller = Controller(metromania(), Look())
    assert names_in(board_of(controller)) == set(controller.table.state.evaluate("map.entrances"))
    controller.step(1)
    controller.submit()
    assert names_in(board_of(controller)) == {"B6", "B7"}
    controller.type("d")
    assert len(names_in(board_of(controller))) == 91


def test_a_ticket_lights_its_towns():
    controller = Controller(device_of("wayleave", "Ann", "random"), Look(colour=False))
    start, end = controller.table.state.evaluate("first(player.offered).name", 0).split("-")
    controller.order(f"show {start} {end}")
    assert set(re.findall(r"»(\w+)«", board_of(controller))) == {start, end}
