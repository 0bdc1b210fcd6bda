"""Marks the costly parts of a formula that rest on few inputs. A bot scores many states that differ in little."""

from dataclasses import dataclass

from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.types import EFFECT, Type
from linework.engine.core.compiler.passes.optimising import optimised

_LOOK_UP, _EACH_WORD = 60, 12
"""What a part must cost, in operations, to be worth a cache: this, and so much for each word of its inputs."""
_USUAL_MEMBERS, _SEARCH = 6, 1000
_OPEN_SEARCH = 20_000
"""A search that meters itself, since the size of the board does not limit it."""
_SMALL_ROUTINE = 60
_IMPURE = (ops.Dispatch, ops.Below, ops.Shuffle, ops.Here, ops.Twin, ops.FuelLeft, ops.Refuel)


@dataclass(frozen=True, eq=False)
class CachedFunction(Function):
    """Its result rests on its arguments alone, so a back end may keep its latest results."""


def is_search(function: Function) -> bool:
    """A routine with a `While` in it, whose result rests on its arguments alone."""

    def repeats(term: Term) -> bool:
        return isinstance(term, ops.While) or (term.type == EFFECT and any(map(repeats, term.args)))

    if function.result == EFFECT or any(each.type.form in ("array", "state") for each in function.parameters):
        return False
    body = function.body
    return body.size >= _SMALL_ROUTINE and repeats(body) and not body.variables and not _is_impure(body)


def always_searches(term: Term) -> bool:
    """Whether it runs a search outside any `If`."""
    if isinstance(term, ops.Call) and is_search(term.value):
        return True
    return any(map(always_searches, term.args[:1] if isinstance(term, ops.If) else term.args))


def cached(term: Term, most_words: int = 64) -> Term:
    """The term with its costly parts cached. A part inside a cached one must have far fewer inputs to be worth it."""
    work = work_of(term)
    if work < _LOOK_UP:
        return term
    slots = None if _is_a_search_already(term) or _words(term.type) > most_words + 8 else _slots(term)
    if slots is not None and not _is_impure(term):
        given = [*map(terms.var, sorted(term.free, key=lambda each: each.name)), *slots]
        held = [Var("slot", slot.type) for slot in slots]

        def without_slots(part: Term) -> Term:
            if isinstance(part, ops.Slot):
                return terms.var(next(each for each, slot in zip(held, slots, strict=True) if slot.same_as(part)))
            return part.with_args(map(without_slots, part.args)) if part.reads else part

        body = without_slots(term)
        pairs = zip([*(each.value for each in given[: len(term.free)]), *held], given, strict=True)
        inputs = {variable: value for variable, value in pairs if variable in body.free}
        words = sum(_words(each.type) for each in inputs)
        if words <= most_words and work >= _LOOK_UP + _EACH_WORD * words:
            body = body.with_args(cached(each, words // 2) for each in body.args)
            return terms.call(CachedFunction(tuple(inputs), body, "routine", "cached part"), *inputs.values())
    return term.with_args(cached(each, most_words) for each in term.args)


def _is_a_search_already(term: Term) -> bool:
    return isinstance(term, ops.Call) and all(work_of(each) < _LOOK_UP for each in term.args)


def _slots(term: Term) -> list[Term] | None:
    """The slots that it reads, if they can all be read beforehand."""
    found: list[Term] = []
    waiting = [term]
    while waiting:
        part = waiting.pop()
        if isinstance(part, ops.Slot):
            if not (part.free <= term.free and _is_plain(part)) or part.free & _bound(term):
                return None
            found += [] if any(map(part.same_as, found)) else [part]
        elif isinstance(part, ops.Call) and part.value.body.variables:
            return None
        else:
            waiting += [each for each in part.args if each.reads]
    return found


def _bound(term: Term) -> set[Var]:
    """The variables that are bound inside the term. One of them may be free in the term as well."""
    inside = {each for part in term.args if part.reads for each in _bound(part)}
    return inside | {term.binds} if term.binds else inside


def _is_plain(term: Term) -> bool:
    return isinstance(term, ops.Slot | ops.Lookup | ops.Ref | ops.Const) and all(map(_is_plain, term.args))


def _is_impure(term: Term) -> bool:
    if isinstance(term, _IMPURE) or (isinstance(term, ops.Call) and _is_impure(term.value.body)):
        return True
    return any(map(_is_impure, term.args))


def _words(type: Type) -> int:
    if type.is_kept_as_list:
        return 2 + type.most * _words(type.each)
    return len(type.of) // 64 + 1 if type.form == "set" else 1


def work_of(term: Term) -> int:
    """A guess at its operations, with each loop run a usual number of times."""
    if isinstance(term, ops.Fold | ops.Spread):
        source = term.args[0]
        times = source.value.bit_count() if source.is_const else min(len(source.type.of), _USUAL_MEMBERS)
        return work_of(source) + times * (2 + sum(map(work_of, term.args[1:])))
    if type(term) is ops.Call:
        body = term.value.body
        return (_SEARCH if is_search(term.value) else body.size) + sum(map(work_of, term.args))
    return sum(map(work_of, term.args), not term.is_simple)


def work_of_call(function: Function) -> int:
    """The same guess for a function with all that it calls, once it is optimised. Each branch counts half."""

    def work(term: Term, *, is_sure: bool = True) -> int:
        args = term.args
        if isinstance(term, ops.If):
            return work(args[0], is_sure=is_sure) + sum(work(each, is_sure=False) for each in args[1:]) // 2
        if isinstance(term, ops.Fold | ops.Spread):
            times = args[0].value.bit_count() if args[0].is_const else min(len(args[0].type.of), _USUAL_MEMBERS)
            return work(args[0]) + times * (2 + sum(work(each, is_sure=False) for each in args[1:]))
        own = int(not term.is_simple)
        if type(term) is ops.Call and is_search(term.value):
            own = _OPEN_SEARCH if is_sure and term.may_fail else _SEARCH
        elif type(term) is ops.Call:
            own = work(optimised(term.value, 0), is_sure=is_sure)
        return own + sum(work(each, is_sure=is_sure) for each in args)

    return work(optimised(function, 0))
