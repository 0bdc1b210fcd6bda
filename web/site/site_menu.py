"""The menu of a published site: the Programs that were compiled for it, each fetched when it is first wanted."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from zipfile import ZipFile

from linework.engine.core.game.game import Game
from linework.engine.core.source.credits import PackIdentity
from linework.engine.core.translation import language, tr
from linework.engine.errors import UsageError
from linework.engine.records.codes import read_code
from linework.engine.table.guide import Guide
from linework.engine.table.messages import read as read_message
from linework.engine.table.setup import Listed, Menu, Offer, Setup, offer_of
from linework.web.lobby.storage import Json


class SiteMenu(Menu):
    """`games` is that part of site.json, and `fetch` gives a file of the site."""

    def __init__(self, games: list[Json], fetch: Callable[[str], bytes]) -> None:
        self._games, self._fetch = {game["name"]: game for game in games}, cache(fetch)
        self._loaded: dict[str, Game] = {}
        self._origins: dict[Game, tuple[Json, Json]] = {}

    def games(self) -> list[Listed]:
        return [Listed(game["name"], game["title"], game["about"]) for game in map(_as_spoken, self._games.values())]

    def offer(self, setup: Setup) -> Offer:
        """The map and the variants were settled when the site was published, and so were some options."""
        listed, offer = self._named(setup.game), offer_of(self.load(setup), setup)
        programs = listed["programs"]
        switches = (each for each in offer.options if len({one["options"][each.name] for one in programs}) > 1)
        counts = sorted({program["players"] for program in programs})
        return replace(offer, title=_as_spoken(listed)["title"], options=tuple(switches), counts=tuple(counts))

    def load(self, setup: Setup) -> Game:
        """Scoring a paper sheet needs a variant, which a site cannot compile."""
        listed = self._named(setup.game)
        for program in listed["programs"] if setup.way != "tally" else ():
            if setup.players in (None, program["players"]) and setup.options.items() <= program["options"].items():
                return self._game(listed, program).in_language(language())
        raise UsageError(tr("This site does not have the game with those players and options."))

    def choice_of(self, game: Game) -> Json:
        return {"game": self._origins[game.original][0]["name"], "players": game.players, "options": dict(game.options)}

    def game_of(self, choice: Json) -> Game:
        return self.load(Setup(**choice))

    def picture(self, setup: Setup) -> str:
        return str(self._named(setup.game)["picture"])

    def code(self, game: Game, seed: int) -> str:
        """A code's number grows evenly with the seed, so the codes of two seeds give all the others."""
        first, second = map(read_code, self._origins[game.original][1]["codes"])
        step = second.number - first.number
        return str(replace(first, number=first.number + step * abs(seed) - step // 2 * (seed < 0)))

    def challenge(self, code: str) -> tuple[Game, int]:
        read = read_code(code)
        for listed in self._games.values():
            for program in listed["programs"]:
                first, second = map(read_code, program["codes"])
                halves, rest = divmod(read.number - first.number, (second.number - first.number) // 2)
                if read.stamp == first.stamp and halves >= 0 and not rest:
                    return self._game(listed, program), -(halves + 1) // 2 if halves % 2 else halves // 2
        codes = (read_code(listed["programs"][0]["codes"][0]) for listed in self._games.values())
        read.refuse_for_lack_of(PackIdentity(*label) for each in codes for label in each.packs)
        raise UsageError(tr("That challenge is for a game that this site does not have."))

    def rulebook(self, game: Game) -> object:
        listed, program = self._origins[game.original]
        return json.loads(self._part(listed, _as_spoken(program)["rulebook"]))

    def guide(self, game: Game) -> Guide | None:
        listed, program = self._origins[game.original]
        name = _as_spoken(program)["guide"]
        return read_message(Guide, json.loads(self._part(listed, name)), "guide") if name else None

    def sheets(self, game: Game, paper: str) -> bytes:
        listed, _ = self._origins[game.original]
        return self._part(listed, _as_spoken(listed)["sheets"]["letter" if paper == "letter" else "a4"])

    def _part(self, listed: Json, name: str) -> bytes:
        with ZipFile(BytesIO(self._fetch(listed["bundles"][name]))) as bundle:
            return bundle.read(name)

    def _named(self, name: str) -> Json:
        if name not in self._games:
            raise UsageError(tr("'{name}' is not installed here.", name=name[:80]))
        return self._games[name]

    def _game(self, listed: Json, program: Json) -> Game:
        if (path := program["program"]) not in self._loaded:
            game = self._loaded[path] = Game.from_stored(self._part(listed, path))
            self._origins[game], game.translate = (listed, program), partial(self._translated, listed, program)
        return self._loaded[path]

    def _translated(self, listed: Json, program: Json, language: str) -> Game | None:
        translation = program["translations"].get(language)
        return Game.from_stored(self._part(listed, translation["program"])) if translation else None


def _as_spoken(entry: Json) -> Json:
    """A game or a program of the manifest, with its parts in the language now spoken if it has them."""
    return {**entry, **entry["translations"].get(language(), {})}
