"""The Outline: the rules as they are written, for the tools that show them to people or change them.

The Program is all that play needs, and no longer looks like the rules. The Outline keeps their names and their order.
Its formulas are trees with types and resolved names, and every part knows its place in the file that it came from.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from linework.engine.core.compiler.language.expressions import Annotations, Expression, expression
from linework.engine.core.compiler.language.quotes import Replacement, Shown
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.layers import merge_chains
from linework.engine.core.source.merge import HELPER_SECTIONS, KeyPath
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence, is_removal
from linework.engine.core.source.schema_shape import Shape, SyntaxKind
from linework.engine.errors import Place, Source


@dataclass(frozen=True, eq=False)
class Rule:
    """Any part of the rules, from a whole section down to one formula. `rule[key]` is a part of it.

    A part that is not there, or that has been removed, is false and empty, so a chain of keys needs no checks. Short
    forms are spelled out: `bonus: 2` has a `total`, just as `bonus: {total: 2}` has.
    """

    outline: "Outline" = field(repr=False)
    path: KeyPath
    """The keys under which it is written. The main key of a short form is not written, and so is not among them."""
    node: Node | None = field(repr=False)
    shape: Shape = field(repr=False)
    key_place: Place = field(repr=False)

    def __bool__(self) -> bool:
        return self.node is not None

    def __getitem__(self, key: str) -> "Rule":
        if key in self.written:
            return self.written[key]
        return Rule(self.outline, (*self.path, key), None, self.shape.child(key), self.key_place)

    def __iter__(self) -> Iterator["Rule"]:
        return iter(self.entries.values())

    def at(self, path: KeyPath) -> "Rule":
        return self[path[0]].at(path[1:]) if path else self

    @cached_property
    def written(self) -> dict[str, "Rule"]:
        """Its parts by their keys, those that it removes too. The keys of a list are the positions in it."""
        node, outline, shape = self.node, self.outline, self.shape
        if isinstance(node, Mapping):
            return {key: self._part(key, inner, node.key_place(key)) for key, inner in node.entries.items()}
        if isinstance(node, Sequence):
            items = {str(position): item for position, item in enumerate(node.items)}
            return {key: Rule(outline, (*self.path, key), item, shape, item.place) for key, item in items.items()}
        if node is not None and node.value is not None and (main := shape.main_key):
            return {main: Rule(outline, self.path, node, shape.child(main), self.key_place)}
        return {}

    def _part(self, key: str, node: Node, key_place: Place) -> "Rule":
        shape = self.shape.child("" if _is_marked_as_formula(node) else key)
        return Rule(self.outline, (*self.path, key), None if is_removal(node) else node, shape, key_place)

    @cached_property
    def entries(self) -> dict[str, "Rule"]:
        return {key: rule for key, rule in self.written.items() if rule}

    @property
    def named(self) -> list["Rule"]:
        """The parts whose keys are the author's own names, such as a score row's parts or a piece's fields."""
        fixed = self.shape.fixed_keys
        return [part for key, part in self.entries.items() if key not in fixed or _is_marked_as_formula(part.node)]

    def values(self) -> Iterator["Rule"]:
        """Every single value in it, however deep: formulas, texts, names and settings."""
        if self.is_single and not self.entries:
            yield self
        for part in self:
            yield from part.values()

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def is_single(self) -> bool:
        """Whether it is written as one value, and not as a list or with keys."""
        return isinstance(self.node, Scalar)

    @property
    def syntax(self) -> SyntaxKind | None:
        """How a single value that stands here is read. None for a name or a setting."""
        return self[main].syntax if (main := self.shape.main_key) else self.shape.syntax

    @property
    def is_formula(self) -> bool:
        """Whether it is one formula, loop or group of effects, and not a text, a name or a setting."""
        return self.is_single and self.syntax not in (None, "text")

    @property
    def is_table(self) -> bool:
        return isinstance(self.node, Sequence)

    @property
    def text(self) -> str:
        return self.node.text if isinstance(self.node, Scalar) else ""

    @cached_property
    def as_written(self) -> "Rule":
        """A text as its author wrote it, before its numbers were filled in."""
        return replace(self, node=self.node.original) if isinstance(self.node, Shown) else self

    @property
    def has_given_way(self) -> bool:
        """Whether a variant has made this text untrue, so that other words stand in its place."""
        return isinstance(self.node, Replacement)

    @property
    def value(self) -> str | int | float | bool | None:
        return self.node.value if isinstance(self.node, Scalar) else None

    @property
    def place(self) -> Place:
        return self.key_place if self.node is None else self.node.place

    @property
    def origin(self) -> Source:
        """The file of the game, or of the variant, that wrote it last."""
        return self.place.source

    @cached_property
    def expression(self) -> Expression:
        """The tree of a formula or of a text."""
        assert isinstance(self.node, Scalar)
        return expression(self.node, self.syntax or "text", self.path, self.outline.annotations_of(self))

    def expressions(self) -> Iterator[Expression]:
        """Every node of every formula in it, and of those inside its texts."""
        written = (rule for rule in self.values() if rule.is_formula or (rule.syntax and "{" in rule.text))
        return (node for rule in written for node in rule.expression.walk())


def _is_marked_as_formula(node: Node | None) -> bool:
    return isinstance(node, Scalar) and node.is_formula


class Outline:
    """`Game.outline` has types and resolved names. An Outline that is made from a definition alone has only the forms.

    `annotations_of` gives what the checker found in one formula or text. `shown` is the rules with their texts as
    players see them.
    """

    def __init__(
        self,
        definition: Definition,
        annotations_of: Callable[[Rule], Annotations] = lambda rule: Annotations(),
        shown: Mapping | None = None,
    ) -> None:
        self._definition, self.annotations_of = definition, annotations_of
        self.rules = self._root(shown or definition.rules)
        self.map = Rule(self, (), definition.map, Shape.of("map"), definition.map.place)
        pieces = definition.map.mapping("pieces")
        self.map_pieces = Rule(self, ("pieces",), pieces, self.rules.shape.child("pieces"), pieces.place)
        """The pieces that the map adds or changes."""

    def _root(self, rules: Mapping) -> Rule:
        return Rule(self, (), rules, Shape.of("game"), rules.place)

    def __getitem__(self, section: str) -> Rule:
        return self.rules[section]

    @cached_property
    def versions(self) -> list[Rule]:
        """The rules as each file left them, the game's own first."""
        chains = self._definition.rule_chains
        prefixes = dict.fromkeys(chain[:length] for chain in chains for length in range(1, len(chain) + 1))
        if len(prefixes) == 1:
            return [self.rules]
        untyped = Outline(self._definition)
        return [untyped._root(merge_chains([prefix], "game", []).tree) for prefix in prefixes]

    def as_known_to(self, text: Rule) -> Rule:
        """The rules that the author of this text had before them."""
        found = (rules for rules in self.versions if text and rules.at(text.path).place == text.place)
        return next(found, self.rules)

    def declaration(self, name: Expression, within: Rule, rules: Rule | None = None) -> Rule:
        """Where a name is declared, in these rules or in an earlier version of them.

        A helper that is used `within` an action or its trigger may be one of the action's own.
        """
        rules = rules or self.rules
        own = action_helpers(rules, within.path).get(name.word) if name.meaning == "helper" else None
        return own or rules.at(name.declared_at or ("define", name.word))

    def rests_on(self, formula: Expression, within: Rule) -> Iterator[tuple[Expression, Rule]]:
        """The helpers that a formula names, and the sizes of the zones that it names, each with the name."""
        for name in formula.walk(into_texts=False):
            if name.meaning in ("helper", "state") and (found := self.basis(name, within)):
                yield name, found

    def basis(self, name: Expression, within: Rule, rules: Rule | None = None) -> Rule:
        """The rule that gives a helper its value, or a zone its size."""
        declared = self.declaration(name, within, rules)
        return declared["size"] if name.meaning == "state" else declared

    def helpers_of(self, formulas: list[Expression], within: Rule) -> dict[Rule, Expression]:
        """All that these formulas rest on, directly or not, the nearest first. Each comes with its first mention."""
        found: dict[Rule, Expression] = {}
        waiting = list(formulas)
        for formula in waiting:
            for name, helper in self.rests_on(formula, within):
                if helper not in found:
                    found[helper] = name
                    waiting += [value.expression for value in helper.values()]
        return found


def action_helpers(rules: Rule, path: KeyPath) -> dict[str, Rule]:
    """The `let` and `define` entries of the action that a path leads into, with those that it inherits."""
    family = reversed(lineage(rules, path))
    return {helper.name: helper for action in family for section in HELPER_SECTIONS for helper in action[section]}


def lineage(rules: Rule, path: KeyPath) -> list[Rule]:
    """The action that a path leads into, then the one that it is `like`, and so on. A trigger leads into its action."""
    if len(path) < 2 or path[0] not in ("actions", "triggers"):
        return []
    name = path[1] if path[0] == "actions" else next(rules.at(path[:2])["after"].values(), rules).text
    found: list[Rule] = []
    while (action := rules["actions"][name]) and action not in found:
        found.append(action)
        name = action["like"].text
    return found
