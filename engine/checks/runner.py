"""Runs checks, and loads each game once for all the checks that share it."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from linework.engine.checks import expectations
from linework.engine.checks.clean_runs import note_clean, was_clean
from linework.engine.checks.discovery import read_check_file
from linework.engine.checks.playthrough import Failure, Playthrough, StoppedError
from linework.engine.checks.script import Check, CheckStep, number, pairs, read_checks, scalars
from linework.engine.core.compiler.settings import declared_options, option_values
from linework.engine.core.game.game import Game
from linework.engine.core.source.cache_keys import cache_key
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.layers import DocumentReader, checked_merge
from linework.engine.core.source.library import Reference
from linework.engine.core.source.migrating import up_to_date
from linework.engine.core.source.nodes import Mapping, content, plain
from linework.engine.errors import DefinitionError, Fault, UsageError, fail
from linework.engine.files.archive import shown_path

DOINGS: dict[str, Callable[[Playthrough, CheckStep], None]] = {
    "deal": Playthrough.deal,
    "play": Playthrough.play,
    "force": Playthrough.force,
    "set": Playthrough.set,
    "pass_until": Playthrough.pass_until,
    "play_until": Playthrough.play_until,
}
EXPECTATIONS: dict[str, Callable[[Playthrough, CheckStep], Iterator[Failure]]] = {
    "legal": expectations.legal,
    "refused": expectations.refused,
    "refused_deal": expectations.refused_deal,
    "to_act": expectations.to_act,
    "over": expectations.over,
    "winners": expectations.winners,
    "score": expectations.score,
    "scores": expectations.scores,
    "rating": expectations.rating,
    "expect": expectations.expect,
    "sees": expectations.sees,
    "hidden": expectations.hidden,
    "said": expectations.said,
}
_MOST_KEPT = 32


@dataclass(frozen=True)
class CheckResult:
    """`faults` are mistakes in the check or in its game. A file that cannot be read gives one result with no name."""

    file: str
    name: str
    line: int
    failures: tuple[Failure, ...] = ()
    faults: tuple[Fault, ...] = ()

    @property
    def status(self) -> Literal["passed", "failed", "error"]:
        return "failed" if self.failures else "error" if self.faults else "passed"

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def __str__(self) -> str:
        return "\n".join([f"{self.file}: {self.name}: {self.status}", *map(str, (*self.failures, *self.faults))])


class GameCache:
    """Lasts for one run, so that an edited file is read again. `variants` are stacked on every check's game."""

    def __init__(self, variants: Sequence[Reference] = ()) -> None:
        self.variants = tuple(variants)
        self.files: set[Path] = set()
        """Every file that a game was made from."""
        self._definitions: dict[object, Definition | DefinitionError] = {}
        self._games: dict[object, Game] = {}

    def of(self, check: Check) -> Game:
        definition, stated = self._definition(check), check.settings.entries.get("players")
        declared = declared_options(definition.rules)
        given: dict[str, object] = {}
        for name, value in pairs(check.options):
            given[name.text] = plain(value)
            try:
                option_values(declared, given)
            except UsageError as error:
                raise fail(str(error), name.place) from None
        players = number(stated) if stated else None
        key = (definition.fingerprint, players, *option_values(declared, given).values())
        if key not in self._games:
            if len(self._games) == _MOST_KEPT:
                del self._games[next(iter(self._games))]
            try:
                self._games[key] = Game(definition, players, given)
            except UsageError as error:
                raise fail(str(error), stated.place if stated else check.place) from None
        return self._games[key]

    def key_of(self, checks: Sequence[Check]) -> str | None:
        """Stands for all that the results of these checks, of one file, depend on. None if a game's file is faulty."""
        try:
            games = [cache_key(each) for each in dict.fromkeys(map(self._definition, checks))]
        except DefinitionError:
            return None
        return json.dumps([games, checks[0].place.source.text, [str(check.place) for check in checks]])

    def _definition(self, check: Check) -> Definition:
        settings, source = check.settings, check.place.source
        named = [settings.entries.get(key) for key in ("game", "definition", "map", "variants", "rules")]
        key = (source.path.parent if source.path else source, json.dumps([n and content(n) for n in named]))
        if key not in self._definitions:
            try:
                self._definitions[key] = definition = _amended(self._load(check), settings)
                self.files |= {each.path for each in definition.sources if each.path}
            except DefinitionError as error:
                self._definitions[key] = error
                self.files |= {f.place.source.path for f in error.faults if f.place and f.place.source.path}
        found = self._definitions[key]
        if isinstance(found, DefinitionError):
            raise DefinitionError(*found.faults)
        return found

    def _load(self, check: Check) -> Definition:
        settings = check.settings
        variants = [*scalars(settings.entries.get("variants")), *self.variants]
        if "definition" in settings:
            if "game" in settings or "map" in settings or variants:
                message = "A stored definition is a whole game, so it takes no other game, map or variant."
                raise fail(message, settings.key_place("definition"), "Keep one or the other.")
            return _stored(settings)
        game = settings.scalar("game")
        if game is None:
            raise fail("This check names no game.", check.place, "Add 'game:' and a name or a path, at the top.")
        return load_definition(game, variants, settings.scalar("map"))


def _stored(settings: Mapping) -> Definition:
    try:
        return Definition.from_data(plain(settings.entries["definition"]))
    except DefinitionError as error:
        place = settings.key_place("definition")
        raise DefinitionError(*(replace(fault, place=fault.place or place) for fault in error.faults)) from None


def _amended(definition: Definition, settings: Mapping) -> Definition:
    """With the map and the changes of rule that are written in the check's own file."""
    drawn, changes, faults = settings.entries.get("map"), settings.mapping("rules"), list[Fault]()
    for key in changes.entries.keys() & {"extends", "map"}:
        raise fail(f"'{key}' cannot stand under 'rules'.", changes.key_place(key), "Use the check's 'game' or 'map'.")
    if changes.entries:
        (chain,) = up_to_date(((definition.rules, changes),))
        definition = replace(definition, rules=checked_merge([chain], "game", faults, chain[-1]))
    if isinstance(drawn, Mapping):
        chain = DocumentReader().chain(drawn, "map")
        definition = replace(definition, map=checked_merge([chain], "map", faults, drawn), map_chain=chain)
    if faults:
        raise DefinitionError(*faults)
    return definition


def run_files(files: Iterable[Path], only: str = "", games: GameCache | None = None) -> Iterator[CheckResult]:
    """Runs the checks whose name, or whose file's name, contains `only`. A faulty file gives a result too."""
    games = games or GameCache()
    for path in files:
        try:
            checks = read_checks(read_check_file(path))
        except DefinitionError as error:
            yield CheckResult(shown_path(path), "", 0, faults=error.faults)
            continue
        chosen = [c for c in checks if any(only.casefold() in name.casefold() for name in (c.name, path.stem))]
        yield from _run_unless_clean(chosen, games) if chosen else ()


def _run_unless_clean(checks: Sequence[Check], games: GameCache) -> list[CheckResult]:
    key = games.key_of(checks)
    if key and was_clean(key):
        return [CheckResult(check.place.source.name, check.name, check.place.line) for check in checks]
    results = [run_check(check, games) for check in checks]
    if key and all(result.passed for result in results):
        note_clean(key)
    return results


def run_check(check: Check, games: GameCache) -> CheckResult:
    """A failed expectation does not end the check; a refused move does."""
    failures: list[Failure] = []
    faults: tuple[Fault, ...] = ()
    try:
        steps = check.steps()
        if not any(step.verb in EXPECTATIONS for step in steps):
            hint = f"Add a step with one of: {', '.join(EXPECTATIONS)}."
            raise fail("This check expects nothing.", check.place, hint)
        played = Playthrough(games.of(check), check)
        for step in steps:
            if step.verb in DOINGS:
                DOINGS[step.verb](played, step)
            else:
                failures += EXPECTATIONS[step.verb](played, step)
        played.look()
        played.cards.refuse_leftovers()
    except StoppedError as stopped:
        failures.append(stopped.failure)
    except DefinitionError as error:
        faults = error.faults
    return CheckResult(check.place.source.name, check.name, check.place.line, tuple(failures), faults)
