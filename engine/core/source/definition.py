"""A game's rules and map, merged from all their files and checked against the schemas."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Any, cast

from linework.engine.core.source.bundled_copies import bundled_as
from linework.engine.core.source.credits import Credits, PackIdentity, each_once
from linework.engine.core.source.includes import files_of
from linework.engine.core.source.layers import (
    KIND_NAMES,
    DocumentReader,
    checked_merge,
    documents_of,
    fits,
    is_house_rule,
    merge_chains,
    sources_of,
)
from linework.engine.core.source.library import Reference, bundled_source
from linework.engine.core.source.merge import under_main_key
from linework.engine.core.source.migrating import up_to_date
from linework.engine.core.source.nodes import Chain, Chains, Mapping, Node, Scalar, content, is_ours, is_removal
from linework.engine.core.source.pack_identities import pack_of
from linework.engine.core.source.schema import FORMAT, READABLE_FORMATS, in_file_order, kind_of
from linework.engine.core.source.schema_shape import Shape
from linework.engine.core.source.stack import clash
from linework.engine.core.source.translations import FOLDER, Translation, language_of, translations_beside
from linework.engine.errors import (
    DefinitionError,
    Fault,
    LineworkError,
    Source,
    UsageError,
    fail,
    nearest,
    suggesting,
)
from linework.engine.files import limits
from linework.engine.files.text import decode, printable

_HASHED_WORDS = {"define": "let", "let": "kept"}  # a key that is renamed must not change the hashes that people hold
_ABOUT_THE_FILE = ("format", "extends", "house_rules", "include")
_DAMAGED = "The stored rules are damaged, or come from a newer version of Linework."


@dataclass(frozen=True, eq=False)
class Definition:
    """`rules` and `map` are merged. The chains are the documents that they came from, each ancestor first.

    `written_chains` are the `rule_chains` as their files have them, before they were brought up to date.
    """

    rules: Mapping = field(repr=False)
    map: Mapping = field(repr=False)
    rule_chains: Chains = field(repr=False)
    map_chain: Chain = field(repr=False)
    written_chains: Chains = field(repr=False)
    stored_translations: dict[Source, list[Source]] = field(default_factory=dict, repr=False)
    """Those that came with a stored copy of a file, by that file."""
    stored_packs: dict[Source, PackIdentity] = field(default_factory=dict, repr=False)
    """The pack that each stored copy of a file came from."""

    @property
    def rule_sources(self) -> tuple[Source, ...]:
        """The game, then each variant, in the order in which they apply."""
        return sources_of(self.rule_chains)

    @property
    def map_sources(self) -> tuple[Source, ...]:
        return sources_of([self.map_chain])

    @property
    def sources(self) -> tuple[Source, ...]:
        """Every file, once. Included files come straight after the one that includes them."""
        documents = documents_of((*self.rule_chains, self.map_chain))
        return tuple(dict.fromkeys(source for document in documents for source in files_of(document)))

    @property
    def has_changed_rules(self) -> bool:
        """False for a game with no variant, or with variants that change only looks and words, like a translation."""
        variants = (document for chain in self.rule_chains for document in chain[1:])
        sections = ((key, node) for variant in variants for key, node in variant.entries.items())
        shape = Shape.of("game")
        return any(_bears_on_play(node, shape.child(key)) for key, node in sections if key not in _ABOUT_THE_FILE)

    @cached_property
    def fingerprint(self) -> str:
        """A short hash of the merged content. Comments, layout, `reveals` and the names of files do not change it."""
        rules, unhashed = self.rules, ("format", "edition", "map", "sentences")  # the last is for the studio alone
        for section in rules.entries.keys() & {"flow", "actions", "triggers"}:
            rules = _with(rules, section, _without_reveals(rules.mapping(section)))
        parts = [
            [[key, content(value)] for key, value in tree.entries.items() if key not in ignored]
            for tree, ignored in ((as_hashed(rules), unhashed), (self.map, ("format", "for")))
        ]
        return short_hash(parts)

    @cached_property
    def translations(self) -> dict[Source, list[Source]]:
        """The translations of each game, variant and map."""
        sources = (*self.rule_sources, *self.map_sources)
        return {source: self.stored_translations.get(source) or translations_beside(source) for source in sources}

    @cached_property
    def packs(self) -> dict[Source, PackIdentity]:
        """The pack of each game, variant and map that came in one."""
        sources = (*self.rule_sources, *self.map_sources)
        return {source: pack for source in sources if (pack := self.stored_packs.get(source) or pack_of(source))}

    @property
    def credits(self) -> Credits:
        return self.credits_of(documents_of(self.rule_chains), self.map_chain)

    def credits_of(self, rules: Sequence[Mapping] = (), map: Sequence[Mapping] = ()) -> Credits:
        """Of some of its documents. A file's `credits` are added to those of the file that it extends."""
        packs = (self.packs.get(document.place.source) for document in (*rules, *map))
        return Credits(_credits_in(rules), _credits_in(map), tuple(dict.fromkeys(filter(None, packs))))

    @property
    def languages(self) -> set[str]:
        """The languages into which any of its files is translated."""
        return {language_of(each) for found in self.translations.values() for each in found}

    def translated_into(self, language: str) -> dict[Mapping, Translation]:
        """By document. A map that is written inside the rules is translated with them."""
        documents = {each.place.source: each for each in reversed(documents_of((*self.rule_chains, self.map_chain)))}
        return {
            documents[source]: Translation.read(each, documents[source])
            for source, found in self.translations.items()
            for each in found
            if language_of(each) == language
        }

    def in_language(self, language: str) -> "Definition":
        """For compiling only: its fingerprint is not the game's. Raises DefinitionError for a faulty translation."""
        if not language or not (translations := self.translated_into(language)):
            return self
        documents = {document: cast(Mapping, each.of(document)) for document, each in translations.items()}
        *chains, map_chain = (
            tuple(documents.get(each, each) for each in chain) for chain in (*self.rule_chains, self.map_chain)
        )
        board = merge_chains([map_chain], "map", []).tree
        rules = with_map_rating(merge_chains(chains, "game", []).tree, board, [])
        for translation in reversed(translations.values()):
            rules = translation.adding_to(rules)
        rules = _with(rules, "language", Scalar(language, language, rules.place))
        return replace(self, rules=rules, map=board, rule_chains=tuple(chains), map_chain=map_chain)

    def on_map(self, chain: Chain, inline: Mapping | None = None) -> "Definition":
        """The same rules on the map with this chain. Raises DefinitionError."""
        rules = merge_chains(self.rule_chains, "game", []).tree
        moved = _finish(rules, self.rule_chains, self.written_chains, chain, inline, [])
        return replace(moved, stored_translations=self.stored_translations, stored_packs=self.stored_packs)

    def on_its_own_map(self) -> "Definition":
        """The same rules on the map that they name."""
        return self.on_map(*_usual_map(DocumentReader(), self.rule_chains))

    def to_data(self) -> dict[str, Any]:
        """Plain data from which `from_data` makes the same definition on any machine.

        `rules` lists, for the game and each stacked variant, its files by number. `map` does so for the map;
        there, a file of the rules stands for the map that is written inside it. Included files are in neither
        list: they follow the file that includes them. After them come its translations, unless it is bundled.
        A file that came in a pack has that pack's identity.
        """
        names: dict[Source, str] = {}
        for document in documents_of((*self.rule_chains, self.map_chain)):
            source = document.place.source
            names |= {file: _portable_name(file) for file in files_of(document)}
            for each in () if is_ours(source) else self.translations[source]:
                names[each] = f"{FOLDER}/{PureWindowsPath(each.name).name}"
        numbers = {source: number for number, source in enumerate(names)}
        packs = {source: {"pack": asdict(pack)} for source, pack in self.packs.items()}
        return {
            "format": FORMAT,
            "files": [{"name": name, **packs.get(source, {}), "text": source.text} for source, name in names.items()],
            "rules": [[numbers[document.place.source] for document in chain] for chain in self.rule_chains],
            "map": [numbers[document.place.source] for document in self.map_chain],
        }

    @staticmethod
    def from_data(data: Any) -> "Definition":
        """Needs none of the original files. The data may be a stranger's: it is checked as files are."""
        if not _is_stored_definition(data):
            raise fail(_DAMAGED)
        documents, translations = _stored_documents(data["files"])
        if not all(number in documents for chain in (*data["rules"], data["map"]) for number in chain):
            raise fail(_DAMAGED)
        written = tuple(dict.fromkeys(tuple(documents[number] for number in chain) for chain in data["rules"]))
        of_rules = {number for chain in data["rules"] for number in chain}
        map_chain = tuple(documents[n].mapping("map") if n in of_rules else documents[n] for n in data["map"])
        inline = map_chain[-1] if data["map"][-1] in of_rules else None
        rule_chains, faults = up_to_date(written), list[Fault]()
        rules = checked_merge(rule_chains, "game", faults)
        definition = _finish(rules, rule_chains, written, map_chain, inline, faults)
        stated = ((document, data["files"][number].get("pack")) for number, document in documents.items())
        packs = {document.place.source: PackIdentity.of(pack) for document, pack in stated if pack}
        return replace(definition, stored_translations=translations, stored_packs=packs)


def _credits_in(documents: Sequence[Mapping]) -> tuple[str, ...]:
    """Of the bundled ones only the last counts, since it names the makers of those before it."""
    stating = [
        document for document in documents if "credits" in document and not is_removal(document.entries["credits"])
    ]
    restated = [document for document in stating if bundled_as(document.place.source)][:-1]
    return each_once(document.text("credits") for document in stating if document not in restated)


def _bears_on_play(node: Node, shape: Shape) -> bool:
    if shape.is_look or not isinstance(node := under_main_key(node, shape), Mapping):
        return not shape.is_look
    return any(_bears_on_play(value, shape.child(key)) for key, value in node.entries.items())


def as_hashed(rules: Mapping) -> Mapping:
    """The rules with the keys of each action spelt as hashes have them."""

    def spelt(action: Node) -> Node:
        if not isinstance(action, Mapping):
            return action
        entries = {
            " ".join(_HASHED_WORDS.get(word, word) for word in key.split(" ")): node
            for key, node in action.entries.items()
        }
        return replace(action, entries=entries)

    if not isinstance(actions := rules.entries.get("actions"), Mapping):
        return rules
    return _with(
        rules, "actions", replace(actions, entries={key: spelt(each) for key, each in actions.entries.items()})
    )


def _without_reveals(group: Mapping) -> Mapping:
    """Declaring what a rule reveals changes nothing of play, so an upgraded file must keep its hash."""
    for name, rule in group.entries.items():
        if isinstance(rule, Mapping):
            entries = {key: node for key, node in rule.entries.items() if key != "reveals"}
            steps = {"steps": _without_reveals(rule.mapping("steps"))} if "steps" in rule else {}
            group = _with(group, name, replace(rule, entries=entries | steps))
    return group


def short_hash(data: Any) -> str:
    """Saved games and challenge codes hold these hashes, so the way in which they are made must never change."""
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def load_definition(game: Reference, variants: Sequence[Reference] = (), map: Reference | None = None) -> Definition:
    """The game with the variants stacked on it in order, on its own map or on `map`.

    Each is a name or a path; or a scalar of some file, which is then looked for from that file and inside its pack.
    `game` may also be a variant, a pack, or a map, which brings the game that it is for.
    Raises UsageError for an unknown name, and DefinitionError with all the faults found in the files.
    """
    reader = DocumentReader()
    document = reader.document(game, "game")
    map_chain: Chain | None = None
    if not fits(document, "game"):
        map_chain = reader.chain(_expect(document, "map", game, "a game, a variant or a map"), "map")
        game = _game_of(map_chain)
        document = _expect(reader.document(game, "game"), "game", game, "a game")
    chain = reader.chain(document, "game")
    written = tuple(dict.fromkeys((chain, *(_variant_chain(reader, variant, chain[0]) for variant in variants))))
    rule_chains, faults = up_to_date(written), list[Fault]()
    rules = checked_merge(rule_chains, "game", faults)
    inline = None
    try:
        if map is not None:
            map_chain = reader.chain(_expect(reader.document(map, "map"), "map", map, "a map"), "map")
        elif map_chain is None:
            map_chain, inline = _usual_map(reader, rule_chains)
    except DefinitionError as error:
        known = {fault.place for fault in faults}
        raise DefinitionError(*faults, *(f for f in error.faults if f.place is None or f.place not in known)) from None
    return _finish(rules, rule_chains, written, map_chain, inline, faults)


def _finish(
    rules: Mapping, rule_chains: Chains, written: Chains, map_chain: Chain, inline: Mapping | None, faults: list[Fault]
) -> Definition:
    board = checked_merge([map_chain], "map", faults, inline)
    rules = rules if faults else with_map_rating(rules, board, faults)
    if faults:
        raise DefinitionError(*in_file_order(dict.fromkeys(faults)))
    return Definition(rules, board, rule_chains, map_chain, written)


def _wrong_call(reference: Reference, message: str) -> LineworkError:
    return fail(message, reference.place) if isinstance(reference, Scalar) else UsageError(message)


def _expect(document: Mapping, wanted: Any, reference: Reference, description: str) -> Mapping:
    if not fits(document, wanted):
        raise _wrong_call(
            reference, f"{document.place.source.name} is {KIND_NAMES[kind_of(document)]}, not {description}."
        )
    return document


def _game_of(map_chain: Chain) -> Scalar:
    for document in reversed(map_chain):
        if game := document.scalar("for"):
            return game
    hint = "Add 'for:' and the game's name, or name the game and give this file with --map."
    raise fail("This map does not say which game it is for.", map_chain[-1].place, hint)


def _variant_chain(reader: DocumentReader, reference: Reference, root: Mapping) -> Chain:
    document = reader.document(reference, "game")
    name = document.place.source.name
    if kind_of(document) == "map":
        raise _wrong_call(reference, f"{name} is a map, not a variant. Give it with --map.")
    chain = reader.chain(_expect(document, "game", reference, "a variant"), "game")
    if len(chain) == 1 and document is not root:
        raise _wrong_call(reference, f"{name} has no 'extends', so it is not a variant.")
    if chain[0] is not root:
        games = chain[0].place.source.name, root.place.source.name
        raise _wrong_call(reference, f"{name} is a variant of {games[0]}, so it cannot be stacked on {games[1]}.")
    return chain


def _usual_map(reader: DocumentReader, rule_chains: Chains) -> tuple[Chain, Mapping | None]:
    """The map that the rules name, and its top document if that is written inside them."""
    naming = [[document for document in chain if "map" in document] for chain in rule_chains]
    overruled = {
        document
        for documents in naming
        for at, document in enumerate(documents)
        for later in documents[at + 1 :]
        if document is rule_chains[0][0] or not is_house_rule(later)  # a house rule knows only the game's own map
    }
    nodes = [
        document.entries["map"] for document in documents_of(list(map(tuple, naming))) if document not in overruled
    ]
    if not nodes or any(map(is_removal, nodes)):
        hint = "Add 'map:' with a map's name or path, or give one with --map."
        raise fail("The game names no map.", rule_chains[0][-1].place, hint)
    maps = []
    for node in nodes:
        if not isinstance(node, Scalar | Mapping):
            raise fail("'map' takes one name or path, or the map itself.", node.place)
        if isinstance(node, Mapping) and "name" not in node and "extends" not in node:
            hint = "To change part of a map, add 'extends:' and its name. A whole new map needs a 'name:'."
            raise fail("A map that is written here takes the place of the game's own.", node.place, hint)
        maps.append(node if isinstance(node, Mapping) else _expect(reader.document(node, "map"), "map", node, "a map"))
        if maps[-1] is not maps[0] and content(maps[-1]) != content(maps[0]):
            fault = clash(("map",), nodes[0].place, node.place)
            raise DefinitionError(replace(fault, hint="Choose the map with --map."))
    return reader.chain(maps[0], "map"), maps[0] if maps[0] is nodes[0] else None


def _portable_name(source: Source) -> str:
    return source.name if is_ours(source) else PureWindowsPath(source.name).name  # splits at both kinds of slash


def _stored_documents(files: list[dict[str, str]]) -> tuple[dict[int, Mapping], dict[Source, list[Source]]]:
    """The documents by number, and the translations of each."""
    reader, waiting = DocumentReader(), enumerate(_stored_source(file["name"], file["text"]) for file in files)

    def next_file(path: Scalar) -> Source:
        for _, source in waiting:
            return source
        raise fail(f"The stored rules lack '{path.text[:80]}'.", path.place)

    documents, translations = dict[int, Mapping](), dict[Source, list[Source]]()
    for number, source in waiting:
        if documents and source.name.startswith(f"{FOLDER}/"):
            translations.setdefault(documents[max(documents)].place.source, []).append(source)
        else:
            documents[number] = reader.parse(source, part=next_file)
    return documents, translations


def _stored_source(name: str, text: str) -> Source:
    name = printable(name[:200])
    bundled = bundled_source(name)
    if bundled is not None and bundled.text == text:
        return bundled
    return Source(name, decode(printable(text).encode(), name, "utf-8"))


def _is_stored_definition(data: Any) -> bool:
    def is_list(value: Any) -> bool:
        return isinstance(value, list) and 0 < len(value) <= limits.LAYERS + limits.PARTS

    def has_texts(value: Any, *keys: str) -> bool:
        return isinstance(value, dict) and all(isinstance(value.get(key), str) for key in keys)

    def is_file(file: Any) -> bool:
        return has_texts(file, "name", "text") and ("pack" not in file or has_texts(file["pack"], "name", "version"))

    def is_chain(chain: Any) -> bool:
        return (
            is_list(chain)
            and all(type(number) is int and 0 <= number < len(data["files"]) for number in chain)
            and len(set(chain)) == len(chain)
        )

    return (
        isinstance(data, dict)
        and data.get("format") in READABLE_FORMATS
        and is_list(data.get("files"))
        and all(map(is_file, data["files"]))
        and is_list(data.get("rules"))
        and all(is_chain(chain) and chain[0] == data["rules"][0][0] for chain in data["rules"])
        and is_chain(data.get("map"))
    )


def with_map_rating(rules: Mapping, board: Mapping, faults: list[Fault]) -> Mapping:
    """A band that a variant has taken out is passed over, unless its name seems to be a slip."""
    starts, result = board.mapping("rating"), rules.mapping("result")
    rating = result.mapping("rating")
    bands = rating.mapping("bands")
    for name, start in starts.entries.items():
        if name in bands:
            bands = _with(bands, name, _with(bands.mapping(name), "from", start))
        elif hint := suggesting(nearest(name, bands.entries.keys() - starts.entries.keys())):
            faults.append(Fault(f"The game's rating has no band '{name}'.", starts.key_place(name), hint))
    if not starts.entries or not bands.entries:
        return rules
    return _with(rules, "result", _with(result, "rating", _with(rating, "bands", bands)))


def _with(mapping: Mapping, key: str, node: Node) -> Mapping:
    return replace(mapping, entries=mapping.entries | {key: node})
