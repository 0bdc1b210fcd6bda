"""What is to be played. A game's cards, seating and moves follow from the plan and the game's number alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from random import SystemRandom

from linework.engine.bots import LEVELS, make_bot
from linework.engine.core.game.bulk import asked_for
from linework.engine.core.game.game import Game
from linework.engine.core.game.seatings import plays_in_series
from linework.engine.errors import UsageError

_SEEDS = 10**11  # a spreadsheet shows eleven digits without rounding them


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
    def users_bots(self) -> list[str]:
        """The bots that are not built in."""
        return [spec for spec in dict.fromkeys(self.bots) if spec.rpartition(":")[0] not in ("", "search", "practised")]

    def seed_of(self, number: int) -> int:
        """The seed of the game with this number. Games count from 1."""
        return (self._origin + number) % _SEEDS

    def seeds_from(self, numbers: range) -> range:
        """The seeds of these games, up to the place where seeds wrap round to 0."""
        first = self.seed_of(numbers.start)
        return range(first, min(first + len(numbers), _SEEDS))

    def seating(self, number: int, players: int) -> tuple[str, ...]:
        """The bot in each seat. With `rotate`, each bot moves on by one seat a game."""
        if len(self.bots) == 1:
            return self.bots * players
        turned = (1 - number) % players if self.rotate else 0
        return self.bots[turned:] + self.bots[:turned]


def make_plan(
    versions: Sequence[Game],
    bots: str | Sequence[str],
    seed: int | None,
    *,
    rotate: bool,
    records: bool = False,
    backend: str | None = None,
) -> Plan:
    """Raises UsageError unless the bots exist and fit the seats."""
    listed = [bots] if isinstance(bots, str) else bots
    specs = tuple(spec.strip() for each in listed for spec in each.split(",")) or ("random",)
    for game in versions:
        if len(specs) not in (1, game.players):
            seats = "1 seat" if game.players == 1 else f"{game.players} seats"
            raise UsageError(f"There are {len(specs)} bots for {seats}. Give one bot for all, or one for each seat.")
    for spec in dict.fromkeys(specs):
        make_bot(spec, 0)
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    return Plan(tuple(versions), specs, seed, rotate, records, backend=asked_for(backend))
