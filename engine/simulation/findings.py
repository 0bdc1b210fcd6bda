"""A simulation's figures without their noise: what a designer should look at, and nothing that the rules intend."""

from dataclasses import dataclass, replace
from functools import cache, partial

from linework.engine.core.game.game import Game
from linework.engine.simulation.balance import Gap, gaps_in_rows
from linework.engine.simulation.figures import ActionUse, RowFigures
from linework.engine.simulation.statistics import Statistics
from linework.engine.simulation.survey import survey
from linework.engine.simulation.usage import Use


@dataclass(frozen=True)
class Findings:
    """`rows` have their share of all the points won, if they win a part. `even_rows` are those rows with only
    the items that should be even. `usage` lacks the places that no move may use.
    """

    rows: list[RowFigures]
    even_rows: list[RowFigures]
    balance: list[Gap]
    actions: list[ActionUse]
    usage: dict[str, list[Use]]


def findings(game: Game, found: Statistics, games: int) -> Findings:
    surveyed = cache(partial(survey, game))
    won = sum(row.points.value for row in found.rows if row.points.value > 0)
    rows = [replace(r, share=r.points.value / won if 0 < r.points.value < won else None) for r in found.rows]

    def even(row: RowFigures) -> RowFigures:
        apart = game.definition.rules.mapping("advice").mapping("rows").mapping(row.name).text("apart").split()
        titles = {surveyed().titles.get((row.name, item)) for item in apart if item != "all"}
        return replace(row, items=[item for item in row.items if item.title not in titles and "all" not in apart])

    even_rows = [even(row) for row in rows]
    usage = {
        on: [use for use in uses if use.per_game or (on, use.number) in surveyed().offered]
        for on, uses in found.usage.items()
    }
    balance = [gap for gap in found.balance if gap.about != "row"] + gaps_in_rows(even_rows, games)
    actions = [action for action in found.actions if action.per_game or not action.is_pass]
    return Findings(rows, even_rows, balance, actions, usage)
