"""What a playable map needs and a table may lack: symbols, regions, and places to start."""

from itertools import chain, count
from math import dist, isqrt
from statistics import median

from linework.engine.core.board.words import listing
from linework.engine.core.errors import fail
from linework.engine.mapmaking.tables.model import Vocabulary
from linework.engine.mapmaking.tables.records import Record

_POINTS_A_REGION = 5
_MOST_BANDS = 5
_COMPASS = {
    2: [["North-west", "North-east"], ["South-west", "South-east"]],
    3: [["North-west", "North", "North-east"], ["West", "Middle", "East"], ["South-west", "South", "South-east"]],
}


def complete(records: list[Record], words: Vocabulary, notes: list[str]) -> dict[str, str]:
    """Fills in what no record has, says so in `notes`, and returns the point at which each piece starts."""
    if not any(record.symbol for record in records):
        _deal_symbols(records, words.symbols)
        notes.append("The table gives no symbols, so they are dealt out evenly.")
    elif bare := [record.name for record in records if not record.symbol]:
        notes.append(f"Points with no symbol: {listing(bare)}.")
    if not any(record.region for record in records):
        _divide(records)
        notes.append(f"The table gives no {words.family}, so the map is cut into parts with equal numbers of points.")
    elif outside := [record.name for record in records if not record.region]:
        notes.append(f"Points outside all {words.family}: {listing(outside)}.")
    if not any(record.starts for record in records):
        _spread_starts(records, words.pieces)
        notes.append(f"The table gives no {words.start} points, so they are spread round the middle.")
    return _name_starts(records, words)


def _spot(record: Record) -> tuple[float, float]:
    return float(record.position[0]), float(record.position[1])


def _deal_symbols(records: list[Record], symbols: list[str]) -> None:
    """Each run of as many points as there are symbols gets one of each, as far as can be from the last of its kind."""
    placed: dict[str, list[tuple[float, float]]] = {symbol: [] for symbol in symbols}
    unused: list[str] = []
    for record in sorted(records, key=lambda record: record.position):
        unused, spot = unused or list(symbols), _spot(record)
        room = {symbol: min((dist(spot, other) for other in placed[symbol][-20:]), default=0) for symbol in unused}
        record.symbol = max(unused, key=room.__getitem__)
        unused.remove(record.symbol)
        placed[record.symbol].append(spot)


def _divide(records: list[Record]) -> None:
    bands = max(1, min(_MOST_BANDS, isqrt(len(records) // _POINTS_A_REGION)))
    for row, band in enumerate(_shares(sorted(records, key=lambda record: record.position[::-1]), bands)):
        for column, part in enumerate(_shares(sorted(band, key=lambda record: record.position), bands)):
            for record in part:
                record.region = (
                    _COMPASS[bands][row][column] if bands in _COMPASS else f"Part {row * bands + column + 1}"
                )


def _shares(records: list[Record], parts: int) -> list[list[Record]]:
    return [records[len(records) * part // parts : len(records) * (part + 1) // parts] for part in range(parts)]


def _spread_starts(records: list[Record], wanted: int) -> None:
    """Far from one another, within the inner half of the points."""
    middle = median(_spot(record)[0] for record in records), median(_spot(record)[1] for record in records)
    inner = sorted(records, key=lambda record: (dist(_spot(record), middle), record.position))
    inner = inner[: max(wanted, len(records) // 2)]
    chosen = [inner[-1]]
    while len(chosen) < wanted:
        chosen.append(max(inner, key=lambda record: min(dist(_spot(record), _spot(other)) for other in chosen)))
    for record in chosen:
        record.starts.append("")


def _name_starts(records: list[Record], words: Vocabulary) -> dict[str, str]:
    named = {piece for record in records for piece in record.starts}
    spare = (name for name in chain(words.colours, (f"extra{number}" for number in count(1))) if name not in named)
    starts: dict[str, str] = {}
    for record in records:
        for piece in record.starts:
            if piece in starts:
                raise fail(
                    f"The {words.start} of {piece} is already {starts[piece]}.", record.place, "Keep one of them."
                )
            starts[piece or next(spare)] = record.name
    return starts
