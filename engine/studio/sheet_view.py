"""The printed sheet as the studio shows it: its pages, its parts, and the game's own values that can fill them."""

from collections.abc import Iterator
from typing import TypedDict, get_args

from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game
from linework.engine.core.source.writing.editor import ABSENT, at
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.pictures.palette import hex_of, parse_colour
from linework.engine.pictures.printed_sheet import sheet_pages
from linework.engine.pictures.svg import svg_of
from linework.engine.studio.sheet_changes import PARTS, SIDES, PartForm

Choices = list[tuple[str, str]]
"""Formulas, each with its words."""
_MOST_ROWS = 12
_MOST_PLACES = 200
_ITEM = "item"


class SheetOffers(TypedDict):
    """What a part with these `rows` can be given: fixed `sizes`, `fills` from play, `places` and `arrows`."""

    rows: str
    words: str
    sizes: Choices
    fills: Choices
    places: Choices
    arrows: Choices


class SheetBlock(TypedDict):
    """A part, a score row, the total or the rating. Only a part has a `form`, and `values` for its keys."""

    name: str
    label: str
    side: str
    form: str
    values: dict[str, str]
    columns: list[str]
    offers: SheetOffers | None


class PrintedSheetView(TypedDict):
    """`removed` are the game's parts that the file has taken out. `offers` are for a new part."""

    pages: list[str]
    colour: str
    sideways: bool
    shared: bool
    blocks: list[SheetBlock]
    removed: list[str]
    offers: list[SheetOffers]


def printed_sheet_view(game: Game, overlay: Overlay | None) -> PrintedSheetView:
    """A map has no `overlay`, since the sheet belongs to the rules."""
    sheet = game.outline["display"]["sheet"]
    sides = {name.text: side for side in SIDES for name in sheet["layout"][side]}
    scores = [*game.outline["scoring"].entries, "total", *["rating"] * bool(game.outline["result"]["rating"])]
    blocks = [_part(game, part, sides.get(part.name, "")) for part in sheet["parts"]]
    blocks += [
        SheetBlock(
            name=name, label=game.label(name), side=sides.get(name, ""), form="", values={}, columns=[], offers=None
        )
        for name in scores
    ]
    inherited = at(overlay.inherited, PARTS) if overlay else ABSENT
    return {
        "pages": [svg_of(page) for page in sheet_pages(game, cards=False)],
        "colour": hex_of(parse_colour(sheet["colour"].text) or (0, 0, 0)),
        "sideways": bool(sheet["sideways"].value),
        "shared": bool(sheet["shared"].value),
        "blocks": blocks,
        "removed": [name for name in inherited if not sheet["parts"][name]] if isinstance(inherited, dict) else [],
        "offers": [
            _offers(game, f"{_ITEM} in {items}" * bool(items), words, kind, _ITEM) for items, words, kind in _rows(game)
        ],
    }


def _part(game: Game, part: Rule, side: str) -> SheetBlock:
    kind = item = ""
    if loop := part["for"] and part["for"].expression:
        items = loop.parts[0].type if loop.parts else None
        kind, item = items.kind.name if items and items.kind else "", loop.word
    label = part["label"].as_written.text.replace("{{", "{").replace("}}", "}")
    return SheetBlock(
        name=part.name,
        label=label or game.label(part.name),
        side=side,
        form=next((form for form in get_args(PartForm) if part[form]), ""),
        values={key: part[key].text.strip() for key in ("boxes", "track", "filled", "at")},
        columns=[column["text"].as_written.text[1:-1] for column in part["table"]],
        offers=_offers(game, part["for"].text, "", kind, item),
    )


def _rows(game: Game) -> Iterator[tuple[str, str, str]]:
    """The sets that are small enough to have a row for each member, with their words and their kinds."""
    yield "", "Just one row", ""
    for kind in ("players", *["routes"] * bool(game.board.routes), *game.program.pieces):
        if 0 < len(game.program.kinds[kind].names) <= _MOST_ROWS:
            yield kind, game.label(kind), kind
    for kind, marks in (("points", game.board.point_marks), ("cells", game.board.cell_marks)):
        yield from (
            (f"map.{mark}", game.label(mark), kind)
            for mark, bits in marks.items()
            if 0 < bits.bit_count() <= _MOST_ROWS
        )


def _offers(game: Game, rows: str, words: str, kind: str, item: str) -> SheetOffers:
    board, fields = game.board, game.outline["pieces"][kind]["each"].named if kind else []
    numbers = [name for name, values in board.data.get(kind, {}).items() if any(type(each) is int for each in values)]
    numbers += [field.name for field in fields if type(field.value) is int]
    sizes = [(f"{item}.{name}", game.label(name)) for name in numbers]
    sizes += [(f"options.{name}", game.label(name)) for name, value in game.options.items() if type(value) is int]
    ends = [field.name for field in fields if field.is_formula and field.expression.word == "one points"]
    places = [(f"{item}.{name}", game.label(name)) for name in ends]
    if kind == "routes":
        places = [(f"{item}.from", "At its first stop"), (f"{item}.to", "At its last stop")]
    elif kind in ("points", "cells"):
        places = [(item, "At each of them")]
    elif not rows and len(board.points) <= _MOST_PLACES:
        places = [(f"points.{each.name}", f"At {each.label or each.name}") for each in board.points if each.drawn]
    arrows = [(f"{item}.steps", "Along the route")] if kind == "routes" else []
    return SheetOffers(
        rows=rows, words=words, sizes=sizes, fills=_fills(game, kind, item), places=places, arrows=arrows
    )


def _fills(game: Game, kind: str, item: str) -> Choices:
    """The numbers that the game keeps, and the sizes of its sets."""
    owners = {"game": "", "players": "player."} | ({kind: f"{item}."} if kind else {})
    found = []
    for variable in game.program.variables:
        owner, name = variable.owner.name if variable.owner else "game", variable.name
        if owner in owners and game.outline["state"][owner][name]:
            phrase = game.outline["phrases"][name if owner == "game" else f"{owner}.{name}"]
            words = (phrase["yours"].text if owners[owner] == "player." else "") or phrase["words"].text
            words = words.replace("{it}", "each") or game.label(name).lower()
            words = words[0].upper() + words[1:]
            if variable.type.form in ("number", "truth"):
                found.append((owners[owner] + name, words))
            elif variable.type.form == "set":
                found.append((f"count({owners[owner]}{name})", f"{words} (how many)"))
    return found
