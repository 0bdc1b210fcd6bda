"""A game's reference, laid out for the terminal."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.drawing.text import safe
from linework.engine.core.game.game import Game
from linework.engine.diagnostics import reference as contents


def reference(game: Game, look: Look) -> RenderableType:
    counts = game.player_counts
    players = (
        f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else f"{counts[0]} player{'s' * (counts[0] > 1)}"
    )
    blocks: list[RenderableType] = [Text.assemble((safe(game.name, look), "bold"), f" ({players})")]
    blocks += [Text(safe(words, look), style) for words, style in ((game.about, ""), (game.credits, "dim")) if words]
    for heading, items in contents.reference(game).items():
        table = Table.grid(padding=(0, 2))
        table.add_column(max_width=36, overflow="fold")
        table.add_column(overflow="fold")
        _add_rows(table, items, 0, look)
        blocks += [Text(f"\n{heading}", "bold underline"), Padding(table, (0, 0, 0, 1), expand=False)]
    return Group(*blocks)


def _add_rows(table: Table, items: Iterable[contents.Item], depth: int, look: Look) -> None:
    for item in items:
        table.add_row(Text("  " * depth + safe(item.name, look), "" if depth else "cyan"), Text(safe(item.text, look)))
        _add_rows(table, item.items, depth + 1, look)
