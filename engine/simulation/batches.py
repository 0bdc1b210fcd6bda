"""The work that a worker is given: some games of a plan, summed up."""

from dataclasses import dataclass, field
from time import perf_counter

from linework.engine.core.game.bulk import Backend
from linework.engine.simulation.columns import Column, Columns, Record
from linework.engine.simulation.plan import Plan
from linework.engine.simulation.playing import Failure, play_games
from linework.engine.simulation.sums import Moments
from linework.engine.simulation.tally import Tally, add_each, tally_of

Measure = tuple[str, str | int]
"""("total", ""), ("moves", ""), ("row", name) or ("wins", seat)."""


@dataclass
class Batch:
    """`tallies` has one for each version. `differences` are each later version's values less the first one's."""

    tallies: dict[int, Tally] = field(default_factory=dict)
    differences: dict[tuple[int, Measure], Moments] = field(default_factory=dict)
    records: list[Record] = field(default_factory=list)
    failure: Failure | None = None
    seconds: float = 0.0
    backends: set[Backend] = field(default_factory=set)

    @property
    def games(self) -> int:
        return self.tallies[0].games if self.tallies else 0

    def add(self, other: "Batch") -> None:
        """Keeps no records: they would grow with the games."""
        for version, tally in other.tallies.items():
            self.tallies.setdefault(version, Tally()).add(tally)
        add_each(self.differences, other.differences)
        self.failure = other.failure
        self.seconds += other.seconds
        self.backends |= other.backends


def play_batch(plan: Plan, numbers: range) -> Batch:
    """If a game fails in any version, the batch holds the games before it."""
    began, versions = perf_counter(), []
    for version in range(len(plan.versions)):
        played, failure = play_games(plan, version, numbers)
        versions.append(Columns(played))
        if failure and len(plan.versions) > 1:
            batch = play_batch(plan, range(numbers.start, failure.game))  # another version may fail sooner
            batch.failure = batch.failure or failure
            return batch
    batch = Batch(failure=failure)
    for version, columns in enumerate(versions):
        batch.tallies[version] = tally_of(columns, plan, numbers.start)
        if version:
            batch.differences |= {(version, key): sums for key, sums in _differences(versions[0], columns).items()}
    if plan.records:
        batch.records = list(versions[0].records(plan, numbers.start))
    batch.seconds = perf_counter() - began - sum(columns.series.seconds_compiling for columns in versions)
    batch.backends = {game.bulk.backend(plan.backend) for game in plan.versions}
    return batch


def _differences(base: Columns, other: Columns) -> dict[Measure, Moments]:
    """Points are multiplied by both numbers of players, which keeps a difference of means a whole number."""
    players = base.series.game.players, other.series.game.players

    def less(before: Column, after: Column, weights: tuple[int, int] = (1, 1)) -> Moments:
        return Moments.of([new * weights[0] - old * weights[1] for old, new in zip(before, after, strict=True)])

    nothing = [0] * base.games
    differences: dict[Measure, Moments] = {
        ("total", ""): less(base.total, other.total, players),
        ("moves", ""): less(base.lengths, other.lengths),
    }
    for name in base.rows | other.rows:
        differences["row", name] = less(base.rows.get(name, nothing), other.rows.get(name, nothing), players)
    if players[0] == players[1] > 1:
        for seat in range(players[0]):
            differences["wins", seat] = less(base.wins(seat), other.wins(seat))
    return differences
