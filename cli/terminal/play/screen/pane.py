"""The one widget of the full screen: lines of text that scroll, and that repaint only where they change."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.events import MouseEvent
from textual.geometry import Region, Size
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
