"""Plays a game's `guide` section through once, to fill in its texts and to find out whether it still fits the rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game, State
from linework.engine.core.game.guide_steps import shown_step
from linework.engine.core.game.notation import Move
from linework.engine.core.source.nodes import Mapping
from linework.engine.core.translation import language, speaking
from linework.engine.errors import DefinitionError, MoveError, fail
from linework.engine.rulebook.retelling import Retelling
from linework.engine.table.choices import Element, move_choices
from linework.engine.table.guide import LEARNER, Guide, GuideStep, first_state
from linework.engine.table.highlights import elements_of

_GUIDES_KEPT = 16


def is_guided(game: Game) -> bool:
    """Whether the game has a guide, and is set up as that is played: with the fewest players and the usual options."""
    steps = game.definition.rules.mapping("guide").mapping("steps").entries
    return bool(steps) and game.players == game.player_counts[0] and not game.changed_options


def fitting_guide(game: Game) -> Guide | None:
    """None if the game has no guide, or if a variant or another map has made it wrong."""
    return _fitting_guide(game, language())


@lru_cache(_GUIDES_KEPT)
def _fitting_guide(game: Game, spoken: str) -> Guide | None:
    """The players' names are in the language `spoken`, even where the game's own texts are not."""
    try:
        with speaking(spoken):
            return rehearsed(game) if is_guided(game) else None
    except DefinitionError:
        return None


def rehearsed(game: Game) -> Guide:
    """Raises DefinitionError, which names the first step that fails."""
    written, retelling = game.outline["guide"], Retelling(game)
    seed = int(written["seed"].value or 0)
    state, steps = first_state(game, seed), list(written["steps"])
    made = tuple(_rehearsed_step(state, step, retelling) for step in steps)
    if made[-1].move:
        message = f"The guide's last step, '{steps[-1].name}', asks for a move."
        raise fail(message, steps[-1]["move"].place, "Add a step after it, with the closing words.")
    return Guide(seed, made)


def _rehearsed_step(state: State, step: Rule, retelling: Retelling) -> GuideStep:
    """Leaves the state where the next step begins."""
    played = []
    for move in step["played"].values():
        with _trying(step, move):
            played.append(state.play(move.text).text)
    if (text := retelling.still_true(step["text"])) is None:
        message = f"The guide's step '{step.name}' explains a rule that has since been changed."
        raise fail(message, step["text"].place, "Give the step a new 'text', or write 'guide: remove'.")
    assert isinstance(step.node, Mapping)
    shown = shown_step(state.view(LEARNER), step.node, text)
    if not shown.holds:
        message = f"The guide's step '{step.name}' expects something that is not so."
        raise fail(message, step["holds"].place, "Change the moves that lead to it, or what it expects.")
    lights, asked = elements_of(shown.lights), ""
    if step["move"]:
        with _trying(step, step["move"]):
            found = state.find_move(step["move"].text, LEARNER)
        lights, asked = lights or _places_of(state, found), state.play(found, LEARNER).text
    return GuideStep(tuple(played), shown.text, lights, asked)


@contextmanager
def _trying(step: Rule, move: Rule) -> Iterator[None]:
    try:
        yield
    except MoveError as error:
        message = f"In the guide's step '{step.name}', the move '{move.text[:80]}' is refused: {error}"
        raise fail(message, move.place, "Play the game with the guide's seed, and copy the moves from it.") from None


def _places_of(state: State, move: Move) -> tuple[Element, ...]:
    """What the learner has to touch."""
    for choice in move_choices(state.view(LEARNER)):
        if choice.move == move:
            return tuple(step.element for step in choice.steps) or (*choice.origins, *choice.targets)
    return ()
