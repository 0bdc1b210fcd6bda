"""The names of points and regions, placed where they cover nothing."""

import math
from collections.abc import Iterable, Iterator
from itertools import product

from linework.engine.core.board.words import as_identifier
from linework.engine.pictures.board_frames import BoardFrame
from linework.engine.pictures.fonts import one_line, shortened, text_width, wrapped
from linework.engine.pictures.page import GREY, INK, Box, Page, around, middle
from linework.engine.pictures.palette import GROUND, Rgb
from linework.engine.pictures.plane import Xy, towards

_SMALLEST, _LARGEST, _PITCH, _MOST_LINES = 2.1, 2.9, 1.15, 4
_LARGEST_AMONG_ROUTES = 3.6
_ON_A_PHONE = 1.55  # about how many times larger such a name is there
_SHRINKING, _SHRINKING_AMONG_ROUTES = (1, 0.8, 0.64), (1, 0.88, 0.76, 0.64)
_CLEARLY = 1.6
_MOST_BOXES_A_LINK = 40
_LONGEST_WORD = 20  # in sizes of the type
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_BETWEEN = tuple(side for one in (1, -1) for part in (0.4, -0.4, 0.7, -0.7) for side in ((part, one), (one, part)))
_REGION: Rgb = (150, 128, 72)

Line = tuple[str, Rgb]


class Taken:
    """The boxes that are in use on a page, filed by the squares of a grid."""

    def __init__(self, within: Box, square: float) -> None:
        self._within, self._square = within, square
        self._boxes: dict[tuple[int, int], tuple[Box, ...]] = {}

    def copy(self) -> "Taken":
        other = Taken(self._within, self._square)
        other._boxes = self._boxes.copy()
        return other

    def _squares(self, box: Box) -> Iterable[tuple[int, int]]:
        left, top, right, bottom = (math.floor(edge / self._square) for edge in (*box[:2], box.right, box.bottom))
        return product(range(left, right + 1), range(top, bottom + 1))

    def add(self, box: Box) -> None:
        for square in self._squares(box):
            self._boxes[square] = (*self._boxes.get(square, ()), box)

    def cost(self, box: Box, but: Box | None = None) -> float:
        """The area that the box would cover, or that would lie off the board."""
        near = {other for square in self._squares(box) for other in self._boxes.get(square, ())} - {but}
        return round(sum(map(box.overlap, near)) + 3 * (box.width * box.height - box.overlap(self._within)), 3)

    def best(self, choices: Iterable[Box], but: Box | None = None) -> Box:
        """The first of the boxes that is free, or else the one that covers least."""
        costs = {}
        for box in choices:
            costs[box] = self.cost(box, but)
            if not costs[box]:
                break
        return min(costs, key=costs.__getitem__)

    def take(self, choices: Iterable[Box], but: Box | None = None) -> Box:
        self.add(best := self.best(choices, but))
        return best


class Captions:
    def __init__(self, frame: BoardFrame) -> None:
        self._frame, self.taken = frame, Taken(frame.room, frame.step)
        self._placed: list[tuple[int | None, Box, list[Line], float]] = []
        self._names = Taken(frame.room.inset(-frame.step * 9), frame.step)
        self._grown = Taken(frame.room, frame.step)
        texts = {point: lines for point in range(len(frame.spots)) if (lines := self._texts(point))}
        largest = _LARGEST_AMONG_ROUTES if frame.links_take_room else _LARGEST
        self._size = max(min(frame.step * 0.17, largest), min(frame.step * 0.2, _SMALLEST))
        if any(text_width(text, self._size) > frame.step * 1.6 for lines in texts.values() for text, _ in lines):
            self._size = max(self._size * 0.8, min(self._size, _SMALLEST))
        elif sum(text_width(lines[0][0], self._size) > frame.step * 0.7 for lines in texts.values()) > len(texts) / 4:
            self._size = min(self._size, _LARGEST)  # many long names find no room between routes
        for point in range(len(frame.spots)) if not frame.board.lattice.has_tracks else ():
            self.taken.add(frame.body(point))
            self._grown.add(frame.body(point))
        for link in range(0, len(frame.board.links), 2) if frame.links_take_room else ():
            ends = frame.ends(link)
            count = min(math.ceil(1.5 * math.dist(*ends) / frame.lane), _MOST_BOXES_A_LINK)
            for number in range(1, count):
                self.taken.add(around(towards(*ends, number / count), frame.lane * 0.55))
        for point, lines in texts.items():
            self._name_point(point, lines)
        # A map that names its points is a real place, whose regions have names worth showing.
        if 2 * sum(bool(point.label) for point in frame.board.points) > len(frame.spots):
            self._name_regions()

    def _name_point(self, point: int, texts: list[Line]) -> None:
        """A name never lies over another. If it must, it is set smaller, and in the end it is left out.

        Among routes, it is also set smaller if it then covers none of them.
        """
        among_routes, found = self._frame.links_take_room, []
        for size in (self._size * share for share in (_SHRINKING_AMONG_ROUTES if among_routes else _SHRINKING)):
            choices = dict(self._choices(self._frame.body(point), texts, size))
            if not (free := [box for box in choices if not self._names.cost(box)]):
                continue
            if among_routes:
                own = [box for box in free if self._is_nearest(point, box)] or free
                free = self._with_room_to_grow(point, [box for box in own if not self.taken.cost(box)] or own)
            box = self.taken.best(free)
            found.append((self.taken.cost(box), box, choices[box], size))
            if not among_routes or not found[-1][0] or size < _SMALLEST * 1.1:
                break
        if found:
            _, box, lines, size = min(found, key=lambda each: each[0])
            self.taken.add(box)
            self._names.add(box)
            self._grown.add(self._as_grown(point, box))
            self._placed.append((point, box, lines, size))

    def _is_nearest(self, point: int, box: Box) -> bool:
        """Whether a name here is clearly this point's, and no other's."""
        gaps = [math.dist(spot, self._anchor(other, box)) for other, spot in enumerate(self._frame.spots)]
        return _CLEARLY * gaps.pop(point) < min(gaps, default=math.inf)

    def _with_room_to_grow(self, point: int, boxes: list[Box]) -> list[Box]:
        """Those that a phone can enlarge without meeting another name or a point, if there are any."""
        return [box for box in boxes if not self._grown.cost(self._as_grown(point, box))] or boxes

    def _anchor(self, point: int, box: Box) -> Xy:
        """The spot of a name that is nearest to its point. The name grows away from there."""
        x, y = self._frame.spots[point]
        return min(max(x, box.left), box.right), min(max(y, box.top), box.bottom)

    def _as_grown(self, point: int, box: Box) -> Box:
        return Box(*towards(self._anchor(point, box), box[:2], _ON_A_PHONE), *(side * _ON_A_PHONE for side in box[2:]))

    def _texts(self, point: int) -> list[Line]:
        details = self._frame.board.points[point]
        named = self._frame.needs_no_name(point) or details.name in (details.label, as_identifier(details.label, ""))
        texts = filter(None, ("" if named else details.name, one_line(details.label)))
        return list(zip(texts, (INK, GREY), strict=False))

    def _block(self, texts: list[Line], room: float, size: float) -> tuple[list[Line], float, float]:
        """The lines with their width and height. They break at spaces and hyphens, and never within a word."""
        longest = max(text_width(word, size) for text, _ in texts for word in text.replace("-", "- ").split())
        room, most = max(room, longest + 0.01), size * _LONGEST_WORD
        lines = [(shortened(line, size, most), colour) for text, colour in texts for line in wrapped(text, size, room)]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = [(lines[_MOST_LINES - 1][0] + "…", lines[_MOST_LINES - 1][1])]
        return lines, max(text_width(line, size) for line, _ in lines), len(lines) * size * _PITCH

    def _choices(self, body: Box, texts: list[Line], size: float) -> Iterator[tuple[Box, list[Line]]]:
        blocks = [self._block(texts, self._frame.step * share, size) for share in (0.94, 1.5, 0.55)]
        further, sides = ((0.4, 1, 1.6), _SIDES + _BETWEEN) if self._frame.links_take_room else ((0,), _SIDES)
        for extra, (across, down), (lines, width, height) in product(further, sides, blocks):
            gap = self._frame.radius * (extra + (0.02 if abs(across * down) == 1 else 0.32))
            x = body.centre[0] + across * (gap + (body.width + width) / 2)
            y = body.centre[1] + down * (gap + (body.height + height) / 2)
            yield Box(x - width / 2, y - height / 2, width, height), lines

    def _name_regions(self) -> None:
        frame = self._frame
        family, regions = next(iter(frame.board.regions.items()), ("", {}))
        for number, name in enumerate(regions):
            spots = [frame.place(site) for site, region in frame.plan.areas.items() if region == number]
            if not spots or name.isdigit():
                continue
            title = frame.board.title(family, name).upper()
            lines, width, height = self._block([(title, _REGION)], frame.step * 0.94, self._size)
            centre = middle(spots)
            spots.sort(key=lambda spot: math.dist(spot, centre))
            boxes = (Box(x - width / 2, y - height / 2, width, height) for x, y in spots)
            if box := next((box for box in boxes if not self.taken.cost(box)), None):
                self.taken.add(box)
                self._placed.append((None, box, lines, self._size))

    def _growth(self, point: int | None) -> float:
        """How many times larger a screen may set a name. Among routes, names are what a player looks for."""
        return 2.6 if self._frame.links_take_room else 1.3

    def draw(self, page: Page) -> None:
        for point, box, lines, size in self._placed:
            anchor = box.centre if point is None else self._anchor(point, box)
            with page.small_print(anchor, self._growth(point)):
                _draw_caption(page, None if point is None else ("points", point), box, lines, size)


def _draw_caption(page: Page, element: tuple[str, int] | None, box: Box, lines: list[Line], size: float) -> None:
    spots = [(box.centre[0], box.top + size * _PITCH * (number + 0.5)) for number in range(len(lines))]
    for (line, _), (x, y) in zip(lines, spots, strict=True) if element else ():
        width = text_width(line, size) + size * 0.3
        with page.drawing("label-ground", element):
            page.box(Box(x - width / 2, y - size * 0.58, width, size * 1.2), GROUND, round=size * 0.3)
    for (line, colour), at in zip(lines, spots, strict=True):
        with page.drawing("label" if element else "region-name", element):
            page.text(at, line, size, colour, anchor="middle")
