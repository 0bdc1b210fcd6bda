"""Chooses a network's links, real ones first, and gives them their lengths, twins and colours."""

from cmath import phase
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import dist, pi
from random import Random

import numpy as np

from linework.engine.core.board.geometry import Pair
from linework.engine.mapmaking.city import Spots
from linework.engine.mapmaking.dealing import neighbours_of, reach
from linework.engine.mapmaking.fitting.network.layout import clearance, links_cross
from linework.engine.mapmaking.fitting.real_lines import RealLinks
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.ways import shortest_ways

LONGEST = 2.7
"""In steps. A real line whose next stop is further off than this would cut the map in two."""
_LEAST_CLEARANCE, _MOST_LINKS = 0.38, 6
_DIRECT, _EACH_LINE, _BY_CHANGING, _OVER_WATER = 2.0, 0.15, 0.4, 0.6  # each as good or bad as so many steps
_LONELY = 4.0
_WIDE_FORK = pi / 3.6
_COLOUR_SWAPS = 60  # for each link


@dataclass
class Link:
    ends: Pair
    length: int
    colour: str = ""


def choose_links(spots: Spots, real: RealLinks, over_water: Collection[Pair], wanted: int) -> list[Pair]:
    """About as many as are wanted. None crosses another, all stations are joined, and each has two where it can."""
    apart = distances(spots, spots)

    def cost(pair: Pair) -> float:
        if lines := real.direct.get(pair):
            return float(apart[pair]) - _DIRECT - _EACH_LINE * min(lines, 4)
        return float(apart[pair]) - _BY_CHANGING * (pair in real.by_changing) + _OVER_WATER * (pair in over_water)

    pairs = sorted(combinations(range(len(spots)), 2), key=cost)
    clear = {
        pair: float(clearance(np.delete(spots, pair, axis=0), spots[pair[0]], spots[pair[1]]).min())
        for pair in pairs
        if apart[pair] < 2 * LONGEST
    }
    chosen: list[Pair] = []
    links_at: Counter[int] = Counter()

    def add(pair: Pair) -> None:
        starts, ends = spots[np.array(chosen, dtype=np.int64).reshape(-1, 2).T]
        if pair not in chosen and not links_cross(spots[pair[0]], spots[pair[1]], starts, ends).any():
            chosen.append(pair)
            links_at.update(pair)

    good = [pair for pair in clear if clear[pair] > _LEAST_CLEARANCE and apart[pair] < LONGEST]
    for pair in good:
        if pair in real.direct and len(chosen) < wanted and max(links_at[end] for end in pair) < _MOST_LINKS:
            add(pair)
    for pair in good + sorted(clear, key=lambda pair: -clear[pair]):
        if min(links_at[end] for end in pair) < 2 and clear[pair] > _LEAST_CLEARANCE / 2:
            add(pair)
    for pair in good + pairs:
        if len(joined := reach(neighbours_of(len(spots), chosen))) == len(spots):
            break
        if len(joined.intersection(pair)) == 1:
            add(pair)
    while len(chosen) < wanted and (good := [pair for pair in good if max(links_at[e] for e in pair) < _MOST_LINKS]):
        ways = shortest_ways(len(spots), ((*pair, apart[pair]) for pair in chosen))
        # The next link is a short one that saves a long way round, between stations that are easily cut off.
        best = min(good, key=lambda p: cost(p) - 0.4 * ways[p] / apart[p] - sum(_LONELY / links_at[end] for end in p))
        good.remove(best)
        add(best)
    return sorted(chosen)


def measured(pairs: Sequence[Pair], spots: Spots, lengths: Mapping[int, int]) -> list[Link]:
    """The links that are longest on the page get the greatest lengths. `lengths` gives the share of each."""
    every = [length for length in sorted(lengths) for _ in range(lengths[length])]
    ranked = sorted(pairs, key=lambda pair: dist(*spots[list(pair)]))
    return [Link(pair, every[int((ranked.index(pair) + 0.5) / len(pairs) * len(every))]) for pair in pairs]


def with_twins(links: Sequence[Link], spots: Spots, real: RealLinks, wanted: int) -> list[Link]:
    """Doubles the links that most journeys need and most real lines share, but seldom two at one station."""
    ways, need = shortest_ways(len(spots), ((*link.ends, link.length) for link in links)), {}
    for link in links:
        one, other = link.ends
        journeys = int((ways[:, [one]] + link.length + ways[other] == ways).sum())
        room = min(1, _narrowest_fork(link, links, spots) / _WIDE_FORK)
        need[link.ends] = (journeys * (1 + real.direct.get(link.ends, 0))) ** 0.5 * room**4
    doubled: list[Pair] = []
    for _ in range(min(wanted, len(links))):
        twins_at = Counter(end for pair in doubled for end in pair)
        doubled.append(max(need, key=lambda pair: need[pair] / (1 + sum(twins_at[end] for end in pair))))
        del need[doubled[-1]]
    return [Link(link.ends, link.length) for link in links for _ in range(1 + (link.ends in doubled))]


def _narrowest_fork(link: Link, links: Sequence[Link], spots: Spots) -> float:
    """The least angle between this link and another that meets it."""

    def heading(each: Link, start: int) -> complex:
        return complex(*(spots[sum(each.ends) - start] - spots[start]))

    forks = ((other, end) for other in links for end in link.ends if end in other.ends and other is not link)
    return min((abs(phase(heading(other, end) / heading(link, end))) for other, end in forks), default=pi)


def colour_in(links: Sequence[Link], colours: Sequence[str], without: int, real: RealLinks, chance: Random) -> None:
    """Short links go `without` a colour, and first those on no real line.

    Each colour gets about the same total length, and two links of one colour seldom meet.
    """
    plainness = [link.length - 2 * (link.ends not in real.direct) + 2 * chance.random() for link in links]
    coloured = [links[number] for number in np.argsort(plainness, kind="stable")[without:]]
    coloured.sort(key=lambda link: -link.length)
    totals = dict.fromkeys(colours, 0)
    for link in coloured:
        link.colour = min(totals, key=lambda colour: (totals[colour], chance.random()))
        totals[link.colour] += link.length
    meeting = {id(link): [other for other in coloured if {*link.ends} & {*other.ends}] for link in coloured}

    def faults(*changed: Link) -> float:
        clashes = sum(
            5 if other.ends == link.ends else 1
            for link in changed
            for other in meeting[id(link)]
            if other is not link and other.colour == link.colour
        )
        return clashes + 0.15 * sum(total**2 for total in totals.values())

    def swap(one: Link, other: Link) -> None:
        totals[one.colour] += other.length - one.length
        totals[other.colour] += one.length - other.length
        one.colour, other.colour = other.colour, one.colour

    for _ in range(_COLOUR_SWAPS * len(coloured)):
        two = chance.choices(coloured, k=2)
        before = faults(*two)
        swap(*two)
        if faults(*two) > before:
            swap(*two)
