"""Setting up a game: what can be chosen, what is offered for the choices so far, and the table that they make.

The terminal, the browser and the studio only lay out an `Offer`, and hand back a changed `Setup`. This module needs
nothing but stored Programs, so a published site runs it too.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from linework.engine.core.game.game import Game
from linework.engine.core.translation import tr
from linework.engine.errors import LineworkError, UsageError
from linework.engine.records.record import Seat
from linework.engine.table import wording
from linework.engine.table.caller import can_be_called
from linework.engine.table.guide import Guide, GuidedTable
from linework.engine.table.seats import OFFERED_BOTS, named_seats, shown_names
from linework.engine.table.table import GameKeeper, Table

Way = Literal["screen", "manual", "caller", "tally"]


@dataclass(frozen=True)
class Setup:
    """The choices that make a game. Whatever is left out is as the game usually has it."""

    game: str = ""
    map: str = ""
    variants: tuple[str, ...] = ()
    players: int | None = None
    options: Mapping[str, bool | int] = field(default_factory=dict, hash=False)
    way: Way = "screen"

    def with_option(self, name: str, value: bool | int) -> "Setup":
        return replace(self, options={**self.options, name: value})

    def with_variant_toggled(self, name: str) -> "Setup":
        others = tuple(each for each in self.variants if each != name)
        return replace(self, variants=others if name in self.variants else (*others, name))


@dataclass(frozen=True)
class Listed:
    """One thing that can be chosen. A `Setup` holds its `name`, and a person reads the rest."""

    name: str
    title: str
    about: str = ""
    credit: str = ""
    """A sentence that names the pack which it came in, if any, with its version, author and licence."""


@dataclass(frozen=True)
class ListedHouseRule(Listed):
    """It is ticked as a variant is. `options` name its numbers, which the offer has while it is ticked."""

    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class ListedOption:
    name: str
    title: str
    about: str
    default: bool | int
    least: int | None
    most: int | None


@dataclass(frozen=True)
class ListedWay:
    """A way to play. `action` is the wording for a button that starts it."""

    name: Way
    title: str
    about: str
    action: str

    @property
    def is_on_paper(self) -> bool:
        """Whether the lines are drawn on printed sheets, so that no bot can take a seat."""
        return self.name in ("caller", "tally")


@dataclass(frozen=True)
class Offer:
    """A game as it has been set up so far, with everything about it that can still be changed."""

    setup: Setup
    """The choices as they stand, with the number of players and every option filled in."""
    players: int
    title: str
    about: str
    credits: str
    variants: tuple[Listed, ...]
    """The changes to the rules that can be ticked, in any combination. Every menu lists all that is put here."""
    maps: tuple[Listed, ...]
    """The usual map comes first, and has an empty name."""
    options: tuple[ListedOption, ...]
    counts: tuple[int, ...]
    """The numbers of players that the rules allow. They include the rivals."""
    rivals: tuple[str, ...]
    """The names of the last seats, which the rules play themselves."""
    teams: tuple[str, ...]
    bots: tuple[Listed, ...]
    """There are none when the game is played on paper."""
    house_rules: tuple[ListedHouseRule, ...] = ()

    def options_under(self, rule: ListedHouseRule | None) -> list[ListedOption]:
        """The numbers of a house rule that is ticked or, for None, all the other options."""
        ticked = (each for each in self.house_rules if each.name in self.setup.variants)
        owners = {name: each for each in ticked for name in each.options}
        return [option for option in self.options if owners.get(option.name) == rule]

    @property
    def open_seats(self) -> int:
        """How many seats need a person or a bot."""
        return self.players - len(self.rivals)


def offer_of(game: Game, setup: Setup, variants: Sequence[Listed] = (), maps: Sequence[Listed] = ()) -> Offer:
    """The offer for a game that was made from `setup`. Only a menu knows which variants and maps go with it."""
    return Offer(
        setup=replace(setup, players=game.players, options=dict(game.options)),
        players=game.players,
        title=game.name,
        about=game.about,
        credits=game.all_credits.text,
        variants=tuple(variants),
        maps=tuple(maps),
        options=tuple(
            ListedOption(name, game.label(name), option.about, option.default, option.least, option.most)
            for name, option in game.declared_options.items()
        ),
        counts=tuple(game.player_counts),
        rivals=tuple(game.rivals.values()),
        teams=tuple(wording.teams(game)),
        bots=() if all_ways()[setup.way].is_on_paper else offered_bots(),
    )


def offered_bots() -> tuple[Listed, ...]:
    return tuple(Listed(bot, shown_names(named_seats([Seat("", bot)], 1))[0]) for bot in OFFERED_BOTS)


def usual_seat(at: int) -> Seat:
    """Whom a menu puts in a seat until somebody chooses: a person in the first, and the easiest bot in the others."""
    return Seat("", OFFERED_BOTS[0] if at else None)


def all_ways() -> dict[Way, ListedWay]:
    ways = (
        ListedWay("screen", tr("on this screen"), tr("Linework turns the cards, and you play here."), tr("Start")),
        ListedWay(
            "manual",
            tr("with real cards"),
            tr("You say which card came up, and Linework referees and scores."),
            tr("Play with real cards"),
        ),
        ListedWay(
            "caller",
            tr("on paper"),
            tr("Linework only turns the cards, for a table with printed sheets."),
            tr("Call the cards"),
        ),
        ListedWay(
            "tally",
            tr("already: score it"),
            tr("Enter the lines of a finished paper sheet, for its score."),
            tr("Score a paper sheet"),
        ),
    )
    return {way.name: way for way in ways}


def seats_for(game: Game, wanted: Sequence[Seat], way: Way = "screen") -> list[Seat]:
    """A named seat for each player but the rivals. With a caller, a seat that was meant for a bot goes to a person."""
    people = [Seat("") if seat.bot else seat for seat in wanted]
    return named_seats(people if way == "caller" else wanted, game.players - len(game.rivals))


def starting_picture(game: Game) -> str:
    """The board as the game starts, as SVG."""
    from linework.engine.core.game.scene import Scene
    from linework.engine.pictures.browser_views import board_alone

    return board_alone(Scene(game.board, game.start(0).public_view().scene(0).layers))


class Menu(ABC):
    """The games that can be set up in one place. Every method raises UsageError for what is not on the menu."""

    @abstractmethod
    def games(self) -> list[Listed]: ...

    @abstractmethod
    def offer(self, setup: Setup) -> Offer:
        """What goes with these choices. A choice that the rules no longer allow gives way to the nearest one."""

    @abstractmethod
    def load(self, setup: Setup) -> Game:
        """The game in the language now spoken."""

    @abstractmethod
    def code(self, game: Game, seed: int) -> str:
        """The challenge code for these cards."""

    @abstractmethod
    def challenge(self, code: str) -> tuple[Game, int]:
        """The game and the seed of a challenge code."""

    @abstractmethod
    def rulebook(self, game: Game) -> object: ...

    @abstractmethod
    def sheets(self, game: Game, paper: str) -> bytes:
        """The sheet and the cards to print, as a PDF."""

    @abstractmethod
    def guide(self, game: Game) -> Guide | None:
        """None unless the game has a guide that fits it as it is set up."""

    def shared_name(self, game: Game) -> str:
        """The name by which a link brought this game, or nothing. Only a published studio opens such links."""
        return ""

    def shared_challenge(self, shared: str, code: str) -> tuple[Game, int]:
        """Like `challenge`, for a link that may bring its game with it."""
        return self.challenge(code)

    def guided(self, setup: Setup) -> GuidedTable | None:
        """A guided first game on this map and with these variants, if there is one. Other choices are ignored."""
        game = self.load(Setup(setup.game, setup.map, setup.variants))
        return GuidedTable(game, guide) if (guide := self.guide(game)) else None

    def start_guide(self, setup: Setup) -> GuidedTable:
        if (table := self.guided(setup)) is None:
            raise UsageError(tr("There is no guide for this game with these rules and this map."))
        return table

    def picture(self, setup: Setup) -> str:
        return starting_picture(self.load(setup))

    def ways(self, setup: Setup) -> list[ListedWay]:
        """The ways in which this game can be played. They are not in the offer, since finding out takes trial games."""
        return [way for name, way in all_ways().items() if self._is_possible(replace(setup, way=name))]

    def _is_possible(self, setup: Setup) -> bool:
        try:
            game = self.load(setup)
        except LineworkError:
            return False
        return setup.way != "caller" or can_be_called(game)

    def start(
        self,
        game: Game,
        seats: Sequence[Seat],
        way: Way = "screen",
        seed: int | None = None,
        saver: GameKeeper | None = None,
    ) -> Table:
        """A new table. Seats may be left out or unnamed, as `named_seats` describes."""
        table = Table.start(game, seats_for(game, seats, way), saver, seed=seed, manual=way in ("manual", "tally"))
        return table if way == "caller" else self._with_code(table)

    def rematch(self, table: Table, saver: GameKeeper | None = None) -> Table:
        return self._with_code(table.rematch(saver))

    def _with_code(self, table: Table) -> Table:
        table.challenge = None if table.manual else self.code(table.game.original, table.state.seed)
        return table
