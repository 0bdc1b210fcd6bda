"""What a learner is shown of a position: a long row of bits, from the side of the player who has just moved.

The bits are those of the state, of the parts that the score or else the heuristic is made of, and of the links that are
open to the player. Of a secret zone that is not the player's own, they say only how much it holds.
"""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain

from linework.engine.core.bits import members
from linework.engine.core.compiler.ir import layout as slots
from linework.engine.core.compiler.ir import lists, loops, ops, terms
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, TRUTH, Kind, Variable, array_of, numbered
from linework.engine.core.runtime.bots.judge import Judge, larger, smaller
from linework.engine.core.runtime.bots.parts import FEW, Parts
from linework.engine.core.runtime.bots.tree import in_points

_LEVELS = (-16, -8, -4, -2, -1, 0, *range(1, 33), 36, 40, 45, 50, 60, 70, 85, 100, 130, 160, 200, 250)
"""A number has a bit for each of these that it reaches, so that near numbers look alike."""
_WIDE = 160
"""Beyond this many elements, a set that is not the player's own is shown only by its size."""
_MOST_INPUTS, _MOST_MET = 12_000, 4
_CODES = 61
"""A move that is waiting for chance has not changed the state yet, so it is shown by the remainder of its code."""


@cache
def _bits(count: int) -> Kind:
    return numbered("inputs", count)


class Inputs:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._program, self._parts = judge, judge.program, Parts()
        self._r = Routine("")
        self._player = Var("player", judge.players.one)
        self._me = terms.var(self._player) if len(judge.players) > 1 else terms.const(0, judge.players.one)
        self._code = Var("code", NUMBER)
        self._concealed = self._program.play.conceal.body.variables
        self._secrets = self._concealed & set(self._program.variables)
        self._shown: dict[object, Term] = {}
        self._sets: dict[Var, None] = {}
        self._show_the_turn()
        self._show_the_state()
        self._standing = self._show_the_score()
        self._show_open_links()
        self.kind = _bits(max(sum(len(each.type.of) for each in self._shown.values()), 64))

    @cached_property
    def look(self) -> Function:
        """Puts the inputs at the start of an array, and gives the player's lead as it stands, in parts of a POINT."""
        r, found = Routine("look"), Var("inputs", array_of(self.kind.set))
        self._parts.write(r, [*self._shown.values(), *(term for term, _ in self._standing)])
        r.value(terms.var(found))[0].set(ops.Concatenated(self.kind.set, tuple(self._shown.values())))
        own, *others = (in_points(r, r.value(term), parts) for term, parts in self._standing)
        best = others[0] if others else r.value(0)
        for other in others[1:]:
            best = r.let(larger(best, other))
        r.give(own - best)
        return Function((self._player, self._code, found), r.effect(), "routine", "look", NUMBER)

    def _part(self, value: Value | Term) -> Value:
        return self._r.value(self._parts.named(self._r.value(value).term))

    def _show(self, value: Value | Term, most: int | None = None) -> None:
        """`most` is given for a number that is known to lie from 0 to that."""
        part = self._part(value)
        if part.term.is_const or part.term.value in self._shown:
            return
        match part.type.form:
            case "truth":
                bits = part.choose(terms.const(1, _bits(1).set), 0).term
            case "one":
                bits = terms.operation(ops.Single, part.type.of.set, part.term)
            case "set":
                bits = part.term
                self._sets[bits.value] = None
            case "number":
                bits = self._levels(part, most)
            case _:
                return
        if sum(len(each.type.of) for each in (*self._shown.values(), bits)) <= _MOST_INPUTS:
            self._shown[part.term.value] = bits

    def _levels(self, number: Value, most: int | None) -> Term:
        low, high = (_LEVELS[0] - 1, _LEVELS[-1]) if most is None else (0, max(most, 1))
        levels = [level for level in _LEVELS if low < level <= high]
        table = tuple((1 << sum(level <= each for level in levels)) - 1 for each in range(low, high + 1))
        position = larger(self._part(smaller(number, high)), low) - low if most is None else number
        return position.lookup(table, _bits(len(levels)).set).term

    def _show_size(self, things: Value | Term, most: int | None = None) -> None:
        self._show(self._part(things).count, most or len(things.type.of))

    def _show_which(self, number: Value, count: int) -> None:
        if count > 1:
            self._show(number.cast(_bits(count).one))

    def _show_the_turn(self) -> None:
        r, judge, program = self._r, self._judge, self._program
        code = r.value(terms.var(self._code))
        self._show_which(judge.action_of(r, code), len(program.actions))
        self._show_which(judge.own(r, slots.PROMPT), len(program.prompts))
        self._show_which(judge.own(r, slots.STEP) % _CODES, min(len(program.play.loops) + 1, _CODES))
        self._show(self._me)
        if any(site.in_move for site in program.sites):
            self._show_which((judge.own(r, slots.MOVE_STEP) > 0).choose(code % _CODES, -1), _CODES)

    def _seat_after(self, seats: int) -> Term:
        count = len(self._judge.players)
        return terms.lookup((*((seat + seats) % count for seat in range(count)), -1), self._me.type, self._me)

    def _in_order(self, kind: Kind) -> tuple[list[Term], list[Term]]:
        """The things of a kind that are the player's, and then the others, going round the table from the player."""
        seats = len(self._judge.players)
        if kind is self._judge.players:
            return [self._me], [self._seat_after(each) for each in range(1, seats)]
        for term in _terms_in(self._program.scoring.total.body):
            if isinstance(term, ops.Lookup) and (term.type, term.args[0].type) == (kind.set, self._me.type):
                owned = [members(each) for each in term.value[:seats]]
                if sorted(chain(*owned)) == list(range(len(kind))) and len(set(map(len, owned))) == 1:
                    by_rank = [(*things, -1) for things in zip(*owned, strict=True)]
                    found = [terms.lookup(t, kind.one, self._seat_after(n)) for n in range(seats) for t in by_rank]
                    return found[: len(by_rank)], found[len(by_rank) :]
        return [terms.const(thing, kind.one) for thing in range(len(kind))], []

    def _show_the_state(self) -> None:
        program, parts, players = self._program, self._parts, self._judge.players
        owners = dict.fromkeys(each.owner for each in program.variables if each.owner and each.owner is not players)
        pointed: dict[Kind, list[Term]] = {}
        for each in program.variables:
            if each.type.form == "one" and each.type.of in owners and each.owner in (None, players):
                pointer = parts.named(terms.slot(each, *([self._me] if each.owner else [])))
                pointed.setdefault(each.type.of, []).append(pointer)
        engines = [each for each in program.layout.variables[slots.NEW_OFFERS + 1 :] if each not in program.variables]
        for variable in (*program.variables, *filter(self._is_of_the_flow, engines)):
            if variable.owner is None:
                self._show_slot(variable, terms.slot(variable), is_own=variable not in self._secrets)
                continue
            own, others = self._in_order(variable.owner)
            in_use = pointed.get(variable.owner, [])
            for thing in in_use or own:
                self._show_slot(variable, terms.slot(variable, thing), is_own=True)
            if not in_use or variable.type.form != "set":
                for thing in [*(own if in_use else []), *others]:
                    self._show_slot(variable, terms.slot(variable, thing), is_own=False)
            if variable.type.form == "set" and len(own) > 1 and len(variable.type.of) <= _WIDE:
                sets = [terms.slot(variable, thing) for thing in own]
                union = terms.joined_up(sets, lambda a, b: terms.operation(ops.Union, a.type, a, b), sets[0])
                self._show_slot(variable, union, is_own=True)
            if variable.owner is not players and (in_use or others):
                parts.examples[variable.owner] = [parts.named(each) for each in in_use or own]

    def _is_of_the_flow(self, variable: Variable) -> bool:
        """Whether the engine keeps it for a loop of the flow, or for a choice that is made in steps."""
        if any(action.picking and action.picking.picked is variable for action in self._program.actions):
            return True
        is_small = variable.type.form == "one" and len(variable.type.of) <= 2 * FEW
        return is_small and variable.owner is None and variable not in self._concealed

    def _show_slot(self, variable: Variable, held: Term, *, is_own: bool) -> None:
        r, form = self._r, variable.type.form
        if variable.type == self._judge.players.one:
            for seats in range(len(self._judge.players)):
                self._show(r.value(held).eq(self._seat_after(seats)))
            return
        if form == "list" and variable.type.kind:
            self._show(r.value(held).length, variable.type.most)
            held = self._parts.whole(lists.as_set(held), {self._player: self._me})
        elif form == "set":
            self._show_size(held)
        if is_own or (variable not in self._secrets and len(held.type.kind or ()) <= _WIDE):
            self._show(held)

    def _show_the_score(self) -> list[tuple[Term, int]]:
        """Gives the standing of the player and of each other team, each with the parts that make a point."""
        judge, parts, total = self._judge, self._parts, self._program.scoring.total
        estimate, fraction = judge.estimate, judge.parts
        own = parts.split(estimate.body, {estimate.parameters[0]: self._me})
        assert own is not None
        for variable in list(parts.telling):
            self._show_part(variable)
        if estimate.body.variables & self._secrets:
            public = [each for each in _added_up(total.body) if not each.variables & self._secrets]
            body = terms.joined_up(public, lambda a, b: terms.operation(ops.Add, NUMBER, a, b), terms.number(0))
            theirs, their_fraction = Function(total.parameters, body), 1
        else:
            theirs, their_fraction = estimate, fraction
        others = [[team[0] for team in judge.teams if seat not in team] for seat in range(len(judge.players))]
        rivals = (terms.lookup((*seats, -1), self._me.type, self._me) for seats in zip(*others, strict=True))
        return [(own, fraction), *((parts.named(terms.call(theirs, rival)), their_fraction) for rival in rivals)]

    def _show_part(self, variable: Var) -> None:
        definitions = self._parts.definitions
        term = definitions.get(variable)
        if isinstance(term, ops.Count):
            things = term.args[0]
            made = definitions.get(things.value)
            masks = [each.value for each in made.args if each.is_const] if isinstance(made, ops.Common) else []
            self._show_size(things, min((mask.bit_count() for mask in masks), default=None))
            if not masks and len(things.type.of) <= _WIDE:
                self._show(things)
        elif variable.type in (NUMBER, TRUTH):
            self._show(terms.var(variable))

    def _show_open_links(self) -> None:
        """Shows the links that a move could choose with the right card, where they lead, and what they would meet."""
        program, parts, r = self._program, self._parts, self._r
        links, points = program.kinds["links"], program.kinds["points"]
        listings = ((each.moves, term) for each in program.prompts for term in _loops_in(each.moves.body))
        found = next(((moves, term.args[0]) for moves, term in listings if term.binds.type == links.one), None)
        if found is None:
            return
        names, drawn = {found[0].parameters[0]: self._me}, {site.kind.one for site in program.sites}
        cards = [each for each in program.variables if each.owner is None and each.type in drawn]
        usual = terms.rewritten(found[1], lambda term: term.reads, _in_the_usual_case)
        fixed = [each for each in _all_of(usual) if each.variables.isdisjoint(cards)]
        anything = loops.everything(links)
        source = terms.joined_up(fixed, lambda a, b: terms.operation(ops.Common, links.set, a, b), anything)
        if source.is_const or (split := parts.split(source, names, is_sure=False)) is None:
            return
        ways = r.value(split)
        reached = self._part(ways.spread((*(1 << link.end for link in program.board.links), 0), points.set))
        near = [reached]
        for card in (each for each in cards if each in usual.variables and len(each.type.of) <= 4 * FEW):
            near.append(r.value(self._playable(card, usual, split, names)))
        others = list(map(terms.var, self._sets))
        self._show_size(ways)
        for things in near:
            self._show_size(things)
            self._show(things)
            for other in (each for each in others if each.type == things.type):
                self._show(smaller(self._part((things & other).count), _MOST_MET), _MOST_MET)

    def _playable(self, card: Variable, source: Term, ways: Term, names: dict[Var, Term]) -> Term:
        """The cards with which one of the ways could be chosen."""
        each, held = Var("card", card.type), Var("ways", ways.type)

        def with_each(term: Term) -> Term:
            return terms.var(each) if isinstance(term, ops.Slot) and term.value is card else term

        left = terms.var(held)
        for part in (part for part in _all_of(source) if card in part.variables):
            left = terms.operation(ops.Common, ways.type, left, terms.rewritten(part, lambda t: t.reads, with_each))
        fits = terms.operation(ops.Nonempty, TRUTH, left)
        playable = ops.Fold(card.type.of.set, (loops.everything(card.type.of), fits, terms.TRUE), "set", each)
        return self._parts.whole(playable, {**names, held: ways})


def _terms_in(term: Term) -> Iterator[Term]:
    yield term
    for each in term.args:
        yield from _terms_in(each)


def _loops_in(effect: Term) -> Iterator[ops.Fold]:
    """The outermost loops."""
    if isinstance(effect, ops.Fold):
        yield effect
    elif isinstance(effect, ops.Block | ops.If) and effect.type is EFFECT:
        for each in effect.args:
            yield from _loops_in(each) if each.type is EFFECT else ()


def _added_up(term: Term) -> list[Term]:
    return [each for half in term.args for each in _added_up(half)] if isinstance(term, ops.Add) else [term]


def _all_of(term: Term) -> list[Term]:
    return [each for half in term.args for each in _all_of(half)] if isinstance(term, ops.Common) else [term]


def _in_the_usual_case(term: Term) -> Term:
    """The flow sets the game's own switches for each turn, so those of the last turn say nothing about the next."""
    if isinstance(term, ops.Slot) and term.type == TRUTH and not term.args:
        return terms.FALSE
    return terms.conditional(*term.args) if isinstance(term, ops.If) else term
