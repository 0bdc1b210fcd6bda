"""Simulates one game, and sums up what happened."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from linework.engine.core.game.bulk import Backend
from linework.engine.core.game.game import Game
from linework.engine.core.game.replays import FinishedGame
from linework.engine.simulation.advice import Advice, Evidence, advice
from linework.engine.simulation.batches import FailedGame
from linework.engine.simulation.findings import Findings, findings
from linework.engine.simulation.intervals import mean_across, mean_of
from linework.engine.simulation.plan import Plan, make_plan
from linework.engine.simulation.run import Progress, Run, Stages, run_plan
from linework.engine.simulation.statistics import FEWEST_BEYOND_NOISE, Statistics, statistics_of
from linework.engine.simulation.study import Study, study_of
from linework.engine.simulation.tally import PlayedGame
from linework.engine.simulation.trials import FEWEST_GAMES, MOST_TRIALS, Skill, Trial, judged, skill_in, worth_trying

_STUDIED, _STUDIED_OF_WEAK_PLAY = 2000, 300
_GAMES_FOR_ADVICE = 60
"""Of a trial whose figures are not reported."""


@dataclass(frozen=True)
class Circumstances:
    """How a run went. `stopped` is empty, or "interrupted", "failed" (see `failure`) or "lost" (see `problem`)."""

    games: int
    games_asked: int
    first: int
    seed: int
    bots: tuple[str, ...]
    rotate: bool
    workers: int
    seconds: float
    games_per_second: float
    stopped: str
    problem: str
    failure: FailedGame | None
    backend: str = "wasm"
    backend_note: str = ""
    """Why Python has taken over, if it has."""
    plays_well: bool = False
    notes: tuple[str, ...] = ()
    """Anything else that limits the results."""
    panel: int = 1
    """How many practised bots played each other."""

    def to_data(self) -> dict[str, Any]:
        data = {**vars(self), "bots": list(self.bots), "notes": list(self.notes), "format": 1}
        if failure := self.failure:
            message = "\n".join(map(str, failure.faults))
            data["failure"] = {"game": failure.game, "seed": failure.seed, "version": failure.version}
            data["failure"] |= {"message": message, "moves": list(failure.moves)}
        return data


@dataclass
class Summary:
    """`statistics` is None if not even one game was finished. `kept` are the first games, which the study is of."""

    game: Game
    run: Circumstances = field(compare=False)
    statistics: Statistics | None = field(repr=False)
    kept: list[FinishedGame] = field(repr=False)
    trials: list[Trial] = field(default_factory=list, repr=False)

    @cached_property
    def study(self) -> Study:
        """There must be some statistics, as for the findings."""
        return study_of(self.game, self.kept, self.run.backend)

    @cached_property
    def findings(self) -> Findings:
        """The statistics without what the rules intend."""
        assert self.statistics is not None
        return findings(self.game, self.statistics, self.study, self.run.games)

    @cached_property
    def skill(self) -> Skill | None:
        return skill_in(self.game, self.trials, self.kept)

    @property
    def is_well_played(self) -> bool:
        """Whether the play is evidence about the rules. It is not if a player at random did better than the bots."""
        return self.run.plays_well and not any(each.effect > 0 for each in self.trials if each.move is None)

    @cached_property
    def advice(self) -> list[Advice]:
        """All that is worth changing, the weightiest first."""
        if self.statistics is None or self.run.games < FEWEST_GAMES:
            return []
        found = self.statistics, self.findings, self.study, self.trials, self.skill
        return advice(Evidence(self.game, self.run.games, self.is_well_played, *found))

    def figures(self) -> dict[str, Any]:
        """The part of the JSON that each version of a comparison has too."""
        if (found := self.statistics) is None:
            return {"mean": None, "stdev": None}
        study = asdict(self.study)
        return {
            "mean": found.scores.mean.value,
            "stdev": found.scores.stdev,
            **asdict(replace(found, usage=self.findings.all_usage)),
            "games_studied": self.study.games,
            "choices": study["moves"],
            "pieces": study["pieces"],
            "standings": study["standings"],
            "trials": list(map(asdict, self.trials)),
            "skill": self.skill and asdict(self.skill),
        }

    def to_data(self) -> dict[str, Any]:
        """What `linework simulate --json` prints."""
        advised = {"advice": list(map(asdict, self.advice))}
        return {"format": 1} | described(self.game) | self.run.to_data() | self.figures() | advised


def simulate(
    game: Game,
    games: int | None = 1000,
    *,
    bots: str | Sequence[str] = "random",
    seed: int | None = None,
    rotate: bool = False,
    first: int = 1,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    stages: Stages | None = None,
    each_game: Callable[[PlayedGame], None] | None = None,
    backend: str | None = None,
    measures: Mapping[str, str] | None = None,
    move_measures: Mapping[str, str] | None = None,
    trials: bool = True,
    practice_seed: int = 0,
) -> Summary:
    """Plays the games numbered from `first`, on all cores unless told. `each_game` gets their records, in order.

    `games` may be None for the usual number. `measures` and `move_measures` are formulas by name. With `trials`, bots
    that play well go on to play up to as many games again, to find what each move and their skill are worth.
    `practice_seed` is added to the seed of each bot's practice.
    Ctrl-C or a game that fails ends the run early: see `run.stopped`. Raises UsageError for a wrong call.
    """
    plan = make_plan(
        [game], bots, seed, rotate=rotate, records=each_game is not None, backend=backend, measures=measures,
        move_measures=move_measures, practice_seeds=[practice_seed],
    )  # fmt: skip
    runner = Runner(jobs, scheduler, progress, stages)
    run = runner.play(plan, games, first, each_game)
    return runner.summaries(run, trials=trials)[0]


@dataclass(frozen=True)
class Runner:
    """Where the games are played, and who is told how far they have got."""

    jobs: int | None
    scheduler: str | None
    progress: Progress | None
    stages: Stages | None

    def play(
        self, plan: Plan, games: int | None, first: int = 1, each_game: Callable[[PlayedGame], None] | None = None
    ) -> Run:
        def show(run: Run) -> None:
            done, asked = run.sums.games, len(run.numbers)
            if self.progress:
                self.progress(done)
            if self.stages:
                self.stages(f"{done:,} of {asked:,} games{_first_figures(run)}", done, asked)

        plan = replace(plan, kept=range(first, first + (_STUDIED if plan.plays_well else _STUDIED_OF_WEAK_PLAY)))
        return run_plan(
            plan, games, first=first, jobs=self.jobs, scheduler=self.scheduler,
            progress=show, stages=self.stages, each_game=each_game,
        )  # fmt: skip

    def summaries(self, run: Run, *, trials: bool) -> list[Summary]:
        """One for each version. A trial that is cut short leaves its mark on the run."""
        plan, found = run.plan, []
        for version, game in enumerate(plan.versions):
            figures = statistics_of(plan, version, run.sums.tallies[version]) if run.sums.games else None
            found.append(summary := Summary(game, circumstances(run), figures, run.sums.kept.get(version, [])))
            if trials and run.plays_well and run.sums.games >= FEWEST_GAMES and not run.stopped:
                try:
                    summary.trials.extend(self._trials(run, version, summary))
                except KeyboardInterrupt:
                    run.stopped = "interrupted"
        for summary in found:
            summary.run = circumstances(run)
        return found

    def _trials(self, run: Run, version: int, summary: Summary) -> list[Trial]:
        """A comparison reports no trials, so it plays only the few that its advice rests on."""
        plan, budget, only_for_advice = run.plan, len(summary.kept), len(run.plan.versions) > 1
        wanted = worth_trying(summary.game, summary.study, only_for_advice=only_for_advice)
        if not (tried := dict(list(wanted.items())[: min(budget // FEWEST_GAMES, MOST_TRIALS)])):
            return []
        games = min(budget // len(tried), _GAMES_FOR_ADVICE if only_for_advice else budget)
        trial_plan = replace(
            plan,
            versions=(summary.game,) * len(tried),
            restraints=dict(enumerate(tried)),
            practice_seeds=dict.fromkeys(range(len(tried)), plan.practice_seeds.get(version, 0)),
            records=False,
            measures={},
        )

        def show(trial: Run) -> None:
            if self.stages:
                self.stages("Trying what each move is worth", trial.sums.games, games)

        trial = run_plan(
            trial_plan, games, first=run.numbers.start, jobs=self.jobs, scheduler=self.scheduler, progress=show
        )
        if trial.stopped == "interrupted":
            run.stopped = trial.stopped
        elif trial.stopped:
            fault = trial.sums.failure.faults[0] if trial.sums.failure else trial.problem
            run.notes.append(f"The trials of what each move is worth ended early. {fault}")
        if trial.sums.games < FEWEST_GAMES:
            return []
        trials = judged(summary.game, tried, summary.kept, [trial.sums.kept[each] for each in range(len(tried))])
        for move in (each.move for each in trials if each.move and each.effect > 0):
            note = f"A trial shows that the bot misjudges the move {move.label}, so a good player would do better."
            run.notes += [note] * (note not in run.notes)
        return trials


def _first_figures(run: Run) -> str:
    """The mean score so far or, in a comparison, how the last version's differs from the first's."""
    if run.sums.games < FEWEST_BEYOND_NOISE:
        return ""
    last, players = len(run.plan.versions) - 1, run.plan.versions[0].players
    if last:
        found = mean_across(run.sums.by_learner(last, ("total", "")), players * run.plan.versions[last].players)
        return f", difference {found.value:+,.1f} ± {found.margin:,.1f}"
    found = mean_of(run.sums.tallies[0].total, players)
    return f", mean {found.value:,.1f} ± {found.margin:,.1f}"


def circumstances(run: Run) -> Circumstances:
    plan, games = run.plan, run.sums.games
    slowest = min(run.sums.backends, key=lambda each: (each.name, each.note), default=Backend(plan.backend or "wasm"))
    return Circumstances(
        games=games,
        games_asked=len(run.numbers),
        first=run.numbers.start,
        seed=plan.seed,
        bots=plan.bots,
        rotate=plan.rotate,
        workers=run.workers,
        seconds=run.seconds,
        games_per_second=games * len(plan.versions) / max(run.seconds, 1e-9),
        stopped=run.stopped,
        problem=run.problem,
        failure=run.sums.failure,
        backend=slowest.name,
        backend_note=slowest.note,
        plays_well=run.plays_well,
        notes=tuple(run.notes),
        panel=plan.panel,
    )


def described(game: Game) -> dict[str, Any]:
    return {
        "game": game.name,
        "map": game.board.name,
        "fingerprint": game.definition.fingerprint,
        "players": game.players,
        "options": dict(game.options),
    }
