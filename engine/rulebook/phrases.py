"""Formulas and effects put into words, for a rule that has no sentence of its own."""

from collections.abc import Callable, Iterable

from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.outline import Outline, Rule
from linework.engine.core.translation import one_of, tr, tr_later
from linework.engine.rulebook.formula_words import FormulaWords, with_values
from linework.engine.rulebook.glossary import Glossary, capitalised, contracted, quoted
from linework.engine.rulebook.model import Parts
from linework.engine.rulebook.sentences import Sentences, plain_numbers

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_CHANGES = ("assign", "increase", "decrease")
_COMMANDS = {
    ("shuffle", 1): tr_later("shuffle {a}"),
    ("shuffle", 2): tr_later("shuffle {b} to make {a}"),
    ("refill", 1): tr_later("fill {a} up"),
    ("reveal", 1): tr_later("show {a} to everyone"),
    ("pass_on", 1): tr_later("everyone passes {a} to the next seat"),
}
_BY_CHANCE = {
    ("assign", "draw"): tr_later("turn up the top one of {b} as {a}"),
    ("assign", "roll"): tr_later("pick one of {b} at random as {a}"),
    ("increase", "draw"): tr_later("turn up the top one of {b}, and add it to {a}"),
    ("increase", "roll"): tr_later("pick one of {b} at random, and add it to {a}"),
}


class Phrases:
    """Gives texts that hold marks for their numbers, so pass each finished text through `parts`.

    `terms` gathers the names that the texts mention, which the rulebook then has to explain.
    """

    def __init__(
        self,
        outline: Outline,
        sentences: Sentences,
        name: Callable[[str], str],
        is_off: Callable[[Rule], bool] = lambda rule: False,
    ) -> None:
        self._outline, self._is_off = outline, is_off
        self.glossary = Glossary(outline, name)
        self._words = FormulaWords(outline, sentences, self.glossary)
        self.terms, self.unworded = self._words.terms, self._words.unworded
        self.worded: set[Rule] = set()
        """The formulas and effects that have been given in full."""

    def parts(self, text: str) -> Parts:
        """A text made of phrases, with its numbers put back."""
        return self._words.unmarked(contracted(text))

    def value(self, formula: Rule) -> str:
        """A formula, a table, the header of a loop or some effects, in words."""
        if formula.path[0] == "define" and (plain := plain_numbers(formula)):
            return self._words.marked(plain)
        self._words.begin(formula)
        self.worded.add(formula)
        if formula.expression.form == "statements":
            first, *others = [words for each in formula.expression.parts if (words := self._effect(each))] or [""]
            return ". ".join([first, *map(capitalised, others)])
        return self._words.any(formula.expression)

    def without_minus(self, formula: Rule) -> str:
        """What follows the minus sign that a formula starts with."""
        self._words.begin(formula)
        self.worded.add(formula)
        return self._words.any(formula.expression.parts[0])

    def changes_to(self, state: tuple[str, ...], effects: Rule) -> str:
        """Those of some effects that change a part of the state."""
        self._words.begin(effects)
        changing = (
            effect
            for effect in effects.expression.parts
            if any(node.form in _CHANGES and node.parts[0].declared_at == state for node in effect.walk())
        )
        return "; ".join(map(self._effect, changing))

    def condition(self, formula: Rule) -> str:
        """A condition that is only the name of a helper is given in full."""
        if formula.expression.form == "name" and formula.expression.meaning == "helper":
            formula = self._outline.declaration(formula.expression, formula) or formula
        self._words.begin(formula)
        return self._words.holds(formula.expression)

    def helper_name(self, helper: Rule, phrase: Rule) -> str:
        """What the texts call a helper, with words for the values that it takes."""
        values, name = self._words.begin(helper), self.glossary.word(helper.name.partition("(")[0].strip())
        if phrase["words"]:
            return with_values(phrase["words"].text, values)
        return tr("{name} for {values}", name=name, values=", ".join(values.values())) if values else name

    def choice(self, choice: Rule) -> str:
        """What the texts call one of a move's choices."""
        self._words.begin(choice["from"])
        return self._words.choice(choice.name, choice["from"].expression.type)

    def moves(self, prompts: Iterable[str], but: Rule | None = None) -> str:
        """The moves that are open at these prompts, as in "“Draw” or “Pass”"."""
        actions = (action for prompt in prompts for action in self.glossary.moves_at(prompt))
        titles = (
            self.glossary.title(action.name) for action in actions if action is not but and not self._is_off(action)
        )
        return one_of(map(quoted, dict.fromkeys(titles)))

    def _effect(self, tree: Expression) -> str:
        words = self._words
        match tree:
            case Expression("statements"):
                return "; ".join(filter(None, map(self._effect, tree.parts)))
            case Expression("assign" | "increase" | "decrease", _, (target, value)):
                return self._change(tree.form, target, value)
            case Expression("when", _, (condition, then, *otherwise)):
                cases = [(words.holds(condition), then), *((words.holds(condition, False), e) for e in otherwise)]
                told = [(when, block) for when, effect in cases if (block := self._block(effect))]
                first = tr("if {c}, {a}", c=told[0][0], a=told[0][1]) if told else ""
                return tr("{a}; otherwise {b}", a=first, b=told[1][1]) if told[1:] else first
            case Expression("each", _, (loop, body)):
                with words.looping(loop) as things:
                    return tr("for each of {things}, {a}", things=things, a=a) if (a := self._block(body)) else ""
            case Expression("move", _, (things, target)):
                return tr("move {a} to {b}", a=words.any(things), b=words.place(target))
            case Expression("move", _, (*amount, things, source, target)):
                what = words.any(things)
                what = tr("up to {a} of {b}", a=words.part(amount[0]), b=what) if amount else what
                return tr("move {a} from {b} to {c}", a=what, b=words.place(source), c=words.place(target))
            case Expression("draw", _, (number, source, target)):
                return tr("draw {a} from {b} to {c}", a=words.any(number), b=words.place(source), c=words.place(target))
            case Expression("command", "offer", (prompt,)):
                moves = self.moves([prompt.word])
                return tr("make a further move, if you can: {moves}", moves=moves) if moves else ""
            case Expression("command", name, given) if (name, len(given)) in _COMMANDS:
                return tr(_COMMANDS[name, len(given)], **dict(zip("ab", map(words.place, given), strict=False)))
            case Expression("command", "say" | "show_scores"):
                return ""
        return words.thing(tree)

    def _block(self, effect: Expression) -> str:
        """Several effects are bracketed, to show how far an `if` or a `for` reaches."""
        words = self._effect(effect)
        return f"({words})" if effect.form == "statements" and "; " in words else words

    def _change(self, form: str, target: Expression, value: Expression) -> str:
        words, sort = self._words, (typed.form if (typed := target.type or value.type) else "")
        if value.form == "call" and value.meaning != "helper" and (form, value.word) in _BY_CHANCE:
            return tr(_BY_CHANCE[form, value.word], a=words.place(target), b=words.place(value.parts[0]))
        if value.form == "name" and value.word in ("true", "false"):
            return tr("from now on, {a}", a=words.holds(target, value.word == "true"))
        if sort == "truth":
            return tr(
                "from now on, {a}, if and only if {b} at this moment", a=words.holds(target), b=words.holds(value)
            )
        a, b = words.place(target), words.any(value)
        if form == "decrease":
            return tr("subtract {b} from {a}", a=a, b=b) if sort == "number" else tr("take {b} out of {a}", a=a, b=b)
        return tr("add {b} to {a}", a=a, b=b) if form == "increase" else tr("set {a} to {b}", a=a, b=b)
