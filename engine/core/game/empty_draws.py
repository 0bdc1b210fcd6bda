"""Warns of draws from an empty pile. They give `none`, which a rule that expects a card may take to match anything."""

from collections.abc import Iterator
from dataclasses import dataclass

from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.types import NONE, Variable
from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.program import Action
from linework.engine.core.game.game import Game, State
from linework.engine.errors import Fault, LineworkError, Place


@dataclass(frozen=True)
class _Draw:
    """`target = draw(pile)`, as it is written."""

    target: str
    pile: str
    into: Variable
    place: Place

    @property
    def came_to_nothing(self) -> str:
        return f"not {self.target} and not {self.pile}"


def _draws(game: Game) -> Iterator[_Draw]:
    variables = {(each.owner.name if each.owner else "game", each.name): each for each in game.program.variables}
    for section in ("flow", "actions", "triggers"):
        effects = (rule for rule in game.outline[section].values() if rule.is_formula and "draw" in rule.text)
        for node in (node for effect in effects for node in effect.expression.walk()):
            match node:
                case Expression("assign", _, (target, Expression("call", "draw", (pile,), meaning="") as call)):
                    if target.meaning == "state" and target.type and target.type.form == "one":
                        into = variables[target.declared_at[1], target.declared_at[2]]
                        yield _Draw(target.span.text, pile.span.text, into, call.span.place)


class EmptyDraws:
    """Watches the positions of one game's trials, and warns once of each draw."""

    def __init__(self, game: Game) -> None:
        self._trusting = {
            draw: actions
            for draw in _draws(game)
            if (actions := {action.name for action in game.program.actions if _trusts(action, draw.into)})
        }
        self._watched = {draw for draw in self._trusting if _is_formula(draw.came_to_nothing, game)}

    @property
    def are_possible(self) -> bool:
        return bool(self._trusting)

    def warnings(self, state: State) -> Iterator[Fault]:
        for draw, actions in list(self._trusting.items()):
            if (
                draw in self._watched
                and _came_to_nothing(draw, state)
                and (move := next((m for m in state.legal_moves() if m.action in actions), None))
            ):
                del self._trusting[draw]
                message = f"'{draw.pile}' was empty here, so '{draw.target}' is none, and '{move.action}' goes by it."
                hint = f"Refill the pile, stop before it runs out, or require '{draw.target}' in '{move.action}'."
                yield Fault(message, draw.place, hint, warning=True)


def _is_formula(text: str, game: Game) -> bool:
    try:
        return bool(game.formula_type(text))
    except LineworkError:  # it is written with a name that means something only in its own step
        return False


def _came_to_nothing(draw: _Draw, state: State) -> bool:
    try:
        return bool(state.evaluate(draw.came_to_nothing))
    except LineworkError:  # the trial game itself meets any fault that matters
        return False


def _trusts(action: Action, drawn: Variable) -> bool:
    """Whether its rules read what was drawn, and never ask if there is anything."""
    rules = (*(requirement.holds for requirement in action.requirements), action.effect)
    terms = [term for rule in rules for term in _concerning(rule.body, drawn)]
    return any(_is(term, drawn) for term in terms) and not any(_tests(term, drawn) for term in terms)


def _concerning(body: Term, variable: Variable) -> Iterator[Term]:
    waiting, seen = [body], set()
    while waiting:
        if (term := waiting.pop()) not in seen and variable in term.variables:
            seen.add(term)
            yield term
            waiting += term.args[isinstance(term, ops.Assign) :]
            waiting += [term.value.body] if isinstance(term, ops.Call) else []


def _is(term: Term, variable: Variable) -> bool:
    return isinstance(term, ops.Slot) and term.value is variable


def _tests(term: Term, variable: Variable) -> bool:
    with_none = isinstance(term, ops.Equal | ops.Unequal) and any(a.is_const and a.value == NONE for a in term.args)
    return (with_none or isinstance(term, ops.Some)) and any(_is(arg, variable) for arg in term.args)
