"""Writes pages as vector PDF or as PNG, through matplotlib."""

import io
import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.patheffects import Normal
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from linework.engine.pictures.direction import directed
from linework.engine.pictures.fonts import one_line
from linework.engine.pictures.page import Disc, Page, Shape, Strands, Words
from linework.engine.pictures.palette import hex_of
from linework.engine.pictures.signatures import MAKER
from linework.engine.pictures.system_fonts import fonts_for

_INCH = 25.4
_POINTS = 72 / _INCH
_DOTS_AN_INCH = 200
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


def pdf_of(pages: Sequence[Page]) -> bytes:
    file = io.BytesIO()
    # Without a date the same position gives the same bytes.
    about = {"Title": one_line(pages[0].title), "Creator": MAKER, "CreationDate": None}
    with _plain_settings(), PdfPages(file, metadata=about) as document:
        families, _ = fonts_for(pages)
        for page in pages:
            document.savefig(_figure(page, families))
    return file.getvalue()


def png_of(page: Page) -> bytes:
    file = io.BytesIO()
    with _plain_settings():
        _figure(page, fonts_for([page])[0]).savefig(file, format="png", dpi=_DOTS_AN_INCH, metadata={"Software": MAKER})
    return file.getvalue()


def missing_characters(pages: Sequence[Page]) -> set[str]:
    with _plain_settings():
        return fonts_for(pages)[1]


@contextmanager
def _plain_settings() -> Iterator[None]:
    """Keeps a user's matplotlibrc out of the result. Missing characters are reported by themselves."""
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)  # it remarks on every font without a bold
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update({"text.hinting": "none", "path.snap": False, "path.simplify": False})
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def _figure(page: Page, families: list[str]) -> Figure:
    figure = Figure(figsize=(page.width / _INCH, page.height / _INCH))
    to_page = Affine2D().scale(1 / page.width, -1 / page.height).translate(0, 1) + figure.transFigure
    for shape in page.shapes:
        artist = _artist(shape, families)
        artist.set_transform(to_page)
        artist.set_zorder(1)
        figure.add_artist(artist)
    return figure


def _artist(shape: Shape, families: list[str]) -> Artist:
    if isinstance(shape, Words):
        return Text(
            *shape.at,
            directed(shape.text),
            color=hex_of(shape.colour),
            fontsize=shape.size * _POINTS,
            fontfamily=families,
            fontweight="bold" if shape.bold else "normal",
            horizontalalignment=_ALIGNMENTS[shape.anchor],  # type: ignore[arg-type]
            parse_math=False,
            # As outlines, since a PDF gives the unseen marks of direction the width of a space.
            path_effects=[Normal()] if directed(shape.text) != shape.text else [],
        )
    patch = PathPatch(
        Path.circle(shape.centre, shape.radius) if isinstance(shape, Disc) else _path(shape),
        facecolor=hex_of(shape.fill) if shape.fill else "none",
        edgecolor=hex_of(shape.stroke) if shape.stroke else "none",
        linewidth=shape.width * _POINTS,
        capstyle="round",
        joinstyle="round",
    )
    if isinstance(shape, Strands) and shape.dashes:
        patch.set_linestyle((0, [length / shape.width for length in shape.dashes]))
    return patch


def _path(shape: Strands) -> Path:
    return Path.make_compound_path(
        *(Path([*strand, *strand[: shape.closed]], closed=shape.closed) for strand in shape.strands)
    )
