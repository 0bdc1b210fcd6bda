"""The effects that carry things from one zone to another."""

from collections.abc import Callable
from dataclasses import dataclass

from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.builder import Routine
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import assign, number, operation
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, TEXT, TRUTH
from linework.engine.core.compiler.language import showing
from linework.engine.core.compiler.language.conversions import convert
from linework.engine.core.compiler.language.roles import ChecksFormula
from linework.engine.core.compiler.language.syntax import Syntax
from linework.engine.core.compiler.program import Site
from linework.engine.core.runtime import chance, remarks
from linework.engine.core.runtime.bags import bags_of
from linework.engine.errors import did_you_mean


@dataclass(frozen=True)
class Transfers:
    """A zone is any set of the state. Each effect does as much as it can, if there are too few things."""

    formula: ChecksFormula

    def zone(self, tree: Syntax) -> Term:
        zone = self.formula.check(tree)
        if not isinstance(zone, ops.Slot) or zone.type.form != "set":
            message = f"This is {zone.type}, not a pile." if isinstance(zone, ops.Slot) else "This cannot be changed."
            raise self.formula.span(tree).error(message, "Declare it under 'state', as in '{pile of: KIND}'.")
        return zone

    def _between(self, source: Syntax, target: Syntax) -> tuple[Term, Term]:
        zones = self.zone(source), self.zone(target)
        if zones[0].type != zones[1].type:
            kinds = [zone.type.of.name for zone in zones]
            if kinds[0] != kinds[1]:
                raise self.formula.span(target).error(f"This holds {kinds[1]}, not {kinds[0]}.", "Name another zone.")
            plain = self.formula.span(target if zones[0].type.of.copies_of else source)
            raise plain.error("A plain set cannot hold identical things.", f"Declare it as '{{bag of: {kinds[0]}}}'.")
        return zones

    def stream(self, pile: Term, span: Span) -> Term:
        """The first slot of the pile's random stream."""
        variable, layout = pile.value, self.formula.vocabulary.layout
        if variable.owner is None:
            return number(layout.stream(variable.name))
        self.formula.checker.spend_operations(10 * len(variable.owner), span)
        streams = tuple(layout.stream(f"{owner}.{variable.name}") for owner in (*variable.owner.names, "none"))
        return terms.lookup(streams, NUMBER, pile.args[0])

    def _carry(self, things: Term, source: Term, target: Term, span: Span) -> Term:
        bags, settling = bags_of(source.type.of), self.formula.vocabulary.secrets.settling
        changes = terms.using(
            things,
            lambda moved: terms.block(
                [assign(source, bags.minus(source, moved), span), assign(target, bags.plus(target, moved), span)]
            ),
        )
        return terms.block([settling(changes), changes, settling(changes)])

    def move(self, tree: Syntax) -> Term:
        _, first, second, source_name, target_name = tree.children
        amount, what = (first, second) if second else (None, first)
        source, target = self._between(source_name or what, target_name)
        bags, things = bags_of(source.type.of), self.formula.check(what, source.type)
        if amount and not source_name:
            raise self.formula.span(what).error("This does not say where from.", "Write 'move N of X from A to B'.")
        if things.type == bags.things.one and not amount:
            things = bags.one_each(things)
        things = operation(ops.Common, source.type, source, convert(things, source.type, self.formula.span(what)))
        if amount:
            things = bags.first_few(things, self.formula.expect(amount, NUMBER))
        return self._carry(things, source, target, self.formula.span(target_name))

    def _reserve(self, zone: Term) -> Term | None:
        declared = self.formula.vocabulary.secrets.zones.get(zone.value)
        reserve = declared.refills_from if declared else None
        return terms.slot(reserve, *(zone.args if reserve.owner else ())) if reserve else None

    def _reshuffled(self, pile: Term) -> Term | None:
        """The reserve that is shuffled into the pile when it runs out.

        A zone with a size is topped up by `refill` instead.
        """
        declared = self.formula.vocabulary.secrets.zones.get(pile.value)
        return None if declared and declared.size else self._reserve(pile)

    def draw_one(self, pile: Term, span: Span, audience: Term | None, then: Callable[[Term], Term]) -> Term:
        """Picks a thing of the pile, which `then` is to take out."""
        vocabulary, bags, stream = self.formula.vocabulary, bags_of(pile.type.of), self.stream(pile, span)
        if pile.type.of in vocabulary.counted:
            hint = f"Declare it as '{{pile of: {pile.type.of.name}}}'."
            raise span.error(f"A plain set holds only one of each of the {pile.type.of.name}.", hint)
        refill = terms.SKIP
        if reserve := self._reshuffled(pile):
            r = Routine("")
            with r.when(~r.value(pile) & reserve):
                r.do(terms.block([ops.Shuffle(EFFECT, (stream,)), self._carry(reserve, reserve, pile, span)]))
            refill = r.effect()
        site = vocabulary.add_site(Site(pile.value.name, bags.things))
        picking = chance.pick(vocabulary.layout, site, bags, pile, stream, audience, then)
        return terms.block([vocabulary.secrets.settling(pile), refill, picking])

    def _draw(self, amount: Term, source: Term, target: Term, span: Span) -> Term:
        vocabulary, bags = self.formula.vocabulary, bags_of(source.type.of)
        audience = vocabulary.secrets.audience(source, target)
        one = self.draw_one(source, span, audience, lambda it: self._carry(bags.one_each(it), source, target, span))
        if amount.is_const and amount.value == 1:
            return one
        r = Routine("")
        left = r.slot(vocabulary.layout.allocate("to_draw", NUMBER))
        can_draw = (left > 0) & (r.value(source).some | (self._reshuffled(source) or False))
        left.set(terms.intrinsic("min", NUMBER, amount, number(len(bags.kind))))
        r.do(
            ops.Repeat(
                EFFECT, (can_draw.term, terms.block([assign(left.term, (left - 1).term), one]), terms.FALSE), span
            )
        )
        left.empty()
        return r.effect()

    def draw(self, tree: Syntax) -> Term:
        _, amount, source, target = tree.children
        span = self.formula.span(target)
        return self._draw(self.formula.expect(amount, NUMBER), *self._between(source, target), span)

    def refill(self, tree: Syntax) -> Term:
        zone, span = self.zone(tree), self.formula.span(tree)
        declared, source = self.formula.vocabulary.secrets.zones.get(zone.value), self._reserve(zone)
        if not (declared and declared.size and source):
            raise span.error("This does not say how it is refilled.", "Declare it with 'size' and 'refills_from'.")
        missing = operation(ops.Subtract, NUMBER, declared.size, operation(ops.Count, NUMBER, zone))
        return self._draw(missing, source, zone, span)

    def reveal(self, tree: Syntax) -> Term:
        zone, span, checker = self.zone(tree), self.formula.span(tree), self.formula.checker
        secrets, name = self.formula.vocabulary.secrets, zone.value.name
        title = self.formula.vocabulary.words.get(name, name.replace("_", " "))
        owner = [part for each in zone.args for part in (showing.shown(checker, each, span), terms.const(", ", TEXT))]
        contents = showing.in_full(checker, zone, span)
        effects = [remarks.announce(secrets, showing.joined([*owner, terms.const(f"{title}: ", TEXT), contents]))]
        if family := secrets.family_of.get(zone.value):
            effects = [terms.call(family.settle), terms.call(family.show, family.number_of(zone), zone), *effects]
        is_owned = operation(ops.Some, TRUTH, zone.args[0]) if zone.args else terms.TRUE
        return terms.conditional(is_owned, terms.block(effects))

    def pass_on(self, name: str, span: Span) -> Term:
        vocabulary, r = self.formula.vocabulary, Routine("")
        owned = {
            k: each for k, each in vocabulary.variables.get(vocabulary.players, {}).items() if each.type.form == "set"
        }
        if name not in owned:
            hint = did_you_mean(name, owned) or "Name a zone under 'state: players'."
            raise span.error(f"The players have no zone called '{name}'.", hint)
        settle = vocabulary.secrets.settling(r.slot(owned[name], 0).term)
        r.do(settle)
        passed = r.let(r.slot(owned[name], len(vocabulary.players) - 1))
        with r.each(loops.everything(vocabulary.players)) as player:
            held = r.let(r.slot(owned[name], player))
            r.slot(owned[name], player).set(passed)
            passed.set(held)
        r.do(settle)
        return r.effect()
