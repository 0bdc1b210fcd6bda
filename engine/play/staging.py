"""Setting a position up by hand, for scripted checks and for authors' experiments. No rule is asked."""

from linework.engine.backend.runtime import ASKING
from linework.engine.errors import IllegalMoveError
from linework.engine.language import statements
from linework.engine.language.terms import Function
from linework.engine.language.vocabulary import OFFERS
from linework.engine.play import refusals
from linework.engine.play.position import Position
from linework.engine.play.state import State
from linework.engine.source.nodes import Scalar


def execute(state: State, effect: Scalar, player: int) -> None:
    """Runs statements of the language. Call `resume` when the position is ready."""
    machine = state.game.machine
    parameter, scope = state.game.player_scope()
    function = Function((parameter,), statements.effect(machine.rules.checker, effect, scope))
    machine.compiler.once(function)(_open(state).data, player)


def force(state: State, text: str, player: int) -> None:
    """Gives a move its effects and triggers, legal or not. Its offers lapse, and the flow stays where it is."""
    machine, notation, data = state.game.machine, state.game.notation, _open(state).data
    codes = [code for code in notation.read(text) if machine.action_of(code).available]
    if not codes:
        raise refusals.refusal(machine, notation, data, player, text)

    def choices_allowed(code: int) -> int:
        action = machine.action_of(code)
        rules = action.requirements[1 : 1 + len(action.choices)]
        return sum(machine.call(rule.holds, data, player, *action.decode(code)) for rule in rules) - len(rules)

    code, offers = max(codes, key=choices_allowed), data[OFFERS]
    machine.call(machine.action_of(code).effect, data, player, code)
    data[OFFERS] = offers


def resume(state: State) -> None:
    """Asks the current prompt again, of the changed position."""
    position = _open(state)
    if position.status == ASKING and not position.ask():
        position.go_on()


def _open(state: State) -> Position:
    if any(fork.played for fork in (state.position.forks or {}).values()):
        raise IllegalMoveError("The position cannot be changed in the middle of a simultaneous turn.", "turn")
    state.position = state.position.copy()
    state.position.forks = None
    return state.position
