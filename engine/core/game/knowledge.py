"""What one player knows of a position, and the whole positions that fit it."""

from functools import cached_property
from random import Random

from linework.engine.core.compiler.ir.layout import LOG, NARRATE, Data
from linework.engine.core.game.machine import Machine
from linework.engine.core.game.position import Position, generator


def concealed(machine: Machine, data: Data, viewer: int | None) -> Data:
    """With no viewer, it is what an onlooker knows."""
    data = data[:]
    data[LOG], data[NARRATE] = (), False
    machine.call(machine.play.conceal, data, machine.players if viewer is None else viewer)
    return data


class Knowledge:
    """Holds no seed, no secret, and no move that another player has made in an unfinished simultaneous turn."""

    def __init__(self, machine: Machine, base: Data, viewer: int | None) -> None:
        self.machine, self.base, self.viewer = machine, base, viewer

    @staticmethod
    def of(position: Position, viewer: int | None) -> "Knowledge":
        return Knowledge(position.machine, concealed(position.machine, position.data, viewer), viewer)

    @cached_property
    def sight(self) -> Data:
        """With the viewer's own pending moves made."""
        data = Position(self.machine, self.base, []).sight(self.viewer)
        data[LOG] = ()
        return data

    def sample(self, random: Random) -> Position:
        machine, position = self.machine, Position(self.machine, self.base[:], [])
        viewer = machine.players if self.viewer is None else self.viewer
        machine.call(machine.play.sample, position.data, viewer, generator(random.getrandbits(60)), position.options)
        return position
