"""A menu that keeps its compiled games on the disk, so that the next start of the same game is quicker."""

import json
from contextlib import suppress
from functools import lru_cache

from linework.engine.core.game.game import Game
from linework.engine.core.source.cache_keys import cache_key
from linework.engine.core.source.definition import Definition
from linework.engine.core.translation import language
from linework.engine.errors import DefinitionError
from linework.engine.files.cache import Cache
from linework.engine.records.challenges import challenge_code, stamp_for
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup

_CACHE = Cache("compiled", most_bytes=16 << 20)


class CachingMenu(LibraryMenu):
    """The files are always read afresh. Only what is worked out from their texts is kept."""

    def compiled(self, definition: Definition, setup: Setup) -> Game:
        return _with_translations(definition, setup)

    def code(self, game: Game, seed: int) -> str:
        key = cache_key(game.definition, "stamp", game.changed_options)
        if (kept := _CACHE.read(key)) is None:
            _CACHE.keep(key, kept := json.dumps(stamp_for(game)).encode())
        stamp, options = json.loads(kept)
        return challenge_code(game, seed, (stamp, options))


@lru_cache(8)
def _with_translations(definition: Definition, setup: Setup) -> Game:
    game = _kept_game(definition, setup, "")
    game.translate = lambda wanted: (
        _kept_game(definition, setup, wanted) if wanted in game.program.translations else None
    )
    return game


def _kept_game(definition: Definition, setup: Setup, translation: str) -> Game:
    key = cache_key(definition, "program", setup.players, dict(setup.options), translation, language(""))
    if stored := _CACHE.read(key):
        with suppress(DefinitionError):
            game = Game.from_stored(stored)
            game.definition = definition  # the stored one does not know where its files are
            return game
    game = Game(definition, setup.players, setup.options, translation)
    with suppress(RecursionError):  # a game can be too deeply nested to store
        _CACHE.keep(key, game.stored)
    return game
