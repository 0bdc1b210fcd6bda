"""Lays a report out as one self-contained web page, with no scripts."""

from collections.abc import Iterable
from importlib.resources import files
from string import Template

import linework
from linework.cli.reports import plots
from linework.cli.reports.plots import escaped
from linework.engine.core.game.game import Game
from linework.engine.simulation.play_report import FigureTable, HeatMaps, PlayReport, Remark, ReportSection
from linework.engine.simulation.summary import Circumstances

_BOXES = "The line runs from the lowest to the highest. The pale box holds nine in ten, and the dark one half."


def html_page(report: PlayReport, kind: str, run: Circumstances, games: Iterable[Game]) -> str:
    """`kind` ends the page's title. The footer identifies the rules of the `games` by their fingerprints."""
    cut_short = f"This run stopped early ({run.stopped}), after {run.games:,} of {run.games_asked:,} games."
    tiles = "".join(
        f"<div><dt>{escaped(each.label)}</dt><dd>{escaped(each.figure)}<small>{escaped(each.detail)}</small></dd></div>"
        for each in report.headlines
    )
    fingerprints = ", ".join(dict.fromkeys(game.definition.fingerprint for game in games))
    sections = list(report.sections)
    sections.insert(0 if tiles else 1, report.advice)  # straight after the main result
    body = [
        f"<h1>{escaped(report.title)}</h1>",
        _paragraph(f"{report.subtitle}."),
        run.stopped and f'<p class="flag">{cut_short}</p>',
        tiles and f'<dl class="tiles">{tiles}</dl>',
        *map(_section, sections),
        f"<footer>{_paragraph(f'{report.footnote} Linework {linework.__version__}, rules {fingerprints}.')}</footer>",
    ]
    template = Template((files(__package__) / "page.html").read_text(encoding="utf-8"))
    return template.substitute(title=f"{escaped(report.title)}: {kind}", body="\n".join(filter(None, body)))


def _section(section: ReportSection) -> str:
    parts = [f"<h2>{escaped(section.title)}</h2>", _paragraph(f"{section.legend} {section.text}".strip())]
    if section.table:
        parts.append(_table(section.table))
    if len(section.spreads) > 1:
        parts += [_paragraph(_BOXES), plots.box_plots(section.spreads, section.title)]
    else:
        parts += [plots.histogram(spread, name) for name, spread in section.spreads.items()]
    if section.remarks:
        parts.append(f"<ul>{''.join(map(_remark, section.remarks))}</ul>")
    if section.boards:
        parts.append(_side_by_side(map(_heat_maps, section.boards)))
    return f"<section>{''.join(parts)}</section>"


def _table(table: FigureTable) -> str:
    bars = plots.Bars([row.bar for row in table.rows if row.bar], table.even_share)
    lines = [f"<tr>{''.join(f'<th>{escaped(heading)}</th>' for heading in ('', '', *table.headings))}</tr>"]
    for row in table.rows:
        is_pale = row.rank == "item" or (bool(row.verdict) and not row.notable)
        label = escaped(row.label) + (row.detail and f"<small>{escaped(row.detail)}</small>")
        cells = [label, bars.bar(row.bar, pale=is_pale) if row.bar else "", *map(escaped, row.figures)]
        if any(each.verdict for each in table.rows):
            cells.append(escaped(row.verdict))
        lines.append(f'<tr class="{row.rank}">{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>')
    legend = _paragraph("The dashed line is an even share.") if table.even_share else ""
    return f"{legend}<table>{''.join(lines)}</table>"


def _remark(remark: Remark) -> str:
    words = escaped(remark.text)
    if remark.suggestion:
        words = f"<b>{words}</b><br>{escaped(remark.suggestion)}"
    return f'<li class="{"flag" * remark.notable}">{words}</li>'


def _heat_maps(board: HeatMaps) -> str:
    return f"<div>{_paragraph(board.caption)}{_side_by_side(f'<figure>{svg}</figure>' for svg in board.pictures)}</div>"


def _side_by_side(parts: Iterable[str]) -> str:
    return f'<div class="pair">{"".join(parts)}</div>'


def _paragraph(words: str) -> str:
    return words and f"<p>{escaped(words)}</p>"
