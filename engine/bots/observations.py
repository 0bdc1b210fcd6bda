"""A player's view as a vector of fixed length, laid out from the definition's `state` section."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from linework.engine.core.bits import NONE, members
from linework.engine.core.compiler.limits import LARGEST_NUMBER
from linework.engine.core.game.game import Game
from linework.engine.core.game.state import View

Vector = NDArray[np.float32]


class _Field(NamedTuple):
    part: int
    form: str
    start: int


class Observer:
    """A number or a truth is one entry. An element or a set has an entry, 0 or 1, for each element of its kind.

    So has a list, with how far along it the element last stands, up to 1.
    """

    def __init__(self, game: Game) -> None:
        players, prompts = game.players, len(game.program.prompts)
        self.layout = {"(seat)": slice(0, players), "(prompt)": slice(players, players + prompts)}
        """Where each part of the state lies in the vector."""
        self._fields: list[_Field] = []
        size = players + prompts
        for part, (name, type) in enumerate(game.state_parts):
            if type.form not in ("number", "truth", "one", "set", "list"):
                continue
            width = len(type.of) if type.form in ("one", "set", "list") else 1
            self.layout[name] = slice(size, size + width)
            self._fields.append(_Field(part, type.form, size))
            size += width
        self.low, self.high = np.zeros(size, np.float32), np.ones(size, np.float32)
        numbers = [field.start for field in self._fields if field.form == "number"]
        self.low[numbers], self.high[numbers] = -LARGEST_NUMBER, LARGEST_NUMBER

    def vector(self, view: View) -> Vector:
        values, vector = view.state_values(), np.zeros_like(self.low)
        ones = [view.player]
        if view.legal_moves():
            ones.append(self.layout["(prompt)"].start + view.prompt_number)
        for part, form, start in self._fields:
            value = values[part]
            if form == "set":
                ones += [start + element for element in members(value)]
            elif form == "list":
                for place, element in enumerate(value, 1):
                    vector[start + element] = place / len(value)
            elif form != "one":
                vector[start] = max(-LARGEST_NUMBER, min(value, LARGEST_NUMBER))
            elif value != NONE:
                ones.append(start + value)
        vector[ones] = 1
        return vector
