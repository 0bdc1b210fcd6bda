"""Tries a formula in the place of one of a game's own, for an editor: its faults, its value, and the names at hand."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import Any

from linework.engine.core.bits import NONE, members
from linework.engine.core.compiler.ir import loops, terms
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.traps import Span, typed_in
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, TRUTH, Type
from linework.engine.core.compiler.language import showing, statements
from linework.engine.core.compiler.language.builtins import BUILT_INS
from linework.engine.core.compiler.language.expressions import expression_of
from linework.engine.core.compiler.language.vocabulary import Helper, Scope
from linework.engine.core.compiler.outline import Rule, lineage
from linework.engine.core.compiler.sections.actions import written_out
from linework.engine.core.compiler.sections.legality import read_legality
from linework.engine.core.game.game import Game, State
from linework.engine.core.game.notation import Move
from linework.engine.core.game.position import after
from linework.engine.core.source.nodes import Scalar
from linework.engine.errors import DefinitionError, Fault

_CHANCE = ("draw", "roll", "shuffle", "refill")
_CONDITIONS = ("when", "while", "until", "rule")
_MOST_EXAMPLES = 4


@dataclass
class Probed:
    fault: Fault | None = None
    values: list[str] = field(default_factory=list)
    """For the position's first few cases, such as the lines that a score row covers."""


class Probe:
    """Tries formulas in one place of the rules. `path` gives its keys, and the last of them need not exist yet."""

    def __init__(self, state: State, path: tuple[str, ...]) -> None:
        self._state, self._path, self._reader = state, path, state.game.compilation.reader()
        self._player = (state.to_act or (0,))[0]
        self._scope = Scope({"player": terms.const(self._player, self._reader.player.type)})
        self._open: list[tuple[Var, Term]] = []
        """The variables in force, each with the set that it goes through or else with its value."""
        self._wanted: Type | None = TRUTH if path[-1] in _CONDITIONS or path[-2:-1] == ("require",) else None
        rules = state.game.outline.rules
        if len(path) > 2 and (actions := lineage(rules, path)):
            self._enter_action(actions[0].name)
        elif path[0] == "pieces" and len(path) > 3 and (kind := self._reader.vocabulary.kinds.get(path[1])):
            self._scope = self._scope.with_context({"this": terms.const(kind.index.get(path[2], 0), kind.one)})
        self._enter_loops(rules)

    def _enter_action(self, name: str) -> None:
        legality = read_legality(self._reader, written_out(self._reader.rules.mapping("actions"), name))
        self._scope = legality.scope
        self._open = [(legality.player, terms.const(self._player, legality.player.type))]
        legal = next((move for move in self._state.legal_moves() if move.action == name), None)
        for position, choice in enumerate(legality.choices):
            if choice.several:
                self._open.append((choice.item, terms.const((legal and legal.several) or (), choice.item.type)))
                continue
            chosen = legal.picks[position].index if legal else None
            self._open.append((choice.item, choice.source if chosen is None else terms.const(chosen, choice.item.type)))

    def _enter_loops(self, rule: Rule) -> None:
        checker, path = self._reader.checker, self._path
        for step, following in pairwise(path):
            rule = rule[step]
            if isinstance(header := rule["for"].node, Scalar) and following != "for":
                loop = checker.loop(header, self._scope)
                self._scope = loop.scope
                self._open.append((loop.item, loops.fold("set", loop.item, loop.source, loop.condition)))
        if path[0] == "scoring" and path[-1] not in ("for", "when"):
            self._wanted = NUMBER
            for earlier in takewhile(lambda each: len(path) == 3 and each.name != path[-1], rule):
                if earlier in rule.named and isinstance(formula := earlier.node, Scalar):
                    part = Var(earlier.name, NUMBER)
                    self._open.append((part, checker.formula(formula, self._scope, NUMBER)))
                    self._scope = self._scope.with_local(part.name, terms.var(part))

    def check(self, text: str) -> Probed:
        checker, written = self._reader.checker, typed_in(text)
        syntax = self._state.game.outline.rules.at(self._path).syntax
        try:
            if syntax == "statements":
                parts = expression_of(text, "statements").walk()
                if any(part.word in _CHANCE for part in parts):  # it would need streams of its own in the Program
                    checker.read(written, self._scope, "statements")
                else:
                    statements.effect(checker, written, self._scope, statements.Origin(in_flow=self._path[0] == "flow"))
                return Probed()
            term = checker.loop(written, self._scope).source if syntax == "loop" else None
            term = term or checker.formula(written, self._scope, self._wanted)
        except DefinitionError as error:
            return Probed(error.faults[0])
        try:
            return Probed(values=self._examples(showing.shown(checker, term, Span(written))))
        except DefinitionError as error:
            return Probed(values=[error.faults[0].message])

    def _value(self, term: Term, cases: list[tuple[Var, Term]]) -> object:
        for variable, value in reversed(cases):
            term = terms.let(variable, value, term)
        return self._state.game.machine.backend.once(Function((), term))(self._state.position.sight(self._player))

    def _examples(self, shown: Term) -> list[str]:
        cases: list[tuple[list[tuple[Var, Term]], list[str]]] = [([], [])]
        for variable, source in self._open:
            cases = [
                ([*bound, (variable, value)], titles + self._title(variable, value, shown))
                for bound, titles in cases
                for value in self._values_of(variable, source, bound)
            ][:_MOST_EXAMPLES]
        texts = (
            ": ".join([*filter(None, [", ".join(titles)]), str(self._value(shown, bound))]) for bound, titles in cases
        )
        return list(dict.fromkeys(texts))

    def _values_of(self, variable: Var, source: Term, bound: list[tuple[Var, Term]]) -> list[Term]:
        if source.type == variable.type:
            return [source]
        found = self._value(source, bound)
        return [terms.const(element, variable.type) for element in members(found if isinstance(found, int) else 0)]

    def _title(self, variable: Var, value: Term, shown: Term) -> list[str]:
        if variable.type.form != "one" or variable.name == "player" or variable not in shown.free:
            return []
        return [str(self._value(showing.shown(self._reader.checker, value, Span(typed_in(variable.name))), []))]

    def names(self, owner: str = "") -> list[str]:
        """The names that may follow `owner.`, or those that may stand alone if there is no owner."""
        checker, vocabulary, scope = self._reader.checker, self._reader.vocabulary, self._scope
        helpers = {name: len(found[-1].parameters) for name, found in vocabulary.helpers.items() if name[0] != "_"}
        sections = {"map": [*vocabulary.map], "options": [*vocabulary.options], "texts": [*vocabulary.texts]}
        if owner in sections:
            return sections[owner]
        if not owner:
            found = [*scope.local, *scope.context, *scope.helpers, *helpers, *vocabulary.variables.get(None, {})]
            found += [*(name for name, kind in vocabulary.kinds.items() if len(kind)), *sections, *BUILT_INS]
            found += [name for kind in (*vocabulary.fields, vocabulary.kinds["symbols"]) for name in kind.names[:50]]
            return [name for name in dict.fromkeys(found) if name.isidentifier()]
        try:
            kind = checker.formula(typed_in(owner), scope).type.kind
        except DefinitionError:
            return []
        own = [] if kind is None else checker.attributes.names(kind.copies_of or kind)
        return list(dict.fromkeys([*own, *(name for name, taken in helpers.items() if taken == 1 and own)]))


@dataclass(frozen=True)
class Checked:
    type: Type
    is_fixed: bool = False
    is_always_empty: bool = False
    is_secret: bool = False
    """Whether it looks at something that not every player knows."""
    is_personal: bool = False
    """Whether it can differ from one player to another."""


class LooseFormulas:
    """Formulas that have no place in the rules yet. They may use `player`, and the choices of the `action`."""

    def __init__(self, game: Game, action: str = "") -> None:
        self._game, self._action, reader = game, action, game.compilation.reader()
        self._scope, self._parameters = reader.player_scope, [reader.player]
        self.marks = list(reader.vocabulary.map)
        """The names that may follow `map.`."""
        self.choices: dict[str, str] = {}
        """The kind of each choice that is of one thing."""
        if action:
            legality = read_legality(reader, written_out(reader.rules.mapping("actions"), action))
            self._scope, self._parameters = legality.scope, list(legality.parameters)
            types = {choice.item.name: self._scope.context[choice.item.name].type for choice in legality.choices}
            self.choices = {name: type.of.name for name, type in types.items() if type.form == "one"}

    def check(self, text: str, given: Mapping[str, Type] = {}, *, is_effect: bool = False) -> Checked | None:
        """None if it is faulty."""
        try:
            return self.checked(text, given, is_effect=is_effect)
        except DefinitionError:
            return None

    def checked(self, text: str, given: Mapping[str, Type] = {}, *, is_effect: bool = False) -> Checked:
        """`given` has the types of any further names. An effect that follows no action is one of the flow."""
        checker = self._game.compilation.reader().checker
        scope = self._scope.with_context({name: terms.var(Var(name, type)) for name, type in given.items()})
        if is_effect:
            parts = expression_of(text, "statements").walk()
            if any(part.word in _CHANCE or part.form == "draw" for part in parts):  # as in `Probe.check`
                checker.read(typed_in(text), scope, "statements")
            else:
                statements.effect(checker, typed_in(text), scope, statements.Origin(in_flow=not self._action))
            return Checked(EFFECT)
        term = checker.formula(typed_in(text), scope)
        is_empty = term.is_const and term.type.form == "set" and not term.value
        is_secret = not checker.vocabulary.secrets.unsure(term).is_const
        return Checked(term.type, term.is_const, is_empty, is_secret, self._parameters[0] in term.free)

    def compiled(
        self, text: str, helpers: Mapping[str, str] = {}, *, after_the_move: bool = False
    ) -> Callable[[State, int, Move | None], Any]:
        """Gives its value for a player and one of their moves. A set is the list of its members' numbers.

        `helpers` are further ones, by their keys, and each takes the `player`.
        """
        checker, machine = self._game.compilation.reader().checker, self._game.machine
        more = {key.partition("(")[0]: typed_in(body) for key, body in helpers.items()}
        checker.vocabulary = copy(checker.vocabulary)
        checker.vocabulary.helpers = checker.vocabulary.helpers | {
            name: [Helper(name, ("player",), body)] for name, body in more.items()
        }
        term = checker.formula(typed_in(text), self._scope)
        function = machine.backend.once(Function(tuple(self._parameters), term))

        def value(state: State, seat: int, move: Move | None) -> Any:
            picks: list[object] = [NONE if pick.index is None else pick.index for pick in (move.picks if move else ())]
            if move and move.several is not None:
                picks[-1] = move.several
            data = state.slots(seat)
            if move and after_the_move and move.several is None:
                data = after(machine, data, seat, move.code)[0]
            found = function(data, seat, *picks)
            return members(found) if term.type.form == "set" else found

        return value
