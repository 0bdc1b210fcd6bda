"""Whole games by the built-in bots, and the counting of any finished game, for statistics."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from linework.engine.core.compiler.ir import layout as slots
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.builder import Operand, Routine, Value
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.traps import Cause, Trap
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, TRUTH
from linework.engine.core.compiler.limits import LOOP_STEPS, MOST_MOVES
from linework.engine.core.compiler.program import Action, Row
from linework.engine.core.runtime.bots.judge import Judge, reseed, smaller
from linework.engine.core.runtime.bots.network import MIND, ROWS
from linework.engine.core.runtime.bots.tree import Notes
from linework.engine.core.runtime.turns import CODES, options_for

ITEM_SUMS = ("lines", "points", "squares", "paid")
"""What is summed for each item of a score row. The row's parts follow."""
LENGTH, CHOSEN_PASSES, WINNERS, POINTS = range(4)
"""A game's columns. WINNERS has a bit for each seat, and from POINTS on come each seat's rows and its score."""
RANDOM, GREEDY, PRACTISED, SEARCHING = range(4)
SEAT = 1 + len(MIND)
"""A seating has this many numbers for each seat: one of those kinds of bot, and then its mind."""
_STEPS_A_TRY = 100


class Routines(NamedTuple):
    game: Function
    series: Function


def is_step(r: Routine, actions: Sequence[Action], code: Value) -> Value:
    """What `Action.is_step` says. A step is not counted as a move, but the thing that it picks is counted."""
    found = r.value(False)
    for action in (each for each in actions if each.picking and each.size):
        rest = code - action.first_code
        found |= (rest >= 0) & (rest < action.size) & (rest % len(action.choices[-1].values) > 0)
    return found


def _add_to(sums: Value, first: Value, *figures: Operand) -> None:
    for place, more in enumerate(figures):
        sums[first + place].set(sums[first + place] + more)


class SeriesWriter:
    """`sums` has the sums of each row's items, how often each action was made, and how often each thing was chosen.

    It ends with the sum and the squares of each row's points in a game, over all the seats, and then of all the points.
    """

    def __init__(self, judge: Judge) -> None:
        self._judge, program = judge, judge.program
        self.rows = [row for row in program.scoring.rows if row.available]
        self.actions = [action for action in program.actions if action.available and action.size]
        sizes = [(len(row.kind or ()) + 1) * self.width(row) for row in self.rows]
        sizes += [1 + (sum(len(choice.values) for choice in action.choices) or 1) for action in self.actions]
        *starts, self.totals_start = accumulate(sizes, initial=0)
        self.size = self.totals_start + 2 * (len(self.rows) + 1)
        self.row_starts, self.action_starts = starts[: len(self.rows)], starts[len(self.rows) :]
        self._routines: dict[object, Routines] = {}
        self.columns = POINTS + program.players * (len(self.rows) + 1)

    @staticmethod
    def width(row: Row) -> int:
        return len(ITEM_SUMS) + len(row.parts)

    def routines(self, choosers: Mapping[int, Function]) -> Routines:
        """The routines that play a game and a series, with the routine that chooses for each kind of bot but RANDOM.

        A chooser works on a concealed state. It takes the player, the legal moves, a generator, a mind and the weights.
        """
        if (key := frozenset(choosers.items())) not in self._routines:
            game = self._game(choosers)
            self._routines[key] = Routines(game, self._series(game))
        return self._routines[key]

    @cached_property
    def greedy(self) -> Function:
        r = Routine("greedy seat", player=self._judge.players.one, legal=CODES, luck=CODES, mind=CODES, weights=ROWS)
        r.give(r.call(self._judge.greedy, r["player"], r["legal"], r["luck"]))
        return r.finish()

    def _game(self, choosers: Mapping[int, Function]) -> Function:
        """Plays a game with the seating that begins at `first`, and gives the number of passes that were not forced."""
        judge, play = self._judge, self._judge.play
        r = Routine("game", seed=NUMBER, seatings=CODES, first=NUMBER, weights=ROWS, codes=CODES)
        luck, options, chosen_passes = r.array(NUMBER, 1), options_for(r), r.let(0)
        mind = r.array(NUMBER, len(MIND))
        reseed(r, luck, r["seed"])
        judge.own(r, slots.SEED).set(r["seed"])
        judge.own(r, slots.FORGETFUL).set(not choosers)
        r.call(play.go_on, options)
        with r.counting(MOST_MOVES):
            player, code = r.let(judge.own(r, slots.ACTOR)), r.let(0)
            with r.when(~player):
                r.give(chosen_passes)
            seat = r.let(player.cast() * SEAT + r["first"])
            with r.when(r["seatings"][seat].ne(RANDOM) if choosers else False):
                had_moves = r.let(options.some)
                with r.counting(len(MIND)) as n:
                    mind[n].set(r["seatings"][seat + n + 1])
                code.set(self._choice(r, choosers, r["seatings"][seat], player, options, luck, mind))
                chosen_passes.set(chosen_passes + (had_moves & judge.is_pass(r, code)).choose(1, 0))
            with r.otherwise():
                with r.when(~options):
                    judge.add_passes(r, player, options)
                code.set(options[r.luck(luck, options.length)])
            r.call(play.push, player, code, options)
            r["codes"].push(code)
        for step, span in enumerate(play.loops):
            with r.when(judge.own(r, slots.STEP).eq(step)):
                r.fail(Trap(Cause.ENDLESS_GAME, span))
        return r.finish()

    def _choice(
        self,
        r: Routine,
        choosers: Mapping[int, Function],
        kind: Value,
        player: Value,
        options: Value,
        luck: Value,
        mind: Value,
    ) -> Value:
        judge = self._judge
        judge.add_passes(r, player, options)
        code = r.let(options[0])
        with r.when(options.length > 1):
            known = r.twin() if judge.has_secrets or choosers.keys() - {GREEDY} else None
            if known is not None:
                r.call(judge.play.conceal, player, on=known)
            for number, chooser in choosers.items():
                with r.when(kind.eq(number)):
                    code.set(r.call(chooser, player, options, luck, mind, r["weights"], on=known))
            if choosers.keys() - {GREEDY}:  # a back end ends a call that has done too much, so thinking must count
                r.do(ops.Refuel(EFFECT, (terms.SKIP,)))
                steps = Notes(mind, MIND).work * _STEPS_A_TRY
                r.spend(smaller(steps, LOOP_STEPS), Trap(Cause.TOO_MUCH_WORK, None))
        return code

    @cached_property
    def count(self) -> Function:
        """Adds a finished game to the sums and the columns, or nothing at all if a rule fails."""
        judge, seats = self._judge, self._judge.program.players
        r = Routine("count", codes=CODES, chosen_passes=NUMBER, sums=CODES, columns=CODES)
        lines, totals = [options_for(r) for _ in self.rows], r.array(NUMBER, seats)
        points = r.array(NUMBER, 0, self.columns - POINTS)
        by_row = [r.let(0) for _ in self.rows]
        with r.counting(seats) as seat:
            for row, found, of_all_seats in zip(self.rows, lines, by_row, strict=True):
                at, total = r.let(found.length), r.let(0)
                r.call(row.figures, seat, found)
                with r.repeating(at < found.length):
                    total.set(total + found[at + 1])
                    at.set(at + 2 + len(row.parts))
                points.push(total)
                totals[seat].set(totals[seat] + total)
                of_all_seats.set(of_all_seats + total)
            points.push(totals[seat])
        winners = r.let(0)
        with r.each(r.call(judge.winners, totals)) as winner:
            winners.set(winners + winner.lookup((*(1 << seat for seat in range(seats)), 0), NUMBER))
        length = r["codes"].length
        if any(action.picking for action in self.actions):
            length = r.let(length)
            with r.counting(r["codes"].length) as n, r.when(is_step(r, self.actions, r["codes"][n])):
                length.set(length - 1)
        for figure in (length, r["chosen_passes"], winners):
            r["columns"].push(figure)
        with r.counting(points.length) as n:
            r["columns"].push(points[n])
        for number, total in enumerate((*by_row, r.let(sum(by_row, r.value(0))))):
            _add_to(r["sums"], r.value(self.totals_start + 2 * number), total, total * total)
        for row, found, start in zip(self.rows, lines, self.row_starts, strict=True):
            self._count_lines(r, row, found, start)
        with r.counting(r["codes"].length) as n:
            self._count_move(r, r.let(r["codes"][n]))
        return r.finish()

    def _count_lines(self, r: Routine, row: Row, lines: Value, start: int) -> None:
        at = r.let(0)
        with r.repeating(at < lines.length):
            first, points = r.let((lines[at] + 1) * self.width(row) + start), r.let(lines[at + 1])
            parts = (lines[at + 2 + part] for part in range(len(row.parts)))
            _add_to(r["sums"], first, 1, points, points * points, (points > 0).choose(1, 0), *parts)
            at.set(at + 2 + len(row.parts))

    def _count_move(self, r: Routine, code: Value) -> None:
        """An action with at most one plain choice has a sum for each code, which is found without a jump."""
        start, first_code, is_plain = r.let(0), r.let(0), r.let(True)
        for action, action_start in zip(self.actions, self.action_starts, strict=True):
            if action.picking or len(action.choices) > 1:
                with r.when((code >= action.first_code) & (code < action.first_code + action.size)):
                    self._count_choices(r, action, action_start, code)
                    is_plain.set(False)
            else:
                start.set((code >= action.first_code).choose(action_start, start))
                first_code.set((code >= action.first_code).choose(action.first_code, first_code))
        with r.when(is_plain):
            _add_to(r["sums"], start, 1)
            _add_to(r["sums"], r.let(start + 1 + code - first_code), 1)

    def _count_choices(self, r: Routine, action: Action, start: int, code: Value) -> None:
        places, rest = [r.value(start)], code - action.first_code
        for choice in action.choices:
            places.append(r.let(rest // choice.stride % len(choice.values) + (start + 1)))
            start += len(choice.values)
        once = is_step(r, self.actions, code).choose(0, 1) if action.picking else 1
        for place in places:
            _add_to(r["sums"], place, 1 if place is places[-1] else once)

    def _series(self, game: Function) -> Function:
        """Plays and counts games with seeds in a row. They go round the `seatings`, from the first."""
        r = Routine(
            "series", seed=NUMBER, games=NUMBER, seatings=CODES, weights=ROWS, sums=CODES, columns=CODES,
            keeps_moves=TRUTH, moves=CODES,
        )  # fmt: skip
        state, codes = r.twin(), r.array(NUMBER, 0, MOST_MOVES)
        with r.counting(r["games"]) as n:
            r.restore(state, None)
            codes.empty()
            first = n * (SEAT * len(self._judge.players)) % r["seatings"].length
            passes = r.call(game, r["seed"] + n, r["seatings"], first, r["weights"], codes, on=state)
            r.call(self.count, codes, passes, r["sums"], r["columns"], on=state)
            with r.when(r["keeps_moves"]), r.counting(codes.length) as position:
                r["moves"].push(codes[position])
        return r.finish()
