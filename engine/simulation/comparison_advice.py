"""What to make of a comparison: the troubles that a change brings, mends or leaves."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from linework.engine.core.source.nodes import content
from linework.engine.simulation.advice import FEWEST_GAMES, Advice, listed
from linework.engine.simulation.changes import Difference
from linework.engine.simulation.summary import Summary

_RATING_SHIFT = 0.1


def advice_on_versions(summaries: Mapping[str, Summary], differences: Mapping[str, Difference]) -> list[Advice]:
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
    ratings = [name for name, other in others if _outgrows_rating(base, other, differences[name])]
    return [*_unfelt(base_name, differences), *brought, *_ratings(base_name, ratings), *kept]


def _introduced(advice: Advice, where: str) -> Advice:
    return replace(advice, finding=f"{where}: {advice.finding}")


def _unfelt(base: str, differences: Mapping[str, Difference]) -> Iterator[Advice]:
    changes = {name: (each.total, each.moves, *each.rows, *each.wins) for name, each in differences.items()}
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
