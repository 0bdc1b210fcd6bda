"""Takes formulas apart, so that what they count on the way can be shown to a learner. Equal parts are worked out once.

A part is worked out even where a condition of the formula would have skipped it, unless it may fail or is a search.
"""

from collections.abc import Iterable, Mapping, Sequence

from linework.engine.core.bits import members
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.builder import Routine
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, Kind

Names = Mapping[Var, Term]
"""What each variable of a formula stands for: a constant, or a part."""
FEW = 16
"""A loop over no more things than this is taken apart for each of them."""
_MOST_PARTS = 500
_PLAIN = {
    ops.Add, ops.Subtract, ops.Multiply, ops.Not, ops.Union, ops.Common, ops.Without, ops.Nonempty, ops.Some,
    ops.Single, ops.Has, ops.Count, ops.First, ops.Cast, ops.Length, *terms.COMPARISONS.values(),
}  # fmt: skip
_TELLING = {ops.Count, ops.Nonempty, ops.Has, ops.Intrinsic, *terms.COMPARISONS.values()}


class Parts:
    def __init__(self) -> None:
        self.examples: dict[Kind, Sequence[Term]] = {}
        """For some kinds, the things that matter to the player. A loop over such a kind is taken apart for these."""
        self.definitions: dict[Var, Term] = {}
        self.telling: dict[Var, None] = {}
        """The parts that a learner may find useful, in order."""
        self._by_key: dict[object, Term] = {}

    def named(self, term: Term, key: object = None) -> Term:
        """A variable that holds the value of a term, whose own variables are parts already."""
        if term.is_simple:
            return term
        key = key or _key(term, {})
        if key not in self._by_key:
            self.definitions[variable := Var("part", term.type)] = term
            self._by_key[key] = terms.var(variable)
        return self._by_key[key]

    def write(self, r: Routine, wanted: Iterable[Term]) -> None:
        """Works out the parts that these terms need."""
        needed = {variable for term in wanted for variable in term.free}
        for variable, term in reversed(self.definitions.items()):
            needed |= term.free if variable in needed else set()
        for variable, term in self.definitions.items():
            if variable in needed:
                r.do(ops.Set(EFFECT, (term,), variable))

    def whole(self, term: Term, names: Names) -> Term:
        """The term as one part. It becomes a rule of its own, so it is optimised and metered as any rule is."""
        free = sorted(term.free, key=lambda variable: variable.name)
        given = {variable: names[variable] for variable in free if not names[variable].is_const}
        body = term
        for variable in free:
            body = body if variable in given else terms.let(variable, names[variable], body)
        return self.named(terms.call(Function(tuple(given), body), *given.values()), _key(term, names))

    def split(self, term: Term, names: Names, *, is_sure: bool = True) -> Term | None:
        """The term as a part. One that is not sure to be reached gives None if it is costly or may fail."""
        if term.is_simple:
            return term if term.is_const else names.get(term.value)
        part = self._split(term, names, is_sure) if len(self.definitions) < _MOST_PARTS else None
        if part or not term.free <= names.keys():
            return part
        is_safe = is_sure or _is_harmless(term) or _key(term, names) in self._by_key
        return self._tell(self.whole(term, names)) if is_safe else None

    def _tell(self, part: Term) -> Term:
        if not part.is_const:
            self.telling[part.value] = None
        return part

    def _split(self, term: Term, names: Names, is_sure: bool) -> Term | None:
        if isinstance(term, ops.Bounded):
            return self.split(term.args[0], names, is_sure=is_sure)
        if not term.args:
            return self.named(term) if isinstance(term, ops.Slot) else None
        first = self.split(term.args[0], names, is_sure=is_sure)
        if isinstance(term, ops.Let):
            inside = {variable: value for variable, value in {**names, term.binds: first}.items() if value}
            return self.split(term.args[1], inside, is_sure=is_sure)
        if isinstance(term, ops.Fold):
            return self._fold(term, first, names, is_sure) if first else None
        if isinstance(term, ops.If) and first and first.is_const:
            return self.split(term.args[1 if first.value else 2], names, is_sure=is_sure)
        is_sure &= not isinstance(term, ops.If | ops.And | ops.Or)
        found = [first, *(self.split(each, names, is_sure=is_sure) for each in term.args[1:])]
        args = [each for each in found if each]
        made = _rebuilt(term, args) if len(args) == len(found) else None
        if made is None:
            return None
        is_product = isinstance(made, ops.Multiply) and not any(each.is_const for each in args)
        return self._tell(self.named(made)) if is_product or type(made) in _TELLING else self.named(made)

    def _fold(self, term: ops.Fold, source: Term, names: Names, is_sure: bool) -> Term | None:
        kind, reducer = source.type.of, term.value

        def for_thing(thing: Term, *, is_member: bool) -> Term | None:
            """What one thing adds to the result."""
            inside = {**names, term.binds: thing}
            holds = self.split(term.args[1], inside, is_sure=is_sure and is_member)
            always = bool(holds and holds.is_const and holds.value)
            body = self.split(term.args[2], inside, is_sure=is_sure and is_member and always)
            if holds is None or body is None or not (reducer in ("sum", "count", "union") or always):
                return None
            has = terms.operation(ops.Has, holds.type, source, thing)
            body = terms.number(1) if reducer == "count" else body
            return self.named(terms.conditional(terms.all_of([has, holds]), body, terms.blank(body.type)))

        if kind in self.examples:
            shares = [for_thing(thing, is_member=False) for thing in self.examples[kind]]
            if reducer != "sum" or len(shares) > 1 or shares[0] is None or not (is_sure and term.free <= names.keys()):
                return None
            others, alone = Var("others", source.type), terms.operation(ops.Single, kind.set, self.examples[kind][0])
            rest = {**names, others: self.named(terms.operation(ops.Without, kind.set, source, alone))}
            rest_of_sum = self.whole(term.with_args((terms.var(others), *term.args[1:])), rest)
            return self.named(terms.operation(ops.Add, NUMBER, shares[0], rest_of_sum))
        things = members(source.value) if source.is_const else range(len(kind))
        if not 0 < len(things) <= FEW:
            return None
        shares = [for_thing(terms.const(thing, kind.one), is_member=source.is_const) for thing in things]
        known = [each for each in shares if each]
        if len(known) < len(shares):
            return None
        if reducer in ("sum", "count", "union"):
            join = ops.Union if reducer == "union" else ops.Add
            total = terms.joined_up(known, lambda a, b: terms.operation(join, term.type, a, b), known[0])
            return self._tell(self.named(total))
        is_extreme = reducer in ("max", "min") and source.is_const
        return self._tell(self.named(terms.intrinsic(reducer, NUMBER, *known))) if is_extreme else None


def _rebuilt(term: Term, args: list[Term]) -> Term | None:
    """The operation on other arguments, if it is quick and cannot fail whatever they are."""
    match term:
        case ops.If():
            return terms.conditional(*args)
        case ops.And():
            return terms.all_of(args)
        case ops.Or():
            return terms.any_of(args)
        case ops.Lookup():
            return terms.lookup(term.value, term.type, args[0])
        case ops.Slot() | ops.Intrinsic() | ops.Spread() | ops.Divide(value=None):
            return term.with_args(args)
    return terms.operation(type(term), term.type, *args) if type(term) in _PLAIN else None


def _is_harmless(term: Term) -> bool:
    is_risky = term.may_fail or isinstance(term, ops.Item | ops.Nth | ops.Slice | ops.Call | ops.Dispatch)
    return not is_risky and all(map(_is_harmless, term.args))


def _key(term: Term, names: Mapping[Var, Term | int], depth: int = 0) -> object:
    """The same for two terms that differ only in what their variables are called."""
    if isinstance(term, ops.Ref):
        meant = names.get(term.value)
        return term.value if meant is None else meant if isinstance(meant, int) else _key(meant, {})
    inside = {**names, term.binds: depth} if term.binds else names
    args = (_key(each, inside if position else names, depth + 1) for position, each in enumerate(term.args))
    return type(term), term.type, None if isinstance(term, ops.Bounded | ops.Divide) else term.value, tuple(args)
