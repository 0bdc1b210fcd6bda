"""The pictures and words that the page shows. Each is made once, and then only looked up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import TypedDict

from linework.engine.core.board.model import Board
from linework.engine.core.game.scene import Face, Layer, Scene
from linework.engine.core.translation import language, messages
from linework.engine.errors import UsageError
from linework.engine.pictures import browser_views as pictures
from linework.engine.pictures.palette import contrasting, hex_of, parse_colour
from linework.engine.table.choices import element_name

_LONGEST_LINK = 500


Spot = tuple[float, float]


class Geometry(TypedDict):
    """Where each element lies in the picture of the board, and what it is called. A point not to be touched is null."""

    width: float
    height: float
    radius: float
    points: list[Spot | None]
    links: list[tuple[Spot, Spot]]
    cells: list[list[Spot]]
    names: dict[str, list[str]]
    credit: str


class FacePicture(TypedDict):
    svg: str
    colour: str
    on_colour: str


class LegendEntry(TypedDict):
    label: str
    svg: str


class Art(TypedDict):
    """The pictures of a scene, as SVG. The key of a face is its kind and its number, as in `cards:3`."""

    board: str
    geometry: Geometry
    legend: list[LegendEntry]
    faces: dict[str, FacePicture]


class Speech(TypedDict):
    """The page's own words in one language: for each English message, its translated forms."""

    language: str
    words: Mapping[str, Sequence[str]]


def art_of(scene: Scene, more_faces: Iterable[Face] = ()) -> Art:
    """Only the faces that are on show are drawn, so their pictures give nothing away."""
    shown = {*more_faces, *(face for panel in scene.panels for detail in panel.details for face in detail.faces)}
    looks, ordered = _looks(scene.board, scene.layers), sorted(shown, key=lambda face: (face.kind, face.number))
    return {
        "board": board_of(scene.board, scene.layers),
        "geometry": _geometry(scene.board),
        "legend": _legend(scene.board, scene.layers, language()),
        "faces": {f"{face.kind}:{face.number}": _face(face, looks) for face in ordered},
    }


@lru_cache(512)
def _looks(board: Board, layers: tuple[Layer, ...]) -> Scene:
    return Scene(board, tuple(replace(layer, members=()) for layer in layers if layer.mark))


def board_of(board: Board, layers: tuple[Layer, ...]) -> str:
    return _board(board, layers, language())


@lru_cache(512)
def _board(board: Board, layers: tuple[Layer, ...], language: str) -> str:
    return pictures.board_alone(Scene(board, layers))


@lru_cache(512)
def _legend(board: Board, layers: tuple[Layer, ...], language: str) -> list[LegendEntry]:
    return [{"label": each["label"], "svg": each["svg"]} for each in pictures.legend(Scene(board, layers))]


@lru_cache(64)
def _geometry(board: Board) -> Geometry:
    view = pictures.board_view(Scene(board))
    kinds = {"points": board.points, "links": board.links, "cells": board.cells}
    ends = {end for cell in board.cells for end in cell.sides}  # a move may choose the end of a track
    return {
        "width": view["width"],
        "height": view["height"],
        "radius": view["radius"],
        "links": view["links"],
        "cells": view["cells"],
        "points": [spot if board.points[at].drawn or at in ends else None for at, spot in enumerate(view["points"])],
        "names": {on: [element_name(board, (on, at)) for at in range(len(all))] for on, all in kinds.items()},
        "credit": board.credit,
    }


@lru_cache(2048)
def _face(face: Face, looks: Scene) -> FacePicture:
    colour = parse_colour(face.colour)
    return {
        "svg": pictures.face_svg(face, looks),
        "colour": hex_of(colour) if colour else "",
        "on_colour": hex_of(contrasting(colour)) if colour else "",
    }


@cache
def page_words(language: str) -> Speech:
    return {"language": language, "words": messages(language, "web")}


def qr_rows(link: str) -> list[str]:
    """Each row of the code, with 1 for a dark square."""
    import segno

    if not link.isascii() or not 0 < len(link) <= _LONGEST_LINK:
        raise UsageError("That is not a link.")
    return ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
