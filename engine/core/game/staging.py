"""Setting a position up by hand, for scripted checks and for authors' experiments. No rule is asked."""

from linework.engine.core.backends.python.runtime import ASKING, AWAITING_CHANCE
from linework.engine.core.compiler.language import statements
from linework.engine.core.compiler.language.terms import Function
from linework.engine.core.compiler.language.vocabulary import CHANCE, OFFERS
from linework.engine.core.errors import IllegalMoveError
from linework.engine.core.game import refusals
from linework.engine.core.game.position import Position
from linework.engine.core.game.state import State
from linework.engine.core.source.nodes import Scalar


def execute(state: State, effect: Scalar, player: int) -> None:
    """Runs statements of the language. Offers lapse. Call `resume` when the position is ready."""
    machine = state.game.machine
    parameter, scope = state.game.player_scope()
    function = Function((parameter,), statements.effect(machine.rules.checker, effect, scope))
    data = _open(state).data
    offers = data[OFFERS]
    machine.compiler.once(function)(data, player)
    data[OFFERS] = offers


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
    """Asks the current prompt again, or awaits the draw from the pile, as the position now is."""
    position = _open(state)
    if position.status == ASKING and not position.ask():
        position.go_on()
    elif position.status == AWAITING_CHANCE:
        site, _, detail = position.data[CHANCE]
        if site.pile and site.pile.owner is None:
            position.data[CHANCE] = site, position.data[site.pile.slot], detail
            if not position.data[site.pile.slot]:
                position.resolve()


def _open(state: State) -> Position:
    if any(fork.played for fork in (state.position.forks or {}).values()):
        raise IllegalMoveError("The position cannot be changed in the middle of a simultaneous turn.", "turn")
    state.position = state.position.copy()
    state.position.forks = None
    return state.position
