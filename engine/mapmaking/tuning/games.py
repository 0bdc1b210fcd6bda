"""The games that tuning plays, and what they add up to for one map."""

from dataclasses import dataclass, field

from linework.engine.core.errors import DefinitionError, LineworkError
from linework.engine.core.game.game import Game
from linework.engine.mapmaking.progress import Progress
from linework.engine.mapmaking.tuning.aims import Figures, Plan
from linework.engine.simulation import simulate
from linework.engine.simulation.statistics import Statistics


@dataclass
class Record:
    """The means over all the games so far on one map: each aim's figures, and the use of points and cells."""

    game: Game
    games: int = 0
    aims: dict[str, Figures] = field(default_factory=dict)
    uses: dict[str, Figures] = field(default_factory=dict)


class Player:
    """Plays numbered games, so that the results depend on the seed alone."""

    def __init__(self, plan: Plan, jobs: int | None, progress: Progress, budget: int) -> None:
        self._plan, self._jobs, self._progress, self._budget = plan, jobs, progress, budget
        self.played = 0

    def statistics(self, task: str, game: Game, games: int, seed: int, first: int = 1) -> Statistics:
        """Raises KeyboardInterrupt after Ctrl-C, and DefinitionError if a rule fails."""
        before = self.played
        summary = simulate(
            game,
            games,
            bots=self._plan.bot,
            seed=seed,
            first=first,
            jobs=self._jobs,
            progress=lambda done: self._progress(task, min(before + done, self._budget - 1), self._budget),
        )
        self.played += games
        if summary.run.failure:
            raise DefinitionError(*summary.run.failure.faults)
        if summary.run.problem:
            raise LineworkError(summary.run.problem)
        if summary.run.stopped or not summary.statistics:
            raise KeyboardInterrupt
        return summary.statistics

    def play(self, task: str, record: Record, games: int, seed: int) -> Record:
        """Adds the next games of the seed's series to the record."""
        statistics = self.statistics(task, record.game, games, seed, record.games + 1)
        record.games += games
        uses = {on: {use.name: use.per_game for use in each} for on, each in statistics.usage.items()}
        aims = {aim.name: aim.figures(statistics) for aim in self._plan.aims}
        for means, fresh in ((record.aims, aims), (record.uses, uses)):
            for name, figures in fresh.items():
                mean = means.setdefault(name, {})
                for thing, value in figures.items():
                    was = mean.get(thing, value)
                    mean[thing] = was + (value - was) * games / record.games
        return record
