"""Writes the proper names of a triangular board's points in the room that the rest of the drawing leaves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise

from linework.cli.terminal.drawing.canvas import Canvas, Spot, places
from linework.cli.terminal.drawing.look import safe
from linework.cli.terminal.drawing.pens import Pens
from linework.cli.terminal.drawing.text_layouts import TextLayout

Lines = list[tuple[Spot, str]]
"""A name's lines, each with the spot where it starts."""

_BESIDE = 4  # columns from a point to its name, which leaves room for a sign
_ONE_LINE, _LONGEST = 12, 60


def write_place_names(canvas: Canvas, layout: TextLayout, pens: Pens) -> None:
    """A name is written whole, over nothing but water, or not at all."""
    named: set[Spot] = set()

    def is_free(start: Spot, text: str) -> bool:
        spots = [(start[0] + shift, start[1]) for shift in range(-2, len(places(text)) + 2)]
        return named.isdisjoint(spots) and all(
            canvas.holds(at) and canvas.at(at) in (" ", pens.wave) for at in spots[2:-2]
        )

    for choices in _choices(layout):
        for (column, row), text in next((lines for lines in choices if all(is_free(*line) for line in lines)), []):
            canvas.write((column, row), text, "italic")
            named.update((column + shift, row) for shift in range(len(places(text))))


@lru_cache(maxsize=16)
def _choices(layout: TextLayout) -> list[list[Lines]]:
    """For each point that has a proper name, where it may go. Those on the rim come first, and of them the longest."""
    board = layout.board
    rim = board.point_marks.get("rim", 0)
    labelled = sorted(
        (at for at, point in enumerate(board.points) if point.label),
        key=lambda at: (not rim >> at & 1, -len(board.points[at].label)),
    )
    return [list(_places_for(layout, point, bool(rim >> point & 1))) for point in labelled]


def _places_for(layout: TextLayout, point: int, is_on_rim: bool) -> Iterator[Lines]:
    column, row = layout.points[point]
    forms = _forms(" ".join(safe(layout.board.points[point].label, layout.look).split()))
    is_left, off_the_board = 2 * column < layout.width, {1: 0, layout.height - 2: layout.height - 1}.get(row)
    if off_the_board is not None:
        (name,) = min(forms, key=len)
        length = len(places(name))
        for start in (column - (length - 1) // 2, column - length + 2 if is_left else column - 1):
            yield [((start, off_the_board), name)]
    for form in forms if is_on_rim and off_the_board is None else ():
        starts = [column - _BESIDE + 1 - len(places(text)) if is_left else column + _BESIDE for text in form]
        for top in (row, row - len(form) + 1):
            yield [((start, top + at), text) for at, (start, text) in enumerate(zip(starts, form, strict=True))]
    for shift in (0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6):
        for form in forms:
            for top in (row + 1, row - len(form)):
                starts = [column + shift - (len(places(text)) - 1) // 2 for text in form]
                yield [((start, top + at), text) for at, (start, text) in enumerate(zip(starts, form, strict=True))]


def _forms(name: str) -> list[list[str]]:
    """The name on one line, on two and on three, as evenly as its spaces and hyphens allow. A long one prefers two."""
    cuts = [at + 1 for at, character in enumerate(name[:_LONGEST]) if character in " -" and at + 1 < len(name)]
    forms = []
    for count in range(min(len(cuts), 2) + 1):
        ways = ([name[a:b].rstrip() for a, b in pairwise((0, *some, len(name)))] for some in combinations(cuts, count))
        forms.append(min(ways, key=lambda lines: max(map(len, lines))))
    return [*forms[1:2], forms[0], *forms[2:]] if len(places(name)) > _ONE_LINE else forms
