"""One station from its rows: one for each line, platform or side of the street."""

import re
from collections import Counter, defaultdict
from math import dist, floor
from statistics import fmean

from linework.engine.core.board.words import listing
from linework.engine.mapmaking.city import Frame, Station, counted
from linework.engine.mapmaking.reading.words import Words, plain_word

_WALK = 0.7  # kilometres: rows with one name that are further apart are different stations
_WALK_SHARE = 0.03  # the same, as a share of the map's width, where there is no scale


def merge(rows: list[Station], frame: Frame, words: Words, notes: list[str]) -> list[Station]:
    """Rows are one station if one is the other's parent, if they share a name and are near, or if they coincide."""
    leaders = list(range(len(rows)))

    def leader(row: int) -> int:
        while leaders[row] != row:
            leaders[row] = row = leaders[leaders[row]]
        return row

    by_id = {key: number for number, row in enumerate(rows) for key in row.ids}
    ending = _ending(words)
    stems = [ending.sub("", row.name[:300]) or row.name for row in rows]
    width = max(max(axis) - min(axis) for axis in zip(*(row.spot for row in rows), strict=True))
    walk = _WALK if frame in ("degrees", "metres") else _WALK_SHARE * width or 1
    seen: dict[object, list[int]] = defaultdict(list)
    for number, row in enumerate(rows):
        name, (x, y) = plain_word(stems[number]), (floor(value / walk) for value in row.spot)
        exact = tuple(round(value, 3 if walk == _WALK else 9) for value in row.spot)
        nearby = [
            other for dx in (-1, 0, 1) for dy in (-1, 0, 1) for other in seen.get((name, x + dx, y + dy), [])[:20]
        ]
        same = [other for other in nearby if name and dist(row.spot, rows[other].spot) <= walk] + seen[exact][:1]
        for other in same + ([by_id[row.parent]] if row.parent in by_id else []):
            leaders[leader(number)] = leader(other)
        seen[name, x, y].append(number)
        seen[exact].append(number)
    groups: dict[int, list[int]] = defaultdict(list)
    for number in range(len(rows)):
        groups[leader(number)].append(number)
    clashes: list[str] = []
    stations = [_joined([rows[n] for n in group], [stems[n] for n in group], clashes) for group in groups.values()]
    _tell(stations, [[rows[n] for n in group] for group in groups.values()], clashes, notes)
    return stations


def _ending(words: Words) -> re.Pattern[str]:
    """A platform or a direction at the end of a name."""
    platform, direction = ("|".join(words.lists[name]) for name in ("platform", "direction"))
    return re.compile(rf"[ ,(/-]{{1,4}}(?:(?:{platform})\.? ?(?:\d{{1,3}}[a-z]?|(?<= )[a-z]\d?)|{direction})\)?$", re.I)


def _joined(rows: list[Station], stems: list[str], clashes: list[str]) -> Station:
    if len(rows) == 1:
        return rows[0]
    parents = {row.parent for row in rows}
    heads = [at for at, row in enumerate(rows) if parents.intersection(row.ids) and not row.parent]
    heads = heads or list(range(len(rows)))
    names = Counter(stems[at] for at in heads if stems[at])
    usual = max(names, key=names.__getitem__, default="")
    name = min((name for name in names if usual.startswith(name)), key=len, default="")
    spots = {rows[at].spot: None for at in heads}
    joined = Station(name, (fmean(x for x, _ in spots), fmean(y for _, y in spots)), rows[0].place)
    for field in ("label", "symbol", "region", "bank"):
        values = list(dict.fromkeys(filter(None, (getattr(row, field) for row in rows))))
        setattr(joined, field, values[0] if values else "")
        clashes += [f"{joined.name} ({field} {values[0]})"] if len(values) > 1 else []
    for field in ("aliases", "ids", "marks", "starts", "neighbours"):
        setattr(joined, field, list(dict.fromkeys(item for row in rows for item in getattr(row, field))))
    joined.lines = {line for row in rows for line in row.lines}
    joined.line_count = max(row.line_count for row in rows) or (0 if joined.lines else len(rows))
    joined.interchange = any(row.interchange for row in rows)
    joined.traffic = sum(traffic for _, traffic in dict.fromkeys((row.spot, row.traffic) for row in rows))
    return joined


def _tell(stations: list[Station], groups: list[list[Station]], clashes: list[str], notes: list[str]) -> None:
    merged = [(station, rows) for station, rows in zip(stations, groups, strict=True) if len(rows) > 1]
    if merged:
        merged.sort(key=lambda pair: -len(pair[1]))
        names = listing(f"{station.title or 'no name'} ({len(rows)})" for station, rows in merged)
        total = sum(len(rows) for _, rows in merged)
        notes.append(f"Merged {total:,} rows into {counted(len(merged), 'station')}: {names}.")
    renamed = [
        f"{row.name} into {station.name}"
        for station, rows in merged
        for row in rows
        if not plain_word(row.name).startswith(plain_word(station.name)) and not row.parent
    ]
    if renamed:
        notes.append(f"Merged despite their names, since they are in one place: {listing(dict.fromkeys(renamed))}.")
    if clashes:
        notes.append(f"Where merged rows disagree, the first counts: {listing(clashes)}.")
    names_met = Counter(plain_word(station.name) for station in stations)
    if twins := dict.fromkeys(s.name for s in stations if s.name and names_met[plain_word(s.name)] > 1):
        notes.append(f"Kept apart, since they share a name but not a place: {listing(twins)}.")
