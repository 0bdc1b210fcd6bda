"""A run's figures, cleared of what the rules intend: places that are closed, and rules that are switched off."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from random import Random

from linework.engine.core.game.game import Game
from linework.engine.errors import LineworkError
from linework.engine.simulation.statistics import ActionUse, Gap, RowFigures, Statistics, Use, board_usage, gaps_in_rows
from linework.engine.simulation.study import Study

_GAMES = 20
_MOST_POSITIONS = 1500


@dataclass
class _Survey:
    """`offered` is every point, link and cell that a legal move named. `titles` is by score row and item."""

    offered: set[tuple[str, int]] = field(default_factory=set)
    titles: dict[tuple[str, str], str] = field(default_factory=dict)


def _survey(game: Game) -> _Survey:
    """The same for every run of one game."""
    found, random, positions_left = _Survey(), Random(0), _MOST_POSITIONS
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


@dataclass(frozen=True)
class Findings:
    """`rows` have their share of all the points won, if they win a part. `even_rows` are those rows with only
    the items that should be even. `all_usage` counts the moves that name a place or change it, and `usage` is the same
    without the places that no move may use.
    """

    rows: list[RowFigures]
    even_rows: list[RowFigures]
    balance: list[Gap]
    actions: list[ActionUse]
    all_usage: dict[str, list[Use]]
    usage: dict[str, list[Use]]


def findings(game: Game, found: Statistics, study: Study, games: int) -> Findings:
    surveyed = cache(partial(_survey, game))
    won = sum(row.points.value for row in found.rows if row.points.value > 0)
    rows = [replace(r, share=r.points.value / won if 0 < r.points.value < won else None) for r in found.rows]
    rows = [row for row in rows if not _is_off(game, row)]

    def even(row: RowFigures) -> RowFigures:
        apart = game.definition.rules.mapping("advice").mapping("rows").mapping(row.name).text("apart").split()
        titles = {surveyed().titles.get((row.name, item)) for item in apart if item != "all"}
        return replace(row, items=[item for item in row.items if item.title not in titles and "all" not in apart])

    even_rows = [even(row) for row in rows]
    all_usage = _named_or_changed(game, found, study)
    usage = {
        on: [use for use in uses if use.per_game or (on, use.number) in surveyed().offered]
        for on, uses in all_usage.items()
    }
    balance = [gap for gap in found.balance if gap.about != "row"] + gaps_in_rows(even_rows, games)
    opened, dormant = {move.action for move in study.moves if move.games_open}, game.compilation.influence.dormant
    actions = [
        each
        for each in found.actions
        if each.per_game or not (each.is_pass or (("actions", each.name) in dormant and each.name not in opened))
    ]
    return Findings(rows, even_rows, balance, actions, all_usage, usage)


def _is_off(game: Game, row: RowFigures) -> bool:
    """Whether the players and options leave a row nothing to score. A row that is written as 0 is not off."""
    is_nil = not (row.points.value or row.points.margin)
    is_dormant = ("scoring", row.name) in game.compilation.influence.dormant
    return is_nil and is_dormant and game.outline["scoring"][row.name]["total"].value != 0


def _named_or_changed(game: Game, found: Statistics, study: Study) -> dict[str, list[Use]]:
    """If moves name some kinds of place, the other kinds are only the rules' own book-keeping, and are left out."""
    uses = {(on, use.number): use.per_game for on, each in found.usage.items() for use in each}
    for (on, number), changes in study.changes.items():
        if on in found.usage or not found.usage:
            place = on, number & ~1 if on == "links" else number
            uses[place] = max(uses.get(place, 0.0), changes)
    return board_usage(game.board, uses)
