"""A formula in words. Each part is worded by its type: a set as a plural, and a condition as a clause."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from linework.engine.core.compiler.ir.types import Type
from linework.engine.core.compiler.language.builtins import BUILT_INS
from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.outline import Outline, Rule
from linework.engine.core.translation import all_of, tr, tr_later
from linework.engine.rulebook import templates
from linework.engine.rulebook.glossary import Glossary, bare, filled, quoted
from linework.engine.rulebook.model import Parts, RuleNumber
from linework.engine.rulebook.sentences import Sentences, number_at

# While a phrase passes through the catalogues as text, each of its numbers is a mark that no author can type.
_MARK = re.compile("\ud800([0-9]+)\ud801")
_CONDITIONS = frozenset(("or_", "and_", "not_", "compare", "within", "outside"))
_CONDITIONS |= {"overlaps", "inside", "matches", "is_empty", "is_not_empty"}
_OPEN_ENDED = _CONDITIONS | {"binary", "conditional", "generator"}


@dataclass(frozen=True)
class Term:
    """A name that the words have used, and that the rulebook must therefore explain."""

    name: Expression
    within: Rule
    """The formula that first used it."""
    phrase: Rule


class FormulaWords:
    """`terms` has each term under the rule that declares it. `unworded` are the formulas that had to be quoted."""

    def __init__(self, outline: Outline, sentences: Sentences, glossary: Glossary) -> None:
        self._outline, self._sentences, self._glossary = outline, sentences, glossary
        self.terms: dict[tuple[str, ...], Term] = {}
        self.unworded: dict[Rule, None] = {}
        self._numbers: list[RuleNumber] = []
        self._within = outline.rules
        self._locals: dict[str, str] = {}
        self._choices = {choice.name for action in outline["actions"] for choice in action["choose"]}

    def marked(self, parts: Parts) -> str:
        marks = []
        for part in parts:
            marks.append(part if isinstance(part, str) else f"\ud800{len(self._numbers)}\ud801")
            self._numbers += [part] if isinstance(part, RuleNumber) else []
        return "".join(marks)

    def unmarked(self, text: str) -> Parts:
        pieces = enumerate(_MARK.split(text))
        return tuple(self._numbers[int(piece)] if odd % 2 else piece for odd, piece in pieces if piece)

    def begin(self, formula: Rule) -> dict[str, str]:
        """Starts on a formula. Returns the words for the values that it takes, if it is a helper."""
        self._within, self._locals = formula, {}
        nodes = list(formula.expression.walk()) if formula.is_single else []
        types = {node.word: node.type for node in reversed(nodes) if node.form == "name"}
        for name in parameters(formula):
            self._bind(name, types.get(name))
        given, looped = dict(self._locals), {node.word for node in nodes if node.form == "loop"}
        for node in nodes:  # what a `for` around the formula gives
            is_free = node.meaning == "local" and node.word not in {"player", *looped, *self._locals, *self._choices}
            if is_free and not self._is_score_part(node.word):
                self._bind(node.word, node.type)
        return given

    def _bind(self, name: str, type: Type | None) -> None:
        """An author's name for a loop's item means nothing to a player, so the item is called after its kind."""
        names = [quoted(self._glossary.word(name))]
        if type and type.form == "number":
            names = ["N", "M", *names]
        elif type and type.kind and type.form == "one":
            noun = bare(self._glossary.one(type.kind))
            names = [tr("that {noun}", noun=noun), tr("that other {noun}", noun=noun), *names]
        elif type and type.kind:
            nouns = bare(self._glossary.many(type.kind))
            names = [tr("those {nouns}", nouns=nouns), tr("those other {nouns}", nouns=nouns), *names]
        self._locals[name] = next((each for each in names if each not in self._locals.values()), names[-1])

    def _is_score_part(self, name: str) -> bool:
        return self._within.path[0] == "scoring" and bool(self._outline.rules.at(self._within.path[:2])[name])

    @contextmanager
    def looping(self, loop: Expression, *, also: Expression | None = None) -> Iterator[str]:
        """Gives the things that a loop goes through, and which pass `also`. Within the block, its item has words."""
        source, *tests = loop.parts
        tests += [also] if also else []
        things, outer = self.part(source) if tests else self.any(source), dict(self._locals)
        is_numbers = source.type is None or source.type.kind is None
        self._bind(loop.word, None if is_numbers or source.type is None else source.type.of.one)
        clauses = [self._relative(test, loop.word) for each in tests for test in _joined_by("and_", each)]
        yield f"{things} {all_of(clauses)}" if clauses else things
        self._locals = outer

    def _relative(self, test: Expression, item: str, so: bool = True) -> str:
        """A clause that picks out some of a loop's things, as in "that are complete"."""
        match test:
            case Expression("not_", _, (inner,)):
                return self._relative(inner, item, not so)
            case Expression("within" | "outside", _, (Expression("name", name), others)) if name == item:
                return tr(templates.SETS["&" if (test.form == "within") == so else "-"], b=self.part(others))
            case Expression("attribute", word, (Expression("name", name),)) if (
                name == item and test.type_form == "truth"
            ):
                if word == "forward" and so and not test.meaning:
                    return tr("(each taken once, and not once for each direction)")
                if so and (words := self._phrase(test)["those"].text):
                    self._mention(test)
                    return words
                if _is_adjective(word) and not self._phrase(test):
                    self._mention(test)
                    return tr(templates.THAT_ARE[not so], name=self._glossary.word(word))
        return tr("for which {condition}", condition=self.holds(test, so))

    def any(self, tree: Expression) -> str:
        is_condition = tree.form in _CONDITIONS or tree.type_form == "truth" or isinstance(tree.constant, bool)
        return self.holds(tree) if is_condition else self.thing(tree)

    def part(self, tree: Expression) -> str:
        """In brackets, if it would not be clear where it ends."""
        return f"({self.any(tree)})" if _is_open_ended(tree) else self.any(tree)

    # Conditions

    def holds(self, tree: Expression, so: bool = True) -> str:
        """That the condition holds, or without `so` that it does not."""
        match tree:
            case Expression("not_", _, (inner,)):
                return self.holds(inner, not so)
            case Expression("and_" | "or_", _, sides):
                x, y = (f"({self.holds(s, so)})" if _mixes(tree, s) else self.holds(s, so) for s in sides)
                return tr("{a}, and {b}", a=x, b=y) if (tree.form == "and_") == so else tr("{a}, or {b}", a=x, b=y)
            case Expression("compare", "==" | "!=", (a, Expression("name", "none"))):
                return self._exists(a, (tree.word == "!=") == so)
            case Expression("compare", sign, (a, b)):
                a, b = (b, a) if self._is_you(a) else (a, b)
                sign = sign if so else templates.OPPOSITES[sign]
                words = (
                    templates.SAME_SETS[sign != "=="] if a.type_form in ("set", "list") else templates.COMPARISONS[sign]
                )
                x, y = (self.part(each) if each.form == "conditional" else self.any(each) for each in (a, b))
                return tr(words, a=x, b=y)
            case Expression("is_empty" | "is_not_empty", _, (a,)):
                return self._exists(a, (tree.form == "is_not_empty") == so)
            case Expression("within" | "outside", _, (a, b)):
                pair = templates.YOU_ARE_AMONG if self._is_you(a) else templates.RELATIONS["within"]
                return tr(pair[(tree.form == "within") != so], a=self.part(a), b=self.part(b))
            case Expression("overlaps" | "inside" | "matches", _, (a, b)):
                return tr(templates.RELATIONS[tree.form][not so], a=self.part(a), b=self.part(b))
            case Expression("binary", "&", (a, b)):
                return tr(templates.RELATIONS["overlaps"][not so], a=self.part(a), b=self.any(b))
            case Expression("call", "crosses", (a, b), meaning="built-in"):
                return tr(templates.RELATIONS["crosses"][not so], a=self.part(a), b=self.any(b))
            case Expression("call", "can", (who, action, *choices), meaning="built-in"):
                move = quoted(self._glossary.title(action.word))
                move = tr("{move} with {choices}", move=move, choices=self._all(choices)) if choices else move
                return tr(templates.RELATIONS["can"][not so], a=self.part(who), b=move)
            case Expression("call", "any", (Expression("generator", _, (test, loop)),), meaning="built-in"):
                with self.looping(loop, also=test) as things:
                    return _some(things, so)
            case Expression("call", "all", (Expression("generator", _, (test, loop)),), meaning="built-in"):
                with self.looping(loop) as things:
                    return tr(templates.FOR_ALL[not so], things=things, a=self.holds(test, so))
            case Expression("conditional", _, (a, condition, b)):
                x, c, y = self.holds(a, so), self.holds(condition), self.holds(b, so)
                return tr("{a} if {c}; otherwise {b}", a=x, c=c, b=y)
            case Expression("name", "true" | "false", meaning=""):
                return tr("always") if (tree.word == "true") == so else tr("never")
            case Expression(meaning="option"):
                return tr(templates.OPTION_IS[not so], a=quoted(self._glossary.title(tree.word)))
        return self._exists(tree, so) if tree.type_form in ("set", "list", "one") else self._named_condition(tree, so)

    def _exists(self, tree: Expression, so: bool) -> str:
        if tree.type_form in ("set", "list"):
            return _some(self.any(tree), so)
        return tr("{a} exists", a=self.part(tree)) if so else tr("{a} does not exist", a=self.part(tree))

    def _named_condition(self, tree: Expression, so: bool) -> str:
        self._mention(tree)
        if words := self._own_words(tree, "words" if so else "not"):
            return words
        if words := self._own_words(tree, "words"):
            return tr("it is not true that {a}", a=words)
        if tree.form == "attribute" and tree.word in templates.BOARD_CONDITIONS and not tree.meaning:
            return tr(templates.BOARD_CONDITIONS[tree.word][not so], a=self.part(tree.parts[0]))
        name = self._glossary.word(tree.word)
        if tree.form == "attribute" and _is_adjective(tree.word) and not self._is_you(tree.parts[0]):
            return tr(templates.IS[not so], a=self.part(tree.parts[0]), name=name)
        name = self._applied(quoted(name), tree.parts) if tree.word else self.thing(tree)
        return tr(templates.HOLDS[not so], a=name)

    # Numbers, things and sets

    def thing(self, tree: Expression) -> str:
        match tree:
            case Expression("number"):
                return self.marked((number_at(tree),))
            case Expression("string"):
                return quoted(tree.word[1:-1])
            case Expression("name" | "attribute" | "entry") if tree.type_form != "table" and (
                plain := self._sentences.value(tree, self._within)
            ):
                return self.marked(plain)
            case Expression("name" | "attribute") | Expression("call", meaning="helper"):
                return self._members(tree)
            case Expression("empty"):
                return tr("a wild one, which matches any") if tree.word.startswith("any ") else tr("nothing")
            case Expression("negative", _, (value,)):
                if counted := self._counted(value):
                    return tr("{a} for each of {things}", a="−1", things=counted)
                return "−" + amount if _MARK.fullmatch(amount := self.part(value)) else tr("minus {a}", a=amount)
            case Expression("entry", _, (table, position)) if table.type_form == "list":
                return tr("the one of {a} that has {b} before it", a=self.part(table), b=self.part(position))
            case Expression("entry", _, (table, position)):
                name = quoted(self._glossary.title(table.word))
                return tr("what the table {a} gives for {b}", a=name, b=self.part(position))
            case Expression("conditional", _, (a, condition, b)):
                x, c, y = self.part(a), self.holds(condition), self.any(b)
                return tr("{a} if {c}; otherwise {b}", a=x, c=c, b=y)
            case Expression("binary", sign, (a, b)):
                return self._arithmetic(a, sign, b) if _is_arithmetic(tree) else self._combined(a, sign, b)
            case Expression("range", _, (low, high)):
                return tr("the numbers from {a} to {b}", a=self.any(low), b=self.any(high))
            case Expression("loop"):
                with self.looping(tree) as things:
                    return things
            case Expression("generator"):
                return self._gathered(tree)
            case Expression("call"):
                return self._built_in(tree)
        self.unworded[self._within] = None
        return " ".join(tree.span.text.replace("_", " ").split())

    def _arithmetic(self, a: Expression, sign: str, b: Expression) -> str:
        for each, things in ((a, b), (b, a)) if sign == "*" else ():
            is_plain = each.form in ("number", "name") or (each.form == "negative" and each.parts[0].form == "number")
            if is_plain and (counted := self._counted(things)):
                return tr("{a} for each of {things}", a=self.any(each), things=counted)
        is_a_chain = a.form == "binary" and {a.word, sign} <= {"+", "-"} and not _is_open_ended(a.parts[1])
        return tr(templates.ARITHMETIC[sign], a=self.any(a) if is_a_chain else self.part(a), b=self.part(b))

    def _counted(self, tree: Expression) -> str:
        """The things that a formula counts, if that is all that it does."""
        match tree:
            case Expression(
                "call", "count", (Expression("attribute", word, (owner,)) as things,), meaning="built-in"
            ) if owner.type_form in ("set", "list") and things.meaning == "field" and not word.endswith("s"):
                self._mention(things)
                return tr(
                    "the different values of {name} among {a}",
                    name=quoted(self._glossary.title(word)),
                    a=self.part(owner),
                )
            case Expression("call", "count", (things,), meaning="built-in"):
                return self._gathered(things, different=True) if things.form == "generator" else self.any(things)
        return ""

    def _combined(self, a: Expression, sign: str, b: Expression) -> str:
        if sign in "|+":
            return tr("{a} together with {b}", a=self.part(a), b=self.part(b))
        if b.type_form == "one":
            return tr(templates.SET_AND_THING[sign], a=self.part(a), b=self.part(b))
        return f"{self.part(a)} {tr(templates.SETS[sign], b=self.part(b))}"

    def _gathered(self, generator: Expression, *, different: bool = False) -> str:
        value, loop = generator.parts
        with self.looping(loop, also=value if value.type_form == "truth" else None) as things:
            if value.type_form == "truth" or (value.form == "name" and value.word == loop.word):
                return things
            if value.type_form == "number":
                return tr("{things}, each counting as {a}", things=things, a=self.any(value))
            if different and value.type and value.type.kind:
                nouns = bare(self._glossary.many(value.type.kind))
                words = tr_later("the different {nouns} found by taking, for each of {things}, {a}")
                return tr(words, nouns=nouns, things=things, a=self.any(value))
            return tr("for each of {things}, {a}", things=things, a=self.any(value))

    def _built_in(self, call: Expression) -> str:
        match call.word, call.parts:
            case "count", _:
                return tr("the number of {things}", things=bare(self._counted(call) or self._all(call.parts)))
            case "set" | "list", (only,):
                return self._gathered(only, different=True) if only.form == "generator" else self.any(only)
            case "set" | "list", several:
                return self._all(several)
            case "first" | "last", (only,):
                return tr(BUILT_INS[call.word].words, a=self.any(only))
            case name, (Expression("generator", _, (value, loop)), *rest) if name in templates.OVER_A_LOOP:
                others = self._all(rest)
                with self.looping(loop) as things:
                    return tr(templates.OVER_A_LOOP[name], things=things, a=self.any(value), b=others)
            case "score", (who, *row):
                score = tr("your score") if self._is_you(who) else tr("the score of {a}", a=self.part(who))
                for words, each in zip(templates.SCORE_OF, row, strict=False):
                    which = quoted(self._glossary.title(each.word)) if each is row[0] else self.part(each)
                    score = tr(words, score=score, which=which)
                return score
            case "cheapest", parts:
                return self._route(parts)
        phrases = [self.part(each) for each in call.parts]
        if call.word in BUILT_INS and (words := BUILT_INS[call.word].words_for(len(phrases))):
            return tr(words, **dict(zip("abc", phrases if "{b}" in words else [all_of(phrases)], strict=False)))
        self.unworded[self._within] = None
        return self._applied(quoted(self._glossary.word(call.word)), call.parts)

    def _route(self, parts: Sequence[Expression]) -> str:
        ranks, *later = [tr(templates.RANKS.get(rank.word, rank.word)) for rank in parts[7:]] or [tr("the least cost")]
        for rank in later:
            ranks = tr("{a}, then {b}", a=ranks, b=rank)
        route = tr(BUILT_INS["cheapest"].words, ranks=ranks, **dict(zip("abcdef", map(self.part, parts), strict=False)))
        if len(parts) > 6 and parts[6].word != "none":
            return tr("{route}, and one may walk along {links}", route=route, links=self.part(parts[6]))
        return route

    def _all(self, trees: Sequence[Expression]) -> str:
        return all_of([self.part(each) for each in trees])

    def _applied(self, name: str, values: Sequence[Expression]) -> str:
        return tr("{name} for {values}", name=name, values=self._all(values)) if values else name

    # Names

    def _members(self, tree: Expression) -> str:
        """A name as a value. A set whose name is no plural, such as a hand, is worded as the things in it."""
        if alias := self._alias(tree):
            return self.any(alias)
        place = self.place(tree)
        if (
            tree.type_form == "number"
            and tree.word.endswith("s")
            and tree.meaning != "local"
            and not self._phrase(tree)
        ):
            return tr("the number of {things}", things=bare(place))
        if not (tree.type and tree.type.kind and tree.type_form in ("set", "list")) or tree.word in self._locals:
            return place
        is_plural = tree.word.endswith("s") or tree.meaning == "kind" or self._phrase(tree) or not tree.meaning
        is_gathered = (
            tree.form == "attribute" and tree.parts[0].type_form in ("set", "list") and tree.meaning != "helper"
        )
        is_zone = tree.meaning == "state" and self._outline.rules.at(tree.declared_at).entries
        if (is_zone and not place.endswith("s")) or not (is_plural or is_gathered):
            return tr("{things} in {place}", things=self._glossary.many(tree.type.kind), place=place)
        return place

    def _alias(self, tree: Expression) -> Expression | None:
        """What a helper stands for, if that is just another name."""
        if tree.form != "name" or tree.meaning != "helper" or self._phrase(tree) or "player" in self._locals:
            return None
        helper = self._outline.declaration(tree, self._within)
        nodes = list(helper.expression.walk()) if helper.is_single and helper.path[0] == "define" else []
        is_short = 0 < len(nodes) <= 2 and all(node.form in ("name", "attribute") for node in nodes)
        return helper.expression if is_short and not any(node.word in self._locals for node in nodes) else None

    def place(self, tree: Expression) -> str:
        """A name as something that can be changed, as in "your hand"."""
        if tree.form not in ("name", "attribute") and tree.meaning != "helper":
            return self.any(tree)
        if tree.form == "name" and tree.word in self._locals:
            return self._locals[tree.word]
        if tree.meaning == "element":
            return quoted(self._piece_name(tree))
        if tree.meaning == "kind" and tree.type:
            return self._glossary.many(tree.type.of)
        if tree.meaning == "local" and self._is_score_part(tree.word):
            return quoted(self._glossary.title(tree.word))
        self._mention(tree)
        return self._own_words(tree, "words") or self._usual_words(tree)

    def _piece_name(self, element: Expression) -> str:
        name = self._outline.rules.at(element.declared_at)["name"].text
        return name if name and "{" not in name else self._glossary.word(element.word)

    def _usual_words(self, tree: Expression) -> str:
        name = self._glossary.word(tree.word)
        if self._is_you(tree):
            return tr("you")
        if tree.form == "name" and tree.word in ("none", "any") and not tree.meaning:
            return tr("nothing") if tree.word == "none" else tr("a wild one, which matches any")
        if tree.meaning == "map":
            return tr("the map's {name}", name=name)
        if tree.form == "call":
            return self._applied(quoted(name), tree.parts)
        if tree.form == "name" and tree.meaning != "helper" and len(name) <= 2:
            return self.choice(tree.word, tree.type)
        is_a_term = tree.meaning == "helper" or name.endswith("ed")
        name = quoted(name) if is_a_term else name
        if tree.form == "name":
            return tr("the {name}", name=name) if not is_a_term or tree.word.endswith("s") else name
        owner = tree.parts[0]
        if (not tree.meaning or tree.word in ("from", "to")) and (
            words := templates.attribute(_kind_name(owner), tree.word)
        ):
            points = self._glossary.many(tree.type.kind) if tree.type and tree.type.kind else ""
            return tr(words, a=self.part(owner), things=points)
        if self._is_you(owner):
            return tr("your {name}", name=name)
        if owner.type_form in ("set", "list") and not tree.word.endswith("s"):
            return tr("each {name} of {a}", name=name, a=self.part(owner))
        return tr("the {name} of {a}", name=name, a=self.part(owner))

    def choice(self, name: str, type: Type | None) -> str:
        """A letter says nothing, so a thing that has one for its name is called after its kind."""
        word = self._glossary.word(name)
        letter = self._glossary.one(type.kind) if type and type.kind else word
        return self._glossary.phrase(name)["words"].text or (tr("the {name}", name=word) if word[2:] else letter)

    def _is_you(self, tree: Expression) -> bool:
        return tree.form == "name" and tree.word == "player" and "player" not in self._locals

    def _phrase(self, tree: Expression) -> Rule:
        helper = self._outline.declaration(tree, self._within) if tree.meaning == "helper" else None
        if tree.meaning == "map":
            return self._glossary.phrase(f"map.{tree.word}")
        keys = [f"{_kind_name(tree.parts[0])}.{tree.word}"] if tree.parts else []
        is_global = tree.form == "name" or (helper and not self._outline["pieces"][tree.word])
        is_fixed = helper and helper.path[0] == "define"  # an action's own helpers are there to be replaced
        return self._glossary.phrase(*keys, *[tree.word] * bool(is_global), helper=helper if is_fixed else None)

    def _own_words(self, tree: Expression, key: str) -> str:
        phrase, parts = self._phrase(tree), () if tree.meaning == "map" else tree.parts
        is_yours = key == "words" and parts and self._is_you(parts[0])
        if not (words := (phrase["yours"].text if is_yours else "") or phrase[key].text):
            return ""
        names = parameters(self._outline.declaration(tree, self._within)) if tree.meaning == "helper" else ["it"]
        return with_values(words, dict(zip(names, map(self.part, parts), strict=False)))

    def _mention(self, tree: Expression) -> None:
        path = tree.declared_at
        if tree.meaning == "helper":
            path = self._outline.declaration(tree, self._within).path
        elif tree.meaning == "map":
            path = ("map", tree.word)
        if tree.meaning in ("helper", "map", "state", "field") and path not in self.terms:
            self.terms[path] = Term(tree, self._within, self._phrase(tree))


def parameters(helper: Rule) -> list[str]:
    return re.findall(r"\w+", helper.name.partition("(")[2])


def with_values(phrase: str, values: Mapping[str, str]) -> str:
    """A phrase with its values filled in. `{it}` is the first of them."""
    return filled(phrase, {"it": next(iter(values.values()), ""), **values})


def _some(things: str, so: bool) -> str:
    if so:
        return tr("there is at least one of {things}", things=things)
    is_bare = bare(things) != things
    return tr("there are no {nouns}", nouns=bare(things)) if is_bare else tr("none of {things} exist", things=things)


def _kind_name(tree: Expression) -> str:
    if tree.type is None or tree.type.kind is None or tree.type.form == "route":
        return tree.type.form if tree.type else ""
    return (tree.type.kind.copies_of or tree.type.kind).name


def _is_arithmetic(binary: Expression) -> bool:
    """Whether it works on numbers. `+` and `-` also work on sets."""
    if binary.word not in ("+", "-"):
        return binary.word not in ("&", "|")
    return not any(each.type_form in ("set", "list", "one") for each in (binary, *binary.parts))


def _is_open_ended(tree: Expression) -> bool:
    if tree.form in ("call", "negative") and tree.meaning != "helper":
        return (len(tree.parts) > 1 and tree.word != "score") or any(map(_is_open_ended, tree.parts))
    return tree.form in _OPEN_ENDED


def _is_adjective(name: str) -> bool:
    """Whether a condition's name can follow "is", as `complete` can and `has_room` and `meets` cannot."""
    return "_" not in name and (not name.endswith("s") or name.endswith("ss"))


def _joined_by(form: str, tree: Expression) -> list[Expression]:
    return [each for part in tree.parts for each in _joined_by(form, part)] if tree.form == form else [tree]


def _mixes(outer: Expression, inner: Expression) -> bool:
    while inner.form == "not_":
        inner = inner.parts[0]
        if inner.form in ("and_", "or_"):
            return True
    return {outer.form, inner.form} == {"and_", "or_"}
