"""Shortens the names on a sheet by what nearly all of them say, such as "Station" or the city's own name."""

import re
from collections import Counter
from collections.abc import Sequence

from linework.engine.core.board.words import listing
from linework.engine.mapmaking.city import Station
from linework.engine.mapmaking.reading.words import bundled_words

_CITY = r"^[^,]{2,30}, ", r" \([^()]{2,30}\)$", r", [^,]{2,30}$"
_MOST = 0.6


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
