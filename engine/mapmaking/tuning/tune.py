"""Tries changes to a map, keeps those that play better, and measures the result on games that it has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from linework.engine.core.board.build import build_board
from linework.engine.core.errors import DefinitionError, UsageError
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.mapmaking.progress import Progress, unwatched
from linework.engine.mapmaking.trial import on_map
from linework.engine.mapmaking.tuning.aims import Aim, Plan, plan_of
from linework.engine.mapmaking.tuning.changes import Changes
from linework.engine.mapmaking.tuning.editing import MapEditor
from linework.engine.mapmaking.tuning.games import Player, Record
from linework.engine.mapmaking.tuning.layout import Layout, differences, kept_of, layout_of
from linework.engine.mapmaking.tuning.rating import bands_of, moved_bands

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


@dataclass(frozen=True)
class Outcome:
    """One aim, before and after. `weakest` is the item, point or seat that does worst afterwards."""

    aim: Aim
    before: float
    after: float
    met: bool
    weakest: str


@dataclass(frozen=True)
class Tuned:
    """`outcomes` come from `fresh_games` games on each map, which took no part in choosing the changes."""

    text: str
    changes: list[str]
    outcomes: list[Outcome]
    rating: dict[str, int]
    bot: str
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
    plan = replace(plan_of(definition), **told)
    if plan.games < 1 or plan.trials < 0:
        raise UsageError("Tuning needs at least one game a trial, and cannot have fewer than no trials.")
    if plan.bot.endswith("s") and ":" in plan.bot:
        raise UsageError(f"{plan.bot} would tune differently on each run. Give it iterations, as in search:200.")
    if definition.map_sources[-1] in definition.rule_sources:
        raise UsageError(f"The map is written inside {definition.map_sources[-1].name}. Move it to a file of its own.")
    return _Tuner(definition, plan, tuning, progress).tuned()


class _Tuner:
    def __init__(self, definition: Definition, plan: Plan, tuning: Tuning, progress: Progress) -> None:
        self.definition, self.plan, self.progress = definition, plan, progress
        self.chance = Random(tuning.seed)
        self.seed, self.fresh_seed = (self.chance.randrange(10**9) for _ in range(2))
        self.original = Game(definition, plan.players, plan.options)
        board = build_board(definition.map)
        self.first = self.layout = layout_of(board, plan.free)
        self.editor = MapEditor(definition.map_sources[-1].text, definition.map, board, self.first)
        kept = kept_of(definition, board, plan.free, self.first, tuning.keep)
        self.changes = Changes(board, kept, self.editor.has_symbol, self.chance)
        self.free = {name: each for name, each in plan.free.items() if self.changes.can_change(name, each, self.first)}
        self.bands = bands_of(definition.on_its_own_map())
        self.sure = _SURE * plan.games
        self.search_games = self.sure + plan.trials * plan.games
        self.budget = self.search_games + self.sure * (4 if self.bands else 2)
        self.player = Player(plan, tuning.jobs, progress, self.budget)
        self.best = Record(self.original)
        self.tried = [self.first]
        self.hopes = {
            (aim.name, name): 1.0 for aim in plan.aims for name in aim.change or self.free if name in self.free
        }

    def tuned(self) -> Tuned:
        self._search()
        searched, self.player.played = self.player.played, self.search_games
        before = after = self.player.play("Measuring", Record(self.original), self.sure, self.fresh_seed)
        if self.layout != self.first:
            after = self.player.play("Measuring", Record(self.best.game), self.sure, self.fresh_seed)
        outcomes = [
            Outcome(aim, aim.value(was), aim.value(now), not aim.miss(now), aim.weakest(now))
            for aim in self.plan.aims
            if (was := before.aims[aim.name]) and (now := after.aims[aim.name])
        ]
        rating = self._rating() if self.bands else {}
        self.progress("Measuring", self.budget, self.budget)
        games = searched + self.player.played - self.search_games
        changes = differences(self.original.board, self.first, self.layout)
        text = self.editor.text(self.layout, rating)
        return Tuned(text, changes, outcomes, rating, self.plan.bot, len(self.tried) - 1, games, self.sure)

    def _search(self) -> None:
        if not self.free or not self.plan.trials:
            return
        self._play(self.layout, self.best, self.sure)
        if any(each.symbols for each in self.free.values()) and self._loss(self.best):
            self._try_fresh_symbols()
        while self.player.played + self.plan.games <= self.search_games:
            misses = {aim.name: aim.miss(self.best.aims[aim.name]) for aim in self.plan.aims}
            weights = [misses[aim] * hope * (hope > _NO_HOPE) for (aim, _), hope in self.hopes.items()]
            if not any(weights):
                return
            for aim, name in self.chance.choices(list(self.hopes), weights, k=_LONGEST_SEARCH):
                layout = self._proposal(aim, name)
                if record := self._record(layout):
                    self.hopes[aim, name] = 1 if self._trial(layout, record) else _FADING * self.hopes[aim, name]
                    break
            else:
                return

    def _try_fresh_symbols(self) -> None:
        """Clumps colour every other figure, so they go first, and only the aims that name the symbols judge it."""
        layout = self.changes.without_clumps(self.layout)
        if layout and (record := self._record(layout)):
            names = [name for name, each in self.free.items() if each.symbols]
            aims = [aim for aim in self.plan.aims if not aim.change or set(aim.change) & set(names)]
            self.player.play("Tuning", record, self.sure, self.seed)
            if self._loss(record, aims) < self._loss(self.best, aims) - _LEAST_GAIN:
                self.layout, self.best = layout, record
                self.changes.forget()
                self._learn(layout, record)

    def _proposal(self, name: str, free: str) -> Layout:
        aim = next(aim for aim in self.plan.aims if aim.name == name)
        return self.changes.propose(self.layout, self.free[free], aim, self.best.aims[name], self.best.uses)

    def _record(self, layout: Layout) -> Record | None:
        """None if the layout has been tried, cannot be written, or is one that the game refuses or warns of."""
        if layout in self.tried:
            return None
        try:
            definition = on_map(self.definition, self.editor.text(layout), self.definition.map_chain[:-1])
            game = Game(definition, self.plan.players, self.plan.options)
        except (DefinitionError, UsageError):
            return None
        if layout_of(build_board(definition.map), self.plan.free) != layout or set(game.map_warnings()) - set(
            self.original.map_warnings()
        ):
            return None
        self.tried.append(layout)
        return Record(game)

    def _trial(self, layout: Layout, record: Record) -> bool:
        """A change that looks better plays on, so that luck alone does not keep it."""
        while record.games < self.sure:
            self._play(layout, record, self.plan.games)
            if self._loss(record) > max(0, self._loss(self.best) - _LEAST_GAIN):
                return False
        self.layout, self.best = layout, record
        return True

    def _play(self, layout: Layout, record: Record, games: int) -> None:
        self._learn(layout, self.player.play("Tuning", record, games, self.seed))

    def _learn(self, layout: Layout, record: Record) -> None:
        for aim in self.plan.aims:
            self.changes.learn(layout, aim, record.aims[aim.name])

    def _loss(self, record: Record, aims: Sequence[Aim] = ()) -> float:
        return sum(aim.miss(record.aims[aim.name]) for aim in aims or self.plan.aims)

    def _rating(self) -> dict[str, int]:
        """With the game's usual options, as the bands are."""
        games = Game(self.definition.on_its_own_map()), Game(self.best.game.definition)
        usual, here = (self.player.statistics("Setting the rating", game, self.sure, self.fresh_seed) for game in games)
        return moved_bands(self.bands, usual.scores, here.scores)
