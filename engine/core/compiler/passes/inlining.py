"""Chooses the functions that native code writes out where they are called. A move takes a dozen calls otherwise."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.passes.caching import CachedFunction, is_search

_LARGEST = 600
"""A call costs little beside the work of a larger function."""


def worth_inlining(entries: Sequence[Function], body_of: Callable[[Function], Term]) -> set[Function]:
    """Of all that the entries call, those that are called in one place only, so that the code gets no longer."""
    places, waiting = Counter(entries), list(entries)
    while waiting:
        for function in _called_in(body_of(waiting.pop())):
            waiting += [] if function in places else [function]
            places[function] += 1
    once = (function for function, count in places.items() if count == 1 and body_of(function).size <= _LARGEST)
    return {function for function in once if not (isinstance(function, CachedFunction) or is_search(function))}


def _called_in(body: Term) -> Iterator[Function]:
    waiting = [body]
    while waiting:
        term = waiting.pop()
        if isinstance(term, ops.Call):
            yield term.value
        elif isinstance(term, ops.Dispatch):
            yield from filter(None, dict.fromkeys(term.value))
        waiting += term.args
