"""An author's sentence for a rule, with its numbers taken from the rule as it now stands.

`{2}` is the 2 of the rule, or of a helper that it uses; where there are several, they are taken in order. Any other
formula in curly brackets is worked out for a new game. A sentence stops being true, and is dropped, when a later file
changes its rule in any way that it does not follow.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from linework.engine.core.errors import Fault, LineworkError
from linework.engine.core.game.game import Game
from linework.engine.core.game.state import State
from linework.engine.core.source.layers import merge_chains
from linework.engine.core.source.nodes import Scalar, Sequence
from linework.engine.rulebook.formulas import Written, is_number, numbers_in, values_under, wording
from linework.engine.rulebook.model import KeyPath, Number, Parts

_PART = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[^{}]+|[{}]")

Covered = dict[str, KeyPath]
"""The formulas of a rule, by the keys under which they are written."""


@dataclass(frozen=True)
class Told:
    """`parts` is None without a true sentence. `unsaid` are the keys of the formulas that it does not speak for."""

    parts: Parts | None
    unsaid: tuple[str, ...]


class Sentences:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.now = Written(game.definition.rules)
        self.faults: list[Fault] = []
        self._values: dict[str, str] = {}

    @cached_property
    def versions(self) -> list[Written]:
        """The rules as each file left them, the game's own first."""
        chains = self._game.definition.rule_chains
        prefixes = dict.fromkeys(chain[:length] for chain in chains for length in range(1, len(chain) + 1))
        if len(prefixes) == 1:
            return [self.now]
        return [Written(merge_chains([prefix], "game", []).tree) for prefix in prefixes]

    @cached_property
    def quoted(self) -> set[KeyPath]:
        """The named numbers and tables that some sentence gives. The other sentences that rest on one stay true."""
        texts = (value.text for path, value in values_under(self.now.rules, ()) if "says" in path)
        names = {match[1].partition("[")[0].strip() for text in texts for match in _PART.finditer(text) if match[1]}
        return {path for name in names if self.value(name, ()) for path in self.now.helpers(name)}

    @cached_property
    def _start(self) -> State:
        return self._game.start(0)

    def evaluate(self, formula: str) -> object:
        return self._start.evaluate(formula, 0)

    def shown(self, formula: str) -> str:
        """A formula's value as a player would see it in a text."""
        if formula not in self._values:
            quote = '"' if "'" in formula else "'"
            self._values[formula] = str(self.evaluate(f"{quote}{{{formula}}}{quote}"))
        return self._values[formula]

    def as_written(self, path: KeyPath) -> Written:
        """The rules that the author of the text at this path had before them."""
        text = self.now.at(path)
        found = (each for each in self.versions if (theirs := each.at(path)) and text and theirs.place == text.place)
        return next(found, self.now)

    def tell(self, path: KeyPath, covered: Callable[[Written], Covered]) -> Told:
        """The sentence at `path`, about the formulas that `covered` finds in any version of the rules."""
        sentence, formulas = self.now.at(path), covered(self.now)
        if not isinstance(sentence, Scalar):
            return Told(None, tuple(formulas))
        then = self.as_written(path)
        before = covered(then)
        old = {key: then.expansion(at) for key, at in before.items()}
        new = {key: self.now.expansion(formulas[key]) for key in before if key in formulas}
        live = then.used_by((match[1] for match in _PART.finditer(sentence.text) if match[1]), path)
        numbers = _paired(old, new, {*live, *self.quoted})
        if numbers is not None:
            try:
                parts = tuple(self._filled(sentence, numbers, path))
            except LineworkError as error:
                self._report(sentence, then, str(error).partition("\n")[0].split(": ", 1)[-1])
            else:
                if all(was.text == now.text or now in parts for was, now in numbers):
                    return Told(parts, tuple(key for key in formulas if key not in before))
        return Told(None, tuple(formulas))

    def _report(self, sentence: Scalar, then: Written, why: str) -> None:
        """A sentence of an earlier file may name what a variant has since taken out."""
        if then is self.versions[-1]:
            hint = "Until it is mended, the rulebook puts the rule itself into words."
            self.faults.append(Fault(f"This sentence cannot be filled in. {why}", sentence.place, hint, warning=True))

    def _filled(self, sentence: Scalar, numbers: list[tuple[Number, Number]], path: KeyPath) -> Iterator[str | Number]:
        quoted = Counter[str]()
        for match in _PART.finditer(" ".join(sentence.text.split())):
            if match[1] is None:
                yield match[0][0] if match[0] in ("{{", "}}") else match[0]
            elif is_number(inner := match[1].strip()):
                alike = [now for was, now in numbers if was.text == inner]
                if not alike and inner != "1":  # a rule that only counts pays 1 apiece, without saying so
                    raise LineworkError(f"Its rule has no number {inner}.")
                yield alike[min(quoted[inner], len(alike) - 1)] if alike else inner
                quoted[inner] += 1
            else:
                yield from self.value(inner, path) or (self.shown(inner),)

    def value(self, name: str, within: KeyPath) -> Parts:
        """A helper or an option that is just a number or a table, as numbers that say where they stand."""
        if name.startswith("options.") and type(value := self._game.options.get(name[8:])) is int:
            return (Number(str(value), self.now.main(("options", name[8:]), "default")),)
        if entry := re.fullmatch(r"(\w+)\[([0-9]{1,4})\]", name):
            table = self.value(entry[1], within)[::2]
            return table[int(entry[2]) :][:1] or table[-1:]
        for path in self.now.helpers(name, within)[:1]:
            node = self.now.at(path)
            if isinstance(node, Sequence) or (isinstance(node, Scalar) and type(node.value) is int):
                parts = (part for at, item in values_under(node, path) for part in (", ", Number(item.text, at)))
                return tuple(parts)[1:]
        return ()


def _paired(
    old: dict[str, dict[KeyPath, Scalar]], new: dict[str, dict[KeyPath, Scalar]], live: set[KeyPath]
) -> list[tuple[Number, Number]] | None:
    """Each number of a rule with what it has become, or None if more than numbers have changed.

    The `live` helpers are worked out in the sentence, which therefore follows any change to them.
    """
    if old.keys() != new.keys():
        return None
    tables = {path[:2] for path in live}
    pairs: dict[tuple[Number, Number], None] = {}
    for key in old:
        was, now = ([item for item in each[key].items() if item[0][:2] not in tables] for each in (old, new))
        if [wording(each, numbers=False) for _, each in was] != [wording(each, numbers=False) for _, each in now]:
            return None
        for before, after in zip(was, now, strict=True):
            pairs |= dict.fromkeys(zip(numbers_in(*before), numbers_in(*after), strict=True))
    return list(pairs)
