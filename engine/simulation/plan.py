"""What is to be played. A game's cards, seating and moves follow from the plan and the game's number alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from random import Random, SystemRandom
from typing import Literal

from linework.engine.bots import LEVELS, make_bot, practice_seed
from linework.engine.core.compiler.sections.measures import Measure
from linework.engine.core.game.bulk import asked_for
from linework.engine.core.game.game import Game
from linework.engine.core.game.seatings import plays_in_series
from linework.engine.errors import DefinitionError, UsageError
from linework.engine.simulation.measures import measures_by_version

LEARNERS = 3
"""How many bots practise each version of a comparison. How far they disagree shows their luck in learning."""
PANEL = 5
"""How many bots practise a game that has rivals and no chance, and then play each other in every pairing.

In such a game one bot repeats a few openings, so its wins by seat say more about its practice than about the game.
"""
_GAMES_IN_A_ROW = 5
_MOVES_TO_MEET_CHANCE = 300
_SEEDS = 10**11  # a spreadsheet shows eleven digits without rounding them


@dataclass(frozen=True)
class Restraint:
    """What one player is held to in a trial: to play a move `never` or at least `once`, or to play at `random`.

    The move is any of an action's or, with a `code`, just that one.
    """

    kind: Literal["never", "once", "random"]
    action: str = ""
    code: int | None = None


def restrained_seat(game: Game, seed: int) -> int:
    """The seats take turns, since the games of a run have seeds in a row. A rival's seat is never restrained."""
    return seed % (game.players - len(game.rivals))


@dataclass(frozen=True)
class Plan:
    """Each of the `versions` is played with the same seeds. `bots` has one bot for all seats, or one a seat."""

    versions: tuple[Game, ...]
    bots: tuple[str, ...]
    seed: int
    rotate: bool = False
    records: bool = False
    """Whether a record of each game is wanted besides the sums."""
    stand_ins: dict[str, str] = field(default_factory=dict)
    """On another machine, what a user's bot is called there."""
    backend: str | None = None
    measures: dict[int, tuple[Measure, ...]] = field(default_factory=dict)
    """By version, as are the next two."""
    restraints: dict[int, Restraint] = field(default_factory=dict)
    practice_seeds: dict[int, int] = field(default_factory=dict)
    """What is added to the seed of a bot's practice."""
    learners: int = 1
    """How many practised bots take turns to play."""
    repeats_openings: bool = False
    """Whether `practised` has every seat of a game with rivals and no chance."""
    panel: int = 1
    """How many practised bots play each other, in place of the `learners`."""
    kept: range = range(0)
    """The numbers of the games that are kept whole, to be studied."""

    @cached_property
    def _origin(self) -> int:
        return int.from_bytes(blake2b(f"simulation|{self.seed}".encode(), digest_size=8).digest(), "big")

    @staticmethod
    def plain(spec: str) -> str:
        """The bot that a level stands for."""
        return LEVELS.get(spec, spec)

    @cached_property
    def all_quick(self) -> bool:
        return all(plays_in_series(self.plain(spec)) for spec in self.bots)

    @property
    def plays_well(self) -> bool:
        return all(self.plain(spec) == "search" or practice_seed(spec) is not None for spec in self.bots)

    @property
    def users_bots(self) -> list[str]:
        """The bots that are not built in."""
        return [spec for spec in dict.fromkeys(self.bots) if spec.rpartition(":")[0] not in ("", "search", "practised")]

    def seed_of(self, number: int) -> int:
        """The seed of the game with this number. Games count from 1."""
        return (self._origin + number) % _SEEDS

    def seeds_from(self, numbers: range) -> range:
        """The seeds of these games, up to the place where seeds wrap round to 0, or where another learner plays."""
        first = self.seed_of(numbers.start)
        in_a_row = _GAMES_IN_A_ROW - (numbers.start - 1) % _GAMES_IN_A_ROW if self.learners > 1 else len(numbers)
        return range(first, min(first + min(len(numbers), in_a_row), _SEEDS))

    def seating(self, number: int, players: int) -> tuple[str, ...]:
        """The bot in each seat. With `rotate`, each bot moves on by one seat a game."""
        if len(self.bots) == 1:
            return self.bots * players
        turned = (1 - number) % players if self.rotate else 0
        return self.bots[turned:] + self.bots[:turned]

    def learner_of(self, number: int) -> int:
        return (number - 1) // _GAMES_IN_A_ROW % self.learners

    def learners_at(self, number: int, players: int) -> tuple[int, ...]:
        """The learner in each seat. A panel goes through all its pairings in turn."""
        if self.panel == 1:
            return (self.learner_of(number),) * players
        step, first = divmod(number - 1, self.panel)
        return tuple((first + seat * step) % self.panel for seat in range(players))

    def bots_of(self, version: int, learner: int) -> dict[str, str]:
        """For each of the `bots`, the one that really plays. Only a practised bot differs, by its seed."""
        shift, seeds = self.practice_seeds.get(version, 0) + learner, map(practice_seed, self.bots)
        pairs = zip(self.bots, seeds, strict=True)
        return {spec: spec if seed is None or not shift else f"practised:seed={seed + shift}" for spec, seed in pairs}

    def players_of(self, number: int, version: int) -> list[str]:
        """What to give `make_bot` for each seat."""
        players = self.versions[version].players
        seats = zip(self.seating(number, players), self.learners_at(number, players), strict=True)
        return [self.stand_ins.get(spec, self.plain(self.bots_of(version, learner)[spec])) for spec, learner in seats]

    def seatings_from(self, numbers: range, version: int) -> list[list[str]]:
        """The players of the first of these games, up to the place where they repeat."""
        return [
            self.players_of(number, version) for number in numbers[: self.versions[version].players * self.panel**2]
        ]


def _has_rivals_and_no_chance(game: Game) -> bool:
    """The game is played to find out, since chance may depend on the map."""
    if len(game.teams) < 2:
        return False
    try:
        state, random = game.start(0, manual=True), Random(0)
        for _ in range(_MOVES_TO_MEET_CHANCE):
            if not state.to_act:
                break
            state.play(random.choice(state.legal_moves(state.to_act[0])), state.to_act[0])
    except DefinitionError:  # the run will report it, with a game that repeats it
        return False
    return state.chance is None


def make_plan(
    versions: Sequence[Game],
    bots: str | Sequence[str],
    seed: int | None,
    *,
    rotate: bool,
    records: bool = False,
    backend: str | None = None,
    measures: Mapping[str, str] | None = None,
    move_measures: Mapping[str, str] | None = None,
    practice_seeds: Sequence[int] = (),
) -> Plan:
    """Raises UsageError unless the bots exist and fit the seats, and DefinitionError for a faulty measure."""
    listed = [bots] if isinstance(bots, str) else bots
    specs = tuple(spec.strip() for each in listed for spec in each.split(",")) or ("random",)
    for game in versions:
        if len(specs) not in (1, game.players):
            seats = "1 seat" if game.players == 1 else f"{game.players} seats"
            raise UsageError(f"There are {len(specs)} bots for {seats}. Give one bot for all, or one for each seat.")
    for spec in dict.fromkeys(specs):
        make_bot(spec, 0)
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    fitting = enumerate(measures_by_version(versions, measures or {}, move_measures or {}))
    repeats_openings = set(specs) == {"practised"} and any(map(_has_rivals_and_no_chance, versions))
    return Plan(
        tuple(versions),
        specs,
        seed,
        rotate,
        records,
        backend=asked_for(backend),
        measures={version: found for version, found in fitting if found},
        practice_seeds=dict(enumerate(practice_seeds)),
        repeats_openings=repeats_openings,
        panel=PANEL if repeats_openings and len(versions) == 1 else 1,
        learners=LEARNERS if len(versions) > 1 and any(practice_seed(spec) is not None for spec in specs) else 1,
    )
