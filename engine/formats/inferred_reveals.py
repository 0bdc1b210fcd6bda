"""In format 1, a rule could show a secret without declaring what it `reveals`.

Only the merged game tells what leaks, so the migration marks the files, and the compiler works the rest out.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Any

from linework.engine.core.compiler.language.syntax import words_in
from linework.engine.core.compiler.settings import declared_options, player_counts
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.includes import unjoined
from linework.engine.core.source.merge import KeyPath, bare_name
from linework.engine.core.source.nodes import (
    Chain,
    Chains,
    Mapping,
    Node,
    Scalar,
    Sequence,
    changed_at,
    names_in,
    plain,
)
from linework.engine.errors import LineworkError, Source
from linework.engine.formats.format_1 import files_in_format_1

if TYPE_CHECKING:  # only `upgrade` edits, and every game that is loaded imports this file
    from linework.engine.core.source.writing.editor import Editor

_MOST_SETTINGS = 32


@dataclass(frozen=True)
class Declaration:
    """The `reveals` that one rule needs. `route` leads to the rule in the `file`, with its keys as written there."""

    rule: KeyPath
    secrets: list[str]
    file: Source
    route: KeyPath

    def write(self, editor: "Editor") -> str:
        """Returns the change, in words."""
        if isinstance(statements := editor.get(self.route), str):
            editor.set(self.route, {"do": statements})
        editor.set((*self.route, "reveals"), self.secrets if self.secrets[1:] else self.secrets[0])
        return f"'{self.rule[-1]}' now declares that it reveals {' and '.join(map(repr, self.secrets))}"


def with_reveals_inferred(chains: Chains) -> Chains:
    """Marks the old documents, and all that they extend or are stacked with, since an old file can make those leak.

    A newer file that extends an old one still has to declare what its own formulas show.
    """

    def affected(chain: Chain) -> Chain:
        return chain[: max((length for length, each in enumerate(chain, 1) if each in old), default=len(chain))]

    old = {document for chain in chains for document in chain if files_in_format_1(document)}
    if not old:
        return chains
    marked = {document: replace(document, infers_reveals=True) for chain in chains for document in affected(chain)}
    return tuple(tuple(marked.get(document, document) for document in chain) for chain in chains)


def spelt_out_reveals(path: Path) -> list[Declaration]:
    """What a game or a variant in format 1, with the files that it includes, must declare once nothing is inferred."""
    try:
        definition = load_definition(path)
    except LineworkError:
        return []  # it is a part of another file, or has faults that playing it will report
    document = definition.written_chains[-1][-1]
    needed = _inferred_reveals(definition) if files_in_format_1(document) else {}
    of_its_game: dict[KeyPath, list[str]] = {}
    if needed and (parent := document.scalar("extends")):
        with suppress(LineworkError):
            of_its_game = _inferred_reveals(load_definition(parent))
    found = []
    for rule, secrets in needed.items():
        routes = {file.place.source: _keys_towards(rule, file) for file in unjoined(document)}
        file, keys = max(routes.items(), key=lambda route: len(route[1]))
        if len(keys) == len(rule) or not set(secrets) <= set(of_its_game.get(rule, ())):
            found.append(Declaration(rule, secrets, file, (*keys, *rule[len(keys) :])))
    return found


def with_reveals_declared(definition: Definition) -> Definition:
    """The same game, with merged rules that can be written out as a file in which nothing is inferred."""
    rules = definition.rules
    if any(document.infers_reveals for document in definition.rule_chains[0]):
        for path, secrets in _inferred_reveals(definition).items():
            rules = changed_at(rules, path, partial(_declaring, secrets))
    return replace(definition, rules=rules)


def _declaring(secrets: list[str], node: Mapping) -> Mapping:
    names = Sequence(tuple(Scalar(name, name, node.place) for name in secrets), node.place)
    return replace(node, entries=node.entries | {"reveals": names})


def _inferred_reveals(definition: Definition) -> dict[KeyPath, list[str]]:
    """All that each rule reveals in any set-up, for the rules that do not declare all of it."""
    from linework.engine.core.compiler.sections.reveals import rules_that_may_reveal  # it brings the whole compiler

    rules, found = dict(rules_that_may_reveal(definition.rules)), dict[KeyPath, list[str]]()
    for game in _games_with_secrets(definition):
        for path, secrets in game.program.reveals:
            found[path] = list(dict.fromkeys([*found.get(path, ()), *secrets]))
    declared = {path: {name.text for name in names_in(rules[path].entries.get("reveals"))} for path in found}
    return {path: secrets for path, secrets in found.items() if not declared[path].issuperset(secrets)}


def _games_with_secrets(definition: Definition) -> Iterator[Game]:
    """The game in every set-up that could leak in a way of its own. One that cannot be played has no leaks."""
    written = words_in(str([plain(definition.rules.mapping(section)) for section in ("state", "flow")]))
    if written.isdisjoint({"pile", "hand", "seen_by", "deal"}):
        return
    for players, options in product(player_counts(definition), _settings(definition.rules)):
        with suppress(LineworkError):
            yield Game(definition, players, options)


def _settings(rules: Mapping) -> list[dict[str, Any]]:
    """Every mix of the options, with a number at its default and its ends. If those are too many, each by itself."""
    values = {
        name: [option.default, not option.default]
        if isinstance(option.default, bool)
        else [each for each in dict.fromkeys((option.default, option.least, option.most)) if each is not None]
        for name, option in declared_options(rules).items()
    }
    if prod(map(len, values.values())) <= _MOST_SETTINGS:
        return [dict(zip(values, mix, strict=True)) for mix in product(*values.values())]
    alone = [{name: value} for name, each in values.items() for value in each[1:]]
    return [{}, *alone, {name: each[-1] for name, each in values.items()}]


def _keys_towards(path: KeyPath, node: Node) -> KeyPath:
    """The keys under which a file has the path, as far as it has it."""
    for key, inner in node.entries.items() if path and isinstance(node, Mapping) else ():
        if bare_name(key, ()) == path[0]:
            return key, *_keys_towards(path[1:], inner)
    return ()
