"""Small SVG plots for the report. The page's style sheet colours them."""

from collections.abc import Mapping, Sequence
from html import escape
from math import floor, log10

from linework.cli.terminal.drawing.look import safe
from linework.engine.simulation.intervals import Estimate
from linework.engine.simulation.statistics import Distribution

_WIDTH, _HEIGHT = 900, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 14, 24, 26
_BAR_WIDTH = 200
_WIDEST_BAR = 60
_SPREAD_HEIGHT = 52


def escaped(words: str) -> str:
    """Every text passes through here on its way into the page."""
    return escape(safe(words))


def histogram(values: Distribution, label: str) -> str:
    bins = values.histogram
    everything = sum(each.count for each in bins)
    step = _round_step(100 * max(each.count for each in bins) / everything / 4)
    lines = int(-(-100 * max(each.count for each in bins) / everything // step))
    across, base = (_WIDTH - _LEFT - _RIGHT) / len(bins), _HEIGHT - _BOTTOM
    rise = (base - _TOP) / (lines * step)
    shapes = []
    for line in range(lines + 1):
        y = base - line * step * rise
        shapes.append(f'<path class="grid" d="M{_LEFT},{y:.1f}H{_WIDTH - _RIGHT}"/>')
        shapes.append(f'<text x="{_LEFT - 6}" y="{y + 4:.1f}" text-anchor="end">{line * step:g}%</text>')
    size = bins[0].high - bins[0].low + 1
    every = int((max(len(f"{each.low:,}") for each in bins) * 7 + 12) // across) + 1
    wide = min(across - 2, _WIDEST_BAR)
    for place, each in enumerate(bins):
        x, share = _LEFT + place * across, 100 * each.count / everything
        tall = max(share * rise, 1 if each.count else 0)
        span = f"{each.low:,} to {each.high:,}" if size > 1 else f"{each.low:,}"
        shapes.append(
            f'<rect class="bar" x="{x + (across - wide) / 2:.1f}" y="{base - tall:.1f}" width="{wide:.1f}" '
            f'height="{tall:.1f}"><title>{span}: {share:.1f}% ({each.count:,})</title></rect>'
        )
        if place % every == 0:
            at = x + across / size / 2
            shapes.append(f'<text x="{at:.1f}" y="{base + 17}" text-anchor="middle">{each.low:,}</text>')
    x = _LEFT + (values.mean.value - bins[0].low + 0.5) / size * across
    anchor = "start" if x < _WIDTH / 5 else "end" if x > _WIDTH * 4 / 5 else "middle"
    shapes.append(f'<path class="mark" d="M{x:.1f},{_TOP - 6}V{base}"/>')
    shapes.append(
        f'<text class="strong" x="{x:.1f}" y="12" text-anchor="{anchor}">mean {values.mean.value:,.1f}</text>'
    )
    opening = f'<svg class="plot" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escaped(label)}">'
    return f"{opening}{''.join(shapes)}</svg>"


def box_plots(scores: Mapping[str, Distribution], label: str) -> str:
    """A box and whiskers for each, on one scale."""
    least, most = min(each.min for each in scores.values()), max(each.max for each in scores.values())
    step, base = max(int(_round_step(max(most - least, 1) / 10)), 1), len(scores) * _SPREAD_HEIGHT

    def x(value: float) -> float:
        return round(_LEFT + (value - least) / max(most - least, 1) * (_WIDTH - 2 * _LEFT), 1)

    shapes = []
    for tick in range(-(-least // step) * step, most + 1, step):
        shapes.append(f'<path class="grid" d="M{x(tick)},0V{base}"/>')
        shapes.append(f'<text x="{x(tick)}" y="{base + 17}" text-anchor="middle">{tick:,}</text>')
    for place, (name, each) in enumerate(scores.items()):
        top, at = place * _SPREAD_HEIGHT + 22, each.percentiles
        shapes.append(f'<text class="strong" x="{_LEFT}" y="{top - 7}">{escaped(name)}</text>')
        shapes.append(f'<path class="whisker" d="M{x(each.min)},{top + 9}H{x(each.max)}"/>')
        for look, low, high in (("bar pale", at["5"], at["95"]), ("bar", at["25"], at["75"])):
            shapes.append(f'<rect class="{look}" x="{x(low)}" y="{top}" width="{x(high) - x(low):.1f}" height="18"/>')
        shapes.append(f'<path class="whisker" d="M{x(at["50"])},{top - 2}v22"/>')
    opening = f'<svg class="plot" viewBox="0 0 {_WIDTH} {base + _BOTTOM}" role="img" aria-label="{escaped(label)}">'
    return f"{opening}{''.join(shapes)}</svg>"


def _round_step(rough: float) -> float:
    power = 10.0 ** floor(log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)


class Bars:
    """Bars on one scale, each a picture of its own for a table's cell. A whisker shows the interval."""

    def __init__(self, estimates: Sequence[Estimate], mark: float | None = None) -> None:
        ends = [end for each in estimates for end in (each.value, each.low, each.high) if end is not None]
        self._least, self._mark = min([0.0, *ends]), mark
        self._range = max([0.0, mark or 0.0, *ends]) - self._least or 1.0

    def _x(self, value: float) -> float:
        return round(2 + (value - self._least) / self._range * (_BAR_WIDTH - 4), 1)

    def bar(self, estimate: Estimate, *, pale: bool = False) -> str:
        left, right = sorted((self._x(0), self._x(estimate.value)))
        look = "bar" + " loss" * (estimate.value < 0) + " pale" * pale
        shapes = f'<rect class="{look}" x="{left}" y="3" width="{right - left:.1f}" height="14"/>'
        if estimate.low is not None and estimate.high is not None and estimate.high > estimate.low:
            low, high = self._x(estimate.low), self._x(estimate.high)
            shapes += f'<path class="whisker" d="M{low},6v8M{low},10H{high}M{high},6v8"/>'
        if self._mark is not None:
            shapes += f'<path class="mark" d="M{self._x(self._mark)},0v20"/>'
        return f'<svg viewBox="0 0 {_BAR_WIDTH} 20" preserveAspectRatio="none" aria-hidden="true">{shapes}</svg>'
