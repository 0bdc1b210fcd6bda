"""Trial games: played at random, and in the stubborn ways that random play hardly ever finds."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from random import Random
from time import process_time

from linework.engine.checks.out_of_reach import OutOfReach
from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.game.empty_draws import EmptyDraws
from linework.engine.core.game.game import Game, State
from linework.engine.core.game.notation import Move
from linework.engine.errors import DefinitionError, Fault, fail

SECONDS_A_GAME = 10
SECONDS_IN_ALL = 60
_FULL_LOOKS = 200
_MOVES_FOR_SHUFFLES, _MOST_SHUFFLES = 800, 30

Played = Generator[Fault, None, int]
"""A game's faults, and then the number of its moves."""
Style = Callable[[Sequence[Move]], Move]
_STUBBORN: dict[str, Style] = {
    "always passes": lambda moves: next((move for move in moves if move.is_pass), moves[0]),
    "takes the first move": lambda moves: _active(moves)[0],
    "takes the last move": lambda moves: _active(moves)[-1],
}


class Trials:
    """Keeps the time for all the set-ups of one file. `on_move` is called often, for a progress bar."""

    def __init__(self, seeds: range, on_move: Callable[[], None] = lambda: None) -> None:
        self.seeds, self._on_move = seeds, on_move
        self.out_of_reach = OutOfReach()
        self._deadline = process_time() + SECONDS_IN_ALL
        self._out_of_time = False
        self._spare_moves = _MOVES_FOR_SHUFFLES

    def faults(self, game: Game, command: str) -> Iterator[Fault]:
        """Plays one set-up, which `command` would validate alone.

        A fault that only a stubborn player meets is a warning.
        """
        longest, self._empty_draws = 0, EmptyDraws(game)
        self.out_of_reach.set_up(game)
        for seed in self.seeds:
            try:
                longest = max(longest, (yield from self._at_random(game, seed)))
            except DefinitionError as error:
                yield from _with_hint(error, "A random game", f"{command} --seed {seed}")
                return
        for habit, style in _STUBBORN.items() if longest else ():
            try:
                # A game may well go on for ever while all its players are stubborn.
                yield from self._play(game.start(self.seeds[0]), style, 2 * longest + 100, looks=0)
            except DefinitionError as error:
                found = _with_hint(error, f"A game where everyone {habit}", f"{command} --seed {self.seeds[0]}")
                yield from (replace(fault, warning=True) for fault in found)
        yield from self._more_shuffles(game, longest, command) if longest else ()

    def _more_shuffles(self, game: Game, length: int, command: str) -> Iterator[Fault]:
        """Plays quick games with other seeds, once for each file. A pile may run out in only one order of many."""
        for seed in range(self.seeds.stop, self.seeds.stop + min(self._spare_moves // length, _MOST_SHUFFLES)):
            if self._empty_draws.are_possible:
                try:
                    yield from self._play(game.start(seed), _mostly_active(seed), 2 * length, looks=0)
                except DefinitionError as error:
                    found = _with_hint(error, "A random game", f"{command} --seed {seed}")
                    yield from (replace(fault, warning=True) for fault in found)
        self._spare_moves = 0

    def _at_random(self, game: Game, seed: int) -> Played:
        state = game.start(seed)
        played = yield from self._play(state, _mostly_active(seed), MOST_MOVES, _FULL_LOOKS)
        if played == MOST_MOVES:
            raise state.too_long()
        if state.is_over and not played:
            place = game.outline["flow"].key_place
            yield Fault("The game ended without asking for a move.", place, "Check each 'ask' and its actions.", True)
        return played

    def _play(self, state: State, style: Style, most: int, looks: int) -> Played:
        """Plays at most `most` moves.

        Before the first `looks` of them and at the end, it works out all that a player sees.
        """
        deadline, played = process_time() + SECONDS_A_GAME, 0
        while played < most and not state.is_over and not self._out_of_time:
            if process_time() > min(deadline, self._deadline):
                self._out_of_time = True
                yield _cut_short(state.game, played, in_all=self._deadline < deadline)
                break
            if played < looks:
                _look(state)
            yield from self._empty_draws.warnings(state) if played < _FULL_LOOKS else ()
            moves = _distinct_moves(state)
            self.out_of_reach.see_moves(state.game, moves)
            state.play(style(moves))
            played += 1
            self._on_move()
        if state.is_over:
            _look(state)
            state.score_sheet()
            self.out_of_reach.see_end(state)
            for player in range(state.game.players):
                state.tie_breaks(player)
            state.game.cards()
        return played


def _mostly_active(seed: int) -> Style:
    random = Random(seed)
    return lambda moves: random.choice(_active(moves) if random.random() < 0.9 else moves)


def _active(moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if not move.is_pass] or moves


def _distinct_moves(state: State) -> Sequence[Move]:
    moves, seen = state.legal_moves(), set[str]()
    for move in moves:
        if move.text in seen:
            place = state.game.outline["actions"][move.action].key_place
            raise fail(f"Two legal moves are both written '{move}'.", place, "Give them different notations.")
        seen.add(move.text)
    return moves


def _look(state: State) -> None:
    state.prompt()
    state.scene_records()
    state.score_records()
    state.estimate(next(iter(state.to_act), 0))


def _with_hint(error: DefinitionError, which_game: str, command: str) -> Iterator[Fault]:
    repeat = f"{which_game} ran into this. To repeat it: {command} --games 1"
    return (replace(fault, hint=f"{fault.hint} {repeat}".strip()) for fault in error.faults)


def _cut_short(game: Game, played: int, *, in_all: bool) -> Fault:
    place = game.outline["flow"].key_place
    if in_all:
        hint = "Try one set-up at a time, with --players and --option."
        return Fault(f"The trial games were stopped after {SECONDS_IN_ALL} seconds.", place, hint, warning=True)
    message = f"A trial game was still going after {SECONDS_A_GAME} seconds and {played:,} moves. No more were played."
    return Fault(message, place, "If it should have ended by then, check each 'until'.", warning=True)
