"""Paints a scene's layers, and the moves on offer, over its board's backdrop."""

from collections import Counter
from itertools import cycle

from rich.text import Text

from linework.cli.terminal.drawing.backdrop import backdrop, dotted, links_at, name_spots, shared_spots, undrawn
from linework.cli.terminal.drawing.canvas import Spot, merged, places
from linework.cli.terminal.drawing.drawing import Element
from linework.cli.terminal.drawing.pens import Pens
from linework.cli.terminal.drawing.text_layouts import TextLayout
from linework.engine.pictures.palette import CROSSING, Ink, crossing_signs, is_badge, is_line, stacked

Word = tuple[str, str]
"""A text and its style."""
_MOST_REVERSED = 6  # more points than this in reverse video would hide the board


class Painter:
    def __init__(self, layout: TextLayout, layers: list[Ink], marked: set[Element], chosen: set[Element]) -> None:
        self.layout, self.marked, self.chosen = layout, marked, chosen
        self.canvas, self.pens = backdrop(layout).copy(), Pens(layout.look)
        self.on = stacked(layers)
        self.lines = {
            link: drawn for link, on in self.on["links"].items() if (drawn := [i for i in on if is_line(i.layer)])
        }
        self.links_at = links_at(layout.board)
        self.named: set[Element] | None = None
        self.stroked: dict[Spot, set[int]] = {}
        self.ways: dict[Spot, str] = {}
        self.written: set[Spot] = set()
        self.named_spots: set[Spot] = set()
        """Those that the points' names take, where each point is drawn as its name."""

    def paint(self, ends: set[Element], named: set[Element] | None) -> list[Text]:
        self.named = named
        if not self.layout.roomy:
            self._guides(self._among(ends, "points"))
        self._dashes()
        for link in self._among(self.marked, "links"):
            for spot in dotted(self.layout, link):
                self.canvas.write(spot, self.pens.offer, self.pens.offered)
        for link, layers in self.lines.items():
            is_hollow = all(ink.layer.pattern == "hollow" for ink in layers)
            self._stroke(link, [self._line_style(ink) for ink in layers], is_hollow)
        for link in self._among(self.chosen, "links"):
            self._stroke(link, [self.pens.chosen])
        self._crossings()
        for cell in {*self.on["cells"], *self._among(self.marked | self.chosen, "cells")}:
            self._cell(cell)
        if self.layout.named_beside and not self.layout.named_in_place:
            for spot, name in zip(name_spots(self.layout), self.layout.names, strict=True):
                self._text(spot, name, self.pens.faint)
        signs = {
            point: [ink for ink in layers if ink.layer.style in ("badge", "token")]
            for point, layers in self.on["points"].items()
        }
        in_place = {point: self._sign_in_place(point, badges) for point, badges in signs.items()}
        extents = [self._point(point, in_place.get(point)) for point in range(len(self.layout.points))]
        for point, badges in signs.items():
            self._badges(point, [ink for ink in badges if ink is not in_place[point]], *extents[point])
        self._tags()
        self._place_names()
        return self.canvas.lines()

    def _place_names(self) -> None:
        """Only a board whose points are bare has room for their proper names."""

    @staticmethod
    def _among(elements: set[Element], kind: str) -> list[int]:
        return sorted(index for on, index in elements if on == kind)

    def _picked(self, on: str, index: int) -> bool:
        return (on, index) in self.marked or (on, index) in self.chosen

    def _text(self, spot: Spot, text: str, style: str) -> None:
        """Writes what later tags and badges must leave readable."""
        self.canvas.write(spot, text, style)
        self.written.update(_span(spot, text))

    def _line_style(self, ink: Ink) -> str:
        """Lines fade while a route is lit, which is when links are chosen and no move is on offer."""
        if not self.marked and any(on == "links" for on, _ in self.chosen):
            return f"dim {self.pens.colour(ink.colour)}"
        return self.pens.strong(ink.colour)

    def _guides(self, ends: list[int]) -> None:
        """The undrawn links from both ends of each line that can grow, and more faintly those that go on from there."""
        layout, links = self.layout, self.layout.board.links
        starts = set(ends)
        for line in {ink.layer for drawn in self.lines.values() for ink in drawn}:
            visits = Counter(
                links[way].end for link in {each & ~1 for each in line.members} for way in (link, link + 1)
            )
            tips = [point for point, count in visits.items() if count == 1]
            if starts.intersection(tips):
                ends = [*ends, *tips]
        near = {link for end in ends for link in self.links_at.get(end, ()) if link not in self.lines}
        onward = {link for each in near for end in (each, each + 1) for link in self.links_at[links[end].end]}
        for guides, style in ((onward - near, self.pens.fainter), (near, self.pens.faint)):
            for link in sorted(guides):
                for spot, character in undrawn(layout, link).items():
                    beneath = self.canvas.at(spot)
                    if beneath == " " or link in near or merged(character, beneath) != character:
                        self.canvas.write(spot, merged(character, beneath), style)

    def _dashes(self) -> None:
        layout, pens = self.layout, self.pens
        for link, layers in self.on["links"].items():
            if link in self.lines or not (layers := [ink for ink in layers if not is_badge(ink.layer)]):
                continue
            ink = layers[-1]
            if ink.layer.style == "spaces":
                for spot, character in undrawn(layout, link).items():
                    self.canvas.write(
                        spot, merged(character, self.canvas.at(spot)), pens.colour(ink.colour) or pens.faint
                    )
            elif not all(each.border for each in layers):
                self._dashes_in_turn(link, layers)
            # A border speaks for the links that cross it, which need no more than a tint.
            elif layout.roomy and layout.look.colour and not layout.look.ascii:
                for spot, character in undrawn(layout, link).items():
                    if merged(character, self.canvas.at(spot)) == self.canvas.at(spot):
                        self.canvas.restyle(spot, pens.colour(ink.colour))

    def _dashes_in_turn(self, link: int, layers: list[Ink]) -> None:
        """Several layers on one link take turns, on every spot of it if they need the room."""
        dashed, spots = [ink for ink in reversed(layers) if not ink.border], dotted(self.layout, link)
        if len(spots) < len(dashed):
            spots = [spot for spot, _ in self.layout.path(link)]
        for spot, ink in zip(spots, cycle(dashed), strict=False):
            self.canvas.write(spot, self.pens.dash(ink), self.pens.colour(ink.colour))
        for ink in dashed[len(spots) :]:
            self._tag(link, self.pens.dash(ink), self.pens.colour(ink.colour))

    def _crossings(self) -> None:
        """A marked crossing shows its sign. Once a line passes over it, it shows that line in reverse video."""
        layout = self.layout
        for family, sign in crossing_signs(layout.board):
            for spot in (layout.place(crossing.at) for crossing in layout.board.marked_crossings[family]):
                if spot in self.stroked:
                    self.canvas.restyle(spot, "reverse")
                else:
                    style = self.pens.offered if self.canvas.at(spot) == self.pens.offer else self.pens.strong(CROSSING)
                    self._text(spot, layout.look.pick(sign.glyph, sign.ascii), style)

    def _tags(self) -> None:
        """Writes on the links. The shortest go first, since they have the fewest places to choose from."""
        pens, lengths = self.pens, self.layout.board.data.get("links", {}).get("length")
        is_signed_in_cell = self.marked and self._among(self.chosen, "cells")
        for link in () if is_signed_in_cell else self._among(self.chosen, "links"):
            self._tag(link, pens.choice, pens.chosen)
        for link, layers in sorted(self.on["links"].items(), key=lambda item: len(self.layout.path(item[0]))):
            for ink in self.lines.get(link, ()):
                self._tag(link, pens.glyph(ink), pens.strong(ink.colour))
            for ink in (ink for ink in layers if is_badge(ink.layer)):
                self._tag(link, pens.glyph(ink) or "*", pens.strong(ink.colour))
            if (ink := layers[-1]).layer.style == "spaces" and link not in self.lines:
                length = lengths[link] if lengths else None
                self._tag(link, f"{length or ''}{pens.glyph(ink, 1)}", pens.strong(ink.colour))

    def _stroke(self, link: int, styles: list[str], is_hollow: bool = False) -> None:
        """Draws a link. Several lines on it take turns in colour."""
        if smooth := self.layout.smooth(link, thick=True):
            for step, (spot, dots) in enumerate(smooth.items()):
                beneath = self.canvas.at(spot) if spot in self.stroked else " "
                if beneath == " " or merged(dots, beneath) != dots:
                    self.canvas.write(spot, merged(dots, beneath), styles[step % len(styles)])
                self.stroked.setdefault(spot, set()).add(link & ~1)
            return
        for step, (spot, way) in enumerate(self.layout.path(link)):
            if self.stroked.setdefault(spot, set()) - {link & ~1} and spot in self.ways and self.ways[spot] != way:
                way = "+" if {way, self.ways[spot]} == {"-", "|"} else "X"
            elif is_hollow or (len(styles) > 1 and not self.layout.staggered):
                way = {"-": "=", "|": "H"}.get(way, way)
            self.stroked[spot].add(link & ~1)
            self.ways[spot] = way
            self.canvas.write(spot, self.pens.stroke(way, self.layout.staggered), styles[step % len(styles)])

    def _tag(self, link: int, tag: str, style: str) -> None:
        """Names a link: in the middle of its strokes, or just beside them if there are too few to spare."""
        if not tag:
            return
        layout, width = self.layout, len(places(tag))
        path, smooth, shared = layout.path(link), layout.smooth(link, thick=True), shared_spots(layout)
        seen = [stroke for stroke in path if stroke[0] not in self.named_spots] or path
        middle_first = [seen[step] for step in sorted(range(len(seen)), key=lambda step: abs(2 * step + 1 - len(seen)))]
        spots = [spot for spot, _ in middle_first] + list(smooth)
        # The tag keeps clear of a crossing if it can.
        within = [spot for spot in spots if len(self.stroked.get(spot, ())) < 2 and spot not in shared]
        within += [(column - 1, row) for column, row in within if width > 1]
        beside = [
            spot
            for (column, row), way in middle_first
            for spot in ([(column + 1, row), (column - width, row)] if way != "-" else [])
            if self._is_free(spot, tag)
        ]
        above = [(column, row + rise) for (column, row), way in middle_first if way == "-" for rise in (-1, 1)]
        places_to_try = (within + beside if len(path) > 2 or smooth else beside + within) + spots
        places_to_try += [spot for spot in above if self._is_free(spot, tag)]
        clear = [spot for spot in places_to_try if self.written.isdisjoint(_span(spot, tag))]
        if found := next((spot for spot in clear if self._stands_apart(spot, tag)), clear[0] if clear else None):
            self._text(found, tag, style)

    def _stands_apart(self, spot: Spot, text: str) -> bool:
        """Whether a text here would not run into a word or a number beside it."""
        (column, row), width = spot, len(places(text))
        beside = (column - 1, row), (column + width, row)
        words = (each for each in beside if each in self.written and self.canvas.at(each).isalnum())
        return not any(words) and self.named_spots.isdisjoint(beside)

    def _is_free(self, spot: Spot, text: str) -> bool:
        return all(self.canvas.holds(s) and s not in self.written and s not in self.stroked for s in _span(spot, text))

    def _reads_truly(self, spot: Spot, text: str) -> bool:
        """Whether a text here would be whole, and would not run into a number beside it."""
        (column, row), span = spot, _span(spot, text)
        beside = self.canvas.at((column - 1, row)), self.canvas.at((column + len(span), row))
        return all(map(self.canvas.holds, span)) and not any(map(str.isdigit, beside))

    def _cell(self, cell: int) -> None:
        rows, layers, pens = self.layout.cells[cell], self.on["cells"].get(cell, []), self.pens
        fill = next((ink for ink in reversed(layers) if ink.layer.style == "fill"), None)
        contents = self._cell_rows(cell, fill, [ink for ink in layers if ink.layer.style != "fill"])
        shade = pens.shade if fill and not pens.glyph(fill) else " "
        for row, content in zip(rows, [*contents, *[[]] * len(rows)], strict=False):
            self.canvas.write(row[0], shade * len(row), pens.colour(fill.colour) if fill else "")
            column = row[0][0] + (len(row) - _width(content) + 1) // 2
            for text, style in content:
                self._text((column, row[0][1]), text, style)
                column += len(places(text))
            if ("cells", cell) in self.chosen:
                for spot in row:
                    self.canvas.restyle(spot, pens.chosen + " on default reverse" if pens.look.colour else "reverse")

    def _cell_rows(self, cell: int, fill: Ink | None, signs: list[Ink]) -> list[list[Word]]:
        """What is written in each row of a cell. The fill's glyph comes first."""
        rows, pens = self.layout.cells[cell], self.pens
        named = [(pens.glyph(fill, len(rows[0])), pens.colour(fill.colour))] if fill else []
        return self._wrapped([*named, *self._signs(signs), *self._pick_sign(cell)], rows)

    def _signs(self, signs: list[Ink]) -> list[Word]:
        words: list[Word] = []
        for ink in signs:
            apart = ink.layer.texts and words and words[-1][0][-1:].isalnum()  # or 1 and 2 would be read as 12
            words.append((" " * bool(apart) + self.pens.glyph(ink, 3), self.pens.strong(ink.colour)))
        return words

    def _pick_sign(self, cell: int) -> list[Word]:
        if ("cells", cell) in self.chosen:
            return [(self.pens.choice, self.pens.chosen)]
        return [(self.pens.offer, self.pens.offered)] if ("cells", cell) in self.marked else []

    @staticmethod
    def _wrapped(words: list[Word], rows: list[list[Spot]]) -> list[list[Word]]:
        """Each word in the first row that has room for it. The last word always gets a place."""
        filled: list[list[Word]] = [[] for _ in rows]
        for word in words:
            roomy = [own for own, row in zip(filled, rows, strict=True) if _width([*own, word]) <= len(row)]
            if roomy:
                roomy[0].append(word)
            elif word is words[-1] and _width([word]) <= len(rows[-1]):
                filled[-1][:] = [word]
        return filled

    def _ring(self, point: int) -> Ink | None:
        return next((ink for ink in reversed(self.on["points"].get(point, [])) if ink.layer.style == "ring"), None)

    def _stand_in(self, point: int) -> Ink | None:
        layers = reversed(self.on["points"].get(point, []))
        return next((ink for ink in layers if ink.layer.style not in ("ring", "badge", "token")), None)

    def _sign_in_place(self, point: int, badges: list[Ink]) -> Ink | None:
        """The badge or token, if any, that is drawn on the point and not beside it."""
        return None

    def _sign(self, point: int, ink: Ink) -> Word:
        text, (column, row) = self.pens.glyph(ink), self.layout.points[point]
        if ink.layer.turned:
            way = 1 if ink.layer.turned == "inward" else -1
            text = self.pens.arrowhead(way * (self.layout.width / 2 - column), way * (self.layout.height / 2 - row))
        return text, self.pens.sign(text, ink.colour)

    def _face(self, point: int, stand_in: Ink | None) -> Word:
        layout, pens = self.layout, self.pens
        glyph, style = (pens.glyph(stand_in), pens.strong(stand_in.colour)) if stand_in else ("", "")
        if layout.named_in_place:
            ring = self._ring(point)
            return f"{layout.names[point]} {glyph}".strip(), style or pens.strong(ring.colour if ring else None)
        return glyph or pens.symbol(layout.board, layout.board.points[point].symbol), style

    def _point(self, point: int, sign: Ink | None) -> tuple[int, int]:
        """Draws a point, and returns the first column that it takes and the one after its last."""
        layout, pens, ring = self.layout, self.pens, self._ring(point)
        face, style = self._sign(point, sign) if sign else self._face(point, self._stand_in(point))
        brackets, outer = ("()", pens.strong(ring.colour)) if ring else ("", "")
        if sign and sign.layer.style == "token" and not ring:
            brackets, outer = pens.token_rim, pens.strong(sign.colour)
        if self._picked("points", point):
            brackets, outer = "{}" if ring else "[]", pens.offered
        if ("points", point) in self.chosen:
            style = outer = pens.chosen + " reverse" * (len(self.chosen) <= _MOST_REVERSED)
            brackets = pens.target
        for spot in layout.covered(point):
            self.canvas.write(spot, pens.look.pick("▒", "%"), style or pens.faint)
        (column, row), width = layout.points[point], len(places(face))
        start = max(bool(brackets), min(column - (width - 1) // 2, layout.width - width - bool(brackets)))
        end = start + width
        self._text((start, row), face, style)
        if brackets:
            self._text((start - 1, row), brackets[0], outer)
            self._text((end, row), brackets[1], outer)
            start, end = start - 1, end + 1
        if layout.named_in_place:
            self.named_spots.update((column, row) for column in range(start, end))
        return start, end

    def _badges(self, point: int, badges: list[Ink], start: int, end: int) -> None:
        column, row = self.layout.points[point]
        for ink in badges:
            text, style = self._sign(point, ink)
            width = len(places(text))
            gap = text.isdigit() and self.layout.staggered and self.canvas.at((start, row)).isalpha()  # from a name
            spots = [(start - width - gap, row), (end, row)]
            if not self.layout.staggered:
                spots.reverse()
                spots += [(column + shift, row + rise) for rise in (-1, 1) for shift in (1, -width)]
            if ink.layer.texts:
                spots = [spot for spot in spots if self._reads_truly(spot, text)] or spots
            spot = next((spot for spot in spots[:2] if self._is_free(spot, text)), None)
            spot = spot or next((spot for spot in spots if self.written.isdisjoint(_span(spot, text))), spots[0])
            self._text(spot, text, style)


def _span(spot: Spot, text: str) -> list[Spot]:
    return [(spot[0] + shift, spot[1]) for shift in range(len(places(text)))]


def _width(words: list[Word]) -> int:
    return sum(len(places(text)) for text, _ in words)
