"""An author's own measures: which of them fit each version, what is kept of them, and their figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from linework.engine.core.compiler.ir.traps import typed_in
from linework.engine.core.compiler.sections.measures import Measure, written_measures
from linework.engine.core.game.game import Game
from linework.engine.core.game.replays import Measured, is_share
from linework.engine.errors import DefinitionError, UsageError
from linework.engine.simulation.intervals import Estimate, Histogram, Moments, add_each, mean_of, share_of

THOUSANDTHS = 1000
"""A mean over a game's moves is kept in these, since all sums are of whole numbers."""


def measures_by_version(
    versions: Sequence[Game], at_the_end: Mapping[str, str], after_moves: Mapping[str, str]
) -> tuple[tuple[Measure, ...], ...]:
    """Each version gets its own measures, and those of the caller and of the other versions that fit its rules.

    Raises DefinitionError if one of the caller's formulas fits no version.
    """
    if twice := at_the_end.keys() & after_moves.keys():
        raise UsageError(f"Two measures are called '{min(twice)}'. Give each a name of its own.")
    given = [Measure(name, typed_in(text), name in after_moves) for name, text in {**at_the_end, **after_moves}.items()]
    for measure in given:
        faults = [_fault(game, measure) for game in versions]
        if faults[0] and all(faults):
            raise faults[0]
    written = [written_measures(game.definition.rules) for game in versions]
    chosen = []
    for game, own in zip(versions, written, strict=True):
        by_name: dict[str, Measure] = {}
        for measure in chain(given, own, *written):
            if measure.name not in by_name and not _fault(game, measure):
                by_name[measure.name] = measure
        chosen.append(tuple(by_name.values()))
    return tuple(chosen)


def _fault(game: Game, measure: Measure) -> DefinitionError | None:
    try:
        is_share(game, measure)
    except DefinitionError as error:
        return error
    return None


def figures_in(game: Measured, measure: Measure) -> list[int]:
    """A measure of the end has a value for each seat. One of the moves has just their mean, in thousandths."""
    values = game.values[measure.name]
    return [_thousandths(sum(values), sum(game.moves_by_stage))] if measure.each_move else values


def scale_of(game: Game, measure: Measure) -> int:
    """What the sum of one game's figures is divided by."""
    return THOUSANDTHS if measure.each_move else game.players


def _thousandths(total: int, moves: int) -> int:
    return (2 * THOUSANDTHS * total + moves) // (2 * moves) if moves else 0


@dataclass
class MeasureSums:
    """`stages` is for a measure of the moves, and `values` for one of the end."""

    games: Moments
    values: Histogram = field(default_factory=Histogram)
    stages: dict[int, Moments] = field(default_factory=dict)

    @staticmethod
    def of(games: Sequence[Measured], measure: Measure) -> "MeasureSums":
        figures = [figures_in(game, measure) for game in games]
        sums = MeasureSums(Moments.of(list(map(sum, figures))))
        if not measure.each_move:
            sums.values = Histogram.of(list(chain.from_iterable(figures)))
            return sums
        for game in games:
            stages = enumerate(zip(game.values[measure.name], game.moves_by_stage, strict=True))
            add_each(
                sums.stages, {n: Moments.of([_thousandths(total, moves)]) for n, (total, moves) in stages if moves}
            )
        return sums

    def add(self, other: "MeasureSums") -> None:
        self.games.add(other.games)
        self.values.add(other.values)
        add_each(self.stages, other.stages)


def mean_of_measure(game: Game, measure: Measure, sums: MeasureSums) -> Estimate:
    mean = mean_of(sums.games, scale_of(game, measure))
    return share_of(mean.value, sums.games.count) if is_share(game, measure) and not measure.each_move else mean
