"""Sums of whole numbers, and the estimates with 95% confidence intervals that are made from them.

The sums add up to the same in any grouping, and their size does not grow with the number of games.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import pi, sqrt, tan
from operator import mul
from statistics import NormalDist, fmean, stdev
from typing import Any

_MOST_VALUES = 2000
_DOUBT = 0.05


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
        counts = Counter(values)
        sums = list(map(mul, counts, counts.values()))
        moments = Moments(len(values), sum(sums), sum(map(mul, counts, sums)))
        return Histogram(moments, min(counts, default=0), max(counts, default=0), counts)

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


def add_each(sums: dict[Any, Any], more: Mapping[Any, Any]) -> None:
    for key, value in more.items():
        if key in sums:
            sums[key].add(value)
        else:
            sums[key] = value


def _shifted(counts: Iterable[tuple[int, int]], bits: int) -> Counter[int]:
    merged: Counter[int] = Counter()
    for key, count in counts:
        merged[key >> bits] += count
    return merged


@dataclass(frozen=True)
class Estimate:
    """The true value lies from `low` to `high`, 19 times in 20. One game gives no interval."""

    value: float
    low: float | None = None
    high: float | None = None

    @property
    def margin(self) -> float | None:
        """The distance to the further end of the interval."""
        return None if self.low is None or self.high is None else max(self.high - self.value, self.value - self.low)

    def __neg__(self) -> "Estimate":
        if self.low is None or self.high is None:
            return Estimate(-self.value)
        return Estimate(-self.value, -self.high, -self.low)

    def excludes(self, value: float) -> bool:
        return self.low is not None and self.high is not None and not self.low <= value <= self.high


def critical_t(freedom: int, tests: int = 1) -> float:
    """Student's two-sided critical value. Among several `tests`, the doubt is shared out (Bonferroni)."""
    chance = 1 - _DOUBT / tests / 2
    if freedom == 1:
        return tan(pi * (chance - 0.5))
    if freedom == 2:
        return (2 * chance - 1) / sqrt(2 * chance * (1 - chance))
    z = NormalDist().inv_cdf(chance)
    series = (  # the Cornish-Fisher expansion
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(series)))


def mean_of(sums: Moments, scale: int = 1, *, together: int = 1, tests: int = 1) -> Estimate:
    """The mean, divided by `scale`. Values that come `together` from one game count as one, to be on the safe side."""
    mean, independent = sums.mean / scale, sums.count // together
    if independent < 2:
        return Estimate(mean)
    margin = critical_t(independent - 1, tests) * sums.stdev / scale / sqrt(independent)
    return Estimate(mean, mean - margin, mean + margin)


def mean_of_values(values: Sequence[float], tests: int = 1) -> Estimate:
    """For two or more values that need not be whole numbers."""
    mean, margin = fmean(values), critical_t(len(values) - 1, tests) * stdev(values) / sqrt(len(values))
    return Estimate(mean, mean - margin, mean + margin)


def pooled(groups: Iterable[Moments]) -> Moments:
    together = Moments()
    for each in groups:
        together.add(each)
    return together


def mean_across(groups: Sequence[Moments], scale: int = 1, *, tests: int = 1) -> Estimate:
    """The mean of values that come in groups, where each group has a luck of its own that more values cannot undo.

    Each group then counts as one observation. A few groups may agree by chance, so the interval is never narrower than
    that of the values themselves.
    """
    whole = pooled(groups)
    plain = mean_of(whole, scale, tests=tests)
    if len(groups) < 2:
        return plain
    between = sum(each.count * (each.mean - whole.mean) ** 2 for each in groups) / (len(groups) - 1)
    margin = max(critical_t(len(groups) - 1, tests) * sqrt(between / whole.count) / scale, plain.margin or 0)
    return Estimate(plain.value, plain.value - margin, plain.value + margin)


def margin_across_members(groups: Mapping[tuple[int, ...], Moments]) -> float:
    """The margin of a mean whose values each come from a few members of a panel, who each have a luck of their own.

    It is found by leaving out each member in turn (the jackknife), and is 0 if that leaves too little to tell.
    """
    members = sorted({member for group in groups for member in group})
    rests = (pooled(sums for group, sums in groups.items() if member not in group) for member in members)
    means = [rest.mean for rest in rests if rest.count]
    if (count := len(means)) < 2:
        return 0.0
    return critical_t(count - 1) * stdev(means) * (count - 1) / sqrt(count)


def share_of(share: float, trials: float, tests: int = 1) -> Estimate:
    """Wilson's interval, which holds for shares near 0 and 1 too."""
    if trials < 2:
        return Estimate(share)
    z = NormalDist().inv_cdf(1 - _DOUBT / tests / 2)
    pull = z * z / trials
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return Estimate(share, min(max(centre - margin, 0.0), share), max(min(centre + margin, 1.0), share))
