"""Stepping through a saved game on the full screen."""

from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, ScrollableContainer, VerticalScroll
from textual.widgets import Static

from linework.cli.terminal.drawing import Look, draw_board, legend
from linework.cli.terminal.position_text import flowed, map_credit, panel_lines
from linework.cli.terminal.replay.positions import position_text
from linework.engine.core.translation import tr, tr_later
from linework.engine.table.replay import Replay

_SIDE_WIDTH = 30
_WAYS = {"left": (-8, 0), "right": (8, 0), "up": (0, -4), "down": (0, 4)}
_KEYS = tr_later("Right/Left step | N Enter go to | Tab player | Shift+arrows scroll | q quit")


class Stepper(App[None]):
    ENABLE_COMMAND_PALETTE = False
    CSS = f"""
    #title, #keys {{ height: 1; }}
    #keys {{ text-style: reverse; }}
    #table {{ width: auto; max-width: 100%; height: 1fr; scrollbar-size: 0 0; }}
    #board {{ width: auto; }}
    #side {{ width: 1fr; min-width: {_SIDE_WIDTH}; padding-left: 2; scrollbar-size: 0 0; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space,n", "step(1)", priority=True),
        Binding("left,b", "step(-1)", priority=True),
        Binding("pagedown", "step(10)", priority=True),
        Binding("pageup", "step(-10)", priority=True),
        Binding("home", "go(0)", priority=True),
        Binding("end", "go(1000000000)", priority=True),
        Binding("enter", "confirm", priority=True),
        Binding("tab", "next_player", priority=True),
        Binding("backspace", "erase", priority=True),
        *(Binding(digit, f"digit('{digit}')", priority=True) for digit in "0123456789"),
        *(Binding(f"shift+{way}", f"pan('{way}')", priority=True) for way in _WAYS),
        Binding("q,escape,ctrl+c,ctrl+d", "quit", priority=True),
    ]

    def __init__(self, replay: Replay, moves: int, player: int | None, look: Look) -> None:
        super().__init__(ansi_color=True)
        self.replay, self.moves, self.look = replay, moves, look
        self.player = player
        self.typed = ""

    def compose(self) -> ComposeResult:
        yield Static(id="title")
        with Horizontal():
            yield ScrollableContainer(Static(id="board"), id="table")
            yield VerticalScroll(Static(id="facts"), id="side")
        yield Static(id="keys")

    def on_mount(self) -> None:
        self._redraw()

    def on_resize(self, event: events.Resize) -> None:
        self.call_after_refresh(self._redraw)

    def action_step(self, by: int) -> None:
        self.action_go(self.moves + by)

    def action_go(self, moves: int) -> None:
        self.moves, self.typed = max(0, min(moves, self.replay.length)), ""
        self._redraw()

    def action_digit(self, digit: str) -> None:
        self.typed = (self.typed + digit)[:6]
        self._show_keys()

    def action_erase(self) -> None:
        self.typed = self.typed[:-1]
        self._show_keys()

    def action_confirm(self) -> None:
        self.action_go(int(self.typed) if self.typed else self.moves + 1)

    def action_next_player(self) -> None:
        current = self.replay.mover(self.moves) if self.player is None else self.player
        self.player = (current + 1) % self.replay.game.players
        self._redraw()

    def action_pan(self, way: str) -> None:
        self.query_one("#table").scroll_relative(*_WAYS[way], animate=False)

    def _redraw(self) -> None:
        shown = position_text(self.replay, self.moves, self.player, self.look)
        room = max(self.size.width - _SIDE_WIDTH, 1)
        drawing = draw_board(shown.scene, self.look, width=room, height=self.size.height - 2)
        self.query_one("#title", Static).update(shown.title)
        self.query_one("#table").styles.width = min(drawing.width, room)
        self.query_one("#board", Static).update(Text("\n", no_wrap=True).join(drawing.lines))
        recent = (text[len(text.plain) - len(text.plain.lstrip()) :] for text in shown.events)
        key = flowed(legend(shown.scene, self.look), self.size.width - min(drawing.width, room) - 2)
        credit = map_credit(shown.scene, self.look)
        facts = [*panel_lines(shown.scene, self.look), shown.scores]
        self.query_one("#facts", Static).update(Group(*recent, Text(), *facts, Text(), *key, *credit))
        self._show_keys()

    def _show_keys(self) -> None:
        self.query_one("#keys", Static).update(
            Text(tr("Go to move {number}_", number=self.typed) if self.typed else tr(_KEYS))
        )
