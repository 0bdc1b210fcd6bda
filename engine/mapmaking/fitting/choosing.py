"""Picks the stations that matter, from all over the city's heart, and shortens their names to fit a sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray

from linework.engine.core.board.words import listing
from linework.engine.core.translation import counted
from linework.engine.mapmaking.city import City, Spots, Station
from linework.engine.mapmaking.geography import Terrain, distances, nearest_outline, spots_of
from linework.engine.mapmaking.importance import is_interchange, rank_of
from linework.engine.mapmaking.reading.known_words import bundled_words, plain_word
from linework.engine.mapmaking.towns import largest_town

_MOST_CANDIDATES = 1500
_LONG_NAME = 24
_LARGE_DISTRICT = 1.4  # times the most: it will be cut in two
_SMALLER_BANK = 0.3  # the share of the stations that it should have, for the river to matter
_CITY = r"^[^,]{2,30}, ", r" \([^()]{2,30}\)$", r", [^,]{2,30}$"
_MOST = 0.6
_INTERCHANGES = 0.8  # the share that is kept of those in the area, or of the stations if those are fewer


def stations_in_town(
    city: City, fame: dict[Station, float], named: Sequence[Station], wanted: int, one_town: bool
) -> list[Station]:
    """The stations to choose from: those within the city's outlines and in its largest town, and the `named`."""
    stations = city.stations
    if city.districts:
        gaps = nearest_outline(spots_of(stations), city.districts)[1]
        inside = [station for station, gap in zip(stations, gaps, strict=True) if not gap or station in named]
        if wanted <= len(inside) < len(stations):
            city.notes.append(f"Left out {counted(len(stations) - len(inside), 'station')} outside the outlines.")
            stations = inside
    if one_town and city.frame in ("degrees", "metres"):
        stations = list(dict.fromkeys([*largest_town(stations, fame, city.notes), *named]))
    return stations


def choose(
    stations: Sequence[Station],
    terrain: Terrain,
    fame: dict[Station, float],
    named: Sequence[Station],
    wanted: int,
    most: float,
    breadth: int = 1,
) -> list[Station]:
    """`named` are always among them. `most` is about how many one district should have at most.

    They come from an area that would suit `breadth` times as many.
    """
    if len(stations) <= wanted:
        return list(stations)
    pool, worth = _candidates(stations, fame, named, breadth * wanted)
    spots = spots_of(pool)
    apart = distances(spots, spots)
    crowd = min(len(pool) - 1, max(1, round((worth > 0.3 * np.sort(worth)[-wanted]).sum() / wanted)))
    room = np.sort(apart, axis=1)[:, crowd] + 1e-9  # how far a chosen station's shadow falls here
    terrain.look_at(spots[np.argsort(-worth, kind="stable")[: 2 * breadth * wanted]])
    district, bank = terrain.districts(spots), terrain.banks(spots)
    most = max(most, 1.5 * wanted / len(set(district.tolist())))
    names = np.array([plain_word(station.title) or str(number) for number, station in enumerate(pool)])
    main_banks = np.isin(bank, np.argsort(-np.bincount(bank), kind="stable")[:2])

    def gains(chosen: list[int]) -> Spots:
        """What each station would add to these."""
        gain = worth * np.minimum(apart[:, chosen].min(axis=1, initial=np.inf) / room, 1.3) ** 1.5
        in_district = np.bincount(district[chosen], minlength=district.max() + 1)[district]
        gain /= 1 + (in_district / (_LARGE_DISTRICT * most)) ** 6
        on_bank = np.bincount(bank[chosen], minlength=bank.max() + 1)[bank]
        gain *= np.where(main_banks & (on_bank < _SMALLER_BANK * len(chosen)), 1.5, 1)
        gain[np.isin(names, names[chosen])] *= 1e-6
        gain[chosen] = -1
        return np.asarray(gain)

    chosen = [pool.index(station) for station in named]
    while len(chosen) < wanted:
        chosen.append(int(gains(chosen).argmax()))
    ranks, changes = np.array(list(map(rank_of, pool))), np.array(list(map(is_interchange, pool)))
    while True:  # spacing may have passed over a station that a local would miss, so the latest choices give way
        sheet = [pool[number] for number in chosen]
        wanting = changes[chosen].sum() < ceil(_INTERCHANGES * min(wanted, len(interchanges_among(sheet, stations))))
        standing = 2 * ranks + changes * wanting
        least = min(reversed(chosen[len(named) :]), key=lambda number: standing[number], default=None)
        gain = gains([number for number in chosen if number != least])
        if least is None or not (better := (standing > standing[least]) & _covered(sheet, spots) & (gain >= 0)).any():
            return sheet
        chosen[chosen.index(least)] = int(np.where(better, gain, -1).argmax())


def _covered(sheet: Sequence[Station], spots: Spots) -> NDArray[np.bool_]:
    corners = spots_of(sheet)
    return np.asarray(((spots >= corners.min(axis=0)) & (spots <= corners.max(axis=0))).all(axis=1))


def interchanges_among(sheet: Sequence[Station], stations: Sequence[Station]) -> list[Station]:
    """The interchanges in the rectangle that the sheet's stations span, but for those of a lesser mode than all."""
    least = min(map(rank_of, sheet))
    inside = (stations[number] for number in np.flatnonzero(_covered(sheet, spots_of(stations))).tolist())
    return [station for station in inside if rank_of(station) >= least and is_interchange(station)]


def _candidates(
    stations: Sequence[Station], fame: dict[Station, float], named: Sequence[Station], wanted: int
) -> tuple[list[Station], Spots]:
    """The stations in question, each with its worth: its fame, fading towards the outskirts."""
    spots, worth = spots_of(stations), np.array([fame[station] for station in stations])
    best = np.argsort(-worth, kind="stable")[:_MOST_CANDIDATES]
    best = best[worth[best] >= worth[best[min(len(best) - 1, 8 * wanted)]]]  # in a large feed, not every bus stop
    away = distances(spots, _heart(spots[best], worth[best], wanted))[:, 0]
    inner, outer = (np.sort(away[best])[min(len(best) - 1, times * wanted)] + 1e-9 for times in (1, 4))
    worth = worth / (1 + (away / outer) ** 4) / (1 + away / inner) ** 0.25
    usual = max(_LONG_NAME, 1.5 * float(np.median([len(station.title) for station in stations])))
    worth *= [min(1, usual / len(station.title)) if station.title else 0.01 for station in stations]
    kept = sorted({*np.argsort(-worth, kind="stable")[:_MOST_CANDIDATES].tolist(), *map(stations.index, named)})
    return [stations[number] for number in kept], worth[kept]


def _heart(spots: Spots, fame: Spots, wanted: int) -> Spots:
    """The middle of the place where the most fame lies close together."""
    apart = distances(spots, spots)
    reach = np.quantile(np.sort(apart, axis=1)[:, min(wanted, len(spots) - 1)], 0.05) + 1e-9
    weights = np.exp(-((apart / reach) ** 2)) * fame**2
    near = weights[weights.sum(axis=1).argmax()]
    return np.asarray(np.average(spots, axis=0, weights=near)[None])


def shorten(stations: Sequence[Station], notes: list[str]) -> None:
    """Gives them labels. A name that would become empty, or another's, stays whole."""
    words = "|".join(bundled_words()["words"]["station_ending"])
    titles = [station.title for station in stations]
    cut: Counter[str] = Counter()
    for pattern in (*_CITY, rf"(?i)(?: (?:{words}))+$|駅$"):
        found = [match[0] if (match := re.search(pattern, title)) else "" for title in titles]
        if pattern in _CITY:
            usual = Counter(found).most_common(1)[0][0]
            found = [part if part == usual else "" for part in found]
        if sum(map(bool, found)) > _MOST * len(titles):
            shorter = [re.sub(pattern, "", title) if part else title for title, part in zip(titles, found, strict=True)]
            titles = [new if new and shorter.count(new) == 1 else old for old, new in zip(titles, shorter, strict=True)]
            cut.update(part.strip(" ,") for part in found if part)
    for station, title in zip(stations, titles, strict=True):
        station.label = title
    notes += [f"Left off the names, since most have it: {listing(cut)}."] if cut else []


def without_shared_words(names: Sequence[str]) -> list[str]:
    """Districts' names without a start or an end that all have, such as "Borough of", unless only a number is left."""
    words = [re.findall(r"[ -]|[^ -]+", name) for name in names]
    for end in (0, -1):
        while len(words) > 2 and all(len(each) > 1 and each[end] == words[0][end] for each in words):
            words = [each[1:] if end == 0 else each[:-1] for each in words]
    shorter = ["".join(each) for each in words]
    return list(names) if any(len(name) < 3 or name[0].isdigit() for name in shorter) else shorter
