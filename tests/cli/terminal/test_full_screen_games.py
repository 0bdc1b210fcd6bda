"""Whole games through the full screen. Each move that is meant must be the move that is made."""

from random import Random

import pytest
from playing import MODULES, device_of, moves_in, on_screen
from support import sampled
from textual import events


async def by_keys(hand, choice, random):
    way = random.choice(("text", "number", "arrows"))
    if way == "arrows" and choice.number < 12:
        selection = hand.controller.selection
        await hand.press("escape")
        if choice not in selection.rows:  # first its start
            row = next(at for at, row in enumerate(selection.rows) if choice in row.choices)
            await hand.press(*["tab"] * (row + 1), "enter")
        await hand.press(*["tab"] * (selection.rows.index(choice) + (selection.cursor is None)), "enter")
    else:
        await hand.enter(choice.text.lower().replace("-", " ") if way == "text" else str(choice.number))


async def by_mouse(hand, choice, random):
    """Clicks on the board where the move goes, and then in the list if that is not enough."""
    state = hand.device.table.state
    for element in (*choice.origins, *reversed(choice.targets)):
        if element[0] != "links" and hand.device.table.state is state:
            await hand.click(*hand.spot_of(element))
    while hand.device.table.state is state:
        if spot := hand.listed_at(choice):
            await hand.click(*spot)
        else:
            assert choice in hand.controller.selection.shown
            await hand.mouse(events.MouseScrollDown, hand.app.panes["side"].region.x, 0)


@pytest.mark.parametrize("way", [by_keys, by_mouse])
@pytest.mark.parametrize(
    ("game", "seats", "options", "size", "score_pages", "hands_over"),
    sampled(
        [
            ("london", ["Ann"], MODULES, (80, 24), 3, False),
            ("london", ["Ann", "Ben", "Cy"], (), (80, 24), 3, True),
            ("metromania", ["Ann", "greedy"], (), (100, 36), 0, False),
        ],
        every=6,
    ),
    ids=["london-solo", "london-three", "metromania-bot"],
)
def test_a_whole_game(game, seats, options, size, score_pages, hands_over, way):
    device, random = device_of(game, *seats, options=options, seed=4), Random(2)
    meant, covers = [], []

    async def script(hand):
        controller, app = hand.controller, hand.app
        while True:
            await hand.until(lambda: not device.table.waiting_bots)
            if device.table.state.is_over:
                break
            if controller.is_covered:
                covers.append(controller.pages[0].title if controller.pages else "hand-over")
                await (hand.press("enter") if way is by_keys else hand.click(5, 5))
                continue
            for name in ("board", "side"):
                lines, place = app.screen_layout.panes[name]
                assert len(lines) <= place.height, f"the {name} does not fit"
                assert max(line.cell_len for line in lines) <= place.width
            choices = controller.selection.choices
            choice = random.choice([each for each in choices if not each.move.is_pass] or choices)
            meant.append((device.actor, choice.text))
            state = device.table.state
            await way(hand, choice, random)
            if choice.asks and device.table.state is state:
                await hand.press("enter")
        shown = await hand.screen()
        assert "Game over." in shown
        assert all(str(score) in shown for score in device.table.state.scores)
        await hand.pilot.press("enter")
        await hand.pilot.click(offset=app.screen_layout.buttons["quit"].offset)

    app = on_screen(device, script, size)
    assert app.controller.wants_out
    assert [move for move in moves_in(device.table.state) if move[0] in device.seats] == meant
    assert len(meant) > 20
    assert covers.count("Scores so far") == score_pages
    assert ("hand-over" in covers) == hands_over
