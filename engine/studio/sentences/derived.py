"""The words that any game has, made from the names in its Outline and from the phrases that the rulebook uses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from linework.engine.core.board.draft import ELEMENT_KINDS
from linework.engine.core.compiler.ir.types import Kind, Type
from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game
from linework.engine.core.game.probing import LooseFormulas
from linework.engine.errors import LineworkError
from linework.engine.rulebook.entries import Entries as Book
from linework.engine.rulebook.formula_words import parameters
from linework.engine.rulebook.glossary import bare, capitalised, filled, singular
from linework.engine.rulebook.pieces import is_a_goal
from linework.engine.studio.sentences.formulas import parsed
from linework.engine.studio.sentences.move_words import add_moves
from linework.engine.studio.sentences.words import Entries, Word, article_for

_MOST_NAMED = 60
_PLURAL = re.compile(r"\b(?!(?:is|has|its|this|yours)\b)[\w-]*[^\Ws]s\b")


class DerivedWords:
    """`own` is the game's `sentences` section, whose `moves` and `parts` are spelt out here."""

    def __init__(self, game: Game, own: Entries) -> None:
        self._game, self._outline, self._own = game, game.outline, own
        self._book = Book(game, players_known=False)
        self.glossary, self._formulas = self._book.phrases.glossary, LooseFormulas(game)
        self._left_out = set(own.get("leave_out", ()))
        self._kinds = {name: kind for name, kind in game.program.kinds.items() if len(kind) and not kind.copies_of}
        self.section: dict[str, Any] = defaultdict(dict, qualities=defaultdict(dict), rules=defaultdict(dict))
        self.section["lists"] = defaultdict(dict)
        """In the form of a `sentences` section."""
        self._add_values()
        self._add_attributes()
        self._add_rows()
        add_moves(self.section, game, self.glossary, own.get("moves", {}))
        self._add_pieces()

    def named(self, name: str) -> Iterator[Word]:
        """A word for each thing of a kind, unless there are very many or their number depends on the players."""
        kind, pieces = self._kinds.get(name), self._outline["pieces"][name]
        if (
            not kind
            or len(kind) > _MOST_NAMED
            or name == "players"
            or (pieces and name not in self._game.program.pieces)
        ):
            return
        for number, key in enumerate(kind.names):
            title = key.replace("_", " ")
            if name == "points" and (label := self._game.board.points[number].label):
                title = label
            elif pieces:
                with suppress(LineworkError):  # these rules may fail to start a game
                    title = self._book.sentences.start.face(name, number).name
            formula = f"{name}.{key}" if key.isidentifier() else f'first(x for x in {name} if x == "{key}")'
            yield Word("NAMED", title, parsed(formula), name)

    def _names(self) -> Iterator[tuple[str, str, Rule]]:
        """Each value that has a name: its formula, the key of its phrase, and the rule that declares it."""
        outline = self._outline
        for name in self._kinds:
            if (
                name in ELEMENT_KINDS
                or name in (*self._game.board.regions, *self._formulas.marks)
                or outline["pieces"][name]
            ):
                yield name, name, outline["pieces"][name]
        for mark in self._formulas.marks:
            if mark not in self._kinds:
                yield f"map.{mark}", f"map.{mark}", outline["board"]["optional"][mark]
        yield from ((each.name, each.name, each) for each in outline["state"]["game"])
        yield from ((f"player.{each.name}", f"players.{each.name}", each) for each in outline["state"]["players"])
        for name, helper, taken in self._helpers():
            if taken in ("", "players"):
                yield (f"player.{name}", f"players.{name}", helper) if taken else (name, name, helper)

    def _helpers(self) -> Iterator[tuple[str, Rule, str]]:
        """Those that take nothing or one thing, with its kind. One that asks about moves or scores could ask itself."""
        for helper in self._outline["define"]:
            name, taken = helper.name.partition("(")[0].strip(), parameters(helper)
            if name.startswith("_") or len(taken) > 1 or not helper.is_formula or self._looks_ahead(helper):
                continue
            uses = (node.type for node in helper.expression.walk() if node.form == "name" and node.word in taken)
            if not taken:
                yield name, helper, ""
            elif (type := next(uses, None)) and type.form == "one":
                yield name, helper, kind_name(type)

    def _nodes(self, rule: Rule) -> Iterator[Expression]:
        """Those of its formulas, and of all the helpers that they rest on."""
        formulas = [value.expression for value in rule.values() if value.is_formula]
        return (node for each in (rule, *self._outline.helpers_of(formulas, rule)) for node in each.expressions())

    def _looks_ahead(self, rule: Rule) -> bool:
        calls = (node.word for node in self._nodes(rule) if node.form == "call")
        return any(name == "can" or name.startswith("score") for name in calls)

    def _phrase(self, key: str, rule: Rule) -> Rule:
        is_helper = rule.path[0] == "define"
        return self.glossary.phrase(key, *[key.split(".")[-1]] * is_helper, helper=rule if is_helper else None)

    def _add_values(self) -> None:
        for formula, key, rule in self._names():
            if key in self._left_out or not (found := self._formulas.check(formula)):
                continue
            phrase, type, name = self._phrase(key, rule), found.type, self._book.word(key.split(".")[-1])
            if formula.startswith("player."):
                words = phrase["yours"].text or filled(phrase["words"].text, {"it": "you"}) or f"your {name}"
            else:
                words = self.glossary.many(type.of) if key in self._kinds and type.kind else phrase["words"].text
            if type.form in ("set", "list") and not found.is_always_empty:
                once = f"set(x for x in {formula}.both_ways if x.forward)" if kind_name(type) == "links" else formula
                self.section["things"][_noun(words or name, self.glossary.many(type.of))] = once
            elif type.form == "number" and not found.is_fixed:
                self.section["amounts"][words or f"the {name}"] = formula
            elif type.form == "truth" and (not found.is_fixed or phrase):
                words = words if phrase else f"“{name}” holds"
                self.section["facts"][words] = {
                    "formula": formula,
                    "not": phrase["not"].text or f"it is not so that {words}",
                }
            elif type.form == "one" and kind_name(type) != "players":
                fact = f"{words or f'the {name}'} {{IS of {kind_name(type)}}}"
                self.section["facts"][fact] = {"formula": f"IS({formula})", "only": "moves"}

    def _attributes(self) -> Iterator[tuple[Kind, str, Rule]]:
        for name, kind in self._kinds.items():
            fields = {field.name: field for piece in self._outline["pieces"][name] for field in piece.named}
            own = [*self._outline["state"][name], *(field for field in fields.values() if not self._looks_ahead(field))]
            yield from ((kind, each.name, each) for each in own if name != "players")
        for name, helper, taken in self._helpers():
            if taken in self._kinds and taken != "players":
                yield self._kinds[taken], name, helper

    def _add_attributes(self) -> None:
        parts = self._own.get("parts", {})
        for owner, formulas in ({name: ["it.points"] for name in self._game.board.regions} | parts).items():
            for formula in formulas:
                found = self._formulas.check(formula, {"it": self._kinds[owner].one}) if owner in self._kinds else None
                if found and found.type.form == "set":
                    self._add_part(owner, formula, found.type)
        for kind, name, rule in self._attributes():
            key, formula = f"{kind.name}.{name}", f"it.{name}"
            if key in self._left_out or not (found := self._formulas.check(formula, {"it": kind.one})):
                continue
            phrase, qualities = self._phrase(key, rule), self.section["qualities"][kind.name]
            words = phrase["words"].text
            noun = bare(words.removesuffix(" of {it}")) if words.endswith(" of {it}") else self._book.word(name)
            if found.type.form == "truth":
                qualities[words.removeprefix("{it} ") if words.startswith("{it} ") else f"is {noun}"] = formula
            elif found.type.form == "number":
                qualities[f"has {article_for(noun)} {noun} of {{TEST}}"] = f"TEST({formula})"
            elif found.type.form == "one":
                other = kind_name(found.type).upper()
                qualities[f"has {{named {other}}} as its {noun}"] = f"{formula} == {other}"
            elif found.type.form == "set" and kind.name not in parts:
                self._add_part(kind.name, formula, found.type, f" among its {noun}")

    def _add_part(self, owner: str, formula: str, type: Type, among: str = "") -> None:
        things = kind_name(type).upper()
        held = f"({formula}).both_ways" if things == "LINKS" else f"({formula})"
        self.section["qualities"][owner] |= {
            f"has {{a {things}}}{among}": f"{held} overlaps {things}",
            f"has {{TEST}} {{many {things}}}{among}": {"formula": f"TEST(count({held} & {things}))", "not": ""},
            f"has every {{one {things}}}{among}": f"{things} within {held}",
        }
        if not among:
            self.section["qualities"][things.lower()][f"belongs to {{a {owner.upper()}}}"] = (
                f"any(it in {held.replace('it.', 'x.')} for x in {owner.upper()})"
            )
            self.section["amounts"][f"the most {{many {things}}} in any one {{one {owner.upper()}}}"] = (
                f"max(count({held.replace('it.', 'x.')} & {things}) for x in {owner.upper()})"
            )
            self.section["amounts"][f"the fewest {{many {things}}} in any one {{one {owner.upper()}}}"] = (
                f"min(count({held.replace('it.', 'x.')} & {things}) for x in {owner.upper()})"
            )
        if owner in self._game.board.regions:
            self.section["qualities"]["points"][f"is in “{{named {owner.upper()}}}”"] = f"it in {owner.upper()}.points"

    def _add_rows(self) -> None:
        """Not a row that pays for a piece's goal, since a new goal could then rest on itself."""
        fields = (field for kind in self._outline["pieces"] for piece in kind for field in piece.named)
        goals = {field.name for field in fields if is_a_goal(field)}
        for row in self._outline["scoring"]:
            if not self._looks_ahead(row) and goals.isdisjoint(node.word for node in self._nodes(row)):
                words = f"your score for “{self.glossary.title(row.name)}”"
                words += f" ({self._book.word(row.name)})" * (words in self.section["amounts"])
                self.section["amounts"][words] = {"formula": f"score(player, {row.name})", "only": "scores"}

    def _add_pieces(self) -> None:
        """A new piece is told by its goal, if its kind has one, and otherwise by the values of its fields."""
        taken = {
            key for forms in self._own.get("rules", {}).values() for form in forms.values() for key in _kinds_in(form)
        }
        for name in self._game.program.pieces:
            pieces = self._outline["pieces"][name]
            if name in taken or name not in self._kinds or f"new {name}" in self._left_out:
                continue
            goals = [field.name for piece in pieces for field in piece.named if is_a_goal(field)]
            clauses = {goals[0]: ("it is met if {FACT}", "FACT")} if goals else dict(self._clauses(name))
            words = " and ".join(words for words, _ in clauses.values()) or "it is like the others"
            piece = {"name": "TITLE", "text": "SAYS"} | {field: value for field, (_, value) in clauses.items()}
            self.section["rules"][name][capitalised(words)] = {"writes": {"pieces": {name: {"NAME": piece}}}}

    def _clauses(self, name: str) -> Iterator[tuple[str, tuple[str, str]]]:
        fields = dict.fromkeys(field.name for piece in self._outline["pieces"][name] for field in piece.named)
        for number, field in enumerate(list(fields)[:9], 1):
            found, noun = self._formulas.check(f"it.{field}", {"it": self._kinds[name].one}), self._book.word(field)
            if found and found.type.form == "number":
                yield field, (f"its {noun} is {{N{number}}}", f"N{number}")
            elif found and found.type.form == "truth":
                yield field, (f"it {{WHETHER{number}}} {noun}", f"WHETHER{number}")
            elif found and found.type.form == "one" and any(self.named(other := kind_name(found.type))):
                yield field, (f"its {noun} is {{named {other.upper()}{number}}}", f"{other.upper()}{number}")


def kind_name(type: Type) -> str:
    return (type.of.copies_of or type.of).name


def _kinds_in(form: Entries) -> list[str]:
    return list(form.get("writes", {}).get("pieces", ()))


def _noun(words: str, kind: str) -> str:
    """Makes "[lines|line] of yours" of "your lines". Words that are no plural name a place, such as a hand."""
    if not _PLURAL.search(words) and words != kind:
        words = f"{kind} in {words if words.startswith(('the ', 'your ')) else f'the {words}'}"
    words = f"{words.removeprefix('your ')} of yours" if words.startswith("your ") else bare(words)
    return _PLURAL.sub(lambda plural: f"[{plural[0]}|{singular(plural[0])}]", words, count=1)
