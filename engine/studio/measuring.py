"""What a draft does to scores and balance, against its original."""

from dataclasses import dataclass

from linework.engine.bots import practise
from linework.engine.core.game.game import Game
from linework.engine.errors import UsageError
from linework.engine.simulation import compare, reporting, simulate
from linework.engine.simulation.answers import answers
from linework.engine.simulation.plan import make_plan
from linework.engine.simulation.play_report import Headline, ReportSection
from linework.engine.simulation.practice import learners
from linework.engine.simulation.statistics import heat_of

_SEED = 1


@dataclass(frozen=True)
class Measurement:
    """A short report on the draft. `heat` says how much each point is used, from 0 to 1, by the point's name."""

    games: int
    seconds: float
    played: str
    headline: Headline
    sections: list[ReportSection]
    heat: dict[str, float]


def practise_step(draft: Game, original: Game | None, step: int) -> int:
    """Lets one of the bots that `measure` needs practise, counting from 0, and gives the number of them.

    An edit of the draft then waits for one practice at most, and not for them all.
    """
    wanted = learners(make_plan([original, draft] if original else [draft], "practised", _SEED, rotate=False))
    practise(*wanted[step % len(wanted)])
    return len(wanted)


def measure(draft: Game, original: Game | None, original_title: str, games: int | None, bot: str) -> Measurement:
    """Plays the draft, and the original with the same cards if there is one.

    Without `games`, it plays the usual number. Raises UsageError if a game fails.
    """
    if original is None:
        summary, before, difference = simulate(draft, games, bots=bot, seed=_SEED, jobs=1), None, None
    else:
        comparison = compare({"the original": original, "the draft": draft}, games, bots=bot, seed=_SEED, jobs=1)
        summary = comparison.versions[1].summary
        before, difference = comparison.versions[0].statistics, comparison.versions[1].difference
    run, found = summary.run, summary.statistics
    if run.failure or found is None:
        raise UsageError(f"A trial game ran into a fault. {run.failure.faults[0].message if run.failure else ''}")
    if difference:
        table = reporting.changes(difference, every_row=True)
        sentence = difference.sentence[0].upper() + difference.sentence[1:]
        points = [ReportSection(f"Against {original_title}", sentence, table=table)]
    else:
        points = list(reporting.score_rows(summary, brief=True))
    spreads = {name: each.scores for name, each in (("Before", before), ("After", found)) if each}
    sections = [
        *points,
        ReportSection("Scores", spreads=spreads),
        *reporting.wins("seat", found.seats, found.ties),
        reporting.worth_changing(summary.advice, [summary], most=len(summary.advice)),
        *answers(summary, brief=True),
        *map(reporting.measure_section, found.measures),
        *reporting.use_of_board({"": summary}),
    ]
    used = heat_of(summary.findings.all_usage)
    heat = {draft.board.points[number].name: value for (on, number), value in used.items() if on == "points"}
    return Measurement(run.games, run.seconds, reporting.played(run), reporting.headlines(found)[0], sections, heat)
