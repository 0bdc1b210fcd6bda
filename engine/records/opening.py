"""Plays a saved game again, up to its end or to the first damage."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from linework.engine.core.compiler.settings import declared_options, player_counts
from linework.engine.core.game.game import Game, State
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import Mapping, plain
from linework.engine.errors import DefinitionError, Fault, MoveError, Place, UsageError, fail
from linework.engine.records.record import RecordEntry, Seat, play_entry
from linework.engine.records.saved_files import SavedFile, find_saved, mappings_under, read_saved


@dataclass(frozen=True)
class Opened:
    """A saved game, ready to go on. `states` has the state before each of `moves`.

    If there is `damage`, `state` has the moves before it.
    """

    state: State
    states: list[State] = field(repr=False)
    moves: list[RecordEntry] = field(repr=False)
    seats: tuple[Seat, ...]
    manual: bool
    challenge: str | None
    path: Path
    damage: Fault | None
    file: SavedFile = field(repr=False)

    @property
    def game(self) -> Game:
        return self.state.game


def open_saved(name_or_path: str | Path | None = None, under: Definition | None = None) -> Opened:
    """Opens a file, a name that `saved_games` lists or, by default, the latest unfinished game.

    Raises UsageError if there is none, and DefinitionError if it is damaged before its moves. `under` takes the
    place of the file's own rules, as when those have been mended: all the moves must be legal there.
    """
    path = find_saved(name_or_path)
    file = read_saved(path)
    document, damage = file.document, file.damage
    manual = "manual" in document and plain(document.entries["manual"])
    state = _game(file, under).start(int(document.text("seed")), manual=True, names=[seat.name for seat in file.seats])
    states, moves = [], []
    for entry, place in zip(file.entries, file.places, strict=True):
        before = state.copy()
        try:
            play_entry(entry, state)
        except (MoveError, DefinitionError) as error:
            damage = Fault(f"'{entry.text[:80]}' cannot be played here.", place, str(error))
            if under:
                raise DefinitionError(replace(damage, message=f"The new rules refuse '{entry.text[:80]}'.")) from None
            break
        if entry.player is not None:
            states.append(before)
            moves.append(entry)
    if not manual:
        for each in (*states, state):
            each.return_to_seed()
    challenge = None if under else document.text("challenge") or None
    return Opened(state, states, moves, file.seats, manual, challenge, path, damage, file)


def _game(file: SavedFile, under: Definition | None) -> Game:
    document = file.document
    players = plain(document.entries["players"])
    if players != len(file.seats):
        raise fail(f"The game has {players} players but {len(file.seats)} seats.", document.key_place("seats"))
    options = plain(document.mapping("options"))
    if under:
        declared = declared_options(under.rules)
        return Game(under, players, {name: value for name, value in options.items() if name in declared})
    try:
        definition = Definition.from_data(_stored_definition(document.mapping("definition")))
        return Game(definition, players, options)
    except UsageError as error:
        key = "options" if players in player_counts(definition) else "players"
        raise fail(str(error), document.key_place(key)) from None
    except DefinitionError as error:
        place = document.key_place("definition")
        faults = (replace(fault, place=_place_in_file(document, fault.place)) for fault in error.faults)
        raise DefinitionError(Fault("The rules that are stored here are damaged.", place), *faults) from None


def _place_in_file(document: Mapping, place: Place | None) -> Place | None:
    """Where a spot of a stored file lies in the saved game. The original may be gone, or may have changed."""
    for file in mappings_under(document.mapping("definition"), "files"):
        text = file.scalar("text")
        if place and text and text.style == "|" and text.text == place.source.text:
            line = Place(text.place.source, text.place.line + place.line, 1)
            margin = max(len(line.line_text) - len(place.line_text), 0)
            return replace(line, column=place.column + margin, length=place.length)
    return place


def _stored_definition(stored: Mapping) -> dict[str, object]:
    return {**plain(stored), "files": [_as_texts(file) for file in mappings_under(stored, "files")]}


def _as_texts(group: Mapping) -> dict[str, object]:
    """A name or a version stays as it is written, even if it looks like a number."""
    entries = group.entries.items()
    return {key: _as_texts(node) if isinstance(node, Mapping) else group.text(key) for key, node in entries}
