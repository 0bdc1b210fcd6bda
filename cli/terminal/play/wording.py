"""What both ways to play say about a game. The texts are plain, and not yet safe to print."""

import shlex
from collections.abc import Sequence

from linework.cli.terminal.phrases import changed_options, title
from linework.cli.terminal.play.session import Session
from linework.engine.core.errors import DefinitionError
from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Game
from linework.engine.core.game.notation import Move
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.game.state import View


def heading(game: Game) -> str:
    return ", ".join([title(game), *changed_options(game)])


def question(session: Session) -> str:
    """What is wanted now."""
    state, game = session.state, session.game
    if chance := state.chance:
        if chance.hand_size is None:
            return f"{game.label(chance.name)}: which one came up?"
        return f"Type the {game.players} hands of {chance.hand_size} as dealt, in seat order, with / between hands."
    if session.actor is None:
        return "The game is over. 'score' shows the sheet, and 'quit' leaves."
    name = state.names[session.actor]
    if session.bot_is_next:
        return f"{name} is thinking..."
    return f"{name}: {state.prompt()}" if game.players > 1 else state.prompt()


def forms(session: Session) -> list[tuple[str, str]]:
    """How each kind of move that is legal now is typed, and what it does."""
    legal = {move.action for move in session.view.legal_moves()}
    return [(action.pattern, action.about) for action in session.game.actions if action.name in legal]


def after_set_up(events: Sequence[Event]) -> list[Event]:
    """Leaves out the chance that comes before the first move, which the board and the panels show better."""
    first = next((number for number, event in enumerate(events) if event.kind == "move"), len(events))
    return [event for number, event in enumerate(events) if number >= first or event.kind != "chance"]


class Gains:
    """What each move would score for a view's player, worked out when first asked."""

    def __init__(self, view: View) -> None:
        self._view, self._now = view, view.score_sheet()
        self._sheets: dict[Move, ScoreSheet | None] = {}

    def _after(self, move: Move) -> ScoreSheet | None:
        if move not in self._sheets:
            try:
                self._sheets[move] = self._view.preview(move)
            except DefinitionError:  # reported if the move is really made
                self._sheets[move] = None
        return self._sheets[move]

    def brief(self, move: Move | None) -> str:
        """Such as +3, or nothing."""
        after = move and self._after(move)
        return f"{after.total - self._now.total:+}" if after and after.total != self._now.total else ""

    def itemised(self, move: Move) -> str:
        if (after := self._after(move)) is None:
            return "cannot be scored"
        changes: dict[str, int] = {}
        for sheet, sign in ((after, 1), (self._now, -1)):
            for row in sheet.rows:
                changes[row.heading] = changes.get(row.heading, 0) + sign * row.points
        rows = ", ".join(f"{heading} {change:+}" for heading, change in changes.items() if change)
        return f"scores {after.total - self._now.total:+} ({rows})" if rows else "scores nothing now"


def parting_lines(session: Session) -> list[str]:
    """Where the game is kept, and what can be done with it."""
    lines = []
    if session.is_unsaved:
        lines.append("The latest moves could not be saved.")
    elif session.saved_to:
        path = shlex.quote(str(session.saved_to))
        if session.state.is_over:
            lines.append(f"Saved. To step through it: linework replay {path}")
            lines.append("Add --review to see where the search bot would have done better.")
        else:
            lines.append(f"Saved. To go on: linework play --resume {path}")
    if session.challenge:
        lines.append(f"The same cards for a friend: linework play --challenge {session.challenge}")
    return lines
