"""`--caller`: turns the cards for a table that plays on printed sheets. Behind the scenes, everyone passes."""

from linework.cli.terminal.play import pages
from linework.cli.terminal.play.lines import Lines
from linework.cli.terminal.play.orders import is_quit
from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.errors import UsageError
from linework.engine.core.game.events import Event
from linework.engine.core.game.scene import Panel, Scene
from linework.engine.core.game.state import State
from linework.engine.table import log, wording

_HELP = "Enter turns the next card, and 'quit' stops."


def call_cards(state: State, io: Lines) -> list[Event]:
    """Waits for Enter after each call, or runs to the end if the input does. Returns the outcomes that were called."""
    game, told, waiting = state.game, 0, True
    called: list[Event] = []
    _check_passable(state.copy())
    io.say(f"{wording.heading(game)}: seed {state.seed}", "bold")
    io.say(_HELP)
    layers = state.view(0).scene().layers
    if any(layer.on == "cells" and layer.members for layer in layers):  # a board that is laid out by chance
        io.board(Scene(game.board, layers))
    while True:
        events = state.view(0).history(told)
        told = state.logged
        if drawn := [event for event in events if event.kind == "chance"]:
            called += drawn
            io.say()
            for event in drawn:
                io.say(log.told(event, game, state.names), "bold reverse")
            io.show(pages.panel_lines(Scene(game.board, panels=tuple(_panels(state))), io.look))
            if waiting and not state.is_over:
                while (typed := io.read()) and not is_quit(typed):
                    io.say(_HELP)
                if typed or (typed is None and io.at_keyboard):
                    return called
                waiting = typed is not None
        if state.is_over:
            io.say("That was the last card.")
            return called
        _pass(state)


def _pass(state: State) -> None:
    move = state.legal_moves()[-1]
    if not move.is_pass:
        raise UsageError(
            f"{state.game.name} cannot be called, because it does not go on without the players' moves. "
            "To referee a game at the table, use --manual."
        )
    state.play(move)


def _check_passable(state: State) -> None:
    """Refuses a game at once, rather than in the middle of the evening."""
    for _ in range(MOST_MOVES):
        if state.is_over:
            return
        _pass(state)
    raise state.too_long()


def _panels(state: State) -> list[Panel]:
    """A panel that is the same for all is shown once, and any other for each player."""
    scenes = [state.view(0).scene(seat).panels for seat in range(state.game.players)]
    panels = [
        panel if all(panel in others for others in scenes) else Panel(panel.name, f"{panel.label}, {name}", panel.items)
        for name, own in zip(state.names, scenes, strict=True)
        for panel in own
    ]
    order = list(dict.fromkeys(panel.name for panel in panels))
    return sorted(dict.fromkeys(panels), key=lambda panel: order.index(panel.name))
