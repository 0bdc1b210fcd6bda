"""What the practised bot asks of a game: practice by self-play, and a move by what it has learned."""

import re
import sys
from array import array
from collections.abc import Callable, Sequence
from random import Random

from linework.engine.core.backends.interface import TrapError, Vectors
from linework.engine.core.compiler.passes.caching import work_of_call
from linework.engine.core.game.game import Game, View
from linework.engine.core.game.notation import Move
from linework.engine.core.game.position import generator
from linework.engine.core.game.practice_files import Practice, keep_practice, read_practice
from linework.engine.core.runtime.bots.network import BIAS, LANES, MIND, OFFSET, ONE, OUTPUT, mind_of
from linework.engine.core.runtime.bots.self_play import PROGRESS
from linework.engine.core.runtime.bots.tree import POINT
from linework.engine.errors import DefinitionError, UsageError

LEARNER = 2
"""Raise this with any change to what practice learns, so that older practice is not used."""
_MOST_WORK, _WORK_A_CHOICE = 8_000_000_000, 800_000
"""Work is counted in moves tried, each at a cost that is guessed from the rules. A unit takes about a nanosecond."""
_WITH_RIVALS = 3
"""A choice gets this many times the work where other seats' moves must be tried too."""
_FEWEST_TRIED = 100
_SLOWNESS_OF_PYTHON = 1000
_TRIALS = 16, 200
"""The fewest and the most games before learning begins. They show how long a game is, and how its results spread."""
_LEAST_PRACTICE, _PRACTICE_BY_SIZE = 1_000_000, 20
"""The moves that a small game needs tried: so many for the cube of its size, which is the moves that a game offers."""
_MOST_TRUST = 30
_HAS_DISK = sys.platform != "emscripten"
_STEPS = 100
_MOST_FAULTS = 10
_GAMES, _BUDGET, _WORK = PROGRESS.index("games"), PROGRESS.index("budget"), MIND.index("work")


def practice_seed(spec: str) -> int | None:
    """The seed in `practised:seed=3`, 0 for `practised`, and None for any other bot. Raises UsageError."""
    name, colon, detail = spec.strip().partition(":")
    if name != "practised":
        return None
    if colon and not re.fullmatch(r"seed=[0-9]{1,18}", detail):
        raise UsageError(f"There is no bot {spec[:60]!r}. Write practised, or give a seed, as in practised:seed=3.")
    return int(detail.removeprefix("seed=") or 0)


def practise(
    game: Game, seed: int = 0, *, backend: str | None = None, progress: Callable[[float], None] | None = None
) -> Practice:
    """What a bot learns of this game with this seed. It practises only if that is neither in memory nor on disk.

    `progress` is then told, now and again, what share of the practice is done.
    """
    if (known := practice_if_done(game, seed, backend)) is not None:
        return known
    game.bulk.native(game.bulk.self_play.go_on, backend)  # if this fails, the back end is Python from now on
    name = game.bulk.backend(backend).name
    if (practice := practice_if_done(game, seed, backend)) is None:
        practice = game.bulk.practices[seed, name] = _Session(game, seed, name).run(progress or (lambda _: None))
        if _HAS_DISK:
            keep_practice(_key(game, seed, name), practice)
    return practice


def practice_if_done(game: Game, seed: int, backend: str | None) -> Practice | None:
    bulk, name = game.bulk, game.bulk.backend(backend).name
    if (seed, name) not in bulk.practices:
        found = read_practice(_key(game, seed, name)) if _HAS_DISK else None
        if found is None or len(found.weights) != bulk.network.rows * LANES:
            return None
        bulk.practices[seed, name] = found
    return bulk.practices[seed, name]


def _key(game: Game, seed: int, backend: str) -> str:
    """The fingerprint covers the rules and the map."""
    return repr((LEARNER, game.definition.fingerprint, game.players, sorted(game.options.items()), seed, backend))


class _Session:
    """One bot's practice. A game in which a rule fails is left out, since play will report the fault if it meets it."""

    def __init__(self, game: Game, seed: int, backend: str) -> None:
        bulk, random, rows = game.bulk, Random(f"practice {seed}"), game.bulk.network.rows
        self._blank, self._is_native, self._faults = game.machine.blank, backend != "python", 0
        self._go_on = bulk.native(bulk.self_play.go_on, backend) or game.machine.backend[bulk.self_play.go_on]
        self._cost = work_of_call(bulk.network.weigh) // 7 + rows // 4
        self._cost *= 1 if self._is_native else _SLOWNESS_OF_PYTHON
        self._effort = _WORK_A_CHOICE * (_WITH_RIVALS if len(game.teams) > 1 else 1) // self._cost
        self._progress = [random.getrandbits(58) if name == "seed" else 0 for name in PROGRESS]
        self._mind, self._weights = mind_of(), _first_weights(rows, random)
        self._training = Vectors(LANES, array("i", [0]) * (rows * LANES)), [0] * rows, [0] * rows

    def run(self, report: Callable[[float], None]) -> Practice:
        progress, mind, most = self._progress, self._mind, _MOST_WORK // self._cost
        self._play(_TRIALS[0], 2**60)
        self._play(_TRIALS[1], most // 50)
        spread = progress[PROGRESS.index("most")] - progress[PROGRESS.index("least")]
        mind[MIND.index("unit")] = max(spread // 4, POINT)
        size = mind[_WORK] // progress[_GAMES] + 1
        enough = max(_LEAST_PRACTICE, _PRACTICE_BY_SIZE * size**3)
        budget = progress[_BUDGET] = mind[_WORK] + min(most, enough) + 1
        steps = _STEPS * budget // (most + 1) + 1
        for step in range(1, steps + 1):
            self._play(2**60, budget * step // steps)
            report(step / steps)
        effort, note = max(self._effort, _FEWEST_TRIED * self._is_native), ""
        trust = 1 + min(4 * progress[_GAMES] // size**2, _MOST_TRUST)
        if self._faults >= _MOST_FAULTS:
            note = "The bot stopped practising early, because the rules failed in several of its games."
        elif not self._is_native:
            note = (
                f"On the Python back end the bot has practised only {progress[_GAMES]:,} games, so it may play badly."
            )
        return Practice(progress[_GAMES], note, mind[MIND.index("unit")], effort, trust, self._weights.numbers)

    def _play(self, games: int, work: int) -> None:
        """Practises until either count is reached. After a trap, it goes on in ever shorter calls to find the game."""
        progress, mind, stride = self._progress, self._mind, work
        while progress[_GAMES] < games and mind[_WORK] < work and self._faults < _MOST_FAULTS:
            stride = min(stride, work - mind[_WORK], 2**24)
            try:
                self._go_on(self._blank[:], games, mind[_WORK] + stride, progress, mind, self._weights, *self._training)
            except (TrapError, DefinitionError):
                if stride == 1 or not self._is_native:
                    progress[_GAMES] += 1
                    self._faults, stride = self._faults + 1, work
                else:
                    stride //= 2


def _first_weights(rows: int, random: Random) -> Vectors:
    """Small weights by chance, so that no two lanes learn the same."""
    size = ONE // 100
    weights = Vectors(LANES, array("i", random.choices(range(-size, size + 1), k=rows * LANES)))
    weights[OUTPUT] = [ONE // 5 * (-1) ** lane for lane in range(LANES)]
    weights[OFFSET] = [0] * LANES
    weights[BIAS] = [ONE // 5] * LANES
    return weights


def practised_move(view: View, moves: Sequence[Move], practice: Practice, random: Random, backend: str | None) -> Move:
    """The best of some legal moves, by what has been learned and a short search."""
    bulk, by_code = view.game.bulk, {move.code: move for move in moves}
    luck, mind = (
        generator(random.getrandbits(60)),
        mind_of(unit=practice.unit, effort=practice.effort, trust=practice.trust),
    )
    arguments = view.player, sorted(by_code), luck, mind, Vectors(LANES, practice.weights)
    return by_code[bulk.call(bulk.lookahead.choose, backend, view.slots_for_bots, *arguments)]
