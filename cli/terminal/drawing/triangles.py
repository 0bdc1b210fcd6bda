"""Draws a triangular board as a transit map: unbroken lines, plain stops, and few names."""

from linework.cli.terminal.drawing.backdrop import undrawn
from linework.cli.terminal.drawing.canvas import clipped, places
from linework.cli.terminal.drawing.painter import Painter, Word
from linework.cli.terminal.drawing.place_names import write_place_names
from linework.engine.pictures.palette import Ink


class TrianglePainter(Painter):
    def _guides(self, ends: list[int]) -> None:
        """The dots of the points are grid enough. Only the cells that hold a sign or can be chosen are outlined."""
        layout = self.layout
        signed = [cell for cell, on in self.on["cells"].items() if all(ink.layer.style != "fill" for ink in on)]
        for cell in (*signed, *self._among(self.marked | self.chosen, "cells")):
            colour = self.on["cells"][cell][0].colour if cell in signed else None
            corners = layout.board.cells[cell].corners
            for link in {link for corner in corners for link in self.links_at.get(corner, ())}:
                if layout.board.links[link].start in corners and layout.board.links[link].end in corners:
                    for spot, character in undrawn(layout, link).items():
                        self.canvas.write(spot, character, self.pens.colour(colour) or self.pens.fainter)

    def _place_names(self) -> None:
        write_place_names(self.canvas, self.layout, self.pens)

    def _face(self, point: int, stand_in: Ink | None) -> Word:
        """A point is a dot, or a part of the line through it, unless it has a sign or needs its name."""
        layout, pens = self.layout, self.pens
        sign, style = super()._face(point, stand_in)
        if layout.board.points[point].symbol is None and not (stand_in and pens.glyph(stand_in)):
            sign = ""
        joint, line_style = self._joint(point)
        if self._is_named(point):
            if stand_in and stand_in.layer.texts:
                return f"{layout.names[point]}:{sign}", style
            quiet = "bold" if self._ring(point) or self._picked("points", point) else line_style or pens.faint
            return clipped(layout.names[point] + sign, layout.across - 2), style or quiet
        if sign:
            return sign, style
        if self._ring(point):
            return pens.hub, style or "bold"
        return (joint, style or line_style) if joint else (pens.look.pick("·", "."), style or pens.faint)

    def _is_named(self, point: int) -> bool:
        return self.named is None or ("points", point) in self.named

    def _sign_in_place(self, point: int, badges: list[Ink]) -> Ink | None:
        """A point that shows nothing else gives its place to its last token, or else to its first badge."""
        has_face = self.layout.board.points[point].symbol is not None or self._stand_in(point)
        if has_face or self._is_named(point):
            return None
        tokens = [ink for ink in badges if ink.layer.style == "token"]
        return tokens[-1] if tokens else badges[0] if badges and not self._ring(point) else None

    def _joint(self, point: int) -> Word:
        """The character that carries a line through a point, if one passes there."""
        layout, (column, row) = self.layout, self.layout.points[point]
        links = [link for link in self.links_at.get(point, ()) if link in self.lines or ("links", link) in self.chosen]
        if not links:
            return "", ""
        drawn = [self.lines[link][-1] for link in links if link in self.lines]
        slants = {(x > column, y > row) for link in links for x, y in layout.ends(link) if y != row}
        ways, sides = {"\\" if right == below else "/" for right, below in slants}, {right for right, _ in slants}
        if len(ways) > 1:
            joint = layout.look.pick("█" if len(sides) > 1 else "▐" if sides.pop() else "▌", "|")
        else:
            is_hollow = drawn and drawn[-1].layer.pattern == "hollow"
            joint = self.pens.stroke(ways.pop() if ways else "=" if is_hollow else "-", steep=True)
        is_lit = not drawn or all(("links", link) in self.chosen for link in links)
        return joint, self.pens.chosen if is_lit else self._line_style(drawn[-1])

    def _cell_rows(self, cell: int, fill: Ink | None, signs: list[Ink]) -> list[list[Word]]:
        """A coloured sign takes the widest row, and a ground if the cell is filled. The fill is only its glyph."""
        pens, rows = self.pens, self.layout.cells[cell]
        words, leads = self._signs(signs), bool(signs and signs[0].colour)
        if leads:
            text, style = words[0]
            words[0] = text.center(len(text) + 3 - len(places(text))), pens.filled(signs[0].colour) if fill else style
        if fill and (glyph := pens.glyph(fill, len(rows[leads]))):
            words.insert(leads, (glyph, pens.colour(fill.colour) or pens.faint))
        return self._wrapped([*words, *self._pick_sign(cell)], rows)
