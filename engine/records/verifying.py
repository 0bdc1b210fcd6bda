"""Whether a saved game is what it says it is."""

from dataclasses import dataclass
from itertools import zip_longest

from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.errors import DefinitionError, Fault, LineworkError, MoveError, UsageError
from linework.engine.formats.editions import as_bundled, substance_hash
from linework.engine.records.challenges import terms_of
from linework.engine.records.codes import read_code
from linework.engine.records.opening import Opened
from linework.engine.records.record import FinalResult, entries_of, play_entry


@dataclass(frozen=True)
class Verdict:
    """`seeded` is whether the cards are those of the seed. Some of the faults may be mere warnings."""

    seeded: bool
    faults: tuple[Fault, ...]

    @property
    def is_sound(self) -> bool:
        return all(fault.warning for fault in self.faults)


def verify(opened: Opened) -> Verdict:
    """Cards other than the seed's are expected in a manual game, a fault in a challenge, and else a warning."""
    stray = _stray_card(opened)
    expected = opened.manual and not opened.challenge
    wrong_rules = _wrong_edition(opened) or _wrong_challenge(opened)
    faults = (opened.damage or _wrong_result(opened), wrong_rules, None if expected else stray)
    return Verdict(stray is None, tuple(fault for fault in faults if fault))


def goes_alike(opened: Opened, definition: Definition) -> bool:
    """Whether the game, played again by these rules, has the same scores and tie-breaks."""
    if substance_hash(definition) == substance_hash(opened.game.definition):
        return True
    try:
        game = Game(definition, opened.game.players, opened.game.changed_options)
        state = game.start(opened.state.seed, manual=True)
        for entry in entries_of(opened.state):
            play_entry(entry, state)
    except LineworkError:
        return False
    ours, theirs = ([each.scores, *map(each.tie_breaks, range(game.players))] for each in (state, opened.state))
    return ours == theirs and state.is_over == opened.state.is_over


def _wrong_edition(opened: Opened) -> Fault | None:
    """A stored text that claims to be a bundled game is not taken at its word."""
    if goes_alike(opened, as_bundled(opened.game.definition)):
        return None
    message = f"The rules in this file are not those of {opened.game.name}: by them, the game goes otherwise."
    return Fault(message, opened.file.document.key_place("definition"), warning=not opened.challenge)


def _wrong_result(opened: Opened) -> Fault | None:
    recorded, real, document = opened.file.result, FinalResult.of(opened.state), opened.file.document
    if recorded == real:
        return None
    place = document.key_place("result" if recorded else "length")
    return Fault(f"The file records {_told(recorded)}, but its moves give {_told(real)}.", place)


def _told(result: FinalResult | None) -> str:
    if result is None:
        return "an unfinished game"
    winners = " and ".join(str(seat + 1) for seat in result.winners)
    return f"a result of {', '.join(map(str, result.scores))} (won by seat {winners})"


def _wrong_challenge(opened: Opened) -> Fault | None:
    if not opened.challenge:
        return None
    place = opened.file.document.key_place("challenge")
    try:
        stated = read_code(opened.challenge)
    except UsageError as error:
        return Fault(str(error), place)
    game = opened.game
    terms = terms_of(stated, game.definition)
    if terms is None:
        return Fault(f"The rules or the map in this file are not those of the challenge {stated}.", place)
    if terms != (game.players, game.changed_options, opened.state.seed):
        return Fault(f"The players, options or seed in this file are not those of the challenge {stated}.", place)
    return None


def _stray_card(opened: Opened) -> Fault | None:
    """The first recorded outcome that the seed would not have given."""
    seeded = opened.game.start(opened.state.seed)
    try:
        for move in opened.moves:
            seeded.play(move.text, move.player)
    except (MoveError, DefinitionError):
        pass  # other cards have made a move illegal, and are found below
    given = (entry.text for entry in entries_of(seeded) if entry.player is None)
    drawn = (entry.text for entry in entries_of(opened.state) if entry.player is None)
    places = (
        place for entry, place in zip(opened.file.entries, opened.file.places, strict=True) if entry.player is None
    )
    for text, expected, place in zip_longest(drawn, given, places):
        if text is not None and text != expected:
            return Fault("From here on, the cards are not those of the seed.", place, warning=not opened.challenge)
    return None
