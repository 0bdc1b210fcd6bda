"""The shape of a report on games that bots have played.

A report is already in words. The terminal, the HTML page and the studio only lay it out, so they cannot disagree.
Any of its texts may hold an author's words, so a layout must escape them all.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from linework.engine.simulation.intervals import Estimate
from linework.engine.simulation.statistics import Distribution

NUMBER, SHARE = "z,.2f", "z.1%"


@dataclass(frozen=True)
class Headline:
    label: str
    figure: str
    detail: str


@dataclass(frozen=True)
class FigureRow:
    """A row of a table, with one figure for each heading. `bar` is what to draw, if the layout has room for bars.

    `verdict` judges the figures, and the row is `notable` if the verdict deserves the reader's attention.
    """

    label: str
    figures: list[str]
    bar: Estimate | None = None
    verdict: str = ""
    notable: bool = False
    detail: str = ""
    rank: Literal["total", "main", "item"] = "main"


@dataclass(frozen=True)
class FigureTable:
    """All the bars of a table share one scale. `even_share` is the value that they would have by luck alone.

    A table `is_plot` if its bars are the point of it, so that even a small layout should draw them.
    """

    headings: list[str]
    rows: list[FigureRow]
    even_share: float | None = None
    is_plot: bool = False

    def without_empty_columns(self) -> "FigureTable":
        kept = [column for column in range(len(self.headings)) if any(row.figures[column] for row in self.rows)]
        rows = [replace(row, figures=[row.figures[column] for column in kept]) for row in self.rows]
        return replace(self, headings=[self.headings[column] for column in kept], rows=rows)


@dataclass(frozen=True)
class Remark:
    """An entry in a list. If the remark is a piece of advice, it has a `suggestion`."""

    text: str
    notable: bool = False
    suggestion: str = ""


@dataclass(frozen=True)
class HeatMaps:
    """SVG pictures of one board, which is darker where it is used more."""

    caption: str
    pictures: list[str]


@dataclass(frozen=True)
class ReportSection:
    """`text` says what was found. `legend` only explains how to read the section, so a small layout may omit it.

    `spreads` are distributions to plot on one scale, by their names.
    """

    title: str
    text: str = ""
    legend: str = ""
    table: FigureTable | None = None
    spreads: dict[str, Distribution] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)
    boards: list[HeatMaps] = field(default_factory=list)


@dataclass(frozen=True)
class PlayReport:
    """`advice` stands apart from the other sections, because a page begins with it and a terminal ends with it."""

    title: str
    subtitle: str
    headlines: list[Headline]
    sections: list[ReportSection]
    advice: ReportSection
    footnote: str


def with_margin(estimate: Estimate, form: str = NUMBER, sign: str = "") -> str:
    margin = "" if estimate.margin is None else f" ± {estimate.margin:{form}}"
    return f"{estimate.value:{sign}{form}}{margin}"


def percent(estimate: Estimate) -> str:
    """The interval of a share is longer on one side than on the other, so it is given by its two ends."""
    if estimate.low is None or estimate.high is None:
        return f"{estimate.value:.1%}"
    return f"{estimate.value:.1%} ({100 * estimate.low:.1f}-{100 * estimate.high:.1f})"


def verdict_on(difference: Estimate, *, beyond_noise: bool) -> str:
    """A difference is borderline if its own interval leaves out zero, but it misses the higher bar for one of many."""
    return "more than noise" if beyond_noise else "borderline" if difference.excludes(0) else "could be noise"
