"""Finds the sentence that a rule was built from, or could have been, by matching the Outline's trees to the words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from linework.engine.core.board.words import default_label
from linework.engine.core.compiler.outline import Rule
from linework.engine.core.source.merge import KeyPath
from linework.engine.studio.sentences.formulas import CHAINS, Tree, chained, denied, tree_of
from linework.engine.studio.sentences.grammar import Grammar
from linework.engine.studio.sentences.sentence import ENDING, LARGEST, ROOT, Sentence
from linework.engine.studio.sentences.words import Gap, Setting, Word, spelt
from linework.engine.studio.sentences.writing import entries_of, entry_of, formulas_of, keys_for, values_of

_MOST_READINGS = 200
_SETTINGS = ("like", "after", "for")
_Items = dict[str, str]
"""What the formula calls the item of each loop of the pattern."""


@dataclass(frozen=True)
class Opened:
    """A rule that has an entry at `path`. It `is_as_built` if its texts are those that its sentence gives."""

    path: KeyPath
    sentence: Sentence
    title: str
    is_as_built: bool


@lru_cache(256)
def opened(grammar: Grammar, path: KeyPath) -> Opened | None:
    """If several sentences mean the rule, the one that its texts say."""
    first = None
    for found in readings(grammar, path):
        if found.is_as_built:
            return found
        first = first or found
    return first


def readings(grammar: Grammar, path: KeyPath) -> Iterator[Opened]:
    rules = grammar.game.outline.rules
    for sentence in islice(filter(_is_whole, _readings(grammar, path)), _MOST_READINGS):
        texts = [(keys_for(sentence, keys), value) for w in sentence.words.values() for keys, value in w.writes.items()]
        keys = next((keys for keys, value in texts if value == "TITLE"), None)
        title = rules.at(keys).as_written.text or default_label(sentence.name) if keys else ""
        written = values_of(sentence, title)
        is_as_built = all(rules.at(keys).as_written.text == written[keys] for keys, value in texts if value == "SAYS")
        yield Opened(path, sentence, title, is_as_built)


def _readings(grammar: Grammar, path: KeyPath) -> Iterator[Sentence]:
    for sort in grammar.all_sorts:
        begun = Sentence(grammar, sort, path[-1])
        for word in grammar.candidates(Gap(ROOT, sort), Setting()):
            may_write = path in entries_of(begun.with_word(ROOT, word)) or (
                "EFFECT" in word.gaps and path[0] == "scoring"
            )
            for sentence in _with_word(begun, ROOT, word) if may_write else ():
                yield from (whole for whole in _without_formulas(sentence) if path in entries_of(whole))


def _without_formulas(sentence: Sentence) -> Iterator[Sentence]:
    """Fills the slots whose words only write other entries. One that is in no formula cannot be told otherwise."""
    if empty := sentence.empty():
        for word in _candidates(sentence, empty[0]):
            for further in () if word.formula else _with_word(sentence, empty[0], word):
                yield from _without_formulas(further)
        return
    yield sentence
    for slot in sentence.slots():
        if slot.endswith(ENDING) and slot not in sentence.words:
            for word in _candidates(sentence, slot):
                yield from () if word.formula else _with_word(sentence, slot, word)


def _is_whole(sentence: Sentence) -> bool:
    """Whether it could be built, and says all that its entries do."""
    rules, said = sentence.grammar.game.outline.rules, formulas_of(sentence) if not sentence.empty() else None
    paths = {keys_for(sentence, path) for word in sentence.words.values() for path in word.writes}
    if said is None or any(_unsaid(rules.at(entry), paths) for entry in entries_of(sentence)):
        return False
    return all(
        sentence.allows(slot, word) and sentence.grammar.is_usable(word, sentence.gap(slot), sentence.setting)
        for slot, word in sentence.words.items()
    )


def _unsaid(rule: Rule, paths: set[KeyPath]) -> bool:
    if any(path == rule.path or (rule.is_single and path[:-1] == rule.path) for path in paths):
        return False
    if not rule or rule.is_single:
        return rule.syntax != "text" and not rule.shape.is_look if rule else rule.path[-2:-1] == ("require",)
    return any(_unsaid(part, paths) for part in rule.written.values())


def _candidates(sentence: Sentence, slot: str) -> list[Word]:
    gap = sentence.gap(slot)
    return [] if gap.sort == "N" else sentence.grammar.candidates(gap, sentence.setting)


def _with_word(sentence: Sentence, slot: str, word: Word) -> Iterator[Sentence]:
    """The sentence with this word, in each way in which the rules have all that the word writes."""
    rules, pairs = sentence.grammar.game.outline.rules, list[tuple[Tree, Tree]]()
    sentence = sentence.with_word(slot, word)
    for path, value in word.writes.items():
        keys = keys_for(sentence, path)
        rule = rules.at(keys)
        if template := word.written_formulas.get(path):
            if not rule.is_formula:
                return
            pairs.append((sentence.pattern(template, slot), tree_of(rule.expression)))
        elif value == "remove":
            if rule or keys[-1] not in rules.at(keys[:-1]).written:
                return
        elif path[-1] in _SETTINGS and path != entry_of(path) and rule.text != spelt(value):
            return
    yield from _all_match(sentence, pairs, {})


def _all_match(sentence: Sentence, pairs: Sequence[tuple[Tree, Tree]], items: _Items) -> Iterator[Sentence]:
    if not pairs:
        yield sentence
        return
    for further in _match(sentence, *pairs[0], items):
        yield from _all_match(further, pairs[1:], items)


def _match(sentence: Sentence, pattern: Tree, tree: Tree, items: _Items) -> Iterator[Sentence]:
    if pattern.form in ("gap", "bare"):
        yield from _match_gap(sentence, pattern, tree, items)
    elif pattern.form == "not_":
        yield from _match(sentence, pattern.parts[0], denied(tree), items)
    elif pattern.form != tree.form:
        return
    elif pattern.form in CHAINS:
        yield from _match_chain(sentence, pattern, tree, items)
    elif pattern.form == "name":
        is_hidden = pattern.word not in items and tree.word in items.values()
        if items.get(pattern.word, pattern.word) == tree.word and not is_hidden:
            yield sentence
    elif pattern.form in ("generator", "each"):
        (loop, body), (their_loop, their_body) = (sorted(each.parts, key=_is_no_loop) for each in (pattern, tree))
        inner = {name: "" if theirs == their_loop.word else theirs for name, theirs in items.items()}
        rest = [*zip(loop.parts[1:], their_loop.parts[1:], strict=False), (body, their_body)]
        if len(loop.parts) == len(their_loop.parts):
            for further in _match(sentence, loop.parts[0], their_loop.parts[0], items):
                yield from _all_match(further, rest, inner | {loop.word: their_loop.word})
    elif pattern.word == tree.word and len(pattern.parts) == len(tree.parts):
        yield from _all_match(sentence, list(zip(pattern.parts, tree.parts, strict=True)), items)


def _is_no_loop(tree: Tree) -> bool:
    return tree.form != "loop"


def _match_chain(sentence: Sentence, pattern: Tree, tree: Tree, items: _Items) -> Iterator[Sentence]:
    """The first part of the pattern may stand for several parts of the chain."""
    rest = chained(pattern.form, pattern.parts[1:])
    for cut in range(1, len(tree.parts)):
        first, others = (chained(tree.form, parts) for parts in (tree.parts[:cut], tree.parts[cut:]))
        yield from _all_match(sentence, [(pattern.parts[0], first), (rest, others)], items)


def _match_gap(sentence: Sentence, gap: Tree, tree: Tree, items: _Items) -> Iterator[Sentence]:
    slot, ending = gap.word, f"{gap.word}/{ENDING}"
    if sentence.gap(slot).sort == "N":
        number = int(tree.word) if tree.form == "number" else -1
        if sentence.least(slot) <= number <= LARGEST and sentence.numbers.get(slot, number) == number:
            yield sentence.with_number(slot, number)
        return
    if slot in sentence.words:  # the word has this gap twice
        known = ending if gap.form == "gap" and ending in sentence.words else slot
        options = [(known, sentence.words[known])]
    else:
        options = [(slot, word) for word in _candidates(sentence, slot)]
        options += [(ending, word) for word in _candidates(sentence, ending)] if gap.form == "gap" else []
    for place, word in options:
        if word.formula and _may_match(word, word.formula, tree):
            for begun in _with_word(sentence, place, word) if word.writes else [sentence.with_word(place, word)]:
                yield from _match(begun, begun.pattern(word.formula, place, *gap.parts[:1]), tree, items)


def _may_match(word: Word, template: Tree, tree: Tree) -> bool:
    """A glance at the top of each, which saves making the pattern."""
    if template.form == "not_":
        return _may_match(word, template.parts[0], denied(tree))
    return template.word in (*word.gaps, "it") or template.form == tree.form
