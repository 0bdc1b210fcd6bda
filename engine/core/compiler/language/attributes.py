"""What `thing.name` means: a part of the state, a piece's field, a fact of the board, or a helper."""

from linework.engine.core.bits import bitset
from linework.engine.core.board.words import fold
from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.layout import NAMES
from linework.engine.core.compiler.ir.ops import Term, Var
from linework.engine.core.compiler.ir.terms import const, operation
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import NUMBER, TEXT, TRUTH, Kind, Type
from linework.engine.core.compiler.language import names
from linework.engine.core.compiler.language.conversions import as_set, convert
from linework.engine.core.compiler.language.expressions import bare_names
from linework.engine.core.compiler.language.roles import ChecksGame
from linework.engine.core.compiler.language.vocabulary import TEXT_FIELDS, Field, Scope
from linework.engine.core.source.nodes import Scalar
from linework.engine.errors import DefinitionError, Fault, did_you_mean, nearest, suggesting


class Attributes:
    def __init__(self, checker: ChecksGame) -> None:
        self._checker = checker
        self._vocabulary = checker.vocabulary
        self._player = Var("player", self._vocabulary.players.one)
        self._fields: dict[Field, tuple[Var, Term]] = {}
        self.used_fields: set[Field] = set()

    def names(self, kind: Kind) -> list[str]:
        vocabulary = self._vocabulary
        return [
            *vocabulary.variables.get(kind, {}),
            *vocabulary.fields.get(kind, {}),
            *vocabulary.tables[kind],
            "name",
            "number",
        ]

    def read(self, owner: Term, name: str, scope: Scope, span: Span) -> Term:
        if owner.type.form in ("set", "list"):
            members = as_set(owner, span)
            return loops.over("union", members, lambda item: self._as_members(item, name, scope, span))
        known: list[str] = []
        if owner.type.form == "route":
            links = self._vocabulary.kinds["links"].set
            parts = {"exists": TRUTH, "cost": NUMBER, "changes": NUMBER, "lines": owner.type.of.set, "links": links}
            own = self._vocabulary.helpers.get(name)
            if not (own and len(own[-1].parameters) == 1):  # a game's own helper hides these two
                parts |= {"walking": NUMBER, "rides": NUMBER}
            if name in parts:
                return terms.intrinsic(f"route_{name}", parts[name], owner)
            known = list(parts)
        elif owner.type.form == "one":
            if found := self._of_element(owner, name, scope, span):
                return found
            known = self.names(owner.type.of)
        helper = names.helper(self._vocabulary.helpers, name, span)
        if helper and len(helper.parameters) == 1:
            return self._checker.expand(helper, [owner], scope, span)
        helpers = [key for key, found in self._vocabulary.helpers.items() if len(found[-1].parameters) == 1]
        meant = nearest(name, [*known, *helpers])
        hint = suggesting(meant) or did_you_mean(name, known) or "Check its spelling."
        if not meant and owner.type.form == "one":
            hint += " To keep a new value, declare it under 'state'."
        raise DefinitionError(Fault(f"This is {owner.type}, which has no '{name}'.", span.place, hint, meant=meant))

    def _as_members(self, item: Term, name: str, scope: Scope, span: Span) -> Term:
        kind = item.type.of
        if name in ("count", "size", "length", "len") and name not in self.names(kind):
            raise span.error(f"A set has no '{name}'.", "To get its size, write count(...).")
        if name not in (*self.names(kind), *self._vocabulary.helpers) and kind in self._vocabulary.fields:
            hint = did_you_mean(name, [*self.names(kind), *kind.names, *self._vocabulary.helpers])
            raise span.error(f"The {kind.name} have no '{name}'.", hint or "Check its spelling.")
        value = self.read(item, name, scope, span)
        if value.type.form not in ("one", "set", "list"):
            raise span.error(
                f"Each of these {kind.name} has its own '{name}'.",
                f"Go through them, as in {'any' if value.type == TRUTH else 'sum'}(x.{name} for x in ...).",
            )
        return as_set(value, span)

    def _of_element(self, owner: Term, name: str, scope: Scope, span: Span) -> Term | None:
        kind, vocabulary, note = owner.type.of, self._vocabulary, self._checker.annotations.note_name
        if variable := vocabulary.variables.get(kind, {}).get(name):
            note(span, "state", "state", kind.name, variable.name)
            return terms.slot(variable, owner)
        if not owner.is_const:
            self._checker.spend_operations(len(kind), span)
        if field := vocabulary.fields.get(kind, {}).get(name):
            self.used_fields.add(field)
            note(span, "field", "pieces", kind.name, "each", field.name)
            return self.of_piece(owner, field, scope, span)
        if table := vocabulary.tables[kind].get(name):
            return terms.lookup(table.values, table.type, owner)
        if name == "number":
            return terms.lookup((*range(1, len(kind) + 1), 0), NUMBER, owner)
        if name == "name" and kind is vocabulary.players:
            return terms.intrinsic("player_name", TEXT, vocabulary.layout.own(NAMES), owner)
        if name == "name":
            return terms.lookup(kind.shown_names, TEXT, owner)
        return None

    def of_piece(self, owner: Term, field: Field, scope: Scope, span: Span) -> Term:
        this, body = self.field(owner.type.of, field, span)
        if isinstance(body, ops.Lookup) and isinstance(body.args[0], ops.Ref):
            return terms.lookup(body.value, body.type, owner)
        self._checker.spend(body.size // 4, span)
        if self._player in body.free:
            meant = scope.local.get("player") or scope.context.get("player")
            if meant is None:
                raise span.error(f"'{field.name}' depends on the player.", "Add 'for: player in players'.")
            player = convert(meant, self._player.type, span)
            return terms.using(owner, lambda held: terms.let(self._player, player, terms.let(this, held, body)))
        return terms.let(this, owner, body)

    def field(self, kind: Kind, field: Field, span: Span) -> tuple[Var, Term]:
        """A field's value, in terms of a variable that stands for the piece."""
        if field not in self._fields:
            with self._checker.expanding(field, field.name, span):
                this = Var("this", kind.one)
                self._fields[field] = this, self._dispatch(kind, field, terms.var(this))
        return self._fields[field]

    def _dispatch(self, kind: Kind, field: Field, this: Term) -> Term:
        holders: dict[Scalar, list[int]] = {field.default: []} if field.default else {}
        for item in range(len(kind)):
            formula = field.formulas.get(item) or (None if item in field.values else field.default)
            if formula:
                holders.setdefault(formula, []).append(item)
        type = TEXT if field.name in TEXT_FIELDS else next((value.type for value in field.values.values()), None)
        fixed = {item: value.value for item, value in field.values.items()}
        varying: list[tuple[int, Term]] = []
        for formula, items in holders.items():
            value = self._value(kind, field, formula, this, type)
            type = value.type
            if value.is_const:
                fixed |= dict.fromkeys(items, value.value)
            elif items:
                varying.append((bitset(items), value))
        assert type is not None
        table = terms.lookup(tuple(fixed.get(item, type.blank) for item in range(len(kind) + 1)), type, this)
        return _chosen_by(this, [*varying, (0, table)])

    def _value(self, kind: Kind, field: Field, formula: Scalar, this: Term, type: Type | None) -> Term:
        if type and type.form in ("one", "set", "list") and (named := type.of.find(formula.text)) is not None:
            return convert(const(named, type.of.one), type, Span(formula))
        if type and type.kind is self._vocabulary.kinds["points"] and (labelled := self._labelled(formula.text)):
            return convert(labelled, type, Span(formula))
        context = {"this": this, "player": terms.var(self._player)}
        mentioned = bare_names(formula, "text" if field.name in TEXT_FIELDS else "formula")
        family = {
            name: self.of_piece(this, other, Scope(), Span(formula))
            for name, other in self._vocabulary.fields[kind].items()
            if other.values and other is not field and name not in TEXT_FIELDS and name in mentioned
        }
        scope = Scope(context, family)
        if field.name in TEXT_FIELDS:
            return self._checker.text(formula, scope)
        value = self._checker.formula(formula, scope, type)
        if value.type.form == "none":
            raise Span(formula).error("'none' does not say what sort of thing is meant.", "Write 'one of KIND'.")
        return value

    def _labelled(self, text: str) -> Term | None:
        """The point with this label, unless the word has a meaning in formulas."""
        vocabulary = self._vocabulary
        if text in (*vocabulary.helpers, *vocabulary.kinds, *vocabulary.variables.get(None, ()), "none", ""):
            return None
        found = [
            n for n, point in enumerate(vocabulary.board.points) if point.label and fold(point.label) == fold(text)
        ]
        return const(found[0], vocabulary.kinds["points"].one) if len(found) == 1 else None


def _chosen_by(piece: Term, cases: list[tuple[int, Term]]) -> Term:
    """The value of the case whose set has the piece, or else of the last. Halving keeps a long list shallow."""
    if len(cases) == 1:
        return cases[0][1]
    early, late = cases[: len(cases) // 2], cases[len(cases) // 2 :]
    is_early = operation(ops.Has, TRUTH, const(sum(pieces for pieces, _ in early), piece.type.of.set), piece)
    return terms.conditional(is_early, _chosen_by(piece, early), _chosen_by(piece, late))
