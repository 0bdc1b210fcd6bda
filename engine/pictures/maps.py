"""Draws a scene's board and layers on a page."""

import math
from collections.abc import Mapping, Sequence

from linework.engine.core.board.model import Board, Symbol
from linework.engine.core.board.words import as_identifier
from linework.engine.core.game.scene import Scene
from linework.engine.pictures import areas
from linework.engine.pictures.fonts import one_line, text_width
from linework.engine.pictures.page import GREY, INK, RULE, Box, Page, Strands, Xy, middle, polar, towards
from linework.engine.pictures.palette import BORDER, WHITE, Ink, Rgb, inks, is_line, mix, stacked, toned
from linework.engine.pictures.plan import plan_of
from linework.engine.pictures.signs import colour_of, draw_glyph, draw_symbol, draw_tag, glyph_of, heat_colour, text_on

Heat = Mapping[tuple[str, int], float]

BORDER_TINT = mix(BORDER, WHITE, 0.55)
GROUND: Rgb = (251, 250, 246)
ANY_SYMBOL = Symbol("?", "?")
_TINTS: tuple[Rgb, ...] = ((253, 248, 232), (235, 244, 235), (251, 238, 235), (240, 238, 249), (243, 243, 240))
_BOUNDARY: Rgb = (205, 184, 128)
_LARGEST_STEP = 26.0


def extent(board: Board) -> Box:
    """The room that a board's picture takes, in steps from its first column and row."""
    plan = plan_of(board)
    if board.cells:
        return Box(-0.52, -0.52, plan.width + 1.04, plan.height + 1.04)
    if plan.columns:
        return Box(-0.9, -0.9, plan.width + 1.45, plan.height + 1.45)
    return Box(-0.65, -0.65, plan.width + 1.3, plan.height + 1.3)


def step_to_fit(board: Board, box: Box) -> float:
    room = extent(board)
    return min(box.width / room.width, box.height / room.height, _LARGEST_STEP)


def draw_map(page: Page, scene: Scene, box: Box, heat: Heat | None = None) -> None:
    """Draws the scene as large as the box allows, in its middle."""
    _Map(page, scene, box, heat or {}).draw()


def draw_cell(page: Page, corners: Sequence[Xy], layers: Sequence[Ink], step: float) -> None:
    """A fill colours the cell. Other layers tint an unfilled cell, and put their glyphs beside the fill's."""
    fill = next((ink for ink in reversed(layers) if ink.layer.style == "fill"), None)
    others = [ink for ink in layers if ink.layer.style != "fill"][-3:]
    if ground := fill or next((ink for ink in others if ink.colour), None):
        page.polygon(corners, mix(colour_of(ground), WHITE, 0.5 if fill else 0.72))
    shown = [ink for ink in ([fill] if fill else []) + others if glyph_of(ink) or ink is not fill][-3:]
    centre = middle(corners)
    # The first glyph goes towards the tip, and the others along the level side.
    tip = max(corners, key=lambda corner: abs(corner[1] - centre[1]))
    spots = [towards(centre, corner, 0.27) for corner in (tip, *sorted(c for c in corners if c != tip))]
    spots = {1: [centre], 2: [towards(centre, tip, -0.12), towards(centre, tip, 0.27)]}.get(len(shown), spots)
    for ink, spot in zip(shown, spots, strict=False):
        radius = step * (0.15 if len(shown) == 1 and not fill else 0.1)
        if ink is fill:
            draw_glyph(page, glyph_of(ink), spot, radius * 0.95, INK)
        elif len(shown) > 1 or not glyph_of(ink):
            draw_tag(page, glyph_of(ink), spot, radius * 1.1, colour_of(ink))
        else:
            draw_glyph(page, glyph_of(ink), spot, radius, toned(colour_of(ink), 0, 0.16))


class _Map:
    def __init__(self, page: Page, scene: Scene, box: Box, heat: Heat) -> None:
        self.page, self.board, self.heat = page, scene.board, heat
        self.plan, self.step = plan_of(scene.board), step_to_fit(scene.board, box)
        room = extent(scene.board).centre
        self.origin = box.centre[0] - room[0] * self.step, box.centre[1] - room[1] * self.step
        self.spots = [self.place(position) for position in self.plan.positions]
        self.on = stacked(inks(scene))
        # On a crowded page the points take more of each step, to stay legible.
        self.radius = self.step * 0.15 if self.board.cells else max(self.step * 0.215, min(self.step * 0.3, 2.4))

    def place(self, position: Xy) -> Xy:
        return self.origin[0] + position[0] * self.step, self.origin[1] + position[1] * self.step

    def ends(self, link: int) -> tuple[Xy, Xy]:
        return self.spots[self.board.links[link].start], self.spots[self.board.links[link].end]

    def draw(self) -> None:
        spare = 0.5 if self.board.lattice == "square" else 0.6
        frame = Box(0, 0, self.plan.width, self.plan.height).inset(-spare)
        if self.board.cells:
            self._cells()
        else:
            self._regions(frame)
        for line in self.plan.borders.values():
            stretches = [list(map(self.place, stretch)) for stretch in areas.within(line, frame.inset(0.11))]
            self.page.lines(stretches, BORDER_TINT, self.step * 0.22)
        self._undrawn_links()
        self._heated_links()
        tags = self._lines()
        for point in range(len(self.spots)):
            self._point(point)
        for point in range(len(self.spots)):
            self._captions(point)
        for glyph, spot, colour in tags:
            draw_tag(self.page, glyph, spot, self.step * 0.115, colour)
        size = min(self.step * 0.36, 3.4)
        for x, heading in self.plan.columns.items():
            self.page.text(self.place((x, -0.73)), heading, size, GREY, anchor="middle")
        for y, heading in self.plan.rows.items():
            self.page.text(self.place((-0.75, y)), heading, size, GREY, anchor="middle")

    def _cells(self) -> None:
        outlines = [[self.spots[corner] for corner in cell.corners] for cell in self.board.cells]
        self.page.shapes.append(Strands(outlines, True, GROUND, GROUND, 0.1))
        for cell, corners in enumerate(outlines):
            if ("cells", cell) in self.heat:
                self.page.polygon(corners, heat_colour(self.heat["cells", cell]))
            if cell in self.on["cells"]:
                draw_cell(self.page, corners, self.on["cells"][cell], self.step)

    def _regions(self, frame: Box) -> None:
        outline = Box(*self.place(frame[:2]), frame.width * self.step, frame.height * self.step)
        self.page.box(outline, GROUND)
        patches = areas.patches(self.board, frame)
        edges = list(areas.boundaries(patches))
        neighbours: dict[int, list[int]] = {}
        for region, neighbour, _ in edges:
            neighbours.setdefault(region, []).append(neighbour)
        polygons: dict[int, list[list[Xy]]] = {}
        for region, polygon in patches:
            polygons.setdefault(region, []).append([self.place(corner) for corner, _ in polygon])
        tints = {-1: WHITE}
        # A heat map keeps colour for itself.
        for region in () if self.heat else sorted(polygons):
            near = {tints[neighbour] for neighbour in neighbours.get(region, ()) if neighbour in tints}
            tint = tints.setdefault(region, next((tint for tint in _TINTS if tint not in near), GROUND))
            self.page.shapes.append(Strands(polygons[region], True, tint, tint, 0.1))
        colour, width = RULE if self.heat else _BOUNDARY, max(self.step * 0.035, 0.4)
        self.page.lines([list(map(self.place, edge)) for _, _, edge in edges], colour, width)
        self.page.box(outline, None, colour, width)

    def _undrawn_links(self) -> None:
        dashed: dict[Rgb, list[tuple[Xy, Xy]]] = {}
        plain = []
        for link in range(0, len(self.board.links), 2):
            if ink := next((ink for ink in self.on["links"].get(link, ()) if not is_line(ink.layer)), None):
                dashed.setdefault(toned(colour_of(ink), 0, 0.3), []).append(self.ends(link))
            else:
                plain.append(self.ends(link))
        if self.board.cells:
            self.page.lines(plain, RULE, self.step * 0.016)
        else:
            self.page.lines(plain, mix(GREY, WHITE, 0.3), self.step * 0.02, (self.step * 0.02, self.step * 0.055))
        for colour, links in dashed.items():
            self.page.lines(links, colour, self.step * 0.028, (self.step * 0.08, self.step * 0.07))

    def _heated_links(self) -> None:
        hottest: dict[int, float] = {}
        for (on, link), heat in self.heat.items():
            if on == "links":
                hottest[link & ~1] = max(hottest.get(link & ~1, 0), min(heat, 1))
        for link in sorted(hottest, key=hottest.__getitem__):
            if heat := hottest[link]:
                self.page.lines([self.ends(link)], heat_colour(0.12 + 0.88 * heat), self.step * (0.04 + 0.11 * heat))

    def _lines(self) -> list[tuple[str, Xy, Rgb]]:
        """Lines on one link run side by side. Returns their tags, which nothing may cover."""
        width = self.step * (0.085 if self.board.cells else 0.12)
        tags = []
        for link, layers in self.on["links"].items():
            drawn = [ink for ink in layers if is_line(ink.layer)]
            start, end = self.ends(link)
            sideways = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) + 90
            drawn.sort(key=lambda ink: self._side(link, ink))
            for number, ink in enumerate(drawn):
                shift = (number - (len(drawn) - 1) / 2) * width
                ends = polar(start, shift, sideways), polar(end, shift, sideways)
                self.page.lines([ends], colour_of(ink), width)
                if glyph_of(ink):
                    tags.append((glyph_of(ink), towards(*ends, (number + 2) / (len(drawn) + 3)), colour_of(ink)))
        return tags

    def _side(self, link: int, ink: Ink) -> int:
        """-1 or 1 if the cell to the left or right is filled in the line's colour, so that it can keep to that side."""
        return sum(
            -1 if flank.left else 1
            for flank in self.board.flanks
            if flank.link == link and any(other.colour == ink.colour for other in self.on["cells"].get(flank.cell, ()))
        )

    def _point(self, point: int) -> None:
        page, board, spot, radius = self.page, self.board, self.spots[point], self.radius
        layers = self.on["points"].get(point, [])
        stand_in = next((ink for ink in reversed(layers) if ink.layer.style not in ("ring", "badge")), None)
        ground = colour_of(stand_in) if stand_in else WHITE
        if ("points", point) in self.heat:
            ground = heat_colour(self.heat["points", point])
        rings = [ink for ink in layers if ink.layer.style == "ring"]
        for number, ink in reversed(list(enumerate(rings))):
            page.disc(spot, radius * (1.3 + 0.3 * number), colour_of(ink))
        page.disc(spot, radius, ground, RULE if board.cells else INK, self.step * (0.012 if board.cells else 0.024))
        colour, symbol = text_on(ground), board.points[point].symbol
        if stand_in and glyph_of(stand_in):
            draw_glyph(page, glyph_of(stand_in), spot, radius * 0.66, colour)
        elif symbol is not None or board.symbols:
            draw_symbol(page, ANY_SYMBOL if symbol is None else board.symbols[symbol], spot, radius * 0.56, colour)
        elif board.cells:
            name = board.points[point].name
            page.text(spot, name, radius * 0.92, colour, bold=bool(rings), anchor="middle", room=radius * 1.75)

    def _captions(self, point: int) -> None:
        spot, details, layers = self.spots[point], self.board.points[point], self.on["points"].get(point, [])
        reach = self.radius * (1 + 0.3 * sum(ink.layer.style == "ring" for ink in layers))
        angle, size = -45.0, self.radius * 0.56
        if self.board.cells:
            centre = self.place((self.plan.width / 2, self.plan.height / 2))
            angle, size = math.degrees(math.atan2(spot[1] - centre[1], spot[0] - centre[0])), self.radius * 0.8
            reach += size * 0.7
        for number, ink in enumerate(ink for ink in layers if ink.layer.style == "badge"):
            at = polar(spot, reach + size * 0.45, angle - 67 * number)
            draw_tag(self.page, glyph_of(ink), at, size, colour_of(ink))
        named = self.plan.columns or (self.board.cells and not self.board.symbols)
        named = named or details.name in (details.label, as_identifier(details.label, ""))
        size, room = min(self.step * 0.17, 2.9), self.step * 0.98
        for number, caption in enumerate(filter(None, ("" if named else details.name, one_line(details.label)))):
            at = spot[0], spot[1] + reach + size * (0.85 + 1.15 * number)
            width = min(text_width(caption, size), room) + size * 0.4
            self.page.box(Box(at[0] - width / 2, at[1] - size * 0.6, width, size * 1.25), WHITE, round=size * 0.3)
            self.page.text(at, caption, size, GREY if number else INK, anchor="middle", room=room)
