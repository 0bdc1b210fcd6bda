"""The public classes: a Game, a State of it, and one player's View of that state.

They stand in one file because each gives the others: a game starts a state, a state names its game and gives views, and
a view gives samples, which are states. The work behind them is done by the other files of this folder.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random, SystemRandom
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakValueDictionary

from linework.engine.core.backends.interface import Compiled
from linework.engine.core.backends.python.backend import PythonBackend
from linework.engine.core.bits import NONE, members
from linework.engine.core.board.words import default_label
from linework.engine.core.compiler.intrinsics import player_name, read_route
from linework.engine.core.compiler.ir import storing
from linework.engine.core.compiler.ir.layout import (
    ACTOR,
    LOG,
    MANUAL,
    MOVED,
    NAMES,
    OVER,
    PROMPT,
    SEED,
    STATUS,
    VIEWER,
    WAITING,
    Data,
)
from linework.engine.core.compiler.ir.terms import record_fields
from linework.engine.core.compiler.ir.traps import typed_in
from linework.engine.core.compiler.ir.types import Type
from linework.engine.core.compiler.program import Program, Row
from linework.engine.core.game import picking, refusals
from linework.engine.core.game.events import Chain, Event, HistoryEntry, as_seen, chain_of, entries_of, event, in_full
from linework.engine.core.game.notation import Move, Notation
from linework.engine.core.game.position import Knowledge, Machine, Position, after
from linework.engine.core.game.scene import Face, Record, Scene, face_of, scene_of
from linework.engine.core.game.sheets import ScoreSheet, score_sheet
from linework.engine.core.source import retelling
from linework.engine.core.source.nodes import Scalar
from linework.engine.core.translation import ENGLISH, speaking, tr
from linework.engine.errors import DefinitionError, Fault, IllegalMoveError, MoveError, UsageError

if TYPE_CHECKING:  # a stored Program plays without the libraries that these need
    from linework.engine.core.compiler.compilation import Compilation
    from linework.engine.core.compiler.outline import Outline
    from linework.engine.core.game.bulk import Bulk
    from linework.engine.core.source.definition import Definition

_stored_games: WeakValueDictionary[bytes, "Game"] = WeakValueDictionary()


@dataclass(frozen=True)
class ActionInfo:
    """`pattern` is how it is typed, and `rules` names all that can refuse it."""

    name: str
    about: str
    pattern: str
    is_pass: bool
    available: bool
    rules: tuple[str, ...]


def _compile(
    definition: "Definition",
    players: int | None,
    options: Mapping[str, object],
    retold: retelling.Retold,
    *,
    checks_map: bool = True,
) -> "Compilation":
    from linework.engine.core.compiler.compilation import Compilation, at_its_removal

    try:
        return Compilation(
            definition, players, options, lambda layout: PythonBackend(layout).evaluate, retold, checks_map=checks_map
        )
    except DefinitionError as error:
        raise DefinitionError(*dict.fromkeys(at_its_removal(fault, definition) for fault in error.faults)) from None


class Game:
    """Immutable, and safe to share between threads. Make one with `load`."""

    def __init__(
        self,
        definition: "Definition",
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        language: str = "",
    ) -> None:
        """Without a `language`, its texts are in the one that its files name."""
        worded = definition.in_language(language or definition.rules.text("language"))

        def build(retold: retelling.Retold, *, checks_map: bool = True) -> None:
            with speaking(worded.rules.text("language")):  # a text that never changes is worded now
                compilation = _compile(worded, players, options or {}, retold, checks_map=checks_map)
            self.__dict__.update(definition=definition, compilation=compilation)
            self._run(compilation.program)

        # Only a compiled game can tell which of its texts a variant has made untrue. It is then compiled again.
        has_changes = definition.has_changed_rules
        try:
            build({})
        except DefinitionError as error:
            if not has_changes or any(fault.place != definition.map.key_place("name") for fault in error.faults):
                raise
            try:  # what the map lacks is said in the game's own words, which must be true too
                build({}, checks_map=False)
            except DefinitionError:
                raise error from None
            build(retelling.retold(self))
        if has_changes and (retold := retelling.retold(self)):
            build(retold)

    def _run(self, program: Program) -> None:
        self.program, self.board, self.players = program, program.board, program.players
        self.name, self.about, self.credits = program.name, program.about, program.credits
        self.all_credits = program.all_credits
        """Who made the rules and the map, and the packs that they came in. This is what every face shows."""
        self.language = program.language
        """The language of the game's own texts, if it names one."""
        self.player_counts, self.declared_options = program.player_counts, program.declared_options
        self.display_settings = program.display.settings
        self.options = MappingProxyType(program.options)
        self.teams = tuple(team.seats for team in program.teams) or tuple((seat,) for seat in range(self.players))
        """The seats that share a result. Without teams, each is alone."""
        self.rivals = {rival.seat: rival.name for rival in program.rivals}
        """The last seats may be played by the rules themselves, and are then never asked. These are their names."""
        self.keeps_secrets = not program.play.has_secrets.body.is_const
        """Whether the game has a zone or a deal that somebody cannot see into."""
        self.machine = Machine(program)
        self.notation = Notation(self.machine)
        self.compiled_formula = lru_cache(1024)(self._compiled_formula)
        self.original = self
        """The game as its files have it, if this one is a translation. Saves and codes are made from that."""
        self.translate: Callable[[str], Game | None] = self._translate
        """Makes the translation into a language, if there is one. A published site has its own way."""
        self._translations = {self.language or ENGLISH: self}

    def in_language(self, language: str) -> "Game":
        """The same game with its texts in that language, as far as its files have been translated.

        Raises DefinitionError for a faulty translation.
        """
        original = self.original
        if language not in original._translations:
            translated = original.translate(language) or original
            translated.original, original._translations[language] = original, translated
        return original._translations[language]

    def _translate(self, language: str) -> "Game | None":
        is_translated = language in self.program.translations
        return Game(self.definition, self.players, self.options, language) if is_translated else None

    @cached_property
    def stored(self) -> bytes:
        """The Program as JSON, for `from_stored`."""
        stored = storing.dumps(self.program)
        _stored_games[stored] = self
        return stored

    @staticmethod
    def from_stored(stored: bytes) -> "Game":
        """Reads no YAML and compiles nothing, unless it is asked for its definition or for a formula's value."""
        if (game := _stored_games.get(stored)) is None:
            game = Game.__new__(Game)
            game.__dict__["stored"] = stored
            game._run(storing.loads(stored, Program))
            _stored_games[stored] = game
        return game

    @cached_property
    def definition(self) -> "Definition":
        from linework.engine.core.source.definition import Definition

        return Definition.from_data(self.program.files)

    @cached_property
    def bulk(self) -> "Bulk":
        """For `Series` and `Search`."""
        from linework.engine.core.game.bulk import Bulk

        return Bulk(self.machine)

    @cached_property
    def compilation(self) -> "Compilation":
        return Game(self.definition, self.players, self.options, self.language).compilation

    @property
    def outline(self) -> "Outline":
        """The rules as they are written, for the tools that show them or change them."""
        return self.compilation.outline

    @property
    def title(self) -> str:
        """The game's name, with its map's name unless that is already part of it."""
        names_its_map = self.board.name.casefold() in self.name.casefold()
        return self.name if names_its_map else tr("{game} on {map}", game=self.name, map=self.board.name)

    @property
    def changed_options(self) -> dict[str, bool | int]:
        """The options that differ from their defaults."""
        return {name: value for name, value in self.options.items() if value != self.declared_options[name].default}

    def listing(self) -> list[str]:
        """The Program as lines of text."""
        from linework.engine.core.compiler.listing import listing
        from linework.engine.files.text import printable

        return [printable(line) for line in listing(self.program)]

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.from_stored, (self.stored,)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Game {self.name!r} on {self.board.name!r}, {self.players} players>"

    def start(self, seed: int | None = None, *, manual: bool = False, names: Sequence[str] = ()) -> "State":
        """A new game. One seed always gives the same cards. With `manual`, it waits for every chance outcome."""
        seed = SystemRandom().randrange(10**9) if seed is None else seed
        if word := self.program.labels.get("player"):
            names = [*names, *(f"{word} {seat + 1}" for seat in range(len(names), self.players))]
        if self.rivals:
            names = [*(player_name(tuple(names), seat) for seat in range(min(self.rivals))), *self.rivals.values()]
        return State(self, Position.start(self.machine, seed, manual=manual, narrate=True, names=tuple(names)))

    @property
    def actions(self) -> tuple[ActionInfo, ...]:
        return tuple(
            ActionInfo(a.name, a.about, self.notation.pattern(a), bool(a.passing), a.available, rules)
            for a in self.program.actions
            for rules in [tuple(rule.name for rule in a.requirements)]
        )

    @cached_property
    def state_parts(self) -> tuple[tuple[str, Type], ...]:
        """The name and type of each part of the `state` section, with one for each owner."""
        return tuple(
            (name, each.type)
            for each in self.program.variables
            for name in (
                [each.name]
                if each.owner is None
                else (f"{each.owner.name}.{one}.{each.name}" for one in each.owner.names)
            )
        )

    def move(self, code: int) -> Move:
        return self.notation.move(code)

    def move_of(self, action: str, chosen: Mapping[str, int]) -> Move:
        """The move, legal or not, with these elements for an action's choices. Only optional ones may be left out."""
        found = next((each for each in self.program.actions if each.name == action), None)
        values = tuple(chosen.get(choice.name, NONE) for choice in found.choices) if found else ()
        if not found or any(value not in choice.values for choice, value in zip(found.choices, values, strict=True)):
            raise UsageError(f"Those choices make no move of '{action}'.")
        return self.move(found.encode(values))

    def read_move(self, text: str) -> list[Move]:
        """All the moves, legal or not, that are written like this."""
        return self.notation.read(text)

    @property
    def warnings(self) -> tuple[Fault, ...]:
        return self.program.warnings

    def map_warnings(self) -> list[Fault]:
        by_rule = self.machine.call(self.program.map_warnings, self.machine.blank)
        return [Fault(**record_fields(each), warning=True) for found in by_rule for each in found]

    def label(self, name: str) -> str:
        """What the game calls an option, an action or a part of its score."""
        return self.program.labels.get(name, default_label(name))

    def cards(self) -> list[Face]:
        decks = self.machine.call(self.program.display.cards, self.machine.blank, 0)
        return [face_of(face) for deck in decks for face in deck]

    def score_columns(self, row: Row, state: "State") -> tuple[str, ...]:
        """The names of all the items that a score row may cover, blank where they depend on the game."""
        return tuple(self.machine.call(row.columns, state.position.data, 0))

    def formula_type(self, text: str | Scalar) -> Type:
        return self.compiled_formula(text)[1]

    def _compiled_formula(self, text: str | Scalar) -> tuple[Compiled, Type]:
        function = self.compilation.formula(typed_in(text) if isinstance(text, str) else text)
        return self.machine.backend.once(function), function.result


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
    from linework.engine.core.source.definition import load_definition

    return Game(load_definition(game, variants, map), players, options)


class Readable(ABC):
    """Players are numbered by seat, from 0."""

    __slots__ = ()
    game: "Game"

    @abstractmethod
    def slots(self, player: int) -> Data:
        """What a rule about this player is worked out on. It must not be changed."""

    @abstractmethod
    def _usual_player(self) -> int: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    def _seat(self, player: int | None) -> int:
        if player is not None and player not in range(self.game.players):
            raise UsageError(f"There is no player {player!r}: the seats are 0 to {self.game.players - 1}.")
        return self._usual_player() if player is None else player

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player_name(self.slots(0)[NAMES], player) for player in range(self.game.players))

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's total as it stands. In a view, that is without the rows that are unknown."""
        machine, seats = self.game.machine, range(self.game.players)
        if self.slots(0)[VIEWER] != NONE:
            return tuple(self.score_sheet(seat).total for seat in seats)
        return tuple(machine.call(machine.program.scoring.total, self.slots(seat), seat) for seat in seats)

    def score_sheet(self, player: int | None = None) -> ScoreSheet:
        """A player's score as it stands, row by row. It is rated, if the game rates it, once the game is over."""
        seat = self._seat(player)
        return score_sheet(self.game.machine, self.slots(seat), seat, rated=self.is_over)

    def forecast(self) -> tuple[ScoreSheet, ...]:
        """Each player's sheet if the game ended now, or nothing if its `display` has no `forecast`."""
        machine = self.game.machine
        if machine.program.display.forecast is None:
            return ()
        data = self._as_if_ended(self._usual_player())
        return tuple(score_sheet(machine, data, seat, rated=False) for seat in range(machine.players))

    def _as_if_ended(self, player: int) -> Data:
        machine, data = self.game.machine, self.slots(player)[:]
        if ending := machine.program.display.forecast:
            machine.call(ending, data)
        return data

    def evaluate(self, formula: str | Scalar, player: int | None = None) -> Any:
        """A formula's value here: a number, bool or text, an element's name or None, or a list of names.

        Raises DefinitionError if the formula is faulty.
        """
        seat = self._seat(player)
        compiled, type = self.game.compiled_formula(formula)
        return _as_data(compiled(self.slots(seat), seat), type)

    def scene(self, player: int | None = None) -> Scene:
        """What the game's `display` section shows to a player."""
        return scene_of(self.game.board, *self.scene_records(player))

    def scene_records(self, player: int | None = None) -> tuple[Record, Sequence[Record]]:
        """What a scene is made from. Working this out is enough to meet any fault in the `display` section."""
        seat, machine = self._seat(player), self.game.machine
        display, foreseen = machine.program.display, ()
        if display.forecast_panels and not self.is_over:
            foreseen = machine.call(display.forecast_panels, self._as_if_ended(seat), seat)
        return machine.call(display.scene, self.slots(seat), seat), foreseen

    def face(self, kind: str, number: int) -> Face:
        """How a thing looks now."""
        seat, machine = self._usual_player(), self.game.machine
        return face_of(machine.call(machine.program.display.faces[kind], self.slots(seat), seat, number))


def _as_data(value: Any, type: Type) -> Any:
    match type.form:
        case "one" | "none":
            return None if value == NONE else type.of.names[value]
        case "set":
            return [type.of.names[element] for element in members(value)]
        case "list":
            return [type.of.names[element] for element in value]
        case "route":
            route, lines, *_ = read_route(value)
            names = [type.of.names[line] for line in lines]
            return {"exists": bool(route.exists), "cost": route.cost, "changes": route.changes, "lines": names}
        case "table":
            return list(value)
    return value


@dataclass(frozen=True)
class Chance:
    """An awaited outcome: one of `options` or, if `hand_size` is set, a hand of that many for every player."""

    name: str
    options: tuple[str, ...]
    hand_size: int | None = None
    kind: str = field(default="", repr=False, compare=False)
    rules: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The names of a deal's requirements."""


class State(Readable):
    """The whole truth about a game in progress. Where `player` may be left out, it is the first who must act."""

    __slots__ = ("_counted", "begun", "game", "position")

    def __init__(self, game: "Game", position: Position, begun: Mapping[int, Move] | None = None) -> None:
        self.game, self.position = game, position
        self.begun = begun or {}
        """By seat, the partial moves that have been played. Nothing else in the state shows them."""
        self._counted: tuple[Chain, int] = (), 0

    def __reduce__(self) -> tuple[Any, ...]:
        data = self.position.data
        return _restored_state, (self.game, entries_of(data[LOG]), data[LOG + 1 :], self.position.options, self.begun)

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def slots(self, player: int) -> Data:
        return self.position.sight(player)

    def _usual_player(self) -> int:
        return max(self.position.actor, 0)

    @property
    def seed(self) -> int:
        return int(self.position.data[SEED])

    @property
    def is_manual(self) -> bool:
        """Whether it waits for every outcome of chance."""
        return bool(self.position.data[MANUAL])

    @property
    def to_act(self) -> tuple[int, ...]:
        """The players who must move: several in a simultaneous turn, none if chance is awaited or the game is over."""
        return self.position.to_act

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def chance(self) -> Chance | None:
        """The outcome that is awaited. Only a game started with `manual=True` ever waits for one."""
        if (site := self.position.site) is None:
            return None
        pool, *dealing = self.position.awaited()
        options, rules = tuple(map(site.kind.spelling, members(pool))), tuple(rule.name for rule in site.requirements)
        return Chance(site.name, options, dealing[0] if dealing else None, site.kind.name, rules)

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody, until the game is over."""
        return self.position.winners() if self.is_over else ()

    @property
    def is_simultaneous(self) -> bool:
        """Whether several players are moving at once, each unseen by the others."""
        return self.position.is_simultaneous

    @property
    def has_secrets(self) -> bool:
        """Whether some piece's place is not known to everybody."""
        return bool(self.game.machine.call(self.game.program.play.has_secrets, self.position.data))

    @property
    def logged(self) -> int:
        """How many events are final. The moves of an unfinished simultaneous turn are not."""
        return self._log_from(2**63)[0]

    def follows(self, earlier: "State") -> bool:
        """Whether all the final events of the other state are also this one's first. It is quick if they are."""
        chain, end = self.position.data[LOG], earlier.position.data[LOG]
        while chain and chain is not end:
            chain = chain[0]
        return chain is end

    def _log_from(self, start: int) -> tuple[int, list[HistoryEntry]]:
        """How many events are final, and those from `start` on. It goes back no further than it must."""
        chain, (earlier, count) = self.position.data[LOG], self._counted
        since = earlier if start >= count else ()
        entries = entries_of(chain, since)
        for _ in entries:
            chain = chain[0]
        before, events = count if since and chain is since else 0, in_full(self.game.machine, entries)
        self._counted = self.position.data[LOG], before + len(events)
        return before + len(events), events[start - before :]

    def tie_breaks(self, player: int) -> tuple[int, ...]:
        return tuple(self.game.machine.call(self.game.program.scoring.tie_breaks, self.position.data, player))

    def lead(self, player: int) -> int:
        """A player's score less that of the best of the other teams, if there is any."""
        scores = self.scores
        return scores[player] - max((scores[team[0]] for team in self.game.teams if player not in team), default=0)

    def estimate(self, player: int) -> int:
        """The game's heuristic for a player, or else their score."""
        scoring = self.game.program.scoring
        return int(self.game.machine.call(scoring.heuristic or scoring.total, self.slots(player), player))

    def score_records(self, player: int | None = None) -> list[Sequence[Record]]:
        """What the rows of a score sheet are made from. Working this out is enough to meet any fault in them."""
        seat, machine = self._seat(player), self.game.machine
        return [machine.call(row.entries, self.slots(seat), seat) for row in machine.program.scoring.rows]

    def too_long(self) -> Exception:
        """The fault to raise when a game does not end."""
        return self.position.too_long()

    def prompt(self, player: int | None = None) -> str:
        """What the player is being asked, or nothing. It names nothing that they may not know."""
        seat, machine = self._seat(player), self.game.machine
        if seat not in self.to_act:
            return ""
        data = self._known_to(seat)
        return str(machine.call(machine.program.prompts[data[PROMPT]].text, data, seat))

    def _known_to(self, player: int) -> Data:
        """The slots from which any words for this player are worked out."""
        return Knowledge.of(self.position, player).sight if self.game.keeps_secrets else self.slots(player)

    def legal_moves(self, player: int | None = None) -> list[Move]:
        """In a fixed order, with the passes last. Empty unless the player must act.

        A set, a path or a route is listed one step at a time: after a partial move, these are its next steps.
        """
        seat = self._seat(player)
        return picking.open_moves(self.game.notation, self.position, seat, self.begun.get(seat))

    def find_move(self, move: Move | str, player: int | None = None) -> Move:
        """The legal move that is written like this. Raises InvalidMoveError or IllegalMoveError if there is none."""
        seat, notation = self._seat(player), self.game.notation
        if seat not in self.to_act:
            waiting = (
                tr("Chance comes next.") if self.chance else tr("It is not the turn of {name}.", name=self.names[seat])
            )
            raise IllegalMoveError(tr("The game is over.") if self.is_over else waiting, "turn")
        if isinstance(move, Move) and self.game.machine.has_steps:  # a bare code stands for the next step
            for each in self.legal_moves(seat):
                if each.code == move.code and move in (each, notation.move(each.code)):
                    return each
        elif isinstance(move, Move) and move.code in self.position.legal(seat) and notation.move(move.code) == move:
            return move
        for each in notation.read(str(move)):
            if picking.is_legal(self.position, seat, each):
                return each
        raise self.refusal(str(move), seat)

    def refusal(self, text: str, player: int, *, reveal: bool = False, shown: Callable[[str], str] = str) -> MoveError:
        """Says why a move is not legal, whoever's turn it is. Without `reveal`, it keeps to what the player knows.

        `shown` rewrites any move that the answer quotes, from the notation into the words that the player sees.
        """
        machine, notation, truth = self.game.machine, self.game.notation, self.slots(player)
        if moves := notation.read(text):
            return refusals.illegal(machine, truth if reveal else self._known_to(player), player, moves)
        return refusals.unreadable(machine, notation, truth, player, text, shown)

    def play(self, move: Move | str, player: int | None = None) -> Move:
        """Makes a move, and returns it. If it is refused (MoveError) or a rule fails, the state is unchanged."""
        seat = self._seat(player)
        found, changed = self.find_move(move, seat), self.position.copy()
        for code in () if found.is_partial else found.codes:
            changed.push(seat, code)
        self.position = changed
        self.drop_begun(seat)
        if found.is_partial:
            self.begun = {**self.begun, seat: found}
        return found

    def drop_begun(self, player: int) -> None:
        """Takes back the player's partial move, if they have one."""
        if player in self.begun:
            self.begun = {seat: move for seat, move in self.begun.items() if seat != player}

    def supply(self, outcome: str | None = None) -> None:
        """Gives the awaited outcome: a name, or hands of names with '/' between them. Without one, the seed decides."""
        if (site := self.position.site) is None:
            raise IllegalMoveError("No chance outcome is awaited.", "turn")
        changed = self.position.copy()
        changed.resolve(None if outcome is None else refusals.outcome_of(changed, site, outcome))
        self.position = changed

    def return_to_seed(self) -> None:
        """Supplied outcomes keep the seed's streams in step, so the game goes on as if it had never waited for one."""
        self.position = self.position.copy()
        self.position.data[MANUAL] = False
        if self.chance:
            self.supply()

    def become(self, other: "State") -> None:
        """Takes up another state of the same game."""
        self.position, self._counted, self.begun = other.position.copy(), other._counted, other.begun

    def copy(self) -> "State":
        twin = State(self.game, self.position.copy(), self.begun)
        twin._counted = self._counted
        return twin

    def history(self, start: int = 0) -> list[Event]:
        """Everything that has happened, secrets included. Its chance and moves, but for rivals', replay the game."""
        game, (final, entries) = self.game, self._log_from(start)
        pending = [
            HistoryEntry(MOVED, seat, code, 0) for seat in range(game.players) for code in self.position.pending(seat)
        ]
        return _events(game, self.names, [*entries, *in_full(game.machine, pending)[max(start - final, 0) :]])

    def view(self, player: int | None = None) -> "View":
        return View(self, self._seat(player))

    def public_view(self) -> "View":
        """What an onlooker may know. It has no moves, and where a player may be left out, it is the first."""
        return View(self, None)


def _restored_state(
    game: "Game", log: list[HistoryEntry], rest: Data, options: list[int], begun: Mapping[int, Move]
) -> State:
    return State(game, Position(game.machine, [chain_of(log), *rest], options), begun)


def _events(game: "Game", names: tuple[str, ...], entries: Sequence[HistoryEntry]) -> list[Event]:
    return [event(game.machine, game.notation, names, entry) for entry in entries]


class View(Readable):
    """What one player may know. For formulas, things that they cannot see have stand-ins of the same public class."""

    def __init__(self, state: State, player: int | None) -> None:
        game, position = state.game, state.position
        self.game, self.player, self.knowledge = game, player or 0, Knowledge.of(position, player)
        self.begun = None if player is None else state.begun.get(player)
        """The player's partial move, if they have played one."""
        self._legal = [] if player is None else state.legal_moves(player)
        self._unread: Chain = position.sight(player)[LOG]
        self._read: Sequence[HistoryEntry | None] = []

    @property
    def _log(self) -> Sequence[HistoryEntry | None]:
        """Worked out only if it is wanted, so that a bot's move costs no more late in a game than early."""
        if chain := self._unread:
            game, entries, seat = self.game, entries_of(chain), self.knowledge.viewer
            self._read = (
                in_full(game.machine, entries) if self.is_over else as_seen(game.machine, game.notation, entries, seat)
            )
            self._unread = ()
        return self._read

    def __getstate__(self) -> tuple[Any, ...]:
        return (
            self.game,
            self.knowledge.viewer,
            self.knowledge.base,
            self._legal,
            self.begun,
            list(filter(None, self._log)),
        )

    def __setstate__(self, stored: tuple[Any, ...]) -> None:
        self.game, viewer, base, self._legal, self.begun, self._read = stored
        self._unread = ()
        self.player, self.knowledge = viewer or 0, Knowledge(self.game.machine, base, viewer)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def slots(self, player: int) -> Data:
        return self.knowledge.sight

    def _usual_player(self) -> int:
        return self.player

    @property
    def is_over(self) -> bool:
        return bool(self.knowledge.base[STATUS] == OVER)

    def legal_moves(self) -> list[Move]:
        return list(self._legal)

    @property
    def slots_for_bots(self) -> Data:
        """What the player knows, with the steps of their partial move taken."""
        data = picking.with_steps(Position(self.game.machine, self.knowledge.base, []), self.player, self.begun).data
        return [(), *data[LOG + 1 :]]

    @property
    def prompt_number(self) -> int:
        """Which of the definition's prompts the player is asked, if they have a move."""
        return int(self.knowledge.sight[PROMPT])

    def state_values(self) -> list[Any]:
        """For each of `Game.state_parts`. An element is its number or -1, and a set has a bit for each member."""
        return [self.knowledge.sight[slot] for variable in self.game.program.variables for slot in variable.slots]

    def history(self, start: int = 0) -> list[Event]:
        """What the player has seen happen, from the event numbered `start`. Only those that they have seen count."""
        return _events(self.game, self.names, list(filter(None, self._log))[start:])

    def seen_of(self, count: int) -> int:
        """How many of the state's first `count` events the player has seen."""
        return count - self._log[:count].count(None)

    def preview(self, move: Move | str) -> ScoreSheet:
        """The player's score sheet after the effects of a legal move, as far as any chance. No card is seen."""
        return score_sheet(self.game.machine, self._after(move), self.player, rated=False)

    def scene_after(self, move: Move | str) -> Scene:
        """The player's scene at the point where `preview` scores."""
        machine = self.game.machine
        return scene_of(self.game.board, machine.call(machine.program.display.scene, self._after(move), self.player))

    def _after(self, move: Move | str) -> Data:
        meant = [move] if isinstance(move, Move) else self.game.read_move(move)
        found = next(filter(self._is_legal, meant), None)
        if found is None:
            raise IllegalMoveError(f"'{str(move)[:80]}' is not one of the legal moves.")
        machine, data = self.game.machine, self.knowledge.sight[:]
        if found.is_partial:
            return data
        return after(machine, data, self.player, picking.ready_to_close(machine, data, found))[0]

    def _is_legal(self, move: Move) -> bool:
        if move in self._legal or not (self._legal and self.game.machine.has_steps):
            return move in self._legal
        position = Position(self.game.machine, self.knowledge.sight[:], [])
        position.data[WAITING], position.data[ACTOR] = 0, self.player
        self.game.machine.call(self.game.machine.play.legal, position.data, self.player, position.options)
        return picking.is_legal(position, self.player, move)

    def sample(self, seed: int | Random | None = None) -> State:
        """A whole state that fits all that the player has seen. Its history starts here."""
        state = State(self.game, self.knowledge.sample(seed if isinstance(seed, Random) else Random(seed)))
        if self.begun and picking.is_legal(state.position, self.player, self.begun):
            state.begun = {self.player: self.begun}
        return state
