"""A fault that lies in a game's own file, but is caused by what a variant has taken out."""

from linework.engine.core.errors import Fault
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.flattening import removals


def at_its_removal(fault: Fault, definition: Definition) -> Fault:
    """The same fault, unless it marks a name that another file has removed."""
    if (use := fault.place) is None:
        return fault
    name = use.line_text[use.column - 1 : use.column - 1 + use.length]
    for path, place in removals(definition).items():
        if path[-1] == name and place.source is not use.source:
            message = f"'{name}' is removed here, but {use.source.name}:{use.line} still uses it:"
            return Fault(f"{message} {use.line_text.strip()[:120]}", place, "Change or remove that rule too.")
    return fault
