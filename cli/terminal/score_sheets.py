"""Itemised score sheets, and the result of a game."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from linework.cli.terminal.drawing import Look, safe
from linework.engine.core.translation import tr
from linework.engine.table.wording import result

if TYPE_CHECKING:
    from linework.engine.core.game.sheets import ScoreRow, ScoreSheet
    from linework.engine.core.game.state import State


def aligned_rows(sheets: Sequence["ScoreSheet"]) -> list[tuple[str, list["ScoreRow | None"]]]:
    """Each heading with every player's row under it. Players' own pieces share a row if they share a title."""
    groups: dict[str, dict[tuple[str, int], list[ScoreRow | None]]] = {}
    for seat, sheet in enumerate(sheets):
        seen: dict[tuple[str, str], int] = {}
        for row in sheet.rows:
            repeat = seen[row.name, row.heading] = seen.get((row.name, row.heading), -1) + 1
            groups.setdefault(row.name, {}).setdefault((row.heading, repeat), [None] * len(sheets))[seat] = row
    order = list(groups)
    for sheet in sheets:  # a row that the first player lacks still goes before the rows that follow it
        names = list(dict.fromkeys(row.name for row in sheet.rows))
        for name, following in reversed(list(pairwise(names))):
            if order.index(name) > order.index(following):
                order.remove(name)
                order.insert(order.index(following), name)
    return [(heading, rows) for name in order for (heading, _), rows in groups[name].items()]


def sheet_table(sheets: Sequence["ScoreSheet"], names: Sequence[str], look: Look) -> RenderableType:
    """The sheets side by side, with each row's parts. The notes and ratings follow."""
    table = Table(box=box.ASCII2 if look.ascii else box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(Text(safe(tr("Score"), look)), overflow="fold")
    for name in names:
        table.add_column(Text(safe(name, look)), justify="right", overflow="fold")
    notes: list[RenderableType] = []
    for heading, rows in aligned_rows(sheets):
        title = Text(safe(heading, look), "bold")
        table.add_row(title, *(Text(str(row.points) if row else "", "bold") for row in rows))
        for number, part in enumerate(next(row for row in rows if row).parts):
            values = (str(row.parts[number].value) if row else "" for row in rows)
            table.add_row(Text("  " + safe(part.label, look)), *values, style="dim")
        if lines := _notes(rows, names):
            notes += [title, Padding(Text(safe("\n".join(lines), look)), (0, 0, 0, 2), expand=False)]
    table.add_row(Text(safe(tr("Total"), look)), *(str(sheet.total) for sheet in sheets), style="bold reverse")
    for name, sheet in zip(names, sheets, strict=True):
        if sheet.rating:
            heading = tr("Rating of {name}", name=name) if len(sheets) > 1 else tr("Rating")
            notes.append(Text(safe(f"{heading}: {sheet.rating.value}. {sheet.rating.text}", look)))
    return Group(table, *([Text(), *notes] if notes else []))


def _notes(rows: Sequence["ScoreRow | None"], names: Sequence[str]) -> list[str]:
    """A note that everyone has is given once. Any other says whose it is."""
    lines = []
    for name, row in zip(names, rows, strict=True):
        for note in row.notes if row else ():
            shared = all(other and note in other.notes for other in rows)
            lines.append(note if shared or name in note else f"{name}: {note}")
    return list(dict.fromkeys(lines))


def result_lines(state: "State", look: Look) -> list[Text]:
    """Who has won and with what, or how the scores stand if the game is not over."""
    return [Text(safe(line, look), "" if number else "bold") for number, line in enumerate(result(state))]
