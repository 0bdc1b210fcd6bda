"""When two definitions are the same game, though their looks and words differ or a bundled game has been rewritten.

A bundled file stands for its name and its `edition`, and any other file for its substance. People have shared challenge
codes that hold these hashes, so none of them may change.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import PureWindowsPath

from linework.engine.core.source.definition import Definition, short_hash, with_map_rating
from linework.engine.core.source.layers import documents_of, merge_chains
from linework.engine.core.source.merge import bare_name
from linework.engine.core.source.migrating import up_to_date
from linework.engine.core.source.nodes import Chain, Mapping, is_ours
from linework.engine.errors import DefinitionError, Fault
from linework.engine.formats.releases import earliest, texts_of, was_in_the_first_release
from linework.engine.formats.substance import Substance


def identities(definition: Definition) -> Iterator[str]:
    """Hashes of which definitions of the same rules and map share at least one. Challenge codes carry the first."""
    substance = Substance(definition.rules)
    rules = [each for each in documents_of(definition.written_chains) if substance.of(each, "game")]
    maps = [each for each in definition.map_chain if substance.of(each, "map")]
    stated, _, condition = definition.rules.text("edition").partition("/")
    if condition and condition == substance_hash(definition) and re.fullmatch("[0-9a-f]{12}", stated):
        yield stated
    # The first release's codes hold the fingerprint of its own texts, with all their looks and words.
    originals = {each: _as_first_released(each, definition, substance) for each in (*rules, *maps)}
    if all(originals.values()) and (plain := _rebuilt(definition, originals.get)):
        yield plain.fingerprint
    if rules and is_ours(rules[0].place.source):
        files = [_edition(each) if is_ours(each.place.source) else substance.of(each, "game") for each in rules]
        yield short_hash([files, substance.of(definition.map, "map")])
    yield substance_hash(definition)
    yield definition.fingerprint
    if first := _rebuilt(definition, lambda each: _as_first_released(each, definition, substance) or each):
        yield first.fingerprint
        yield substance_hash(first)


def code_readings(definition: Definition) -> Iterator[tuple[int, list[str]]]:
    """Each number that a challenge code may be stamped with for these rules, and the options that the code then holds.

    An option that a bundled game gains is left out of the codes that do not use it, so older ones read as they did.
    """
    for known in (definition, as_bundled(definition)):
        gained = _gained_options(known)
        options = [name for name in known.rules.mapping("options").entries if name not in gained]
        for identity in identities(known):
            yield from ((int(identity, 16) + more, options + gained[:more]) for more in range(len(gained) + 1))


def substance_hash(definition: Definition) -> str:
    """A hash that is blind to looks and words, but not to a rewrite of the rules."""
    substance = Substance(definition.rules)
    return short_hash([substance.of(definition.rules, "game"), substance.of(definition.map, "map")])


def borrowed_edition(definition: Definition) -> str:
    """The `edition` with which a one-file copy stays the same game, until its rules or its map are edited."""
    identity, whole = next(identities(definition)), substance_hash(definition)
    return "" if identity == whole or _gained_options(definition) else f"{identity}/{whole}"


def every_edition(definition: Definition) -> Iterator[Definition]:
    """The definition itself, and then the same variants and map on each other edition of its bundled files."""
    yield definition
    for document in documents_of(definition.written_chains):
        texts = texts_of(document.place.source.name) if is_ours(document.place.source) else []
        newest = {_edition(text): text for text in reversed(texts) if _edition(text) != _edition(document)}
        for text in newest.values():
            if other := _rebuilt(definition, partial(_exchanged, document, text)):
                yield replace(other, rules=with_map_rating(other.rules, other.map, []))


def _exchanged(old: Mapping, new: Mapping, document: Mapping) -> Mapping:
    return new if document is old else new.mapping("map") if document is old.entries.get("map") else document


def as_bundled(definition: Definition) -> Definition:
    """The definition with Linework's own text in place of each file that claims to be bundled, or is a copy of one.

    That text is the newest of the same edition.
    """
    if all(source.bundled for source in definition.sources):
        return definition
    substance = Substance(definition.rules)

    def original(document: Mapping) -> Mapping:
        name = PureWindowsPath(document.place.source.name).name
        texts = (text for folder in ("games", "games/variants") for text in texts_of(f"{folder}/{name}"))
        return next((text for text in texts if substance.of(text, "game") == substance.of(document, "game")), document)

    def bundled(document: Mapping) -> Mapping:
        claimed = document if is_ours(document.place.source) else original(document)
        texts = texts_of(claimed.place.source.name) if is_ours(claimed.place.source) else ()
        return next((text for text in texts if _edition(text) == _edition(claimed)), document)

    return _rebuilt(definition, lambda each: each if each in definition.map_chain else bundled(each)) or definition


def _edition(document: Mapping) -> tuple[str, str]:
    return document.place.source.name, document.text("edition", "1")


def _gained_options(definition: Definition) -> list[str]:
    options = definition.rules.mapping("options")
    oldest = filter(None, map(earliest, definition.rule_sources))
    released = {bare_name(key, ("options",)) for document in oldest for key in document.mapping("options").entries}
    return [name for name in options.entries if is_ours(options.key_place(name).source) and name not in released]


def _as_first_released(document: Mapping, definition: Definition, substance: Substance) -> Mapping | None:
    """The first release's text of a bundled file, if play is still the same."""
    first = earliest(document.place.source) if was_in_the_first_release(document.place.source) else None
    if first is None or document not in definition.map_chain:
        return first if first and _edition(first) == _edition(document) else None
    first = first.mapping("map") if document.place.source in definition.rule_sources else first
    return first if substance.of(first, "map") == substance.of(document, "map") else None


def _rebuilt(definition: Definition, other: Callable[[Mapping], Mapping | None]) -> Definition | None:
    """The definition with each file exchanged for its `other`, or left out if that is None.

    None if they do not merge.
    """
    others = {
        document: other(document) for document in (*documents_of(definition.written_chains), *definition.map_chain)
    }

    def exchanged(chain: Chain) -> Chain:
        return tuple(found for document in chain if (found := others[document]) is not None)

    written, map_chain = tuple(map(exchanged, definition.written_chains)), exchanged(definition.map_chain)
    if not all((*written, map_chain)):
        return None
    faults: list[Fault] = []
    try:
        chains = up_to_date(written)
        rules, board = merge_chains(chains, "game", faults).tree, merge_chains([map_chain], "map", faults).tree
    except DefinitionError:
        return None
    return None if faults else Definition(rules, board, chains, map_chain, written, stored_packs=definition.packs)
