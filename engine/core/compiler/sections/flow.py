"""The `flow` section: the steps of a game, in order."""

from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.types import EFFECT, TRUTH
from linework.engine.core.compiler.language.statements import Origin
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.compiler.sections.deals import read_deal
from linework.engine.core.compiler.sections.reading import Reader, known, required, spelled_out, whole
from linework.engine.core.compiler.sections.seat_order import in_turn
from linework.engine.core.source.nodes import Mapping


def read_flow(reader: Reader) -> Term:
    return _steps(reader, reader.rules.mapping("flow"), Scope())


def _steps(reader: Reader, steps: Mapping, scope: Scope) -> Term:
    effects = []
    for name, node in steps.entries.items():
        with reader.gathering():
            effects.append(_step(reader, name, spelled_out(node, "do"), scope))
    return terms.block(effects)


def _step(reader: Reader, name: str, step: Mapping, scope: Scope) -> Term:
    each = reader.each(step, scope, ordered=True)
    reader.warn_if_peeking(each.when, step.scalar("when"))
    if "in_turn" in step:
        return each.run(in_turn(reader, step, each.scope, lambda inner: _body(reader, name, step, inner)))
    body = _body(reader, name, step, each.scope)
    if header := step.scalar("while") or step.scalar("until"):
        before = reader.formula(step, "while", each.scope, TRUTH, terms.TRUE)
        after = reader.formula(step, "until", each.scope, TRUTH, terms.FALSE)
        reader.warn_if_peeking(terms.bundle(before, after), header)
        body = ops.Repeat(EFFECT, (before, body, after), whole(header))
    return each.run(body)


def _body(reader: Reader, name: str, step: Mapping, scope: Scope) -> Term:
    vocabulary = reader.vocabulary
    if "steps" in step:
        return _steps(reader, step.mapping("steps"), scope)
    if "ask" in step:
        prompt = vocabulary.prompts[known(required(step, "to"), vocabulary.prompts, "prompt")]
        asked = reader.formula(step, "ask", scope, vocabulary.players.set)
        reader.warn_if_peeking(asked, step.scalar("ask"))
        return ops.Ask(EFFECT, (asked,), prompt)
    if "deal" in step:
        return read_deal(reader, name, step, scope)
    effect = reader.effects(step.entries.get("do"), scope, Origin(name, in_flow=True))
    return terms.block([effect, vocabulary.secrets.settling(effect)])
