"""A rulebook laid out on pages."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from linework.engine.core.translation import tr
from linework.engine.pictures.fonts import text_width, wrapped
from linework.engine.pictures.page import GREY, INK, RULE, WASH, Box, Page
from linework.engine.pictures.palette import Rgb
from linework.engine.pictures.rulebook_figures import WIDTH, Figure
from linework.engine.rulebook.model import Rulebook, RuleEntry, Table

_TOP, _SIZE, _LEADING, _INDENT = 18.0, 3.4, 1.42, 6.0
_CELL_SIZE, _CELL_GAP = 2.9, 4.0
_ACCENT: Rgb = (31, 86, 160)


def booklet_pages(book: Rulebook, figures: Mapping[str, Figure], paper: tuple[float, float]) -> list[Page]:
    column = _Column(book.title, paper)
    column.write(book.title, 9, bold=True)
    column.write(book.players, _SIZE, _ACCENT, bold=True)
    column.write(book.about, 4, GREY)
    for section in book.sections:
        figure = figures.get(section.name)
        short = figure and len(section.entries) == 1 and not section.entries[0].entries
        column.heading(section.title, figure.height + 20 if figure and short else 20)
        column.entries(section.entries, 0, numbered=section.name == "flow")
        if figure:
            column.figure(figure)
    column.top += 6
    column.write(book.credits, 2.4, GREY)
    for number, page in enumerate(column.pages, 1):
        page.text(
            (page.width / 2, page.height - 11), f"{book.title}  ·  {number}", 2.4, GREY, anchor="middle", room=WIDTH
        )
    return column.pages


class _Column:
    """Text that runs down the pages."""

    def __init__(self, title: str, paper: tuple[float, float]) -> None:
        self.pages = [Page(*paper, title, "rules")]
        self.left, self.top = (paper[0] - WIDTH) / 2, _TOP

    def _room(self, height: float) -> Page:
        last = self.pages[-1]
        if self.top + height > last.height - _TOP and self.top > _TOP:
            self.pages.append(Page(last.width, last.height, last.title, last.kind))
            self.top = _TOP
        return self.pages[-1]

    def write(self, text: str, size: float, colour: Rgb = INK, *, bold: bool = False, indent: float = 0) -> None:
        for line in wrapped(text, size, WIDTH - indent, bold):
            self._room(size * _LEADING).text((self.left + indent, self.top + size * 0.7), line, size, colour, bold=bold)
            self.top += size * _LEADING

    def heading(self, text: str, kept_with: float) -> None:
        self.top += 6
        self._room(10 + kept_with)
        self.write(text, 5, _ACCENT, bold=True)
        self.pages[-1].lines([[(self.left, self.top), (self.left + WIDTH, self.top)]], RULE, 0.3)
        self.top += 2

    def figure(self, figure: Figure) -> None:
        self.top += 3
        figure.draw(page := self._room(figure.height + 5), self.left, self.top)
        self.top += figure.height + 2
        page.text((page.width / 2, self.top + 1), figure.caption, 2.7, GREY, anchor="middle", room=WIDTH)
        self.top += 3 * bool(figure.caption)

    def entries(self, entries: Sequence[RuleEntry], depth: int, *, numbered: bool) -> None:
        for number, entry in enumerate(entries, 1):
            marked = numbered or depth > 0
            indent = _INDENT * min(depth + numbered, 8)
            self.top += 0.6 if depth else 1.8
            page = self._room(_SIZE * _LEADING * (5 if entry.table else 3 if entry.entries else 2))
            if marked:
                mark = f"{number}." if numbered and not depth else "•"
                page.text(
                    (self.left + indent - 2, self.top + _SIZE * 0.7), mark, _SIZE, _ACCENT, bold=True, anchor="end"
                )
            self._entry(page, entry, indent)
            if entry.table:
                self._table(entry.table, indent)
            self.entries(entry.entries, depth + 1, numbered=numbered)

    def _table(self, table: Table, indent: float) -> None:
        """The widest columns give way if they must, and a table that runs onto a new page repeats its headings."""
        columns = zip(*table, strict=True)
        widths = [max(text_width(cell, _CELL_SIZE, True) for cell in column) + _CELL_GAP for column in columns]
        while sum(widths) > WIDTH - indent:
            widths[widths.index(max(widths))] *= 0.95
        for row in table:
            lines = max(len(wrapped(cell, _CELL_SIZE, w - _CELL_GAP / 2)) for cell, w in zip(row, widths, strict=True))
            if self.pages[-1] is not self._room(lines * _CELL_SIZE * _LEADING + 1) and row is not table[0]:
                self._row(table[0], widths, indent, is_heading=True)
            self._row(row, widths, indent, is_heading=row is table[0])
        self.top += 2

    def _row(self, row: Sequence[str], widths: Sequence[float], indent: float, *, is_heading: bool) -> None:
        page, left, step = self.pages[-1], self.left + indent, _CELL_SIZE * _LEADING
        cells = [wrapped(c, _CELL_SIZE, w - _CELL_GAP / 2, is_heading) for c, w in zip(row, widths, strict=True)]
        for x, lines in zip(accumulate(widths, initial=left), cells, strict=False):
            for number, line in enumerate(lines):
                page.text((x, self.top + step * (number + 0.6)), line, _CELL_SIZE, bold=is_heading)
        self.top += step * max(map(len, cells)) + 0.5
        page.lines([[(left, self.top), (left + sum(widths), self.top)]], RULE, 0.3 if is_heading else 0.1)

    def _entry(self, page: Page, entry: RuleEntry, indent: float) -> None:
        """The label leads the first line, in bold."""
        x, y, room = self.left + indent, self.top + _SIZE * 0.7, WIDTH - indent
        used = page.text((x, y), entry.label, _SIZE, bold=True, room=room) + 2.5 if entry.label else 0
        words = entry.text.split()
        fits = words and text_width(words[0], _SIZE) < room - used
        first = wrapped(entry.text, _SIZE, room - used)[0] if fits else ""
        page.text((x + used, y), first, _SIZE)
        self.top += _SIZE * _LEADING
        self.write(" ".join(words).removeprefix(first), _SIZE, indent=indent)
        if entry.typed:
            text, page = tr("Typed as: {words}", words=entry.typed), self._room(4.6)
            page.box(Box(x, self.top + 0.2, min(text_width(text, 2.5) + 3, room), 3.9), WASH, round=1)
            page.text((x + 1.5, self.top + 2.15), text, 2.5, GREY, room=room - 3)
            self.top += 4.6
