"""Where a board's elements fall on a page."""

from linework.engine.core.board.model import Board
from linework.engine.pictures.page import Box, Xy
from linework.engine.pictures.plan import plan_of

_LARGEST_STEP = 26.0


def extent(board: Board) -> Box:
    """The room that a board's picture takes, in steps from its first column and row."""
    plan = plan_of(board)
    if board.lattice == "triangular":
        return Box(-0.52, -0.52, plan.width + 1.04, plan.height + 1.04)
    if plan.columns:
        return Box(-0.9, -0.9, plan.width + 1.45, plan.height + 1.45 + 0.2 * any(p.label for p in board.points))
    return Box(-0.65, -0.65, plan.width + 1.3, plan.height + 1.4)


def step_to_fit(board: Board, box: Box) -> float:
    room = extent(board)
    return min(box.width / room.width, box.height / room.height, _LARGEST_STEP)


class Frame:
    """The board as large as a box allows, in its middle. A step of the lattice and a point's radius are in mm."""

    def __init__(self, board: Board, box: Box) -> None:
        self.board, self.plan, self.step = board, plan_of(board), step_to_fit(board, box)
        self.triangular = board.lattice == "triangular"
        room = extent(board)
        self._origin = box.centre[0] - room.centre[0] * self.step, box.centre[1] - room.centre[1] * self.step
        self.room = self.boxed(room)
        self.spots = [self.place(position) for position in self.plan.positions]
        # On a crowded page the points take more of each step, to stay legible.
        self.radius = self.step * 0.15 if self.triangular else max(self.step * 0.215, min(self.step * 0.3, 2.4))

    def place(self, position: Xy) -> Xy:
        return self._origin[0] + position[0] * self.step, self._origin[1] + position[1] * self.step

    def boxed(self, box: Box) -> Box:
        return Box(*self.place(box[:2]), box.width * self.step, box.height * self.step)

    def ends(self, link: int) -> tuple[Xy, Xy]:
        return self.spots[self.board.links[link].start], self.spots[self.board.links[link].end]

    def corners(self, cell: int) -> list[Xy]:
        return [self.spots[corner] for corner in self.board.cells[cell].corners]
