"""The `guide` section. It is no part of a Program: a step is read only when somebody wants the guide."""

from linework.engine.core.compiler.ir import terms
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import TRUTH
from linework.engine.core.compiler.sections.display import lights_of
from linework.engine.core.compiler.sections.reading import SectionReader
from linework.engine.core.source.nodes import Mapping


def read_step(reader: SectionReader, step: Mapping) -> Function:
    """Gives a player the step's `text`, its `lights`, and whether it `holds`. Raises DefinitionError."""
    scope = reader.player_scope
    text, holds = reader.text(step, "text", scope), reader.formula(step, "holds", scope, TRUTH, terms.TRUE)
    shown = terms.record(text=text, holds=holds, lights=lights_of(reader, step, scope))
    reader.stop_if_faulty()
    return reader.of_player(shown)
