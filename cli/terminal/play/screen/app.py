"""The Textual app: it passes keys and clicks to the desk, paints it, and lets bots think on a thread."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from textual import events
from textual.geometry import Region, Size, Spacing

from linework.cli.terminal.drawing import Look
from linework.cli.terminal.play.screen.controller import Desk
from linework.cli.terminal.play.screen.frame import Frame, game_frame, hand_over_frame, page_frame
from linework.cli.terminal.play.screen.pane import PanesApp
from linework.cli.terminal.play.screen.thinker import Thinker, Thought
from linework.engine.core.errors import LineworkError
from linework.engine.table import Device
from linework.engine.table.tips import Tips

_SHORTCUTS = {"ctrl+z": "undo", "ctrl+y": "redo", "f1": "help", "f2": "hint", "f3": "score", "f4": "show"}
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_SECONDS_A_BOT_MOVE = 0.35
_SECONDS_A_THREAD = 0.001


class PlayApp(PanesApp):
    def __init__(self, device: Device, look: Look, tips: Tips | None = None, pace: float = _SECONDS_A_BOT_MOVE) -> None:
        """`pace` is the least time that a bot's move takes when people are watching it."""
        super().__init__("board", "side", "page", "foot")
        self.table, self.desk, self.pace = device.table, Desk(device, look, tips), pace
        self.frame, self.thinker = Frame(), Thinker(self.post_message)
        self.failure: LineworkError | None = None
        self._room = Size(0, 0)
        self._click_has_played = False
        self._is_typing_ahead = False
        """A line is being typed at a hand-over. Its Enter must not uncover the next person's secrets."""

    def on_mount(self) -> None:
        with self._changing(follow=True):
            self._room = self.size

    def on_resize(self, event: events.Resize) -> None:
        if self._room:
            with self._changing(follow=True):
                self._room = event.size

    @contextmanager
    def _changing(self, follow: bool = False) -> Iterator[None]:
        """Repaints afterwards. A rule or a bot that fails ends the app, which then reports it."""
        desk, state, page = self.desk, self.table.state, self.desk.pages[:1]
        try:
            yield
            if desk.wants_out:
                self.exit()
                return
            self._paint()
            if desk.pages[:1] != page:
                self.panes["page"].scroll_home(animate=False, immediate=True)
            if follow or state is not self.table.state:
                self.call_after_refresh(self._follow)
            self._start_thinking()
        except LineworkError as error:
            self.failure = error
            self.exit()

    def _paint(self) -> None:
        desk, width, height = self.desk, max(self._room.width, 8), max(self._room.height, 4)
        if desk.pages:
            self.frame = page_frame(desk.pages[0], desk, self.console, width, height)
        else:
            self.frame = (hand_over_frame if desk.handing_over else game_frame)(desk, width, height)
        for name, pane in self.panes.items():
            pane.show(*self.frame.panes.get(name, ([], Region())))

    def _follow(self) -> None:
        """Scrolls a large board to the move in hand, or else to the first on offer."""
        selection, drawing = self.desk.selection, self.frame.drawing
        choice = selection.cursor or next(iter(selection.shown), None)
        if drawing and choice and choice.targets:
            spots = [Region(*drawing.position_of(*each), 1, 1) for each in (*choice.targets, *choice.origins)]
            region = Region.from_union(spots).grow(Spacing(2, 5, 2, 5))
            self.panes["board"].scroll_to_region(region, animate=False, immediate=True)
        for row, _, listed in self.frame.side.spots:
            if listed is selection.cursor:
                self.panes["side"].scroll_to_region(Region(0, row, 1, 1), animate=False, immediate=True)

    def _start_thinking(self) -> None:
        desk, table = self.desk, self.table
        if desk.wants_hint and not self.thinker.is_busy("hint"):
            desk.wants_hint, job = False, desk.device.hint_job()
            think = partial(job.think, stop=lambda: not table.is_current(job.seat, job.revision))
            self.thinker.start("hint", think, partial(desk.take_hints, job))
        if table.waiting_bots and not self.thinker.is_busy("bot"):
            turn, watched = table.bot_turn(table.waiting_bots[0]), not table.state.is_simultaneous or not table.people
            self.thinker.start("bot", turn.think, partial(desk.take_bot_move, turn), self.pace * watched)

    def on_thought(self, thought: Thought) -> None:
        with self._changing(follow=True):
            self.thinker.finish(thought)

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        way = _WAYS.get(event.key.removeprefix("shift+"))
        if way and event.key.startswith("shift+") and not self.desk.is_covered:
            self.panes["board"].scroll_relative(6 * way[0], 3 * way[1], animate=False, immediate=True)
            return
        with self._changing(follow=True):
            (self._key_when_covered if self.desk.is_covered else self._key)(event)

    def _key(self, event: events.Key) -> None:
        desk, side, typed = self.desk, self.frame.side, self.desk.selection.typed
        steps = {"down": 1, "tab": 1, "right": side.rows, "pagedown": side.page, "end": len(desk.selection.shown)}
        steps |= {"up": -1, "shift+tab": -1, "left": -side.rows, "pageup": -side.page, "home": -steps["end"]}
        if event.key in steps:
            desk.step(steps[event.key])
        elif event.key in _SHORTCUTS:
            desk.order("/" + _SHORTCUTS[event.key])
        elif event.key in ("enter", "ctrl+j"):
            desk.submit()
        elif event.key in ("escape", "ctrl+u"):
            desk.clear()
        elif event.key == "backspace":
            desk.type(typed[:-1])
        elif event.key == "ctrl+w":
            desk.type(typed[: typed.rstrip().rfind(" ") + 1])
        elif event.is_printable and event.character:
            desk.type(typed + event.character)

    def _key_when_covered(self, event: events.Key) -> None:
        desk, page, rows = self.desk, self.panes["page"], self._room.height - 2
        steps = {"down": 1, "pagedown": rows, "space": rows, "end": len(page.lines)}
        steps |= {"up": -1, "pageup": -rows, "home": -len(page.lines)}
        if event.key in ("enter", "ctrl+j") or (desk.pages and event.key == "escape"):
            if not self._is_typing_ahead:
                desk.uncover()
            self._is_typing_ahead = False
        elif event.key in steps:
            page.scroll_relative(y=steps[event.key], animate=False, immediate=True)
        elif event.is_printable or event.key in _SHORTCUTS:
            if desk.pages:
                desk.uncover()
            self._is_typing_ahead = desk.handing_over and not desk.pages and event.is_printable
            if not desk.is_covered:
                self._key(event)

    def on_paste(self, event: events.Paste) -> None:
        if not self.desk.is_covered:
            with self._changing(follow=True):
                self.desk.type(self.desk.selection.typed + event.text.strip())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        selection, frame = self.desk.selection, self.frame
        before = selection.cursor
        if frame.drawing and (spot := self.panes["board"].spot_of(event)):
            self.desk.hover(frame.drawing, *spot)
        elif (spot := self.panes["side"].spot_of(event)) and (choice := frame.side.choice_at(*spot)):
            selection.point_at(choice)
        lit = frame.side.lights.get(spot[1]) if (spot := self.panes["side"].spot_of(event)) else None
        if selection.cursor is not before or lit != self.desk.lit:
            with self._changing():
                if lit:
                    self.desk.light(lit)
                else:
                    self.desk.say("")

    def on_click(self, event: events.Click) -> None:
        if event.chain > 1 and self._click_has_played:  # the rest of a double click
            return
        desk, frame, state = self.desk, self.frame, self.table.state
        self._is_typing_ahead = False
        with self._changing():
            if desk.is_covered:
                if any(self.panes[name].spot_of(event) for name in ("page", "foot")):
                    desk.uncover()
            elif event.button > 1:
                desk.clear()
            elif frame.drawing and (spot := self.panes["board"].spot_of(event)):
                desk.click(frame.drawing, *spot)
            elif (spot := self.panes["side"].spot_of(event)) and (choice := frame.side.choice_at(*spot)):
                desk.choose(choice)
            for name, region in frame.buttons.items():
                if region.contains_point(event.screen_offset):
                    desk.order("/" + name)
        self._click_has_played = self.table.state is not state and event.screen_y < self._room.height - 1

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, way: int) -> None:
        if self.panes["side"].spot_of(event):
            with self._changing(follow=True):
                self.desk.step(way * self.frame.side.page)


def play_full_screen(device: Device, look: Look, tips: Tips | None = None) -> bool:
    """Returns whether a rematch is wanted. Raises the LineworkError of a rule or a bot that fails."""
    app, usual = PlayApp(device, look, tips), sys.getswitchinterval()
    sys.setswitchinterval(_SECONDS_A_THREAD)  # a thinking bot gives way to the keyboard sooner
    try:
        app.run()
    finally:
        sys.setswitchinterval(usual)
    if app.failure:
        raise app.failure
    if app.return_code:
        raise SystemExit(app.return_code)
    return app.desk.wants_rematch
