"""The `linework` command. Each subcommand is imported only when it is called, so that all start quickly."""

import errno
import gc
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import linework
from linework.engine.errors import LineworkError, UsageError, did_you_mean

COMMANDS = (
    *("play", "serve", "replay", "list", "rules"),
    *("studio", "new", "validate", "check", "show", "eval", "render", "pack", "publish", "upgrade"),
    *("simulate", "compare", "tune"),
)
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""A compiled game is many small objects that last. At the usual 700, looking for garbage takes a third of the time."""
_COMPILE_MANY_GAMES = ("validate", "check")
"""These look ten times as rarely, since a pause does them no harm."""
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


class _LazyCommands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:  # a shell is asking how to complete it
                return None
            ctx.fail(f"There is no command '{cmd_name}'. {did_you_mean(cmd_name, COMMANDS)}")
        commands: typer.Typer = import_module(f"linework.cli.commands.{cmd_name}").app
        commands._add_completion = False
        command = typer.main.get_command(commands)
        command.name = cmd_name
        return command

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except LineworkError as error:
            from linework.cli.common import show_error

            show_error(error)
            raise typer.Exit(2 if isinstance(error, UsageError) else 1) from None


app = typer.Typer(
    cls=_LazyCommands,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"linework {linework.__version__}")
        raise typer.Exit


@app.callback()
def linework_command(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_print_version)] = False,
) -> None:
    """Play, vary, print and measure line-building board games. Start with: linework play"""


def main() -> None:
    compiles_many = any(word in _COMPILE_MANY_GAMES for word in sys.argv[1:2])
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS * (10 if compiles_many else 1))
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        try:
            app(prog_name="linework")
        finally:
            gc.freeze()  # or Python goes through all objects once more as it exits
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if not isinstance(error, BrokenPipeError) and error.errno not in _NO_ROOM:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python complains as it exits
        sys.exit(f"error: Cannot write the output: {error.strerror}." if error.errno in _NO_ROOM else 1)
