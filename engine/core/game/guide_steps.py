"""What one step of a game's guide says and points at, in a given position."""

from dataclasses import dataclass, replace

from linework.engine.core.compiler.sections.guide import read_step
from linework.engine.core.game.game import View
from linework.engine.core.game.scene import Elements, with_lights
from linework.engine.core.source.nodes import Mapping, Scalar


@dataclass(frozen=True)
class ShownStep:
    text: str
    lights: Elements
    holds: bool
    """Whether the position is the one that the text was written for."""


def shown_step(view: View, step: Mapping, text: Scalar) -> ShownStep:
    """`text` stands in place of the step's own. Raises DefinitionError if a formula is faulty."""
    function = read_step(view.game.compilation.reader(), replace(step, entries=step.entries | {"text": text}))
    return ShownStep(**with_lights(view.game.machine.backend.once(function)(view.slots(view.player), view.player)))
