"""How good a move or a position is for a player: by the game's heuristic, or else by the score as it stands."""

from functools import cached_property

from linework.engine.core.compiler.ir import layout as slots
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.builder import Operand, Routine, Value
from linework.engine.core.compiler.ir.loops import everything
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER
from linework.engine.core.compiler.program import Program
from linework.engine.core.runtime.turns import CODES, options_for


class Judge:
    """An estimate is in `parts` of a point: formulas have whole numbers only, so a last division is left undone."""

    def __init__(self, program: Program) -> None:
        self.program, self.play, self.players = program, program.play, program.kinds["players"]
        self.estimate, self.parts = program.scoring.heuristic or program.scoring.total, 1
        body = self.estimate.body
        if program.scoring.heuristic and type(body) is ops.Divide and body.args[1].is_const and body.args[1].value > 0:
            self.estimate, self.parts = Function(self.estimate.parameters, body.args[0]), body.args[1].value
        self.teams = [team.seats for team in program.teams] or [(seat,) for seat in range(program.players)]
        self.is_simultaneous = self.play.pending.type.most > 0
        self.has_secrets = not self.play.has_secrets.body.is_const or bool(self.play.has_secrets.body.value)

    def own(self, r: Routine, slot: int) -> Value:
        return r.value(self.program.layout.own(slot))

    def is_pass(self, r: Routine, code: Value) -> Value:
        passes = (each for each in self.program.actions if each.passing and each.available)
        within = ((code >= each.first_code) & (code < each.first_code + each.size) for each in passes)
        return r.value(terms.any_of(each.term for each in within))

    def action_of(self, r: Routine, code: Value) -> Value:
        """The number of the action that a move's code belongs to."""
        later = (code >= action.first_code for action in self.program.actions[1:])
        return sum((each.choose(1, 0) for each in later), r.value(0))

    def add_passes(self, r: Routine, player: Value, options: Value) -> None:
        """Makes the options of the first player who must act into all their legal moves."""
        with r.when(r.slot(self.play.pending, player).some if self.is_simultaneous else False):
            r.call(self.play.legal, player, options)
        with r.otherwise():
            r.call(self.play.passes, player, options)

    @cached_property
    def weigh(self) -> Function:
        """The player's estimate after each move, as far as any chance. The flow plays no part."""
        r = Routine("weigh", player=self.players.one, legal=CODES, estimates=CODES)
        player, legal, trial, spare = r["player"], r["legal"], r.twin(), options_for(r)
        sight = r.twin() if self.is_simultaneous else None
        if sight is not None:
            with r.when(r.slot(self.play.pending, player)):
                r.call(self.play.replay, player, spare, on=sight)
                r.restore(trial, sight)
        r["estimates"].empty()
        with r.counting(legal.length) as n:
            with r.when(n > 0):
                r.restore(trial, sight)
            for slot in (slots.MANUAL, slots.FORGETFUL):
                r.do(ops.Within(EFFECT, (trial.term, terms.assign(self.program.layout.own(slot), terms.TRUE))))
            r.call(self.play.force, player, legal[n], spare, on=trial)
            r["estimates"].push(r.call(self.estimate, player, on=trial))
        return r.finish()

    @cached_property
    def greedy(self) -> Function:
        """A move that leaves the player's estimate highest, and not a pass if another is as good."""
        r = Routine("greedy", player=self.players.one, legal=CODES, luck=CODES)
        legal, estimates = r["legal"], r.array(NUMBER, 0, r["legal"].length)
        r.call(self.weigh, r["player"], legal, estimates)
        best, most, ties = r.let(0), r.let(0), r.let(0)
        with r.counting(legal.length) as n:
            merit = r.let(estimates[n] * 2 - self.is_pass(r, legal[n]).choose(1, 0))
            with r.when(n.eq(0) | (merit > most)):
                most.set(merit)
                ties.set(0)
            with r.when(merit.eq(most)):
                ties.set(ties + 1)
                with r.when(r.luck(r["luck"], ties).eq(0)):
                    best.set(legal[n])
        r.give(best)
        return r.finish()

    @cached_property
    def winners(self) -> Function:
        """Who leads with these totals, after the tie-breaks."""
        r, breaks = Routine("winners", totals=CODES), self.program.scoring.tie_breaks
        tied = r.let(everything(self.players))
        for measure in (None, *(Function(breaks.parameters, each) for each in breaks.body.args)):
            with r.when(tied.count > 1):
                leaders, most = r.let(0, self.players.set), r.let(0)
                with r.each(tied) as player:
                    value = r.call(measure, player) if measure else r.let(r["totals"][player])
                    with r.when(~leaders | (value > most)):
                        most.set(value)
                        leaders.empty()
                    with r.when(value.eq(most)):
                        leaders.set(leaders + player)
                tied.set(leaders)
        r.give(tied)
        return r.finish()

    def lead(self, r: Routine, standings: Value, seat: int) -> Value:
        """A seat's lead over the best of the other teams, or its own standing if there are no others."""
        others = [standings[team[0]] for team in self.teams if seat not in team]
        best = r.let(others[0] if others else 0)
        for other in others[1:]:
            best.set(larger(best, other))
        return r.let(standings[seat] - best)


def larger(one: Value, other: Operand) -> Value:
    return (one > other).choose(one, other)


def smaller(one: Value, other: Operand) -> Value:
    return (one < other).choose(one, other)


def magnitude(value: Value) -> Value:
    return (value < 0).choose(value * -1, value)


def reseed(r: Routine, luck: Value, seed: Operand) -> None:
    """Starts a generator from a seed of 0 or more. Seeds that are close give unrelated numbers."""
    luck[0].set(seed)
    for _ in range(2):
        luck[0].set(r.luck(luck, 1 << 30) * (1 << 30) + r.luck(luck, 1 << 30))
