"""The parts of a position as text, for the line-by-line mode and the full screen alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Column, Table
from rich.text import Text

from linework.cli.terminal.drawing import Look, draw_board, legend, safe
from linework.cli.terminal.drawing.pens import Pens
from linework.engine.core.board.lattices import TileSheet
from linework.engine.core.board.model import Symbol
from linework.engine.core.game.scene import Detail, Layer, Panel, Scene
from linework.engine.pictures.palette import parse_colour
from linework.engine.table.choices import Element, ListedChoice, marks
from linework.engine.table.highlights import Highlight, elements_of
from linework.engine.table.seat_position import Gains

_NARROWEST_SHEET = 33
_LONGEST_IN_A_ROW = 20


def panel_lines(scene: Scene, look: Look) -> list[Text]:
    return [line for panel in scene.panels for line, _ in panel_items(panel, scene, look)]


def panel_items(panel: Panel, scene: Scene, look: Look) -> list[tuple[Text, Highlight | None]]:
    """The panel on one line, or on a line for each item if the items are long or light something up."""
    label = Text.assemble((safe(panel.label, look) + ":", "dim"))
    details = panel.details or [Detail()] * len(panel.items)

    def styled(text: str, detail: Detail) -> tuple[str, str]:
        style = "bold reverse" if panel.stands_out else Pens(look).strong(parse_colour(detail.colour))
        return safe(_with_ascii_symbols(text, scene) if look.ascii else text, look), "" if panel.long else style

    lit = [
        Highlight(f"{panel.label}: {item}", elements) if (elements := elements_of(detail.lights)) else None
        for item, detail in zip(panel.items, details, strict=True)
    ]
    are_apart = any(lit) or any(detail.goal for detail in details) or max(map(len, panel.items)) > _LONGEST_IN_A_ROW
    if len(lit) == 1 or not are_apart:
        detail = details[0] if len(details) == 1 else Detail()
        return [(Text.assemble(label, " ", styled(panel.text, detail)), lit[0])]
    lines = [Text.assemble(" ", styled(item, detail)) for item, detail in zip(panel.items, details, strict=True)]
    return [(label, None), *zip(lines, lit, strict=True)]


def _with_ascii_symbols(text: str, scene: Scene) -> str:
    """A card must show the same stand-in as the points or cells that it matches."""
    signs: list[Symbol | Layer] = [*scene.board.symbols.values(), *scene.layers]
    for sign in signs:
        if sign.ascii and not sign.glyph.isascii():
            text = text.replace(sign.glyph, sign.ascii)
    return text


def flowed(entries: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """Short entries, as many to a line as fit. None is split."""
    lines: list[Text] = []
    for entry in entries:
        if lines and lines[-1].cell_len + len(gap) + entry.cell_len <= width:
            lines[-1].append(gap).append_text(entry)
        else:
            lines.append(Text().append_text(entry))
    return lines


def map_credit(scene: Scene, look: Look) -> list[Text]:
    """What goes under the board, if its map has a credit."""
    return [Text(safe(scene.board.credit, look), "dim")] if scene.board.credit else []


def worded(choice: ListedChoice, look: Look) -> str:
    """With a picture of what it chooses, where that is a sign and not a letter, and a star if it spends something."""
    shown = choice.shown.translate(_ascii_tiles()) if look.ascii else choice.shown
    glyphs = (pick.face.glyph for pick in choice.picks if pick.face and not look.ascii)
    signs = [glyph for glyph in glyphs if glyph and not glyph.isalnum() and glyph not in choice.shown]
    return safe(" ".join([shown, *signs, *[look.pick("✦", "$")] * bool(choice.asks)]), look)


@cache
def _ascii_tiles() -> dict[int, str]:
    """For each picture of a square tile, arrows to the sides that its tracks reach, one sort of track after another."""
    found = {}
    for sorts in product(range(3), repeat=4):
        arrows = ("".join(arrow for arrow, each in zip("^>v<", sorts, strict=True) if each == sort) for sort in (1, 2))
        found[TileSheet().glyph(dict(enumerate(sorts)))] = "/".join(filter(None, arrows))
    return {ord(glyph): arrows for glyph, arrows in found.items() if not glyph.isascii()}


def listed(choice: ListedChoice, gains: Gains, digits: int, look: Look, width: int | None = None) -> Text:
    """If it is wider than `width`, the words give way to the gain. With no `digits` it has no number."""
    gain = gains.brief(choice.move)
    number = f"{choice.number:>{digits}} " if digits else ""
    style = "italic magenta" if choice.asks and look.colour else ""
    line, gain = Text.assemble((number, "dim"), (worded(choice, look), style)), f" {gain}" if gain else ""
    if width:
        line.truncate(max(width - len(gain), 1))
    return line.append(gain, "bold")


def origins_of(choices: Sequence[ListedChoice]) -> set[Element]:
    return {origin for choice in choices for origin in choice.origins}


@dataclass(frozen=True)
class WholeBoard:
    """The board at the scale that fits, with its key and panels. `spare` rows are left for what follows."""

    scene: Scene
    look: Look
    choices: Sequence[ListedChoice] = ()
    spare: int = 0
    lit: Sequence[Element] = ()

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, height = options.max_width, options.max_height - self.spare
        drawing = draw_board(
            self.scene,
            self.look,
            width=width,
            height=height,
            marked=marks(self.choices),
            preview=self.lit,
            ends=origins_of(self.choices),
        )
        for left in range(0, drawing.width, width):  # a board that is too wide comes in parts, one under another
            for line in drawing.lines:
                part = line[left : left + width]
                part.rstrip()
                yield part
        yield from flowed(legend(self.scene, self.look), width)
        yield from map_credit(self.scene, self.look)
        yield Text()
        yield from panel_lines(self.scene, self.look)


@dataclass(frozen=True)
class BesideBoard:
    """Something to read, with the board on its left if there is room for both."""

    scene: Scene
    look: Look
    body: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        room = options.max_width - _NARROWEST_SHEET
        drawing = draw_board(self.scene, self.look, width=room, height=options.max_height, named=())
        if drawing.width > room:
            yield self.body
            return
        both = Table.grid(Column(width=drawing.width), Column(), padding=(0, 1))
        both.add_row(drawing, self.body)
        yield both


@dataclass(frozen=True)
class ChoiceTable:
    """Every choice with its number and what it would score, in as many columns as fit."""

    choices: Sequence[ListedChoice]
    gains: Gains
    look: Look

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        digits = len(str(self.choices[-1].number))
        return _in_columns(
            [listed(choice, self.gains, digits, self.look) for choice in self.choices], options.max_width
        )


def _in_columns(entries: list[Text], width: int) -> list[Text]:
    widest = max(entry.cell_len for entry in entries)
    for entry in entries:
        entry.pad_right(widest - entry.cell_len)
    lines = flowed(entries, width)
    for line in lines:
        line.rstrip()
    return lines


def choice_summary(choices: Sequence[ListedChoice], width: int, look: Look, most: int) -> list[Text]:
    """A long list, folded: moves that start with the same words share an entry, with their range of numbers."""
    split = [(choice, _cut(choice.shown)) for choice in choices]
    entries: list[str] = []
    for depth in range(max(len(parts) for _, parts in split), 0, -1):
        runs: list[tuple[str, list[ListedChoice]]] = []
        for choice, parts in split:
            start = "".join(parts[:depth]).rstrip(" -")
            if not runs or runs[-1][0] != start:
                runs.append((start, []))
            runs[-1][1].append(choice)
        entries = [
            f"{run[0].number}-{run[-1].number} {start} ..." if len(run) > 1 else f"{run[0].number} {run[0].shown}"
            for start, run in runs
        ]
        if len(entries) <= most:
            break
    if len(entries) > most:
        entries[most - 1 :] = ["..."]
    return _in_columns([Text(safe(entry, look)) for entry in entries], width)


def _cut(text: str) -> list[str]:
    """The words of a move, each with the space or hyphen that follows it."""
    return text.replace(" ", " \0").replace("-", "-\0").split("\0")
