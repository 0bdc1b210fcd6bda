"""One rule's entry: its own sentence where that is true, and words for whatever formula it leaves unsaid."""

from collections.abc import Callable, Container, Iterable, Iterator

from linework.engine.core.compiler.language.syntax import parse
from linework.engine.core.compiler.sections.reading import whole
from linework.engine.core.errors import LineworkError
from linework.engine.core.game.game import Game
from linework.engine.core.source.nodes import Mapping, Scalar
from linework.engine.core.translation import tr
from linework.engine.rulebook.formulas import Written, tokens, wording
from linework.engine.rulebook.model import Entry, KeyPath, Number, Parts
from linework.engine.rulebook.phrases import Phrases
from linework.engine.rulebook.sentences import Covered, Sentences

_FIXED_WORDS = frozenset(("and", "or", "not", "true", "false"))


def keyed(path: KeyPath, keys: Iterable[str], main: str = "") -> Callable[[Written], Covered]:
    """Finds these keys of an entry. Each named group of statements counts as a formula of its own."""

    def covered(written: Written) -> Covered:
        found = {}
        for key in keys:
            at = written.main(path, key) if key == main else (*path, key)
            if isinstance(node := written.at(at), Scalar):
                found[f"{key}.main" if key in ("do", "effect") else key] = at
            elif isinstance(node, Mapping):
                found |= {f"{key}.{name}": (*at, name) for name in written.group(*at)}
        return found

    return covered


class Entries:
    def __init__(self, game: Game, *, players_known: bool) -> None:
        self.game, self._players_known = game, players_known
        self.sentences = Sentences(game)
        self.written, self.original = self.sentences.now, self.sentences.versions[0]
        self.phrases = Phrases(self.sentences, self.word)

    def word(self, name: str) -> str:
        """What the game calls a name, to stand inside a sentence."""
        return self.written.text("display", "words", name) or name.partition("@")[0].replace("_", " ").strip()

    def title(self, name: str) -> str:
        return self.written.text("labels", name) or _capitalised(self.word(name))

    def entry(self, path: KeyPath, covered: Callable[[Written], Covered], label: str = "", says: KeyPath = ()) -> Entry:
        told = self.sentences.tell(says or (*path, "says"), covered)
        return self.completed(Entry(path, label, told.parts or ()), covered, told.unsaid)

    def completed(self, entry: Entry, covered: Callable[[Written], Covered], unsaid: Iterable[str]) -> Entry:
        """The entry with words for the formulas under these keys, and marked if it differs from the game's own."""
        formulas = covered(self.written)
        worded = {formulas[key]: words for key in unsaid if (words := self._worded(key, formulas[key]))}
        entry.parts = joined(entry.parts, self.phrases.parts(" ".join(map(_capitalised, worded.values()))))
        entry.formulas = tuple(self.written.text(*path) for path in worded)
        if self.original is not self.written:
            is_new = self.original.at(entry.path) is None and not covered(self.original)
            shown = {part.path[:2] for part in entry.parts if isinstance(part, Number)}
            differs = self.differing(covered, self.original, self.sentences.quoted - shown)
            differs += [part.text for part in entry.parts if isinstance(part, Number) and self._is_changed(part)]
            entry.change = "new" if is_new else "changed" if differs else ""
        return entry

    def _is_changed(self, number: Number) -> bool:
        """Whether a named number that a sentence gives was another in the game's own rules."""
        was = self.original.at(number.path) if number.path[0] == "define" else None
        return isinstance(was, Scalar) and type(was.value) is int and was.text != number.text

    def differing(
        self, covered: Callable[[Written], Covered], other: Written, but: Container[KeyPath] = ()
    ) -> list[str]:
        """The keys of the formulas that another version of the rules has otherwise, or that only one of the two has."""

        def words(written: Written, path: KeyPath) -> list[list[str]]:
            return [wording(each) for at, each in written.expansion(path).items() if at[:2] not in but]

        now, then = ({key: words(each, at) for key, at in covered(each).items()} for each in (self.written, other))
        return [key for key in now | then if now.get(key) != then.get(key)]

    def _worded(self, key: str, path: KeyPath) -> str:
        phrases, (kind, _, name) = self.phrases, key.partition(".")
        match kind:
            case "when" if self.written.text(*path) == "true":
                return ""
            case "when":
                return tr("Only if {condition}.", condition=phrases.condition(path))
            case "pass" if self.written.text(*path) == "always":
                return tr("It is always allowed.")
            case "pass":
                return tr("It is allowed only if there is no other move.")
            case "while":
                return tr("Repeat as long as {condition}.", condition=phrases.condition(path))
            case "until":
                return tr("Repeat until {condition}.", condition=phrases.condition(path))
            case "for":
                return tr("Once for each {each}.", each=phrases.loop(path))
            case "rule":
                return tr("It must be true that {condition}.", condition=phrases.condition(path))
            case "in_turn":
                return tr("In seat order, take turns among {players}.", players=phrases.value(path))
            case "starting_with":
                return tr("The first is {player}.", player=phrases.value(path))
            case "ask":
                return tr("A move is made by {players}.", players=phrases.value(path))
            case "deal":
                return tr("Deal {pieces} in secret.", pieces=phrases.value(path))
            case "size":
                return tr("Each player gets {number}.", number=phrases.value(path))
            case "from":
                return tr("Choose from {things}.", things=phrases.choice(path))
            case "do" | "effect":
                return effects + "." if (effects := phrases.effects(path)) else ""
            case "let" | "field":
                return f"{self.word(name)}: {phrases.value(path)}."
            case "points":
                return tr("Points: {value}.", value=phrases.value(path))
            case "highest":
                return tr("The higher wins: {value}.", value=phrases.value(path))
        return phrases.value(path) + "."

    def is_off(self, path: KeyPath) -> bool:
        """Whether an entry's `when` rules it out for the whole game, as an option may."""
        try:
            return any(self._is_fixed(part, path) and not self.sentences.evaluate(part) for part in self._needs(path))
        except LineworkError:
            return False

    def _needs(self, path: KeyPath) -> Iterator[str]:
        """The conditions that `when` joins with `and`, and those of the helpers among them."""
        waiting = [(*path, "when")]
        for at in waiting:
            if isinstance(formula := self.written.at(at), Scalar):
                trees = [parse(whole(formula), "formula").children[0]]
                for tree in trees:
                    if tree.data == "and_":
                        trees += tree.children
                        continue
                    yield formula.text[tree.meta.start_pos : tree.meta.end_pos]
                    if tree.data in ("name", "call"):
                        waiting += [
                            each for each in self.written.helpers(tree.children[0], path) if each not in waiting
                        ]

    def _is_fixed(self, formula: str, within: KeyPath) -> bool:
        for text in (formula, *(helper.text for helper in self.written.used_by([formula], within).values())):
            text = text.replace("count(players)", "") if self._players_known else text
            words = [word for word, _ in tokens(text)]
            for number, word in enumerate(words):
                is_option = word == "options" or words[max(number - 2, 0) : number] == ["options", "."]
                known = is_option or word in _FIXED_WORDS or self.written.helpers(word, within)
                if word.isidentifier() and not known:
                    return False
        return True


def joined(first: Parts, second: Parts) -> Parts:
    return (*first, " ", *second) if first and second else first or second


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
