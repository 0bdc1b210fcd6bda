"""Text and scores that run down a page, beside a board."""

from linework.engine.core.game.reading import Readable
from linework.engine.core.translation import tr
from linework.engine.pictures.fonts import wrapped
from linework.engine.pictures.page import GREY, INK, WASH, Box, Page
from linework.engine.pictures.palette import WHITE, Rgb


class Column:
    def __init__(self, page: Page, left: float, top: float, width: float) -> None:
        self.page, self.left, self.top, self.width = page, left, top, width

    def write(self, text: str, size: float, colour: Rgb = INK, *, bold: bool = False, indent: float = 0) -> None:
        for line in wrapped(text, size, self.width - 2 * indent, bold)[:12]:
            self.page.text((self.left + indent, self.top + size * 0.7), line, size, colour, bold=bold)
            self.top += size * 1.35

    def figure(self, label: str, value: int, *, bold: bool = False, ground: Rgb | None = None) -> None:
        box, colour = Box(self.left, self.top, self.width, 5.4), WHITE if ground == INK else INK
        if ground:
            self.page.box(box, ground, round=1)
        self.page.text((box.left + 2, box.centre[1]), label, 3, colour, bold=bold, room=self.width - 20)
        self.page.text((box.right - 2, box.centre[1]), str(value), 3, colour, bold=True, anchor="end", room=15)
        self.top = box.bottom + 0.5

    def score(self, state: Readable, player: int, *, notes: bool = True) -> None:
        sheet = state.score_sheet(player)
        for row in sheet.rows:
            self.figure(row.heading, row.points, ground=WASH)
            parts = " · ".join(f"{part.label} {part.value}" for part in row.parts if part.value)
            for detail in (parts, *(row.notes if notes else ())):
                self.write(detail, 2.3, GREY, indent=2)
            self.top += 0.6
        total = state.game.definition.rules.mapping("labels").text("total", tr("Total"))
        self.figure(total, sheet.total, bold=True, ground=INK)
        if sheet.rating:
            self.write(sheet.rating.text, 2.8, indent=2)
