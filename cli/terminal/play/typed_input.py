"""Carries out a typed line, be it a move, a card or a command, in the same way for both ways to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from linework.cli.terminal import position_text
from linework.cli.terminal.drawing import Look, safe
from linework.cli.terminal.score_sheets import sheet_part, sheet_table
from linework.engine.core.translation import tr, tr_as
from linework.engine.errors import InvalidMoveError, MoveError, did_you_mean
from linework.engine.table import Device, highlights
from linework.engine.table.choices import ListedChoice, with_words
from linework.engine.table.glossary import folded
from linework.engine.table.guide import GuidedTable
from linework.engine.table.thinking import Hint

_SHORT = {"?": "help", "q": "quit", "exit": "quit", "scores": "score"}


class TypedCommand(NamedTuple):
    word: str
    argument: str
    about: str


def commands() -> dict[str, TypedCommand]:
    """By their English words, which work in every language."""
    return {
        "undo": TypedCommand(tr_as("command", "undo"), "", tr("Take back your last move. The cards stay the same.")),
        "redo": TypedCommand(tr_as("command", "redo"), "", tr("Play again what you took back.")),
        "hint": TypedCommand(tr_as("command", "hint"), "", tr("The search bot's best few moves.")),
        "why": TypedCommand(tr_as("command", "why"), tr("MOVE"), tr("Why a move is refused, or what it would score.")),
        "moves": TypedCommand(
            tr_as("command", "moves"), tr("[WORDS]"), tr("All the legal moves, or those with these words.")
        ),
        "score": TypedCommand(tr_as("command", "score"), "", tr("The itemised score sheet.")),
        "show": TypedCommand(
            tr_as("command", "show"), tr("[WORDS]"), tr("Light up what a panel or a score row counts.")
        ),
        "board": TypedCommand(
            tr_as("command", "board"), tr("[PLAYER]"), tr("The board and its key, as you or another player has it.")
        ),
        "log": TypedCommand(tr_as("command", "log"), "", tr("All that has happened.")),
        "rules": TypedCommand(tr_as("command", "rules"), "", tr("How to play.")),
        "rematch": TypedCommand(tr_as("command", "rematch"), "", tr("After a game, another with the same seats.")),
        "help": TypedCommand(tr_as("command", "help"), "", tr("This list.")),
        "quit": TypedCommand(tr_as("command", "quit"), "", tr("Stop. A saved game can go on later.")),
    }


@dataclass(frozen=True)
class Reply:
    """What came of a typed line. After "changed" or "rewound" the game has moved, and a "page" has long text to show.

    The kinds from "hint" on are carried out by the caller, since the two ways to play do them differently.
    """

    kind: Literal[
        "changed", "rewound", "refused", "said", "page", "help", "hint", "moves", "show", "board", "rematch", "quit"
    ]
    text: str = ""
    page: RenderableType = ""
    seat: int | None = None


def command_in(typed: str) -> tuple[str, str] | None:
    """The command and what follows it. A slash in front tells it from a move of the same name."""
    word, _, rest = " ".join(typed.removeprefix("/").split()).partition(" ")
    known = commands()
    name = (_SHORT | {folded(command.word): name for name, command in known.items()}).get(folded(word), word.lower())
    return (name, rest) if name in known and (known[name].argument or not rest) else None


def is_quit(typed: str) -> bool:
    return command_in(typed) == ("quit", "")


def obey(device: Device, typed: str, look: Look) -> Reply:
    """A refusal changes nothing."""
    typed = typed.strip()
    try:
        if device.guided and not typed:
            return _go_on(device, device.guided)
        if (command := command_in(typed)) and not device.spelt_out(typed):
            return _command(device, *command, look)
        return enter(device, device.listed(typed) or typed)
    except InvalidMoveError as error:
        near = typed.isalpha() and not command_in(typed) and _nearest_command(typed)
        return Reply("refused", str(error) + (" " + tr("Did you mean '{word}'?", word=near) if near else ""))
    except MoveError as error:
        return Reply("refused", str(error))


def _go_on(device: Device, table: GuidedTable) -> Reply:
    if table.is_at_the_end:
        return Reply("quit")
    device.go_on()
    return Reply("changed")


def guide_lines(table: GuidedTable) -> tuple[str, str]:
    """The step's words, and what to do about them."""
    enter = tr("Enter ends the guide.") if table.is_at_the_end else tr("Enter goes on.")
    return (
        f"{table.at + 1}/{len(table.guide.steps)} {table.step.text}",
        table.instruction() if table.step.move else enter,
    )


def _nearest_command(typed: str) -> str:
    from difflib import get_close_matches

    return "".join(get_close_matches(typed.casefold()[:100], [each.word for each in commands().values()], 1, 0.65))


def enter(device: Device, entry: ListedChoice | str) -> Reply:
    """Plays a move, or supplies the awaited outcome. Raises MoveError if it is refused."""
    text = entry if isinstance(entry, str) else entry.text
    if chance := device.table.state.chance:
        by_seed = isinstance(entry, str) and folded(text) in ("random", folded(tr_as("command", "random")))
        pile = device.game.label(chance.name)
        device.supply(None if by_seed else text)
        if chance.hand_size is not None:
            return Reply("changed", tr("{pile}: dealt", pile=pile))
        shown = entry if isinstance(entry, str) else entry.shown
        return Reply("changed", tr("{pile}: left to chance", pile=pile) if by_seed else f"{pile}: {shown}")
    if device.actor is None and not device.table.state.is_over:
        raise InvalidMoveError(tr("It is not your turn yet. Press Enter again when it is."))
    before, gains = device.position, device.position.gains
    name = device.table.names[before.seat or 0]
    moves = device.play(text)
    made = ", ".join(before.words.shown(move.text) for move in moves)
    return Reply("changed", f"{name}: {made} {gains.brief(moves[0]) if len(moves) == 1 else ''}".strip())


def hint_line(device: Device, hints: Sequence[Hint]) -> str:
    listed = ", ".join(f"{device.position.words.shown(each.move)} ({each.expected:.1f})" for each in hints)
    if device.game.players == 1:
        return tr("Hint, with the expected final score: {moves}", moves=listed)
    return tr("Hint, with the expected lead: {moves}", moves=listed)


def _command(device: Device, command: str, rest: str, look: Look) -> Reply:
    match command:
        case "undo":
            device.undo()
            return Reply("rewound", tr("Taken back."))
        case "redo":
            device.redo()
            return Reply("rewound", tr("Played again."))
        case "hint":
            device.hint_job()
            return Reply("hint")
        case "why" if not rest:
            raise InvalidMoveError(tr("Name a move after '{why}'.", why=commands()["why"].word))
        case "why":
            return Reply("said", device.why(rest))
        case "moves" if with_words(device.choices, rest):
            return Reply("moves", rest)
        case "moves":
            lacking = tr("No legal move has '{words}' in it.", words=rest[:80])
            raise InvalidMoveError(lacking if rest else tr("There is no list now."))
        case "show" if highlights.with_words(device.position.highlights(), rest):
            return Reply("show", rest)
        case "show":
            raise InvalidMoveError(tr("There is nothing like that to light up."))
        case "board":
            return Reply("board", seat=_seat_named(rest, device.table.names) if rest else None)
        case "score":
            return Reply("page", tr("Score"), score_page(device, look))
        case "log":
            lines = [line for entry in device.position.whole_log() for line in (entry.text, *entry.remarks)]
            return Reply("page", tr("Log"), Text(safe("\n".join(lines) or tr("Nothing has happened yet."), look)))
        case "rules":
            from linework.cli.terminal.rulebook import rulebook_text
            from linework.engine.rulebook.contents import rulebook

            return Reply("page", tr("Rules"), rulebook_text(rulebook(device.game, players_known=True), look))
        case "help":
            return Reply("help", tr("Help"), _help_page(device, look))
        case "rematch" if device.guided:
            raise InvalidMoveError(tr("A guide has no rematch."))
        case "rematch" if not device.table.state.is_over:
            raise InvalidMoveError(tr("A rematch is for when the game is over."))
        case "rematch":
            return Reply("rematch")
    return Reply("quit")


def score_page(device: Device, look: Look) -> RenderableType:
    """The sheets as they stand or, where the game foresees its end, as they would be then."""
    position, scene = device.position, device.position.scene()
    above = [line for panel in scene.panels if panel.long for line, _ in position_text.panel_items(panel, scene, look)]
    heading = tr("If it ended now") if position.forecasts else ""
    sheets = sheet_table(position.forecasts or position.sheets, device.table.names, look, heading)
    parts = [line for part in scene.sheet for line in (Text(), sheet_part(part, scene.board, look))]
    return Group(*([*above, Text()] if above else []), sheets, *parts)


def _seat_named(typed: str, names: tuple[str, ...]) -> int:
    for seat, name in enumerate(names):
        if typed.casefold() in (name.casefold(), str(seat + 1)):
            return seat
    raise InvalidMoveError(tr("Nobody is called '{name}'.", name=typed[:80]) + " " + did_you_mean(typed, names))


def _help_page(device: Device, look: Look) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", overflow="fold")
    table.add_column(overflow="fold")
    rows = [*device.position.forms(), (tr("NUMBER"), tr("That entry of the list."))]
    if device.table.state.chance:
        rows.append((tr_as("command", "random"), tr("Let Linework draw this one.")))
    rows += [("", ""), *((f"{each.word} {each.argument}", each.about) for each in commands().values())]
    for row in rows:
        table.add_row(*(Text(safe(cell, look)) for cell in row))
    return Group(Text(safe(tr("Type a move or a command. Capitals and hyphens do not matter."), look) + "\n"), table)
