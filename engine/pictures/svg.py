"""Writes a page as SVG, with no ids, styles or references, so that several can sit in one HTML page."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import groupby

from linework.engine.pictures.fonts import directed, one_line
from linework.engine.pictures.night import by_night
from linework.engine.pictures.page import Disc, Page, Shape, SmallPrint, Strands, TextLine
from linework.engine.pictures.palette import Rgb, hex_of

_FONT_SIZE = 100
"""Text is set this large and then scaled, because WebKit misplaces the letters of a tiny font, or paints none."""
_USUAL_GROWTH = 1.7


def svg_of(page: Page, *, bare: bool = False) -> str:
    """A `bare` picture has no size or white paper of its own, and takes them from the page that it is put in."""
    width, height = _number(page.width), _number(page.height)
    size = "" if bare else f'width="{width}mm" height="{height}mm" '
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size}'
            f'viewBox="0 0 {width} {height}" role="img" font-family="\'DejaVu Sans\', Verdana, sans-serif" '
            'stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">',
            f"<title>{escape(one_line(page.title))}</title>",
            *([] if bare else [f'<rect width="{width}" height="{height}" fill="#ffffff"/>']),
            *(_for_a_screen(page.shapes) if bare else map(_element, page.shapes)),
            "</svg>\n",
        ]
    )


def _for_a_screen(shapes: Sequence[Shape]) -> Iterator[str]:
    """Puts all text in groups, whose `data-print` gives a centre, the size of the type and how far it may grow."""
    for small_print, alike in groupby(shapes, _small_print):
        group = list(alike)
        elements = (_element(shape, on_screen=True) for shape in group)
        if small_print and (sizes := [shape.size for shape in group if isinstance(shape, TextLine)]):
            numbers = (*small_print.centre, min(sizes), small_print.growth)
            yield f'<g data-print="{" ".join(f"{number:.4g}" for number in numbers)}">{"".join(elements)}</g>'
        else:
            yield from elements


def _small_print(shape: Shape) -> SmallPrint | None:
    if isinstance(shape, TextLine) and not shape.origin.small_print:
        return SmallPrint((shape.at[0], shape.at[1] - 0.36 * shape.size), _USUAL_GROWTH)
    return shape.origin.small_print


def _night(shape: Shape, colour: Rgb | None) -> str:
    """A page with a dark theme paints a shape in its `color`."""
    night = colour and by_night(shape.origin.role, colour)
    return f' color="{hex_of(night)}"' if night and night != colour else ""


def _origin(shape: Shape) -> str:
    role, element, layer, _ = shape.origin
    values = {"class": role, "data-on": element and "{}:{}".format(*element), "data-layer": one_line(layer)}
    return "".join(f' {name}="{escape(value)}"' for name, value in values.items() if value)


@lru_cache(8192)
def _element(shape: Shape, on_screen: bool = False) -> str:
    """Nearly every shape is the same from one move to the next, and is written only once."""
    colour = shape.colour if isinstance(shape, TextLine) else shape.fill or shape.stroke
    about = _origin(shape) + (_night(shape, colour) if on_screen else "")
    if isinstance(shape, TextLine):
        x, y = map(_number, shape.at)
        weight = ' font-weight="bold"' if shape.bold else ""
        return (
            f'<text transform="translate({x} {y}) scale({shape.size / _FONT_SIZE:.3g})" font-size="{_FONT_SIZE}" '
            f'fill="{hex_of(shape.colour)}" text-anchor="{shape.anchor}"{weight}{about}>'
            f"{escape(directed(shape.text))}</text>"
        )
    if isinstance(shape, Disc):
        x, y = map(_number, shape.centre)
        return f'<circle cx="{x}" cy="{y}" r="{_number(shape.radius)}" {_paint(shape)}{about}/>'
    path = "".join(
        "M" + " ".join(f"{_number(x)},{_number(y)}" for x, y in strand) + "Z" * shape.closed for strand in shape.strands
    )
    dashes = f' stroke-dasharray="{" ".join(map(_number, shape.dashes))}"' if shape.dashes else ""
    return f'<path d="{path}" {_paint(shape)}{dashes}{about}/>'


def _paint(shape: Strands | Disc) -> str:
    stroke = f' stroke="{hex_of(shape.stroke)}" stroke-width="{_number(shape.width)}"' if shape.stroke else ""
    return f'fill="{hex_of(shape.fill) if shape.fill else "none"}"{stroke}'


def _number(value: float) -> str:
    return f"{round(value, 2):g}"
