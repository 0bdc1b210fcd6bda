"""What a bare or qualified name means."""

from linework.engine.core.compiler.ir import loops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import const
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import NONE, NOTHING, TRUTH, Kind, Type
from linework.engine.core.compiler.language.roles import ChecksFormula
from linework.engine.core.compiler.language.syntax import Syntax, Token
from linework.engine.core.compiler.language.vocabulary import Helper, MissingFromMapError
from linework.engine.errors import Fault, did_you_mean

_CONSTANTS = {"true": terms.TRUE, "false": terms.FALSE, "none": const(NONE, NOTHING)}
_SECTIONS = {"map": "map.NAME", "options": "options.NAME", "texts": "texts.NAME"}


def helper(helpers: dict[str, list[Helper]], name: str, span: Span) -> Helper | None:
    found = helpers.get(name, [])
    if found and name.startswith("_"):
        found = [each for each in found if each.body.place.source is span.scalar.place.source]
        if not found:
            raise span.error(f"'{name}' is private to the file that defines it.", "Define your own.")
    return found[-1] if found else None


def element(kind: Kind, name: str, span: Span) -> Term:
    found = kind.find(name)
    if found is None:
        raise span.error(f"'{name}' is not one of the {kind.name}.", did_you_mean(name, kind.names))
    return const(found, kind.one)


def _declared(formula: ChecksFormula, name: Token) -> Term | Helper | None:
    scope, vocabulary = formula.scope, formula.vocabulary
    if found := scope.local.get(name) or scope.context.get(name) or scope.helpers.get(name):
        return found
    if name in vocabulary.helpers:
        defined = helper(vocabulary.helpers, name, formula.span(name))
        if defined and not defined.parameters:
            return defined
    if variable := vocabulary.variables.get(None, {}).get(name):
        return terms.slot(variable)
    return loops.everything(vocabulary.kinds[name]) if name in vocabulary.kinds else _CONSTANTS.get(name)


def needs_hint(formula: ChecksFormula, tree: Syntax) -> bool:
    return tree.data == "string" or (tree.data == "name" and _declared(formula, tree.children[0]) is None)


def resolve(formula: ChecksFormula, name: Token, hint: Type | None) -> Term:
    found, span = _declared(formula, name), formula.span(name)
    if isinstance(found, Term):
        _note_declared(formula, name, span)
        return found
    if found:
        return formula.checker.expand(found, [], formula.scope, span)
    if hint and hint.kind is not None and (index := hint.kind.find(name)) is not None:
        return _element_at(formula, hint.kind, index, span)
    kinds = [kind for kind in formula.vocabulary.kinds.values() if name in kind.index]
    if hint == TRUTH and kinds:
        advice = f"Did you mean 'options.{name}'?" if name in formula.vocabulary.options else "Compare it with '=='."
        raise span.error(f"'{name}' is one of the {kinds[0].name}, not a condition.", advice)
    if len(kinds) == 1:
        return _element_at(formula, kinds[0], kinds[0].index[name], span)
    if kinds:
        choices = " or ".join(f"{kind.name}.{name}" for kind in kinds)
        raise span.error(f"'{name}' could mean several things.", f"Write {choices}.")
    if name == "any":  # last of all, since an author may have named something so
        return _CONSTANTS["none"]
    raise span.error(f"Nothing is called '{name}' here.", _advice(formula, name, hint))


def _note_declared(formula: ChecksFormula, name: str, span: Span) -> None:
    note, scope, vocabulary = formula.checker.annotations.note_name, formula.scope, formula.vocabulary
    if name in scope.local or name in scope.context:
        note(span, "local")
    elif name in vocabulary.variables.get(None, ()):
        note(span, "state", "state", "game", str(name))
    elif name in vocabulary.kinds:
        note(span, "kind", "pieces", str(name))


def _element_at(formula: ChecksFormula, kind: Kind, index: int, span: Span) -> Term:
    formula.checker.annotations.note_name(span, "element", "pieces", kind.name, kind.names[index])
    return const(index, kind.one)


def _advice(formula: ChecksFormula, name: str, hint: Type | None) -> str:
    scope, vocabulary = formula.scope, formula.vocabulary
    if name in _SECTIONS:
        return f"Write {_SECTIONS[name]}."
    if name == "player":
        return "No one player is meant at this point. Add 'for: player in players'."
    if name in vocabulary.helpers:
        return f"Write {name}({', '.join(vocabulary.helpers[name][-1].parameters)})."
    for section, entries in (("map", vocabulary.map), ("options", vocabulary.options), ("texts", vocabulary.texts)):
        if name in entries:
            return f"Did you mean '{section}.{name}'?"
    for owner, term in (scope.context | scope.local).items():
        if term.type.form == "one" and name in formula.checker.attributes.names(term.type.of):
            return f"Did you mean '{owner}.{name}'?"
    known = [*scope.local, *scope.context, *scope.helpers, *vocabulary.helpers, *vocabulary.kinds, *_CONSTANTS]
    known += [*vocabulary.variables.get(None, {}), *_SECTIONS]
    if hint and hint.kind is not None:
        known += hint.kind.names
        return did_you_mean(name, known) or f"It is not one of the {hint.kind.name}, so check its spelling."
    return did_you_mean(name, known) or "Check its spelling, or add it to 'define' or 'state'."


def qualified(formula: ChecksFormula, owner: Token, name: Token) -> Term | None:
    """`map.x`, `options.x`, `texts.x`, or an element named through its kind."""
    vocabulary, span = formula.vocabulary, formula.span(name)
    declared = _declared(formula, owner)
    if declared is not None:
        kind = vocabulary.kinds.get(owner)
        whole_kind = kind is not None and isinstance(declared, Term) and declared.is_const and declared.type == kind.set
        if whole_kind and kind is not None and name in kind.index:
            return _element_at(formula, kind, kind.index[name], span)
        return None
    if owner == "map":
        if name not in vocabulary.map:
            hint = did_you_mean(name, vocabulary.map) or "Add it to the map, or list it under board: optional."
            raise MissingFromMapError(Fault(f"The map {vocabulary.board.name} has no '{name}'.", span.place, hint))
        formula.checker.annotations.note_name(span, "map")
        return vocabulary.map[name]
    if owner == "options":
        if name not in vocabulary.options:
            hint = did_you_mean(name, vocabulary.options) or "Declare it under 'options'."
            raise span.error(f"There is no option '{name}'.", hint)
        formula.checker.annotations.note_name(span, "option", "options", str(name))
        return vocabulary.options[name]
    if owner == "texts":
        text = helper(vocabulary.texts, name, span)
        if text is None:
            hint = did_you_mean(name, vocabulary.texts) or "Write it under 'texts'."
            raise span.error(f"There is no text '{name}'.", hint)
        return formula.checker.expand(text, [], formula.scope, span)
    return None
