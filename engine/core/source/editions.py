"""When two definitions are the same game, though their looks and words differ or a bundled game has been rewritten.

A bundled file stands for its name and its `edition`; any other file for its substance.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from linework.engine.core.errors import DefinitionError, Fault
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.first_release import bundled_document, first_release
from linework.engine.core.source.layers import merge_chains
from linework.engine.core.source.merge import bare_name
from linework.engine.core.source.nodes import Chain, Mapping, is_ours
from linework.engine.core.source.substance import Substance


def identities(definition: Definition) -> Iterator[str]:
    """Hashes of which definitions of the same rules and map share at least one. Challenge codes carry the first."""
    substance, whole = Substance(definition.rules), substance_hash(definition)
    rules = [each for each in _documents(definition) if substance.of(each, "game")]
    maps = [each for each in definition.map_chain if substance.of(each, "map")]
    stated, _, condition = definition.rules.text("edition").partition("/")
    if condition == whole and re.fullmatch("[0-9a-f]{12}", stated):
        yield stated
    originals = {each: _as_first_released(each, definition, substance) for each in (*rules, *maps)}
    if all(originals.values()) and (plain := _rebuilt(definition, originals.get)):
        yield plain.fingerprint
    if rules and is_ours(rules[0].place.source):
        files = [_edition(each) if is_ours(each.place.source) else substance.of(each, "game") for each in rules]
        yield _hash([files, substance.of(definition.map, "map")])
    yield whole
    yield definition.fingerprint
    if first := _rebuilt(definition, lambda each: _as_first_released(each, definition, substance) or each):
        yield first.fingerprint
        yield substance_hash(first)


def substance_hash(definition: Definition) -> str:
    """Blind to looks and words, but not to a rewrite."""
    substance = Substance(definition.rules)
    return _hash([substance.of(definition.rules, "game"), substance.of(definition.map, "map")])


def borrowed_edition(definition: Definition) -> str:
    """The `edition` with which a one-file copy stays the same game, until its rules or its map are edited."""
    identity, whole = next(identities(definition)), substance_hash(definition)
    return "" if identity == whole or later_options(definition) else f"{identity}/{whole}"


def later_options(definition: Definition) -> list[str]:
    """The options that bundled files have gained since their first release."""
    options = definition.rules.mapping("options")
    firsts = [first for source in definition.rule_sources if (first := first_release(source))]
    released = {bare_name(key, ("options",)) for first in firsts for key in first.mapping("options").entries}
    ours = (name for name in options.entries if is_ours(options.key_place(name).source))
    return [name for name in ours if firsts and name not in released]


def as_bundled_today(definition: Definition) -> Definition:
    """With today's bundled rules in place of other texts of their editions, and of unchanged copies."""
    if all(source.bundled for source in definition.sources):
        return definition
    substance = Substance(definition.rules)

    def today(document: Mapping) -> Mapping:
        source = document.place.source
        if document in definition.map_chain:
            return document
        if is_ours(source):
            current = bundled_document(source.name)
            return current if current and _edition(current) == _edition(document) else document
        for folder in ("games", "games/variants"):
            if current := bundled_document(f"{folder}/{PureWindowsPath(source.name).name}"):
                texts = (current, _as_first_released(current, definition, substance))
                if any(text and substance.of(text, "game") == substance.of(document, "game") for text in texts):
                    return current
        return document

    return _rebuilt(definition, today) or definition


def _documents(definition: Definition) -> list[Mapping]:
    return list(dict.fromkeys(document for chain in definition.rule_chains for document in chain))


def _edition(document: Mapping) -> list[str]:
    return [document.place.source.name, document.text("edition", "1")]


def _as_first_released(document: Mapping, definition: Definition, substance: Substance) -> Mapping | None:
    """The released text of a bundled file, if play is still the same."""
    first = first_release(document.place.source)
    if first is None or document not in definition.map_chain:
        return first if first and _edition(first)[1] == _edition(document)[1] else None
    first = first.mapping("map") if document.place.source in definition.rule_sources else first
    return first if substance.of(first, "map") == substance.of(document, "map") else None


def _rebuilt(definition: Definition, other: Callable[[Mapping], Mapping | None]) -> Definition | None:
    """Merged anew from each file's `other`, or without the file if that is None. None if they do not merge."""
    others = {document: other(document) for document in (*_documents(definition), *definition.map_chain)}

    def exchanged(chain: Chain) -> Chain:
        return tuple(found for document in chain if (found := others[document]) is not None)

    chains, map_chain = tuple(map(exchanged, definition.rule_chains)), exchanged(definition.map_chain)
    if not all((*chains, map_chain)):
        return None
    faults: list[Fault] = []
    try:
        rules, board = merge_chains(chains, "game", faults).tree, merge_chains([map_chain], "map", faults).tree
    except DefinitionError:
        return None
    return None if faults else replace(definition, rules=rules, map=board, rule_chains=chains, map_chain=map_chain)


def _hash(data: Any) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]
