"""The count at the end of a game, as the pictures that the full screen shows one after another."""

from collections.abc import Iterator
from dataclasses import dataclass

from linework.engine.core.game.scene import Scene
from linework.engine.table.counting import CountedRow, counted_rows, with_train
from linework.engine.table.seat_position import SeatPosition

_SECONDS_A_ROW, _SECONDS_A_LINK = 1.5, 0.25


@dataclass(frozen=True)
class Frame:
    row: CountedRow
    scene: Scene
    seconds: float


def frames_of(position: SeatPosition) -> Iterator[Frame]:
    """A row's train passes its points, and waits at the last."""
    scene = position.scene()
    for row in counted_rows(position):
        scenes = [with_train(scene, point) for point in row.train] or [scene]
        yield from (Frame(row, each, _SECONDS_A_LINK) for each in scenes[:-1])
        yield Frame(row, scenes[-1], _SECONDS_A_ROW)
