"""`linework studio`: draw maps and change rules in a browser."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from linework.cli.commands.serve import NoOpen, Port, run_server
from linework.engine.errors import UsageError

app = typer.Typer()


@app.command()
def studio(
    folder: Annotated[Path, typer.Argument(help="Where your maps and variants are. It is made if need be.")] = Path(),
    port: Port = None,
    no_open: NoOpen = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let friends on your network join your tables.")] = False,
) -> None:
    """Draw maps, change rules and try them, in a browser."""
    from linework.engine.studio.usual_game import usual_game
    from linework.engine.table.library_menu import LibraryMenu
    from linework.web.server.app import served_lobby
    from linework.web.server.listening import EVERYWHERE, LOOPBACK, listen
    from linework.web.studio import LONGEST_MESSAGE, add_studio

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"{folder} cannot be the studio's folder: {error.strerror}.") from None
    listener = listen(EVERYWHERE if lan else LOOPBACK, port)
    lobby = served_lobby(LibraryMenu(), listener)
    lobby.limits = replace(lobby.limits, host_message_bytes=LONGEST_MESSAGE)
    add_studio(lobby, folder, usual_game())
    run_server(lobby, listener, ("studio",), opens=not no_open)
