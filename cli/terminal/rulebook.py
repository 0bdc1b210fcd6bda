"""A rulebook, laid out for the terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from linework.cli.terminal.drawing.look import Look, safe
from linework.engine.rulebook.model import Rulebook, RuleEntry

_WIDEST, _DEEPEST = 100, 8


def rulebook_text(book: Rulebook, look: Look) -> RenderableType:
    blocks: list[RenderableType] = [Text(safe(book.title, look), "bold")]
    blocks += [Text(safe(words, look)) for words in (book.about, book.players + ".") if words]
    for section in book.sections:
        blocks.append(Text("\n" + safe(section.title, look), "bold underline"))
        blocks += _entries(section.entries, 0, look, numbered=section.name == "flow")
    if book.credits:
        blocks.append(Text("\n" + safe(book.credits, look), "dim"))
    return Constrain(Group(*blocks), _WIDEST)


def _entries(entries: Sequence[RuleEntry], depth: int, look: Look, *, numbered: bool) -> Iterator[RenderableType]:
    for number, entry in enumerate(entries, 1):
        mark = f"{number:>2}." if numbered and not depth else look.pick("•", "-") if depth else ""
        label = entry.label + ":" * bool(entry.parts) + " " if entry.label else ""
        text = Text.assemble((safe(label, look), "bold" if depth else "bold cyan"), safe(entry.text, look))
        if entry.typed:
            text.append(safe(f"  ‹{entry.typed}›" if not look.ascii else f"  <{entry.typed}>", look), "dim")
        row = Table.grid()
        row.add_column(no_wrap=True)
        row.add_column(overflow="fold")
        row.add_row(Text("  " * min(depth + (numbered and depth > 0), _DEEPEST) + mark + " "), text)
        yield row
        if entry.table:
            yield Padding(_table(entry.table, look), (0, 0, 1, 3), expand=False)
        yield from _entries(entry.entries, depth + 1, look, numbered=numbered)


def _table(rows: Sequence[Sequence[str]], look: Look) -> Table:
    table = Table(box=box.ASCII if look.ascii else box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in rows[0]:
        table.add_column(Text(safe(heading, look)), overflow="fold")
    for row in rows[1:]:
        table.add_row(*(Text(safe(cell, look)) for cell in row))
    return table
