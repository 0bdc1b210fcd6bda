"""The guided first games and the count at the end, in the terminal."""

import pytest
from playing import on_screen
from support import sampled
from typer.testing import CliRunner

from linework.cli.main import app
from linework.engine.records import saved_games
from linework.engine.table import Device
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup

GAMES = ["metromania", "london", "byways", "wayleave"]
MENU = LibraryMenu()


def in_one_line(text):
    return " ".join(text.split())


def asks(hand, move):
    return any(choice.asks for choice in hand.device.choices if choice.text == move)


@pytest.mark.parametrize("game", sampled(GAMES[::-1], every=len(GAMES)))
def test_a_guide_is_played_line_by_line_and_is_not_saved(game):
    steps = MENU.start_guide(Setup(game)).guide.steps
    typed = "".join(f"{step.move}\n" for step in steps)
    result = CliRunner().invoke(app, ["play", game, "--guide", "--plain"], input=typed)
    assert result.exit_code == 0 and f"For a game of your own: linework play {game}" in result.output
    assert [step.text for step in steps if step.text not in in_one_line(result.output)] == []
    assert list(saved_games()) == []


@pytest.mark.thorough
@pytest.mark.parametrize("game", GAMES)
def test_a_guide_is_played_on_the_full_screen(game):
    table = MENU.start_guide(Setup(game))

    async def script(hand):
        for step in table.guide.steps:
            if hand.controller.pages:
                await hand.press("enter")
            assert step.text in in_one_line(await hand.screen())
            assert hand.controller.pointed_at() == step.lights
            await hand.press(*["f2"] * bool(step.move), *["enter"] * (2 if asks(hand, step.move) else 1))

    assert on_screen(Device(table), script, (100, 36)).controller.wants_out


@pytest.mark.thorough
def test_the_count_runs_a_train_and_any_key_skips_it():
    device = Device(table := MENU.start_guide(Setup("metromania")))
    for step in table.guide.steps[:-2]:
        device.play(step.move) if step.move else device.go_on()

    async def script(hand):
        hand.app.pace = 1
        await hand.press("enter")
        assert "Stations: 5" in await hand.screen()
        count = hand.controller.count
        del count[1 : next(at for at, frame in enumerate(count) if frame.row.train)]
        await hand.until(lambda: count[0].row.train)
        shown = await hand.screen()
        assert "Trip: A: 6" in shown and "Counting up: 11" in shown and "■" in shown
        await hand.press("x")
        assert "Player 1 wins" in await hand.screen()

    on_screen(device, script, (100, 36))
