"""What one player knows of a position, and the whole positions that fit it."""

from random import Random

from linework.engine.core.backends.python.runtime import ASKING, AWAITING_CHANCE, OVER, Data
from linework.engine.core.compiler.language.vocabulary import DEALS, LOG, MANUAL, NARRATE, OFFERS, SEED
from linework.engine.core.game.machine import Machine
from linework.engine.core.game.position import Position


def concealed(machine: Machine, data: Data, viewer: int | None, *, hands: bool = True) -> Data:
    data = machine.dealer.hidden(data, viewer) if hands and data[DEALS] else data[:]
    data[SEED], data[LOG], data[MANUAL], data[NARRATE] = 0, None, False, False
    for stream in machine.vocabulary.streams:
        data[stream] = data[stream + 2] = 0
    return data


class Knowledge:
    """Holds no seed, no secret hand, and no move that another player has made in an unfinished simultaneous turn."""

    def __init__(self, position: Position, viewer: int | None) -> None:
        self.machine = machine = position.machine
        self.viewer, self.status = viewer, position.status
        fork = position.forks.get(viewer) if position.forks and viewer is not None else None
        self._played = fork.played if fork else ()
        self._base, self.sight = (
            concealed(machine, data, viewer, hands=not position.is_over)
            for data in (position.data, position.sight(viewer))
        )

    def sample(self, random: Random) -> Position:
        machine, data = self.machine, self._base
        if data[DEALS] and self.status != OVER:
            data = machine.dealer.guessed(data, self.viewer, lambda cards: random.sample(cards, len(cards)))
        position = Position(machine, data[:], self.status)
        position.data[SEED] = random.getrandbits(60)
        if self.status == AWAITING_CHANCE:
            position.resolve()
        elif self.status == ASKING and not position.ask():
            # With the guessed hand, another player has no move here.
            follow_up = machine.follow_up(position.data, position.actor, position.data[OFFERS])
            if follow_up is None:
                position.go_on()
            else:
                position.options = follow_up
        for code in self._played:
            assert self.viewer is not None
            if code not in position.legal(self.viewer):  # it relied on a hand that has been guessed otherwise
                break
            position.push(self.viewer, code)
        return position
