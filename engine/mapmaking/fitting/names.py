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
