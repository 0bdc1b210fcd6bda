"""What a few games, played slowly, show that a simulation does not count."""

from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from linework.engine.core.errors import LineworkError
from linework.engine.core.game.game import Game

_GAMES = 20
_MOST_POSITIONS = 1500


@dataclass
class Survey:
    """`offered` is every point, link and cell that a legal move named. `titles` is by score row and item."""

    offered: set[tuple[str, int]] = field(default_factory=set)
    titles: dict[tuple[str, str], str] = field(default_factory=dict)


def survey(game: Game) -> Survey:
    """The same for every run of one game."""
    found, random, positions_left = Survey(), Random(0), _MOST_POSITIONS
    for seed in range(_GAMES):
        with suppress(LineworkError):  # a rule that fails is for the simulation to report
            state = game.start(seed)
            while positions_left and (moves := state.legal_moves()):
                found.offered.update(element for move in moves for element in move.touches)
                state.play(random.choice([move for move in moves if not move.is_pass] or moves))
                positions_left -= 1
            found.titles |= {(row.name, row.item): row.title for row in state.score_sheet(0).rows}
    for link in [number for on, number in found.offered if on == "links"]:
        ends = game.board.links[link]
        found.offered |= {("links", link & ~1), ("points", ends.start), ("points", ends.end)}
    return found
