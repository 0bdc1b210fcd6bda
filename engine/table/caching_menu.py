"""A menu that keeps its compiled games on the disk, so that the next start of the same game is quicker."""

import json
import os
import site
import sys
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import blake2b
from importlib import import_module

from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.core.translation import language
from linework.engine.errors import DefinitionError
from linework.engine.files.cache import Cache
from linework.engine.records.challenges import challenge_code, stamp_for
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup

_CACHE = Cache("compiled", most_bytes=16 << 20)
_INSTALLED_PARTS = ("engine", "games", "grammar", "locales", "schemas")


class CachingMenu(LibraryMenu):
    """The files are always read afresh. Only what is worked out from their texts is kept."""

    def compiled(self, definition: Definition, setup: Setup) -> Game:
        return _with_translations(definition, setup)

    def code(self, game: Game, seed: int) -> str:
        key = _key(game.definition, "stamp", game.changed_options)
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
    key = _key(definition, "program", setup.players, dict(setup.options), translation, language(""))
    if stored := _CACHE.read(key):
        with suppress(DefinitionError):
            game = Game.from_stored(stored)
            game.definition = definition  # the stored one does not know where its files are
            return game
    game = Game(definition, setup.players, setup.options, translation)
    with suppress(RecursionError):  # a game can be too deeply nested to store
        _CACHE.keep(key, game.stored)
    return game


def _key(definition: Definition, *details: object) -> str:
    files = [(source.name, str(source.path), source.bundled) for source in definition.sources]
    return json.dumps([_installation(), files, definition.to_data(), details])


@cache
def _installation() -> str:
    """Changes whenever Python, a library or a file of Linework's does. As for bytecode, sizes and dates tell that."""
    paths = site.getsitepackages()  # a folder's date changes when a library in it is replaced
    for part in _INSTALLED_PARTS:
        for folder, inner, names in os.walk(import_module(f"linework.{part}").__path__[0]):
            inner[:] = set(inner) - {"__pycache__"}
            paths += [f"{folder}/{name}" for name in names]
    stamps = blake2b(sys.version.encode())
    for path in sorted(paths):
        with suppress(OSError):
            found = os.stat(path)  # noqa: PTH116 - making a Path for each would take longer than this
            stamps.update(repr((path, found.st_size, found.st_mtime_ns)).encode())
    return stamps.hexdigest()
