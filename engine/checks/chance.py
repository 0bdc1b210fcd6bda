"""The cards that a check fixes. Whatever it leaves open, the seed decides."""

from collections import deque

from linework.engine.checks.script import scalars
from linework.engine.core.errors import MoveError, did_you_mean, fail
from linework.engine.core.game.names import Kind
from linework.engine.core.game.state import State
from linework.engine.core.source.nodes import Mapping, Node, Scalar

_ANY_PILE = ""


class Cards:
    def __init__(self, written: Node | None) -> None:
        self._piles = written if isinstance(written, Mapping) else None
        by_pile = self._piles.entries if self._piles else {_ANY_PILE: written}
        self._left = {pile: deque(scalars(cards)) for pile, cards in by_pile.items()}
        self._met: dict[str, Kind] = {}

    def supply(self, state: State) -> bool:
        """Settles the awaited chance with a listed card, if there is one for it."""
        chance = state.chance
        assert chance is not None
        self._met |= dict.fromkeys((chance.name, chance.kind), state.game.program.kinds[chance.kind])
        for pile in (chance.name, chance.kind, _ANY_PILE):
            left = self._left.get(pile)
            if left and (pile != _ANY_PILE or fits(state, left[0].text)):
                card = left.popleft()
                try:
                    state.supply(card.text)
                except MoveError as error:
                    raise fail(str(error), card.place) from None
                return True
        return False

    def refuse_leftovers(self) -> None:
        for pile, left in self._left.items():
            if not left:
                continue
            if self._piles and pile not in self._met:
                message = f"Nothing was drawn from '{pile}' in this check."
                raise fail(message, self._piles.key_place(pile), did_you_mean(pile, self._met))
            card, kinds = left[0], self._met.values()
            hint = "Play on until it is drawn, or take it out."
            if all(kind.find(card.text) is None for kind in kinds):
                hint = did_you_mean(card.text, (k.spelling(e) for k in kinds for e in range(len(k)))) or hint
            raise fail(f"The card '{card.text}' was never drawn.", card.place, hint)


def fits(state: State, outcome: str) -> bool:
    """Whether the text is the sort of outcome that is awaited: hands, or one element of the right kind."""
    chance = state.chance
    assert chance is not None
    if chance.hand_size is not None:
        return "/" in outcome or state.game.players == 1
    return state.game.program.kinds[chance.kind].find(outcome) is not None


def refuse_unknown(state: State, outcome: Scalar) -> None:
    """Raises if the text is no outcome of any chance, which would otherwise leave all of it to the seed."""
    chance, kinds = state.chance, state.game.program.kinds.values()
    if chance is None or "/" in outcome.text or fits(state, outcome.text):
        return
    if all(kind.find(outcome.text) is None for kind in kinds):
        names = [kind.spelling(each) for kind in kinds for each in range(len(kind))]
        hint = did_you_mean(outcome.text, chance.options) or did_you_mean(outcome.text, names)
        raise fail(f"There is no card '{outcome.text}'.", outcome.place, hint)
