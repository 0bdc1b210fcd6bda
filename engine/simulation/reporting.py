"""Puts the figures of a simulation or a comparison into words, as a report.

A `brief` report is for a terminal. Its lists are shorter, and it has no pictures and no small print.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import floor, log10

from linework.engine.core.game.game import Game
from linework.engine.core.translation import counted
from linework.engine.simulation.advice import Advice, listed
from linework.engine.simulation.answers import answers
from linework.engine.simulation.comparison import Change, Comparison, Difference
from linework.engine.simulation.intervals import Estimate
from linework.engine.simulation.play_report import (
    NUMBER,
    SHARE,
    FigureRow,
    FigureTable,
    Headline,
    HeatMaps,
    PlayReport,
    Remark,
    ReportSection,
    percent,
    verdict_on,
    with_margin,
)
from linework.engine.simulation.statistics import (
    RARE,
    MeasureFigures,
    RowFigures,
    SideFigures,
    Statistics,
    Use,
    heat_of,
)
from linework.engine.simulation.summary import Circumstances, Summary
from linework.engine.simulation.trials import FEWEST_GAMES

_MOST_ADVICE = 4
_MOST_VERSIONS_PICTURED = 6
_MOST_RARE, _MOST_RARE_IN_BRIEF = 24, 6
_MOST_ITEMS_IN_BRIEF = 16
_MOST_VERSIONS_ITEMISED_IN_BRIEF = 3
_STAGES = ("First fifth", "Second fifth", "Third fifth", "Fourth fifth", "Last fifth")
_INTERVALS = "Intervals are of 95% confidence. Points are for one player in one game."


def simulation_report(summary: Summary, *, brief: bool = False) -> PlayReport:
    """The report of `linework simulate`. At least one game must have been finished."""
    assert summary.statistics is not None
    game, run, found, clear = summary.game, summary.run, summary.statistics, summary.findings
    opened = {move.action: move.games_open / summary.study.games for move in summary.study.moves if move.code is None}
    actions = [
        FigureRow(use.label, [_rate(use.per_game), f"{opened[use.name]:.0%}"], Estimate(use.per_game))
        for use in clear.actions
    ]
    sections = [
        ReportSection("Scores", legend="The share of all scores in each range.", spreads={"Scores": found.scores}),
        *score_rows(summary, brief=brief),
        *wins("seat", found.seats, found.ties),
        *wins("bot", found.by_bot, found.ties),
    ]
    if clear.balance:
        legend = "The best and the worst of things that could be even. Marked gaps are more than noise."
        gaps = [Remark(gap.sentence, gap.beyond_noise) for gap in clear.balance]
        sections.append(ReportSection("Balance", legend=legend, remarks=gaps))
    passes = f"Forced passes a game: {_rate(found.forced_passes, 'none')}."
    legend = "How often each is used, by all players, and the share of games in which it could be."
    sections.append(ReportSection("Actions", passes, legend, FigureTable(["Uses a game", "Games open"], actions)))
    sections += [*answers(summary, brief=brief), *map(measure_section, found.measures)]
    if not brief:
        sections.append(
            ReportSection("Length of games", legend="Moves by all players.", spreads={"Moves": found.moves})
        )
        sections += use_of_board({"": summary})
    if clear.usage:
        most = _MOST_RARE_IN_BRIEF if brief else _MOST_RARE
        rare = [Remark(f"{on.capitalize()}: {_rarely_used(uses, most)}") for on, uses in clear.usage.items()]
        legend = f"Used less than {RARE:.0%} as often as the mean of its kind."
        sections.append(ReportSection("Hardly used (moves a game)", legend=legend, remarks=rare))
    advice = worth_changing(summary.advice, [summary])
    return PlayReport(_setting(game), played(run), headlines(found), sections, advice, _INTERVALS)


def comparison_report(comparison: Comparison, *, brief: bool = False) -> PlayReport:
    """The report of `linework compare`. At least one game must have been finished."""
    versions, run = comparison.versions, comparison.run
    scores = {each.name: each.statistics.scores for each in versions if each.statistics}
    totals, bots = [], " v ".join(run.bots)
    for each in versions:
        found, total = scores[each.name], each.difference and each.difference.total
        size, verdict = _size_and_verdict(total) if total else ("", "")
        verdict += f", for {bots}" if total and not run.plays_well else ""
        figures = [with_margin(found.mean), f"{found.stdev:,.2f}", size]
        totals.append(FigureRow(each.name, figures, found.mean, verdict, bool(total and total.beyond_noise)))
    table = FigureTable(["Mean score", "Deviation", "Difference"], totals)
    has_chance = any(each.game.program.sites for each in versions)
    legend = "Every version was played with the same luck." if has_chance else ""
    sections = [ReportSection("Versions", legend=legend, table=table)]
    itemised = not brief or len(versions) <= _MOST_VERSIONS_ITEMISED_IN_BRIEF
    sections += [
        ReportSection(each.name, each.difference.sentence, table=changes(each.difference) if itemised else None)
        for each in versions
        if each.difference
    ]
    sections += _compared_measures(comparison, brief)
    if not brief and len(versions) <= _MOST_VERSIONS_PICTURED:
        sections += [ReportSection("How scores spread", spreads=scores), *use_of_board(comparison.summaries)]
    subtitle = f"Against {versions[0].name}. Each version: {played(run)}"
    advice = worth_changing(comparison.advice, [each.summary for each in versions])
    return PlayReport(_setting(versions[0].game), subtitle, [], sections, advice, _INTERVALS)


def measure_section(measure: MeasureFigures, title: str = "") -> ReportSection:
    """An author's measure, with its plot."""
    title, when = title or measure.label, "after each move" if measure.each_move else "at the end"
    text = f"'{measure.formula}' {when}: {_mean_of(measure)}."
    if measure.spread:
        return ReportSection(title, text, spreads={measure.label: measure.spread})
    rows = [FigureRow(_STAGES[n], [with_margin(mean, _form_of(measure))], mean) for n, mean in measure.stages.items()]
    return ReportSection(title, text, "How it goes in the course of a game.", FigureTable(["Mean"], rows, is_plot=True))


def _mean_of(measure: MeasureFigures) -> str:
    if not measure.is_share:
        return f"mean {with_margin(measure.mean)}"
    return f"true in {with_margin(measure.mean, SHARE) if measure.each_move else percent(measure.mean)}"


def _form_of(measure: MeasureFigures) -> str:
    return SHARE if measure.is_share else NUMBER


def _compared_measures(comparison: Comparison, brief: bool) -> Iterator[ReportSection]:
    """Each measure's mean in every version that it fits, and on a page its plots too."""
    by_name: dict[str, dict[str, MeasureFigures]] = {}
    for version in comparison.versions:
        for measure in version.statistics.measures if version.statistics else ():
            by_name.setdefault(measure.label, {})[version.name] = measure
    for label, found in by_name.items():
        rows = [FigureRow(name, [with_margin(each.mean, _form_of(each))], each.mean) for name, each in found.items()]
        lacking = [each.name for each in comparison.versions if each.name not in found]
        text = f"Its formula does not fit {listed(lacking)}." if lacking else ""
        is_pictured = not brief and len(found) <= _MOST_VERSIONS_PICTURED
        spreads = {name: each.spread for name, each in found.items() if each.spread and is_pictured}
        yield ReportSection(label, text, table=FigureTable(["Mean"], rows, is_plot=True), spreads=spreads)
        if is_pictured:
            yield from (measure_section(each, f"{label} in {name}") for name, each in found.items() if each.each_move)


def played(run: Circumstances) -> str:
    first = f" from number {run.first:,}" if run.first > 1 else ""
    rotating = ", changing seats" if run.rotate and len(set(run.bots)) > 1 else ""
    bots = f"{run.panel} practised bots" if run.panel > 1 else " v ".join(run.bots)
    return f"{counted(run.games, 'game')}{first} by {bots}{rotating}, seed {run.seed}"


def headlines(found: Statistics) -> list[Headline]:
    """The mean score comes first."""
    scores, moves, at = found.scores, found.moves, found.scores.percentiles
    return [
        Headline("Mean score", with_margin(scores.mean), f"standard deviation {scores.stdev:,.2f}"),
        Headline("Nine scores in ten", f"{at['5']:,} to {at['95']:,}", f"median {at['50']:,}"),
        Headline("Best score", f"{scores.max:,}", f"worst {scores.min:,}"),
        Headline("Moves a game", with_margin(moves.mean), f"from {moves.min:,} to {moves.max:,}"),
    ]


def score_rows(summary: Summary, *, brief: bool = False) -> Iterator[ReportSection]:
    """The section on where the points come from, if the game has score rows."""
    if rows := summary.findings.rows:
        legend = "Means, with each row's parts in small print."
        if any(row.items for row in rows):
            legend += " An item's points, and how often it pays, are for when it is present."
        lines = [line for row in rows for line in _row_and_items(row, brief)]
        table = FigureTable(["Points", "Share", "Present", "Pays"], lines).without_empty_columns()
        yield ReportSection("Where the points come from", legend=legend, table=table)


def _row_and_items(row: RowFigures, brief: bool) -> Iterator[FigureRow]:
    """How often an item is present, or pays, is left out if it is always so for every item of the row."""
    parts = "" if brief else " · ".join(f"{part.label} {part.mean:z,.2f}" for part in row.parts)
    share = "" if row.share is None else f"{row.share:z.1%}"
    yield FigureRow(row.label, [with_margin(row.points), share, "", ""], row.points, detail=parts)
    shown = row.items[:_MOST_ITEMS_IN_BRIEF] if brief else row.items
    some_absent, some_unpaid = any(i.present < 1 for i in row.items), any(i.pays.value < 1 for i in row.items)
    for item in shown:
        present, pays = f"{item.present:.0%}" if some_absent else "", percent(item.pays) if some_unpaid else ""
        yield FigureRow(item.title, [with_margin(item.points), "", present, pays], item.points, rank="item")
    if len(shown) < len(row.items):
        yield FigureRow(f"and {len(row.items) - len(shown)} more", ["", "", "", ""], rank="item")


def wins(kind: str, sides: list[SideFigures], ties: float) -> Iterator[ReportSection]:
    """The section on the wins of each seat or each bot, if there are several."""
    if sides:
        rows = [FigureRow(side.name, [percent(side.wins), with_margin(side.score)], side.wins) for side in sides]
        even_share = sides[0].fair if len({side.fair for side in sides}) == 1 else None
        shared = f"{ties:.1%} of the games end in a shared win." if ties else ""
        yield ReportSection(f"Wins by {kind}", shared, table=FigureTable(["Wins", "Score"], rows, even_share))


def changes(difference: Difference, *, every_row: bool = False) -> FigureTable:
    """The total, and each figure that differs between two versions. Only points have bars, which share a scale."""

    def line(change: Change, label: str, form: str, bar: Estimate | None = None) -> FigureRow:
        size, verdict = _size_and_verdict(change, form)
        figures = [f"{change.before:{form}}", f"{change.after:{form}}", size]
        is_total = change is difference.total
        return FigureRow(label, figures, bar, verdict, change.beyond_noise, rank="total" if is_total else "main")

    in_points = [*(row for row in difference.rows if every_row or not row.same), difference.total]
    rows = [line(change, change.label, NUMBER, change.difference) for change in in_points]
    rows += [line(change, change.label, NUMBER) for change in [difference.moves] if not change.same]
    rows += [line(change, f"{change.label} wins", SHARE) for change in difference.wins if not change.same]
    rows += [line(change, f"{change.label} (measure)", NUMBER) for change in difference.measures]
    return FigureTable(["Before", "After", "Difference"], rows)


def use_of_board(summaries: Mapping[str, Summary]) -> Iterator[ReportSection]:
    """The section with each version's heat maps, if any move uses the board. A lone version needs no name."""
    from linework.engine.pictures.diagrams import board_svg, heat_scenes

    boards = []
    for name, summary in summaries.items():
        if usage := summary.findings.usage:
            busiest = "; ".join(f"{on} {uses[-1].name} ({_rate(uses[-1].per_game)})" for on, uses in usage.items())
            caption = f"The busiest{name and f' in {name}'}, in moves a game: {busiest}."
            scenes = heat_scenes(summary.game, summary.run.seed, heat_of(usage))
            boards.append(HeatMaps(caption, [board_svg(scene, heat) for scene, heat in scenes]))
    if boards:
        yield ReportSection("Use of the board", legend="Darker is used more.", boards=boards)


def worth_changing(advice: list[Advice], summaries: Sequence[Summary], most: int = _MOST_ADVICE) -> ReportSection:
    run, is_well_played = summaries[0].run, all(each.is_well_played for each in summaries)
    if run.games < FEWEST_GAMES:
        return ReportSection("Worth changing", f"It takes {FEWEST_GAMES} games or more to advise.")
    sentences = ["Nothing stands out."] if is_well_played and not advice else []
    if len(advice) > most:
        sentences.append(f"--json lists {len(advice) - most} more.")
    if not is_well_played:
        sentences.append("Only what holds for any player is advised here.")
        if run.plays_well:
            sentences.append("The bot has not learned this game: it does worse than random play.")
        else:
            sentences.append("A verdict on the rest needs the bot 'practised', with all its practice.")
    remarks = [Remark(each.finding, True, each.suggestion) for each in advice[:most]]
    return ReportSection("Worth changing", " ".join(sentences), remarks=remarks)


def _setting(game: Game) -> str:
    options = (f"{name}={str(value).lower()}" for name, value in game.changed_options.items())
    return ", ".join([game.title, counted(game.players, "player"), *options])


def _rarely_used(uses: list[Use], most: int) -> str:
    rare = [use for use in uses if use.rare]
    if not rare:
        return f"none of {len(uses)}. The least used is {uses[0].name} ({_rate(uses[0].per_game)})."
    never = [use.name for use in rare if not use.per_game]
    seldom = [f"{use.name} ({_rate(use.per_game)})" for use in rare if use.per_game]
    groups = (f" {word}: {listed(names, most)}." for word, names in (("Never", never), ("Seldom", seldom)) if names)
    return f"{len(rare)} of {len(uses)}.{''.join(groups)}"


def _size_and_verdict(change: Change, form: str = NUMBER) -> tuple[str, str]:
    if change.same:
        return "0", "the same"
    return with_margin(change.difference, form, "+"), verdict_on(change.difference, beyond_noise=change.beyond_noise)


def _rate(value: float, zero: str = "never") -> str:
    """How often something happens in a game. A rare event gets more decimals, so that it is not rounded to never."""
    if not value:
        return zero
    return f"{value:,.{max(2, -floor(log10(value)))}f}"
