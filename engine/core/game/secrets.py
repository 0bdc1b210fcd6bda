"""Which dealt pieces are still unseen, and how they can change places without a viewer being able to tell."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from linework.engine.core.backends.python.runtime import DEALT, PICKED_ONE, Data
from linework.engine.core.bits import bitset, members
from linework.engine.core.compiler.language.statements import Pick
from linework.engine.core.compiler.language.types import Variable
from linework.engine.core.compiler.language.vocabulary import CHANCE, DEALS, LOG
from linework.engine.core.compiler.sections.model import Deal

Hands = tuple[int, ...]
Reorder = Callable[[list[int]], list[int]]


class Dealt(NamedTuple):
    """A deal as it fell."""

    deal: Deal
    hands: Hands
    rest: int
    pile: Variable | None
    """Where the rest is kept."""
    consulted: tuple[Any, ...]
    """What the deal's requirements read of the state at the time."""
    seen: int = 0
    """Pieces that have come to light since, even if they have been put back."""

    @property
    def pool(self) -> int:
        return sum(self.hands) | self.rest

    def held(self, data: Data, viewer: int | None = None) -> list[int]:
        """What is left of each hand but the viewer's."""
        slot = self.deal.hand.slot
        return [hand & data[slot + player] for player, hand in enumerate(self.hands) if player != viewer]

    def undealt(self, data: Data) -> int:
        slot = self.deal.hand.slot
        left: int = data[self.pile.slot] if self.pile else ~_union(data[slot : slot + len(self.hands)])
        return self.rest & left


Series = tuple[Dealt, ...]
"""Deals of which each draws on what the earlier ones left. A state holds several, which are independent."""


def _union(sets: list[int]) -> int:
    whole = 0
    for each in sets:
        whole |= each
    return whole


def _unseen(data: Data, series: Series, viewer: int | None) -> list[int]:
    """For each deal, the pieces whose place in it the viewer does not know."""
    found, dealt_later, unseen_later = [], 0, 0
    for each in reversed(series):
        in_place = (sum(each.held(data, viewer)) | each.undealt(data)) & ~dealt_later
        unseen = (in_place | each.rest & unseen_later) & ~each.seen
        found.append(unseen)
        dealt_later, unseen_later = dealt_later | each.pool, unseen_later & ~each.pool | unseen
    return found[::-1]


def _continues(data: Data, series: Series, deal: Deal, pool: int) -> bool:
    if series[0].deal.kind is not deal.kind or not deal.from_state:
        return False
    held = _union([sum(each.held(data)) for each in series])
    return not pool & held and any(pool & each.rest for each in series)


def with_draws_seen(data: Data) -> tuple[Series, ...]:
    """The state's deals, with what has been drawn face up since the last one."""
    deals: tuple[Series, ...] = data[DEALS]
    drawn = {each.pile: 0 for series in deals for each in series if each.pile}
    log = data[LOG] if drawn else None
    while log and log[1] != DEALT:
        log, tag, site, piece = log
        if tag == PICKED_ONE and site.pile in drawn:
            drawn[site.pile] |= 1 << piece
    return tuple(
        tuple(each._replace(seen=each.seen | each.rest & drawn[each.pile]) if each.pile else each for each in series)
        for series in deals
    )


def recorded(data: Data, new: Dealt) -> tuple[Series, ...]:
    """The deals that still hold a secret, and a new one that is about to be handed out."""
    apart: list[Series] = []
    joined: list[Dealt] = []
    for series in with_draws_seen(data):
        live = tuple(
            each._replace(seen=each.pool & ~unseen)
            for each, unseen in zip(series, _unseen(data, series, None), strict=True)
            if sum(each.hands) & unseen
        )
        if live and _continues(data, live, new.deal, new.pool):
            joined += live
        elif live:
            apart.append(tuple(each._replace(pile=None) if each.pile is new.pile else each for each in live))
    return (*apart, (*joined, new))


def exchange(
    data: Data, series: Series, viewer: int | None, shown: Callable[[Deal, int], Hashable], reorder: Reorder
) -> Series:
    """Reorders, in `data`, each group of unseen pieces that look alike. Returns the deals as they then fell."""
    for position in range(len(series)):
        onward = series[position:]
        first, unseen = onward[0], _unseen(data, onward, viewer)[0]
        deals = dict.fromkeys(each.deal for each in onward)
        groups: dict[Hashable, list[int]] = {}
        for place in (*first.hands, first.rest):
            for piece in members(place & unseen):
                groups.setdefault(tuple(shown(deal, piece) for deal in deals), []).append(piece)
        swaps = {old: new for group in groups.values() for old, new in zip(group, reorder(group), strict=True)}
        series = series[:position] + _swap(data, onward, swaps)
    return series


def _swap(data: Data, series: Series, swaps: dict[int, int]) -> Series:
    def swapped(pieces: int) -> int:
        return bitset(swaps.get(piece, piece) for piece in members(pieces))

    piles = {each.pile for each in series if each.pile}
    if data[CHANCE]:
        site, pool, detail = data[CHANCE]
        if site.pile in piles or (not isinstance(site, Pick) and _continues(data, series, site, pool)):
            data[CHANCE] = site, swapped(pool), detail
    hands = {each.deal.hand.slot + player for each in series for player in range(len(each.hands))}
    for slot in hands | {pile.slot for pile in piles}:
        data[slot] = swapped(data[slot])
    return tuple(each._replace(hands=tuple(map(swapped, each.hands)), rest=swapped(each.rest)) for each in series)
