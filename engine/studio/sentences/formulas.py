"""Formulas as plain trees, which can be put together, compared and written out."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from linework.engine.core.compiler.language.expressions import Expression, expression_of

CHAINS = {"or_": " or ", "and_": " and ", "statements": "; "}
"""The forms that have any number of parts, however their author bracketed them."""
_RELATIONS = {"within": "in", "inside": "within", "overlaps": "overlaps", "matches": "matches"}
_CHANGES = {"assign": "=", "increase": "+=", "decrease": "-="}
_DENIALS = {"outside": "within", "is_not_empty": "is_empty"}
_ANY, _OR, _AND, _NOT, _COMPARE, _MERGE, _COMMON, _ADD, _MULTIPLY, _SIGN, _VALUE = range(11)
_SIGNS = {"|": _MERGE, "&": _COMMON, "+": _ADD, "-": _ADD, "*": _MULTIPLY, "/": _MULTIPLY, "%": _MULTIPLY}


class Tree(NamedTuple):
    """An Expression without its places. Each thing that the language can say in two ways has only one form here."""

    form: str
    word: str = ""
    parts: tuple["Tree", ...] = ()

    def walk(self) -> Iterator["Tree"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def changed(self, change: Callable[["Tree"], "Tree"]) -> "Tree":
        """With `change` made to every node, from the leaves up."""
        return change(_tidy(self._replace(parts=tuple(part.changed(change) for part in self.parts))))

    def __str__(self) -> str:
        return _written(self)[0]


def tree_of(formula: Expression) -> Tree:
    tree = Tree(formula.form, formula.word, () if formula.form == "string" else tuple(map(tree_of, formula.parts)))
    match tree:
        case Tree("compare", "!="):
            return denied(tree._replace(word="=="))
        case Tree("command"):
            return tree._replace(form="call")
        case Tree(form) if form in _DENIALS:
            return denied(tree._replace(form=_DENIALS[form]))
        case Tree("call", "count", (Tree("generator") as loop,)) if _only_filters(loop):
            return tree._replace(parts=(Tree("call", "set", (loop,)),))
    return _tidy(tree)


@lru_cache(4096)
def parsed(text: str) -> Tree:
    """A formula, or else effects."""
    return tree_of(expression_of(text, "formula", "statements"))


def denied(tree: Tree) -> Tree:
    return tree.parts[0] if tree.form == "not_" else Tree("not_", "", (tree,))


def chained(form: str, parts: tuple[Tree, ...]) -> Tree:
    flat = tuple(inner for part in parts for inner in (part.parts if part.form == form else (part,)))
    return flat[0] if len(flat) == 1 else Tree(form, "", flat)


def _tidy(tree: Tree) -> Tree:
    if tree.form in CHAINS:
        return chained(tree.form, tree.parts)
    return denied(tree.parts[0]) if tree.form == "not_" else tree


def _only_filters(generator: Tree) -> bool:
    value, loop = generator.parts
    return value == Tree("name", loop.word)


def _at(level: int, tree: Tree) -> str:
    """In brackets, if it binds more loosely than its place allows."""
    text, own = _written(tree)
    return text if own >= level else f"({text})"


def _written(tree: Tree) -> tuple[str, int]:
    """The text, and how tightly it binds."""
    match tree:
        case Tree("or_" | "and_" as form, _, parts):
            level = _OR if form == "or_" else _AND
            return CHAINS[form].join(_at(level + 1, part) for part in parts), level
        case Tree("not_", _, (Tree("within", _, (a, b)),)):
            return f"{_at(_MERGE, a)} not in {_at(_MERGE, b)}", _COMPARE
        case Tree("not_", _, (Tree("compare", "==") as same,)):
            return _written(same._replace(word="!="))
        case Tree("not_", _, (Tree("is_empty", _, (a,)),)):
            return f"{_at(_MERGE, a)} is not empty", _COMPARE
        case Tree("not_", _, (a,)):
            return f"not {_at(_NOT, a)}", _NOT
        case Tree("is_empty", _, (a,)):
            return f"{_at(_MERGE, a)} is empty", _COMPARE
        case Tree(form, word, (a, b)) if form == "compare" or form in _RELATIONS:
            return f"{_at(_MERGE, a)} {_RELATIONS.get(form, word)} {_at(_MERGE, b)}", _COMPARE
        case Tree("binary", sign, (a, b)):
            return f"{_at(_SIGNS[sign], a)} {sign} {_at(_SIGNS[sign] + 1, b)}", _SIGNS[sign]
        case Tree("negative", _, (a,)):
            return f"-{_at(_SIGN, a)}", _SIGN
        case Tree("conditional", _, (a, condition, b)):
            return f"{_at(_OR, a)} if {_at(_OR, condition)} else {b}", _ANY
        case Tree("generator", _, (value, loop)):
            return f"{value} for {loop}", _ANY
        case Tree("loop", item, parts):
            return f"{item} in {' if '.join(_at(_OR, part) for part in parts)}", _ANY
        case Tree("call", "count", (Tree("call", "set", (Tree("generator") as loop,)),)) if _only_filters(loop):
            return f"count({loop})", _VALUE
        case Tree("call", name, parts):
            return f"{name}({', '.join(map(str, parts))})", _VALUE
        case Tree("attribute", name, (owner,)):
            return f"{_at(_VALUE, owner)}.{name}", _VALUE
        case Tree("entry", _, (table, position)):
            return f"{_at(_VALUE, table)}[{position}]", _VALUE
        case Tree("empty", words):
            return words.replace(" ", " of ", 1), _VALUE
        case Tree(_, word, ()):
            return word, _VALUE
    return _effect(tree), _ANY if tree.form in ("statements", "when", "each") else _VALUE


def _effect(tree: Tree) -> str:
    match tree:
        case Tree("statements", _, parts):
            return CHAINS["statements"].join(map(str, parts))
        case Tree("when", _, (condition, *cases)):
            return f"if {_at(_OR, condition)} then {' else '.join(_at(_VALUE, case) for case in cases)}"
        case Tree("each", _, (loop, body)):
            return f"for {loop} do {_at(_VALUE, body)}"
        case Tree("move", _, (things, target)):
            return f"move {things} to {target}"
        case Tree("move" | "draw" as verb, _, (*what, source, target)):
            return f"{verb} {' of '.join(map(str, what))} from {source} to {target}"
    target, value = tree.parts
    return f"{target} {_CHANGES[tree.form]} {value}"
