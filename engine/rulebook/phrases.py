"""Formulas and effects put into words, for a rule that has no sentence of its own."""

import re
from collections.abc import Callable

from linework.engine.core.compiler.language.syntax import Start, Syntax, parse
from linework.engine.core.compiler.sections.reading import whole
from linework.engine.core.errors import DefinitionError
from linework.engine.core.game.names import typed_in
from linework.engine.core.source.nodes import Scalar
from linework.engine.core.translation import all_of, tr, tr_later
from linework.engine.rulebook.model import KeyPath, Number, Parts
from linework.engine.rulebook.sentences import Sentences

# While a phrase passes through the catalogues as text, each of its numbers is a mark that no author can type.
_MARK = re.compile("\ud800([0-9]+)\ud801")
_COMPARISONS = {
    "==": tr_later("{a} is {b}"),
    "!=": tr_later("{a} is not {b}"),
    "<": tr_later("{a} is less than {b}"),
    ">": tr_later("{a} is more than {b}"),
    "<=": tr_later("{a} is at most {b}"),
    ">=": tr_later("{a} is at least {b}"),
}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">": "<=", "<=": ">", ">=": "<"}
_ARITHMETIC = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_SETS = {
    "&": tr_later("{a} that are also in {b}"),
    "|": tr_later("{a} together with {b}"),
    "+": tr_later("{a} together with {b}"),
    "-": tr_later("{a} other than {b}"),
}
_FUNCTIONS = {
    ("count", 1): tr_later("the number of {a}"),
    ("abs", 1): tr_later("{a} without its sign"),
    ("first", 1): tr_later("the first of {a}"),
    ("last", 1): tr_later("the last of {a}"),
    ("reversed", 1): tr_later("{a} in reverse"),
    ("position", 2): tr_later("how many of {a} come before {b}"),
    ("part", 3): tr_later("the next {c} of {a} after the first {b}"),
    ("next", 1): tr_later("the next after {a}"),
    ("ends", 1): tr_later("the loose ends of {a}"),
    ("networks", 1): tr_later("the number of separate networks in {a}"),
    ("longest_trail", 1): tr_later("the longest trail along {a}"),
    ("score", 1): tr_later("the score of {a}"),
    ("draw", 1): tr_later("the top one of {a}"),
    ("roll", 1): tr_later("one of {a} at random"),
    ("shuffle", 1): tr_later("shuffle {a}"),
    ("shuffle", 2): tr_later("shuffle {b} to make {a}"),
    ("refill", 1): tr_later("fill {a} up"),
    ("reveal", 1): tr_later("show {a} to everyone"),
    ("pass_on", 1): tr_later("everyone passes their {a} to the next seat"),
    ("offer", 1): tr_later("the player goes on to {a}"),
    ("overlap", 2): tr_later("whatever is in at least {b} of {a}"),
    ("angle", 2): tr_later("the angle between {a} and {b}"),
    ("reach", 2): tr_later("whatever can be reached from {a} along {b}"),
    ("distance", 3): tr_later("the distance from {a} to {b} along {c}"),
    ("cheapest", 6): tr_later("the fastest route from {a} to {b}, where a hop takes {e} and a change {f}"),
    ("can", 2): tr_later("{a} can play {b}"),
}
_FOLDS = {
    "sum": tr_later("the sum of {a}"),
    "max": tr_later("the largest of {a}"),
    "min": tr_later("the smallest of {a}"),
}
_ATTRIBUTES = {
    "from": tr_later("the start of {a}"),
    "to": tr_later("the end of {a}"),
    "crossing": tr_later("the links that cross {a}"),
    "both_ways": tr_later("{a} in either direction"),
}
_NUMERIC = frozenset(("count", "sum", "max", "min", "abs", "networks", "distance", "angle", "score", "longest_trail"))
_NUMERIC_ATTRIBUTES = frozenset(("number", "length", "x", "y", "bearing", "cost", "changes"))
_CONDITIONS = frozenset(("or_", "and_", "not_", "compare", "within", "outside"))
_CONDITIONS |= {"overlaps", "inside", "matches", "is_empty", "is_not_empty"}
_JOINING = frozenset(("binary", "conditional", "or_", "and_", "compare"))


class Phrases:
    """`terms` gathers the helpers that the phrases mention, which the rulebook then has to explain."""

    def __init__(self, sentences: Sentences, name: Callable[[str], str]) -> None:
        self._sentences, self._written, self._name = sentences, sentences.now, name
        self.terms: dict[KeyPath, None] = {}
        self._numbers: list[Number] = []
        self._path: KeyPath = ()
        self._text = ""
        self._locals: dict[str, str] = {}

    def parts(self, text: str) -> Parts:
        """A text made of phrases, with its numbers put back."""
        pieces = enumerate(_MARK.split(text))
        return tuple(self._numbers[int(piece)] if odd % 2 else piece for odd, piece in pieces if piece)

    def value(self, path: KeyPath) -> str:
        if path[0] == "define" and (plain := self._sentences.value(path[1], path)):
            return self._marked(plain)
        return self._read(path, "formula", lambda tree: self._any(tree.children[0]))

    def choice(self, path: KeyPath) -> str:
        """A set, or the numbers `LOW to HIGH`."""
        if not (between := re.search(r"(?<!\.)\bto\s", text := self._written.text(*path))):
            return self.value(path)
        ends = text[: between.start()], text[between.end() :].rjust(len(text))  # each number keeps its offset
        self._path, self._text, self._locals = path, text, {}
        try:
            low, high = (self._any(parse(whole(typed_in(end)), "formula").children[0]) for end in ends)
        except DefinitionError:
            return self.value(path)
        return tr("the numbers from {a} to {b}", a=low, b=high)

    def condition(self, path: KeyPath) -> str:
        """A condition that is only the name of a helper is given in full."""
        for helper in self._written.helpers(self._written.text(*path).strip(), path)[:1]:
            path = helper
        return self._read(path, "formula", lambda tree: self._holds(tree.children[0]))

    def loop(self, path: KeyPath) -> str:
        return self._read(path, "loop", lambda tree: self._each(*tree.children))

    def effects(self, path: KeyPath) -> str:
        return self._read(path, "statements", self._effect)

    def _read(self, path: KeyPath, start: Start, phrase: Callable[[Syntax], str]) -> str:
        formula = self._written.at(path)
        if not isinstance(formula, Scalar):
            return ""
        self._path, self._text, self._locals = path, formula.text, {}
        try:
            return phrase(parse(whole(formula), start))
        except (DefinitionError, RecursionError):  # nothing has checked a formula that the game never uses
            return formula.text

    def _marked(self, parts: Parts) -> str:
        marks = []
        for part in parts:
            marks.append(part if isinstance(part, str) else f"\ud800{len(self._numbers)}\ud801")
            self._numbers += [part] if isinstance(part, Number) else []
        return "".join(marks)

    def _any(self, tree: Syntax) -> str:
        is_condition = tree.data in _CONDITIONS
        return self._holds(tree) if is_condition or _called(tree) in ("any", "all", "crosses") else self._thing(tree)

    def _part(self, tree: Syntax) -> str:
        return f"({self._any(tree)})" if tree.data in _JOINING else self._any(tree)

    def _holds(self, tree: Syntax, so: bool = True) -> str:
        """That the condition holds, or without `so` that it does not."""
        match tree.data, tree.children:
            case "not_", [inner]:
                return self._holds(inner, not so)
            case "and_" | "or_", sides:
                a, b = (f"({self._holds(s, so)})" if _mixes(tree, s) else self._holds(s, so) for s in sides)
                return tr("{a}, and {b}", a=a, b=b) if (tree.data == "and_") == so else tr("{a}, or {b}", a=a, b=b)
            case "compare", [a, sign, b]:
                return tr(_COMPARISONS[sign if so else _OPPOSITES[sign]], a=self._any(a), b=self._any(b))
            case "within" | "outside", [a, b]:
                among = (
                    tr_later("{a} is among {b}") if (tree.data == "within") == so else tr_later("{a} is not among {b}")
                )
                return tr(among, a=self._any(a), b=self._any(b))
            case "matches", [a, b]:
                alike = tr_later("{a} matches {b}"), tr_later("{a} does not match {b}")
                return tr(alike[not so], a=self._part(a), b=self._part(b))
            case "is_empty" | "is_not_empty", [a]:
                empty = tr_later("{a} is empty"), tr_later("{a} is not empty")
                return tr(empty[(tree.data == "is_empty") != so], a=self._part(a))
            case "inside", [a, b]:
                left = tr_later("not all of {a} are among {b}"), tr_later("all of {a} are among {b}")
                return tr(left[so], a=self._part(a), b=self._part(b))
            case ("binary", [a, "&", b]) | ("overlaps", [a, b]):
                meet = tr_later("{a} and {b} have something in common"), tr_later("{a} and {b} have nothing in common")
                return tr(meet[not so], a=self._part(a), b=self._part(b))
            case "binary", [a, "-", b] if not self._is_number(tree):
                left = tr_later("not all of {a} are among {b}"), tr_later("all of {a} are among {b}")
                return tr(left[not so], a=self._part(a), b=self._part(b))
            case "attribute", [owner, name] if owner.children == ["options"]:
                on = tr_later("the option {a} is on"), tr_later("the option {a} is off")
                return tr(on[not so], a=self._name(name))
        return self._call_holds(tree, so)

    def _call_holds(self, tree: Syntax, so: bool) -> str:
        match _called(tree), _arguments(tree):
            case "crosses", [a, b]:
                cross = tr_later("{a} crosses {b}"), tr_later("{a} does not cross {b}")
                return tr(cross[not so], a=self._part(a), b=self._part(b))
            case ("any" | "all") as word, [loop] if loop.data == "generator":
                each = self._each(*loop.children[1:])
                if word == "any" and not so:
                    return tr("there is no {each} for which {a}", each=each, a=self._holds(loop.children[0]))
                every = tr_later("for every {each}, {a}") if word == "all" and so else tr_later("for some {each}, {a}")
                return tr(every, each=each, a=self._holds(loop.children[0], so))
        if tree.data == "conditional":
            a, condition, b = tree.children
            return tr(
                "{a} if {c}, and otherwise {b}", a=self._holds(a, so), c=self._holds(condition), b=self._holds(b, so)
            )
        return tr("“{a}” applies", a=self._thing(tree)) if so else tr("“{a}” does not apply", a=self._thing(tree))

    def _each(self, name: str, source: Syntax, condition: Syntax | None) -> str:
        things = self._part(source)
        # A loop's letter says nothing, so it is replaced.
        self._locals[name] = self._name(name) if len(name) > 2 else tr("that one")
        each = tr("{name} among {things}", name=self._name(name) if len(name) > 2 else tr("one"), things=things)
        return tr("{a} where {condition}", a=each, condition=self._holds(condition)) if condition else each

    def _thing(self, tree: Syntax) -> str:
        match tree.data, tree.children:
            case "number", [digits]:
                return self._marked((Number(str(digits), self._path, digits.start_pos),))
            case "string", [text]:
                return f"“{text[1:-1]}”"
            case "name", [name]:
                return self._named(name)
            case "empty", [form, *_]:
                return tr("any") if form == "any" else tr("nothing")
            case "negative", [_, value]:
                return "−" + self._part(value)
            case "attribute", [owner, name]:
                return self._attribute(owner, name)
            case "entry", [table, position]:
                return tr("entry {b} of the table {a}, counting from 0", a=self._part(table), b=self._part(position))
            case "conditional", [a, condition, b]:
                return tr("{a} if {c}, and otherwise {b}", a=self._part(a), c=self._holds(condition), b=self._any(b))
            case "binary", [a, sign, b]:
                return self._binary(tree, a, sign, b)
            case "generator", [value, name, source, condition]:
                if value.children == [name] and len(name) <= 2:
                    things, self._locals[name] = self._part(source), tr("that one")
                    return (
                        tr("{a} where {condition}", a=things, condition=self._holds(condition)) if condition else things
                    )
                each = self._each(name, source, condition)
                return tr("{a}, for each {each}", a=self._any(value), each=each)
            case "call" | "command", [name, _]:
                return self._call(name, _arguments(tree))
        return " ".join(self._text[tree.meta.start_pos : tree.meta.end_pos].replace("_", " ").split())

    def _named(self, name: str) -> str:
        if name in self._locals:
            return self._locals[name]
        if self._path[0] == "scoring" and name in self._written.group(*self._path[:2]):
            return self._written.text("labels", name).lower() or self._name(name)
        if plain := self._sentences.value(name, self._path):
            return self._marked(plain)
        self.terms |= dict.fromkeys(self._written.helpers(name, self._path))
        own = {"player": tr("the player"), "none": tr("nothing"), "true": tr("true"), "false": tr("false")}
        return own.get(name) or self._name(name)

    def _attribute(self, owner: Syntax, name: str) -> str:
        if owner.children == ["options"] and (plain := self._sentences.value(f"options.{name}", ())):
            return self._marked(plain)
        if owner.children == ["map"]:
            return tr("the map's {name}", name=self._name(name))
        if owner.data == "name" and name in self._written.group("pieces", owner.children[0]):
            return self._name(name)
        if name in _ATTRIBUTES:
            return tr(_ATTRIBUTES[name], a=self._part(owner))
        self.terms |= dict.fromkeys(path for path in self._written.helpers(name) if "(" in path[1])
        if owner.data == "name" and owner.children == ["player"]:
            return tr("the player's {name}", name=self._name(name))
        if owner.data == "name" and self._locals.get(owner.children[0]) == tr("that one"):
            return tr("its {name}", name=self._name(name))
        return tr("the {name} of {a}", name=self._name(name), a=self._part(owner))

    def _binary(self, tree: Syntax, a: Syntax, sign: str, b: Syntax) -> str:
        if sign == "%":
            return tr("the remainder of {a} ÷ {b}", a=self._part(a), b=self._part(b))
        if not self._is_number(tree):
            return tr(_SETS[sign], a=self._part(a), b=self._part(b))
        bare = a.data == "binary" and (sign in "+-" or a.children[1] in "*/") and self._is_number(a)
        return f"{self._any(a) if bare else self._operand(a)} {_ARITHMETIC[sign]} {self._operand(b, last=True)}"

    def _operand(self, tree: Syntax, *, last: bool = False) -> str:
        """A long phrase is bracketed, so that it is clear where it ends."""
        return f"({self._any(tree)})" if tree.data == "call" and not last else self._part(tree)

    def _call(self, name: str, arguments: list[Syntax]) -> str:
        phrases = [self._part(each) for each in arguments]
        if helpers := self._written.helpers(name, self._path):
            self.terms |= dict.fromkeys(helpers)
        elif template := _FUNCTIONS.get((name, len(phrases))):
            return tr(template, **dict(zip("abcdef", phrases, strict=False)))
        elif name in _FOLDS:
            return tr(_FOLDS[name], a=all_of(phrases))
        elif name in ("set", "list"):
            return all_of(phrases)
        return f"{self._name(name)} ({', '.join(phrases)})" if phrases else self._name(name)

    def _is_number(self, tree: Syntax) -> bool:
        """As far as can be told without types, which is enough to choose between "minus" and "other than"."""
        match tree.data, tree.children:
            case "binary", [a, sign, b]:
                return sign in "*/%" or (sign in "+-" and (self._is_number(a) or self._is_number(b)))
            case "conditional", [a, _, b]:
                return self._is_number(a) or self._is_number(b)
            case "name" | "attribute", [*_, name]:
                states = (self._written.text("state", owner, name) for owner in self._written.group("state"))
                is_part = self._path[0] == "scoring" and name in self._written.group(*self._path[:2])
                is_plain = bool(self._sentences.value(name, self._path))
                return is_part or is_plain or name in _NUMERIC_ATTRIBUTES or any(map(str.isdigit, states))
        return tree.data in ("number", "negative", "entry") or _called(tree) in _NUMERIC

    def _effect(self, tree: Syntax) -> str:
        match tree.data, tree.children:
            case "statements", statements:
                return "; ".join(filter(None, (self._effect(each) for each in statements if each)))
            case "assign", [target, value]:
                return tr("{a} becomes {b}", a=self._thing(target), b=self._any(value))
            case "increase", [target, value]:
                return tr("add {b} to {a}", a=self._thing(target), b=self._any(value))
            case "decrease", [target, value]:
                return tr("take {b} from {a}", a=self._thing(target), b=self._any(value))
            case "when", [condition, then, otherwise]:
                first = tr("if {c}, {a}", c=self._holds(condition), a=self._effect(then))
                return tr("{a}; otherwise {b}", a=first, b=self._effect(otherwise)) if otherwise else first
            case "each", [name, source, condition, body]:
                each = self._each(name, source, condition)
                return tr("for every {each}, {a}", each=each, a=self._effect(body))
            case "move", [_, things, None, None, target]:
                return tr("move {a} to {b}", a=self._any(things), b=self._thing(target))
            case "move", [_, first, second, source, target]:
                things = tr("{a} of {b}", a=self._any(first), b=self._any(second)) if second else self._any(first)
                return tr("move {a} from {b} to {c}", a=things, b=self._thing(source), c=self._thing(target))
            case "draw", [_, amount, source, target]:
                return tr("draw {a} from {b} to {c}", a=self._any(amount), b=self._thing(source), c=self._thing(target))
            case "command", ["say" | "show_scores", _]:
                return ""
        return self._thing(tree)


def _called(tree: Syntax) -> str:
    return str(tree.children[0]) if tree.data == "call" else ""


def _arguments(tree: Syntax) -> list[Syntax]:
    given = tree.children[1] if tree.data in ("call", "command") else None
    return list(given.children) if given else []


def _mixes(outer: Syntax, inner: Syntax) -> bool:
    return {outer.data, inner.data} == {"and_", "or_"}
