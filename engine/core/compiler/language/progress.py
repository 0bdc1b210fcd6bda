"""How near a condition is to holding, worked out from the condition itself."""

from dataclasses import replace

from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import operation
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH
from linework.engine.core.compiler.language import names
from linework.engine.core.compiler.language.calls import BuiltIn, BuiltInCall
from linework.engine.core.compiler.language.conversions import as_set, convert
from linework.engine.core.compiler.language.syntax import Syntax, operands
from linework.engine.core.compiler.language.vocabulary import Helper
from linework.engine.core.source.nodes import Rewritten, Scalar


def _measure(call: BuiltInCall) -> Term:
    """Both are 0 for a condition that cannot be measured. A goal must be fixed, so that a map can be checked by it."""
    condition, formula = _deciding_part(call, call.arguments[0]), call.formula
    if (elsewhere := _of_a_name(call, condition)) is not None:
        return elsewhere
    if (found := _progress_and_goal(call, condition)) is None:
        formula.expect(condition, TRUTH)
        return terms.number(0)
    player = formula.scope.context.get("player")
    if found[1].reads or (player and player.free & found[1].free):
        return terms.number(0)
    return found[call.name == "goal_of"]


def _deciding_part(call: BuiltInCall, condition: Syntax) -> Syntax:
    """In `A and B`, a side that is true throughout the game does not count."""
    if condition.data == "and_":
        for side, other in (condition.children, condition.children[::-1]):
            if (settled := call.formula.expect(side, TRUTH)).is_const and settled.value:
                return _deciding_part(call, other)
    return condition


def _progress_and_goal(call: BuiltInCall, condition: Syntax) -> tuple[Term, Term] | None:
    formula, parts = call.formula, list(operands(condition))
    if condition.data == "compare" and (sign := condition.children[1]) not in ("==", "!="):
        done, goal = (formula.expect(side, NUMBER) for side in (parts if ">" in sign else parts[::-1]))
        return done, operation(ops.Add, NUMBER, goal, terms.number(0 if "=" in sign else 1))
    if condition.data == "inside" and (wanted := formula.check(parts[0])).type.form in ("one", "set"):
        wanted = as_set(wanted, formula.span(parts[0]))
        held = convert(formula.check(parts[1], wanted.type), wanted.type, formula.span(parts[1]))
        found = operation(ops.Common, wanted.type, wanted, held)
        return operation(ops.Count, NUMBER, found), operation(ops.Count, NUMBER, wanted)
    if condition.data == "call" and condition.children[0] == "all" and [each.data for each in parts] == ["generator"]:
        loop, holds = replace(call, arguments=parts, loops=[]).generator(0, TRUTH)
        done, goal = (
            loop.around(loops.fold("count", loop.item, loop.source, counted))
            for counted in (terms.all_of([loop.condition, holds]), loop.condition)
        )
        return done, goal
    return None


def _of_a_name(call: BuiltInCall, condition: Syntax) -> Term | None:
    """A helper or a piece's field is measured by the formula that it stands for."""
    formula, vocabulary, parts = call.formula, call.formula.vocabulary, list(operands(condition))
    if condition.data not in ("name", "attribute", "call"):
        return None
    name = condition.children[condition.data == "attribute"]
    span, scope = formula.span(name), formula.scope
    if condition.data == "attribute":
        if parts[0].data == "name" and names.qualified(formula, parts[0].children[0], name):
            return None
        owner = formula.check(parts[0])
        if owner.type.form == "one" and name in formula.checker.attributes.names(owner.type.of):
            field = vocabulary.fields.get(owner.type.of, {}).get(name)
            if field is None or field.values:
                return None
            if call.name not in field.measures:
                formulas = {piece: _measured(call, written) for piece, written in field.formulas.items()}
                default = field.default and _measured(call, field.default)
                field.measures[call.name] = replace(field, formulas=formulas, default=default, measures={})
            return formula.checker.attributes.of_piece(owner, field.measures[call.name], scope, span)
    is_local = condition.data == "name" and name in (*scope.local, *scope.context, *scope.helpers)
    helper = None if is_local else names.helper(vocabulary.helpers, name, span)
    if helper is None or not isinstance(helper.body, Scalar) or len(helper.parameters) != len(parts):
        return None
    formula.expect(condition, TRUTH)
    measured = Helper(helper.name, helper.parameters, _measured(call, helper.body), path=helper.path)
    return formula.checker.expand(measured, [formula.check(part) for part in parts], scope, span)


def _measured(call: BuiltInCall, condition: Scalar) -> Scalar:
    """The same call, made of this formula."""
    written = str(condition.value).lower() if isinstance(condition.value, bool) else condition.text
    text, origins = f"{call.name}({written})", (*[0] * (len(call.name) + 1), *range(len(written) + 1), len(written))
    return Rewritten(text, text, condition.place, original=condition, origins=origins)


PROGRESS_FUNCTIONS = [BuiltIn(name, ["CONDITION"], _measure) for name in ("progress_of", "goal_of")]
