"""The search's root. Its moves race through the same sampled worlds, and the worse half is dropped in stages.

All that a search knows is in its arrays, so it gives the same however its work is cut into calls.
"""

from functools import cached_property

from linework.engine.core.compiler.ir import layout as slots
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import NUMBER
from linework.engine.core.compiler.limits import MOST_MOVES, MOST_OPTIONS
from linework.engine.core.runtime.bots.judge import Judge, larger, reseed, smaller
from linework.engine.core.runtime.bots.network import MIND, ROWS
from linework.engine.core.runtime.bots.playouts import KEPT, Playouts
from linework.engine.core.runtime.bots.tree import MOVE_FIGURES, POINT, SEATS, Notes, in_points
from linework.engine.core.runtime.turns import CODES, options_for

_WIDTH = len(MOVE_FIGURES)
_WANTED_PLAYOUTS = 30
"""The horizon is as far as the budget allows for this many. A few whole games tell more than many short ones."""
_SCORING = 20
"""The work that a playout's result counts for."""
_FIRST_TURNS, _NEAREST_HORIZON = 6, 2
_FEWEST_WORLDS = 2
"""In the first stage. Moves for which the budget has no room are left out, by their gain."""
_STAGES = tuple(max(moves - 1, 1).bit_length() for moves in range(1026))
_MOST_TRUST = 64
"""A move's own gain counts for some worlds: the more, the wider results are spread beside the usual gap in gains."""


class SearchWriter:
    def __init__(self, judge: Judge) -> None:
        self._judge, self.playouts = judge, Playouts(judge)

    @cached_property
    def go_on(self) -> Function:
        """Works on a concealed state until `until` of the `budget` of work is done. It keeps `moves` best first."""
        r = Routine("search", viewer=self._judge.players.one, until=NUMBER, budget=NUMBER, moves=CODES, **KEPT)
        notes, base = Notes(r["notes"]), r.twin()
        world, luck, options = r.twin(), r.array(NUMBER, 1), options_for(r)
        legal, dealt = options_for(r), r.let(-1)
        arguments = r["viewer"], r["budget"], r["moves"], legal, luck, options, *(r[name] for name in KEPT)
        with r.when(notes.entered.eq(0)):
            r.call(self._weigh_moves, r["viewer"], r["moves"], r["notes"])
        with r.repeating(notes.work < r["until"]):
            with r.when(dealt.ne(notes.worlds)):
                r.restore(world, None)
                reseed(r, luck, notes.seed + notes.worlds * 2)
                r.call(self._judge.play.sample, r["viewer"], luck, options, on=world)
                r.call(self._judge.play.legal, r["viewer"], legal, on=world)
                dealt.set(notes.worlds)
            r.restore(base, world)
            reseed(r, luck, notes.seed + notes.worlds * 2 + 1)
            r.call(self._visit, *arguments, on=base)
            with r.when(notes.turn >= notes.alive):
                r.call(self._end_world, r["budget"], r["moves"], r["notes"])
        return r.finish()

    @cached_property
    def choose(self) -> Function:
        """A whole search in one call, for a series of games. Its budget is the mind's effort."""
        players = self._judge.players
        r = Routine("search for a move", viewer=players.one, legal=CODES, luck=CODES, mind=CODES, weights=ROWS)
        count, budget = r.let(r["legal"].length), r.let(Notes(r["mind"], MIND).effort)
        moves, notes = r.array(NUMBER, count * _WIDTH), r.array(NUMBER, SEATS + 2 * len(players))
        tree, likings = r.array(NUMBER, count + 1, MOST_OPTIONS), r.array(NUMBER, self.playouts.policy.size)
        Notes(notes).seed.set(r.luck(r["luck"], 1 << 29) * (1 << 29) + r.luck(r["luck"], 1 << 29))
        with r.counting(count) as n:
            move, other = (Notes(moves, MOVE_FIGURES, r.let(at * _WIDTH)) for at in (n, r.luck(r["luck"], n + 1)))
            move.link.set(n + 1)
            move.code.set(other.code)
            other.code.set(r["legal"][n])
        r.call(self.go_on, r["viewer"], budget, budget, moves, notes, tree, likings)
        Notes(r["mind"], MIND).work.set(Notes(notes).work)
        r.give(Notes(moves, MOVE_FIGURES).code)
        return r.finish()

    def _move(self, r: Routine, position: Value | int) -> Notes:
        return Notes(r["moves"], MOVE_FIGURES, r.let(r.value(position) * _WIDTH))

    @cached_property
    def _weigh_moves(self) -> Function:
        judge = self._judge
        r = Routine("weigh moves", viewer=judge.players.one, moves=CODES, notes=CODES)
        notes, count = Notes(r["notes"]), r.let(r["moves"].length // _WIDTH)
        codes, estimates = r.array(NUMBER, count), r.array(NUMBER, count)
        with r.counting(count) as n:
            codes[n].set(self._move(r, n).code)
        r.call(judge.weigh, r["viewer"], codes, estimates)
        with r.counting(count) as n:
            self._move(r, n).gain.set(in_points(r, estimates[n], judge.parts) - judge.is_pass(r, codes[n]).choose(1, 0))
        for figure in (notes.work, notes.entered, notes.alive):
            figure.set(count)
        notes.spread.set(POINT)
        r.call(self._rank, r["moves"], r["notes"])
        return r.finish()

    @cached_property
    def _visit(self) -> Function:
        """Plays the move whose turn it is. The very first playout only shows what one costs."""
        judge, playouts = self._judge, self.playouts
        parameters = {"moves": CODES, "legal": CODES, "luck": CODES, "options": CODES, **KEPT}
        r = Routine("visit", viewer=judge.players.one, budget=NUMBER, **parameters)
        viewer, options, notes, kept = r["viewer"], r["options"], Notes(r["notes"]), [r[name] for name in KEPT]
        move, path, trace = self._move(r, notes.turn), options_for(r), options_for(r)
        is_first, before, is_legal = r.let(notes.horizon.eq(0)), r.let(notes.work), r.let(False)
        judge.own(r, slots.FORGETFUL).set(True)
        with r.counting(r["legal"].length) as n, r.when(r["legal"][n].eq(move.code)):
            is_legal.set(True)
        is_asked = judge.own(r, slots.WAITING).has(viewer) | judge.own(r, slots.ACTOR).eq(viewer)
        with r.when(is_legal & is_asked):  # it may not be, if a rule looks at something that is hidden
            r.call(judge.play.push, viewer, move.code, options)
        with r.otherwise():
            options.empty()
            with r.when(judge.own(r, slots.ACTOR)):
                r.call(judge.play.legal, judge.own(r, slots.ACTOR), options)
        notes.work.set(notes.work + 1)
        with r.when(is_first):
            notes.horizon.set(_FIRST_TURNS)
        turns = r.call(playouts.play_on, viewer, move.link, options, r["luck"], path, trace, *kept)
        with r.when(is_first):
            self._plan(r, turns, r.let(notes.work - before))
            r.give()
        results = r.array(NUMBER, len(judge.players))
        move.leads.set(move.leads + r.call(playouts.outcome, viewer, results, r["notes"]))
        move.visits.set(move.visits + 1)
        notes.work.set(notes.work + _SCORING)
        move.last.set(results[viewer])
        r.call(playouts.learn, viewer, results, path, trace, *kept)
        notes.turn.set(notes.turn + 1)
        return r.finish()

    def _plan(self, r: Routine, turns: Value, work: Value) -> None:
        """Fits the horizon, and the number of moves in the race, to the budget."""
        notes = Notes(r["notes"])
        turn = r.let(work // larger(turns, 1) + 1)
        notes.horizon.set(smaller(larger(r["budget"] // (turn * _WANTED_PLAYOUTS), _NEAREST_HORIZON), MOST_MOVES))
        each = (turns <= _FIRST_TURNS).choose(work, turn * smaller(notes.horizon, 5 * _FIRST_TURNS))
        playouts = r.let(r["budget"] // each)
        with r.repeating((notes.alive > 2) & (notes.alive * _stages(notes.alive) * _FEWEST_WORLDS > playouts)):
            notes.alive.set(notes.alive - 1 - notes.alive // 8)
        notes.entered.set(notes.alive)

    @cached_property
    def _end_world(self) -> Function:
        r = Routine("end world", budget=NUMBER, moves=CODES, notes=CODES)
        notes = Notes(r["notes"])
        with r.counting(notes.alive) as n:
            move = self._move(r, n)
            move.results.set(move.results + move.last)
            move.weight.set(move.weight + 1)
        notes.worlds.set(notes.worlds + 1)
        notes.turn.set(0)
        with r.counting(len(self._judge.players)) as seat:
            r["notes"][seat * 2 + SEATS + 1].set(0)
        r.call(self._rank, r["moves"], r["notes"])
        with r.when((notes.alive > 2) & (notes.work * _stages(notes.entered) > r["budget"] * (notes.stage + 1))):
            notes.stage.set(notes.stage + 1)
            notes.alive.set((notes.alive + 1) // 2)
        return r.finish()

    @cached_property
    def _rank(self) -> Function:
        """Sorts the moves that are still in the race, and notes how far each is behind the first."""
        r = Routine("rank", moves=CODES, notes=CODES)
        moves, alive, best = r["moves"], r.let(Notes(r["notes"]).alive), r.let(-1 << 60)
        notes = Notes(r["notes"])
        noise = r.let(smaller(notes.spread * notes.gaps // (notes.gap_sum + 1), _MOST_TRUST))
        trust = r.let(smaller(noise * noise + 1, _MOST_TRUST))
        with r.counting(alive) as n:
            move = self._move(r, n)
            move.gap.set((move.results + move.gain * trust) // (move.weight + trust))
            best.set(larger(best, move.gap))
        with r.counting(alive) as n:
            move, at = self._move(r, n), r.let(n * _WIDTH)
            move.gap.set(best - move.gap)
            above, below = Notes(moves, MOVE_FIGURES, at - _WIDTH), Notes(moves, MOVE_FIGURES, at)
            with r.repeating((at > 0) & (above.gap > below.gap)):
                with r.counting(_WIDTH) as part:
                    held = r.let(moves[at + part])
                    moves[at + part].set(moves[at + part - _WIDTH])
                    moves[at + part - _WIDTH].set(held)
                at.set(at - _WIDTH)
        first = self._move(r, 0)
        with r.counting(alive) as n:
            move = self._move(r, n)
            move.behind.set((move.visits > 0).choose((first.leads - move.leads) // move.visits, move.gap))
        return r.finish()


def _stages(moves: Value) -> Value:
    """How often this many moves can be halved."""
    return smaller(moves, len(_STAGES) - 1).lookup(_STAGES, NUMBER)
