"""The menu of a published studio: all that is bundled, and any game that a link brings."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from weakref import WeakKeyDictionary

from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.library import Reference
from linework.engine.core.translation import language, tr
from linework.engine.errors import UsageError
from linework.engine.packs.links import is_shared, shared_file
from linework.engine.records import open_challenge
from linework.engine.table.library_menu import LibraryMenu, nearest_game
from linework.engine.table.setup import Offer, Setup, offer_of
from linework.web.lobby.storage import Json

_LINKS_KEPT = 8


class SharedMenu(LibraryMenu):
    """A shared game is unpacked far from the visitor's own files. `packs` gives the path of each pack's zip."""

    def __init__(self, packs: Mapping[str, str], fetch: Callable[[str], bytes]) -> None:
        super().__init__()
        self._packs, self._fetch = packs, fetch
        self._names = WeakKeyDictionary[Definition, str]()
        self.file_of = lru_cache(_LINKS_KEPT)(self._unpack)

    def definition(self, setup: Setup) -> Definition:
        definition = super().definition(setup)
        if is_shared(setup.game):
            self._names[definition] = setup.game
        return definition

    def offer(self, setup: Setup) -> Offer:
        """A shared game is played as its author made it, with no other map or variant."""
        if not is_shared(setup.game):
            return super().offer(setup)
        game = nearest_game(self.definition(setup), setup).in_language(language())
        return replace(offer_of(game, setup), title=game.title)

    def shared_name(self, game: Game) -> str:
        return self._names.get(game.original.definition, "")

    def shared_challenge(self, shared: str, code: str) -> tuple[Game, int]:
        if not is_shared(shared):
            return self.challenge(code)
        challenge = open_challenge(code, self.load(Setup(shared)).original)
        self._names[challenge.game.definition] = shared
        return challenge.game, challenge.seed

    def choice_of(self, game: Game) -> Json:
        """With the rules themselves, so that a game goes on as it began, whatever becomes of its files."""
        setup = {"game": self.shared_name(game), "players": game.players, "options": dict(game.options)}
        return setup | {"definition": game.program.files}

    def game_of(self, choice: Json) -> Game:
        if "definition" not in choice:  # a published game was at this address before
            return self.load(Setup(**choice))
        game = Game(Definition.from_data(choice["definition"]), choice["players"], choice["options"])
        self._names[game.definition] = choice["game"]
        return game

    def _reference(self, name: str, kind: str) -> Reference:
        return self.file_of(name) if kind == "game" and is_shared(name) else super()._reference(name, kind)

    def _unpack(self, name: str) -> Path:
        return shared_file(name, self._zip_of)

    def _zip_of(self, pack: str) -> bytes:
        if pack not in self._packs:
            raise UsageError(tr("'{name}' is not installed here.", name=pack[:80]))
        return self._fetch(self._packs[pack])
