"""What the command line asks for, and the session that answers it."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

from linework.cli import common
from linework.cli.terminal.phrases import game_arguments
from linework.cli.terminal.play.lines import Lines
from linework.cli.terminal.play.seats import check_saved_bots, read_seats
from linework.cli.terminal.play.session import Session
from linework.engine.core.errors import LineworkError, UsageError
from linework.engine.core.game.game import Game
from linework.engine.records import Saver, challenge_code, open_challenge, open_saved
from linework.engine.records.reading import read_saved
from linework.engine.records.shelf import find_saved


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
    save: Path | None = None
    no_save: bool = False

    def check(self) -> None:
        """Refuses flags that contradict each other, so that none is silently ignored."""
        given = {
            "--map": self.map, "--variant": self.variants, "--players": self.players is not None,
            "--option": self.options, "--seed": self.seed is not None, "--seat": self.seats, "--manual": self.manual,
            "--caller": self.caller, "--challenge": self.challenge is not None, "--resume": self.resume,
            "--save": self.save, "--no-save": self.no_save,
        }  # fmt: skip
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
        return shlex.join(["linework", "play", *words, *["--manual"] * self.manual, *["--caller"] * self.caller])

    def game_and_seed(self) -> tuple[Game, int | None]:
        if self.challenge is not None:
            named = common.load_game(self.game, self.map, self.variants) if self.game else None
            challenge = open_challenge(self.challenge, named)
            return challenge.game, challenge.seed
        assert self.game is not None
        players = len(self.seats) if self.players is None and len(self.seats) > 1 else self.players
        try:
            return common.load_game(self.game, self.map, self.variants, players, self.options), self.seed
        except UsageError:
            if not _is_saved_game(self.game):
                raise
        raise UsageError(f"That is a saved game. To go on with it: linework play --resume {shlex.quote(self.game)}")

    def session(self, io: Lines) -> Session:
        if self.resume:
            return self._resumed(io)
        game, seed = self.game_and_seed()
        seats = read_seats(self.seats, game.players)
        state = game.start(seed, manual=self.manual, names=[seat.name for seat in seats])
        code = None if self.manual else challenge_code(game, state.seed)
        session = Session(state, seats, None if self.no_save else Saver(self.save), manual=self.manual, challenge=code)
        if self.save:  # otherwise a game that is only looked at leaves no file
            session.save()
        return session

    def _resumed(self, io: Lines) -> Session:
        opened = open_saved(self.game)
        check_saved_bots(opened.seats, self.seats)
        if opened.damage:
            common.show_faults([opened.damage])
            offer = f"Go on from the {len(opened.states)} moves before the damage, in a new file? [y/n] "
            if (io.read(offer) or "").lower() not in ("y", "yes"):
                raise LineworkError("The damaged file is left as it is. Mend it, or answer 'y' to go on from there.")
        elsewhere = self.save and self.save.resolve() != opened.path.resolve()
        saver = None if self.no_save else Saver(self.save) if elsewhere else Saver.resuming(opened)
        session = Session(
            opened.state, opened.seats, saver, manual=opened.manual, challenge=opened.challenge, earlier=opened.states
        )
        if elsewhere or opened.damage:
            session.save()
        else:
            session.saved_to = opened.path
        return session


def _is_saved_game(name: str) -> bool:
    try:
        read_saved(find_saved(name))
    except LineworkError:
        return False
    return True


_CONFLICTS = (
    ("--resume", "--map --variant --players --option --seed --manual --caller --challenge", "a saved game has its own"),
    ("--challenge", "--players --option --seed --manual", "the code settles the players, the options and the cards"),
    ("--caller", "--manual --seat --save", "the caller only turns the cards"),
    ("--save", "--no-save", "choose one"),
)
