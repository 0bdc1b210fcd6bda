"""Writes the effects that run straight through. Those that stop for a move or for chance are in steps.py."""

import ast

from linework.engine.core.backends.python import folds, runtime
from linework.engine.core.backends.python.emitter import Emitter, Names
from linework.engine.core.backends.python.templates import expression, literal
from linework.engine.core.bits import NONE
from linework.engine.core.compiler.language.terms import Term
from linework.engine.core.compiler.language.vocabulary import LOG, NARRATE, OFFERS

_STEPS_TO_KEEP = 200


def write_effect(out: Emitter, term: Term, names: Names) -> None:
    args = term.args
    match term.op:
        case "block":
            for effect in args:
                write_effect(out, effect, names)
        case "let":
            write_effect(out, args[1], out.bound(term, names))
        case "if":
            condition = out.test(args[0], names)
            with out.nested() as yes:
                write_effect(out, args[1], names)
            with out.nested() as no:
                write_effect(out, args[2], names)
            out.write("if C: YES\nelse: NO" if no else "if C: YES", C=condition, YES=yes, NO=no)
        case "fold":
            folds.write_loop(out, term, names, lambda _, body, inner: write_effect(out, body, inner))
        case "assign":
            _assign(out, term, names)
        case "gather":
            out.write("found = []")
            write_effect(out, args[0], names)
            out.write("return found")
        case "collect":
            out.write("found.append(V)", V=out.value(args[0], names))
        case "offer":
            _meter_memory(out, literal(_STEPS_TO_KEEP))
            out.write("s[OFFERS] += (P,)", OFFERS=OFFERS, P=term.value)
        case "shuffle":
            out.write("s[N] = s[N + 2] = 0\ns[N + 1] += 1", N=out.held(out.value(args[0], names)))
        case "say" | "show_scores":
            with out.nested() as logging:
                _meter_memory(out, literal(_STEPS_TO_KEEP) if args else expression("N + len(s)", N=_STEPS_TO_KEEP))
                what = out.value(args[0], names) if args else expression("tuple(s)")
                tag = runtime.SAID if args else runtime.SCORES_SHOWN
                out.write("s[LOG] = (s[LOG], T, None, V)", LOG=LOG, T=tag, V=what)
            out.write("if s[NARRATE]: BODY", NARRATE=NARRATE, BODY=logging)
        case _:
            raise AssertionError(term.op)


def _meter_memory(out: Emitter, steps: ast.expr) -> None:
    """What is kept in the log, or waits as an offer, takes memory. A loop may make only so many."""
    if out.nesting.repeats > 1:
        out.write("meter.spend(N, S)", N=steps, S=out.constant(out.nesting.span))


def _assign(out: Emitter, term: Term, names: Names) -> None:
    target, value = term.args
    owner = out.held(out.value(target.args[0], names)) if target.args else literal(0)
    if term.value and not (isinstance(owner, ast.Constant) and owner.value != NONE):
        out.write("if I < 0: F(S)", I=owner, F=out.constant(runtime.no_owner), S=out.constant(term.value))
    place = out.slot_of(target, owner)
    if value.op in ("+", "|") and value.args[0] is target:
        out.write("T += V" if value.op == "+" else "T |= V", T=place, V=out.value(value.args[1], names))
    else:
        out.write("T = V", T=place, V=out.value(value, names))
