"""A game's compiled rules, working on bare slots and move codes."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from linework.engine.core.backends.python.compiler import Compiler
from linework.engine.core.backends.python.runtime import MOVED, Data, Dice, Memo
from linework.engine.core.backends.python.steps import Steps
from linework.engine.core.compiler.language.terms import Function
from linework.engine.core.compiler.language.vocabulary import LOG, OFFERS, PROMPT
from linework.engine.core.compiler.sections.model import Action, Rules
from linework.engine.core.errors import DefinitionError, fail
from linework.engine.core.game.deals import Dealer


class Machine:
    def __init__(self, rules: Rules, compiler: Compiler) -> None:
        self.rules, self.compiler = rules, compiler
        self.vocabulary = vocabulary = rules.checker.vocabulary
        self.players = len(vocabulary.players)
        self.dice = Dice(vocabulary.streams)
        self.dealer = Dealer(compiler, self.dice, vocabulary)
        listings = compiler.exclusions.listings(rules)
        self.steps = Steps(compiler.exclusions.kept_by(rules.flow), vocabulary, compiler, self.dice)
        self.moves = Memo(lambda prompt: compiler[listings[prompt]])
        self._first_codes = [action.first_code for action in rules.actions]
        self._effects = Memo(lambda after: compiler[rules.actions[after - 1].effect])
        self._free_passes = Memo(lambda prompt: compiler[rules.prompts[prompt].free_passes])
        self._all_passes = Memo(lambda prompt: compiler[rules.prompts[prompt].all_passes])
        self.blank: Data = vocabulary.slots[:]
        compiler[rules.set_up](self.blank)

    def call(self, function: Function, data: Data, *arguments: int) -> Any:
        return self.compiler[function](data, *arguments)

    def function(self, function: Function) -> Callable[..., Any]:
        """The compiled function itself, for a caller in a hurry. It takes the slots, then its parameters."""
        return self.compiler[function]

    def action_of(self, code: int) -> Action:
        return self.rules.actions[bisect_right(self._first_codes, code) - 1]

    def passes(self, data: Data, player: int, stuck: bool) -> list[int]:
        codes: list[int] = (self._all_passes if stuck else self._free_passes)[data[PROMPT]](data, player)
        return codes

    def apply(self, data: Data, player: int, code: int) -> list[int] | None:
        """Makes a legal move. Returns the moves of a follow-up, if one was offered that has any."""
        data[LOG] = (data[LOG], MOVED, player, code)
        waiting = data[OFFERS]
        if waiting:
            data[OFFERS] = ()
        self._effects[bisect_right(self._first_codes, code)](data, player, code)
        offers = data[OFFERS]
        return self.follow_up(data, player, offers + waiting) if offers or waiting else None

    def follow_up(self, data: Data, player: int, offers: tuple[int, ...]) -> list[int] | None:
        for position, prompt in enumerate(offers):
            moves: list[int] = self.moves[prompt](data, player)
            if moves:
                data[PROMPT], data[OFFERS] = prompt, offers[position + 1 :]
                return moves
        data[OFFERS] = ()
        return None

    def endless(self, step: int, message: str) -> DefinitionError:
        loop = self.steps.loop_of(step)
        hint = "Make sure that the steps of this loop can change its condition."
        return fail(message, loop.place if loop else None, hint if loop else "Make sure that every loop can end.")
