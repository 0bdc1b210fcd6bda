"""What `linework play` has been asked for, by its flags or in a menu, and the table that this makes."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field, replace
from pathlib import Path

from linework.cli import common
from linework.cli.terminal.dialogue import Dialogue
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import load_definition
from linework.engine.core.translation import choose_language, language, speak, tr
from linework.engine.errors import LineworkError, UsageError
from linework.engine.files.systems import command_line, quote
from linework.engine.files.workspace import home
from linework.engine.records import Saver, SaveSummary, Seat, open_challenge, open_saved, saved_games
from linework.engine.records.saved_files import find_saved, read_saved
from linework.engine.table import Caller, Table, wording
from linework.engine.table.caching_menu import CachingMenu
from linework.engine.table.library_menu import LibraryMenu, read_options
from linework.engine.table.seats import RIVAL, bot_spec, is_built_in, usual_name, written_seat
from linework.engine.table.setup import Offer, Setup, Way, seats_for


@dataclass
class Request:
    game: str | None = None
    map: str | None = None
    variants: list[str] = field(default_factory=list)
    players: int | None = None
    options: list[str] = field(default_factory=list)
    seed: int | None = None
    seats: list[str] = field(default_factory=list)
    manual: bool = False
    caller: bool = False
    challenge: str | None = None
    resume: bool = False
    resume_from: str | None = None
    save: Path | None = None
    no_save: bool = False
    tally: bool = False
    guide: bool = False
    language: str | None = None
    as_json: bool = False
    menu: LibraryMenu = field(default_factory=lambda: CachingMenu(takes_paths=True))

    @property
    def way(self) -> Way:
        return "tally" if self.tally else "caller" if self.caller else "manual" if self.manual else "screen"

    def with_way(self, way: Way) -> "Request":
        return replace(self, manual=way == "manual", caller=way == "caller", tally=way == "tally")

    @property
    def wanted_seats(self) -> list[Seat]:
        return [written_seat(each) for each in self.seats]

    def check(self) -> None:
        """Refuses flags that contradict each other, so that none is silently ignored."""
        given = {
            "--map": self.map, "--variant": self.variants, "--players": self.players is not None,
            "--option": self.options, "--seed": self.seed is not None, "--seat": self.seats, "--manual": self.manual,
            "--caller": self.caller, "--challenge": self.challenge is not None, "--resume": self.resume,
            "--save": self.save, "--no-save": self.no_save, "--tally": self.tally, "--guide": self.guide,
        }  # fmt: skip
        if self.resume_from and self.game:
            given["--map"] = given["--variant"] = None  # they belong to the rules that it goes on under
        for flag, others, why in _CONFLICTS:
            for other in others.split():
                if given[flag] and given[other]:
                    raise UsageError(f"{flag} does not go with {other}: {why}.")
        if self.challenge and not self.game and (self.map or self.variants):
            raise UsageError("With --challenge, --map and --variant need the game to be named too.")

    def command_line(self) -> str:
        """The command for another game like this one."""
        players = None if self.players == len(self.seats) else self.players
        words = common.game_arguments(self.game or "", self.map, self.variants, players, self.options)
        words += [word for seat in self.seats if self.seats != [usual_name(0)] for word in ("--seat", seat)]
        return command_line("linework", "play", *words, *[f"--{self.way}"] * (self.way != "screen"))

    def guide_command(self) -> str:
        words = common.game_arguments(self.game or "", self.map, self.variants, None, [])
        return command_line("linework", "play", *words, "--guide")

    def speak(self, game: Game | None = None) -> None:
        """Chooses the language, by the game if it is known. JSON is the same in every language."""
        chosen = choose_language(self.language, game.original.language if game else "")
        speak(None if self.as_json else chosen)

    def unfinished_game(self) -> SaveSummary | None:
        """The latest saved game, if a menu should offer to go on with it."""
        latest = next(saved_games(), None) if self.way == "screen" else None
        return latest if latest and not latest.is_finished and not latest.damage else None

    def usual_setup(self) -> Setup:
        """Where a menu starts: at the game that --map or --variant is for, or else at the first."""
        return self.menu.completed(Setup("", self.map or "", tuple(self.variants)))

    def first_offer(self, game: str) -> Offer:
        """The offer for a game that was picked from a menu. Raises UsageError if the flags do not suit that game."""
        return self.offer(self._with_flags(replace(self.usual_setup(), game=game)))

    def offer(self, setup: Setup) -> Offer:
        """A variant may be a translation, so the language is chosen anew before the offer is worded."""
        setup = self.menu.offer(setup).setup
        self.speak(self.menu.load(setup))
        return self.menu.offer(setup)

    def take(self, setup: Setup, seats: Sequence[Seat]) -> None:
        """Fills in the flags from a menu's choices. Raises UsageError, and changes nothing, if they do not work."""
        game, way = self.menu.load(setup), setup.way
        written = [
            (seat.bot if is_built_in(seat.bot) else f"bot:{seat.bot}") if seat.bot else seat.name
            for seat in seats_for(game, seats, way)
        ]
        chosen = replace(
            self.with_way(way), game=setup.game, map=setup.map or None, variants=list(setup.variants),
            players=game.players, options=wording.changed_options(game), seats=written,
        )  # fmt: skip
        chosen.check()
        seats_for(game, chosen.wanted_seats)
        vars(self).update(vars(chosen))

    def take_guide(self, setup: Setup) -> None:
        """Fills in the flags for a guided first game. Raises UsageError, and changes nothing, if others rule it out."""
        chosen = replace(self, game=setup.game, map=setup.map or None, variants=list(setup.variants), guide=True)
        chosen.check()
        vars(self).update(vars(chosen))

    def _with_flags(self, setup: Setup) -> Setup:
        """Adds the players, the options and the way to play. Without --players, there is one for each --seat."""
        options = read_options(self.menu.definition(setup), common.parse_options(self.options))
        players = len(self.seats) if self.players is None and len(self.seats) > 1 else self.players
        setup = replace(setup, players=players, options=options, way=self.way)
        game = self.menu.load(setup)
        if self.players is None and game.rivals and len(self.seats) > min(game.rivals):
            return replace(setup, players=len(self.seats) + len(game.rivals))
        return setup

    def _game_and_seed(self) -> tuple[Game, int | None]:
        setup, seed = Setup(self.game or "", self.map or "", tuple(self.variants)), self.seed
        if self.challenge is not None:
            challenge = open_challenge(self.challenge, self.menu.load(setup) if self.game else None)
            game, seed = challenge.game, challenge.seed
        else:
            try:
                game = self.menu.load(self._with_flags(setup))
            except UsageError:
                if not _is_saved_game(setup.game):
                    raise
                advice = f"That is a saved game. To go on with it: linework play --resume {quote(setup.game)}"
                raise UsageError(advice) from None
        self.speak(game)
        return game.in_language(language()), seed

    def table(self, io: Dialogue) -> Table:
        if self.resume:
            return self._resumed(io)
        game, seed = self._game_and_seed()
        if self.guide:
            return self.menu.start_guide(Setup(self.game or "", self.map or "", tuple(self.variants)))
        with redirect_stdout(sys.stderr):  # a user's bot may print as it loads
            table = self.menu.start(game, self.wanted_seats, self.way, seed, self._saver(self.save))
        if self.save:  # otherwise a game that is only looked at leaves no file
            table.save()
        return table

    def new_caller(self) -> tuple[Caller, Saver | None]:
        if self.resume:
            opened = open_saved(self.resume_from or self.game or _last_called())
            self.speak(opened.game)
            is_own = opened.path.parent == _called_folder()
            saver = Saver.resuming(opened) if is_own else Saver(_called_folder() / opened.path.name)
            return Caller.resume(opened.state), None if self.no_save else saver
        game, seed = self._game_and_seed()
        caller = Caller(game, seed, names=[seat.name for seat in seats_for(game, self.wanted_seats, "caller")])
        return caller, self._saver(_called_folder() / f"{caller.seed}.yaml")

    def rematch(self, table: Table) -> Table:
        """A file that was named keeps the first game: the saver puts this one beside it."""
        return self.menu.rematch(table, self._saver(self.save))

    def _saver(self, path: Path | None) -> Saver | None:
        return None if self.no_save else Saver(path)

    def _resumed(self, io: Dialogue) -> Table:
        under = load_definition(self.game, self.variants, self.map) if self.resume_from and self.game else None
        opened = open_saved(self.resume_from or self.game, under)
        self.speak(opened.game)
        _check_saved_bots(opened.seats, self.seats)
        if opened.damage:
            common.show_faults([opened.damage])
            offer = f"Go on from the {len(opened.states)} moves before the damage, in a new file? [y/n] "
            if (io.read(offer) or "").lower() not in ("y", "yes"):
                raise LineworkError("The damaged file is left as it is. Mend it, or answer 'y' to go on from there.")
        elsewhere = bool(self.save and self.save.resolve() != opened.path.resolve())
        elsewhere |= bool(under and not self.save)  # the file with the old rules is kept
        saver = None if self.no_save else Saver(self.save or opened.path) if elsewhere else Saver.resuming(opened)
        with redirect_stdout(sys.stderr):
            table = Table.resume(opened, saver)
        if elsewhere or under or opened.damage:
            table.save()
        else:
            table.is_saved = True
        return table


def _called_folder() -> Path:
    """Called games are kept apart from the saved ones, because nobody made their moves."""
    return home() / "called"


def _last_called() -> Path:
    if paths := sorted(_called_folder().glob("*.yaml"), key=lambda path: path.stat().st_mtime_ns):
        return paths[-1]
    raise UsageError(tr("No game has been called yet. Start one with: linework play GAME --caller"))


def _check_saved_bots(seats: Sequence[Seat], written: Sequence[str]) -> None:
    """A saved game may come from anyone, so the code that it names runs only if the command line names it too."""
    named = {bot_spec(seat) for seat in written}
    for seat in seats:
        if seat.bot and seat.bot != RIVAL and not is_built_in(seat.bot) and seat.bot not in named:
            raise UsageError(
                f"This game has a bot that would run Python code. If you trust it, add: --seat bot:{seat.bot}"
            )
    for given in written:
        if not any(bot_spec(given) == seat.bot if seat.bot else given == seat.name for seat in seats):
            raise UsageError(f"A saved game keeps its seats, and '{given}' is not one of them.")


def _is_saved_game(name: str) -> bool:
    try:
        read_saved(find_saved(name))
    except LineworkError:
        return False
    return True


_CONFLICTS = (
    ("--resume", "--map --variant --players --option --seed --manual --challenge", "a saved game has its own"),
    ("--challenge", "--players --option --seed --manual", "the code settles the players, the options and the cards"),
    ("--caller", "--manual --save", "the caller only turns the cards"),
    ("--tally", "--resume --challenge --caller --seed", "a paper sheet is scored without its cards"),
    ("--guide", "--players --option --seed --seat", "a guide has its own players, options and cards"),
    ("--guide", "--resume --challenge --manual --caller --tally --save", "a guide is played on screen, and not saved"),
    ("--save", "--no-save", "choose one"),
)
