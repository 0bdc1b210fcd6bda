"""Carries out a typed line, be it a move, a card or a command, in the same way for both ways to play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from linework.cli.terminal import phrases
from linework.cli.terminal.drawing import Look, safe
from linework.cli.terminal.play import wording
from linework.cli.terminal.play.choices import Choice, choices_of, numbered, spelt_out, with_words
from linework.cli.terminal.play.session import Session
from linework.cli.terminal.score_sheets import sheet_table
from linework.engine.core.errors import InvalidMoveError, MoveError, did_you_mean
from linework.engine.core.game.notation import Move
from linework.engine.core.game.state import View

COMMANDS = {
    "undo": ("", "Take back your last move. The cards stay the same."),
    "redo": ("", "Play again what you took back."),
    "hint": ("", "The search bot's best few moves."),
    "why": ("MOVE", "Why a move is refused, or what it would score."),
    "moves": ("[WORDS]", "All the legal moves, or those with these words."),
    "score": ("", "The itemised score sheet."),
    "board": ("[PLAYER]", "The board and its key, as you or another player has it."),
    "log": ("", "All that has happened."),
    "rules": ("", "The game's options, cards, moves and scoring."),
    "help": ("", "This list."),
    "quit": ("", "Stop. A saved game goes on with: linework play --resume"),
}
_SHORT = {"?": "help", "q": "quit", "exit": "quit", "scores": "score"}
_HINTS = 3


@dataclass(frozen=True)
class Reply:
    """ "changed" and "rewound" have moved the game. A "page" is long. The last four are left to the caller."""

    kind: Literal["changed", "rewound", "refused", "said", "page", "hint", "moves", "board", "quit"]
    text: str = ""
    page: RenderableType = ""
    seat: int = 0


class Hint(NamedTuple):
    best: Move
    line: str


def command_in(typed: str) -> tuple[str, str] | None:
    """The command and what follows it. A slash in front tells it from a move of the same name."""
    word, _, rest = " ".join(typed.removeprefix("/").split()).partition(" ")
    word = _SHORT.get(word.lower(), word.lower())
    return (word, rest) if word in COMMANDS and (COMMANDS[word][0] or not rest) else None


def is_quit(typed: str) -> bool:
    return command_in(typed) == ("quit", "")


def obey(session: Session, typed: str, look: Look) -> Reply:
    """A refusal changes nothing."""
    typed, choices = typed.strip(), choices_of(session)
    try:
        if choice := spelt_out(choices, typed):
            return enter(session, choice.move or choice.text)
        if command := command_in(typed):
            return _command(session, *command, look)
        choice = numbered(choices, typed)
        return enter(session, (choice.move or choice.text) if choice else typed)
    except InvalidMoveError as error:
        guess = did_you_mean(typed, COMMANDS) if typed.isalpha() and not command_in(typed) else ""
        return Reply("refused", f"{error} {guess}" if guess.startswith("Did") else str(error))
    except MoveError as error:
        return Reply("refused", str(error))


def enter(session: Session, entry: Move | str) -> Reply:
    """Plays a move, or supplies the awaited outcome. Raises MoveError if it is refused."""
    if chance := session.state.chance:
        by_seed = str(entry).lower() == "random" and "random" not in chance.options
        session.supply(None if by_seed else str(entry))
        shown = "dealt" if chance.hand_size is not None else "left to chance" if by_seed else entry
        return Reply("changed", f"{session.game.label(chance.name)}: {shown}")
    if session.bot_is_next:
        raise InvalidMoveError("It is not your turn yet. Press Enter again when it is.")
    name, before = session.state.names[session.viewer], wording.Gains(session.view)
    move = session.play(entry)
    return Reply("changed", f"{name}: {move} {before.brief(move)}".strip())


def hint(view: View, stop: Callable[[], bool] | None = None) -> Hint:
    """The best move, and a line about the best few. It reads the view alone, so it may run on another thread."""
    from linework.engine.bots import rank_moves

    best = rank_moves(view, stop=stop)[:_HINTS]
    listed = ", ".join(f"{each.move} ({each.expected:.1f})" for each in best)
    measure = "final score" if view.game.players == 1 else "lead"
    return Hint(best[0].move, f"Hint, with the expected {measure}: {listed}")


def _command(session: Session, command: str, rest: str, look: Look) -> Reply:
    view, names = session.view, session.state.names
    match command:
        case "undo" | "redo":
            (session.undo if command == "undo" else session.redo)()
            return Reply("rewound", "Taken back." if command == "undo" else "Played again.")
        case "hint":
            if session.bot_is_next or not view.legal_moves():
                raise InvalidMoveError("A hint is for when it is your move.")
            return Reply("hint")
        case "why":
            return Reply("said", _why(session, rest))
        case "moves":
            if not with_words(choices_of(session), rest):
                raise InvalidMoveError(f"No legal move has '{rest[:80]}' in it." if rest else "There is no list now.")
            return Reply("moves", rest)
        case "board":
            return Reply("board", seat=_seat_named(rest, names) if rest else session.viewer)
        case "score":
            return Reply("page", "Score", score_page(session, look))
        case "log":
            lines = [phrases.told(event, session.game, names) for event in view.history()]
            return Reply("page", "Log", Text(safe("\n".join(lines) or "Nothing has happened yet.", look)))
        case "rules":
            from linework.cli.terminal.reference import reference

            return Reply("page", "Rules", reference(session.game, look))
        case "help":
            return Reply("page", "Help", _help_page(session, look))
    return Reply("quit")


def score_page(session: Session, look: Look) -> RenderableType:
    sheets = [session.view.score_sheet(seat) for seat in range(session.game.players)]
    return sheet_table(sheets, session.state.names, look)


def _why(session: Session, typed: str) -> str:
    if not typed:
        raise InvalidMoveError("Name a move after 'why'.")
    choices = choices_of(session)
    choice: Choice | None = spelt_out(choices, typed) or numbered(choices, typed)
    try:
        move = session.state.find_move(choice.text if choice else typed, session.viewer)
    except MoveError as error:
        return str(error)
    return f"{move} is legal, and {wording.Gains(session.view).itemised(move)}."


def _seat_named(typed: str, names: tuple[str, ...]) -> int:
    for seat, name in enumerate(names):
        if typed.casefold() in (name.casefold(), str(seat + 1)):
            return seat
    raise InvalidMoveError(f"Nobody is called '{typed[:80]}'. {did_you_mean(typed, names)}")


def _help_page(session: Session, look: Look) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", overflow="fold")
    table.add_column(overflow="fold")
    rows = [*wording.forms(session), ("NUMBER", "That entry of the list.")]
    if session.state.chance:
        rows.append(("random", "Let Linework draw this one."))
    rows += [("", ""), *((f"{name} {argument}", about) for name, (argument, about) in COMMANDS.items())]
    for row in rows:
        table.add_row(*(Text(safe(cell, look)) for cell in row))
    return Group(Text("Type a move or a command. Capitals and hyphens do not matter.\n"), table)
