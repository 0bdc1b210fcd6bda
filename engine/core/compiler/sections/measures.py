"""The `measures` section: an author's own formulas, which `simulate` and `compare` report on. They change no rule."""

from dataclasses import dataclass

from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH
from linework.engine.core.compiler.sections.reading import SectionReader, required, spelled_out, whole
from linework.engine.core.source.nodes import Mapping, Scalar


@dataclass(frozen=True)
class Measure:
    """A formula about `player`. It is worked out for every player at the end, or for the mover after each move."""

    name: str
    formula: Scalar
    each_move: bool = False


def written_measures(rules: Mapping) -> list[Measure]:
    entries = {name: spelled_out(node, "value") for name, node in rules.mapping("measures").entries.items()}
    return [Measure(name, required(each, "value"), each.text("after") == "each move") for name, each in entries.items()]


def measuring(reader: SectionReader, measure: Measure) -> Function:
    """The measure as a function of the player. It gives a number, or true or false."""
    value = reader.checker.formula(measure.formula, reader.player_scope)
    if value.type not in (NUMBER, TRUTH):
        message = f"A measure must be a number, or true or false, but '{measure.name}' is {value.type}."
        raise whole(measure.formula).error(message, "Count it, or compare it with something.")
    return reader.of_player(value)


def check_measures(reader: SectionReader) -> None:
    for measure in written_measures(reader.rules):
        with reader.gathering():
            measuring(reader, measure)
