"""Finds all that is wrong with a file: by loading it in every way that it can be played, and by playing it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from linework.engine.checks.clean_runs import note_clean, was_clean
from linework.engine.checks.runner import run_files
from linework.engine.checks.trial_games import Trials
from linework.engine.checks.unread_map_parts import unread_parts
from linework.engine.core.compiler.outline import Outline
from linework.engine.core.game.game import Game
from linework.engine.core.source.cache_keys import cache_key
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.includes import files_of
from linework.engine.core.source.reader import read_document
from linework.engine.core.source.schema import check_schema, kind_of
from linework.engine.core.source.translations import language_of
from linework.engine.errors import DefinitionError, Fault, Place, Source
from linework.engine.files.manifests import is_manifest, is_pack
from linework.engine.files.systems import quote
from linework.engine.files.workspace import is_file
from linework.engine.packs.pack import pack_faults
from linework.engine.pictures.palette import parse_colour
from linework.engine.rulebook.gaps import rulebook_gaps
from linework.engine.rulebook.retelling import Retelling
from linework.engine.table.guide_rehearsal import is_guided, rehearsed
from linework.engine.table.library_menu import trial_setups
from linework.engine.table.setup import Setup

GAMES = 3


def validate_checks(path: Path) -> list[Fault]:
    """The mistakes in a file of checks, and a warning for each check that fails."""
    faults: list[Fault] = []
    for result in run_files([path]):
        faults += result.faults
        for failure in result.failures[:1]:
            hint = "'linework check' shows what happens instead."
            faults.append(Fault(f"The check '{result.name}' fails.", failure.place, hint, warning=True))
    return list(dict.fromkeys(faults))


def validate_any(path: str, playable: Callable[[str | Path], list[Fault]]) -> list[Fault]:
    """The faults of a file of any kind, or of a pack. `playable` validates each game, variant and map."""
    file = Path(path)
    try:
        if is_pack(file) or is_manifest(file) or (is_file(file) and file.suffix.lower() == ".zip"):
            return pack_faults(file, playable, validate_checks)
        if is_file(file):
            document = read_document(file)
            if (kind := kind_of(document)) == "check":
                return validate_checks(file)
            if kind in ("save", "pack"):
                check_schema(document, kind)
                return []
    except DefinitionError as error:
        return list(error.faults)
    return playable(path)


def validate(
    game: str | Path,
    variants: Sequence[str] = (),
    map: str | None = None,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    games: int = GAMES,
    seed: int = 0,
    progress: Callable[[int, int], None] | None = None,
    further: Callable[[Game], Iterable[Fault]] | None = None,
) -> list[Fault]:
    """Tries each player count and each option's other value, unless they are given.

    `progress` is told, again and again, how many of these set-ups are done and how many there are. `further` finds
    the faults in a part of the files that only a tool of a higher layer can read.
    """
    try:
        definition = load_definition(game, variants, map)
        setups = trial_setups(definition, players, options or {})
    except DefinitionError as error:
        return list(error.faults)
    run = _run_key(definition, setups, games, seed, bool(further))
    if run and was_clean(run):
        return []
    command = ["linework validate", quote(str(game)), *(f"--variant {quote(name)}" for name in variants)]
    command += [f"--map {quote(map)}"] if map else []
    found: dict[object, Fault] = {}
    number = 0
    trials = Trials(range(seed, seed + games), lambda: progress(number, len(setups)) if progress else None)
    for number, setup in enumerate(setups):
        flags = [f"--option {name}={str(value).lower()}" for name, value in setup.options.items()]
        again = " ".join([*command, f"--players {setup.players}", *flags])
        with_rulebook = bool(games and _own_sources(definition)) and number in (0, len(setups) - 1)
        for fault in _try(definition, setup, trials, again, number, with_rulebook=with_rulebook):
            if (key := (fault.place, fault.message)) not in found or found[key].warning > fault.warning:
                found[key] = fault
        if not all(fault.warning for fault in found.values()):
            break
    faults = list(found.values())
    fits = all(fault.warning for fault in faults)  # a map for another game is full of parts that nothing reads
    faults += _not_yet_told(trials.out_of_reach.warnings(), faults) if fits else ()
    faults += unread_parts(definition, only_misspelt=not fits)
    faults += _unknown_colours(Outline(definition))
    faults += _translation_faults(definition, setups[0]) if fits else ()
    if further and fits and _own_sources(definition):
        faults += further(Game(definition, setups[0].players, setups[0].options))
    if run and not faults:
        note_clean(run)
    faults = [_in_own_file(fault, definition) for fault in faults]
    return sorted(dict.fromkeys(faults), key=lambda fault: (fault.warning, fault.place.line if fault.place else 0))


def _run_key(definition: Definition, setups: Sequence[Setup], *details: object) -> str | None:
    """Stands for all that a validation depends on. That includes the game's own map, on which its guide is played."""
    tried = [(setup.players, dict(setup.options)) for setup in setups]
    try:
        return cache_key(definition, cache_key(definition.on_its_own_map()), tried, *details)
    except DefinitionError:
        return None


def _own_sources(definition: Definition) -> list[Source]:
    return [source for source in definition.sources if not source.bundled]


def _not_yet_told(warnings: Iterable[Fault], told: Sequence[Fault]) -> list[Fault]:
    """A game's own `warn` may have said of a map that a piece cannot be met there."""
    pieces = {name for fault in told for name in re.findall('"(.+?)"', fault.message)}
    return [each for each in warnings if not any(f"'{name}'" in each.message for name in pieces)]


def _in_own_file(fault: Fault, definition: Definition) -> Fault:
    """Nobody can change a bundled file, so a warning about one moves to the top of the author's own."""
    own = _own_sources(definition)
    if not (fault.warning and fault.place and fault.place.source.bundled and own):
        return fault
    source = next((each for each in reversed(own) if each is not definition.map.place.source), own[-1])
    named = (n for n, line in enumerate(source.lines, 1) if line.startswith(("extends:", "map:", "name:")))
    hint = f"{fault.hint} This comes of using {fault.place.source.name} with your file."
    return replace(fault, place=Place(source, next(named, 1), 1), hint=hint.strip())


def _translation_faults(definition: Definition, setup: Setup) -> Iterator[Fault]:
    """The faults of an author's own translations."""
    own = (each for found in definition.translations.values() for each in found if not each.bundled)
    for language in sorted(set(map(language_of, own))):
        try:
            Game(definition, setup.players, setup.options, language)
        except DefinitionError as error:
            yield from error.faults
        else:
            for translation in definition.translated_into(language).values():
                faults = translation.stray_texts(definition.rules)
                yield from (fault for fault in faults if fault.place and not fault.place.source.bundled)


def _unknown_colours(outline: Outline) -> Iterator[Fault]:
    """A colour with a formula in it is known only in play."""
    groups = (*outline["pieces"], *outline["display"], *outline.map_pieces)
    for value in (entry["colour"] for group in groups for entry in group):
        if value.text and "{" not in value.text and not parse_colour(value.text):
            hint = 'Write a name such as teal, or a code in quotes such as "#3e8ef7".'
            yield Fault(f"'{value.text}' is not a colour.", value.place, hint, warning=True)


def _try(
    definition: Definition, setup: Setup, trials: Trials, command: str, number: int, *, with_rulebook: bool
) -> Iterator[Fault]:
    try:
        game = Game(definition, setup.players, setup.options)
    except DefinitionError as error:
        about_the_map = all(fault.place and fault.place == definition.map.key_place("name") for fault in error.faults)
        # A map may suit fewer players than its game allows.
        for fault in error.faults:
            limited = replace(fault, hint=f"It cannot be played by {setup.players}.", warning=True)
            yield limited if number and about_the_map else fault
        return
    yield from game.warnings
    try:
        yield from _map_warnings(game) if trials.seeds else ()
        yield from rulebook_gaps(game) if with_rulebook else ()
        yield from Retelling(game).faults() if trials.seeds and _own_sources(definition) else ()
    except DefinitionError as error:
        yield from error.faults
        return
    yield from _guide_faults(game) if trials.seeds and is_guided(game) else ()
    yield from trials.faults(game, command)


def _guide_faults(game: Game) -> Iterator[Fault]:
    """A guide that was inherited, and that a variant or a map has made wrong, is no fault: it is just not offered."""
    guide, last = game.outline["guide"], game.definition.rule_chains[-1][-1]
    played, usual = (
        [source.text for source in each.map_sources] for each in (game.definition, game.definition.on_its_own_map())
    )
    if played == usual and any(value.origin in files_of(last) for value in guide.values()):
        try:
            rehearsed(game)
        except DefinitionError as error:
            yield from error.faults


def _map_warnings(game: Game) -> Iterator[Fault]:
    map = game.outline.map
    for fault in game.map_warnings():
        is_own_rule = map.origin.bundled and fault.place and not fault.place.source.bundled
        yield fault if is_own_rule else replace(fault, place=map["name"].key_place)
    for border in map["borders"]:
        is_coast = game.board.waters.get(border.name)  # the sea may lie beside every link
        if not game.board.link_marks.get(border.name) and not is_coast:
            hint = "A line must run between the points, and on a grid A1 is at [0, 0]. Banks must be two or more."
            yield Fault(f"No link crosses the border '{border.name}'.", border.key_place, hint, warning=True)
