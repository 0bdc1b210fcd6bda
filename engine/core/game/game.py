"""A loaded game: its definition, checked and compiled for a number of players and a set of options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from random import SystemRandom
from types import MappingProxyType
from typing import Any

from linework.engine.core.backends.python.compiler import Compiled, Compiler
from linework.engine.core.board.build import build_board
from linework.engine.core.compiler.language import terms
from linework.engine.core.compiler.language.syntax import typed_in
from linework.engine.core.compiler.language.terms import Function, Var
from linework.engine.core.compiler.language.types import Type
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.compiler.sections.build import RulesBuilder
from linework.engine.core.compiler.sections.declarations import declared_options, option_values
from linework.engine.core.compiler.sections.labels import labels_of_things
from linework.engine.core.compiler.sections.reminders import reminder_of
from linework.engine.core.errors import Fault, UsageError, fail
from linework.engine.core.game.machine import Machine
from linework.engine.core.game.notation import Move, Notation
from linework.engine.core.game.position import Position
from linework.engine.core.game.scene import Face
from linework.engine.core.game.state import State
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.nodes import Scalar, plain


@dataclass(frozen=True)
class ScoreBox:
    """A score row as a printed sheet has it. A row with `for` has a column for each item."""

    name: str
    label: str
    columns: tuple[str, ...]
    parts: tuple[str, ...]
    reminder: str
    track: tuple[int, ...] = ()


@dataclass(frozen=True)
class ActionInfo:
    """`pattern` is how it is typed, and `rules` names all that can refuse it."""

    name: str
    about: str
    pattern: str
    is_pass: bool
    available: bool
    rules: tuple[str, ...]


def player_counts(definition: Definition) -> range:
    written = definition.rules.entries.get("players")
    counts = plain(written) if written else {}
    least = counts.get("min", 1)
    if counts.get("max", least) < least:
        raise fail("'max' is less than 'min'.", definition.rules.key_place("players"), "Swap them.")
    return range(least, counts.get("max", least) + 1)


class Game:
    """Immutable. Make one with `load`."""

    def __init__(
        self, definition: Definition, players: int | None = None, options: Mapping[str, object] | None = None
    ) -> None:
        rules, self.definition = definition.rules, definition
        self.name, self.about, self.credits = rules.text("name"), rules.text("about"), rules.text("credits")
        self.player_counts = counts = player_counts(definition)
        self.players = counts[0] if players is None else players
        if self.players not in counts:
            allowed = f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else f"{counts[0]}"
            raise UsageError(f"{self.name} is for {allowed}, not {players}.")
        self.declared_options = declared_options(rules)
        self.options = MappingProxyType(option_values(self.declared_options, options or {}))
        titles = {key: label.text for key, label in labels_of_things(rules).items()}
        self.board = replace(build_board(definition.map), titles=titles)
        builder = RulesBuilder(rules, self.board, self.players, dict(self.options))
        compiler = Compiler(builder.checker.vocabulary)
        builder.check_map(definition.map, compiler.evaluate)
        self.machine = Machine(builder.finish(definition.rule_sources[-1]), compiler)
        self.notation = Notation(self.machine)
        self.compiled_formula = lru_cache(1024)(self._compiled_formula)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.definition, self.players, dict(self.options))

    def __repr__(self) -> str:
        return f"<Game {self.name!r} on {self.board.name!r}, {self.players} players>"

    def start(self, seed: int | None = None, *, manual: bool = False, names: Sequence[str] = ()) -> State:
        """A new game. One seed always gives the same cards. With `manual`, it waits for every chance outcome."""
        seed = SystemRandom().randrange(10**9) if seed is None else seed
        if word := self.machine.rules.labels.get("player"):
            names = [*names, *(f"{word} {seat + 1}" for seat in range(len(names), self.players))]
        return State(self, Position.start(self.machine, seed, manual=manual, narrate=True, names=tuple(names)))

    @property
    def actions(self) -> tuple[ActionInfo, ...]:
        return tuple(
            ActionInfo(a.name, a.about, self.notation.pattern(a), bool(a.passing), a.available, rules)
            for a in self.machine.rules.actions
            for rules in [tuple(rule.name for rule in a.requirements)]
        )

    def move(self, code: int) -> Move:
        return self.notation.move(code)

    def read_move(self, text: str) -> list[Move]:
        """All the moves, legal or not, that are written like this."""
        return [self.notation.move(code) for code in self.notation.read(text)]

    @property
    def warnings(self) -> tuple[Fault, ...]:
        return self.machine.rules.warnings

    def map_warnings(self) -> list[str]:
        return [
            text for texts in self.machine.call(self.machine.rules.map_warnings, self.machine.blank) for text in texts
        ]

    def label(self, name: str) -> str:
        """What the game calls an option, an action or a part of its score."""
        return self.machine.rules.labels.get(name, name.replace("_", " ").capitalize())

    def cards(self) -> list[Face]:
        decks = self.machine.call(self.machine.rules.display.cards, self.machine.blank, 0)
        return [Face(*face) for deck in decks for face in deck]

    def score_boxes(self) -> list[ScoreBox]:
        machine, data, boxes = self.machine, self.start(0).position.data, []
        for row in machine.rules.scoring.rows:
            if row.available:
                short = reminder_of(self.definition.rules, row.name, dict(row.parts), self.options)
                columns = machine.call(row.columns, data, 0)
                boxes.append(ScoreBox(row.name, row.label, columns, short.parts, short.total, short.track))
        return boxes

    def player_scope(self) -> tuple[Var, Scope]:
        """A scope for a formula that is no part of the definition."""
        self.machine.rules.checker.work = 0
        player = Var("player", self.machine.vocabulary.players.one)
        return player, Scope({"player": terms.var(player)})

    def formula(self, text: Scalar) -> Function:
        """A formula about a player, checked against this game."""
        player, scope = self.player_scope()
        return Function((player,), self.machine.rules.checker.formula(text, scope))

    def _compiled_formula(self, text: str | Scalar) -> tuple[Compiled, Type]:
        function = self.formula(typed_in(text) if isinstance(text, str) else text)
        return self.machine.compiler.once(function), function.body.type


def load(
    game: str | Path,
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    map: str | Path | None = None,
    variants: Sequence[str | Path] = (),
) -> Game:
    """Loads a game, variant, map or pack by name or path, for the fewest players unless told.

    Raises DefinitionError for a faulty file, and UsageError for an unknown name, option or player count.
    """
    return Game(load_definition(game, variants, map), players, options)
