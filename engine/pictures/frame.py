"""Where a board's elements fall on a page."""

from linework.engine.core.board.model import Board
from linework.engine.pictures.board_outline import plan_of
from linework.engine.pictures.nearest import Xy
from linework.engine.pictures.page import Box

_LARGEST_STEP = 26.0


def is_measured(board: Board) -> bool:
    """Whether the map gives its links' lengths. The links are then what is played on, and get the room."""
    return "length" in board.data.get("links", {}) and board.lattice == "free" and not board.symbols


def extent(board: Board) -> Box:
    """The room that a board's picture takes, in steps from its first column and row."""
    plan = plan_of(board)
    if board.lattice == "triangular":
        return Box(-0.52, -0.52, plan.width + 1.04, plan.height + 1.04)
    if board.lattice == "sheet":
        return Box(-0.5, -0.5, plan.width + 0.8, plan.height + 0.8)
    if is_measured(board):
        return Box(-0.4, -0.4, plan.width + 0.8, plan.height + 0.8)
    if plan.columns:
        return Box(-0.9, -0.9, plan.width + 1.45, plan.height + 1.45 + 0.2 * any(p.label for p in board.points))
    return Box(-0.65, -0.65, plan.width + 1.3, plan.height + 1.4)


def step_to_fit(board: Board, box: Box) -> float:
    room = extent(board)
    return min(box.width / room.width, box.height / room.height, _LARGEST_STEP * (2 if is_measured(board) else 1))


class Frame:
    """The board as large as a box allows, in its middle. A step of the lattice and a point's radius are in mm."""

    def __init__(self, board: Board, box: Box) -> None:
        self.board, self.plan, self.step = board, plan_of(board), step_to_fit(board, box)
        self.triangular = board.lattice == "triangular"
        room = extent(board)
        self._origin = box.centre[0] - room.centre[0] * self.step, box.centre[1] - room.centre[1] * self.step
        self.room = self.boxed(room)
        self.spots = [self.place(position) for position in self.plan.positions]
        self._ends: dict[int, tuple[Xy, Xy]] = {}
        self.sheet = board.lattice == "sheet"
        # On a crowded page the points take more of each step, to stay legible.
        self.radius = max(self.step * 0.215, min(self.step * 0.3, 2.4))
        self.lane = self.step * 0.2  # from one parallel link to the next
        if self.triangular or self.sheet:
            self.radius = self.step * 0.15
        elif is_measured(board):
            self.lane = min(self.lane, max(self.step * 0.115, 2.6))
            self.radius = self.lane * 0.7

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

    def body(self, point: int) -> Box:
        """The room that a point takes: a large one reaches over all its squares."""
        xs, ys = zip(*map(self.on_page, self.board.points[point].covers), self.spots[point], strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-self.radius)
