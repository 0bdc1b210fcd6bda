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
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from linework.engine.pictures.fonts import lacking, one_line
from linework.engine.pictures.page import Disc, Page, Shape, Strands, Words
from linework.engine.pictures.palette import hex_of
from linework.engine.pictures.signatures import MAKER

_INCH = 25.4
_POINTS = 72 / _INCH
_DOTS_AN_INCH = 200
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


def pdf_of(pages: Sequence[Page]) -> bytes:
    file = io.BytesIO()
    families, _ = fonts_for(pages)
    # Without a date the same position gives the same bytes.
    about = {"Title": one_line(pages[0].title), "Creator": MAKER, "CreationDate": None}
    with _plain_settings(), PdfPages(file, metadata=about) as document:
        for page in pages:
            document.savefig(_figure(page, families))
    return file.getvalue()


def png_of(page: Page) -> bytes:
    file = io.BytesIO()
    with _plain_settings():
        _figure(page, fonts_for([page])[0]).savefig(file, format="png", dpi=_DOTS_AN_INCH, metadata={"Software": MAKER})
    return file.getvalue()


def fonts_for(pages: Sequence[Page]) -> tuple[list[str], set[str]]:
    """The font families that the pages need, and the characters that no font on this machine has."""
    families = ["DejaVu Sans"]
    missing = lacking("".join(shape.text for page in pages for shape in page.shapes if isinstance(shape, Words)))
    # The fonts of TeX that come with matplotlib put their own signs in other characters' places.
    others = {font.name for font in fontManager.ttflist if not font.name.startswith(("cm", "Last Resort", "STIXNon"))}
    for family in sorted(others, key=lambda name: ("Sans" not in name, name)):
        if not missing:
            break
        with _plain_settings():
            face = get_font(findfont(FontProperties(family=[family])))
        if found := {character for character in missing if face.get_char_index(ord(character))}:
            families.append(family)
            missing -= found
    return families, missing


@contextmanager
def _plain_settings() -> Iterator[None]:
    """Keeps a user's matplotlibrc out of the result. Missing characters are reported by `fonts_for`."""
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
            shape.text,
            color=hex_of(shape.colour),
            fontsize=shape.size * _POINTS,
            fontfamily=families,
            fontweight="bold" if shape.bold else "normal",
            horizontalalignment=_ALIGNMENTS[shape.anchor],  # type: ignore[arg-type]
            parse_math=False,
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
