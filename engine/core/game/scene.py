"""What there is to draw: a board and all that a game's `display` section puts on and beside it.

Every text here is an author's: escape it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from linework.engine.core.bits import members
from linework.engine.core.board.model import Board
from linework.engine.core.compiler.intrinsics import Route, read_route, stops_of
from linework.engine.core.compiler.ir.terms import record_fields
from linework.engine.core.game.sheet_parts import SheetPart, SheetRow, part_of


@dataclass(frozen=True)
class Layer:
    """Some points, links or cells in one look. Later layers lie on top.

    `style` is free of any medium. Points: `glyph` (stands in for the point), `ring` (surrounds it), `badge` (beside
    it), `token` (stands on it). Links: `line`, `rail`, `dashed`, `spaces`, `badge`. Cells: `fill`, `glyph`. An empty
    text means the default.
    """

    name: str
    on: Literal["points", "links", "cells"]
    members: tuple[int, ...]
    style: str
    colour: str = ""
    glyph: str = ""
    ascii: str = ""
    label: str = ""
    border: str = ""
    """The map's border that these links cross."""
    mark: str = ""
    """The mark on the map's tiles that looks like this layer."""
    beside: tuple[int, ...] = ()
    """Cells that name a line. Where it shares a link, it keeps to their side."""
    texts: tuple[str, ...] = ()
    """What is written on each of the members in place of the glyph, if the layer has a `text`."""
    icon: str = ""
    """SVG path data. In pictures it takes the place of the glyph, unless the layer `keeps_glyph` or has texts."""
    keeps_glyph: bool = False
    pattern: str = ""
    """A line may be `hollow` or `striped`, and a fill `hatched`."""
    turned: str = ""
    """`inward` or `outward`: the way that the top of a point's icon faces, across the edge of the board."""
    sheet_row: SheetRow | None = None
    """Boxes or arrows that a part of the sheet puts on the board. Such a layer has no members."""


@dataclass(frozen=True)
class Face:
    """How a piece looks. `kind` and `number` say which one it is, and `symbol` is one of the board's."""

    name: str
    text: str = ""
    glyph: str = ""
    colour: str = ""
    symbol: str = ""
    kind: str = ""
    number: int = -1
    suit: str = ""
    """Printed cards of one suit share a colour, unless they have their own."""
    icon: str = ""
    """SVG path data. In pictures it takes the place of the glyph, unless the face `keeps_glyph`."""
    keeps_glyph: bool = False


@dataclass(frozen=True)
class Elements:
    points: tuple[int, ...] = ()
    links: tuple[int, ...] = ()
    cells: tuple[int, ...] = ()


@dataclass(frozen=True)
class Detail:
    """What one item of a panel shows beyond its text. Without a `goal` it has no progress to show."""

    faces: tuple[Face, ...] = ()
    hidden: int = 0
    progress: int = 0
    goal: int = 0
    colour: str = ""
    lights: Elements = Elements()


@dataclass(frozen=True)
class Panel:
    """`look` is that of its pieces: card, die, tile or counter. A small screen may leave out a `long` panel."""

    name: str
    label: str
    items: tuple[str, ...]
    details: tuple[Detail, ...] = ()
    look: str = "card"
    caller: bool = True
    long: bool = False
    stands_out: bool = False
    their_label: str = ""
    """The label for a reader who is not the player, if that differs."""

    @property
    def text(self) -> str:
        return (" " if all(len(item) <= 2 for item in self.items) else "; ").join(self.items)


@dataclass(frozen=True)
class Tip:
    name: str
    text: str


@dataclass(frozen=True)
class Counted:
    """What a score row counts on the board. `row` and `item` are as on the score sheet."""

    row: str
    item: str
    lights: Elements
    train: tuple[int, ...] = ()
    """The points that the row's train passes, in order, if it has one."""


@dataclass(frozen=True)
class Scene:
    board: Board
    layers: tuple[Layer, ...] = ()
    panels: tuple[Panel, ...] = ()
    tips: tuple[Tip, ...] = ()
    counted: tuple[Counted, ...] = ()
    sheet: tuple[SheetPart, ...] = ()
    seat_colours: tuple[str, ...] = ()
    """Each player's colour on the board, if the game gives them one."""


Record = Sequence[Any]
"""What a `terms.record` gives in a Program. Its fields are those of a class above, with each set as a bitset."""


def scene_of(board: Board, shown: Record, foreseen: Sequence[Record] = ()) -> Scene:
    """Makes the scene that the compiled `display` section describes. A panel that has no items is left out.

    The `foreseen` panels take the places of those with the same names.
    """
    sections = record_fields(shown)
    panels = {panel.name: panel for panel in map(_panel, (*sections["panels"], *foreseen))}
    sheet = [part for group in sections["sheet"] for part in map(part_of, group) if part.rows]
    rows = ((part.name, row) for part in sheet for row in part.rows if row.at or row.arrows)
    on_the_board = (Layer(name, "points", (), "badge", sheet_row=row) for name, row in rows)
    return Scene(
        board,
        layers=(*(_layer(layer) for group in sections["layers"] for layer in group), *on_the_board),
        panels=tuple(panel for panel in panels.values() if panel.items),
        sheet=tuple(sheet),
        seat_colours=tuple(colour for group in sections["seats"] for colour in group),
        tips=tuple(Tip(**record_fields(tip)) for group in sections["tips"] for tip in group),
        counted=tuple(_counted(board, each) for group in sections["scores"] for each in group),
    )


def face_of(record: Record) -> Face:
    return Face(**record_fields(record))


def _layer(record: Record) -> Layer:
    fields = record_fields(record)
    shown, beside = (tuple(members(fields.pop(key, 0))) for key in ("members", "beside"))
    if "texts" in fields:
        written = {member: text for member, text in zip(shown, fields["texts"], strict=True) if text.strip()}
        shown, fields["texts"] = tuple(written), tuple(written.values())
    return Layer(members=shown, beside=beside, **fields)


def _panel(record: Record) -> Panel:
    fields = record_fields(record)
    items = [record_fields(item) for item in fields.pop("items")]
    texts, details = tuple(item["text"] for item in items), tuple(_detail(item["detail"]) for item in items)
    return Panel(items=texts, details=details, **fields)


def _detail(record: Record) -> Detail:
    fields = with_lights(record)
    return Detail(faces=tuple(map(face_of, fields.pop("faces"))), **fields)


def _counted(board: Board, record: Record) -> Counted:
    fields = with_lights(record)
    if "train" in fields:
        fields["train"] = _points_passed(board, **record_fields(fields["train"]))
    return Counted(**fields)


def _points_passed(board: Board, route: Route, lines: int) -> tuple[int, ...]:
    """A route lists only its stops in order, so the way from each to the next is sought among its links."""
    links, stops = (
        [board.links[link ^ back] for link in read_route(route)[2] for back in (0, 1)],
        stops_of(route, lines),
    )
    passed = stops[:1]
    for start, goal in pairwise(stops):
        ways, reached = {start: list[int]()}, [start]
        for point in reached:
            for link in links:
                if link.start == point and link.end not in ways:
                    ways[link.end] = [*ways[point], link.end]
                    reached.append(link.end)
        passed += ways.get(goal, [goal])
    return tuple(passed)


def with_lights(record: Record) -> dict[str, Any]:
    fields = record_fields(record)
    lights = {on: tuple(members(bits)) for on, bits in record_fields(fields["lights"]).items()}
    return fields | {"lights": Elements(**lights)}
