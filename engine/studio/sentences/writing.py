"""What a whole sentence puts into the rules."""

import re
from collections import Counter
from typing import Any

from linework.engine.core.compiler.language.expressions import escaped
from linework.engine.core.source.merge import KeyPath
from linework.engine.core.source.writing.dumper import REMOVE
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.studio.sentences.formulas import Tree
from linework.engine.studio.sentences.reading import stretches
from linework.engine.studio.sentences.sentence import ROOT, Sentence
from linework.engine.studio.sentences.words import in_number

_CAPITALS = re.compile(r"(?<![A-Za-z])[A-Z]+\d?(?![A-Za-z])")


def needs_a_title(sentence: Sentence) -> bool:
    return any(value == "TITLE" for word in sentence.words.values() for value in word.writes.values())


def keys_for(sentence: Sentence, path: KeyPath) -> KeyPath:
    return tuple(key.replace("NAME", sentence.name) for key in path)


def entry_of(path: KeyPath) -> KeyPath:
    """The keys of a written value, as far as the one that is the rule's own."""
    return path[: next((depth for depth, key in enumerate(path, 1) if "NAME" in key), len(path))]


def entries_of(sentence: Sentence) -> list[KeyPath]:
    paths = (path for word in sentence.words.values() for path in word.writes)
    return list(dict.fromkeys(keys_for(sentence, entry_of(path)) for path in paths))


def formulas_of(sentence: Sentence) -> dict[KeyPath, Tree]:
    return {
        keys_for(sentence, path): sentence.formula(sentence.pattern(template, slot))
        for slot, word in sentence.words.items()
        for path, template in word.written_formulas.items()
    }


def values_of(sentence: Sentence, title: str) -> dict[KeyPath, Any]:
    """Each formula and text, by its keys."""
    formulas, values = formulas_of(sentence), dict[KeyPath, Any]()
    for slot in sentence.slots():
        for template, value in sentence.words[slot].writes.items() if slot in sentence.words else ():
            path = keys_for(sentence, template)
            if formula := formulas.get(path):
                text = str(formula)
                values[path] = (
                    int(text) if re.fullmatch(r"-?\d+", text) else {"true": True, "false": False}.get(text, text)
                )
            elif isinstance(value, str) and value != REMOVE.text:
                beside = (tree for keys, tree in formulas.items() if keys[:-1] == path[:-1])
                numbers = Counter(node.word for tree in beside for node in tree.walk() if node.form == "number")
                values[path] = _text(sentence, slot, value, title, numbers)
            else:
                values[path] = REMOVE if value == REMOVE.text else value
    return values


def tells_the_rule(sentence: Sentence, slot: str, template: object) -> bool:
    """Whether a text that the word in this slot writes has words of the sentence in it."""
    return any(name == "SAYS" or name in sentence.words[slot].gaps for name in _CAPITALS.findall(str(template)))


def _text(sentence: Sentence, slot: str, template: str, title: str, numbers: Counter[str]) -> str:
    """A number is quoted, so that it follows its rule, wherever there is no doubt which of the rule's it is."""
    gaps = sentence.words[slot].gaps

    def reads(inner: str, form: str = "") -> str:
        found = [each for each in stretches(sentence, inner, form) if each.role != "more"]
        said = Counter(each.text for each in found if each.role == "number")
        is_quoted = [each.role == "number" and said[each.text] == numbers[each.text] == 1 for each in found]
        return "".join(f"{{{e.text}}}" if so else escaped(e.text) for e, so in zip(found, is_quoted, strict=True))

    def filled(capitals: re.Match[str]) -> str:
        if (name := capitals[0]) in gaps:
            return reads(f"{slot}/{name}", gaps[name].form)
        return f"{reads(ROOT)}." if name == "SAYS" else {"TITLE": title, "NAME": sentence.name}.get(name, name)

    return _CAPITALS.sub(filled, in_number(template, sentence.numbers.get(f"{slot}/N") == 1))


def write(overlay: Overlay, sentence: Sentence, title: str) -> None:
    """An entry that is there already keeps its place."""
    values = values_of(sentence, title)
    for entry in entries_of(sentence):
        whole: dict[str, Any] = {}
        for path, value in values.items():
            if path[: len(entry)] == entry:
                group = whole
                for key in path[len(entry) - 1 : -1]:
                    group = group.setdefault(key, {})
                group[path[-1]] = value
        overlay.set(entry, whole[entry[-1]], names_from=None if entry[0] == "labels" else len(entry) - 1)
