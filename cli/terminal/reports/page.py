"""A simulation as one self-contained web page. Every text passes through `_text` on its way in."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from string import Template

import linework
from linework.cli.terminal.drawing.text import safe
from linework.cli.terminal.reports import plots, wording
from linework.engine.core.errors import LineworkError
from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Layer, Scene
from linework.engine.core.source.output import OutputKind
from linework.engine.pictures import board_svg
from linework.engine.simulation.figures import RowFigures, Side
from linework.engine.simulation.intervals import Estimate
from linework.engine.simulation.summary import Statistics, Summary
from linework.engine.simulation.usage import RARE, Use
from linework.engine.table.wording import title as game_title

REPORT = OutputKind.starting("a report", rb"<!doctype html>.*?<title>[^<]*: (simulation|comparison)</title>\s*<style>")
_MOST_RARE = 24


def report_html(summary: Summary) -> str:
    game, run, found = summary.game, summary.run, summary.statistics
    assert found is not None
    title = _text(game_title(game))
    cut_short = f"This run stopped early ({run.stopped}), after {run.games:,} of {run.games_asked:,} games."
    about = f"{wording.INTERVALS} Linework {linework.__version__}, definition {game.definition.fingerprint}."
    body = [
        f"<h1>{title}</h1>",
        _paragraph(f"{wording.setting(game)}. {wording.played(run)}."),
        f'<p class="flag">{cut_short}</p>' if run.stopped else "",
        _tiles(found),
        _balance(found),
        _section("Scores", "The share of all scores in each range.", plots.histogram(found.scores, "Scores")),
        _rows(found.rows),
        _sides("Seat", found.seats, found.ties),
        _sides("Bot", found.by_bot, found.ties),
        _pair(_actions(found), _lengths(found)),
        _board(game, run.seed, found.usage),
        f"<footer>{_paragraph(about)}</footer>",
    ]
    template = Template((files(__package__) / "page.html").read_text(encoding="utf-8"))
    return template.substitute(title=f"{title}: simulation", body="\n".join(filter(None, body)))


def _tiles(found: Statistics) -> str:
    scores, moves, at = found.scores, found.moves, found.scores.percentiles
    margin = "from one game" if scores.mean.margin is None else f"± {scores.mean.margin:,.2f}"
    tiles = (
        ("Mean score", f"{scores.mean.value:z,.1f}", f"{margin}, deviation {scores.stdev:,.1f}"),
        ("Nine scores in ten", f"{at['5']:,} to {at['95']:,}", f"median {at['50']:,}"),
        ("Best score", f"{scores.max:,}", f"worst {scores.min:,}"),
        ("Moves a game", f"{moves.mean.value:,.1f}", f"forced passes: {wording.rate(found.forced_passes, 'none')}"),
    )
    listed = (f"<div><dt>{name}</dt><dd>{value}<small>{note}</small></dd></div>" for name, value, note in tiles)
    return f'<dl class="tiles">{"".join(listed)}</dl>'


def _balance(found: Statistics) -> str:
    gaps = [f'<li class="{"flag" * gap.beyond_noise}">{_text(gap.sentence)}</li>' for gap in found.balance]
    about = "The best and the worst of things that could be even. Marked gaps are more than noise."
    return _section("Balance", about, f"<ul>{''.join(gaps)}</ul>") if gaps else ""


def _rows(rows: list[RowFigures]) -> str:
    if not rows:
        return ""
    bars = plots.Bars([row.points for row in rows] + [item.points for row in rows for item in row.items])
    lines, has_items = [], any(row.items for row in rows)
    for row in rows:
        blank = ["", ""] * has_items
        figures = wording.points(row.points), wording.share(row.share), *blank
        lines.append(_line(row.label, bars.bar(row.points), figures))
        for item in row.items:
            figures = wording.points(item.points), "", f"{item.present:.0%}", wording.percent(item.pays)
            lines.append(_line(item.title, bars.bar(item.points, minor=True), figures, minor=True))
        if row.parts:
            parts = _text(" · ".join(f"{part.label} {part.mean:z,.2f}" for part in row.parts))
            lines.append(f'<tr class="minor"><td colspan="{4 + len(blank)}"><small>{parts}</small></td></tr>')
    about = "Means, with each row's parts in small print."
    if has_items:
        about += " An item's points, and how often it pays, are for when it is present."
    share = "Share" if rows[0].share is not None else ""
    headings = ["Score row", "", "Points", share, *["Present", "Pays"] * has_items]
    return _section("Where the points come from", about, _table(headings, lines))


def _sides(kind: str, sides: list[Side], ties: float) -> str:
    if not sides:
        return ""
    even = len({side.fair for side in sides}) == 1
    bars = plots.Bars([side.wins for side in sides], sides[0].fair if even else None)
    lines = (
        _line(side.name, bars.bar(side.wins), (wording.percent(side.wins), wording.points(side.score)))
        for side in sides
    )
    about = f"{'The dashed line is an even share. ' * even}Ties: {ties:.1%}."
    return _section(f"Wins by {kind.lower()}", about, _table((kind, "", "Wins", "Score"), lines))


def _actions(found: Statistics) -> str:
    bars = plots.Bars([Estimate(use.per_game) for use in found.actions])
    lines = (_line(use.label, bars.bar(Estimate(use.per_game)), [wording.rate(use.per_game)]) for use in found.actions)
    return _section("Actions", "How often each is used, by all players.", _table(("Action", "", "A game"), lines))


def _lengths(found: Statistics) -> str:
    about = f"Moves by all players, from {found.moves.min:,} to {found.moves.max:,}."
    return _section("Length of games", about, plots.histogram(found.moves, "Moves a game", 460, 230))


def _board(game: Game, seed: int, usage: dict[str, list[Use]]) -> str:
    if not usage:
        return ""
    layers, figures = _fixed_layers(game, seed), []
    for kinds in filter(None, ([on for on in usage if on != "cells"], [on for on in usage if on == "cells"])):
        shown = tuple(layer for layer in layers if layer.on == "points" or layer.on not in kinds)
        figures.append(f"<figure>{board_svg(Scene(game.board, shown), _heat(usage, kinds))}</figure>")
    busiest = "; ".join(f"{on} {uses[-1].name} ({wording.rate(uses[-1].per_game)})" for on, uses in usage.items())
    about = f"Darker is used more. The busiest, in moves a game: {busiest}."
    rare = (
        f"<li><b>{on.capitalize()}</b>: {_text(wording.rarely_used(uses, _MOST_RARE))}</li>"
        for on, uses in usage.items()
    )
    what_is_rare = f"Used less than {RARE:.0%} as often as the mean of its kind. In brackets: moves a game."
    return _section("Use of the board", about, _pair(*figures)) + _section(
        "Hardly used", what_is_rare, f"<ul>{''.join(rare)}</ul>"
    )


def _fixed_layers(game: Game, seed: int) -> list[Layer]:
    """The opening layers that chance does not move. The others would mislead."""
    try:
        first, *others = (game.start(seed + number).scene(0).layers for number in range(6))
    except LineworkError:
        return []
    return [layer for layer in first if layer.members and all(layer in layers for layers in others)]


def _heat(usage: dict[str, list[Use]], kinds: list[str]) -> dict[tuple[str, int], float]:
    return {
        (on, use.number): use.per_game / usage[on][-1].per_game for on in kinds for use in usage[on] if use.per_game
    }


def _line(name: str, bar: str, figures: Iterable[str], *, minor: bool = False) -> str:
    cells = "".join(f"<td>{cell}</td>" for cell in (_text(name), bar, *map(_text, figures)))
    return f'<tr class="{"minor" * minor}">{cells}</tr>'


def _table(headings: Sequence[str], lines: Iterable[str]) -> str:
    return f"<table><tr>{''.join(f'<th>{heading}</th>' for heading in headings)}</tr>{''.join(lines)}</table>"


def _section(heading: str, about: str, content: str) -> str:
    return f"<section><h2>{heading}</h2>{_paragraph(about)}{content}</section>"


def _pair(*parts: str) -> str:
    return f'<div class="pair">{"".join(parts)}</div>' if any(parts) else ""


def _paragraph(words: str) -> str:
    return f"<p>{_text(words)}</p>"


def _text(words: str) -> str:
    return escape(safe(words))
