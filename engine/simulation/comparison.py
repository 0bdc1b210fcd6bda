"""Plays several versions of a game with the same seeds, says how each differs from the first, and advises on that."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from math import ceil, sqrt
from typing import Any

from linework.engine.core.game.game import Game
from linework.engine.core.source.nodes import content
from linework.engine.errors import UsageError
from linework.engine.simulation.advice import Advice, listed
from linework.engine.simulation.intervals import Estimate, mean_across, mean_of, pooled
from linework.engine.simulation.measures import scale_of
from linework.engine.simulation.plan import make_plan
from linework.engine.simulation.run import Progress, Run, Stages
from linework.engine.simulation.statistics import FEWEST_BEYOND_NOISE, Statistics
from linework.engine.simulation.summary import Circumstances, Runner, Summary, described
from linework.engine.simulation.tally import whole_win
from linework.engine.simulation.trials import FEWEST_GAMES

MOST_VERSIONS = 40
_MOST_ROWS_NAMED = 3
_RATING_SHIFT = 0.1


@dataclass(frozen=True)
class Change:
    """One figure, game by game. `same` is true if it did not differ in any game.

    The interval of the difference allows for the bots' luck in learning. `learning` is the margin for that alone, and
    is None unless several bots practised.
    """

    name: str
    label: str
    before: float
    after: float
    difference: Estimate
    beyond_noise: bool
    same: bool
    learning: float | None


@dataclass(frozen=True)
class Difference:
    """`wins` is by seat, and empty unless both versions have the same number of players, two or more."""

    total: Change
    rows: list[Change]
    moves: Change
    wins: list[Change]
    measures: list[Change]
    sentence: str


@dataclass(frozen=True)
class Version:
    """The first version is the one that the others are measured against. It has no `difference`."""

    name: str
    summary: Summary = field(repr=False)
    difference: Difference | None

    @property
    def game(self) -> Game:
        return self.summary.game

    @property
    def statistics(self) -> Statistics | None:
        return self.summary.statistics

    def to_data(self) -> dict[str, Any]:
        difference = {"difference": self.difference and asdict(self.difference)}
        return {"name": self.name} | described(self.game) | difference | self.summary.figures()


@dataclass(frozen=True)
class Comparison:
    run: Circumstances
    versions: list[Version]

    @property
    def summaries(self) -> dict[str, Summary]:
        """Each version by itself, by its name."""
        return {each.name: each.summary for each in self.versions}

    @cached_property
    def advice(self) -> list[Advice]:
        """What the other versions spoil or mend, and then what they share with the first."""
        differences = {each.name: each.difference for each in self.versions if each.difference}
        return _advice_on_versions(self.summaries, differences)

    def to_data(self) -> dict[str, Any]:
        """What `linework compare --json` prints."""
        versions, advice = [version.to_data() for version in self.versions], list(map(asdict, self.advice))
        return {"format": 1} | self.run.to_data() | {"versions": versions, "advice": advice}


def compare(
    versions: Mapping[str, Game],
    games: int | None = 1000,
    *,
    bots: str | Sequence[str] = "random",
    seed: int | None = None,
    rotate: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    stages: Stages | None = None,
    backend: str | None = None,
    measures: Mapping[str, str] | None = None,
    move_measures: Mapping[str, str] | None = None,
    practice_seeds: Sequence[int] = (),
) -> Comparison:
    """Plays `games` games of each named version. It stops early as `simulate` does, with as many games of each.

    Each version is practised from the same seeds, unless `practice_seeds` gives a first one for each.
    """
    if not 2 <= len(versions) <= MOST_VERSIONS:
        raise UsageError(f"A comparison takes 2 to {MOST_VERSIONS} versions of a game, not {len(versions)}.")
    games_by_version = list(versions.values())
    plan = make_plan(
        games_by_version, bots, seed, rotate=rotate, backend=backend, measures=measures, move_measures=move_measures,
        practice_seeds=practice_seeds,
    )  # fmt: skip
    runner = Runner(jobs, scheduler, progress, stages)
    run = runner.play(plan, games)
    names, summaries, compared = list(versions), runner.summaries(run, trials=True), []
    for number, (name, summary) in enumerate(zip(names, summaries, strict=True)):
        before, after = summaries[0].statistics, summary.statistics
        difference = _difference(run, number, (names[0], name), before, after) if number and before and after else None
        compared.append(Version(name, summary, difference))
    return Comparison(summaries[0].run, compared)


def _difference(run: Run, version: int, names: tuple[str, str], before: Statistics, after: Statistics) -> Difference:
    base, game = run.plan.versions[0], run.plan.versions[version]
    players, both = game.players, base.players * game.players

    def change(kind: str, key: str | int, label: str, means: tuple[float, float], scale: int, tests: int = 1) -> Change:
        learners = run.sums.by_learner(version, (kind, key))
        sums, difference = pooled(learners), mean_across(learners, scale)
        real = sums.count >= FEWEST_BEYOND_NOISE and mean_across(learners, tests=tests).excludes(0)
        name = f"seat_{key + 1}" if isinstance(key, int) else key or kind
        excess = (difference.margin or 0) ** 2 - (mean_of(sums, scale).margin or 0) ** 2
        learning = sqrt(max(excess, 0)) if len(learners) > 1 else None
        return Change(name, label, *means, difference, real, not sums.squares, learning)

    labels = {row.name: row.label for row in before.rows + after.rows}
    old, new = ({row.name: row.points.value for row in each.rows} for each in (before, after))
    rows = [
        change("row", name, label, (old.get(name, 0.0), new.get(name, 0.0)), both, len(labels))
        for name, label in labels.items()
    ]
    seats = zip(before.seats, after.seats, strict=True) if len(before.seats) == len(after.seats) else ()
    wins = [
        change(
            "wins", seat, was.name, (was.wins.value, now.wins.value), whole_win(players), players if players > 2 else 1
        )
        for seat, (was, now) in enumerate(seats)
    ]
    total = change("total", "", "Total", (before.scores.mean.value, after.scores.mean.value), both)
    moves = change("moves", "", "Moves a game", (before.moves.mean.value, after.moves.mean.value), 1)
    earlier = {(each.name, each.each_move): each for each in before.measures}
    pairs = zip(run.plan.measures.get(version, ()), after.measures, strict=True)
    shared = [(measure, was, now) for measure, now in pairs if (was := earlier.get((now.name, now.each_move)))]
    measures = [
        change("measure", now.name, now.label, (was.mean.value, now.mean.value), scale, len(shared))
        for measure, was, now in shared
        for scale in [scale_of(base, measure) * scale_of(game, measure)]
    ]
    sentences = [_of_total(total, names, run.sums.games), _of_rows(rows), _of_moves(moves), _of_wins(wins)]
    sentences += [_of_measures(measures), _of_learning(total)]
    if not run.plays_well:
        bots = listed(list(dict.fromkeys(run.plan.bots)))
        sentences[0] = f"Played by {bots}, {sentences[0]}"
        sentences.append("A player who plans ahead may find otherwise.")
    return Difference(total, rows, moves, wins, measures, " ".join(filter(None, sentences)))


def _of_total(total: Change, names: tuple[str, str], games: int) -> str:
    base, name = names
    size, margin = abs(total.difference.value), total.difference.margin
    if total.same:
        return f"{name} gave exactly the same mean score as {base} in every game."
    amount = f"{size:,.2f} points {'more' if total.difference.value >= 0 else 'less'} than {base}"
    if margin is None or games < FEWEST_BEYOND_NOISE:
        return f"{name} scores {amount}, but it takes {FEWEST_BEYOND_NOISE} games or more to tell that from noise."
    if total.beyond_noise:
        share = f", or {size / total.before:.1%}" if total.before > size and total.after > 0 else ""
        return f"{name} scores {amount}{share}, give or take {margin:,.2f}: that is more than noise."
    reach = ceil((size + margin) * 100) / 100
    return (
        f"{name} scores {amount}, give or take {margin:,.2f}: that could be noise. "
        f"Any real difference is likely to be under {reach:,.2f} points."
    )


def _of_rows(rows: list[Change]) -> str:
    moved = sorted((row for row in rows if row.beyond_noise), key=lambda row: -abs(row.difference.value))
    listed = ", ".join(f"{row.label} ({row.difference.value:+,.2f})" for row in moved[:_MOST_ROWS_NAMED])
    if len(moved) > _MOST_ROWS_NAMED:
        listed += f" and {len(moved) - _MOST_ROWS_NAMED} more"
    return f"What changed in the score: {listed}." if moved else ""


def _of_moves(moves: Change) -> str:
    longer = moves.difference.value
    return f"Games are {abs(longer):,.2f} moves {'longer' if longer > 0 else 'shorter'}." if moves.beyond_noise else ""


def _of_wins(wins: list[Change]) -> str:
    gainer = max((seat for seat in wins if seat.beyond_noise), key=lambda seat: seat.difference.value, default=None)
    return f"{gainer.label} wins {gainer.after:.1%} of the games instead of {gainer.before:.1%}." if gainer else ""


def _of_measures(measures: list[Change]) -> str:
    moved = [f"{each.label} ({each.difference.value:+,.2f})" for each in measures if each.beyond_noise]
    return f"Measures that changed: {', '.join(moved)}." if moved else ""


def _of_learning(total: Change) -> str:
    if total.learning is None or total.same:
        return ""
    if round(total.learning, 2):
        return f"The bots' own luck in learning could be {total.learning:,.2f} points of it, and is in the margin."
    return "Bots that practised separately agree on this, so their luck in learning plays no visible part."


def _advice_on_versions(summaries: Mapping[str, Summary], differences: Mapping[str, Difference]) -> list[Advice]:
    """The first of the `summaries` is the one that the others differ from. Versions with one trouble share a line."""
    (base_name, base), *others = summaries.items()
    if base.run.games < FEWEST_GAMES:
        return []
    troubles = {name: {(each.about, each.name): each for each in summaries[name].advice} for name in summaries}
    brought, kept = [], []
    for key in dict.fromkeys(key for found in troubles.values() for key in found):
        having = [name for name in summaries if key in troubles[name]]
        first = troubles[having[0]][key]
        if len(having) == len(summaries):
            kept.append(_introduced(troubles[having[-1]][key], "In every version"))
        elif having[0] != base_name:
            brought.append(_introduced(first, f"New in {listed(having)}"))
        else:
            spared = listed([name for name in summaries if name not in having])
            brought.append(replace(_introduced(first, f"In {base_name}"), suggestion=f"It does not show in {spared}."))
    if not all(each.is_well_played for each in summaries.values()):
        return [*brought, *kept]
    ratings = [name for name, other in others if _outgrows_rating(base, other, differences[name])]
    fresh = [name for name in differences if not troubles[name].keys() - troubles[base_name].keys()]
    unfelt = _unfelt(base_name, {name: differences[name] for name in fresh})
    return [*unfelt, *brought, *_ratings(base_name, ratings), *kept]


def _introduced(advice: Advice, where: str) -> Advice:
    return replace(advice, finding=f"{where}: {advice.finding}")


def _unfelt(base: str, differences: Mapping[str, Difference]) -> Iterator[Advice]:
    changes = {name: (d.total, d.moves, *d.rows, *d.wins, *d.measures) for name, d in differences.items()}
    if same := [name for name in changes if all(change.same for change in changes[name])]:
        finding = f"Every game of {listed(same)} scored and lasted exactly as in {base}."
        yield Advice("version", "", finding, "If it should differ, check that the new rule is ever reached.")
    if faint := [name for name in changes if name not in same and not any(c.beyond_noise for c in changes[name])]:
        finding = f"Nothing in {listed(faint)} can be told from {base}."
        yield Advice("version", "", finding, "If players should feel it, make the change larger.")


def _outgrows_rating(base: Summary, other: Summary, difference: Difference) -> bool:
    one, another = (each.game.definition.rules.mapping("result").mapping("rating") for each in (base, other))
    is_alike = one.entries and content(one) == content(another) and base.game.players == other.game.players == 1
    total = difference.total
    return bool(is_alike) and total.beyond_noise and abs(total.difference.value) > _RATING_SHIFT * abs(total.before)


def _ratings(base: str, names: list[str]) -> Iterator[Advice]:
    if names:
        finding = f"Scores in {listed(names)} are far from those of {base}, but are rated on the same scale."
        yield Advice("rating", "", finding, "Move the bands under 'result: rating' by the difference.")
