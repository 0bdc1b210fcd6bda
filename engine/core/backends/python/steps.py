"""Compiles the flow into steps that can stop for a move or for chance, and go on later from a copied state."""

from collections import Counter
from dataclasses import dataclass

from linework.engine.core.backends.python.compiler import Compiled, Compiler
from linework.engine.core.backends.python.effects import write_effect
from linework.engine.core.backends.python.emitter import Emitter, Names
from linework.engine.core.backends.python.folds import Nesting
from linework.engine.core.backends.python.runtime import ASKING, AWAITING_CHANCE, OVER, Dice
from linework.engine.core.backends.python.templates import expression
from linework.engine.core.compiler.language import terms
from linework.engine.core.compiler.language.syntax import Span
from linework.engine.core.compiler.language.terms import Term, operation
from linework.engine.core.compiler.language.types import TRUTH
from linework.engine.core.compiler.language.vocabulary import ASKED, CHANCE, MANUAL, NEXT_STEP, PROMPT, Vocabulary

_MOST_COPIED = 2
"""Steps with several ways in that one path may repeat."""
_MOST_JOINED = 40
_UNMETERED_COST = 500
_REPEATS = 100
"""A step in a loop may run many times between two moves, so even its smaller loops are metered."""


@dataclass
class _Step:
    """Does `term` and goes to `onward[0]`. With two ways on, `term` is a condition, and the second is for false."""

    term: Term
    onward: tuple[int, ...]
    loop: Span | None


class Steps(dict[int, Compiled]):
    """Each step's function, by number. It returns the next step's number, or a negative reason for stopping."""

    def __init__(self, flow: Term, vocabulary: Vocabulary, compiler: Compiler, dice: Dice) -> None:
        self._vocabulary, self._compiler, self._pick = vocabulary, compiler, dice.pick
        self._names: Names = {}
        self._steps = [_Step(terms.SKIP, (), None)]
        self._steps[0].onward = (self._lower(flow, self._add(terms.SKIP, (), None), None),)
        self._ways_in = Counter(onward for step in self._steps for onward in step.onward)

    def __missing__(self, number: int) -> Compiled:
        emitter = Emitter(self._compiler)
        self._write(emitter, number, (), [])
        function = self[number] = self._compiler.define([], emitter.block)
        return function

    def loop_of(self, number: int) -> Span | None:
        """The innermost `while` or `until` around a step, or else the outermost `for`."""
        return self._steps[number].loop

    def _add(self, term: Term, onward: tuple[int, ...], loop: Span | None) -> int:
        self._steps.append(_Step(term, onward, loop))
        return len(self._steps) - 1

    def _branch(self, condition: Term, yes: int, no: int, loop: Span | None) -> int:
        return (yes if condition.value else no) if condition.is_const else self._add(condition, (yes, no), loop)

    def _lower(self, term: Term, then: int, loop: Span | None) -> int:
        """Adds the steps that do `term` and go on to `then`, and returns the first."""
        args = term.args
        if term is terms.SKIP:
            return then
        if not term.pauses or term.op in ("ask", "pick", "deal"):
            return self._add(term, (then,), loop)
        if term.op == "block":
            for effect in reversed(args):
                then = self._lower(effect, then, loop)
            return then
        if term.op == "if":
            return self._branch(args[0], self._lower(args[1], then, loop), self._lower(args[2], then, loop), loop)
        if term.op == "repeat":
            top = self._add(terms.SKIP, (), term.value)
            body = self._lower(args[1], self._branch(args[2], then, top, term.value), term.value)
            self._steps[top].onward = (self._branch(args[0], body, then, term.value),)
            return top
        return self._lower_each(term, then, loop)

    def _lower_each(self, term: Term, then: int, loop: Span | None) -> int:
        """A loop that may stop half way keeps its place in the state."""
        source, _, body = term.args
        assert term.binds is not None
        kind, loop = source.type.of, loop or term.binds.span
        rest, item = (terms.slot(self._vocabulary.allocate("loop", type)) for type in (kind.set, kind.one))
        self._names[term.binds] = expression("s[N]", N=item.value.slot)
        top = self._add(operation("nonempty", TRUTH, rest), (), loop)
        others = operation("without", kind.set, rest, operation("single", kind.set, item))
        take = terms.block([terms.assign(item, operation("first", kind.one, rest)), terms.assign(rest, others)])
        self._steps[top].onward = (self._add(take, (self._lower(body, top, loop),), loop), then)
        return self._add(terms.assign(rest, source), (top,), loop)

    def _write(self, emitter: Emitter, number: int, path: tuple[int, ...], written: list[int]) -> None:
        """Writes a step and, to save calls, some of those that follow it."""
        copied = sum(self._ways_in[each] > 1 for each in (*path[1:], number))
        too_many = copied > _MOST_COPIED or len(written) >= _MOST_JOINED
        if number in path or (too_many and self._steps[number].term.op != "ask"):
            emitter.write("return N", N=number)
            return
        written.append(number)
        step, names, path = self._steps[number], self._names, (*path, number)
        term, emitter.nesting = step.term, Nesting(_REPEATS if step.loop else 1, step.loop)
        if step.loop and term.cost > _UNMETERED_COST:
            emitter.write("meter.spend(N, S)", N=term.cost // 10, S=emitter.constant(step.loop))
        if not step.onward:
            emitter.write("s[NEXT] = N\nreturn OVER", NEXT=NEXT_STEP, N=number, OVER=OVER)
        elif len(step.onward) == 2:
            condition = emitter.test(term, names)
            with emitter.nested() as yes:
                self._write(emitter, step.onward[0], path, written)
            emitter.write("if C: YES", C=condition, YES=yes)
            self._write(emitter, step.onward[1], path, written)
        elif not self._stops(emitter, term, step.onward[0]):
            self._write(emitter, step.onward[0], path, written)

    def _stops(self, emitter: Emitter, term: Term, then: int) -> bool:
        """Writes one effect, and says whether the flow always stops after it."""
        if not term.pauses:
            write_effect(emitter, term, self._names)
            return False
        values = [emitter.held(emitter.value(arg, self._names)) for arg in term.args]
        with emitter.nested() as stop:
            emitter.write("s[NEXT] = N", NEXT=NEXT_STEP, N=then)
            if term.op == "ask":
                emitter.write("s[ASKED] = W\ns[PROMPT] = P", ASKED=ASKED, W=values[0], PROMPT=PROMPT, P=term.value)
            else:
                emitter.write(
                    "s[CHANCE] = S, A, B", CHANCE=CHANCE, S=emitter.constant(term.value), A=values[0], B=values[1]
                )
            emitter.write("return WHY", WHY=ASKING if term.op == "ask" else AWAITING_CHANCE)
        if term.op != "pick":
            emitter.block += stop
            return True
        emitter.write("if s[MANUAL] and POOL: STOP", MANUAL=MANUAL, POOL=values[0], STOP=stop)
        pick, site = emitter.constant(self._pick), emitter.constant(term.value)
        emitter.write("PICK(s, POOL, STREAM, SITE)", PICK=pick, POOL=values[0], STREAM=values[1], SITE=site)
        return False
