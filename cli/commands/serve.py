"""`linework serve`: play in a browser."""

from typing import Annotated

import typer

from linework.cli.serving import NoOpen, Port, run_server
from linework.engine.core.errors import UsageError

app = typer.Typer()


@app.command()
def serve(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="A name from `linework list`, or the path of a file or pack.")
    ] = None,
    port: Port = None,
    no_open: NoOpen = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones and computers on your network.")] = False,
    host: Annotated[
        str | None, typer.Option("--host", metavar="ADDRESS", help="Listen on this address or name.")
    ] = None,
) -> None:
    """Play in a browser: alone, with bots, or with friends on their own devices."""
    from linework.web.library_menu import LibraryMenu
    from linework.web.listening import EVERYWHERE, LOOPBACK, listen
    from linework.web.server import served_lobby

    if lan and host:
        raise UsageError("--lan does not go with --host: choose one.")
    menu = LibraryMenu(game)
    listener = listen(host or (EVERYWHERE if lan else LOOPBACK), port)
    run_server(served_lobby(menu, listener), listener, ("new", menu.featured) if game else (), opens=not no_open)
