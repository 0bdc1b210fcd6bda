"""Finds an objective, a requirement or a part of the score that cannot be met on this map.

Bounds prove that. Where they do not, an author's own rule is watched in the trial games, and if nobody met it there, a
player who tries for nothing else has a few goes. A rule is reported only if it is out of reach in every set-up.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from time import process_time

from linework.engine.checks.bounds import Bounds, Limits
from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game, State
from linework.engine.core.game.notation import Move
from linework.engine.core.source.merge import KeyPath
from linework.engine.errors import Fault, LineworkError, Place
from linework.engine.rulebook.pieces import is_a_goal

_GOES, _MOST_MOVES, _MOST_WEIGHED, _MOST_SECONDS = 6, 400, 12, 5
_FAR_OFF = 0.6
"""A player who looks one move ahead gets at least this share of a goal that a good player can reach."""
_OFTEN = 100


@dataclass
class _Goal:
    """`rule` is a condition, or else some points. `place` is where its author can change it."""

    what: str
    rule: Rule
    place: Place
    is_own: bool
    is_condition: bool = True


@dataclass
class _Watched:
    """`measure` is a formula that must come to `needed`."""

    goal: _Goal
    game: Game
    measure: str
    needed: int
    best: int = 0


class OutOfReach:
    """Give it each set-up and then its trial games, and ask for the `warnings` at the end."""

    def __init__(self) -> None:
        self._proved: dict[KeyPath, Fault] = {}
        self._possible: set[KeyPath] = set()
        self._watched: dict[KeyPath, _Watched] = {}
        self._closed: dict[str, _Goal] = {}
        """The author's own actions that have never been open, by name."""
        self._asked: dict[str, int] = {}
        self._opened: set[str] = set()
        self._games = 0

    def set_up(self, game: Game) -> None:
        limits = Limits(game.outline)
        for goal in _goals(game):
            path, tree = goal.rule.path, goal.rule.expression
            if _is_switched_off(tree, goal.rule, limits):
                continue
            given = _parts(limits, game.outline.rules.at(path[:2])) if path[0] == "scoring" else {}
            found = (limits.holds if goal.is_condition else limits.of)(tree, goal.rule, given)
            if found.least == found.most == 0:
                verdict = "can never be met" if goal.is_condition else "can never score"
                hint = f"That follows from the rule and the map, whatever is played. {_why(limits, goal.rule, given)}"
                self._proved[path] = Fault(f"{goal.what} {verdict} on this map.", goal.place, hint.strip(), True)
                continue
            self._possible.add(path)
            if goal.is_own and path[0] == "actions":
                if path[1] not in self._opened and not game.outline["actions"][path[1]]["pass"]:
                    self._closed.setdefault(path[1], goal)
            elif goal.is_own and path not in self._watched and (measured := _measured(limits, goal)):
                self._watched[path] = _Watched(goal, game, *measured)

    def see_moves(self, game: Game, moves: Sequence[Move]) -> None:
        """Counts a turn for each closed action that could have been among these moves."""
        if self._closed:
            names, actions = {move.action for move in moves}, game.program.actions
            self._opened |= names
            self._closed = {name: goal for name, goal in self._closed.items() if name not in names}
            asked = set.intersection(*(set(action.prompts) for action in actions if action.name in names))
            for action in actions:
                if action.name in self._closed and action.available and asked <= set(action.prompts):
                    self._asked[action.name] = self._asked.get(action.name, 0) + 1

    def see_end(self, state: State) -> None:
        self._games += 1
        for watched in self._watched.values():
            _note(watched, state)

    def warnings(self) -> Iterator[Fault]:
        proved = [path for path in self._proved if path not in self._possible]
        rows = {path[:2] for path in proved if path[0] == "scoring" and path[2:] not in ((), ("total",))}
        yield from (self._proved[path] for path in proved if path[:2] not in rows or path[2:] not in ((), ("total",)))
        deadline = process_time() + _MOST_SECONDS
        for watched in self._watched.values() if self._games else ():
            if _is_far_off(watched) and _tries_in_vain(watched, deadline):
                hint = (
                    f"That is from trial play, and no proof: it needs {watched.needed}, and a player who tried for "
                    f"nothing else got no more than {watched.best} in {_GOES} games."
                )
                yield Fault(f"{watched.goal.what} seems out of reach on this map.", watched.goal.place, hint, True)
        for name, goal in self._closed.items():
            if self._asked.get(name, 0) >= _OFTEN and not any(path[:2] == ("actions", name) for path in proved):
                hint = f"That is from trial play, and no proof: it was refused in all {self._asked[name]:,} turns."
                yield Fault(f"The requirements of '{name}' seem never to be met.", goal.place, hint, warning=True)


def _goals(game: Game) -> Iterator[_Goal]:
    """A rule that is only `false` or 0 is meant to be so. A bundled rule counts only on an author's own map."""
    outline = game.outline
    is_own_map = not outline.map.origin.bundled
    for what, rule, is_condition in _candidates(game):
        if rule.is_formula and rule.expression.type and rule.text not in ("false", "0") and rule.value is not False:
            basis = [rule, *outline.helpers_of([rule.expression], rule)]
            if own := next((each for each in basis if not each.origin.bundled), None):
                yield _Goal(what, rule, own.place, True, is_condition)
            elif is_own_map and (is_condition or rule is outline.rules.at(rule.path[:2])["total"]):
                yield _Goal(what, rule, outline.map["name"].key_place, False, is_condition)


def _candidates(game: Game) -> Iterator[tuple[str, Rule, bool]]:
    outline = game.outline
    for piece in (piece for kind in (*outline["pieces"], *outline.map_pieces) for piece in kind):
        for field in piece.named if piece.name != "each" and not piece["per"] else ():
            if is_a_goal(field):
                name = piece["name"].text if piece["name"] and "{" not in piece["name"].text else piece.name
                yield f"The condition '{field.name}' of '{name}'", field, True
    for action in outline["actions"]:
        for each in action["require"] if action["when"].text != "false" else ():
            yield f"The requirement '{each.name}' of '{action.name}'", each["rule"], True
    for row in (row for row in outline["scoring"] if row["when"].text != "false"):
        yield f"The score row '{row.name}'", row["total"], False
        yield from ((f"The part '{part.name}' of the score row '{row.name}'", part, False) for part in row.named)


def _is_switched_off(tree: Expression, within: Rule, limits: Limits) -> bool:
    """Whether a condition says itself that it is for other players or options, as `count(players) == 4 and …` does."""
    if tree.form == "and_":
        return any(_is_switched_off(side, within, limits) for side in tree.parts)
    return tree.constant is False and limits.holds(tree, within, {}).most > 0


def _parts(limits: Limits, row: Rule) -> dict[str, Bounds]:
    given: dict[str, Bounds] = {}
    for part in row.named:
        given[part.name] = limits.of(part.expression, part, given) if part.is_formula else Bounds()
    return given


def _why(limits: Limits, rule: Rule, given: dict[str, Bounds]) -> str:
    """Names a number that falls short of what it is compared with."""
    for node in rule.expression.walk():
        if node.form == "compare" and node.word in (">", ">=", "==") and node.parts[0].type_form == "number":
            has, needs = (limits.of(side, rule, given) for side in node.parts)
            if has.most < needs.least + (node.word == ">"):
                return f"{' '.join(node.parts[0].span.text.split())} is at most {has.most:,.0f}."
    return ""


def _measured(limits: Limits, goal: _Goal) -> tuple[str, int] | None:
    """For a rule that asks for so much of something: a formula for how much there is, and how much it asks for."""
    tree = goal.rule.expression
    match tree:
        case Expression("conditional", _, (_, condition, Expression("number", "0"))):
            tree = condition
        case Expression("binary", "*", (_, counted)):
            tree = counted
    match tree:
        case Expression("compare", ">" | ">=", (has, needs)) if has.type_form == "number":
            return _asks_for(has.span.text, limits.of(needs, goal.rule, {}), tree.word)
        case Expression("call", "count" | "any", (Expression("generator", _, (value, loop)),)):
            test, source = loop.parts[1] if loop.parts[1:] else value, loop.parts[0].span.text
            if test.form == "compare" and test.word in (">", ">=") and test.parts[0].type_form == "number":
                most = f"max(({test.parts[0].span.text}) for {loop.word} in ({source}))"
                return _asks_for(most, limits.of(test.parts[1], goal.rule, {}), test.word)
    return None


def _asks_for(measure: str, needs: Bounds, sign: str) -> tuple[str, int] | None:
    return (measure, int(needs.least) + (sign == ">")) if needs.least == needs.most > 2 else None


def _is_far_off(watched: _Watched) -> bool:
    return watched.best < watched.needed * _FAR_OFF


def _note(watched: _Watched, state: State) -> None:
    """A measure that cannot be worked out away from its rule gives no verdict."""
    try:
        for player in range(state.game.players) if _is_far_off(watched) else ():
            watched.best = max(watched.best, state.evaluate(watched.measure, player))
    except LineworkError:
        watched.best = watched.needed


def _tries_in_vain(watched: _Watched, deadline: float) -> bool:
    """Whether a player who always takes the move that adds most to the measure stays far off, game after game."""
    with suppress(LineworkError):
        for seed in range(_GOES):
            state, chance = watched.game.start(seed), Random(seed)
            for _ in range(_MOST_MOVES):
                if state.is_over or not _is_far_off(watched) or process_time() > deadline:
                    break
                state = _best_next(watched, state, chance)
                _note(watched, state)
            if not (state.is_over and _is_far_off(watched)):
                return False
        return True
    return False


def _best_next(watched: _Watched, state: State, chance: Random) -> State:
    player, moves = state.to_act[0], state.legal_moves()
    moves = [move for move in moves if not move.is_pass] or moves
    after = []
    for move in chance.sample(moves, min(len(moves), _MOST_WEIGHED)):
        after.append(state.copy())
        after[-1].play(move)
    return max(after, key=lambda each: each.evaluate(watched.measure, player))
