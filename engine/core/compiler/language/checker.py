"""Reads a game's formulas, loops and texts, writes out its helpers, and keeps them all within the limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from linework.engine.core.compiler import limits
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.ops import Term, Var
from linework.engine.core.compiler.ir.terms import const
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import NUMBER, TABLE, TEXT, TRUTH, Type
from linework.engine.core.compiler.language import showing
from linework.engine.core.compiler.language.attributes import Attributes
from linework.engine.core.compiler.language.conversions import convert
from linework.engine.core.compiler.language.expressions import Annotations, text_parts
from linework.engine.core.compiler.language.formula import Formula
from linework.engine.core.compiler.language.quotes import plurals_in
from linework.engine.core.compiler.language.roles import Can, Loop, Score, ScorePart
from linework.engine.core.compiler.language.syntax import Start, Syntax, parse
from linework.engine.core.compiler.language.vocabulary import Helper, Scope, Vocabulary
from linework.engine.core.source.nodes import Scalar, Sequence

_OPERATIONS_A_PART = 2_000


class _Expansion(NamedTuple):
    """A helper's body, with the variables that hold its arguments. It took this `work` to check, at this `depth`."""

    body: Term
    held: dict[str, Var]
    work: int
    depth: int


class Checker:
    """Checks the formulas of one game."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.attributes = Attributes(self)
        self.annotations = Annotations()
        self.used_helpers: set[Helper] = set()
        self.contexts: dict[str, set[Type]] = {}
        """All that each name has stood for, among those that reach into helpers."""
        self.can: Can | None = None
        self.score: Score | None = None
        self.score_part: ScorePart | None = None
        """These three are set by the readers of actions and scoring."""
        self.work = 0
        self.depth = 0
        self.has_all_names = False
        """Once it has, a helper that is given the same things has the same meaning, and is checked only once."""
        self._expanding: list[tuple[object, str]] = []
        self._expansions: dict[object, _Expansion] = {}
        self._detours = 0
        """How often it has gone into a field, a row, an action or a `let`, which may cost less the next time."""

    def read(self, scalar: Scalar, scope: Scope, start: Start) -> tuple[Formula, Syntax]:
        span = Span(scalar, 0, len(scalar.text))
        for name, term in scope.context.items():
            self.contexts.setdefault(name, set()).add(term.type)
        return Formula(self, span, scope), parse(span, start)

    def formula(self, scalar: Scalar, scope: Scope, wanted: Type | None = None) -> Term:
        """Checks a formula, and converts its result to the type that is `wanted`."""
        if isinstance(scalar.value, bool):
            return convert(const(scalar.value, TRUTH), wanted or TRUTH, Span(scalar, 0, len(scalar.text)))
        formula, tree = self.read(scalar, scope, "formula")
        return formula.check(tree.children[0]) if wanted is None else formula.expect(tree.children[0], wanted)

    def loop(self, scalar: Scalar, scope: Scope, *, ordered: bool = False) -> Loop:
        formula, tree = self.read(scalar, scope, "loop")
        return formula.loop(*tree.children, reaches_helpers=True, ordered=ordered)

    def text(self, written: Scalar | Span, scope: Scope) -> Term:
        parts = self.text_parts(written if isinstance(written, Span) else Span(written, 0, len(written.text)), scope)
        return showing.joined([showing.shown(self, part, span) for part, span in parts])

    def text_parts(self, whole: Span, scope: Scope) -> Iterator[tuple[Term, Span]]:
        """The words of a text, and the values of the formulas in its curly brackets."""
        start, end = whole.start, whole.start + whole.length
        for plural in plurals_in(whole.scalar.text, range(start, end)):
            yield from self._plain_parts(Span(whole.scalar, start, plural.whole.start - start), scope)
            stretches = plural.one, plural.many, plural.number
            one, many, number = (Span(whole.scalar, each.start, len(each)) for each in stretches)
            is_one = terms.operation(ops.Equal, TRUTH, self.part(number, scope, NUMBER), terms.number(1))
            yield terms.conditional(is_one, self.text(one, scope), self.text(many, scope)), many
            start = plural.whole.stop
        yield from self._plain_parts(Span(whole.scalar, start, end - start), scope)

    def _plain_parts(self, whole: Span, scope: Scope) -> Iterator[tuple[Term, Span]]:
        for span, part in text_parts(whole):
            self.spend(1, span)
            yield const(part, TEXT) if isinstance(part, str) else self.part(part, scope), span

    def part(self, span: Span, scope: Scope, wanted: Type | None = None) -> Term:
        """A formula that is only a stretch of its value in the file."""
        formula, tree = Formula(self, span, scope), parse(span, "formula").children[0]
        return formula.check(tree) if wanted is None else formula.expect(tree, wanted)

    def spend(self, parts: int, span: Span) -> None:
        """Counts towards the limit on all of a game's formulas."""
        self.work += parts
        if self.work > limits.LARGEST_GAME:
            raise span.error(
                "The formulas are too large altogether: with their helpers written out, there is too much to work out.",
                "Keep a result in 'state' in place of working it out again.",
            )

    def spend_operations(self, operations: int, span: Span) -> None:
        """For what is worked out on loading, and takes longer on a large map."""
        self.spend(operations // _OPERATIONS_A_PART, span)

    @contextmanager
    def expanding(self, thing: object, name: str, span: Span) -> Iterator[None]:
        """Guards against anything that is defined through itself."""
        if (thing, name) in self._expanding:
            ring = [label for _, label in self._expanding[self._expanding.index((thing, name)) :]]
            raise span.error(
                f"'{name}' depends on itself: {' → '.join([*ring, name])}.",
                "Write out its value without using its own name.",
            )
        self._expanding.append((thing, name))
        self._detours += not isinstance(thing, Helper) or bool(thing.value)
        try:
            yield
        finally:
            self._expanding.pop()

    def expand(self, helper: Helper, arguments: list[Term], scope: Scope, span: Span) -> Term:
        if len(arguments) != len(helper.parameters):
            usage = f"{helper.name}({', '.join(helper.parameters)})" if helper.parameters else helper.name
            raise span.error(f"'{helper.name}' is given {len(arguments)} values.", f"Write {usage}.")
        self.used_helpers.add(helper)
        self.annotations.note_name(span, "text" if helper.is_text else "helper", *helper.path)
        if isinstance(helper.body, Sequence):
            return const(tuple(item.value for item in helper.body.items if isinstance(item, Scalar)), TABLE)
        if helper.value:
            with self.expanding(helper, helper.name, span):
                return helper.value()
        given = dict(zip(helper.parameters, arguments, strict=True))
        expansion = self._expansion(helper, given, scope, span)
        body = expansion.body
        for name, variable in expansion.held.items():
            body = terms.let(variable, given[name], body)
        return body

    def _expansion(self, helper: Helper, given: dict[str, Term], scope: Scope, span: Span) -> _Expansion:
        """A known one counts in full towards the limits. If it might pass one, it is checked afresh."""
        key = (
            helper,
            tuple((term.type, term.value) if term.is_simple else term.type for term in given.values()),
            tuple((name, term.type, term.value if term.is_simple else term) for name, term in scope.context.items()),
            tuple(scope.helpers.values()),
        )
        known = self._expansions.get(key)
        if known and self.depth <= known.depth and self.work + known.work <= limits.LARGEST_GAME:
            self.work += known.work
            return known
        assert isinstance(helper.body, Scalar)
        held = {name: Var(name, value.type) for name, value in given.items() if not value.is_simple}
        inner = Scope(scope.context | given | {name: terms.var(v) for name, v in held.items()}, {}, scope.helpers)
        work, detours = self.work, self._detours
        with self.expanding(helper, helper.name, span):
            body = self.text(helper.body, inner) if helper.is_text else self.formula(helper.body, inner)
        expansion = _Expansion(body, held, self.work - work, self.depth)
        if self.has_all_names and self._detours == detours:
            self._expansions[key] = expansion
        return expansion
