"""What makes a station matter: the modes that call there, its lines and their ends, and its traffic."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from linework.engine.core.board.words import listing
from linework.engine.core.translation import counted
from linework.engine.mapmaking.city import City, Station
from linework.engine.mapmaking.geography import spots_of
from linework.engine.mapmaking.notes import advising
from linework.engine.mapmaking.reading.known_words import bundled_words, plain_word, size_of_mode, words_in

_SHORTEST_LINE = 4
_FEW = 0.05


def rank_of(station: Station) -> int:
    """The size of the largest vehicles that call: rail before tram before bus. With no mode, it is taken for rail."""
    return max(map(size_of_mode, station.modes or ["rail"]))


def lines_at(station: Station) -> float:
    """How many lines call. The buses at its door do not make a metro station an interchange."""
    least = min(rank_of(station), size_of_mode("bus") + 1)
    own = {line for mode, lines in station.modes.items() if size_of_mode(mode) >= least for line in lines}
    lesser = {line for lines in station.modes.values() for line in lines} - own
    return max(len(station.lines - lesser), station.line_count, 1)


def is_interchange(station: Station) -> bool:
    return lines_at(station) > 1


def _lines(city: City) -> list[list[Station]]:
    """The stations of each line that is long enough to show its course."""
    lines: dict[str, list[Station]] = defaultdict(list)
    for station in city.stations:
        for line in station.lines:
            lines[line].append(station)
    return [stations for stations in lines.values() if len(stations) >= _SHORTEST_LINE]


def _tracks(city: City) -> dict[Station, float]:
    """How many tracks pass through each station. Without links, lines share one if their nearest stop is the same."""
    if city.links:
        return {end: count / 2 for end, count in Counter(end for link in city.links for end in link.ends).items()}
    next_stops: dict[Station, list[Station]] = defaultdict(list)
    for stations in _lines(city):
        points = np.asarray(shapely.points(spots_of(stations)))
        for one, other in shapely.STRtree(points).query_nearest(points, exclusive=True, all_matches=False).T:
            next_stops[stations[one]].append(stations[other])
    return {each: len(set(stops)) + len(each.lines) - len(stops) for each, stops in next_stops.items()}


def termini(city: City) -> set[Station]:
    """Without links, a line ends at its two furthest stations, unless it passes through them as a ring does."""
    if city.links:
        return {end for end, count in Counter(end for link in city.links for end in link.ends).items() if count == 1}
    ends = set()
    for stations in _lines(city):
        spots = spots_of(stations)
        offsets = spots - spots.mean(axis=0)
        for _ in range(2):
            end = int(np.hypot(*offsets.T).argmax())
            offsets = spots - spots[end]
            nearest, next_nearest = offsets[np.hypot(*offsets.T).argsort()[1:3]]
            if nearest @ next_nearest > 0:
                ends.add(stations[end])
    return ends


def _at_main_lines(stations: Sequence[Station]) -> set[Station]:
    """Where few of a metro's stops are called a station, those few are at the main-line railway."""
    words = set(map(plain_word, bundled_words()["words"]["main_line"]))
    on_rails = [station for station in stations if rank_of(station) == size_of_mode("rail")]
    called = {station for station in on_rails if words.intersection(map(plain_word, words_in(station.title)[-1:]))}
    return called if len(called) <= _FEW * len(on_rails) else set()


def fame_of(city: City) -> dict[Station, float]:
    """How well known each station is likely to be. An ordinary stop of the city's least mode has 1."""
    tracks, ends, main = _tracks(city), termini(city), _at_main_lines(city.stations)
    usual = float(np.median([station.traffic for station in city.stations if station.traffic] or [0]))
    least = min(map(rank_of, city.stations))
    fame = {}
    for station in city.stations:
        lines = max(lines_at(station), tracks.get(station, 0) if city.links else 0)
        if station in tracks:  # lines that only share a track count for less than lines that cross
            lines = (lines + 2 * max(1, min(lines, tracks[station]))) / 3
        lines += 2 if station in main else station.interchange
        lines += 0.5 * (station in ends)  # the end of a line is on the front of its trains
        fame[station] = (lines * max(station.traffic / usual, 0.1)) ** 0.5 if usual else lines
        fame[station] *= (rank_of(station) / least) ** 0.5
    if len(set(fame.values())) == 1:  # where nothing else tells, a known place has names in many languages
        return {station: max(1, len(set(station.aliases))) ** 0.5 for station in city.stations}
    return fame


def network_notes(stations: Sequence[Station]) -> list[str]:
    """The lines and modes that the files were found to have, so that a wrong guess shows."""
    lines = Counter(line for station in stations for line in sorted(station.lines))
    modes = Counter(mode for station in stations for mode in station.modes)
    notes = []
    if lines:
        notes.append(f"Found {counted(len(lines), 'line')}: {listing((line for line, _ in lines.most_common()), 12)}.")
    elif not any(map(is_interchange, stations)):
        advice = "If a column has them, give --column line=HEADER."
        notes.append(advising("column", advice, after="Found no lines, and so no interchanges."))
    if modes:
        found = (f"{mode} ({counted(modes[mode], 'stop')})" for mode in sorted(modes, key=size_of_mode, reverse=True))
        note = f"Modes: {', '.join(found)}."
        notes.append(advising("mode", "To use only some, give --mode NAME.", after=note) if len(modes) > 1 else note)
    return notes
