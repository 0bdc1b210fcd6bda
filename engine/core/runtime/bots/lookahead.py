"""The practised bot's short search. The moves that its network likes best race through the same sampled worlds.

In each world a move is played on for a few turns, with the network choosing for every seat, and is then judged by it.
"""

from functools import cached_property

from linework.engine.core.compiler.ir import layout as slots
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import NUMBER
from linework.engine.core.runtime.bots.judge import larger, smaller
from linework.engine.core.runtime.bots.network import MIND, ROWS, Network, cost_of_a_move
from linework.engine.core.runtime.bots.tree import Notes
from linework.engine.core.runtime.turns import CODES, options_for

_MOST_RUNNERS, _TURNS = 6, 3
"""The moves in the race, and how many more of its own the bot looks at. There are fewer if effort is short."""
_FEWER_RUNNERS, _FEWER_TURNS = 4, 2
_LONGEST = 200
_ALIKE = 32
"""Moves look alike if they are within one part in this many of a unit."""
_MARGIN = 8
"""A move leaves the race once it is behind by this many sixteenths of a unit, over the root of the worlds so far."""
_MOST_WORLDS = 32
"""For each world that the network's own opinion counts as."""


class Lookahead:
    def __init__(self, network: Network) -> None:
        self._network, self._judge = network, network.judge

    @cached_property
    def choose(self) -> Function:
        """Works on a concealed state, and gives the code of one of the legal moves."""
        network, play = self._network, self._judge.play
        r = Routine("look ahead", viewer=self._judge.players.one, legal=CODES, luck=CODES, mind=CODES, weights=ROWS)
        viewer, mind, kept = r["viewer"], Notes(r["mind"], MIND), (r["mind"], r["weights"], *network.new_memory(r))
        codes, results, values = r.array(NUMBER, 0, _MOST_RUNNERS), r.array(NUMBER, 0, _MOST_RUNNERS), options_for(r)
        network.forget(r, *kept)
        mind.work.set(0)
        r.call(network.weigh, viewer, r["legal"], values, *kept)
        self._enter(r, values, codes, results)
        world, trial, options = r.twin(), r.twin(), options_for(r)
        alive, turns, worlds, before = r.let(codes.length), r.let(_TURNS), r.let(mind.trust), r.let(0)
        with r.when(r["legal"].length * (_MOST_RUNNERS * _TURNS) > mind.effort):
            alive.set(smaller(alive, _FEWER_RUNNERS))
            turns.set(_FEWER_TURNS)
        with r.repeating((mind.work < mind.effort) & (worlds < mind.trust * _MOST_WORLDS)):
            lag = r.let(0)
            with r.repeating(alive > 1):
                lag.set((results[0] - results[alive - 1]) * 16 // mind.unit)
                with r.when(lag * lag <= worlds * _MARGIN**2):
                    r.leave()
                alive.set(alive - 1)
            with r.when(alive.eq(1)):
                r.leave()
            r.restore(world, None)
            r.call(play.sample, viewer, r["luck"], options, on=world)
            with r.when(r.call(self._are_open, viewer, codes, alive, on=world)):
                together = r.let(0)
                with r.counting(alive) as n:
                    r.restore(trial, world)
                    result = r.call(self._play_on, viewer, codes[n], turns, *kept, on=trial)
                    results[n].set(results[n] + result)
                    together.set(together + result)
                with r.when(together.eq(before)):  # chance plays no part this near, so look further instead
                    turns.set(smaller(turns * 2, _LONGEST))
                before.set(together)
                worlds.set(worlds + 1)
                _sort(r, codes, results, alive)
            mind.work.set(mind.work + 4)
        r.give(codes[0])
        return r.finish()

    def _enter(self, r: Routine, values: Value, codes: Value, results: Value) -> None:
        """Lists the best few moves, best first. Chance decides between those that look almost alike."""
        trust = r.let(Notes(r["mind"], MIND).trust)
        with r.counting(values.length) as n:
            values[n].set(values[n] + r.luck(r["luck"], 256) * Notes(r["mind"], MIND).unit // (256 * _ALIKE))
            with r.when(codes.length < _MOST_RUNNERS):
                codes.push(r["legal"][n])
                results.push(values[n] * trust)
            with r.otherwise(), r.when(values[n] * trust > results[_MOST_RUNNERS - 1]):
                codes[_MOST_RUNNERS - 1].set(r["legal"][n])
                results[_MOST_RUNNERS - 1].set(values[n] * trust)
            _sort(r, codes, results, codes.length)

    @cached_property
    def _are_open(self) -> Function:
        """Whether the first `count` moves are legal in this world. They may not be, if a rule looks at a secret."""
        judge = self._judge
        r = Routine("are open", viewer=judge.players.one, codes=CODES, count=NUMBER)
        if not judge.has_secrets:
            r.give(True)
            return r.finish()
        legal, found = options_for(r), r.let(0)
        with r.when(judge.own(r, slots.WAITING).has(r["viewer"]) | judge.own(r, slots.ACTOR).eq(r["viewer"])):
            r.call(judge.play.legal, r["viewer"], legal)
        with r.counting(r["count"]) as n, r.counting(legal.length) as each, r.when(legal[each].eq(r["codes"][n])):
            found.set(found + 1)
        r.give(found >= r["count"])
        return r.finish()

    @cached_property
    def _play_on(self) -> Function:
        """Makes a move and a few more, and gives the lead that the viewer can then expect."""
        network, judge, play = self._network, self._judge, self._judge.play
        r = Routine("play on by network", viewer=judge.players.one, code=NUMBER, turns=NUMBER, **network.kept)
        viewer, options, values, turns = r["viewer"], options_for(r), options_for(r), r.let(0)
        results, expected = r.array(NUMBER, len(judge.players)), r.let(0)
        cost = r.let(cost_of_a_move(Notes(r["mind"], MIND).unit))
        judge.own(r, slots.FORGETFUL).set(True)
        r.call(play.push, viewer, r["code"], options)
        with r.counting(_LONGEST):
            player = r.let(judge.own(r, slots.ACTOR))
            with r.when(~player):
                r.call(network.outcome, results, Notes(r["mind"], MIND).unit)
                r.give(results[viewer] - turns * cost)
            with r.when(player.ne(viewer) & judge.own(r, slots.WAITING).has(viewer)):
                player.set(viewer)
                r.call(play.legal, viewer, options)
            with r.otherwise():
                judge.add_passes(r, player, options)
            position = r.call(network.weigh, player, options, values, *network.kept_in(r))
            with r.when(player.eq(viewer)):
                turns.set(turns + 1)
                expected.set(values[position] - turns * cost)
                with r.when(turns >= r["turns"]):
                    r.give(expected)
            r.call(play.push, player, r.let(options[position]), options)
        r.give(expected)
        return r.finish()


def _sort(r: Routine, codes: Value, results: Value, count: Value) -> None:
    with r.counting(count) as n:
        at = r.let(n)
        with r.repeating((at > 0) & (results[at] > results[larger(at - 1, 0)])):
            for each in (codes, results):
                held = r.let(each[at])
                each[at].set(each[at - 1])
                each[at - 1].set(held)
            at.set(at - 1)
