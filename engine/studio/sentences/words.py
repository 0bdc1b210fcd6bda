"""The words that sentences are made of. Each says something, and has the formula that means it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from linework.engine.core.source.merge import KeyPath
from linework.engine.core.source.schema_shape import Shape
from linework.engine.studio.sentences.formulas import Tree, denied, parsed

Entries = Mapping[str, Any]
"""A `sentences` section, or a part of one, as plain data."""

GAP = re.compile(r"\{(?:(?P<form>[a-z]+) )?(?P<name>[A-Z][A-Z_]*\d?)(?:=(?P<usual>\d+)| of (?P<kind>\w+))?\}")
_GROUPS = {"things": "THINGS", "amounts": "AMOUNT", "facts": "FACT", "effects": "EFFECT"}


@dataclass(frozen=True)
class Gap:
    """A place in a word for another word. `sort` says which fit, and `kind` what they must be about."""

    name: str
    sort: str
    kind: str = ""
    form: str = ""
    """How the word is put: `one`, `a` or `many` for things, and `be` for a quality that follows "must"."""
    usual: int = 1


@dataclass(frozen=True)
class Setting:
    """Where a sentence's formulas are worked out: `before` or `after` a move, or else when it `scores`.

    A step of the flow comes `after` no move in particular.
    """

    moment: str = "scores"
    move: str = ""


@dataclass(frozen=True, eq=False)
class Word:
    """`text` has gaps in curly brackets, and tells the word from others of its sort and kind.

    `writes` has what the word puts into the rules besides, by the keys of each value.
    """

    sort: str
    text: str
    formula: Tree | None
    kind: str = ""
    writes: Mapping[KeyPath, Any] = field(default_factory=dict)
    only: str = ""
    """The moment, or `moves` for both of those of a move."""
    setting: Setting = Setting()
    """That of a whole rule. If another word has one, it is only for that move."""
    note: str = ""
    is_denial: bool = False
    path: KeyPath = ()
    """Its keys in the section that gives it."""

    @cached_property
    def gaps(self) -> dict[str, Gap]:
        return {found["name"]: _gap(found) for found in GAP.finditer(self.text)}

    @cached_property
    def written_formulas(self) -> dict[KeyPath, Tree]:
        return {
            path: parsed(spelt(value)) for path, value in self.writes.items() if value != "remove" and _is_formula(path)
        }

    def denial(self, text: str) -> "Word":
        assert self.formula is not None
        return replace(self, text=text, formula=denied(self.formula), is_denial=True)


def spelt(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _is_formula(path: KeyPath) -> bool:
    shape = Shape.of("game")
    for key in path:
        shape = shape.child(key)
    return (shape.child(shape.main_key) if shape.main_key else shape).syntax not in (None, "text", "loop")


def _gap(found: re.Match[str]) -> Gap:
    name, form = found["name"], found["form"] or ""
    sort = name.rstrip("0123456789")
    if sort in ("N", "M"):
        return Gap(name, "N", usual=int(found["usual"] or 1))
    if form in ("a", "one", "many", "named"):
        kind = "" if sort == "THINGS" else sort.lower()
        return Gap(name, "NAMED" if form == "named" else "THINGS", kind, form)
    return Gap(name, sort, found["kind"] or "", form)


def words_in(section: Entries) -> Iterator[Word]:
    """The words of a `sentences` section. A quality and a fact come with their opposites."""
    groups: list[tuple[str, str, KeyPath, Entries | None]]
    groups = [(sort, "", (key,), section.get(key)) for key, sort in _GROUPS.items()]
    groups += [("IS", kind, ("qualities", kind), entries) for kind, entries in section.get("qualities", {}).items()]
    for key in ("lists", "rules"):  # what follows a space in a list's name only keeps two of them apart
        groups += [(name.split()[0], "", (key, name), entries) for name, entries in section.get(key, {}).items()]
    groups += [(f"+{sort}", "", ("endings", sort), entries) for sort, entries in section.get("endings", {}).items()]
    for sort, kind, path, entries in groups:
        for text, entry in (entries or {}).items():
            keys = entry if isinstance(entry, dict) else {"formula": entry}
            yield (word := _word(sort, "" if kind == "any" else kind, (*path, text), keys))
            opposite = keys.get("not", denied_verb(text) if sort == "IS" else "")
            if opposite and word.formula:
                yield word.denial(opposite)


def _word(sort: str, kind: str, path: KeyPath, keys: Entries) -> Word:
    moment = next((each for each in ("before", "after") if each in keys), "")
    return Word(
        sort,
        path[-1],
        parsed(spelt(keys["formula"])) if "formula" in keys else None,
        kind,
        dict(_leaves(keys.get("writes", {}), ())),
        keys.get("only", moment),
        Setting(moment, keys[moment]) if moment else Setting(),
        keys.get("note", ""),
        path=path,
    )


def _leaves(data: Entries, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in data.items():
        yield from _leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


# English. A quality is written for one thing, as in "touches the rim", and things as in "station(s) of yours".


def denied_verb(text: str) -> str:
    verb, _, rest = re.sub(r"\bone of\b", "any of", text).partition(" ")
    is_auxiliary = verb == "is" or (verb == "has" and rest.startswith("been "))
    return f"{verb} not {rest}" if is_auxiliary else f"does not {_infinitive(verb)} {rest}".strip()


def conjugated(text: str, form: str) -> str:
    """A quality for `many` things, or in the form that follows "must", which is `be`."""
    verb, space, rest = text.partition(" ")
    if form == "be" and rest.startswith("not "):
        return f"not be {rest[4:]}" if verb == "is" else rest
    if form == "many":
        return ("are" if verb == "is" else _infinitive(verb)) + space + re.sub(r"\bits\b", "their", rest)
    return _infinitive(verb) + space + rest if form == "be" else text


def _infinitive(verb: str) -> str:
    irregular = {"is": "be", "has": "have", "lies": "lie"}
    return irregular.get(verb) or re.sub(r"(?<=ch|sh|ss)es$|(?<=[xo])es$|s$", "", re.sub("ies$", "y", verb))


def in_number(text: str, is_one: bool) -> str:
    """Settles each `(s)`, and each `[many|one]`."""
    text = re.sub(r"\[([^|\]]*)\|([^\]]*)\]", lambda forms: forms[2 if is_one else 1], text)
    return text.replace("(s)", "" if is_one else "s")


def article_for(noun: str) -> str:
    return "an" if re.match(r"(?i)[aeio]|u(?!ni|s)", noun) else "a"
