"""What a gallery says of each map, variant and game: its words, its picture and what bots measure on it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from linework.engine.core.game.game import Game
from linework.engine.core.source.credits import beyond_authors, each_once
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import playable_files
from linework.engine.core.source.reader import read_document
from linework.engine.core.source.translations import heading_of
from linework.engine.core.translation import language
from linework.engine.errors import DefinitionError, LineworkError
from linework.engine.files.archive import shown_path
from linework.engine.packs.pack import Pack
from linework.engine.simulation import simulate
from linework.engine.simulation.statistics import Statistics
from linework.engine.table.library_menu import nearest_game
from linework.engine.table.setup import Setup, starting_picture

_SEED = 1


@dataclass(frozen=True)
class Measured:
    """`title` tells it from the other side of a comparison."""

    title: str
    players: int
    statistics: Statistics


@dataclass(frozen=True)
class Card:
    """`file` is the path inside the pack. A variant has no `picture` if it is played on the original's map.

    The `original` is the game that it all builds on, with that game's own map. A whole game has none.
    """

    file: str
    kind: str
    title: str
    about: str
    game: str
    credits: tuple[str, ...]
    picture: str
    own: Measured
    original: Measured | None


class CardMaker:
    """Each game is played `games` times by `bot`, from one seed. `progress` is told the title of each as it starts."""

    def __init__(self, games: int, bot: str, progress: Callable[[str], object]) -> None:
        self.games, self.bot, self._progress = games, bot, progress
        self._statistics: dict[tuple[object, ...], Statistics] = {}

    def cards_of(self, pack: Pack) -> list[Card]:
        """The maps come first, and the variants without pictures last."""
        cards = [self._card(pack, kind, path) for kind, path in playable_files(pack.folder)]
        return sorted(cards, key=lambda card: (not card.picture, card.kind != "map", card.game, card.title.casefold()))

    def _card(self, pack: Pack, kind: str, path: Path) -> Card:
        document, definition = read_document(path), load_definition(path)
        heading = {key: document.text(key) for key in ("name", "about")} | heading_of(path, language())
        self._progress(title := heading["name"] or path.stem)
        game = Game(definition)
        first = definition.rule_sources[0].path
        base = nearest_game(load_definition(first), Setup(players=game.players)) if first and first != path else None
        spoken, spoken_base = game.in_language(language()), base and base.in_language(language())
        has_own_map = base is None or _map_files(game) != _map_files(base)
        original = None
        if base and spoken_base:
            original = self._measured(spoken_base.board.name if kind == "map" else spoken_base.name, base, path)
        credits = each_once([document.text("credits"), *(game.all_credits.of_map if has_own_map else ())])
        return Card(
            file=path.relative_to(pack.folder).as_posix(),
            kind=kind,
            title=title,
            about=heading["about"].strip(),
            game=spoken_base.name if spoken_base else "",
            credits=beyond_authors(credits, [pack.identity]),
            picture=starting_picture(spoken) if has_own_map or kind == "map" else "",
            own=self._measured(title, game, path),
            original=original,
        )

    def _measured(self, title: str, game: Game, path: Path) -> Measured:
        if (key := (game.definition.fingerprint, game.players, *game.options.items())) not in self._statistics:
            summary = simulate(game, self.games, bots=self.bot, seed=_SEED, trials=False)
            if summary.run.failure:
                raise DefinitionError(*summary.run.failure.faults)
            if summary.run.problem:
                raise LineworkError(f"{shown_path(path)} cannot be measured. {summary.run.problem}")
            if summary.run.stopped or summary.statistics is None:
                raise KeyboardInterrupt
            self._statistics[key] = summary.statistics
        return Measured(title, game.players, self._statistics[key])


def _map_files(game: Game) -> list[Path | None]:
    return [source.path for source in game.definition.map_sources]
