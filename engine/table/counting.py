"""The count at the end of a game: a seat's score, told row by row with what each row counts on the board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from linework.engine.core.game.scene import Layer, Scene
from linework.engine.core.translation import tr
from linework.engine.table.highlights import Highlight, of_row
from linework.engine.table.seat_position import SeatPosition


@dataclass(frozen=True)
class CountedRow:
    """`total` includes this row. `train` is the points that its train passes, in order."""

    highlight: Highlight
    total: int
    train: tuple[int, ...]


def counted_rows(position: SeatPosition) -> Iterator[CountedRow]:
    scene, total = position.scene(), 0
    trains = {(each.row, each.item): each.train for each in scene.counted}
    for row in position.sheets[position.seat or 0].rows:
        total += row.points
        yield CountedRow(of_row(scene, row), total, trains.get((row.name, row.item), ()))


def with_train(scene: Scene, point: int) -> Scene:
    train = Layer("train", "points", (point,), "token", "orange", glyph="■", ascii="@", label=tr("Train"))
    return replace(scene, layers=(*scene.layers, train))
