"""What a menu offers, in the order in which it is offered."""

from collections.abc import Sequence

from linework.cli.terminal.play.request import Request
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.library import Entry, folded
from linework.engine.records import Summary, saved_games


def games_among(entries: Sequence[Entry]) -> list[Entry]:
    """The games, those with the most maps and variants first, and then their variants."""

    def place(entry: Entry) -> tuple[bool, int]:
        game = folded(entry.game or entry.name)
        return entry.kind != "game", -sum(folded(other.game) == game for other in entries)

    return sorted((entry for entry in entries if entry.kind != "map"), key=place)


def usual_game(entries: Sequence[Entry], request: Request) -> Entry:
    """The one that the command line's map or variant is for, or else the first."""
    games = games_among(entries)
    owner = next((entry.game for entry in entries if entry.name in (request.map, *request.variants)), "")
    return next((entry for entry in games if folded(entry.name) == folded(owner)), games[0])


def maps_for(definition: Definition, entries: Sequence[Entry]) -> list[Entry]:
    """The definition's own map comes first."""
    paths = {source.path for source in definition.rule_sources}
    names = {folded(entry.name) for entry in entries if entry.path in paths}
    maps = [entry for entry in entries if entry.kind == "map" and folded(entry.game) in names]
    own = definition.map_sources[-1].path
    usual = [entry for entry in maps if entry.path == own]
    usual = usual or [Entry("map", "usual", definition.map.text("name"), "", entries[0].path)]
    return [*usual, *(entry for entry in maps if entry not in usual)]


def unfinished_game() -> Summary | None:
    latest = next(saved_games(), None)
    return latest if latest and not latest.is_finished and not latest.damage else None
