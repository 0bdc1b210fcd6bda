"""One rule's entry: its own sentence where that is true, and words for whatever formula it leaves unsaid."""

from collections.abc import Container, Iterable, Iterator

from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game
from linework.engine.core.source.merge import KeyPath
from linework.engine.core.translation import all_of, tr
from linework.engine.rulebook.glossary import capitalised, quoted
from linework.engine.rulebook.model import Parts, RuleEntry, RuleNumber
from linework.engine.rulebook.phrases import Phrases
from linework.engine.rulebook.sentences import FindFormulas, Formulas, Sentences


def under(*keys: str) -> FindFormulas:
    """Finds the formulas under these keys of a rule. Each named group of statements counts as a formula of its own."""

    def find(rule: Rule) -> Formulas:
        found: Formulas = {}
        for key in keys:
            named = {f"{key}.{name}": each for name, each in rule[key].entries.items()}
            found |= named or ({key: rule[key]} if rule[key].is_single else {})
        return found

    return find


def itself(key: str) -> FindFormulas:
    """For a rule that is just one formula. The key says how it is put into words."""
    return lambda rule: {key: rule} if rule else {}


class Entries:
    """Makes the entries of one rulebook. `original` is the rules before any variant."""

    def __init__(self, game: Game, *, players_known: bool) -> None:
        self.game, self.outline, self._players_known = game, game.outline, players_known
        self.rules, self.original = self.outline.rules, self.outline.versions[0]
        self.sentences = Sentences(game)
        self.phrases = Phrases(self.outline, self.sentences, self.word, self.is_off)
        self.explained: set[KeyPath] = set()
        """The helpers of actions that have been put into words where they stand."""

    def word(self, name: str) -> str:
        """What the game calls a name, to stand inside a sentence."""
        return self.rules["display"]["words"][name].text or name.partition("@")[0].replace("_", " ").strip()

    def title(self, name: str) -> str:
        return self.phrases.glossary.title(name)

    def entry(self, rule: Rule, find: FindFormulas, label: str = "", says: Rule | None = None) -> RuleEntry:
        told = self.sentences.tell(rule["says"] if says is None else says, rule, find)
        return self.completed(RuleEntry(rule.path, label, told.parts or ()), find, told.unsaid)

    def completed(self, entry: RuleEntry, find: FindFormulas, unsaid: Iterable[str]) -> RuleEntry:
        """The entry with words for the formulas under these keys, and marked if it differs from the game's own."""
        rule = self.rules.at(entry.path)
        formulas = find(rule)
        worded = {formulas[key]: words for key in unsaid if (words := self._worded(key, formulas[key]))}
        entry.parts = joined(entry.parts, self.phrases.parts(" ".join(map(capitalised, worded.values()))))
        if secrets := self._secrets_shown_by(entry.path):
            names = all_of(quoted(self.word(name)) for name in secrets)
            shown = tr("Players may learn something from this about the secret {names}.", names=names)
            entry.parts = joined(entry.parts, (shown,))
        entry.formulas = tuple(formula.text for formula in worded)
        if self.original is not self.rules:
            numbers = [part for part in entry.parts if isinstance(part, RuleNumber)]
            unseen = self.sentences.quoted - {number.path[:2] for number in numbers}
            if not self.original.at(entry.path):
                entry.change = "new"
            elif self.differing(rule, find, self.original, unseen) or any(map(self._is_changed, numbers)):
                entry.change = "changed"
        return entry

    def _secrets_shown_by(self, path: KeyPath) -> list[str]:
        """What a deal fills is no secret with a number of players for which that deal is not made."""
        steps = [each for each in self.rules["flow"].values() if each.name in ("deal", "into")]
        dealt = {each.text for each in steps}
        made = {each.text for each in steps if not self.is_off(self.rules.at(each.path[:-1]))}
        zones = {each.name for group in self.rules["state"] for each in group if each.entries}
        named = dict(self.game.program.reveals).get(path, ())
        return [name for name in named if name in made or name in zones or name not in dealt]

    def _is_changed(self, number: RuleNumber) -> bool:
        """Whether a named number that a sentence gives was another in the game's own rules."""
        was = self.original.at(number.path)
        return (
            number.path[0] == "define" and len(number.path) == 2 and type(was.value) is int and was.text != number.text
        )

    def differing(self, rule: Rule, find: FindFormulas, then: Rule, skipped: Container[KeyPath] = ()) -> list[str]:
        """The keys of the formulas that an earlier version of the rules has otherwise, or that only one of them has."""
        now, was = find(rule), find(then.at(rule.path))
        paired = {key: self.sentences.paired_numbers(now.get(key), was.get(key), then, skipped) for key in now | was}
        return [key for key, pairs in paired.items() if pairs is None or any(a.text != b.text for a, b in pairs)]

    def _worded(self, key: str, formula: Rule) -> str:
        phrases, (kind, _, name) = self.phrases, key.partition(".")
        match kind:
            case "when" if formula.text == "true":
                return ""
            case "when" if formula.path[0] == "triggers":
                return tr("After the move, do the following if {condition}.", condition=phrases.condition(formula))
            case "when":
                return tr("Only if {condition}.", condition=phrases.condition(formula))
            case "pass" if formula.text == "always":
                action = self.rules.at(formula.path[:2])
                others = phrases.moves(phrases.glossary.prompts_of(action), but=action)
                return tr("You may choose it instead of {moves}.", moves=others) if others else ""
            case "pass":
                return tr("It is allowed only if there is no other move.")
            case "while":
                return tr("Repeat as long as {condition}.", condition=phrases.condition(formula))
            case "until":
                return tr("Repeat until {condition}.", condition=phrases.condition(formula))
            case "for" if formula.text.split() == ["player", "in", "players"]:
                return tr("Each player does this.")
            case "for":
                return tr("Once for each of {things}.", things=phrases.value(formula))
            case "rule":
                return tr("It must be true that {condition}.", condition=phrases.condition(formula))
            case "in_turn":
                return tr("In seat order, take turns among {players}.", players=phrases.value(formula))
            case "starting_with":
                return tr("The first is {player}.", player=phrases.value(formula))
            case "ask":
                moves = phrases.moves([self.rules.at(formula.path[:-1])["to"].text])
                if formula.text == "player":
                    return tr("Make a move: {moves}.", moves=moves)
                if formula.text == "players":
                    return tr("Everyone makes a move at the same time: {moves}.", moves=moves)
                return tr("A move is made by {players}: {moves}.", players=phrases.value(formula), moves=moves)
            case "deal":
                return tr("Deal {pieces} in secret.", pieces=phrases.value(formula))
            case "size":
                return tr("Each player gets {number}.", number=phrases.value(formula))
            case "from" if is_route(formula):
                return tr("Choose {route}, or any route that ties with it.", route=phrases.value(formula))
            case "path_from":
                return tr(
                    "Choose links that make a path from {points}, using none twice.", points=phrases.value(formula)
                )
            case "at_least":
                return tr("Choose at least {number}.", number=phrases.value(formula))
            case "at_most":
                return tr("Choose at most {number}.", number=phrases.value(formula))
            case "from":
                name = phrases.choice(self.rules.at(formula.path[:4]))
                return tr("Choose {choice} from {things}.", choice=name, things=phrases.value(formula))
            case "do" | "effect":
                return effects + "." if (effects := phrases.value(formula)) else ""
            case "let":
                self.explained.add(formula.path)
                words = phrases.value(formula)
                return tr("{name}, as the move begins: {value}.", name=self._helper_name(formula), value=words)
            case "define":
                self.explained.add(formula.path)
                return tr(
                    "In this move, {name}: {value}.", name=self._helper_name(formula), value=phrases.value(formula)
                )
            case "field":
                return f"{self.title(name)}: {phrases.value(formula)}."
            case "points":
                return tr("Points: {value}.", value=phrases.value(formula))
            case "highest" if formula.expression.form == "negative":
                return tr("The lower wins: {value}.", value=phrases.without_minus(formula))
            case "highest":
                return tr("The higher wins: {value}.", value=phrases.value(formula))
        return phrases.value(formula) + "."

    def _helper_name(self, helper: Rule) -> str:
        phrase = self.phrases.glossary.phrase(helper.name)
        name = self.phrases.helper_name(helper, phrase)
        return name if phrase else quoted(name)

    def is_off(self, rule: Rule) -> bool:
        """Whether a rule's `when` rules it out for the whole game, as an option may."""
        needs = self._needs(rule["when"].expression, rule) if rule["when"] else ()
        return any(need.constant in (False, 0) and self._is_settled(need, rule) for need in needs)

    def _needs(self, condition: Expression, within: Rule) -> Iterator[Expression]:
        """The conditions that are joined with `and`, and those of the helpers among them."""
        if condition.form == "and_":
            yield from (need for part in condition.parts for need in self._needs(part, within))
            return
        yield condition
        if condition.meaning == "helper" and (helper := self.outline.declaration(condition, within)).is_single:
            yield from self._needs(helper.expression, within)

    def _is_settled(self, formula: Expression, within: Rule) -> bool:
        """Whether it rests on the options alone. The rulebook is for any map, and usually for any number of players."""
        parts = formula.parts
        match formula:
            case Expression(meaning="option") | Expression("name", "true" | "false"):
                return True
            case Expression("call", "count", (Expression("name", "players"),)):
                return self._players_known
            case Expression(meaning="helper"):
                parts += tuple(value.expression for value in self.outline.declaration(formula, within).values())
            case Expression("name" | "attribute" | "call" | "empty"):
                return False
        return all(self._is_settled(part, within) for part in parts)


def is_route(formula: Rule) -> bool:
    return bool(formula) and (type := formula.expression.type) is not None and type.form == "route"


def joined(first: Parts, second: Parts) -> Parts:
    return (*first, " ", *second) if first and second else first or second
