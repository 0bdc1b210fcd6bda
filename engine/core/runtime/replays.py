"""Plays finished games again from their seeds and moves, to look at every position in them.

Each routine takes `games`, which has a seed and a number of codes for each game, and `codes`, which has all the codes.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate

from linework.engine.core.compiler.ir import layout as slots
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.loops import everything
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH, Kind, Variable
from linework.engine.core.runtime.bots.judge import Judge
from linework.engine.core.runtime.series import is_step
from linework.engine.core.runtime.turns import CODES, options_for

PLACES = ("points", "links", "cells")
QUARTERS = 4
STAGES = 5
"""A measure that is taken after each move is summed for each fifth of the game."""
OPEN, OPTIONAL, CHOSEN, COUNTS = range(4)
"""What is counted for a watched range of codes: it was open, another move was open too, and it was then chosen."""


class _Replay:
    """The loops that every routine here is made of."""

    def __init__(self, judge: Judge, r: Routine) -> None:
        self.judge, self.r = judge, r
        self.options, self._blank, self._start = options_for(r), r.twin(), r.let(0)
        self.length = r.let(0)

    @contextmanager
    def each_game(self) -> Iterator[None]:
        judge, r = self.judge, self.r
        with r.counting(r["games"].length // 2) as game:
            r.restore(None, self._blank)
            judge.own(r, slots.SEED).set(r["games"][game * 2])
            judge.own(r, slots.FORGETFUL).set(True)
            self.length.set(r["games"][game * 2 + 1])
            r.call(judge.play.go_on, self.options)
            yield
            self._start.set(self._start + self.length)

    @contextmanager
    def each_move(self) -> Iterator[tuple[Value, Value, Value]]:
        """Gives the move's number, its player and its code. The body must make the move."""
        r = self.r
        with r.counting(self.length) as number:
            yield number, r.let(self.judge.own(r, slots.ACTOR)), r.let(r["codes"][self._start + number])


def _add(sum: Value, more: Value | int) -> None:
    sum.set(sum + more)


def measuring(judge: Judge, at_the_end: Sequence[Function], after_moves: Sequence[Function]) -> Function:
    """Adds each game's figures to `found`.

    They are the number of moves in each stage, each stage's sum for each measure of the moves, and then each seat's
    value for each measure of the end. A move is measured straight after its own effects, before the flow goes on.
    """
    r = Routine("measuring", games=CODES, codes=CODES, found=CODES)
    replay, trial, spare = _Replay(judge, r), r.twin(), options_for(r)
    sums = r.array(NUMBER, STAGES * (1 + len(after_moves)))

    def value(measure: Function, player: Value, on: Value | None = None) -> Value:
        found = r.call(measure, player, on=on)
        return found.choose(1, 0) if found.type == TRUTH else found

    with replay.each_game():
        with replay.each_move() as (number, player, code):
            if after_moves:
                with r.when(~is_step(r, judge.program.actions, code)):
                    r.restore(trial, None)
                    if judge.is_simultaneous:
                        r.call(judge.play.replay, player, spare, on=trial)
                    r.call(judge.play.make, player, code, spare, on=trial)
                    stage = r.let((number * 2 + 1) * STAGES // (replay.length * 2))
                    _add(sums[stage], 1)
                    for place, measure in enumerate(after_moves, 1):
                        _add(sums[stage + place * STAGES], value(measure, player, trial))
            r.call(judge.play.push, player, code, replay.options)
        with r.counting(sums.length) as n:
            r["found"].push(sums[n])
            sums[n].set(0)
        for measure in at_the_end:
            with r.each(everything(judge.players)) as player:
                r["found"].push(value(measure, player))
    return r.finish()


class StudyWriter:
    """Writes the routine that notes what was open, which places changed, who led, and who had which pieces."""

    def __init__(self, judge: Judge, steered: Collection[int]) -> None:
        program = judge.program
        self._judge, self._steered = judge, steered
        self.places = [program.kinds[name] for name in PLACES if program.kinds.get(name)]
        *self.place_starts, self.place_count = accumulate(map(len, self.places), initial=0)
        self._hands = [
            each for each in program.variables if each.owner is judge.players and self._pieces(each.type.kind)
        ]
        self._rows = [row for row in program.scoring.rows if row.available and self._pieces(row.kind)]
        kinds = [*(each.type.of for each in self._hands), *(row.kind for row in self._rows if row.kind)]
        self.pieces = list(dict.fromkeys(kind.copies_of or kind for kind in kinds))
        *self.piece_starts, self.piece_count = accumulate(map(len, self.pieces), initial=0)

    def _pieces(self, kind: Kind | None) -> bool:
        return bool(kind and (kind.copies_of or kind).name in self._judge.program.pieces)

    def routine(self, *, with_scores: bool) -> Function:
        """`watched` has the first code and the end of each range. `changes` counts the moves that change each place.

        For each game, `found` gains the COUNTS of each range, and then each seat's score at each quarter but the
        last. It ends with a mark for each seat and piece: 1 if the seat had the piece, and 2 if chance gave it.
        """
        judge, seats = self._judge, len(self._judge.players)
        r = Routine("study", games=CODES, codes=CODES, found=CODES, watched=CODES, changes=CODES)
        replay, before, lines = _Replay(judge, r), r.twin(), options_for(r)
        counts = r.array(NUMBER, r["watched"].length // 2 * COUNTS)
        scores, marks = r.array(NUMBER, (QUARTERS - 1) * seats), r.array(NUMBER, seats * self.piece_count)
        with replay.each_game():
            self._note_hands(r, marks, is_start=True)
            if with_scores:
                self._note_sheets(r, marks, lines, is_start=True)
            quarter = r.let(1)
            with replay.each_move() as (number, player, code):
                with r.repeating(r.value(with_scores) & (quarter * replay.length < (number + 1) * QUARTERS)):
                    with r.each(everything(judge.players)) as seat:
                        scores[(quarter - 1) * seats + seat].set(r.call(judge.program.scoring.total, seat))
                    _add(quarter, 1)
                judge.add_passes(r, player, replay.options)
                self._count_options(r, replay.options, code, counts)
                r.restore(before, None)
                r.call(judge.play.push, player, code, replay.options)
                self._count_changes(r, before)
                self._note_hands(r, marks, is_start=False)
            if with_scores:
                self._note_sheets(r, marks, lines, is_start=False)
            for figures in (counts, scores, marks):
                with r.counting(figures.length) as n:
                    r["found"].push(figures[n])
                    figures[n].set(0)
        return r.finish()

    def _count_options(self, r: Routine, options: Value, code: Value, counts: Value) -> None:
        with r.counting(r["watched"].length // 2) as watched:
            first, end, within = r.let(r["watched"][watched * 2]), r.let(r["watched"][watched * 2 + 1]), r.let(0)
            with r.counting(options.length) as n, r.when((options[n] >= first) & (options[n] < end)):
                _add(within, 1)
            with r.when(within > 0):
                _add(counts[watched * COUNTS + OPEN], 1)
                with r.when(within < options.length):
                    _add(counts[watched * COUNTS + OPTIONAL], 1)
                    _add(counts[watched * COUNTS + CHOSEN], ((code >= first) & (code < end)).choose(1, 0))

    def _count_changes(self, r: Routine, before: Value) -> None:
        """A place changes if its own state does, or if it comes into a part of the state or leaves one."""
        for kind, start in zip(self.places, self.place_starts, strict=True):
            changed = r.let(0, kind.set)
            for variable in self._judge.program.variables:
                if kind not in (variable.owner, variable.type.kind):
                    continue
                with _each_owner(r, variable) as owner:
                    now = r.slot(variable, owner)
                    was = r.let(ops.Within(now.type, (before.term, now.term)))
                    with r.when(was.ne(now)):
                        if variable.owner is kind and owner is not None:
                            _add(changed, owner)
                        if variable.type.kind is kind and variable.type.form != "route":
                            old, new = _as_set(r, was), _as_set(r, now)
                            _add(changed, (old - new) + (new - old))
            with r.each(changed) as place:
                _add(r["changes"][place.cast() + start], 1)

    def _marker(self, r: Routine, marks: Value, kind: Kind, *, by_chance: bool) -> Callable[[Value, Value], None]:
        start = self.piece_starts[self.pieces.index(kind.copies_of or kind)]

        def mark(seat: Value, piece: Value) -> None:
            number = piece.lookup((*kind.originals, 0), NUMBER) if kind.copies_of else piece.cast()
            at = r.let(seat.cast() * self.piece_count + start + number)
            with r.when(marks[at] < 1 + by_chance):
                marks[at].set(1 + by_chance)

        return mark

    def _note_hands(self, r: Routine, marks: Value, *, is_start: bool) -> None:
        for hand in self._hands:
            mark = self._marker(r, marks, hand.type.of, by_chance=is_start or hand.slot not in self._steered)
            with r.each(everything(self._judge.players)) as seat, r.each(_as_set(r, r.slot(hand, seat))) as piece:
                mark(seat, piece)

    def _note_sheets(self, r: Routine, marks: Value, lines: Value, *, is_start: bool) -> None:
        for row in self._rows:
            assert row.kind
            mark = self._marker(r, marks, row.kind, by_chance=is_start)
            with r.each(everything(self._judge.players)) as seat:
                lines.empty()
                r.call(row.figures, seat, lines)
                with r.counting(lines.length // (2 + len(row.parts))) as n:
                    mark(seat, lines[n * (2 + len(row.parts))].cast(row.kind.one))


@contextmanager
def _each_owner(r: Routine, variable: Variable) -> Iterator[Value | None]:
    if variable.owner is None:
        yield None
    else:
        with r.each(everything(variable.owner)) as owner:
            yield owner


def _as_set(r: Routine, value: Value) -> Value:
    """One element, a set or a list, as a set."""
    if value.type.form != "list":
        return r.let(value, value.type.of.set)
    found, items = r.let(0, value.type.of.set), r.let(value)
    with r.counting(items.length) as n:
        _add(found, items[n])
    return found
