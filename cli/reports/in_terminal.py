"""Lays a report out in the terminal."""

from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

from linework.cli.common import out, say, text
from linework.cli.terminal.drawing.look import Look
from linework.engine.core.translation import counted
from linework.engine.simulation.play_report import FigureTable, PlayReport, ReportSection
from linework.engine.simulation.statistics import Distribution
from linework.engine.simulation.summary import Circumstances

if TYPE_CHECKING:
    from linework.engine.mapmaking.tuning.tuner import Tuned

_EIGHTHS = " ▏▎▍▌▋▊▉"
_PLOT_WIDTH = 24


def print_report(report: PlayReport, run: Circumstances) -> None:
    say(report.title, "bold")
    say(report.subtitle)
    if report.headlines:
        out.print()
    for each in report.headlines:
        out.print(text(f"{each.label} ") + text(each.figure, "bold") + text(f", {each.detail}"), soft_wrap=True)
    _print_sections(report.sections)
    speed = f"{run.games_per_second:,.0f}" if run.games_per_second >= 100 else f"{run.games_per_second:.3g}"
    say(f"\n{report.footnote}", "dim")
    say(f"{run.seconds:,.1f} s with {counted(run.workers, 'worker')}: {speed} games a second.", "dim")
    _print_sections([report.advice])


def print_tuning(tuned: "Tuned", console: Console) -> None:
    from linework.engine.mapmaking.tuning.tuning_report import tuning_report

    _print_sections(tuning_report(tuned), console)
    if not all(outcome.met for outcome in tuned.outcomes):
        hint = "To go further, tune it again with more --trials or another --seed, or change what tuning cannot."
        say(hint, console=console)


def _print_sections(sections: list[ReportSection], console: Console = out) -> None:
    def wrapped(words: str, style: str = "") -> None:
        console.print(text(words, style, console), soft_wrap=not console.is_terminal)

    for section in sections:
        console.print()
        if section.table:
            console.print(_table(section.title, section.table, console))
        else:
            wrapped(section.title, "bold")
        for spread in section.spreads.values():
            _print_histogram(spread, console)
        for number, remark in enumerate(section.remarks, 1):
            if remark.suggestion:
                wrapped(f"{number}. {remark.text}", "yellow")
                wrapped(f"   {remark.suggestion}")
            else:
                wrapped(remark.text)
        if section.text:
            wrapped(section.text)


def _table(title: str, figures: FigureTable, console: Console) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column(text(title, console=console), overflow="fold")
    for heading in figures.headings:
        table.add_column(Text(heading), justify="right", overflow="fold")
    longest = max((abs(row.bar.value) for row in figures.rows if row.bar), default=0) if figures.is_plot else 0
    for row in figures.rows:
        label = text(f"  {row.label}" if row.rank == "item" else row.label, console=console)
        if row.detail:
            label += text(f"\n  {row.detail}", "dim", console)
        verdict = [text(row.verdict, "yellow" if row.notable else "", console)] if row.verdict else []
        bar = [_bar(round(8 * _PLOT_WIDTH * abs(row.bar.value) / longest), console)] if longest and row.bar else []
        table.add_row(label, *(text(figure, console=console) for figure in row.figures), *verdict, *bar)
    return table


def _bar(eighths: int, console: Console) -> Text:
    if Look.detect(console).ascii:
        return Text("#" * -(-eighths // 8), "cyan")
    return Text("█" * (eighths // 8) + _EIGHTHS[eighths % 8].strip(), "cyan")


def _print_histogram(values: Distribution, console: Console) -> None:
    bins = values.histogram
    everything, tallest = sum(each.count for each in bins), max(each.count for each in bins)
    digits = max(len(str(edge)) for edge in (bins[0].low, bins[-1].high))
    room = max(min(console.width - 2 * digits - 16, 50), 5)
    for each in bins:
        label = f"{each.low:>{digits}}" + (f" to {each.high:>{digits}}" if each.high > each.low else "")
        bar = _bar(-(-8 * room * each.count // tallest), console)
        console.print(Text.assemble(f"  {label} {each.count / everything:6.1%} ", bar), no_wrap=True)
