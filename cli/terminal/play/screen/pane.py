"""The one widget of the full screens, and their app: lines of text that scroll, and repaint only where they change."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.events import MouseEvent
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBarRender
from textual.strip import Strip


class _PlainBars(ScrollBarRender):
    """Whole characters only, so that an ASCII terminal can show them."""

    VERTICAL_BARS: ClassVar[list[str]] = [" "]
    HORIZONTAL_BARS: ClassVar[list[str]] = [" "]


class Pane(ScrollView, can_focus=False, inherit_bindings=False):
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Text] = ()
        self._strips: dict[int, Strip] = {}
        self._place: Region | None = None

    def on_mount(self) -> None:
        for bar in (self.vertical_scrollbar, self.horizontal_scrollbar):
            bar.renderer = _PlainBars  # type: ignore[misc]

    def show(self, lines: Sequence[Text], place: Region) -> None:
        """An empty place hides the pane."""
        if place != self._place:
            self._place, self.display = place, bool(place)
            self.styles.offset, self.styles.width, self.styles.height = place.offset, place.width, place.height
        before, self.lines = self.lines, lines
        widest = max((line.cell_len for line in lines), default=0)
        self.virtual_size = Size(max(widest, place.width - 1), max(len(lines), place.height - 1))
        for row in range(max(len(before), len(lines))):
            if before[row : row + 1] != lines[row : row + 1] or before[row].style != lines[row].style:
                self._strips.pop(row, None)
                self.refresh_line(row)

    def spot_of(self, event: MouseEvent) -> tuple[int, int] | None:
        """The column and row of the text that the pointer is over."""
        if not (self.display and self.scrollable_content_region.contains_point(event.screen_offset)):
            return None
        column, row = event.screen_offset - self.region.offset + self.scroll_offset
        return column, row

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        row = top + y
        if row not in self._strips:
            line = self.lines[row] if row < len(self.lines) else Text()
            self._strips[row] = Strip(Text().append_text(line).render(self.app.console)).apply_style(self.rich_style)
        return self._strips[row].crop_extend(left, left + self.size.width, self.rich_style)


class _KeylessScreen(Screen[None], inherit_bindings=False):
    """Every key goes to the app, in the order in which it was pressed."""


class PanesApp(App[None], inherit_bindings=False):
    """A full screen of panes, which it places itself."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c,ctrl+d", "quit", priority=True)]
    CSS = """
    Screen { background: ansi_default; color: ansi_default; overflow: hidden; }
    Pane {
        position: absolute; overflow: auto; background: ansi_default; color: ansi_default; scrollbar-size: 1 1;
        scrollbar-color: ansi_bright_black; scrollbar-background: ansi_default; scrollbar-corner-color: ansi_default;
    }
    #foot { overflow: hidden; }
    """

    def __init__(self, *panes: str) -> None:
        super().__init__(ansi_color=True)
        self.panes = {name: Pane(name) for name in panes}

    def get_default_screen(self) -> Screen[None]:
        return _KeylessScreen(id="_default")

    def compose(self) -> ComposeResult:
        yield from self.panes.values()
