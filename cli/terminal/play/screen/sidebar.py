"""The column beside the board: panels, the live score sheet, the choices and the log, fitted to the room there is."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rich.console import Console
from rich.text import Text

from linework.cli.terminal import position_text
from linework.cli.terminal.drawing import Look, safe
from linework.cli.terminal.play.screen.pointing import Pointing, Row, Start
from linework.cli.terminal.score_sheets import aligned_rows
from linework.engine.core.game.sheets import side_by_side
from linework.engine.core.translation import tr
from linework.engine.table import Device
from linework.engine.table.highlights import Highlight, of_row
from linework.engine.table.wording import total_of

_FEWEST_CHOICE_ROWS, _FEWEST_LOG_ROWS = 4, 1
_WIDEST_GAIN, _MOST_MEASURED = 4, 40
_NARROWEST_HEADING = 16
_RULER = Console(width=200)


def wrapped(text: Text, width: int, indent: int = 0) -> list[Text]:
    if text.cell_len <= width and "\n" not in text.plain:
        return [text]
    lines = list(text.wrap(_RULER, width))
    if indent and len(lines) > 1 and "\n" not in text.plain:
        rest = text[len(text) - len(text.plain[len(lines[0]) :].lstrip()) :]
        lines[1:] = [Text(" " * indent).append_text(line) for line in rest.wrap(_RULER, max(width - indent, 1))]
    for line in lines:
        line.rstrip()
    return lines


@dataclass
class SideLines:
    lines: list[Text] = field(default_factory=list)
    spots: list[tuple[int, range, Row]] = field(default_factory=list)
    """The row and the columns of each choice on show."""
    lights: dict[int, Highlight] = field(default_factory=dict)
    """What pointing at a row lights on the board."""
    rows: int = 1
    """How many choices make a column."""
    page: int = 1

    def choice_at(self, column: int, row: int) -> Row | None:
        return next((choice for at, columns, choice in self.spots if at == row and column in columns), None)


class SideColumn:
    """Reads a position once. It can then be laid out for any size and cursor."""

    def __init__(self, device: Device, look: Look) -> None:
        position, self.look = device.position, look
        self.viewer, self.is_over = position.seat or 0, device.table.state.is_over
        self.names = [safe(name, look) for name in device.table.names]
        self.scene, self.gains, self.sheets = (
            position.marked_scene(),
            position.gains,
            position.forecasts or position.sheets,
        )
        self._title = tr("Forecast") if position.forecasts else tr("Score")
        self.log = [safe(line, look) for entry in position.recent_log for line in (entry.text, *entry.remarks)]

    def laid_out(self, selection: Pointing, key: Sequence[Text], width: int, height: int) -> SideLines:
        """`key` is what did not fit under the board. As much of it is shown as there is room to spare."""
        score, panels = self._score_table(width), self._panels(width, folded=False)
        if height - len(panels) - len(score) - 2 < _FEWEST_CHOICE_ROWS + 2 * _FEWEST_LOG_ROWS:
            panels = self._panels(width, folded=True)
        room = height - len(panels) - 2
        lights = {at: light for at, (_, light) in enumerate(panels) if light}
        if room - len(score) >= _FEWEST_CHOICE_ROWS + 2 * _FEWEST_LOG_ROWS:
            own = (rows[self.viewer] for _, rows in aligned_rows(self.sheets))
            lights |= {at: of_row(self.scene, row) for at, row in enumerate(own, len(panels) + 1) if row}
        else:
            score = self._score_in_brief(width)[: max(room - _FEWEST_CHOICE_ROWS - _FEWEST_LOG_ROWS, 1)]
        room -= len(score)
        spare = room - 3 * _FEWEST_CHOICE_ROWS
        key_lines = (
            [self._heading(tr("Key"), width), *position_text.flowed(key, width)][:spare] if key and spare > 1 else []
        )
        room -= len(key_lines)
        side = SideLines([*(line for line, _ in panels), *score], lights=lights)
        if self.is_over:
            log_rows = max(room + 1, _FEWEST_LOG_ROWS)
        else:
            log_rows = max(room // 3, _FEWEST_LOG_ROWS) if room > _FEWEST_CHOICE_ROWS else 0
            side.rows = max(room - log_rows if log_rows else room + 1, _FEWEST_CHOICE_ROWS // 2)
            self._add_choices(side, selection, width)
        if log_rows:
            entries = [*position_text.map_credit(self.scene, self.look), *map(Text, self.log[-log_rows:])]
            log = [line for entry in entries for line in wrapped(entry, width, 1)][-log_rows:]
            side.lines += [self._heading(tr("Log"), width), *log, *[Text()] * (log_rows - len(log)), *key_lines]
        return side

    def _panels(self, width: int, *, folded: bool) -> list[tuple[Text, Highlight | None]]:
        """The score page has the long ones that are folded away here."""
        shown = (panel for panel in self.scene.panels if not (folded and panel.long))
        items = (item for panel in shown for item in position_text.panel_items(panel, self.scene, self.look))
        return [(line, lit) for text, lit in items for line in wrapped(text, width, 1 + text.plain.startswith(" "))]

    def _heading(self, words: str, width: int) -> Text:
        heading = Text.assemble((safe(words, self.look), "bold cyan"), " ", (self.look.pick("─", "-") * width, "dim"))
        heading.truncate(width)
        return heading

    def _score_table(self, width: int) -> list[Text]:
        solo, least = len(self.names) == 1, max(3, *(len(total_of(sheet)) for sheet in self.sheets)) + 1
        each = (
            4
            if solo
            else max(least, min(max(map(len, self.names)) + 1, (width - _NARROWEST_HEADING) // len(self.names)))
        )
        first = max(width - each * len(self.names), 1)

        def row(heading: Text, cells: Sequence[str], style: str = "") -> Text:
            heading.truncate(first, pad=True)
            for seat, cell in enumerate(cells):
                figure = Text(cell, "bold" if seat == self.viewer and not solo else style)
                figure.truncate(each - 1)
                heading.append(" " * (each - figure.cell_len)).append_text(figure)
            return heading

        titles = [_shortened(name, each - 1) for name in self.names]
        lines = [self._heading(self._title, width) if solo else row(self._heading(self._title, first), titles)]
        for heading, rows in aligned_rows(self.sheets):
            fitting = heading if len(heading) <= first else next(each.title or heading for each in rows if each)
            figures = ["" if not each else "?" if each.unknown else str(each.points) for each in rows]
            lines.append(row(Text(safe(fitting, self.look)), figures))
        return [
            *lines,
            row(
                Text.assemble((safe(tr("Total"), self.look), "bold")),
                [total_of(sheet) for sheet in self.sheets],
                "bold",
            ),
        ]

    def _score_in_brief(self, width: int) -> list[Text]:
        own, totals = self.sheets[self.viewer], side_by_side(self.sheets)
        rivals = [
            Text(f"{name}: {total}", "italic")
            for seat, (name, total) in enumerate(zip(self.names, totals, strict=True))
            if seat != self.viewer
        ]
        rows = [
            Text.assemble((safe(row.title or row.label, self.look), "dim"), f" {row.points}")
            for row in own.rows
            if row.points
        ]
        return [
            self._heading(f"{self._title}: {totals[self.viewer]}", width),
            *position_text.flowed([*rivals, *rows], width),
        ]

    def _add_choices(self, side: SideLines, selection: Pointing, width: int) -> None:
        """Fills columns from the top, a page at a time. Of a long list, only the moves on show are scored."""
        shown, digits = selection.rows, len(str(selection.choices[-1].number if selection.choices else 0))

        def worded(row: Row, width: int | None = None) -> Text:
            if isinstance(row, Start):
                return Text(safe(selection.words(row), self.look))
            numbered = digits if not selection.words(row) else 0
            return position_text.listed(
                replace(row, shown=selection.words(row) or row.shown), self.gains, numbered, self.look, width
            )

        widths = [
            worded(row).cell_len
            if isinstance(row, Start) or len(shown) <= _MOST_MEASURED
            else digits + 1 + len(position_text.worded(row, self.look)) + _WIDEST_GAIN
            for row in shown
        ]
        widest = min(max(widths, default=0) + 1, width)
        across = max(width // max(widest, 1), 1)
        side.page, widest = side.rows * across, min(widest + 1, width // across)
        start = next((at for at, row in enumerate(shown) if selection.is_at(row)), 0) // side.page * side.page
        on_show = shown[start : start + side.page]
        heading = tr("Moves") if not shown or selection.shown[0].move else tr("Choices")
        if len(on_show) < len(shown):
            heading += " " + tr(
                "{first}-{last} of {count}", first=start + 1, last=start + len(on_show), count=len(shown)
            )
        if selection.is_narrowed:
            heading += " " + tr("(Esc: all)")
        side.lines.append(self._heading(heading, width))
        rows = [Text() for _ in range(side.rows)]
        for position, choice in enumerate(on_show):
            column, row = divmod(position, side.rows)
            here = selection.is_at(choice)
            entry = Text(">" if here else " ").append_text(worded(choice, widest - 1))
            entry.truncate(widest, pad=True)
            if here:
                entry.stylize("reverse not dim")
            rows[row].append_text(entry)
            side.spots.append((len(side.lines) + row, range(column * widest, (column + 1) * widest), choice))
        side.lines += rows


def _shortened(name: str, width: int) -> str:
    """The first word, or as much of it as fits before a last number."""
    if len(name) <= width:
        return name
    first, last = name.split()[0], name.split()[-1]
    return first[: max(width - len(last), 0)] + last if last.isdigit() else first
