"""A small neural network that says what a player has still to gain after a move, and how it learns from its errors.

Each input that is on adds its row of weights to the hidden sums. One move changes few inputs, so only their rows are
added or taken away. The numbers are all whole, with ONE for 1 in a weight and FINE for 1 in all that is multiplied.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from linework.engine.core.compiler.ir import layout as slots
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.builder import Operand, Routine, Value
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, array_of, vector_of
from linework.engine.core.runtime.bots.inputs import Inputs
from linework.engine.core.runtime.bots.judge import Judge, larger, smaller
from linework.engine.core.runtime.bots.tree import Notes, in_points
from linework.engine.core.runtime.turns import CODES, options_for

LANES = 32
ROW = vector_of(LANES)
ROWS = array_of(ROW)
_BITS = 10
FINE, ONE = 1 << _BITS, 1 << 2 * _BITS
OUTPUT, OFFSET, BIAS, FIRST_INPUT = range(4)
"""The rows of a network's weights. The sum of OFFSET is added to the output, and the hidden sums start at BIAS."""
MIND = ("first", "unit", "effort", "trust", "work")
"""Where a network's rows begin, three figures of its `Practice`, and the number of moves that it has tried."""
TRIED, BEST, SEATS = range(3)
"""The places in `seen` and `sums`: the latest move's, the best move's, and the last that each seat has looked at."""
_MOST_ACTIVE = 8 * FINE
_LARGEST_ERROR = 8 * FINE
_FEWEST_VARIED = 100


def cost_of_a_move(unit: Value) -> Value:
    """Next to nothing, but enough that a bot would rather end a game than go round in circles."""
    return unit // 512 + 1


def mind_of(**figures: int) -> list[int]:
    return [figures.get(name, 0) for name in MIND]


def _rounded(vector: Value, bits: int) -> Value:
    """Divides by a power of two. Rounding down every time would make the weights drift."""
    return vector + (1 << bits - 1) >> bits


class Network:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.inputs = judge, Inputs(judge)
        self.rows = FIRST_INPUT + len(self.inputs.kind)
        self.kept = {"mind": CODES, "weights": ROWS, "seen": array_of(self.inputs.kind.set), "sums": ROWS}
        """The parameters of each routine that uses a network."""

    def kept_in(self, r: Routine) -> list[Value]:
        return [r[name] for name in self.kept]

    def new_memory(self, r: Routine) -> tuple[Value, Value]:
        """Arrays for `seen` and `sums`."""
        places = SEATS + len(self.judge.players)
        return r.array(self.inputs.kind.set, places), r.array(ROW, places)

    def forget(self, r: Routine, mind: Value, weights: Value, seen: Value, sums: Value) -> None:
        """Starts the sums afresh, as it must before they are first used and whenever the weights have changed."""
        with r.counting(seen.length) as n:
            seen[n].empty()
            sums[n].set(weights[Notes(mind, MIND).first + BIAS])

    @contextmanager
    def _changes(self, r: Routine, old: Value, new: Value) -> Iterator[tuple[Value, Value]]:
        """Gives the row of each input that has changed, with 1 if it has come on and -1 if it has gone off."""
        with r.each((new - old) + (old - new)) as changed:
            yield r.let(changed.cast() + FIRST_INPUT), r.let(new.has(changed).choose(1, -1))

    @staticmethod
    def _active(sums: Value) -> Value:
        return (sums >> _BITS).lanewise("max", 0).lanewise("min", _MOST_ACTIVE)

    @cached_property
    def weigh(self) -> Function:
        """Fills `values` with the lead that the player can expect after each move, and gives the best one's position.

        A move is made as far as any chance, so nothing is learned of the cards to come.
        """
        judge, play = self.judge, self.judge.play
        r = Routine("weigh by network", player=judge.players.one, legal=CODES, values=CODES, **self.kept)
        player, legal, seen, sums, mind = r["player"], r["legal"], r["seen"], r["sums"], Notes(r["mind"], MIND)
        trial, spare, first, seat = r.twin(), options_for(r), r.let(mind.first), r.let(player.cast() + SEATS)
        sight = r.twin() if judge.is_simultaneous else None
        if sight is not None:
            with r.when(r.slot(play.pending, player)):
                r.call(play.replay, player, spare, on=sight)
                r.restore(trial, sight)
        best, hidden = r.let(0), r.let(sums[seat])
        r["values"].empty()
        with r.counting(legal.length) as n:
            with r.when(n > 0):
                r.restore(trial, sight)
            for slot in (slots.MANUAL, slots.FORGETFUL):
                r.do(ops.Within(EFFECT, (trial.term, terms.assign(judge.program.layout.own(slot), terms.TRUE))))
            r.call(play.make, player, legal[n], spare, on=trial)
            standing = r.call(self.inputs.look, player, legal[n], seen, on=trial)
            with self._changes(r, seen[seat], seen[TRIED]) as (row, sign):
                hidden.set(hidden + r["weights"][first + row] * sign)
            seen[seat].set(seen[TRIED])
            output, offset = (r["weights"][first + row] for row in (OUTPUT, OFFSET))
            to_come = (self._active(hidden) * (output >> _BITS) + offset).lane_sum // FINE
            r["values"].push(standing + to_come * mind.unit // FINE)
            with r.when(n.eq(0) | (r["values"][n] > r["values"][best])):
                best.set(n)
                seen[BEST].set(seen[TRIED])
                sums[BEST].set(hidden)
        sums[seat].set(hidden)
        mind.work.set(mind.work + legal.length + 1)
        r.give(best)
        return r.finish()

    @cached_property
    def outcome(self) -> Function:
        """Fills `results` with each seat's lead, and with a prize for winning where there are rivals."""
        judge, seats = self.judge, len(self.judge.players)
        r = Routine("outcome", results=CODES, unit=NUMBER)
        totals, standings = r.array(NUMBER, seats), r.array(NUMBER, seats)
        with r.counting(seats) as seat:
            totals[seat].set(r.call(judge.program.scoring.total, seat))
            standings[seat].set(in_points(r, totals[seat]))
        for number in range(seats):
            r["results"][number].set(judge.lead(r, standings, number))
        if len(judge.teams) > 1:
            winners = r.call(judge.winners, totals)
            with r.each(winners) as winner:
                r["results"][winner].set(r["results"][winner] + r["unit"] * len(judge.teams[0]) // winners.count)
        return r.finish()

    @cached_property
    def blame(self) -> Function:
        """Adds to `slopes` how each weight should change to lessen the errors of one seat's moves in one game.

        An input's slope is the sum of those of the moves during which it was on. So it is enough to take away the
        running sum when the input comes on, and to add it when the input goes off. `counts` counts moves likewise.
        OFFSET needs no slope, so its row counts the moves in which each lane was active, and its count sums the errors.
        """
        seen = self.kept["seen"]
        r = Routine("blame", weights=ROWS, seen=seen, sums=ROWS, moves=CODES, errors=CODES, slopes=ROWS, counts=CODES)
        slopes, counts, running = r["slopes"], r["counts"], r.let(terms.blank(ROW))
        before, now = r.let(0, seen.each), r.let(0, seen.each)
        with r.counting(r["moves"].length + 1) as n:
            now.empty()
            with r.when(n < r["moves"].length):
                now.set(r["seen"][r["moves"][n]])
            with self._changes(r, before, now) as (row, sign):
                slopes[row].set(slopes[row] - running * sign)
                counts[row].set(counts[row] - n * sign)
            before.set(now)
            with r.when(n < r["moves"].length):
                error = r.let(larger(smaller(r["errors"][n], _LARGEST_ERROR), -_LARGEST_ERROR))
                active = r.let(self._active(r["sums"][r["moves"][n]]))
                slopes[OUTPUT].set(slopes[OUTPUT] + (active * error >> _BITS))
                counts[OFFSET].set(counts[OFFSET] + error)
                slopes[OFFSET].set(slopes[OFFSET] + active.lanewise("if_positive", 1))
                pull = r.let(_rounded((r["weights"][OUTPUT] >> _BITS) * error, 8))
                running.set(running + active.lanewise("if_positive", pull))
        slopes[BIAS].set(slopes[BIAS] + running)
        counts[BIAS].set(counts[BIAS] + r["moves"].length)
        return r.finish()

    @cached_property
    def improve(self) -> Function:
        """Moves the weights along their slopes, and clears those. The more inputs have varied, the less each moves.

        Inputs count from their mean, since otherwise all those that are mostly on would pull the same way at once.
        `usual` has the usual size of each row's slope, by which it is divided, so that rare inputs learn too.
        """
        r = Routine("improve", weights=ROWS, slopes=ROWS, counts=CODES, usual=CODES, step=NUMBER)
        weights, slopes, counts, usual = r["weights"], r["slopes"], r["counts"], r["usual"]
        moves, all_moves, change = r.let(counts[BIAS]), r.let(slopes[BIAS]), r.let(terms.blank(ROW))
        least, varied = r.let(usual[BIAS] // 128 + 1), r.let(0)

        def has_varied(row: Value) -> Value:
            return (counts[row] > 0) & (counts[row] < moves)

        def move_row(row: Operand, slope: Value, step: Value) -> None:
            change.set(slope)
            size = r.let(larger(r.let(change.lanewise("abs").lane_sum), 0))
            usual[row].set(usual[row].eq(0).choose(size, usual[row] + (size - usual[row]) // 16))
            change.set(_rounded(change * (step * (LANES * FINE) // (usual[row] + least)), _BITS))
            weights[row].set(weights[row] + change)

        with r.counting(self.rows - FIRST_INPUT) as n, r.when(has_varied(n + FIRST_INPUT)):
            varied.set(varied + 1)
        step = r.let(r["step"] // (varied + _FEWEST_VARIED))
        with r.counting(self.rows - FIRST_INPUT) as n, r.when(has_varied(n + FIRST_INPUT)):
            row = r.let(n + FIRST_INPUT)
            mean = r.let((counts[row] * FINE + moves // 2) // moves)
            move_row(row, slopes[row] - _rounded(all_moves * mean, _BITS), step)
            weights[BIAS].set(weights[BIAS] - _rounded(change * mean, _BITS))
        move_row(BIAS, all_moves, step // 4)
        move_row(OUTPUT, slopes[OUTPUT], step * 3 // 4)
        weights[OFFSET].set(weights[OFFSET] + counts[OFFSET] * step * 4 // (moves * FINE))
        # A lane that is never active can learn nothing, so one that is active for few of the moves is raised.
        idle = (slopes[OFFSET] * -1 + moves // 4).lanewise("max", 0)
        weights[BIAS].set(weights[BIAS] + idle * (step * 64 // moves))
        with r.counting(self.rows) as row, r.when((row < FIRST_INPUT) | (counts[row] > 0)):
            slopes[row].empty()
            counts[row].set(0)
        return r.finish()
