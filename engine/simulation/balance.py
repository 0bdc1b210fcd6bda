"""Whether a game is lopsided: between its seats, and between the items of a score row."""

from dataclasses import dataclass
from math import comb, hypot

from linework.engine.simulation.figures import RowFigures, Side
from linework.engine.simulation.intervals import critical_t, share_of

FEWEST_GAMES = 10
"""Fewer games than this are never called more than noise: their spread is itself too uncertain."""


@dataclass(frozen=True)
class Gap:
    """The distance from the `worst` to the `best` of some things that could be even.

    `about` is "seats" or "bots", with `gap` a share of the wins; or "row", with `gap` in points.
    """

    about: str
    name: str
    best: str
    worst: str
    gap: float
    beyond_noise: bool
    sentence: str


def gap_in_wins(about: str, sides: list[Side], games: int, caveat: str = "") -> list[Gap]:
    if len(sides) < 2:
        return []
    ranked = sorted(sides, key=lambda side: -side.wins.value / side.fair)
    best, worst = ranked[0], ranked[-1]
    tests = len(sides) if len(sides) > 2 else 1  # of two sides, one's share settles the other's
    real = games >= FEWEST_GAMES and any(share_of(s.wins.value, games, tests).excludes(s.fair) for s in sides)
    shares = f"{best.name} wins {best.wins.value:.1%} of the games and {worst.name} {worst.wins.value:.1%}"
    if best.fair != worst.fair:
        shares += f", where luck would give {best.fair:.0%} and {worst.fair:.0%}"
    sentence = f"{shares}: {_verdict(real)}.{caveat}"
    if len({(side.wins.value, side.fair) for side in sides}) == 1:
        sentence = f"The {about} win equally often."
    return [Gap(about, "", best.name, worst.name, best.wins.value - worst.wins.value, real, sentence)]


def gaps_in_rows(rows: list[RowFigures], games: int) -> list[Gap]:
    return [_gap_in_row(row, games) for row in rows if len(row.items) > 1]


def _gap_in_row(row: RowFigures, games: int) -> Gap:
    ranked = sorted(row.items, key=lambda item: -item.points.value)
    best, worst = ranked[0], ranked[-1]
    gap, real = best.points.value - worst.points.value, False
    seen = [int(item.present * games + 1e-6) for item in (best, worst)]
    if min(seen) >= FEWEST_GAMES:
        errors = ((item.points.margin or 0) / critical_t(n - 1) for item, n in zip((best, worst), seen, strict=True))
        real = gap > critical_t(min(seen) - 1, comb(len(ranked), 2)) * hypot(*errors)
    if gap:
        means = f"{best.title} scores {best.points.value:,.2f} and {worst.title} {worst.points.value:,.2f}"
        sentence = f"{row.label}: {means}, a gap of {gap:,.2f}: {_verdict(real)}."
    else:
        sentence = f"{row.label}: all score the same, {best.points.value:,.2f}."
    return Gap("row", row.name, best.title, worst.title, gap, real, sentence)


def _verdict(beyond_noise: bool) -> str:
    return "more than noise" if beyond_noise else "this could be noise"
