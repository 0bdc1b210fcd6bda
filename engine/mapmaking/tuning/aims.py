"""What a game says that tuning may change and aims for, and the games that measure how far a map is from that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from linework.engine.core.compiler.outline import Outline
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.errors import DefinitionError, LineworkError, Place, UsageError, did_you_mean, fail
from linework.engine.mapmaking.journeys import JourneyRecipe, journey_recipe_of
from linework.engine.mapmaking.mapfile import Progress
from linework.engine.mapmaking.recipe import section
from linework.engine.simulation import simulate
from linework.engine.simulation.plan import make_plan
from linework.engine.simulation.practice import practise_ahead
from linework.engine.simulation.statistics import Statistics
from linework.engine.simulation.workers import cores

Figures = dict[str, float]
"""A number for each of the things that an aim looks at: items of a score row, points or seats."""

_OF_A_ROW = ("gap", "rarest", "paying")
_READS = {
    "gap": "best less worst, in points",
    "rarest": "the rarest pays, % of games",
    "paying": "% that pay",
    "least used point": "least used, % of the mean",
    "forced passes": "% of moves",
    "seats": "best less worst, % of wins",
}


@dataclass(frozen=True)
class FreePart:
    """One thing that tuning may change."""

    symbols: bool = False
    marks: tuple[str, ...] = ()
    swap: tuple[str, ...] = ()
    journeys: JourneyRecipe | None = None
    pieces: str = ""
    field: str = ""


@dataclass(frozen=True)
class Aim:
    name: str
    measure: str
    place: Place
    says: str = ""
    row: str = ""
    named_after: str = ""
    """The kind of piece that the items of the row are named after, if the aim compares those pieces."""
    at_most: float = 0
    at_least: float = 0
    change: tuple[str, ...] = ()

    @property
    def reads(self) -> str:
        """What its value is."""
        return _READS[self.measure]

    def figures(self, statistics: Statistics) -> Figures:
        """Empty where the games give the aim nothing to look at."""
        if self.measure in _OF_A_ROW:
            items = [item for row in statistics.rows if row.name == self.row for item in row.items]
            return {i.title: i.points.value if self.measure == "gap" else 100 * i.pays.value for i in items}
        if self.measure == "seats":
            return {seat.name: 100 * seat.wins.value for seat in statistics.seats}
        if self.measure == "forced passes":
            return {"": 100 * statistics.forced_passes / max(statistics.moves.mean.value, 1)}
        uses = statistics.usage.get("points", [])
        mean = fmean(use.per_game for use in uses) if uses else 0
        return {use.name: 100 * use.per_game / mean for use in uses}

    def margin(self, statistics: Statistics) -> float | None:
        """How far luck may have moved its value. That is known only for `seats`."""
        if self.measure != "seats" or not statistics.seats:
            return None
        wins = sorted((seat.wins for seat in statistics.seats), key=lambda each: each.value)
        return None if None in (wins[0].margin, wins[-1].margin) else 100 * sum(wins[at].margin or 0 for at in (0, -1))

    def value(self, figures: Figures) -> float:
        if self.measure in ("gap", "seats"):
            return max(figures.values()) - min(figures.values())
        return fmean(figures.values()) if self.measure == "paying" else min(figures.values())

    def weakest(self, figures: Figures) -> str:
        return "" if self.measure == "paying" else min(figures, key=figures.__getitem__)

    def is_far_off(self, figures: Figures, games: int) -> bool:
        """Whether so few games already show that it is missed by half. Only the luck in `seats` is known."""
        luck = 100 / games**0.5
        return self.measure == "seats" and bool(self.at_most) and self.value(figures) - luck > 1.5 * self.at_most

    def miss(self, figures: Figures) -> float:
        """0 if it is met, and otherwise by what share of its bound it is missed."""
        if not figures:
            return 0
        value = self.value(figures)
        return max(0, value / self.at_most - 1 if self.at_most else 1 - value / self.at_least)


@dataclass(frozen=True)
class TuningPlan:
    free: dict[str, FreePart]
    aims: list[Aim]
    bot: str = "greedy"
    players: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    games: int = 300
    trials: int = 20
    at_once: int = 1
    """How many changes make one trial."""


def has_plan(definition: Definition) -> bool:
    return section(definition, "tuning") is not None


def tuning_plan_of(definition: Definition) -> TuningPlan:
    """Raises UsageError if the game has none, and DefinitionError if it names what is not there."""
    data, outline = section(definition, "tuning"), Outline(definition)
    if data is None:
        name = outline["name"].text
        raise UsageError(f"{name} does not say what makes a map good. Add `mapmaking: tuning` to it or to a variant.")
    written = outline["mapmaking"]["tuning"]
    free, journeys = {}, journey_recipe_of(definition)
    for name, entry in data["free"].items():
        if entry.get("journeys") and not journeys:
            hint = "Say what they are under `mapmaking: network: journeys`."
            raise fail(f"'{name}' frees journeys, and the game has none.", written["free"][name].key_place, hint)
        each = free[name] = FreePart(**_frozen(entry | {"journeys": journeys if entry.get("journeys") else None}))
        ways = each.symbols, each.marks, each.swap, each.journeys, each.pieces
        if sum(map(bool, ways)) != 1 or len(each.swap) not in (0, 2) or bool(each.pieces) != bool(each.field):
            hint = "Give it one of: symbols, marks, swap (two marks), journeys, or pieces with a field."
            raise fail(f"It is not clear what '{name}' frees.", written["free"][name].key_place, hint)
    aims = [Aim(name, place=written["aims"][name].key_place, **_frozen(entry)) for name, entry in data["aims"].items()]
    for aim in aims:
        _check(aim, free, list(outline["scoring"].entries))
    return TuningPlan(**data | {"free": free, "aims": aims})


def _frozen(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}


def _check(aim: Aim, free: Mapping[str, FreePart], rows: list[str]) -> None:
    if bool(aim.at_most) == bool(aim.at_least):
        raise fail(f"The aim '{aim.name}' needs one bound.", aim.place, "Give it `at_most` or `at_least`.")
    if aim.measure in _OF_A_ROW and aim.row not in rows:
        raise fail(f"The aim '{aim.name}' needs a `row` of the score.", aim.place, did_you_mean(aim.row, rows))
    for name in aim.change:
        if name not in free:
            raise fail(f"'{name}' is not under `free`.", aim.place, did_you_mean(name, free))


@dataclass
class Averages:
    """The means over all the games so far on one map: each aim's figures, and the use of points and cells."""

    game: Game
    games: int = 0
    aims: dict[str, Figures] = field(default_factory=dict)
    uses: dict[str, Figures] = field(default_factory=dict)
    margins: dict[str, float | None] = field(default_factory=dict)
    """By aim, for the games that were added last."""


class TrialPlayer:
    """Plays numbered games, so that the results depend on the seed alone."""

    def __init__(self, plan: TuningPlan, jobs: int | None, progress: Progress, budget: int) -> None:
        self._plan, self._jobs, self._progress, self._budget = plan, jobs, progress, budget
        self.played = 0

    def statistics(
        self, task: str, game: Game, games: int, seed: int, first: int = 1, bot: str = "", practice_seed: int = 0
    ) -> Statistics:
        """Raises KeyboardInterrupt after Ctrl-C, and DefinitionError if a rule fails."""
        before, bot = self.played, bot or self._plan.bot
        practise_ahead(
            make_plan([game], bot, seed, rotate=False, practice_seeds=[practice_seed]),
            range(first, first + games),
            self._jobs or cores(),
            lambda _, done, total: self._progress("Practising", 99 * done // total, 100),
        )
        summary = simulate(
            game,
            games,
            bots=bot,
            seed=seed,
            first=first,
            jobs=self._jobs,
            progress=lambda done: self._progress(task, min(before + done, self._budget - 1), self._budget),
            trials=False,
            practice_seed=practice_seed,
        )
        self.played += games
        if summary.run.failure:
            raise DefinitionError(*summary.run.failure.faults)
        if summary.run.problem:
            raise LineworkError(summary.run.problem)
        if summary.run.stopped or not summary.statistics:
            raise KeyboardInterrupt
        return summary.statistics

    def play(self, task: str, averages: Averages, games: int, seed: int, judge: str = "") -> Averages:
        """Adds the next games of the seed's series to the averages.

        The search's bots practise from the seed too. A `judge` does not, so no change was chosen for its luck.
        """
        statistics = self.statistics(task, averages.game, games, seed, averages.games + 1, judge, 0 if judge else seed)
        averages.margins = {aim.name: aim.margin(statistics) for aim in self._plan.aims}
        averages.games += games
        uses = {on: {use.name: use.per_game for use in each} for on, each in statistics.usage.items()}
        aims = {aim.name: aim.figures(statistics) for aim in self._plan.aims}
        for means, fresh in ((averages.aims, aims), (averages.uses, uses)):
            for name, figures in fresh.items():
                mean = means.setdefault(name, {})
                for thing, value in figures.items():
                    was = mean.get(thing, value)
                    mean[thing] = was + (value - was) * games / averages.games
        return averages
