"""Values as text."""

from linework.engine.core.compiler.ir import lists, loops, ops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import const, intrinsic, operation
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import BUNDLE, NUMBER, TEXT, TRUTH
from linework.engine.core.compiler.language.roles import ChecksGame
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.runtime.bags import bags_of

UNKNOWN: Term = ops.Intrinsic(TEXT, (), "unknown")
_NONE: Term = ops.Intrinsic(TEXT, (), "none")


def shown(checker: ChecksGame, value: Term, span: Span) -> Term:
    """The value as text for the state's viewer. A secret zone is told by its size, and what rests on one is unknown."""
    secrets, instead = checker.vocabulary.secrets, UNKNOWN
    if isinstance(value, ops.Slot) and value.value in secrets.family_of:
        kind = value.type.of.name
        things = const(checker.vocabulary.words.get(kind, kind.replace("_", " ")), TEXT)
        size = operation(ops.Count, NUMBER, value)
        instead = secrets.veiled(size, intrinsic("so_many", TEXT, size, things), UNKNOWN)
    return secrets.veiled(value, in_full(checker, value, span), instead)


def in_full(checker: ChecksGame, value: Term, span: Span) -> Term:
    def name(element: Term) -> Term:
        thing = bags_of(element.type.of).thing(element)
        return checker.attributes.read(thing, "name", Scope(), span)

    def name_or_none(element: Term) -> Term:
        return terms.conditional(operation(ops.Some, TRUTH, element), name(element), _NONE)

    kinds = checker.vocabulary.kinds
    match value.type.form:
        case "text":
            return value
        case "one":
            return terms.using(value, name_or_none)
        case "set":
            if value.type.kind is kinds["links"]:
                value = intrinsic("each_link_once", value.type, value)
            return intrinsic("counted" if value.type.of.copies_of else "listed", TEXT, loops.over("list", value, name))
        case "list":
            return intrinsic("listed", TEXT, lists.fold("list", value, name))
        case "route":
            line_names = loops.over("list", loops.everything(value.type.of), name)
            return intrinsic("itinerary", TEXT, value, const(kinds["points"].names, BUNDLE), line_names)
        case "none":
            return _NONE
    return intrinsic("plain", TEXT, value)


def joined(parts: list[Term]) -> Term:
    return parts[0] if len(parts) == 1 else intrinsic("joined", TEXT, *parts)
