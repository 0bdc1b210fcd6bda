"""Follows `extends` from file to file, and merges the files that it finds."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from linework.engine.core.source.includes import files_of, included, join
from linework.engine.core.source.library import HOUSE_RULE, Reference, Wanted, find, find_part, house_rule_name
from linework.engine.core.source.merge import Merged, liked_actions, merge
from linework.engine.core.source.nodes import Chain, Mapping, Scalar, count_values, is_empty, is_removal, names_in
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.schema import format_faults, kind_of, schema_faults, unknown_key
from linework.engine.core.source.schema_shape import Kind, Shape
from linework.engine.core.source.stack import stack
from linework.engine.errors import DefinitionError, Fault, Place, Source, fail, nearest
from linework.engine.files import limits
from linework.engine.files.workspace import real_path

KIND_NAMES = {
    "game": "a game",
    "variant": "a variant",
    "map": "a map",
    "pack": "a pack's manifest",
    "check": "a file of checks",
    "save": "a saved game",
}


class DocumentReader:
    """Reads each file once, so that variants with a common ancestor share its nodes."""

    def __init__(self) -> None:
        self._documents: dict[str, Mapping] = {}
        self._files = self._parts = self._characters = self._values = 0

    def document(self, reference: Reference, wanted: Wanted) -> Mapping:
        source = find(reference, wanted)
        key = str(real_path(source.path)) if source.path else source.name
        if key not in self._documents:
            self._documents[key] = self.parse(source, reference.place if isinstance(reference, Scalar) else None)
        return self._documents[key]

    def parse(
        self, source: Source, named_at: Place | None = None, part: Callable[[Scalar], Source] = find_part
    ) -> Mapping:
        """The file, joined with those that it includes, which `part` finds."""
        self._files += 1
        if self._files > limits.LAYERS:
            message = f"A game may be made of at most {limits.LAYERS} files, counting each 'extends' and its maps."
            raise fail(message, named_at)
        document = self._within_limits(source, named_at)
        if "include" not in document or not fits(document, "game"):
            return document
        paths = included(document)
        self._parts += len(paths)
        if self._parts > limits.PARTS:
            raise fail(f"A game and its variants may include at most {limits.PARTS} files.", paths[-1].place)
        parts = tuple(self._within_limits(part(path), path.place) for path in paths)
        return (_joined_once if source.bundled else join)(document, parts)

    def _within_limits(self, source: Source, named_at: Place | None) -> Mapping:
        """Parses one file, and counts it towards the limits that all the files of a game share."""
        self._characters += len(source.text)
        if self._characters > limits.FILE_BYTES:
            raise fail(f"The files of this game together pass the limit of {limits.FILE_BYTES:,} characters.", named_at)
        document, values = (_parsed_once if source.bundled else _parsed)(source, self._values)
        self._values += values
        return document

    def chain(self, document: Mapping, wanted: Wanted) -> Chain:
        chain = [document]
        while (parent := chain[-1].entries.get("extends")) is not None:
            if not isinstance(parent, Scalar):
                hint = "To combine variants, stack them with --variant." if wanted == "game" else ""
                raise fail("'extends' takes one name or path.", parent.place, hint)
            found = self.document(parent, wanted)
            if found in chain:
                circle = " extends ".join(link.place.source.name for link in [*chain[chain.index(found) :], found])
                raise fail(f"These files extend each other in a circle: {circle}.", parent.place)
            if not fits(found, wanted):
                message = f"'{parent.text}' is {KIND_NAMES[kind_of(found)]}, and only a {wanted} can be extended here."
                hint = "Extend the game, and name the map under 'map:'." if kind_of(found) == "map" else ""
                raise fail(message, parent.place, hint)
            chain.append(found)
        whole = [chain.pop()]
        for variant in reversed(chain):
            whole += [rule for rule in self._house_rules(variant, whole[0]) if rule not in whole]
            whole.append(variant)
        return tuple(whole)

    def _house_rules(self, variant: Mapping, game: Mapping) -> list[Mapping]:
        """Those that the variant lists. In a chain they stand just before it, so it can change what they add."""
        if (listed := variant.entries.get("house_rules")) is None or is_empty(listed) or not fits(game, "game"):
            return []
        names, found = names_in(listed), dict[Mapping, None]()
        if isinstance(listed, Mapping) or (not isinstance(listed, Scalar) and len(names) < len(listed.items)):
            raise fail("'house_rules' takes a list of names.", listed.place, "Write it as [ONE, OTHER].")
        for name in names:
            text = HOUSE_RULE + name.text.removeprefix(HOUSE_RULE)
            rule = self.document(Scalar(text, text, name.place), "game")
            if (own := self.chain(rule, "game")[0]) is not game:
                message = f"'{name.text}' is a house rule of {own.place.source.name}, not of {game.place.source.name}."
                raise fail(message, name.place, "'linework list --house-rules' shows those of each game.")
            found[rule] = None
        return list(found)


def _parsed(source: Source, values_before: int) -> tuple[Mapping, int]:
    document = parse_document(source, values_before)
    return document, count_values(document)


_parsed_once, _joined_once = lru_cache(256)(_parsed), lru_cache(32)(join)


def fits(document: Mapping, wanted: Wanted) -> bool:
    """Whether the document can be a game or a map, as wanted. One whose keys do not tell which can be either."""
    if document.entries.keys() <= {"format", "extends", "name", "about", "credits"}:
        return True
    return kind_of(document) in (("game", "variant") if wanted == "game" else ("map",))


def merge_chains(chains: Sequence[Chain], kind: Kind, faults: list[Fault]) -> Merged:
    """Merges the first chain, and stacks each later chain on the result. All the chains start at the same root."""
    root = chains[0][0]
    game, shape = Merged(root), Shape.of(kind)
    merged: dict[Chain, Merged] = {(root,): game}
    result, inherited = game, {document for chain in chains for document in chain[:-1]}
    chains = [chain for chain in chains if not (is_house_rule(chain[-1]) and chain[-1] in inherited)]
    for chain in chains:
        shared = max(length for length in range(1, len(chain) + 1) if chain[:length] in merged)
        for at in range(shared, len(chain)):
            lay = partial(_with_house_rule, game) if is_house_rule(chain[at]) else merge
            merged[chain[: at + 1]] = lay(merged[chain[:at]], chain[at], shape, faults)
        if result is merged[chain[:shared]]:
            result = merged[chain]
        elif shared < len(chain):
            result = stack(merged[chain[:shared]], result, merged[chain], shape, faults)
    tree = _named_after(result.tree, [chain[-1] for chain in chains if is_house_rule(chain[-1])])
    return replace(result, tree=with_added_choices_in_notations(tree, files_of(root)))


def is_house_rule(document: Mapping) -> bool:
    """A map that is written inside a house rule is not one."""
    return bool(house_rule_name(document.place.source)) and kind_of(document) != "map"


def _with_house_rule(game: Merged, rules: Merged, rule: Mapping, shape: Shape, faults: list[Fault]) -> Merged:
    """A house rule was written for the plain game, so it is stacked. It leaves the game its name and description."""
    changes = replace(rule, entries={key: node for key, node in rule.entries.items() if key not in ("name", "about")})
    alone = merge(game, changes, shape, faults)
    return alone if rules is game else stack(game, rules, alone, shape, faults)


def _named_after(rules: Mapping, house_rules: Sequence[Mapping]) -> Mapping:
    if not house_rules or not (name := rules.scalar("name")):
        return rules
    text = " + ".join([name.text, *(rule.text("name") for rule in house_rules)])
    return replace(rules, entries=rules.entries | {"name": Scalar(text, text, name.place)})


def checked_merge(chains: Sequence[Chain], kind: Kind, faults: list[Fault], inline: Mapping | None = None) -> Mapping:
    """Merges the chains, and checks each file's format and the result's schema. Bundled files skip the schema."""
    documents = documents_of(chains)
    faults += [fault for document in documents if document is not inline for fault in format_faults(document)]
    if kind == "game" and _forgot_extends(documents[0]):
        for key in documents[0].entries:
            if nearest(key, ["extends"]):
                raise DefinitionError(*faults, unknown_key(key, documents[0].key_place(key), ["extends"]))
        hint = (
            "If it is a variant, add 'extends:' and the game's name. A whole game needs 'flow' and 'actions'. "
            "If another file includes it, name that one."
        )
        raise DefinitionError(
            *faults, Fault("This file extends nothing, and is not a whole game.", documents[0].place, hint)
        )
    tree = merge_chains(chains, kind, faults).tree
    if not all(source.bundled for document in documents for source in files_of(document)):
        faults += schema_faults(tree, kind)
    return tree


def _forgot_extends(root: Mapping) -> bool:
    return "flow" not in root and not ("actions" in root and "players" in root)


def sources_of(chains: Sequence[Chain]) -> tuple[Source, ...]:
    return tuple(dict.fromkeys(document.place.source for document in documents_of(chains)))


def documents_of(chains: Sequence[Chain]) -> list[Mapping]:
    """Each document once, in the order in which they apply."""
    return list(dict.fromkeys(document for chain in chains for document in chain))


def with_added_choices_in_notations(rules: Mapping, game_files: Collection[Source]) -> Mapping:
    actions = rules.mapping("actions")
    changed = {}
    for name in actions.entries:
        family = [actions.mapping(each) for each in (name, *liked_actions(rules, name))]
        notation = next(filter(None, (action.scalar("notation") for action in family)), None)
        if notation is None:
            continue
        choices = {
            choice: None if is_removal(node) else group.key_place(choice).source
            for group in (action.mapping("choose") for action in reversed(family))
            for choice, node in group.entries.items()
        }
        text = notation.text + "".join(
            f" {{{choice}}}"
            for choice, source in choices.items()
            if source not in (None, notation.place.source, *game_files)
            and not re.search(rf"\{{[^{{}}]*\b{re.escape(choice)}\b", notation.text)
        )
        if text != notation.text:
            entries = family[0].entries | {"notation": Scalar(text, text, notation.place)}
            changed[name] = replace(family[0], entries=entries)
    if not changed:
        return rules
    return replace(rules, entries=rules.entries | {"actions": replace(actions, entries=actions.entries | changed)})
