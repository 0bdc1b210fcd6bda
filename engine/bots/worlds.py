"""One guess at all that is hidden, cards to come included, in which plans are played on and compared."""

from random import Random

from linework.engine.bots.budget import Allowance
from linework.engine.bots.judge import Judge
from linework.engine.core.compiler.ir.layout import Data
from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.game.knowledge import Knowledge
from linework.engine.core.game.position import Position, after

_PLAYOUT = 30
"""What a random playout counts for."""


class World:
    def __init__(self, judge: Judge, knowledge: Knowledge, allowance: Allowance, random: Random) -> None:
        assert knowledge.viewer is not None
        self._judge, self._player, self._allowance = judge, knowledge.viewer, allowance
        self._start, self._seed = knowledge.sample(random), random.getrandbits(60)
        self._replies: dict[tuple[int, int, tuple[int, ...]], int] = {}

    def outcome(self, codes: tuple[int, ...], turns: int) -> float:
        """The player's lead after these moves and `turns` more turns of their own, with everybody playing greedily."""
        judge, player, position = self._judge, self._player, self._start.copy()
        random = Random(self._seed)
        for code in codes:
            if code not in position.legal(player):  # a rule has looked at something that is hidden
                break
            position.push(player, code)
        self._allowance.iterations += len(codes)
        for _ in range(MOST_MOVES):
            if position.is_over:
                return judge.lead(position.data, player, over=True)
            if not turns:
                return self._played_out(position, random)
            actor = self._next_actor(position)
            code = self._greedy_move(position, actor, turns, random)
            if actor == player:
                moved, follow_ups = after(judge.machine, position.sight(player), player, code)
                if not follow_ups:
                    turns -= 1
                    if not turns and judge.has_heuristic:
                        return self._lead_at_horizon(position, code, moved)
            position.push(actor, code)
        raise position.too_long()

    def _next_actor(self, position: Position) -> int:
        """In a simultaneous turn the player goes last, so that the rivals' moves are there to be judged."""
        if not position.is_simultaneous:
            return position.actor
        return next((seat for seat in position.to_act if seat != self._player), self._player)

    def _greedy_move(self, position: Position, actor: int, turns: int, random: Random) -> int:
        legal = position.legal(actor)
        # A rival who moves at the same time, and has the same choice as against another plan, is not asked again.
        question = (actor, turns, tuple(legal)) if position.is_simultaneous and actor != self._player else None
        if question in self._replies:
            self._allowance.iterations += 1
            return self._replies[question]
        self._allowance.iterations += len(legal)
        code = self._judge.best(position.sight(actor), actor, legal, random)
        if question:
            self._replies[question] = code
        return code

    def _lead_at_horizon(self, position: Position, code: int, after: Data) -> float:
        """Judged before the flow runs on, as a greedy move is, unless this move ends the game."""
        judge, player = self._judge, self._player
        rivals = [seat for seat in range(judge.machine.players) if seat != player]
        views = [after if not position.is_simultaneous else position.sight(seat) for seat in rivals]
        position.push(player, code)
        if position.is_over:
            return judge.lead(position.data, player, over=True)
        return judge.own(after, player) - max(map(judge.own, views, rivals), default=0)

    def _played_out(self, position: Position, random: Random) -> float:
        """With no heuristic, only the end of the game tells: some scores count nothing before it."""
        self._allowance.iterations += _PLAYOUT
        position.play_out(random.getrandbits(60))
        return self._judge.lead(position.data, self._player, over=True)
