"""Finds the rules that are switched off, and those that no player's choice can affect.

Advice needs both. A rule that is off for these players and options is no fault, and what a weak bot finds about a rule
holds for every player only if choices cannot affect that rule.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.layout import NEW_OFFERS
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.types import EFFECT, Variable
from linework.engine.core.compiler.program import Action, Row


@dataclass(frozen=True)
class Influence:
    """A rule is ("actions", name) or ("scoring", name)."""

    dormant: frozenset[tuple[str, str]]
    """The rules that hinge on something which nothing in play changes."""
    beyond_choice: frozenset[tuple[str, str]]
    """The actions that are open, and the rows that score, in the same way whatever the players choose."""
    steered: frozenset[int]
    """The first slot of each part of the state that a choice can affect."""


def influence_of(flow: Term, actions: Sequence[Action], rows: Sequence[Row]) -> Influence:
    reach, size = _Reach(), -1
    while size < (size := reach.size):
        reach.visited.clear()
        reach.walk(flow, steered=False)
        for action in filter(reach.is_offered, actions):
            reach.walk(action.effect.body, steered=True)
    dormant = [("actions", action.name) for action in actions if reach.is_dormant(action)]
    dormant += [("scoring", row.name) for row in rows if not row.figures.body.variables & reach.changing]
    beyond_choice = [("actions", action.name) for action in actions if not reach.steers_opening(action)]
    beyond_choice += [("scoring", row.name) for row in rows if not reach.steers(row.figures.body)]
    slots = frozenset(each.slot for each in reach.steered if isinstance(each, Variable))
    return Influence(frozenset(dormant), frozenset(beyond_choice), slots)


class _Reach:
    """What the effects that can run may do. An effect is steered if a choice decides whether it runs, or how."""

    def __init__(self) -> None:
        self.prompts: set[int] = set()
        self.steered_prompts: set[int] = set()
        self.changing: set[Variable] = set()
        self.steered: set[Variable | Var] = set()
        self.visited: set[tuple[Function, bool]] = set()

    @property
    def size(self) -> int:
        return len(self.prompts) + len(self.steered_prompts) + len(self.changing) + len(self.steered)

    def steers(self, term: Term) -> bool:
        return not (self.steered.isdisjoint(term.variables) and self.steered.isdisjoint(term.free))

    def is_offered(self, action: Action) -> bool:
        is_barred = any(_is_never_met(rule.holds.body) for rule in action.requirements)
        return bool(action.size) and not is_barred and not self.prompts.isdisjoint(action.prompts)

    def is_dormant(self, action: Action) -> bool:
        read = (rule.holds.body.variables for rule in action.requirements)
        return not self.is_offered(action) or any(each and not each & self.changing for each in read)

    def steers_opening(self, action: Action) -> bool:
        rules = (rule.holds.body for rule in action.requirements)
        return not self.steered_prompts.isdisjoint(action.prompts) or any(map(self.steers, rules))

    def walk(self, term: Term, *, steered: bool) -> None:
        if not term.reads:
            return
        steered = steered or any(self.steers(arg) for arg in term.args if arg.type != EFFECT)
        match term:
            case ops.Ask() if not _is_never_met(term.args[0]):
                self._ask(term.value, steered=steered)
            case ops.Assign():
                self._assign(*term.args, steered=steered)
            case ops.Set() if steered:
                self.steered.add(term.value)
            case ops.Call():
                call = term.value, steered or self.steers(term)
                if call not in self.visited:
                    self.visited.add(call)
                    self.walk(term.value.body, steered=call[1])
        for arg in term.args:
            self.walk(arg, steered=steered)

    def _ask(self, prompt: int, *, steered: bool) -> None:
        self.prompts.add(prompt)
        if steered:
            self.steered_prompts.add(prompt)

    def _assign(self, target: Term, value: Term, *, steered: bool) -> None:
        self.changing.add(target.value)
        if steered:
            self.steered.add(target.value)
        if target.value.slot == NEW_OFFERS:
            self._ask(value.args[-1].args[0].value, steered=True)


def _is_never_met(condition: Term) -> bool:
    """Whether it is a condition that is always false, a set that is always empty, or a choice from such a set."""
    if isinstance(condition, ops.Has):
        return _is_never_met(condition.args[0])
    return condition.is_const and not condition.value
