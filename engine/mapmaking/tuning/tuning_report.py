"""What tuning did to a map, in words for people and as data for programs."""

from typing import Any

from linework.engine.core.translation import counted
from linework.engine.mapmaking.tuning.tuner import Outcome, Tuned
from linework.engine.simulation.play_report import FigureRow, FigureTable, Remark, ReportSection


def tuning_report(tuned: Tuned) -> list[ReportSection]:
    """The changes that were made, and then each aim before and after them."""
    effort = (
        f"Tuned with {tuned.games:,} games by {tuned.bot}, in which it tried {counted(tuned.trials, 'other version')}."
    )
    met = all(outcome.met for outcome in tuned.outcomes)
    failed = "Nothing that is free made it better." if tuned.trials else "Nothing was changed."
    changes = tuned.changes or ["Nothing needed to change." if met else failed]
    bands = ", ".join(map(str, tuned.rating.values()))
    return [
        ReportSection("What tuning changed", effort, remarks=[Remark(change) for change in changes]),
        ReportSection(
            f"On {tuned.fresh_games:,} fresh games by {tuned.judge}",
            bands and f"On this map the rating's bands start at {bands}.",
            table=FigureTable(["Before", "After", "Aim"], [_aim_row(outcome) for outcome in tuned.outcomes]),
        ),
    ]


def _aim_row(outcome: Outcome) -> FigureRow:
    aim = outcome.aim
    bound = f"<= {aim.at_most:g}" if aim.at_most else f">= {aim.at_least:g}"
    verdict = "met" if outcome.met else f"missed: {outcome.weakest}" if outcome.weakest else "missed"
    if outcome.margin and abs(outcome.after - (aim.at_most or aim.at_least)) < outcome.margin:
        verdict = f"{'met' if outcome.met else 'missed'}, perhaps by luck"
    figures = [_beside(figure, aim.at_most or aim.at_least) for figure in (outcome.before, outcome.after)] + [bound]
    detail = aim.reads if outcome.margin is None else f"{aim.reads}, ±{outcome.margin:.0f}"
    return FigureRow(aim.says or aim.name, figures, verdict=verdict, notable=not outcome.met, detail=detail)


def _beside(figure: float, bound: float) -> str:
    """With enough decimals to show on which side of the bound it lies."""
    decimals = next((count for count in (1, 2, 3) if round(figure, count) != bound), 1)
    return f"{figure:.{decimals}f}"


def tuning_data(tuned: Tuned) -> dict[str, Any]:
    aims = {
        outcome.aim.name: {
            "says": outcome.aim.says,
            "measure": outcome.aim.measure,
            "at_most": outcome.aim.at_most or None,
            "at_least": outcome.aim.at_least or None,
            **{key: getattr(outcome, key) for key in ("before", "after", "met", "weakest", "margin")},
        }
        for outcome in tuned.outcomes
    }
    keys = "bot", "judge", "trials", "games", "fresh_games", "changes", "rating"
    return {key: getattr(tuned, key) for key in keys} | {"aims": aims}
