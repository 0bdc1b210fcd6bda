"""Tries changes to a map, keeps those that play better, and measures the result on games that it has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from linework.engine.bots import make_bot
from linework.engine.core.board.build import build_board
from linework.engine.core.compiler.outline import Outline
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.errors import DefinitionError, UsageError
from linework.engine.mapmaking.map_text import map_text_of
from linework.engine.mapmaking.mapfile import Progress, on_map, unwatched
from linework.engine.mapmaking.tuning.aims import Aim, Averages, TrialPlayer, TuningPlan, tuning_plan_of
from linework.engine.mapmaking.tuning.arrangement import Arrangement, arrangement_of, differences, kept_of, sketch_with
from linework.engine.mapmaking.tuning.proposals import Proposer
from linework.engine.simulation.statistics import Distribution

_SURE = 3  # times a trial's games, for any map that is kept or reported
_LEAST_GAIN = 0.1  # of an aim's bound: less may be luck
_FADING, _NO_HOPE = 0.7, 0.1  # a kind of change is given up after seven failures
_LONGEST_SEARCH = 20  # proposals for one trial


@dataclass(frozen=True)
class Tuning:
    """Each field is an option of `tune`. The game gives the `games` of a trial and the `trials`, unless told."""

    seed: int = 0
    games: int | None = None
    trials: int | None = None
    keep: Sequence[str] = ()
    bot: str | None = None
    players: int | None = None
    jobs: int | None = None
    judge: str | None = None
    """The bot that plays the games of the report, if it is not the one that searches."""


@dataclass(frozen=True)
class Outcome:
    """One aim, before and after. `weakest` is the item, point or seat that does worst afterwards."""

    aim: Aim
    before: float
    after: float
    met: bool
    weakest: str
    margin: float | None
    """How far luck may have moved the figure `after`, where that is known."""


@dataclass(frozen=True)
class Tuned:
    """`outcomes` come from `fresh_games` games by `judge` on each map, and no change was chosen by them."""

    text: str
    changes: list[str]
    outcomes: list[Outcome]
    rating: dict[str, int]
    bot: str
    judge: str
    trials: int
    games: int
    fresh_games: int


def tune(definition: Definition, tuning: Tuning | None = None, progress: Progress = unwatched) -> Tuned:
    """The same definition and seed always give the same map, on any number of cores.

    Raises UsageError if the game has no aims or the map no file of its own, and DefinitionError if it cannot be played.
    """
    tuning = tuning or Tuning()
    told = {
        name: value for name in ("games", "trials", "bot", "players") if (value := getattr(tuning, name)) is not None
    }
    plan = replace(tuning_plan_of(definition), **told)
    if plan.games < 1 or plan.trials < 0:
        raise UsageError("Tuning needs at least one game a trial, and cannot have fewer than no trials.")
    if plan.bot.endswith("s") and ":" in plan.bot:
        raise UsageError(f"{plan.bot} would tune differently on each run. Give it iterations, as in search:200.")
    make_bot(tuning.judge or plan.bot)  # a wrong name is told before the search, and not after it
    if definition.map_sources[-1] in definition.rule_sources:
        raise UsageError(f"The map is written inside {definition.map_sources[-1].name}. Move it to a file of its own.")
    return _Tuner(definition, plan, tuning, progress).tuned()


class _Tuner:
    def __init__(self, definition: Definition, plan: TuningPlan, tuning: Tuning, progress: Progress) -> None:
        self.definition, self.plan, self.progress = definition, plan, progress
        self.chance, self.judge = Random(tuning.seed), tuning.judge or plan.bot
        self.seed, self.fresh_seed = (self.chance.randrange(10**9) for _ in range(2))
        self.original = Game(definition, plan.players, plan.options)
        self.map_text = map_text_of(definition)
        board = self.map_text.board
        self.first = self.arrangement = arrangement_of(board, plan.free)
        kept = kept_of(definition, board, plan.free, self.first, tuning.keep)
        self.proposer = Proposer(board, kept, self.map_text.with_own_symbols, self.chance)
        self.free = {name: each for name, each in plan.free.items() if self.proposer.can_change(name, each, self.first)}
        self.bands = _bands_of(definition.on_its_own_map())
        self.sure = _SURE * plan.games
        self.search_games = self.sure + plan.trials * plan.games
        self.budget = self.search_games + self.sure * (4 if self.bands else 2)
        self.player = TrialPlayer(plan, tuning.jobs, progress, self.budget)
        self.best = Averages(self.original)
        self.tried = [self.first]
        self.hopes = {
            (aim.name, name): 1.0 for aim in plan.aims for name in aim.change or self.free if name in self.free
        }

    def tuned(self) -> Tuned:
        self._search()
        searched, self.player.played = self.player.played, self.search_games
        before = after = self.player.play("Measuring", Averages(self.original), self.sure, self.fresh_seed, self.judge)
        if self.arrangement != self.first:
            after = self.player.play("Measuring", Averages(self.best.game), self.sure, self.fresh_seed, self.judge)
        outcomes = [
            Outcome(aim, aim.value(was), aim.value(now), not aim.miss(now), aim.weakest(now), after.margins[aim.name])
            for aim in self.plan.aims
            if (was := before.aims[aim.name]) and (now := after.aims[aim.name])
        ]
        rating = self._rating() if self.bands else {}
        self.progress("Measuring", self.budget, self.budget)
        games = searched + self.player.played - self.search_games
        changes = differences(self.original.board, self.first, self.arrangement)
        sketch = sketch_with(self.arrangement, self.map_text)
        sketch.rating |= rating
        text = self.map_text.edited(sketch).text
        return Tuned(text, changes, outcomes, rating, self.plan.bot, self.judge, len(self.tried) - 1, games, self.sure)

    def _search(self) -> None:
        if not self.free or not self.plan.trials:
            return
        at_a_time = self.plan.games if any(aim.measure == "seats" for aim in self.plan.aims) else self.sure
        while self._needs_more_games(self.best):
            self._play(self.arrangement, self.best, at_a_time)
        if any(each.symbols for each in self.free.values()) and self._loss(self.best):
            self._try_fresh_symbols()
        while self.player.played + self.plan.games <= self.search_games and len(self.tried) <= self.plan.trials:
            misses = {aim.name: aim.miss(self.best.aims[aim.name]) for aim in self.plan.aims}
            weights = [misses[aim] * hope * (hope > _NO_HOPE) for (aim, _), hope in self.hopes.items()]
            if not any(weights):
                return
            for aim, name in self.chance.choices(list(self.hopes), weights, k=_LONGEST_SEARCH):
                arrangement = self._proposal(self.arrangement, aim, name)
                for more in self.chance.choices(list(self.hopes), weights, k=self.plan.at_once - 1):
                    arrangement = self._proposal(arrangement, *more)
                if averages := self._playable(arrangement):
                    self.hopes[aim, name] = 1 if self._trial(arrangement, averages) else _FADING * self.hopes[aim, name]
                    break
            else:
                return

    def _try_fresh_symbols(self) -> None:
        """Deals the symbols afresh before any other change, because clumps of one symbol distort every other figure.

        Only the aims that may change the symbols decide whether the new deal is kept.
        """
        arrangement = self.proposer.without_clumps(self.arrangement)
        if arrangement and (averages := self._playable(arrangement)):
            names = [name for name, each in self.free.items() if each.symbols]
            aims = [aim for aim in self.plan.aims if not aim.change or set(aim.change) & set(names)]
            self.player.play("Tuning", averages, self.sure, self.seed)
            if self._loss(averages, aims) < self._loss(self.best, aims) - _LEAST_GAIN:
                self.arrangement, self.best = arrangement, averages
                self.proposer.forecast.seen.clear()
                self._learn(arrangement, averages)

    def _proposal(self, arrangement: Arrangement, name: str, free: str) -> Arrangement:
        aim = next(aim for aim in self.plan.aims if aim.name == name)
        figures = self.best.aims[name]
        if aim.row and (recipe := self.free[free].journeys):  # the score knows them by their titles
            state = self.best.game.start(0, manual=True)
            names = {state.evaluate(f"{recipe.kind}.{each}.name"): each for each in self.arrangement.journeys}
            figures = {names.get(title, title): figure for title, figure in figures.items()}
        return self.proposer.propose(arrangement, self.free[free], aim, figures, self.best.uses)

    def _playable(self, arrangement: Arrangement) -> Averages | None:
        """Empty averages for a map, or None if it has been tried, cannot be written, or brings a fault or warning."""
        if arrangement in self.tried:
            return None
        try:
            text = self.map_text.edited(sketch_with(arrangement, self.map_text)).text
            definition = on_map(self.definition, text, self.definition.map_chain[:-1])
            game = Game(definition, self.plan.players, self.plan.options)
        except (DefinitionError, UsageError):
            return None
        is_as_meant = arrangement_of(build_board(definition.map), self.plan.free) == arrangement
        if not is_as_meant or set(game.map_warnings()) - set(self.original.map_warnings()):
            return None
        self.tried.append(arrangement)
        return Averages(game)

    def _trial(self, arrangement: Arrangement, averages: Averages) -> bool:
        """A change that looks better plays on, so that luck alone does not keep it."""
        while self._needs_more_games(averages):
            self._play(arrangement, averages, self.plan.games)
            if self._loss(averages) > max(0, self._loss(self.best) - _LEAST_GAIN):
                return False
        self.arrangement, self.best = arrangement, averages
        return True

    def _needs_more_games(self, averages: Averages) -> bool:
        """A map that is far off will soon be replaced, so its games are saved for the others."""
        aims, games = self.plan.aims, averages.games
        return not games or (games < self.sure and not any(a.is_far_off(averages.aims[a.name], games) for a in aims))

    def _play(self, arrangement: Arrangement, averages: Averages, games: int) -> None:
        self._learn(arrangement, self.player.play("Tuning", averages, games, self.seed))

    def _learn(self, arrangement: Arrangement, averages: Averages) -> None:
        for aim in self.plan.aims:
            self.proposer.learn(arrangement, aim, averages.aims[aim.name])

    def _loss(self, averages: Averages, aims: Sequence[Aim] = ()) -> float:
        return sum(aim.miss(averages.aims[aim.name]) for aim in aims or self.plan.aims)

    def _rating(self) -> dict[str, int]:
        """Where the rating's bands should start on this map. They are meant for the game's usual options."""
        games = Game(self.definition.on_its_own_map()), Game(self.best.game.definition)
        usual, here = (self.player.statistics("Setting the rating", game, self.sure, self.fresh_seed) for game in games)
        return _moved_bands(self.bands, usual.scores, here.scores)


def _bands_of(definition: Definition) -> dict[str, int]:
    """Where each band starts, the lowest first. If any start is a formula, the bands cannot be moved."""
    bands = Outline(definition)["result"]["rating"]["bands"]
    starts = {band.name: start for band in bands if isinstance(start := band["from"].value, int)}
    if any(band["from"] and band.name not in starts for band in bands):
        return {}
    return dict(sorted(starts.items(), key=lambda band: band[1]))


def _moved_bands(bands: dict[str, int], usual: Distribution, here: Distribution) -> dict[str, int]:
    """Starts each band as many standard deviations from the bot's mean score as it is on the usual map."""
    stretch = here.stdev / usual.stdev if usual.stdev else 1
    moved: dict[str, int] = {}
    for name, start in bands.items():
        fitting = round(here.mean.value + (start - usual.mean.value) * stretch)
        moved[name] = max([fitting, *(lower + 1 for lower in moved.values())])
    return moved
