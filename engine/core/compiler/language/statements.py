"""Checks effects: the statements of an action, a trigger or a step of the flow."""

from dataclasses import dataclass

from linework.engine.core.compiler.language import limits, loops, showing, terms
from linework.engine.core.compiler.language.checker import Checker
from linework.engine.core.compiler.language.conversions import convert
from linework.engine.core.compiler.language.formula import Formula, combine
from linework.engine.core.compiler.language.syntax import Span, Syntax
from linework.engine.core.compiler.language.terms import Term, operation
from linework.engine.core.compiler.language.types import EFFECT, NUMBER, TRUTH, Kind, Variable
from linework.engine.core.compiler.language.vocabulary import PICKED, Scope
from linework.engine.core.errors import did_you_mean
from linework.engine.core.source.nodes import Scalar

COMMANDS = {
    "shuffle": "shuffle(PILE), or shuffle(PILE, SET) to refill it first",
    "offer": "offer(PROMPT)",
    "say": "say(TEXT)",
    "show_scores": "show_scores()",
}


@dataclass(frozen=True)
class Pick:
    """A place in the flow where chance picks one element."""

    name: str
    kind: Kind
    pile: Variable | None = None


def effect(checker: Checker, text: Scalar, scope: Scope, step: str | None = None) -> Term:
    """`step` names the step of the flow that the effect belongs to. Without one it belongs to a move."""
    formula, tree = checker.read(text, scope, "statements")
    return _Statement(formula, step).check(tree)


@dataclass(frozen=True)
class _Statement:
    formula: Formula
    step: str | None
    depth: int = 0

    def check(self, tree: Syntax | None, scope: Scope | None = None) -> Term:
        if tree is None:
            return terms.SKIP
        if self.depth > limits.DEEPEST_EFFECT:
            raise self.formula.whole.error("This effect is too deeply nested.", "Split it into several.")
        self.formula.checker.spend(1, self.formula.whole)
        inner = _Statement(self.formula.within(scope or self.formula.scope), self.step, self.depth + 1)
        return inner._statement(tree)

    def _statement(self, tree: Syntax) -> Term:
        parts = tree.children
        match tree.data:
            case "statements":
                return terms.block([self.check(part) for part in parts])
            case "when":
                return terms.conditional(
                    self.formula.expect(parts[0], TRUTH), self.check(parts[1]), self.check(parts[2])
                )
            case "each":
                loop = self.formula.loop(*parts[:3], reaches_helpers=True)
                return loops.each(loop.item, loop.source, loop.condition, self.check(parts[3], loop.scope))
            case "command":
                return self._command(tree)
        return self._assignment({"assign": "", "increase": "+", "decrease": "-"}[tree.data], *parts)

    def _variable(self, tree: Syntax) -> Term:
        target = self.formula.check(tree)
        if target.op != "slot" or target.type.form == "list":
            raise self.formula.span(tree).error(
                "This cannot be changed.", "Only what is declared under 'state' can, and for one owner at a time."
            )
        return target

    def _assignment(self, op: str, left: Syntax, right: Syntax) -> Term:
        formula, target = self.formula, self._variable(left)
        spans = formula.span(left), formula.span(right)
        before = terms.SKIP
        if (
            right.data == "call"
            and right.children[0] in ("draw", "roll")
            and right.children[0] not in formula.vocabulary.helpers
        ):
            before, value = self._chance(right)
        else:
            value = formula.check(right, target.type)
        if op and target.type.form not in ("number", "set"):
            raise spans[0].error(f"This is {target.type}, so nothing can be added or taken away.", "Set it with '='.")
        if op:
            value = combine(op, target, convert(value, target.type, spans[1]), *spans)
        value = convert(value, target.type, spans[1])
        is_step = value.op in ("+", "-") and value.args[0] is target and value.args[1].is_const
        if target.type == NUMBER and not is_step:
            value = terms.bounded(value, spans[1])
        return terms.block([before, terms.assign(target, value, spans[0])])

    def _in_flow(self, span: Span) -> str:
        if self.step is None:
            raise span.error("Chance belongs in 'flow', not in a move.", "Note it in 'state', and add a step for it.")
        return self.step

    def _pile(self, tree: Syntax) -> tuple[Term, Term]:
        """A set that is part of the state, and the slot of its random stream."""
        pile = self._variable(tree)
        if pile.type.form != "set":
            raise self.formula.span(tree).error(f"This is {pile.type}, not a pile.", "Declare it as 'set of KIND'.")
        variable, vocabulary = pile.value, self.formula.vocabulary
        if variable.owner is None:
            return pile, terms.number(vocabulary.stream(variable.name))
        self.formula.checker.spend_operations(10 * len(variable.owner), self.formula.span(tree))
        streams = tuple(vocabulary.stream(f"{owner}.{variable.name}") for owner in (*variable.owner.names, "none"))
        return pile, terms.lookup(streams, NUMBER, pile.args[0])

    def _chance(self, tree: Syntax) -> tuple[Term, Term]:
        name, listed = tree.children
        span = self.formula.span(name)
        step = self._in_flow(span)
        if not listed or len(listed.children) != 1:
            raise span.error(f"'{name}' takes one set.", f"Write NAME = {name}(SET).")
        if name == "draw":
            pool, stream = self._pile(listed.children[0])
        else:
            pool = self.formula.set(listed.children[0])
            stream = terms.number(self.formula.vocabulary.stream(f"{step} roll"))
        kind = pool.type.of
        picked = terms.slot(Variable("picked", kind.one, PICKED))
        site = Pick(pool.value.name, kind, pool.value) if name == "draw" else Pick(kind.name, kind)
        pick = Term("pick", EFFECT, (pool, stream), site)
        if name == "roll":
            return pick, picked
        rest = operation("without", kind.set, pool, operation("single", kind.set, picked))
        return terms.block([pick, terms.assign(pool, rest)]), picked

    def _command(self, tree: Syntax) -> Term:
        name, listed = tree.children
        formula, arguments, span = self.formula, listed.children if listed else [], self.formula.span(name)
        match name, arguments:
            case "shuffle", [pile_name, *refill] if len(refill) < 2:
                self._in_flow(span)
                pile, stream = self._pile(pile_name)
                place = formula.span(pile_name)
                refilled = [terms.assign(pile, formula.expect(each, pile.type), place) for each in refill]
                return terms.block([Term("shuffle", EFFECT, (stream,)), *refilled])
            case "offer", [prompt] if prompt.data == "name":
                return self._offer(prompt.children[0], formula.span(prompt))
            case "say", [text]:
                return Term("say", EFFECT, (showing.shown(formula.checker, formula.check(text), span),))
            case "show_scores", []:
                return Term("show_scores", EFFECT)
        if name in COMMANDS:
            raise span.error(f"'{name}' cannot be used like this.", f"Write {COMMANDS[name]}.")
        hint = f"Keep its result: NAME = {name}(...)." if name in ("draw", "roll") else did_you_mean(name, COMMANDS)
        raise span.error(f"'{name}' is not an effect.", hint)

    def _offer(self, prompt: str, span: Span) -> Term:
        prompts = self.formula.vocabulary.prompts
        if self.step is not None:
            raise span.error("Only a move can offer another.", "In 'flow', use a step with 'ask'.")
        if prompt not in prompts:
            raise span.error(f"There is no prompt '{prompt}'.", did_you_mean(prompt, prompts))
        return Term("offer", EFFECT, value=prompts[prompt])
