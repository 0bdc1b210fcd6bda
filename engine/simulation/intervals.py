"""Estimates with 95% confidence intervals."""

from dataclasses import dataclass
from math import pi, sqrt, tan
from statistics import NormalDist

from linework.engine.simulation.sums import Moments

_DOUBT = 0.05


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


def share_of(share: float, trials: float, tests: int = 1) -> Estimate:
    """Wilson's interval, which holds for shares near 0 and 1 too."""
    if trials < 2:
        return Estimate(share)
    z = NormalDist().inv_cdf(1 - _DOUBT / tests / 2)
    pull = z * z / trials
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return Estimate(share, min(max(centre - margin, 0.0), share), max(min(centre + margin, 1.0), share))
