"""What a built-in function is, and a call of one while it is checked."""

from collections.abc import Callable
from dataclasses import dataclass, field

from linework.engine.core.compiler.ir import lists, loops, ops, terms
from linework.engine.core.compiler.ir.builder import Routine
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import operation
from linework.engine.core.compiler.ir.traps import Cause, Span, Trap
from linework.engine.core.compiler.ir.types import TRUTH, Kind, Type
from linework.engine.core.compiler.language.conversions import as_set
from linework.engine.core.compiler.language.roles import ChecksFormula, Loop
from linework.engine.core.compiler.language.syntax import Syntax, Token
from linework.engine.core.runtime.bags import bags_of

_MOST_ARGUMENTS = 64


@dataclass(frozen=True)
class BuiltIn:
    """One row of the registry `builtins.BUILT_INS`."""

    name: str
    forms: list[str]
    """Each way to write its arguments, with their types in capitals. A final "..." stands for any number of others."""
    code: Callable[["BuiltInCall"], Term]
    """Checks the arguments of a call, and gives its term."""
    words: str = ""
    """How the rulebook says its first form, with {a}, {b} and so on for the arguments. Translate it with `tr`."""

    @property
    def usage(self) -> str:
        return ", or ".join(f"{self.name}({form})" for form in self.forms)

    def words_for(self, count: int) -> str:
        """Empty if its words would leave some of so many arguments unsaid. A lone {a} may stand for a list."""
        is_a_list = "a, b, ..." in self.forms
        return self.words if is_a_list or count == self.forms[0].count(",") + 1 else ""

    def takes(self, count: int) -> bool:
        """Whether one of its forms has this many arguments."""
        return any(
            form.count(",") <= count <= _MOST_ARGUMENTS if form.endswith("...") else form.count(",") + 1 == count
            for form in self.forms
        )


@dataclass(frozen=True)
class BuiltInCall:
    """A call being checked."""

    formula: ChecksFormula
    name: Token
    arguments: list[Syntax]
    hint: Type | None
    built_in: BuiltIn
    loops: list[Loop] = field(default_factory=list)
    """Those among its arguments, each of which must be put `around` its result."""

    def span(self, position: int) -> Span:
        return self.formula.span(self.arguments[position])

    def kind(self, name: str) -> Kind:
        return self.formula.vocabulary.kinds[name]

    def misused(self) -> Exception:
        hint = f"Write {self.built_in.usage}."
        return self.formula.span(self.name).error(f"'{self.name}' cannot be used like this.", hint)

    def has_for(self, position: int = 0) -> bool:
        return self.arguments[position].data == "generator"

    def generator(self, position: int = 0, wanted: Type | None = None, *, ordered: bool = True) -> tuple[Loop, Term]:
        if not self.has_for(position):
            raise self.misused()
        body, *header = self.arguments[position].children
        loop = self.formula.loop(*header, ordered=ordered)
        self.loops.append(loop)
        inner = self.formula.within(loop.scope)
        return loop, inner.expect(body, wanted) if wanted else inner.check(body)

    def reduced(self, reducer: ops.Reducer, wanted: Type) -> Term:
        loop, body = self.generator(0, wanted)
        return loops.fold(reducer, loop.item, loop.source, loop.condition, body)

    def members(self, reducer: ops.Reducer) -> Term:
        """Reduces the set that the only argument stands for."""
        if not self.has_for():
            given = self.formula.check(self.arguments[0], self.hint)
            if given.type.form == "list" and reducer != "set":
                return lists.length(given) if reducer == "count" else lists.at(given, terms.number(0))
            found = as_set(given, self.span(0), with_copies=reducer == "count")
        else:
            loop, body = self.generator()
            is_item = body.same_as(bags_of(loop.item.type.of).thing(terms.var(loop.item)))
            if is_item and (reducer == "count" or not loop.item.type.of.copies_of):
                return loops.fold(reducer, loop.item, loop.source, loop.condition)
            if loop.held and reducer == "count" and isinstance(body, ops.Item):
                return loops.fold(reducer, loop.item, loop.source, loop.condition)
            if loop.held and reducer == "first" and body.type.form == "one":
                fitting = terms.all_of([loop.condition, operation(ops.Some, TRUTH, body)])
                return lists.at(loops.fold("list", loop.item, loop.source, fitting, body), terms.number(0))
            if body.type == TRUTH and reducer == "count":
                return loops.fold(reducer, loop.item, loop.source, terms.all_of([loop.condition, body]))
            found = loops.fold("union", loop.item, loop.source, loop.condition, as_set(body, self.span(0)))
        return loops.over(reducer, found, lambda _: terms.TRUE)

    @property
    def too_much_work(self) -> Trap:
        return Trap(Cause.TOO_MUCH_WORK, self.formula.span(self.name))

    def running(self, routine: Routine, items: Term, *others: Term) -> Term:
        """Calls a routine that goes through a list once."""

        def metered(held: Term) -> Term:
            result = terms.call(routine.finish(), held, *others)
            return ops.Metered(result.type, (lists.length(held), result), self.too_much_work)

        return terms.using(items, metered)

    def name_at(self, position: int) -> str:
        if self.arguments[position].data != "name":
            raise self.misused()
        return str(self.arguments[position].children[0])
