"""The Textual app of a game. It passes keys and clicks to the controller, paints, and lets bots think on a thread."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import monotonic, sleep
from typing import TypeVar

from textual import events
from textual.geometry import Region, Size, Spacing
from textual.message import Message
from textual.timer import Timer

from linework.cli.terminal.drawing import Look
from linework.cli.terminal.play.screen.controller import Controller
from linework.cli.terminal.play.screen.pane import PanesApp
from linework.cli.terminal.play.screen.screen_layout import ScreenLayout, arrange_game, arrange_hand_over, arrange_page
from linework.engine.errors import LineworkError
from linework.engine.table import Device
from linework.engine.table.seat_position import Tips

_SHORTCUTS = {"ctrl+z": "undo", "ctrl+y": "redo", "f1": "help", "f2": "hint", "f3": "score", "f4": "show"}
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_SECONDS_A_BOT_MOVE = 0.35
_SECONDS_A_THREAD = 0.001
T = TypeVar("T")


class Thought(Message):
    """A thread's answer. `use` acts on it, and is called on the app's own thread."""

    def __init__(self, job: str, use: Callable[[], None]) -> None:
        super().__init__()
        self.job, self.use = job, use


class Thinker:
    def __init__(self, post: Callable[[Thought], object]) -> None:
        self._post = post
        self._busy: set[str] = set()

    def is_busy(self, job: str) -> bool:
        return job in self._busy

    def start(self, job: str, think: Callable[[], T], use: Callable[[T], None], least_seconds: float = 0) -> None:
        def run() -> None:
            due = monotonic() + least_seconds
            try:
                then = partial(use, think())
            except Exception as error:
                then = partial(_raise, error)
            sleep(max(due - monotonic(), 0))
            self._post(Thought(job, then))

        self._busy.add(job)
        threading.Thread(target=run, daemon=True).start()  # unlike a worker, it never holds up quitting

    def finish(self, thought: Thought) -> None:
        """Acts on a thought, or raises what it raised."""
        self._busy.discard(thought.job)
        thought.use()


def _raise(error: Exception) -> None:
    raise error


class PlayApp(PanesApp):
    def __init__(self, device: Device, look: Look, tips: Tips | None = None, pace: float = _SECONDS_A_BOT_MOVE) -> None:
        """`pace` is the least time that a bot's move takes when people are watching it. At 0, there is no count."""
        super().__init__("board", "side", "page", "foot")
        self.table, self.controller, self.pace = device.table, Controller(device, look, tips), pace
        self.screen_layout, self.thinker = ScreenLayout(), Thinker(self.post_message)
        self.failure: LineworkError | None = None
        self._room = Size(0, 0)
        self._click_has_played = False
        self._frame_timer: Timer | None = None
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
        controller, state, page = self.controller, self.table.state, self.controller.pages[:1]
        try:
            yield
            if controller.wants_out:
                self.exit()
                return
            self._pace_the_count()
            self._paint()
            if controller.pages[:1] != page:
                self.panes["page"].scroll_home(animate=False, immediate=True)
            if follow or state is not self.table.state:
                self.call_after_refresh(self._follow)
            self._start_thinking()
        except LineworkError as error:
            self.failure = error
            self.exit()

    def _pace_the_count(self) -> None:
        if not self.pace:
            self.controller.count.clear()
        if self.controller.count and not self._frame_timer:
            self._frame_timer = self.set_timer(self.controller.count[0].seconds, self._next_frame)

    def _next_frame(self) -> None:
        with self._changing(follow=True):
            self._frame_timer = None
            del self.controller.count[:1]

    def _paint(self) -> None:
        controller, width, height = self.controller, max(self._room.width, 8), max(self._room.height, 4)
        if controller.pages and not controller.count:
            self.screen_layout = arrange_page(controller.pages[0], controller, self.console, width, height)
        else:
            self.screen_layout = (arrange_hand_over if controller.handing_over else arrange_game)(
                controller, width, height
            )
        for name, pane in self.panes.items():
            pane.show(*self.screen_layout.panes.get(name, ([], Region())))

    def _follow(self) -> None:
        """Scrolls a large board to the move in hand, or else to the first on offer."""
        selection, drawing = self.controller.selection, self.screen_layout.drawing
        choice = selection.cursor or next(iter(selection.start.choices if selection.start else selection.shown), None)
        elements = (*choice.targets, *choice.origins) if choice and choice.targets else ()
        if self.controller.count or self.controller.device.guided:
            elements = tuple(self.controller.pointed_at())
        if drawing and elements:
            spots = [Region(*drawing.position_of(*each), 1, 1) for each in elements]
            region = Region.from_union(spots).grow(Spacing(2, 5, 2, 5))
            self.panes["board"].scroll_to_region(region, animate=False, immediate=True)
        for row, _, listed in self.screen_layout.side.spots:
            if selection.is_at(listed):
                self.panes["side"].scroll_to_region(Region(0, row, 1, 1), animate=False, immediate=True)

    def _start_thinking(self) -> None:
        controller, table = self.controller, self.table
        if controller.wants_hint and not self.thinker.is_busy("hint"):
            controller.wants_hint, job = False, controller.device.hint_job()
            think = partial(job.think, stop=lambda: not table.is_current(job.seat, job.revision))
            self.thinker.start("hint", think, partial(controller.take_hints, job))
        if table.waiting_bots and not self.thinker.is_busy("bot"):
            turn, watched = table.bot_turn(table.waiting_bots[0]), not table.state.is_simultaneous or not table.people
            self.thinker.start("bot", turn.think, partial(controller.take_bot_move, turn), self.pace * watched)

    def on_thought(self, thought: Thought) -> None:
        with self._changing(follow=True):
            self.thinker.finish(thought)

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        way = _WAYS.get(event.key.removeprefix("shift+"))
        if way and event.key.startswith("shift+") and not self.controller.is_covered:
            self.panes["board"].scroll_relative(6 * way[0], 3 * way[1], animate=False, immediate=True)
            return
        with self._changing(follow=True):
            (self._key_when_covered if self.controller.is_covered else self._key)(event)

    def _key(self, event: events.Key) -> None:
        controller, side, typed = self.controller, self.screen_layout.side, self.controller.selection.typed
        steps = {"down": 1, "tab": 1, "right": side.rows, "pagedown": side.page, "end": len(controller.selection.shown)}
        steps |= {"up": -1, "shift+tab": -1, "left": -side.rows, "pageup": -side.page, "home": -steps["end"]}
        if event.key in _WAYS and controller.selection.is_pointing:
            controller.go(*_WAYS[event.key])
        elif event.key in steps:
            controller.step(steps[event.key])
        elif event.key in _SHORTCUTS:
            controller.order("/" + _SHORTCUTS[event.key])
        elif event.key in ("enter", "ctrl+j"):
            controller.submit()
        elif event.key in ("escape", "ctrl+u"):
            controller.clear()
        elif event.key == "backspace":
            controller.type(typed[:-1])
        elif event.key == "ctrl+w":
            controller.type(typed[: typed.rstrip().rfind(" ") + 1])
        elif event.is_printable and event.character:
            controller.type(typed + event.character)

    def _key_when_covered(self, event: events.Key) -> None:
        controller, page, rows = self.controller, self.panes["page"], self._room.height - 2
        steps = {"down": 1, "pagedown": rows, "space": rows, "end": len(page.lines)}
        steps |= {"up": -1, "pageup": -rows, "home": -len(page.lines)}
        if controller.count:
            controller.count.clear()
        elif event.key in ("enter", "ctrl+j") or (controller.pages and event.key == "escape"):
            if not self._is_typing_ahead:
                controller.uncover()
            self._is_typing_ahead = False
        elif event.key in steps:
            page.scroll_relative(y=steps[event.key], animate=False, immediate=True)
        elif event.is_printable or event.key in _SHORTCUTS:
            if controller.pages:
                controller.uncover()
            self._is_typing_ahead = controller.handing_over and not controller.pages and event.is_printable
            if not controller.is_covered:
                self._key(event)

    def on_paste(self, event: events.Paste) -> None:
        if not self.controller.is_covered:
            with self._changing(follow=True):
                self.controller.type(self.controller.selection.typed + event.text.strip())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        selection, layout = self.controller.selection, self.screen_layout
        before = selection.cursor, selection.start
        if layout.drawing and (spot := self.panes["board"].spot_of(event)):
            self.controller.hover(layout.drawing, *spot)
        elif (spot := self.panes["side"].spot_of(event)) and (choice := layout.side.choice_at(*spot)):
            selection.point_at(choice)
        lit = layout.side.lights.get(spot[1]) if (spot := self.panes["side"].spot_of(event)) else None
        if (selection.cursor, selection.start) != before or lit != self.controller.lit:
            with self._changing():
                if lit:
                    self.controller.light(lit)
                else:
                    self.controller.say("")

    def on_click(self, event: events.Click) -> None:
        if event.chain > 1 and self._click_has_played:  # the rest of a double click
            return
        controller, layout, state = self.controller, self.screen_layout, self.table.state
        self._is_typing_ahead = False
        with self._changing():
            if controller.count:
                controller.count.clear()
            elif controller.is_covered:
                if any(self.panes[name].spot_of(event) for name in ("page", "foot")):
                    controller.uncover()
            elif event.button > 1:
                controller.clear()
            elif layout.drawing and (spot := self.panes["board"].spot_of(event)):
                controller.click(layout.drawing, *spot)
            elif (spot := self.panes["side"].spot_of(event)) and (choice := layout.side.choice_at(*spot)):
                controller.choose(choice)
            for name, region in layout.buttons.items():
                if region.contains_point(event.screen_offset):
                    controller.order("/" + name)
        self._click_has_played = self.table.state is not state and event.screen_y < self._room.height - 1

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, way: int) -> None:
        if self.panes["side"].spot_of(event):
            with self._changing(follow=True):
                self.controller.step(way * self.screen_layout.side.page)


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
    return app.controller.wants_rematch
