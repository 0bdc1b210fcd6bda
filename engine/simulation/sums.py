"""Sums of whole numbers. They add up to the same in any grouping, and their size does not grow with the games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import mul

_MOST_VALUES = 2000


@dataclass
class Moments:
    count: int = 0
    total: int = 0
    squares: int = 0

    @staticmethod
    def of(values: Sequence[int]) -> "Moments":
        return Moments(len(values), sum(values), sum(map(mul, values, values)))

    def add(self, other: "Moments") -> None:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def stdev(self) -> float:
        if self.count < 2:
            return 0.0
        return float(((self.count * self.squares - self.total**2) / (self.count * (self.count - 1))) ** 0.5)


@dataclass
class Histogram:
    """How often each value came up. Past 2,000 different values, neighbours share a count: `shift` bits are dropped."""

    moments: Moments = field(default_factory=Moments)
    least: int = 0
    most: int = 0
    counts: Counter[int] = field(default_factory=Counter)
    shift: int = 0

    @staticmethod
    def of(values: Sequence[int]) -> "Histogram":
        return Histogram(Moments.of(values), min(values, default=0), max(values, default=0), Counter(values))

    def add(self, other: "Histogram") -> None:
        if not other.moments.count:
            return
        filled = (self, other) if self.moments.count else (other,)
        self.least, self.most = min(each.least for each in filled), max(each.most for each in filled)
        self.moments.add(other.moments)
        if other.shift > self.shift:
            self._coarsen(other.shift - self.shift)
        self.counts.update(_shifted(other.counts.items(), self.shift - other.shift))
        while len(self.counts) > _MOST_VALUES:
            self._coarsen(1)

    def _coarsen(self, bits: int) -> None:
        self.counts, self.shift = _shifted(self.counts.items(), bits), self.shift + bits

    def values(self) -> list[tuple[int, int]]:
        """Each value and its count, lowest first."""
        return [(max(key << self.shift, self.least), count) for key, count in sorted(self.counts.items())]

    def percentile(self, percent: int) -> int:
        """The lowest value that this share of all the values do not exceed."""
        seen = 0
        for value, count in self.values():
            seen += count
            if seen * 100 >= percent * self.moments.count:
                return value
        return self.most


def _shifted(counts: Iterable[tuple[int, int]], bits: int) -> Counter[int]:
    merged: Counter[int] = Counter()
    for key, count in counts:
        merged[key >> bits] += count
    return merged
