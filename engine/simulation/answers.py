"""The sections of a report that answer a designer's questions: what things are worth, and what decides a game."""

from collections.abc import Iterator

from linework.engine.simulation.advice import loss
from linework.engine.simulation.intervals import Estimate
from linework.engine.simulation.play_report import (
    SHARE,
    FigureRow,
    FigureTable,
    ReportSection,
    percent,
    verdict_on,
    with_margin,
)
from linework.engine.simulation.study import MoveUse, PieceWorth, Standing
from linework.engine.simulation.summary import Summary
from linework.engine.simulation.trials import Trial, is_habit

_MOST_PIECES_IN_BRIEF = 8
_QUARTERS = {0.25: "After a quarter", 0.5: "At half time", 0.75: "After three quarters"}


def answers(summary: Summary, *, brief: bool = False) -> Iterator[ReportSection]:
    """Weak play answers none of these questions."""
    if summary.is_well_played:
        yield from _worth_of_moves(summary)
        yield from _worth_of_pieces(summary, brief)
        yield from _luck_and_skill(summary)
        yield from _when_decided(summary)


def _worth_of_moves(summary: Summary) -> Iterator[ReportSection]:
    tried = [(trial, trial.move) for trial in summary.trials if trial.move]
    if not tried:
        return
    rows = [_trial_row(trial, move) for trial, move in tried]
    table = FigureTable(["Chosen when open", _unit(summary), "Wins"], rows).without_empty_columns()
    legend = f"Each move was tried on {tried[0][0].games:,} games, in which one player did without it."
    best = [
        f"The move {move.label} beats every other whenever it is open: a player who does without {loss(trial)}."
        for trial, move in tried
        if trial.effect < 0 and is_habit(summary.game, move, summary.study.games)
    ]
    text = " ".join(best) or "No one move was found to beat all the others."
    yield ReportSection("What a move is worth", text, legend, table)


def _trial_row(trial: Trial, move: MoveUse) -> FigureRow:
    """A move that the bot shuns is worth what being made to play it gains. Any other is worth what lacking it costs."""
    is_forced = trial.restraint.kind == "once"
    points, wins = (trial.points, trial.wins) if is_forced else (-trial.points, trial.wins and -trial.wins)
    figures = [f"{move.rate.value:.0%}" if move.rate else "", *_gains(points, wins)]
    detail = "if made to play it once" if is_forced else ""
    verdict = verdict_on(points, beyond_noise=bool(trial.effect))
    return FigureRow(move.label, figures, points, verdict, bool(trial.effect), detail)


def _worth_of_pieces(summary: Summary, brief: bool) -> Iterator[ReportSection]:
    for kind in dict.fromkeys(piece.kind for piece in summary.study.pieces):
        pieces = [piece for piece in summary.study.pieces if piece.kind == kind]
        shown, half, text = pieces, _MOST_PIECES_IN_BRIEF // 2, "Each is measured against having another in its place."
        if not pieces[0].dealt:
            text = "These come to players during play, so one may just go to those who are doing well anyway."
        if brief and len(pieces) > _MOST_PIECES_IN_BRIEF:
            shown = pieces[:half] + pieces[-half:]
            text += f" These are the best and the worst of {len(pieces)}."
        table = FigureTable(["Had by", "Points", "Wins"], list(map(_piece_row, shown))).without_empty_columns()
        title = "what being dealt one is worth" if pieces[0].dealt else "how their owners do"
        legend = "The final results of the players who had it, less those of the players who did not."
        yield ReportSection(f"{kind.replace('_', ' ').capitalize()}: {title}", text, legend, table)


def _piece_row(piece: PieceWorth) -> FigureRow:
    figures = [f"{piece.had:.0%}", *_gains(piece.points, piece.wins)]
    verdict = verdict_on(piece.points, beyond_noise=piece.beyond_noise)
    return FigureRow(piece.title, figures, piece.points, verdict, piece.beyond_noise)


def _luck_and_skill(summary: Summary) -> Iterator[ReportSection]:
    if not (skill := summary.skill):
        return
    result = "lead" if skill.wins else "score"
    gain = f"Playing well, and not at random, adds {with_margin(skill.gain)} points to a player's {result}"
    wins = f" and {with_margin(skill.wins, SHARE)} to their chance of winning" if skill.wins else ""
    sentences = [f"{gain}{wins}{'' if skill.beyond_noise else ', which could be noise'}."]
    if not summary.game.program.sites:
        sentences.append("The rules leave nothing to chance.")
    elif not skill.luck:
        sentences.append(f"Chance never changed a good player's {result}.")
    else:
        sentences.append(f"Luck typically moves a good player's {result} by {skill.luck:,.2f} points either way.")
        sentences.append(
            f"Among good and careless players in equal numbers, skill would decide {percent(skill.share)} of how "
            "results differ, and luck the rest."
        )
    legend = "A player at random passes only when there is no other move."
    yield ReportSection("Luck and skill", " ".join(sentences), legend)


def _when_decided(summary: Summary) -> Iterator[ReportSection]:
    standings = summary.study.standings
    if all(each.leads == 0 for each in standings):
        return
    has_rivals = standings[0].leads is not None
    rows = list(map(_standing_row, standings))
    headings = ["The leader wins" if has_rivals else "Settled", "Someone leads"]
    text = "This goes by the scores as they stand, in shares of all the games."
    if not has_rivals:
        text = "This is how much of the variance of the final scores is told by the score so far."
    yield ReportSection("When it is decided", text, table=FigureTable(headings, rows).without_empty_columns())


def _standing_row(standing: Standing) -> FigureRow:
    when, leads = _QUARTERS[standing.share], "" if standing.leads is None else f"{standing.leads:.0%}"
    if standing.leads == 0:
        return FigureRow(when, ["no leader", leads])
    return FigureRow(when, [percent(standing.foretold), leads], standing.foretold)


def _unit(summary: Summary) -> str:
    return "Lead" if len(summary.game.teams) > 1 else "Points"


def _gains(points: Estimate, wins: Estimate | None) -> list[str]:
    return [with_margin(points, sign="+"), with_margin(wins, SHARE, "+") if wins else ""]
