"""The full screen, a feature at a time."""

import asyncio
import re
import threading

import pytest
from playing import MODULES, device_of, moves_in, on_screen
from support import sampled
from textual import events

from linework.cli.terminal.drawing import Look
from linework.cli.terminal.play.screen.controller import Controller
from linework.cli.terminal.play.screen.screen_layout import arrange_game
from linework.engine.bots import BotError
from linework.engine.core.source.library import catalogue
from linework.engine.records import Saver


def london(*seats, **settings):
    """The first card is the street joker, and the green line starts at D3."""
    device = device_of("london", *seats, **settings)
    if len(seats) < 2:
        device.play("pass")
    return device


def test_everything_is_on_show_at_80_by_24():
    async def script(hand):
        await hand.pilot.press("1", "enter", "down")
        shown = await hand.screen()
        for part in (
            "Card:",
            "cards left:",
            "Objectives:",
            "Power:",
            "Score",
            "Moves",
            "Log",
            "10   ▲",
            "quit",
        ):
            assert part in shown

    on_screen(london(options=MODULES), script)


def test_a_move_is_previewed_with_its_score_and_then_refused_or_played():
    device = london()

    async def script(hand):
        before = await hand.screen()
        await hand.mouse(events.MouseMove, *hand.point("D7"))
        shown = await hand.screen()
        assert "D3-D7 scores +3 (Line: green +3)." in shown
        assert "◈" in shown and "◈" not in before
        await hand.enter("c4 d3")
        assert "C4 is not an end of the green line." in await hand.screen()
        await hand.click(*hand.point("D3"))
        await hand.click(*hand.point("J10"))
        assert "No link joins D3 and J10." in await hand.screen()
        assert len(moves_in(device.table.state)) == 1
        await hand.pilot.click(offset=hand.point("D7"))
        assert moves_in(device.table.state)[-1] == (0, "D3-D7")

    on_screen(device, script)


def test_typing_an_illegal_move_never_spends_a_power_and_a_click_asks_first():
    device = next(
        device
        for device in (london(options=MODULES, seed=seed) for seed in range(50))
        if "Joker: " in str(device.position.scene().panels) and "joker" not in device.table.state.evaluate("card")
    )
    legal = [move.text for move in device.position.view.legal_moves()]
    plain = next(text[6:] for text in legal if text.startswith("joker") and text[6:] not in legal)

    async def script(hand):
        await hand.enter(plain)
        assert "the section must end at" in await hand.screen()
        await hand.press("down", "enter")
        assert "Spend this round's Joker power?" in await hand.screen()
        await hand.press("escape")
        end = hand.point(plain.partition("-")[2])
        await hand.click(*end)
        assert len(moves_in(device.table.state)) == 1
        await hand.click(*end)
        assert moves_in(device.table.state)[1:] == [(0, f"joker {plain}")]

    on_screen(device, script)


def test_the_rest_of_a_double_click_plays_nothing():
    device = london()

    async def script(hand):
        spot = hand.listed_at(hand.controller.selection.choices[0])
        await hand.click(*spot)
        await hand.click(*spot, chain=2)

    on_screen(device, script)
    assert len(moves_in(device.table.state)) == 2


def test_commands():
    device = london()

    async def script(hand):
        for command, expected in [
            ("why d3 d7", "That is legal. D3-D7 scores +3"),
            ("score", "Most in one district"),
            ("rules", "Next Station: London"),
            ("help", "why MOVE"),
            ("moves d7", "D3-D7 +3"),
            ("board", "Tourist site"),
            ("log", "Street joker"),
            ("redo", "nothing to redo"),
        ]:
            await hand.enter(command)
            assert expected in await hand.screen()
            await hand.press("escape")
        await hand.press("f2")
        await hand.until(lambda: hand.controller.selection.cursor)
        best = hand.controller.selection.cursor.text
        assert f"expected final score: {best}" in await hand.screen()
        await hand.press("enter", "ctrl+z")
        assert len(moves_in(device.table.state)) == 1
        await hand.click(*hand.app.screen_layout.buttons["redo"].offset)
        assert moves_in(device.table.state)[-1] == (0, best)

    on_screen(device, script)


def test_it_survives_any_size_and_keeps_the_move_in_hand():
    async def script(hand):
        await hand.press(*"d3 d7")
        first = await hand.screen()
        for size in [(160, 50), (40, 12), (3, 2), (80, 24)]:
            await hand.pilot.resize_terminal(*size)
            assert size[0] < 40 or "> d3 d7" in await hand.screen()
            assert size[0] < 160 or hand.app.screen_layout.drawing.width > 70
        assert await hand.screen() == first

    on_screen(london(), script)


def test_a_large_map_scrolls_to_the_move_in_hand_and_takes_clicks_there():
    device = device_of("metromania", "Ann", "Ben", map="great-hexford")
    for move in ("company red", "company blue", "take origins"):
        device.sit_down()
        device.play(move)

    async def script(hand):
        board = hand.app.panes["board"]
        await hand.press("end", "end", "enter")
        await hand.screen()
        choice = hand.controller.selection.cursor
        assert board.scroll_offset.y > 0
        assert board.region.contains_point(hand.spot_of(choice.targets[1]))
        await hand.click(*hand.spot_of(choice.targets[1]))
        assert hand.controller.selection.clicked == choice.targets[1]
        await hand.press(*["shift+up"] * 12)
        assert board.scroll_offset.y == 0

    on_screen(device, script)


@pytest.mark.parametrize("game", ["london", "metromania"])
def test_ascii_without_colour(game, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    async def script(hand):
        for line in ("1", "1", "1", "1", "score", "rules", "help", "board"):
            await hand.until(lambda: not hand.device.table.waiting_bots)
            await hand.press("escape", *line, "enter", "down")
            strips = await hand.painted()
            assert all(strip.text.isascii() for strip in strips)
            styles = [segment.style for strip in strips for segment in strip if segment.style]
            assert all(colour is None or colour.is_default for each in styles for colour in (each.color, each.bgcolor))

    on_screen(device_of(game, "Zoë", "random"), script, look=Look(ascii=True, colour=False))


def test_a_hand_is_shown_only_after_its_hand_over():
    device = device_of("metromania", "Ann", "Ben", "Cy")

    async def script(hand):
        for _ in range(3):
            await hand.enter("1")
        for seat, name in enumerate(("Ann", "Ben")):
            shown = await hand.screen()
            assert f"Pass the keyboard to {name}." in shown
            assert not re.search(r"[A-F]-(home|work|leisure)", shown)
            await hand.press("escape", "x", "f3")
            assert await hand.screen() == shown
            await hand.press("enter")
            held = {marker.replace("_", "-") for marker in device.table.state.evaluate("player.hand", seat)}
            own = re.search(r"Your markers(.*?)(?:Other hands|Stations left)", await hand.screen(), re.DOTALL)[1]
            assert set(re.findall(r"[A-F]-(?:home|work|leisure)", own)) == held
            while device.actor == seat:
                await hand.enter(
                    next(c.text for c in hand.controller.selection.choices if c.text.endswith(("left", "right")))
                )

    on_screen(device, script, (100, 36))


class SlowBot:
    def __init__(self):
        self.may_answer = threading.Event()

    def choose(self, view):
        assert self.may_answer.wait(60)
        return view.legal_moves()[0]


@pytest.fixture
def bot(monkeypatch):
    slow = SlowBot()
    monkeypatch.setattr("linework.engine.table.table.seated_bot", lambda *_: slow)
    return slow


def test_the_screen_answers_while_a_bot_thinks(bot):
    device = device_of("metromania", "Ann", "random")

    async def script(hand):
        await hand.enter("1")
        assert "Random bot is thinking..." in await hand.screen()
        await hand.enter("score")
        assert "If it ended now" in await hand.screen()
        await hand.press("enter", "ctrl+z")
        assert device.actor == 0
        bot.may_answer.set()
        await hand.until(lambda: not hand.app.thinker.is_busy("bot"))
        assert moves_in(device.table.state) == []  # the answer came too late to count
        await hand.enter("2")
        await hand.until(lambda: len(moves_in(device.table.state)) == 2)

    on_screen(device, script)


def test_a_bot_that_fails_ends_the_app_with_its_error(tmp_path):
    (tmp_path / "broken.py").write_text("class Broken:\n    def choose(self, view):\n        return 1 / 0\n")
    device = device_of("metromania", "Ann", f"bot:{tmp_path / 'broken.py'}:Broken")

    async def script(hand):
        hand.controller.order("1")
        hand.app.post_message(events.Key("down", None))
        while not hand.app.failure:
            await asyncio.sleep(0.01)

    assert isinstance(on_screen(device, script).failure, BotError)


def test_real_cards_are_picked_from_the_list():
    device = london(manual=True)

    async def script(hand):
        assert "Deck: which one came up?" in await hand.screen()
        await hand.enter("str sq")
        assert "Street square" in await hand.screen()
        await hand.enter("pass")
        await hand.enter("street square")
        assert "Street square cannot come up now." in await hand.screen()

    on_screen(device, script)


def test_a_failed_save_is_shown_and_play_goes_on(tmp_path):
    (tmp_path / "file").write_text("")
    device = device_of("london", saver=Saver(tmp_path / "file" / "game.yaml"))

    async def script(hand):
        await hand.enter("pass")
        await hand.enter("1")
        assert "could not be saved" in await hand.screen()

    on_screen(device, script)
    assert len(moves_in(device.table.state)) == 2


def test_a_rule_that_fails_ends_the_app_and_keeps_the_game(tmp_path):
    path = tmp_path / "faulty.yaml"
    path.write_text(
        "format: 1\nextends: london\nactions:\n  draw:\n    effect: {move_ends: turn = 1 / (turn - turn)}\n"
    )
    device = device_of(path)

    async def script(hand):
        await hand.enter("pass")
        await hand.press("down")
        assert "cannot be scored" in await hand.screen()
        hand.app.post_message(events.Key("enter", None))
        while not hand.app.failure:
            await asyncio.sleep(0.01)

    assert "divides by zero" in str(on_screen(device, script).failure)
    assert moves_in(device.table.state) == [(0, "pass")]


@pytest.mark.parametrize(
    "name", sampled([entry.name for entry in catalogue() if not entry.pack or entry.pack == "cities"], every=6)
)
def test_every_bundled_game_and_map_can_be_clicked(name):
    """Wherever a move is drawn, a click there plays it or leaves it among the few that are listed."""
    controller = Controller(device_of(name), Look())
    for _ in range(8):
        while controller.is_covered:
            controller.uncover()
        state, drawing = controller.device.table.state, arrange_game(controller, 100, 36).drawing
        choice = controller.selection.choices[len(controller.selection.choices) // 3]
        if choice.targets:
            controller.click(drawing, *drawing.position_of(*choice.targets[-1]))
        if controller.device.table.state is state:
            assert choice in controller.selection.shown
            controller.choose(choice)
        if choice.asks and controller.device.table.state is state:
            controller.choose(choice)
        assert (state.to_act[0], choice.text) in moves_in(controller.device.table.state)


def test_names_stay_text():
    async def script(hand):
        assert "[bold]A[/]: Draw a section" in await hand.screen()

    on_screen(london("[bold]A[/]\x1b[31m", "Ben"), script)


def test_a_line_typed_ahead_does_not_get_past_a_hand_over():
    async def script(hand):
        await hand.enter("1")
        await hand.enter("1")
        assert "Pass the keyboard to Bob." in await hand.screen()
        await hand.press("enter")
        assert "Bob: Draw" in await hand.screen()

    on_screen(london("Ann", "Bob"), script)


def test_a_move_typed_while_a_bot_thinks_waits_for_its_turn(bot):
    device = device_of("metromania", "random", "Ann")

    async def script(hand):
        await hand.enter("company green")
        assert "not your turn yet" in await hand.screen()
        bot.may_answer.set()
        await hand.until(lambda: device.actor == 1)
        await hand.press("enter")
        assert moves_in(device.table.state)[1] == (1, "company green")

    on_screen(device, script)
