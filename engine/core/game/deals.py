"""Secret hands: dealing them within their constraints, hiding them from a viewer, and guessing them again."""

from collections.abc import Iterator

from linework.engine.core.backends.python.compiler import Compiler
from linework.engine.core.backends.python.runtime import DEALT, Data, Dice
from linework.engine.core.bits import bitset, members
from linework.engine.core.compiler.language.limits import DEAL_ATTEMPTS, LOOP_STEPS
from linework.engine.core.compiler.language.vocabulary import CHANCE, DEALS, LOG, Vocabulary
from linework.engine.core.compiler.sections.model import Deal, Requirement
from linework.engine.core.game import secrets
from linework.engine.core.game.secrets import Dealt, Hands, Reorder, Series


class Dealer:
    def __init__(self, compiler: Compiler, dice: Dice, vocabulary: Vocabulary) -> None:
        self._compiler, self._dice, self._players = compiler, dice, len(vocabulary.players)

    def broken_rule(self, data: Data, deal: Deal, hand: int) -> Requirement | None:
        for rule in deal.requirements:
            if not self._compiler[rule.holds](data, hand):
                return rule
        return None

    def _attempts(self, most: int) -> Iterator[None]:
        """There are fewer if the requirements are slow to work out."""
        meter, spent = self._compiler.meter, 0
        while most and spent < 5 * LOOP_STEPS:
            meter.left = LOOP_STEPS
            yield
            most, spent = most - 1, spent + LOOP_STEPS - meter.left

    def at_random(self, data: Data) -> Hands:
        """Every deal that meets the constraints is as likely as any other."""
        deal, pool, size = data[CHANCE]
        cards = members(pool)
        if not 0 <= size * self._players <= len(cards):
            message = f"{len(cards)} {deal.kind.name} cannot make {self._players} hands of {size}."
            raise deal.span.error(message, "Deal fewer, or add more.")
        data[deal.stream] = data[deal.stream + 2] = 0
        data[deal.stream + 1] += 1
        for _ in self._attempts(DEAL_ATTEMPTS // max(size // 4, 1)):
            left, hands = cards[:], []
            for _ in range(self._players):
                hand = bitset([left.pop(self._dice.below(data, deal.stream, len(left))) for _ in range(size)])
                if self.broken_rule(data, deal, hand):
                    break
                hands.append(hand)
            else:
                return tuple(hands)
        raise deal.span.error("No deal could be found that meets the requirements.", "Loosen them.")

    def deal(self, data: Data, hands: Hands) -> None:
        deal, pool, _ = data[CHANCE]
        rest = pool & ~sum(hands)
        consulted = tuple(data[slot] for slot in deal.consulted)
        data[DEALS] = secrets.recorded(data, Dealt(deal, hands, rest, deal.pile, consulted))
        for player, hand in enumerate(hands):
            data[deal.hand.slot + player] |= hand
        if deal.pile:
            data[deal.pile.slot] = rest
        data[LOG] = (data[LOG], DEALT, deal, hands)

    def hidden(self, data: Data, viewer: int | None) -> Data:
        """A copy with stand-ins for the unseen cards, the same whoever really holds which."""
        copy = data[:]
        copy[DEALS] = tuple(self._exchange(copy, series, viewer, sorted) for series in secrets.with_draws_seen(data))
        return copy

    def guessed(self, data: Data, viewer: int | None, shuffled: Reorder) -> Data:
        """A copy in which the unseen cards lie in any way that fits what the viewer knows."""
        copy = data[:]
        copy[DEALS] = tuple(self._guess(copy, series, viewer, shuffled) for series in secrets.with_draws_seen(data))
        return copy

    def _guess(self, data: Data, series: Series, viewer: int | None, shuffled: Reorder) -> Series:
        for _ in self._attempts(DEAL_ATTEMPTS):
            series = self._exchange(data, series, viewer, shuffled)
            if all(self._was_allowed(data, dealt) for dealt in series):
                return series
        raise series[0].deal.span.error("No deal could be found that fits what is known.", "Loosen its rules.")

    def _exchange(self, data: Data, series: Series, viewer: int | None, reorder: Reorder) -> Series:
        return secrets.exchange(
            data, series, viewer, lambda deal, card: self._compiler[deal.shows](data, card), reorder
        )

    def _was_allowed(self, data: Data, dealt: Dealt) -> bool:
        then = data[:] if dealt.consulted else data
        for slot, value in zip(dealt.deal.consulted, dealt.consulted, strict=True):
            then[slot] = value
        return not any(self.broken_rule(then, dealt.deal, hand) for hand in dealt.hands)
