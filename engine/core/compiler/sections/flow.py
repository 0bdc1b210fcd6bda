"""The `flow` section: the steps of a game, in order."""

from linework.engine.core.compiler.language import terms
from linework.engine.core.compiler.language.conversions import as_set
from linework.engine.core.compiler.language.terms import Function, Term, Var
from linework.engine.core.compiler.language.types import EFFECT, NUMBER, TRUTH
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.compiler.sections.model import Deal, Requirement
from linework.engine.core.compiler.sections.reading import Reader, known, required, spelled_out, whole
from linework.engine.core.errors import did_you_mean, fail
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
    each = reader.each(step, scope)
    body = _body(reader, name, step, each.scope)
    if header := step.scalar("while") or step.scalar("until"):
        before = reader.formula(step, "while", each.scope, TRUTH, terms.TRUE)
        after = reader.formula(step, "until", each.scope, TRUTH, terms.FALSE)
        body = Term("repeat", EFFECT, (before, body, after), whole(header))
    return each.run(body)


def _body(reader: Reader, name: str, step: Mapping, scope: Scope) -> Term:
    vocabulary = reader.vocabulary
    if "steps" in step:
        return _steps(reader, step.mapping("steps"), scope)
    if "ask" in step:
        prompt = vocabulary.prompts[known(required(step, "to"), vocabulary.prompts, "prompt")]
        return Term("ask", EFFECT, (reader.formula(step, "ask", scope, vocabulary.players.set),), prompt)
    if "deal" in step:
        return _deal(reader, name, step, scope)
    return reader.effects(step.entries.get("do"), scope, name)


def _deal(reader: Reader, name: str, step: Mapping, scope: Scope) -> Term:
    vocabulary, formula, into = reader.vocabulary, required(step, "deal"), required(step, "into")
    pool = as_set(reader.checker.formula(formula, scope), whole(formula))
    kind = pool.type.of
    hands = {
        key: each for key, each in vocabulary.variables.get(vocabulary.players, {}).items() if each.type == kind.set
    }
    if into.text not in hands:
        hint = did_you_mean(into.text, hands) or f"Declare it under state: players, as 'set of {kind.name}'."
        raise fail(f"The players have no set of {kind.name} called '{into.text}'.", into.place, hint)
    item, hand = Var("item", kind.one), Var("hand", kind.set)
    shows = terms.TRUE
    if attribute := step.scalar("shows"):
        shows = reader.checker.attributes.read(terms.var(item), attribute.text, Scope(), whole(attribute))
    requirements = _hand_requirements(reader, step.mapping("require"), hand, into.text)
    read = (variable for rule in requirements for variable in rule.holds.body.variables())
    deal = Deal(
        name=name,
        kind=kind,
        hand=hands[into.text],
        pile=pool.value if pool.op == "slot" and not pool.args else None,
        from_state=pool.reads,
        stream=vocabulary.stream(f"{name} deal"),
        shows=Function((item,), shows),
        requirements=requirements,
        consulted=tuple(sorted({slot for variable in read for slot in variable.slots})),
        span=whole(formula),
    )
    size = reader.formula(step, "size", scope, NUMBER)
    deals_any = terms.operation("!=", TRUTH, size, terms.number(0))
    return terms.conditional(deals_any, Term("deal", EFFECT, (pool, size), deal), terms.SKIP)


def _hand_requirements(reader: Reader, written: Mapping, hand: Var, own_name: str) -> tuple[Requirement, ...]:
    scope, found = Scope({"hand": terms.var(hand), own_name: terms.var(hand)}), []
    for name, node in written.entries.items():
        entry = spelled_out(node, "rule")
        rule = reader.formula(entry, "rule", scope, TRUTH)
        why = reader.text(entry, "else", scope, f"That breaks the rule '{name}'.")
        found.append(Requirement(name, Function((hand,), rule), Function((hand,), why)))
    return tuple(found)
