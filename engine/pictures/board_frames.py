"""Where a board's elements fall on a page, and in what proportions. Each sort of board has a class of frame."""

import math
from functools import lru_cache

from linework.engine.core.bits import members
from linework.engine.core.board.lattices import SquareLattice, TileSheet, TriangularLattice
from linework.engine.core.board.model import Board
from linework.engine.pictures.board_plan import plan_of
from linework.engine.pictures.page import GREY, INK, RULE, Box, middle
from linework.engine.pictures.palette import WHITE, Rgb, mix
from linework.engine.pictures.plane import Xy

_LONGEST_SIDE = 500.0


class BoardFrame:
    """A board as large as a box allows, in its middle. Lengths on the page are in millimetres.

    This class suits points that lie anywhere. `frame_of` chooses the class for a board.
    """

    margins = (0.65, 1.3, 1.4)
    """In steps: the room before the first point, and all the room that is added to the width and to the height."""
    ground_margin = 0.6
    """How many steps the ground reaches beyond the outermost points."""
    largest_step, largest_step_alone = 26.0, 24.0
    """The largest that a step may be on a sheet of paper, and in a picture that holds only the board."""
    rim: tuple[Rgb, float] = INK, 0.024
    """The colour of a point's outline, and its weight in steps."""
    ring = 0.3
    """How far a ring reaches beyond its point, as a share of the point's radius."""
    guide: tuple[Rgb, float, float] | None = mix(GREY, WHITE, 0.3), 0.02, 0.055
    """The colour of a link that is not drawn yet, and in steps its width and the gap between its dots."""
    badges_outward = False
    """Whether a point's badges stand off the board, if it is on the edge."""
    marks_every_point = True
    """Whether a point is drawn even if it has nothing to show."""
    border_width = 0.22
    """In steps: the width of a border's line, and of the edge that rounds off its areas."""
    links_take_room = False
    """Whether names must keep clear of the links."""
    _bend = 0.0
    """How many steps before a point a line starts to turn. If 0, it turns under the point."""

    def __init__(self, board: Board, box: Box) -> None:
        self.board, self.plan, room = board, plan_of(board), self.extent(board)
        self.step = min(box.width / room.width, box.height / room.height, self.largest_step)
        self._origin = box.centre[0] - room.centre[0] * self.step, box.centre[1] - room.centre[1] * self.step
        self.room = self.boxed(room)
        self.spots = [self.place(position) for position in self.plan.positions]
        self._ends: dict[int, tuple[Xy, Xy]] = {}
        self.radius, self.lane, self.line_width = self._sizes()
        self.bend = self.step * self._bend if self._bend else self.radius * 0.8

    def _sizes(self) -> tuple[float, float, float]:
        """A point's radius, the distance between parallel links, and the width of a drawn line."""
        lane = self.step * 0.2
        # On a crowded page the points take more of each step, to stay legible.
        return max(self.step * 0.215, min(self.step * 0.3, 2.4)), lane, lane * 0.6

    @classmethod
    def extent(cls, board: Board) -> Box:
        """The room that the board's picture takes, in steps from its first column and row."""
        plan, (before, across, down) = plan_of(board), cls.margins
        return Box(-before, -before, plan.width + across, plan.height + down)

    def needs_no_name(self, point: int) -> bool:
        """Whether the point can do without a caption that gives its name."""
        return False

    def headings(self) -> list[tuple[str, Xy]]:
        """The column letters and row numbers along the edges, with their positions in steps."""
        return []

    def place(self, position: Xy) -> Xy:
        return self._origin[0] + position[0] * self.step, self._origin[1] + position[1] * self.step

    def boxed(self, box: Box) -> Box:
        return Box(*self.place(box[:2]), box.width * self.step, box.height * self.step)

    def on_page(self, spot: Xy) -> Xy:
        """Where a place that the board gives is drawn."""
        return self.place(self.plan.at(spot))

    def ends(self, link: int) -> tuple[Xy, Xy]:
        if link not in self._ends:
            start, end = self.board.segment(link, self.lane / self.step * self.plan.step)
            self._ends[link] = self.on_page(start), self.on_page(end)
        return self._ends[link]

    def corners(self, cell: int) -> list[Xy]:
        return list(map(self.on_page, self.board.cells[cell].outline))

    def outward(self, point: int) -> float | None:
        """The way off the board from a point on its edge, in degrees: away from the point's neighbours."""
        spots = [self.spots[link.end] for link in self.board.links if link.start == point]
        (x, y), (inner_x, inner_y) = self.spots[point], middle(spots or [self.room.centre])
        is_inside = math.hypot(x - inner_x, y - inner_y) < self.step / 100
        return None if is_inside else math.degrees(math.atan2(y - inner_y, x - inner_x))

    def body(self, point: int) -> Box:
        """The room that a point takes. A large one reaches over all its squares."""
        xs, ys = zip(*map(self.on_page, self.board.points[point].covers), self.spots[point], strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-self.radius)


class _MeasuredFrame(BoardFrame):
    """For a map that gives its links' lengths. The links are then what is played on, so they get the room."""

    margins, ground_margin = (0.5, 1.0, 1.0), 0.49
    largest_step, largest_step_alone = 52.0, 40.0
    rim, ring = (INK, 0.03), 0.6
    links_take_room, border_width = True, 0.1

    def _sizes(self) -> tuple[float, float, float]:
        lane = min(self.step * 0.2, max(self.step * 0.115, 2.6))
        return lane * 0.72, lane, lane * 0.76


class _SquareFrame(BoardFrame):
    """If the points are called after their columns and rows, headings take the place of captions."""

    ground_margin = 0.5

    @classmethod
    def extent(cls, board: Board) -> Box:
        if not (plan := plan_of(board)).columns:
            return super().extent(board)
        return Box(-0.9, -0.9, plan.width + 1.45, plan.height + 1.45 + 0.2 * any(p.label for p in board.points))

    def needs_no_name(self, point: int) -> bool:
        return bool(self.plan.columns) and not self.board.points[point].covers

    def headings(self) -> list[tuple[str, Xy]]:
        above: list[tuple[str, Xy]] = [(heading, (x, -0.73)) for x, heading in self.plan.columns.items()]
        return above + [(heading, (-0.75, y)) for y, heading in self.plan.rows.items()]


class _TriangularFrame(BoardFrame):
    """The cells are what is played on, so the points and links are slight."""

    rim, guide = (INK, 0.03), (mix(RULE, WHITE, 0.3), 0.013, 0)
    badges_outward, marks_every_point, _bend = True, False, 0.3
    border_width = 0.1

    @classmethod
    def extent(cls, board: Board) -> Box:
        """Names on the rim stand outside it."""
        is_named = any(board.points[point].label for point in members(board.point_marks.get("rim", 0)))
        across, down = (0.85, 1.1) if is_named else (0.5, 0.72)
        return Box(-across, -down, plan_of(board).width + 2 * across, plan_of(board).height + 2 * down)

    def needs_no_name(self, point: int) -> bool:
        return not self.board.symbols

    def _sizes(self) -> tuple[float, float, float]:
        return self.step * 0.15, self.step * 0.2, self.step * 0.135


class _SheetFrame(BoardFrame):
    margins, guide, _bend = (0.55, 0.8, 0.8), None, 0.34

    def _sizes(self) -> tuple[float, float, float]:
        return self.step * (0.115 if self.board.has_several_ends else 0.18), self.step * 0.2, self.step * 0.16

    def needs_no_name(self, point: int) -> bool:
        return True

    def headings(self) -> list[tuple[str, Xy]]:
        """A cell is named by its column's letters and its row's number. Staggered rows take the first row's columns."""
        columns: dict[str, Xy] = {}
        rows: dict[str, Xy] = {}
        for cell in self.board.cells:
            x, y = self.plan.at(cell.centre)
            columns.setdefault(letters := cell.name.rstrip("0123456789"), (x, -0.37))
            rows[cell.name.removeprefix(letters)] = -0.37, y
        return [*columns.items(), *rows.items()]


def _frame_class(board: Board) -> type[BoardFrame]:
    match board.lattice:
        case SquareLattice():
            return _SquareFrame
        case TriangularLattice():
            return _TriangularFrame
        case TileSheet():
            return _SheetFrame
    return _MeasuredFrame if "length" in board.data.get("links", {}) and not board.symbols else BoardFrame


@lru_cache(16)
def frame_of(board: Board, box: Box) -> BoardFrame:
    return _frame_class(board)(board, box)


def board_box(board: Board) -> Box:
    """The size at which a board stays readable in a picture of its own. A large one gets more room."""
    frame = _frame_class(board)
    room = frame.extent(board)
    longest = max(room.width, room.height)
    step = min(max(170 / longest, 10), frame.largest_step_alone, _LONGEST_SIDE / longest)
    return Box(0, 0, room.width * step, room.height * step)
