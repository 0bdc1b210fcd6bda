"""`linework play`: play a game, full screen or line by line."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from linework.cli import common
from linework.cli.common import AsJson, Language, MapName, Options, Players, Seed, Variants
from linework.cli.terminal.drawing import Look
from linework.engine.core.translation import tr
from linework.engine.errors import DefinitionError
from linework.engine.files.systems import quote

if TYPE_CHECKING:
    from linework.cli.terminal.dialogue import Dialogue
    from linework.cli.terminal.play.request import Request
    from linework.engine.core.game.game import Game
    from linework.engine.table import Table
    from linework.engine.table.seat_position import Tips

app = typer.Typer()

_INTERRUPTED = 130


class _Play(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer has no flag that may also take a value."""
        return super().parse_args(ctx, [part for word in args for part in _split_resume(word)])


def _split_resume(word: str) -> list[str]:
    flag, _, file = word.partition("=")
    return [flag, f"--resume-from={file}"] if flag == "--resume" and file else [word]


@app.command("play", cls=_Play)
def play(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]",
            autocompletion=common.completing("game", "variant", "map"),
            help="A name from `linework list`, or a path. With --resume, a saved game.",
        ),
    ] = None,
    map: MapName = None,
    variants: Variants = None,
    players: Players = None,
    options: Options = None,
    seed: Seed = None,
    seats: Annotated[
        list[str] | None,
        typer.Option("--seat", metavar="NAME", help="A person's name; easy, middling, strong; or bot:SPEC. Repeat."),
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Line by line, not full screen.")] = False,
    ascii: Annotated[bool, typer.Option("--ascii", help="Draw with ASCII characters only.")] = False,
    manual: Annotated[bool, typer.Option("--manual", help="Ask which card was really flipped or dealt.")] = False,
    caller: Annotated[bool, typer.Option("--caller", help="Only flip the cards, for printed sheets.")] = False,
    tally: Annotated[bool, typer.Option("--tally", help="Score a finished paper sheet from its lines.")] = False,
    guide: Annotated[bool, typer.Option("--guide", help="Learn the game, step by step.")] = False,
    tips: Annotated[
        bool | None, typer.Option("--tips/--no-tips", help="Give all the tips, or none. By default, the new ones.")
    ] = None,
    challenge: Annotated[
        str | None, typer.Option("--challenge", metavar="CODE", help="Play a friend's game, options and cards.")
    ] = None,
    resume: Annotated[
        bool,
        typer.Option(
            "--resume",
            help="Go on with the latest game, or the one named. GAME --resume=FILE goes on under GAME's rules.",
        ),
    ] = False,
    resume_from: Annotated[str | None, typer.Option("--resume-from", hidden=True)] = None,
    save: Annotated[Path | None, typer.Option("--save", metavar="FILE", help="Where to save the game.")] = None,
    no_save: Annotated[bool, typer.Option("--no-save", help="Do not save the game.")] = False,
    language: Language = None,
    as_json: AsJson = False,
) -> None:
    """Play a game: alone, in turns at one keyboard, or against bots. Without GAME, choose from a menu."""
    with _starting_up():
        from linework.cli.terminal.dialogue import Dialogue
        from linework.cli.terminal.play.request import Request

    request = Request(
        game, map, variants or [], players, options or [], seed, seats or [],
        manual=manual, caller=caller, challenge=challenge, resume=resume, save=save, no_save=no_save,
        resume_from=resume_from, tally=tally, guide=guide, language=language, as_json=as_json,
    )  # fmt: skip
    request.check()
    console = common.err if as_json else common.out
    look = Look.detect(console)
    io = Dialogue(console, replace(look, ascii=True) if ascii else look)
    try:
        if game is None and challenge is None and not resume:
            _choose(request, io, plain)
        if request.caller:
            result = _call(request, io)
        else:
            with _starting_up():
                table = request.table(io)
            while _play(table, io, plain, tips):
                table = request.rematch(table)
            if request.guide:
                io.say(tr("For a game of your own: {command}", command=request.command_line()))
            result = _result(table)
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
    if as_json:
        common.print_json(result)


@contextmanager
def _starting_up() -> Iterator[None]:
    """What is loaded now lasts the whole game. Sweeping it for garbage would slow the start, and later a redraw."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def _choose(request: "Request", io: "Dialogue", plain: bool) -> None:
    request.speak()
    if plain or not _has_screen(io):
        from linework.cli.terminal.play.menu_questions import ask_for

        ask_for(request, io)
    else:
        from linework.cli.terminal.play.menu_screen import choose_on_screen

        if not choose_on_screen(request, io.look):
            raise typer.Exit
    if not (request.resume or request.guide):
        io.say("\n" + tr("Next time: {command}", command=request.command_line()) + "\n", "dim")


def _call(request: "Request", io: "Dialogue") -> dict[str, Any]:
    from linework.cli.terminal.play.calling import call_cards, shown_seed

    caller, saver = request.new_caller()
    call_cards(caller, io, saver)
    drawn = (drawn for call in caller.calls[: caller.at + 1] for drawn in call.drawn)
    called = [{"pile": each.pile, "outcome": each.text} for each in drawn]
    return {"game": caller.game.name, "seed": shown_seed(caller), "called": called}


def _play(table: "Table", io: "Dialogue", plain: bool, wants_tips: bool | None) -> bool:
    """Whether a rematch is wanted."""
    from linework.cli.terminal.play.plain import PlainGame
    from linework.cli.terminal.play.save_notices import parting_lines, saved_to
    from linework.engine.table import Device

    device = Device(table)
    if any(seat.bot for seat in table.seats) and not device.guided:
        common.tell_of_backend(table.game)
    tips = None if device.guided else _tips_for(table.game, wants_tips if io.at_keyboard else bool(wants_tips))
    try:
        if plain or not _has_screen(io):
            return PlainGame(device, io, tips).run()
        with _starting_up():
            from linework.cli.terminal.play.screen.play_app import play_full_screen

        again = play_full_screen(device, io.look, tips)
        if table.state.is_over:
            PlainGame(device, io).show_result()
        return again
    except DefinitionError as error:
        if path := saved_to(table):
            advice = f"Once the file is mended, go on with: linework play MENDED.yaml {quote(f'--resume={path}')}"
            *others, last = error.faults
            raise DefinitionError(*others, replace(last, hint=f"{last.hint} {advice}".strip())) from None
        raise
    finally:
        _remember_tips(table.game, tips)
        for line in parting_lines(table):
            io.say(line)


def _tips_for(game: "Game", wanted: bool | None) -> "Tips | None":
    """All the tips or none, or by default those that have not yet been given on this computer."""
    from linework.engine.table.seat_position import Tips

    if wanted is not None:
        return Tips() if wanted else None
    with suppress(OSError):
        return Tips(path.name for path in _tips_folder(game).iterdir())
    return Tips()


def _remember_tips(game: "Game", tips: "Tips | None") -> None:
    """Keeps an empty file for each tip that has been given. If that fails, the tips are simply given again."""
    with suppress(OSError, ValueError):
        for name in filter(str.isidentifier, tips.seen if tips else ()):
            _tips_folder(game).mkdir(parents=True, exist_ok=True)
            (_tips_folder(game) / name).touch()


def _tips_folder(game: "Game") -> Path:
    """A game's variants share its tips."""
    from linework.engine.files.workspace import home
    from linework.engine.records.codes import slug

    return home() / "tips" / slug(Path(game.definition.rule_sources[0].name).stem)


def _has_screen(io: "Dialogue") -> bool:
    on_terminal = io.at_keyboard and sys.stdout.isatty() and sys.stderr.isatty()
    return on_terminal and os.environ.get("TERM") not in ("dumb", "unknown")


def _result(table: "Table") -> dict[str, Any]:
    from linework.cli.terminal.play.save_notices import saved_to
    from linework.engine.table import Device

    state, game, device, path = table.state, table.game, Device(table), saved_to(table)
    sheets = device.position.sheets
    return {
        "game": game.name,
        "map": game.board.name,
        "options": dict(game.options),
        "seed": state.seed if device.may_know_seed and not table.manual else None,
        "challenge": device.challenge,
        "finished": state.is_over,
        "saved": str(path) if path else None,
        "scores": [sheet.total for sheet in sheets],
        "winners": [state.names[seat] for seat in state.winners],
        "players": [
            {"name": seat.name, "bot": seat.bot, "score": sheet.total, **asdict(sheet)}
            for seat, sheet in zip(table.seats, sheets, strict=True)
        ],
    }
