"""Runs checks."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from linework.engine.checks import formula_steps, move_steps, score_steps
from linework.engine.checks.discovery import read_check_file
from linework.engine.checks.game_cache import Games
from linework.engine.checks.playthrough import Table
from linework.engine.checks.results import Failure, Result, StoppedError
from linework.engine.checks.script import Check, Step, read_checks
from linework.engine.core.errors import DefinitionError, Fault, fail
from linework.engine.core.source.archive import shown_path

DOINGS: dict[str, Callable[[Table, Step], None]] = {
    "deal": Table.deal,
    "play": Table.play,
    "force": Table.force,
    "set": Table.set,
    "pass_until": Table.pass_until,
    "play_until": Table.play_until,
}
EXPECTATIONS: dict[str, Callable[[Table, Step], Iterator[Failure]]] = {
    "legal": move_steps.legal,
    "refused": move_steps.refused,
    "refused_deal": move_steps.refused_deal,
    "to_act": move_steps.to_act,
    "over": move_steps.over,
    "winners": move_steps.winners,
    "score": score_steps.score,
    "scores": score_steps.scores,
    "rating": score_steps.rating,
    "expect": formula_steps.expect,
    "sees": formula_steps.sees,
    "hidden": formula_steps.hidden,
    "said": formula_steps.said,
}


def run_files(files: Iterable[Path], only: str = "", games: Games | None = None) -> Iterator[Result]:
    """Runs the checks whose name, or whose file's name, contains `only`. A faulty file gives a result too."""
    games = games or Games()
    for path in files:
        try:
            checks = read_checks(read_check_file(path))
        except DefinitionError as error:
            yield Result(shown_path(path), "", 0, faults=error.faults)
            continue
        for check in checks:
            if any(only.casefold() in name.casefold() for name in (check.name, path.stem)):
                yield run_check(check, games)


def run_check(check: Check, games: Games) -> Result:
    """A failed expectation does not end the check; a refused move does."""
    failures: list[Failure] = []
    faults: tuple[Fault, ...] = ()
    try:
        steps = check.steps()
        if not any(step.verb in EXPECTATIONS for step in steps):
            hint = f"Add a step with one of: {', '.join(EXPECTATIONS)}."
            raise fail("This check expects nothing.", check.place, hint)
        table = Table(games.of(check), check)
        for step in steps:
            if step.verb in DOINGS:
                DOINGS[step.verb](table, step)
            else:
                failures += EXPECTATIONS[step.verb](table, step)
        table.look()
        table.cards.refuse_leftovers()
    except StoppedError as stopped:
        failures.append(stopped.failure)
    except DefinitionError as error:
        faults = error.faults
    return Result(check.place.source.name, check.name, check.place.line, tuple(failures), faults)
