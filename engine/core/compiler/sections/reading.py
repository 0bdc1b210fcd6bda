"""What the readers of a definition's sections share."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Function, Reducer, Term, Var
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import BUNDLE, EFFECT, NUMBER, TEXT, TRUTH, Type, array_of
from linework.engine.core.compiler.language import statements
from linework.engine.core.compiler.language.checker import Checker
from linework.engine.core.compiler.language.statements import Origin
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.compiler.limits import LARGEST_GAME
from linework.engine.core.compiler.passes import leaks
from linework.engine.core.runtime import remarks
from linework.engine.core.runtime.secrets import Secrets
from linework.engine.core.source.nodes import Mapping, Node, Scalar
from linework.engine.errors import DefinitionError, Fault, Place, did_you_mean, fail

_KEYWORDS = frozenset(("and", "or", "not", "in", "if", "then", "else", "for", "do", "of", "true", "false", "none"))


def whole(scalar: Scalar) -> Span:
    return Span(scalar, 0, len(scalar.text))


def required(mapping: Mapping, key: str) -> Scalar:
    found = mapping.scalar(key)
    if found is None:
        raise fail(f"'{key}' is missing here.", mapping.place, f"Add a line '{key}: ...'.")
    return found


def spelled_out(node: Node, main_key: str) -> Mapping:
    """A bare formula is short for a mapping with only its main key."""
    return node if isinstance(node, Mapping) else Mapping({main_key: node}, node.place)


def known(name: Scalar, names: Collection[str], what: str) -> str:
    if name.text not in names:
        raise whole(name).error(f"There is no {what} '{name.text}'.", did_you_mean(name.text, names))
    return name.text


def check_name(name: str, place: Place) -> None:
    if not name.isidentifier() or name in _KEYWORDS:
        why = "is a word of the language" if name in _KEYWORDS else "cannot be used in a formula"
        raise fail(
            f"The name '{name}' {why}.", place, "Choose another, of letters, digits and '_', not led by a digit."
        )


def at_most(limit: int, what: str, entries: Mapping) -> Mapping:
    if len(entries.entries) > limit:
        raise fail(f"There may be at most {limit} {what}.", entries.key_place([*entries.entries][limit]), "Use fewer.")
    return entries


@dataclass(frozen=True)
class Each:
    """The `for` and `when` of an entry, which say how often it applies."""

    secrets: Secrets
    item: Var | None
    source: Term
    chosen: Term
    """The `if` of the `for`."""
    when: Term
    scope: Scope
    around: Callable[[Term], Term] = lambda term: term

    @property
    def condition(self) -> Term:
        return terms.all_of([self.chosen, self.when])

    @property
    def never(self) -> bool:
        return self.condition.is_const and not self.condition.value

    def _fold(self, reducer: Reducer, body: Term, once: Term, otherwise: Term) -> Term:
        if self.item is None:
            return terms.conditional(self.condition, once, otherwise)
        return loops.fold(reducer, self.item, self.source, self.condition, body)

    def collect(self, body: Term) -> Term:
        return self._fold("list", body, terms.bundle(body), terms.blank(BUNDLE))

    def sum(self, body: Term) -> Term:
        return self._fold("sum", body, body, terms.blank(NUMBER))

    def run(self, effect: Term) -> Term:
        """The members are chosen first, but `when` is asked as the turn of each comes."""
        effect = remarks.resting_on(self.secrets, self.when, terms.conditional(self.when, effect, terms.SKIP))
        if self.item is None:
            return effect
        members = loops.fold("set", self.item, self.source, self.chosen)
        visits = loops.each(self.item, members, terms.TRUE, effect)
        return remarks.resting_on(self.secrets, self.around(members), self.around(visits))


@dataclass(frozen=True)
class Icon:
    """Path data, with the sets of pieces that show it in place `of` their glyph and `beside` it."""

    path: str
    of: tuple[Term, ...] = ()
    beside: tuple[Term, ...] = ()


class SectionReader:
    """Checks entries, and gathers their faults so that all are reported together."""

    def __init__(self, rules: Mapping, checker: Checker) -> None:
        self.rules = rules
        self.checker = checker
        self.vocabulary = checker.vocabulary
        self.faults: dict[Fault, None] = {}
        self.icons: dict[str, Icon] = {}
        self._formulas: dict[Node | None, Term] = {}
        self.player = Var("player", self.vocabulary.players.one)
        alone = len(self.vocabulary.players) == 1
        self.player_scope = Scope({"player": terms.const(0, self.player.type) if alone else terms.var(self.player)})

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except DefinitionError as error:
            if self.checker.work > LARGEST_GAME:
                raise  # every later formula would fail for the same reason
            self.faults |= dict.fromkeys(error.faults)

    def attempt(self, check: Callable[[], Term], fallback: Term) -> Term:
        with self.gathering():
            return check()
        return fallback

    def stop_if_faulty(self) -> None:
        if errors := [fault for fault in self.faults if not fault.warning]:
            raise DefinitionError(*errors)

    def warn(self, message: str, place: Place, hint: str) -> None:
        self.faults[Fault(message, place, hint, warning=True)] = None

    def with_array(self, build: Callable[[Callable[..., Term]], Term]) -> Function:
        """A function of the player and an array. `build` is given a way to add numbers and elements to the array."""
        found = Var("found", array_of(NUMBER))

        def add(*values: Term) -> Term:
            return terms.block(ops.Push(EFFECT, (terms.var(found), terms.cast(value, NUMBER))) for value in values)

        return Function((self.player, found), build(add))

    def of_player(self, body: Term) -> Function:
        return Function((self.player,), body)

    def formula(self, entry: Mapping, key: str, scope: Scope, wanted: Type, default: Term | None = None) -> Term:
        if default and key not in entry:
            return default
        term = self.attempt(lambda: self.checker.formula(required(entry, key), scope, wanted), terms.blank(wanted))
        self._formulas[entry.entries.get(key)] = term
        return term

    def text(self, entry: Mapping, key: str, scope: Scope, default: str = "") -> Term:
        fallback = terms.const(default, TEXT)
        return (
            self.attempt(lambda: self.checker.text(required(entry, key), scope), fallback) if key in entry else fallback
        )

    def effects(self, node: Node | None, scope: Scope, origin: Origin) -> Term:
        if isinstance(node, Mapping):
            return terms.block([self.effects(each, scope, origin) for each in node.entries.values()])
        if not isinstance(node, Scalar):
            return terms.SKIP
        effect = self.attempt(lambda: statements.effect(self.checker, node, scope, origin), terms.SKIP)
        return leaks.marked(self.vocabulary.secrets, effect, node.place)

    def marked(self, effect: Term, path: leaks.RulePath, entry: Mapping) -> Term:
        """The effect of a step or a trigger that has just been read, marked so that a leak can be traced to it."""
        written = (node for node in entry.entries.values() if node in self._formulas)
        rule = leaks.Rule(path, entry.place, [(self._formulas[node], node.place) for node in written])
        return leaks.marked(self.vocabulary.secrets, effect, rule)

    def each(self, entry: Mapping, scope: Scope, *, ordered: bool = False) -> Each:
        """Checks an entry's `for` and `when`.

        If it is `ordered`, it goes through a list in order, and only `run` may use it.
        """
        header, secrets = entry.scalar("for"), self.vocabulary.secrets
        if header is None:
            when = self.formula(entry, "when", scope, TRUTH, terms.TRUE)
            return Each(secrets, None, terms.TRUE, terms.TRUE, when, scope)
        loop = self.checker.loop(header, scope, ordered=ordered)
        self._formulas[header] = loop.around(terms.bundle(loop.source, loop.condition))
        when = self.formula(entry, "when", loop.scope, TRUTH, terms.TRUE)
        return Each(secrets, loop.item, loop.source, loop.condition, when, loop.scope, loop.around)


def sections(mapping: Mapping) -> Iterator[tuple[str, Mapping]]:
    """The named entries of a section, each as a mapping."""
    return ((name, mapping.mapping(name)) for name in mapping.entries)
