"""What the command line asks for, and the table that answers it."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path

from linework.cli import common
from linework.cli.terminal.phrases import game_arguments
from linework.cli.terminal.play.dialogue import Lines
from linework.engine.core.errors import LineworkError, UsageError
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.systems import command_line, quote
from linework.engine.core.translation import choose_language, speak, tr
from linework.engine.records import Saver, Seat, challenge_code, open_challenge, open_saved
from linework.engine.records.save_finder import find_saved
from linework.engine.records.save_reader import read_saved
from linework.engine.table import Caller, Table, read_seats
from linework.engine.table.seats import RIVAL, bot_spec, is_built_in, shown_names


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
    language: str | None = None
    as_json: bool = False

    def check(self) -> None:
        """Refuses flags that contradict each other, so that none is silently ignored."""
        given = {
            "--map": self.map, "--variant": self.variants, "--players": self.players is not None,
            "--option": self.options, "--seed": self.seed is not None, "--seat": self.seats, "--manual": self.manual,
            "--caller": self.caller, "--challenge": self.challenge is not None, "--resume": self.resume,
            "--save": self.save, "--no-save": self.no_save, "--tally": self.tally,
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
        words = game_arguments(self.game or "", self.map, self.variants, players, self.options)
        words += [word for seat in self.seats if self.seats != ["Player 1"] for word in ("--seat", seat)]
        return command_line(
            "linework",
            "play",
            *words,
            *["--manual"] * self.manual,
            *["--caller"] * self.caller,
            *["--tally"] * self.tally,
        )

    def speak(self, definition: Definition | None = None) -> None:
        """Chooses the language, by the game if it is known. JSON is the same in every language."""
        chosen = choose_language(self.language, definition.rules.text("language") if definition else "")
        speak(None if self.as_json else chosen)

    def game_and_seed(self) -> tuple[Game, int | None]:
        game, seed = self._game_and_seed()
        self.speak(game.definition)
        if self.tally:
            if not (variant := game.manners.tally):
                raise UsageError(tr("{game} cannot be scored from a sheet alone. Use --manual.", game=game.name))
            self.variants, self.manual = [*self.variants, variant], True
            game, seed = self._game_and_seed()
        return game, seed

    def _game_and_seed(self) -> tuple[Game, int | None]:
        if self.challenge is not None:
            named = common.load_game(self.game, self.map, self.variants) if self.game else None
            challenge = open_challenge(self.challenge, named)
            return challenge.game, challenge.seed
        assert self.game is not None
        players = len(self.seats) if self.players is None and len(self.seats) > 1 else self.players
        try:
            game = common.load_game(self.game, self.map, self.variants, players, self.options)
            if self.players is None and game.rivals and len(self.seats) > min(game.rivals):
                game = Game(game.definition, len(self.seats) + len(game.rivals), game.options)
            return game, self.seed
        except UsageError:
            if not _is_saved_game(self.game):
                raise
        raise UsageError(f"That is a saved game. To go on with it: linework play --resume {quote(self.game)}")

    def table(self, io: Lines) -> Table:
        if self.resume:
            return self._resumed(io)
        game, seed = self.game_and_seed()
        seats = read_seats(self.seats, game.players - len(game.rivals))
        with redirect_stdout(sys.stderr):  # a user's bot may print as it loads
            table = _with_code(Table.start(game, seats, self._saver(self.save), seed=seed, manual=self.manual))
        if self.save:  # otherwise a game that is only looked at leaves no file
            table.save()
        return table

    def new_caller(self) -> tuple[Caller, Saver | None]:
        from linework.cli.terminal.play.caller import called_folder, last_called

        if self.resume:
            opened = open_saved(self.resume_from or self.game or last_called())
            self.speak(opened.game.definition)
            is_own = opened.path.parent == called_folder()
            saver = Saver.resuming(opened) if is_own else Saver(called_folder() / opened.path.name)
            return Caller.resume(opened.state), None if self.no_save else saver
        game, seed = self.game_and_seed()
        caller = Caller(game, seed, names=shown_names(read_seats(self.seats, game.players)))
        return caller, self._saver(called_folder() / f"{caller.seed}.yaml")

    def rematch(self, table: Table) -> Table:
        """A file that was named keeps the first game: the saver puts this one beside it."""
        return _with_code(table.rematch(self._saver(self.save)))

    def _saver(self, path: Path | None) -> Saver | None:
        return None if self.no_save else Saver(path)

    def _resumed(self, io: Lines) -> Table:
        under = load_definition(self.game, self.variants, self.map) if self.resume_from and self.game else None
        opened = open_saved(self.resume_from or self.game, under)
        self.speak(opened.game.definition)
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


def _with_code(table: Table) -> Table:
    table.challenge = None if table.manual else challenge_code(table.game, table.state.seed)
    return table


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
    ("--save", "--no-save", "choose one"),
)
