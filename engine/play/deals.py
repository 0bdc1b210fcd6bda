"""Secret hands: dealing them within their constraints, hiding them from a viewer, and guessing them again."""

from collections.abc import Callable
from typing import NamedTuple

from linework.engine.backend.compiler import Compiler
from linework.engine.backend.runtime import DEALT, Data, Dice
from linework.engine.bits import bitset, members
from linework.engine.language.limits import DEAL_ATTEMPTS
from linework.engine.language.vocabulary import CHANCE, DEALS, LOG, Vocabulary
from linework.engine.rules.model import Deal, Requirement

Hands = tuple[int, ...]


class Dealt(NamedTuple):
    deal: Deal
    hands: Hands
    rest: int


class Dealer:
    def __init__(self, compiler: Compiler, dice: Dice, vocabulary: Vocabulary) -> None:
        self._compiler, self._dice, self._players = compiler, dice, len(vocabulary.players)

    def broken_rule(self, data: Data, deal: Deal, hand: int) -> Requirement | None:
        for rule in deal.requirements:
            if not self._compiler[rule.holds](data, hand):
                return rule
        return None

    def at_random(self, data: Data) -> Hands:
        """Every deal that meets the constraints is as likely as any other."""
        deal, pool, size = data[CHANCE]
        cards = members(pool)
        if not 0 <= size * self._players <= len(cards):
            message = f"{len(cards)} {deal.kind.name} cannot make {self._players} hands of {size}."
            raise deal.span.error(message, "Deal fewer, or add more.")
        data[deal.stream] = data[deal.stream + 2] = 0
        data[deal.stream + 1] += 1
        for _ in range(DEAL_ATTEMPTS // max(size // 4, 1)):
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
        for player, hand in enumerate(hands):
            data[deal.hand.slot + player] |= hand
        if deal.pile:
            data[deal.pile.slot] = rest
        # Cards that are dealt again no longer belong to the deals that they were in before.
        earlier = (
            each._replace(rest=each.rest & ~pool) if each.deal.kind is deal.kind else each
            for each in data[DEALS]
            if each.deal.kind is not deal.kind or not sum(each.hands) & pool
        )
        data[DEALS] = (*earlier, Dealt(deal, hands, rest))
        data[LOG] = (data[LOG], DEALT, deal, hands)

    def _unseen(self, data: Data, viewer: int | None) -> dict[tuple[str, object], list[int]]:
        """The cards that a viewer cannot tell apart, by kind and public class, in the order of their holders."""
        groups: dict[tuple[str, object], list[int]] = {}
        for deal, hands, rest in data[DEALS]:
            held = [hand & data[deal.hand.slot + player] for player, hand in enumerate(hands) if player != viewer]
            for cards in (*held, rest & data[deal.pile.slot] if deal.pile else rest):
                for card in members(cards):
                    groups.setdefault((deal.kind.name, self._compiler[deal.shows](data, card)), []).append(card)
        return groups

    def _exchanged(self, data: Data, viewer: int | None, reorder: Callable[[list[int]], list[int]]) -> Data:
        swaps: dict[str, dict[int, int]] = {}
        for (kind, _), cards in self._unseen(data, viewer).items():
            swaps.setdefault(kind, {}).update(zip(cards, reorder(cards), strict=True))

        def swapped(deal: Deal, cards: int) -> int:
            return bitset(swaps.get(deal.kind.name, {}).get(card, card) for card in members(cards))

        changed = data[:]
        for deal, _, _ in data[DEALS]:
            for slot in (
                *range(deal.hand.slot, deal.hand.slot + self._players),
                *([deal.pile.slot] if deal.pile else []),
            ):
                changed[slot] = swapped(deal, data[slot])
        changed[DEALS] = tuple(
            Dealt(deal, tuple(swapped(deal, hand) for hand in hands), swapped(deal, rest))
            for deal, hands, rest in data[DEALS]
        )
        return changed

    def hidden(self, data: Data, viewer: int | None) -> Data:
        """A copy with stand-ins for the unseen cards, the same whoever really holds which."""
        return self._exchanged(data, viewer, sorted)

    def guessed(self, data: Data, viewer: int | None, shuffled: Callable[[list[int]], list[int]]) -> Data:
        """A copy in which the unseen cards lie in any way that fits what the viewer knows."""
        for _ in range(DEAL_ATTEMPTS):
            guess = self._exchanged(data, viewer, shuffled)
            if not any(self.broken_rule(guess, each.deal, hand) for each in guess[DEALS] for hand in each.hands):
                return guess
        raise data[DEALS][0].deal.span.error("No deal could be found that fits what is known.", "Loosen its rules.")
