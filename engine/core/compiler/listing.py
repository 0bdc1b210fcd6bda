"""A whole Program as text: its state, and then every function, under the name of the part that holds it."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.printing import Printer, type_name
from linework.engine.core.compiler.program import Program

_PARTS = ("play", "prompts", "actions", "sites", "scoring", "display", "map_warnings")


def listing(program: Program) -> Iterator[str]:
    yield f"program {program.name!r} on {program.board.name!r}, {program.players} players"
    yield from (f"kind {name}: {len(kind)}" for name, kind in program.kinds.items() if len(kind))
    for variable in program.layout.variables:
        owner = "" if variable.owner is None else f" for each of the {variable.owner.name}"
        yield f"slot {variable.slot}: {variable.name}, {type_name(variable.type)}{owner}"
    yield ""
    printer = Printer()
    for part in _PARTS:
        _name_functions(printer, part, getattr(program, part))
    yield from printer.lines()


def _name_functions(printer: Printer, path: str, part: object) -> None:
    if isinstance(part, Function):
        printer.name(part, path)
    elif isinstance(part, tuple | dict):
        for key, each in part.items() if isinstance(part, dict) else enumerate(part):
            _name_functions(printer, f"{path}.{getattr(each, 'name', '') or key}", each)
    elif is_dataclass(part) and type(part).__module__ == Program.__module__:
        for field in fields(part):
            _name_functions(printer, f"{path}.{field.name}", getattr(part, field.name))
