"""Practice: a network plays every seat, and learns from each move what the following ones showed it to be worth.

This is TD(λ). All that practice knows is in its arrays, so it gives the same however it is cut into calls.
"""

from functools import cached_property

from linework.engine.core.compiler.ir import layout as slots
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import NUMBER
from linework.engine.core.runtime.bots.judge import larger, reseed, smaller
from linework.engine.core.runtime.bots.network import BEST, BIAS, FINE, MIND, ONE, ROW, ROWS, Network, cost_of_a_move
from linework.engine.core.runtime.bots.tree import Notes
from linework.engine.core.runtime.turns import CODES, options_for

PROGRESS = ("seed", "budget", "games", "least", "most")
"""The `budget` is of moves to try. Until it is set, games only find the `least` and `most` result."""
_STEP = ("seat", "value", "best")
"""A move of a game: who made it, what it was thought to be worth, and the same for the best one."""
_LONGEST = 1500
"""A game is given up after this many moves, as a loss for all, so that nobody learns to go round in circles."""
_LAMBDA = 10
"""In sixteenths."""
_FIRST_STEP = ONE
"""It is shared among the inputs, and falls evenly to 0 as the budget is spent."""
_BATCH = 256
"""The weights change after about this many moves."""
_ODDS = (3, 4, 5, 10)
"""In each game, one move in one of these is made at random. Nothing else shows what unlikely moves are worth."""
_MOST_WEIGHED = 48
"""Of more moves than this, only some are looked at."""


class SelfPlay:
    def __init__(self, network: Network) -> None:
        self._network, self._judge = network, network.judge

    @cached_property
    def go_on(self) -> Function:
        """Plays and learns until `games` games have been played in all, or `until` moves have been tried."""
        network, seats = self._network, len(self._judge.players)
        lasting = {"mind": CODES, "weights": ROWS, "slopes": ROWS, "counts": CODES, "usual": CODES}
        r = Routine("practise", games=NUMBER, until=NUMBER, progress=CODES, **lasting)
        progress, mind = Notes(r["progress"], PROGRESS), Notes(r["mind"], MIND)
        state, luck, results = r.twin(), r.array(NUMBER, 1), r.array(NUMBER, seats)
        kept = r["mind"], r["weights"], *network.new_memory(r)
        steps, inputs, hidden = options_for(r), r.array(network.inputs.kind.set, 0, _LONGEST), r.array(ROW, 0, _LONGEST)
        moves, errors = r.array(NUMBER, 0, _LONGEST), r.array(NUMBER, 0, _LONGEST)
        network.forget(r, *kept)
        with r.repeating((progress.games < r["games"]) & (mind.work < r["until"])):
            r.restore(state, None)
            reseed(r, luck, progress.seed + progress.games)
            is_over = r.call(self._game, luck, steps, inputs, hidden, *kept, on=state)
            r.call(network.outcome, results, mind.unit, on=state)
            progress.games.set(progress.games + 1)
            mind.work.set(mind.work + 1)  # a game may offer no move at all
            with r.when(progress.budget.eq(0)):
                self._note_spread(r, results[0])
            with r.otherwise(), r.counting(seats) as seat:
                result = r.let(results[seat] - is_over.choose(0, mind.unit * 4))
                self._find_errors(r, seat, result, steps, moves, errors)
                r.call(network.blame, r["weights"], inputs, hidden, moves, errors, r["slopes"], r["counts"])
            with r.when(r["counts"][BIAS] >= _BATCH):
                left = larger(progress.budget - mind.work, 0) * _FIRST_STEP // progress.budget
                r.call(network.improve, r["weights"], r["slopes"], r["counts"], r["usual"], left)
                network.forget(r, *kept)
        return r.finish()

    def _note_spread(self, r: Routine, result: Value) -> None:
        progress = Notes(r["progress"], PROGRESS)
        is_first = r.let(progress.games.eq(1))
        progress.least.set(is_first.choose(result, smaller(progress.least, result)))
        progress.most.set(is_first.choose(result, larger(progress.most, result)))

    def _find_errors(self, r: Routine, seat: Value, result: Value, steps: Value, moves: Value, errors: Value) -> None:
        """Lists a seat's moves from the last to the first, each with how much better it did than was expected."""
        unit, count = r.let(Notes(r["mind"], MIND).unit), r.let(steps.length // len(_STEP))
        moves.empty()
        errors.empty()
        with r.counting(count) as n:
            move = r.let(count - 1 - n)
            step = Notes(steps, _STEP, r.let(move * len(_STEP)))
            with r.when(step.seat.eq(seat)):
                moves.push(move)
                errors.push((result - step.value) * FINE // unit)
                # What followed a move that was only tried says nothing about the play before it.
                result.set(step.best + (step.value < step.best).choose(0, (result - step.best) * _LAMBDA // 16))
                result.set(result - cost_of_a_move(unit))

    @cached_property
    def _game(self) -> Function:
        """Plays a game, and says whether it came to its end."""
        network, judge, play = self._network, self._judge, self._judge.play
        record = {"steps": CODES, "inputs": network.kept["seen"], "hidden": ROWS}
        r = Routine("practice game", luck=CODES, **record, **network.kept)
        luck, options, values, kept = r["luck"], options_for(r), options_for(r), network.kept_in(r)
        for name in record:
            r[name].empty()
        judge.own(r, slots.SEED).set(r.luck(luck, 1 << 30) * (1 << 30) + r.luck(luck, 1 << 30))
        judge.own(r, slots.FORGETFUL).set(not judge.has_secrets)
        odds = r.let(r.luck(luck, len(_ODDS)).lookup(_ODDS, NUMBER))
        r.call(play.go_on, options)
        with r.counting(_LONGEST):
            player = r.let(judge.own(r, slots.ACTOR))
            with r.when(~player):
                r.give(True)
            judge.add_passes(r, player, options)
            with r.when(options.length > _MOST_WEIGHED):
                _keep_some(r, options, values, luck, _MOST_WEIGHED)
            known = r.twin() if judge.has_secrets else None
            if known is not None:
                r.call(play.conceal, player, on=known)
            position = r.call(network.weigh, player, options, values, *kept, on=known)
            best = r.let(values[position])
            with r.when(r.luck(luck, odds).eq(0) & (options.length > 1)):
                _keep_some(r, options, values, luck, 1)
                position.set(r.call(network.weigh, player, options, values, *kept, on=known))
            for figure in (player, values[position], best):
                r["steps"].push(figure)
            r["inputs"].push(r["seen"][BEST])
            r["hidden"].push(r["sums"][BEST])
            r.call(play.push, player, r.let(options[position]), options)
        r.give(False)
        return r.finish()


def _keep_some(r: Routine, options: Value, spare: Value, luck: Value, count: int) -> None:
    """Leaves that many of the options, picked by chance."""
    spare.empty()
    with r.counting(options.length) as n, r.when(r.luck(luck, options.length - n) < r.value(count) - spare.length):
        spare.push(options[n])
    options.empty()
    with r.counting(count) as n:
        options.push(spare[n])
