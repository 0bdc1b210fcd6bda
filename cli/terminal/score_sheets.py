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
from linework.engine.table.wording import result, total_of

if TYPE_CHECKING:
    from linework.engine.core.board.model import Board
    from linework.engine.core.game.game import State
    from linework.engine.core.game.sheet_parts import SheetCell, SheetPart
    from linework.engine.core.game.sheets import ScoreRow, ScoreSheet


def aligned_rows(sheets: Sequence["ScoreSheet"]) -> list[tuple[str, list["ScoreRow | None"]]]:
    """Each heading with every player's row under it. Rows of one title line up; an unknown one goes with all."""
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
    unknown = [{row.name: row for row in sheet.rows if row.unknown and not row.item} for sheet in sheets]
    return [
        (heading, [row or unknown[seat].get(name) for seat, row in enumerate(rows)])
        for name in order
        for (heading, _), rows in groups[name].items()
        if len(groups[name]) == 1 or any(row and (row.item or not row.unknown) for row in rows)
    ]


def points_of(row: "ScoreRow | None", look: Look) -> str:
    return "" if row is None else safe(tr("unknown"), look) if row.unknown else str(row.points)


def sheet_table(sheets: Sequence["ScoreSheet"], names: Sequence[str], look: Look, heading: str = "") -> RenderableType:
    """The sheets side by side, with the sum that gives each row. The notes and ratings follow."""
    table = Table(box=box.ASCII2 if look.ascii else box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(Text(safe(heading or tr("Score"), look)), overflow="fold")
    for name in names:
        table.add_column(Text(safe(name, look)), justify="right", overflow="fold")
    notes: list[RenderableType] = []
    for heading, rows in aligned_rows(sheets):
        title = Text(safe(heading, look), "bold")
        table.add_row(title, *(Text(points_of(row, look), "bold") for row in rows))
        for label, *figures in _steps(rows):
            table.add_row(Text("  " + safe(label, look)), *(Text(safe(each, look)) for each in figures), style="dim")
        if lines := _notes(rows, names):
            notes += [title, Padding(Text(safe("\n".join(lines), look)), (0, 0, 0, 2), expand=False)]
    table.add_row(Text(safe(tr("Total"), look)), *(total_of(sheet) for sheet in sheets), style="bold reverse")
    for name, sheet in zip(names, sheets, strict=True):
        if sheet.rating:
            heading = tr("Rating of {name}", name=name) if len(sheets) > 1 else tr("Rating")
            value = sheet.rating.working or sheet.rating.value
            notes.append(Text(safe(f"{heading}: {value}. {sheet.rating.text}", look)))
    return Group(table, *([Text(), *notes] if notes else []))


def _steps(rows: Sequence["ScoreRow | None"]) -> list[list[str]]:
    """Each step's sign and label, then every player's figure. Where notes say why nothing is paid, it is left out."""
    steps, lines = next((row.steps for row in rows if row and row.steps), ()), list[list[str]]()
    may_skip = all(step.before in ("", "+") for step in steps) and any(row and row.notes for row in rows)
    for number, step in enumerate(steps):
        own = [row.steps[number] if row and row.steps else None for row in rows]
        if not may_skip or any(each and each.points for each in own):
            before = "" if step.before == "+" and not lines else step.before
            label = f"{before:1} {step.label}" if len(steps) > 1 else step.label
            lines.append([label, *(each.figure if each else "" for each in own)])
    return lines


def _notes(rows: Sequence["ScoreRow | None"], names: Sequence[str]) -> list[str]:
    """A note that everyone has is given once. Any other says whose it is."""
    lines = []
    for name, row in zip(names, rows, strict=True):
        for note in row.notes if row else ():
            shared = all(other and note in other.notes for other in rows)
            lines.append(note if shared or name in note else f"{name}: {note}")
    return list(dict.fromkeys(lines))


def sheet_part(part: "SheetPart", board: "Board", look: Look) -> RenderableType:
    """One of the sheet's own parts, filled in."""
    table = Table(box=None, show_header=part.form == "table", header_style="dim")
    for heading in ("", *(part.columns or ("",))):
        table.add_column(Text(safe(heading, look)), overflow="fold")
    for row in part.rows:
        texts = [cell.printed or cell.written for cell in row.cells]
        if part.form == "arrows":
            texts = [_ways(row.arrows, board)]
        elif part.form != "table":
            texts = [("" if part.form == "boxes" else " ").join(_box(cell, look) for cell in row.cells)]
        table.add_row(*(Text(safe(text, look)) for text in (row.heading, *texts)))
    return Group(Text(safe(part.label, look), "bold"), table)


def _ways(links: Sequence[int], board: "Board") -> str:
    """Links that run on from each other are joined, as in "A1 → B1 → C1"."""
    left, ways = [board.links[link] for link in links], list[str]()
    while left:
        link = next((each for each in left if all(other.end != each.start for other in left)), left[0])
        stops = [link.start]
        while onward := next((each for each in left if each.start == stops[-1]), None):
            left.remove(onward)
            stops.append(onward.end)
        ways.append(" → ".join(board.points[stop].name for stop in stops))
    return "; ".join(ways)


def _box(cell: "SheetCell", look: Look) -> str:
    tick = look.pick("✓", "x") if cell.ticked else ""
    if cell.printed:
        return f"({cell.caption}{'→' * bool(cell.caption)}{cell.printed}{tick})"
    return f"[{cell.written or tick or '_'}]"


def result_lines(state: "State", look: Look) -> list[Text]:
    """Who has won and with what, or how the scores stand if the game is not over."""
    return [Text(safe(line, look), "" if number else "bold") for number, line in enumerate(result(state))]
