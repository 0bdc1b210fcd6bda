"""A game in progress, in move codes. States, bots and simulations all play through this."""

from collections.abc import Callable
from typing import Any, NamedTuple

from linework.engine.core.backends.python.runtime import ASKING, DROPPED, MEMBERS, OVER, PICKED_ONE, Data
from linework.engine.core.bits import NONE
from linework.engine.core.compiler.language.limits import FLOW_STEPS, LOOP_STEPS, MOST_MOVES
from linework.engine.core.compiler.language.statements import Pick
from linework.engine.core.compiler.language.vocabulary import (
    ASKED,
    CHANCE,
    LOG,
    MANUAL,
    NAMES,
    NARRATE,
    NEXT_STEP,
    OFFERS,
    PICKED,
    PROMPT,
    SEED,
)
from linework.engine.core.game.machine import Machine


class Fork(NamedTuple):
    """One player's side of a simultaneous turn: their own copy of the state, with their own moves alone."""

    data: Data
    options: list[int] | None
    played: tuple[int, ...]


class Position:
    """`actor` is the first player who must act, or NONE, and `options` their legal moves other than passes."""

    __slots__ = ("actor", "data", "forks", "machine", "options", "status")

    def __init__(self, machine: Machine, data: Data, status: int = ASKING) -> None:
        self.machine, self.data, self.status = machine, data, status
        self.actor: int = NONE
        self.options: list[int] = []
        self.forks: dict[int, Fork] | None = None

    @staticmethod
    def start(
        machine: Machine, seed: int, *, manual: bool = False, narrate: bool = False, names: tuple[str, ...] = ()
    ) -> "Position":
        data = machine.blank[:]
        data[SEED], data[MANUAL], data[NARRATE], data[NAMES] = seed, manual, narrate, names
        position = Position(machine, data)
        position.go_on()
        return position

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        twin.machine, twin.data, twin.status = self.machine, self.data[:], self.status
        twin.actor, twin.options, twin.forks = self.actor, self.options, self.forks
        return twin

    @property
    def is_over(self) -> bool:
        return self.status == OVER

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.forks is not None:
            return tuple(player for player, fork in self.forks.items() if fork.options is not None)
        return () if self.actor == NONE else (self.actor,)

    def sight(self, player: int | None) -> Data:
        """The slots with this player's own moves of a simultaneous turn, and nobody else's."""
        return self.forks[player].data if self.forks is not None and player in self.forks else self.data

    def legal(self, player: int) -> list[int]:
        """All of a player's legal moves, with the passes last."""
        if self.forks is not None:
            options = self.forks[player].options if player in self.forks else None
        else:
            options = self.options if player == self.actor else None
        return [] if options is None else options + self.machine.passes(self.sight(player), player, not options)

    def score(self, player: int) -> int:
        total: int = self.machine.call(self.machine.rules.scoring.total, self.sight(player), player)
        return total

    def winners(self) -> tuple[int, ...]:
        """Who leads, after the tie-breaks."""
        machine = self.machine
        totals = [self.score(player) for player in range(machine.players)]
        tied = [player for player, total in enumerate(totals) if total == max(totals)]
        if len(tied) == 1:
            return (tied[0],)
        breaks = [machine.call(machine.rules.scoring.tie_breaks, self.data, player) for player in tied]
        return tuple(player for player, values in zip(tied, breaks, strict=True) if values == max(breaks))

    def push(self, player: int, code: int) -> None:
        """Makes a move that the caller knows to be legal."""
        if self.forks is None:
            follow_up = self.machine.apply(self.data, player, code)
            if follow_up is None:
                self.go_on()
            else:
                self.options = follow_up
            return
        fork = self.forks[player]
        data = fork.data[:]
        follow_up = self.machine.apply(data, player, code)
        self._await(self.forks | {player: Fork(data, follow_up, (*fork.played, code))})

    def play_out(self, random: Callable[[], float]) -> None:
        """Plays to the end, picking evenly among the legal moves and passing only when there is no other."""
        passes, push = self.machine.passes, self.push
        for _ in range(MOST_MOVES):
            actor = self.actor
            if actor == NONE:
                return
            options = self.options or passes(self.sight(actor), actor, True)
            push(actor, options[int(random() * len(options))])
        raise self.too_long()

    def too_long(self) -> Exception:
        return self.machine.endless(self.data[NEXT_STEP], f"The game has not ended after {MOST_MOVES:,} moves.")

    def go_on(self) -> None:
        """Runs the flow until somebody has a move, chance is awaited or the game is over."""
        machine, data = self.machine, self.data
        steps, step, steps_left = machine.steps, data[NEXT_STEP], FLOW_STEPS
        machine.compiler.meter.left = LOOP_STEPS
        while steps_left:
            steps_left -= 1
            step = steps[step](data)
            if step >= 0:
                continue
            self.status = step
            if step == ASKING:
                if self.ask():
                    return
            elif step == OVER or data[MANUAL]:
                self.actor, self.options = NONE, []
                return
            else:
                machine.dealer.deal(data, machine.dealer.at_random(data))
                data[CHANCE] = None
            step = data[NEXT_STEP]
        raise machine.endless(step, f"The game went through {FLOW_STEPS:,} steps without asking for a move.")

    def ask(self) -> bool:
        """Puts the current prompt to the players who are asked. One who has no move at all is skipped."""
        data = self.data
        asked = data[ASKED]
        if asked & (asked - 1) or not asked:
            return self._ask_together(asked)
        self.actor = actor = asked.bit_length() - 1
        self.options = options = self.machine.moves[data[PROMPT]](data, actor)
        return True if options else bool(self.machine.passes(data, actor, True))

    def _ask_together(self, asked: int) -> bool:
        machine, base, forks = self.machine, self.data[:], {}
        for player in MEMBERS[asked]:
            moves = machine.moves[base[PROMPT]](base, player)
            if moves or machine.passes(base, player, True):
                forks[player] = Fork(base, moves, ())
        if forks:
            self._await(forks)
        return bool(forks)

    def _await(self, forks: dict[int, Fork]) -> None:
        for player, fork in forks.items():
            if fork.options is not None:
                self.forks, self.actor, self.options = forks, player, fork.options
                return
        self.forks = None
        prompt = self.data[PROMPT]
        for player, fork in forks.items():
            self._commit(player, prompt, fork.played)
        self.go_on()

    def _commit(self, player: int, prompt: int, played: tuple[int, ...]) -> None:
        """A simultaneous turn's moves take effect in seat order. One that an earlier seat has spoilt is dropped."""
        machine, data = self.machine, self.data
        data[PROMPT] = prompt
        options: list[int] | None = machine.moves[prompt](data, player)
        for code in played:
            if options is not None and (code in options or code in machine.passes(data, player, not options)):
                options = machine.apply(data, player, code)
            else:
                data[LOG], options = (data[LOG], DROPPED, player, code), None
        data[OFFERS] = ()

    def resolve(self, outcome: int | tuple[int, ...] | None = None) -> None:
        """Settles the awaited chance: an element, or the hands of a deal. With no outcome, the seed decides."""
        machine, data = self.machine, self.data
        site, pool, stream = data[CHANCE]
        if isinstance(site, Pick):
            log = data[LOG]
            machine.dice.pick(data, pool, stream, site)  # keeps the stream in step with a seeded game
            if outcome is not None:
                data[PICKED], data[LOG] = outcome, (log, PICKED_ONE, site, outcome)
        else:
            hands = machine.dealer.at_random(data)
            machine.dealer.deal(data, outcome if isinstance(outcome, tuple) else hands)
        data[CHANCE] = None
        self.go_on()

    def log(self, player: int | None = None) -> list[tuple[int, Any, Any]]:
        """All that has happened, oldest first, with the player's own moves of an unfinished simultaneous turn."""
        entries, log = [], self.sight(player)[LOG]
        while log is not None:
            entries.append(log[1:])
            log = log[0]
        return entries[::-1]
