"""Expectations written as formulas: what is so, what a player can tell, and what they cannot."""

import re
from collections.abc import Iterator
from typing import Any

from linework.engine.checks.move_steps import contains, shown
from linework.engine.checks.playthrough import Table
from linework.engine.checks.results import Failure
from linework.engine.checks.script import Step, listed, number, pairs, scalars
from linework.engine.core.errors import DefinitionError, did_you_mean, fail
from linework.engine.core.game.names import Kind, Type
from linework.engine.core.game.reading import Readable
from linework.engine.core.game.state import State
from linework.engine.core.source.nodes import Mapping, Node, Scalar

GUESSES = 24
"""How many whole states are drawn from a view, to learn whether it settles a value."""

_COMPARISON = re.compile(r"==|!=|<=|>=|<|>")


def expect(table: Table, step: Step) -> Iterator[Failure]:
    state, seat = table.look(), table.seat(step.player)
    for formula, wanted in _claims(step.value):
        if mismatch := _mismatch(state, seat, formula, wanted):
            yield Failure(formula.text.strip(), formula.place, *mismatch, state, seat)


def sees(table: Table, step: Step) -> Iterator[Failure]:
    state, seat = table.look(), table.seat(step.player)
    guesses = _guesses(state, seat)
    for formula, wanted in _claims(step.value):
        if mismatch := next(filter(None, (_mismatch(guess, seat, formula, wanted) for guess in guesses)), None):
            subject = f"{formula.text.strip()}, as far as player {seat + 1} knows"
            yield Failure(subject, formula.place, mismatch[0], f"it may be {mismatch[1]}", state, seat)


def hidden(table: Table, step: Step) -> Iterator[Failure]:
    state, seat = table.look(), table.seat(step.player)
    guesses = _guesses(state, seat)
    for formula in scalars(step.value):
        first = guesses[0].evaluate(formula, seat)
        if all(guess.evaluate(formula, seat) == first for guess in guesses[1:]):
            expected, actual = f"hidden from player {seat + 1}", f"known to be {_text(first)}"
            yield Failure(formula.text.strip(), formula.place, expected, actual, state, seat)


def said(table: Table, step: Step) -> Iterator[Failure]:
    state = table.look()
    remarks = [event.text for event in state.history() if event.kind == "say"]
    for text in scalars(step.value):
        if not any(contains(remark, text.text) for remark in remarks):
            yield Failure("What the game said", text.place, text.text, shown(remarks[::-1], "nothing"), state, 0)


def _guesses(state: State, seat: int) -> list[State]:
    view = state.view(seat)
    return [view.sample(seed) for seed in range(GUESSES)]


def _claims(node: Node) -> list[tuple[Scalar, Node | None]]:
    """Each formula with its value, or with None if it must simply hold."""
    claims: list[tuple[Scalar, Node | None]] = []
    for item in listed(node):
        claims += pairs(item) if isinstance(item, Mapping) else [(scalars(item)[0], None)]
    return claims


def _mismatch(state: Readable, seat: int, formula: Scalar, wanted: Node | None) -> tuple[str, str] | None:
    type, actual = state.game.formula_type(formula), state.evaluate(formula, seat)
    if wanted is None:
        if type.form not in ("truth", "set", "one", "list"):
            hint = "Compare it with something, or write 'FORMULA: VALUE' on a line under 'expect:'."
            raise fail(f"This is {type}, not true or false.", formula.place, hint)
        return None if actual else ("true", _text(actual) + _sides(state, seat, formula.text))
    expected = _value(wanted, type)
    return None if expected == actual else (_text(expected), _text(actual))


def _value(node: Node, type: Type) -> Any:
    """What is written, in the form that `evaluate` gives for the type."""
    items = scalars(node)
    if type.form == "set":
        elements = [element for item in items for element in _elements(type.of, item)]
        return [type.of.names[element] for element in sorted(elements if type.of.copies_of else set(elements))]
    if type.form == "list":
        return [type.of.names[_element(type.of, item.text, item)] for item in items if item.text != "none"]
    if type.form == "table":
        return list(map(number, items))
    if type.form == "route" or not isinstance(node, Scalar):
        hint = "Ask for its 'exists', 'cost', 'changes' or 'lines'." if type.form == "route" else "Give one value."
        raise fail(f"The formula gives {type}, which cannot be compared with this.", node.place, hint)
    if type.form in ("one", "none"):
        if node.text == "none":
            return None
        return type.of.names[_element(type.of, node.text, node)] if type.kind else node.text
    if type.form == "truth" and not isinstance(node.value, bool):
        raise fail("The formula gives true or false.", node.place, "Write one of those two words.")
    return number(node) if type.form == "number" else node.value if type.form == "truth" else node.text


def _elements(kind: Kind, item: Scalar) -> list[int]:
    if (whole := kind.find(item.text)) is not None:
        return [whole]
    return [] if item.text == "none" else [_element(kind, name, item) for name in item.text.replace(",", " ").split()]


def _element(kind: Kind, name: str, item: Scalar) -> int:
    found = kind.find(name)
    if found is None:
        raise fail(f"'{name}' is not one of the {kind.name}.", item.place, did_you_mean(name, kind.names))
    return found


def _sides(state: Readable, seat: int, formula: str) -> str:
    """The values on both sides of a plain comparison."""
    sides = [side.strip() for side in _COMPARISON.split(formula)]
    try:
        values = [(side, _text(state.evaluate(side, seat))) for side in sides] if len(sides) == 2 else []
    except DefinitionError:
        return ""
    return "".join(f"; {side} is {value}" for side, value in values if side != value)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return shown(value)
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
