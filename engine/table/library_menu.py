"""The menu of everything that is bundled or installed, and the set-ups that a game's rules allow."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import product
from pathlib import Path
from threading import Lock

from linework.engine.core.compiler.settings import declared_options, option_values, player_counts
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.library import (
    CatalogueEntry,
    Reference,
    catalogue,
    find,
    folded,
    house_rules,
    house_rules_for,
)
from linework.engine.core.source.pack_identities import installed_identities, pack_at
from linework.engine.core.source.translations import heading_of
from linework.engine.core.translation import ENGLISH, language, tr
from linework.engine.errors import DefinitionError, LineworkError, UsageError
from linework.engine.records import challenge_code, open_challenge
from linework.engine.records.codes import ChallengeCode, pack_label, read_code, slug
from linework.engine.table.guide import Guide
from linework.engine.table.house_rules import clash_in_words, options_of
from linework.engine.table.setup import Listed, ListedHouseRule, Menu, Offer, Setup, offer_of

_GAMES_KEPT = 32
_MOST_SWITCHES_TRIED = 8
_PRINTING = Lock()  # matplotlib is not safe in threads


class LibraryMenu(Menu):
    """A set-up may name only what the menu lists, so a page can never name a path. `takes_paths` lifts that limit.

    `featured` is a game, variant, map or pack to put first. The attribute of that name holds its name on the menu.
    """

    def __init__(self, featured: str | Path | None = None, *, takes_paths: bool = False) -> None:
        self._takes_paths = takes_paths
        self._definition = lru_cache(_GAMES_KEPT)(self._load_definition)
        self.featured = "" if featured is None else self._feature(featured)

    @cached_property
    def _entries(self) -> list[CatalogueEntry]:
        """Reading them all takes a while, and a game that is named on the command line does not wait for it."""
        return catalogue()

    def _feature(self, reference: str | Path) -> str:
        game, path = Game(load_definition(reference)), find(reference).path
        assert path is not None
        for entry in self._of_kind("game"):
            if entry.path == path:
                return entry.name
        is_map = path == game.definition.map_sources[-1].path != game.definition.rule_sources[-1].path
        name = path.stem + "-2" * any(entry.name == path.stem for entry in self._of_kind("game"))
        title = f"{game.name}: {game.board.name}" if is_map else game.name
        self._entries.append(CatalogueEntry("game", name, title, game.about, path))
        return name

    def read_again(self) -> None:
        """For when a pack has been installed. A featured file from elsewhere stays on the menu."""
        fresh = catalogue()
        featured = [each for each in self._of_kind("game") if each.name == self.featured and not each.pack]
        self._entries = fresh + [each for each in featured if each not in fresh]
        self._definition.cache_clear()
        _titles_in.cache_clear()

    def setups_of_pack(self, pack: str) -> list[tuple[Listed, Setup]]:
        """Each game, variant and map of a pack, with the set-up that plays it."""

        def setup_of(entry: CatalogueEntry) -> Setup:
            if entry.kind == "game":
                return Setup(entry.name)
            return self.completed(Setup(map=entry.name) if entry.kind == "map" else Setup(variants=(entry.name,)))

        return [(_listed(entry), setup_of(entry)) for entry in self._entries if folded(entry.pack) == folded(pack)]

    def games(self) -> list[Listed]:
        """After the featured game come those with the most maps and variants."""

        def place(entry: CatalogueEntry) -> tuple[bool, int]:
            return entry.name != self.featured, -sum(folded(each.game) == folded(entry.name) for each in self._entries)

        return [_listed(entry) for entry in sorted(self._of_kind("game"), key=place) if entry.title]

    def offer(self, setup: Setup) -> Offer:
        rules = self.definition(replace(setup, map=""))
        maps = [entry for entry in self._made_for(rules, "map") if entry.path != rules.map_sources[-1].path]
        if any(entry.name == setup.map and entry not in maps for entry in self._of_kind("map")):
            setup = replace(setup, map="")  # it went with a variant that is no longer ticked
        definition = self.definition(setup)
        try:
            game = nearest_game(definition, setup).in_language(language())
        except DefinitionError:
            if setup.map and any(rule.name in setup.variants for rule in house_rules()):
                _say_what_the_map_lacks(definition, setup)
            raise
        own = {source.path for source in self.definition(Setup(setup.game)).rule_sources}
        variants = [
            _listed(entry)
            for entry in self._made_for(rules, "variant")
            if entry.path not in own and entry.name != game.display_settings.tally
            if entry.language not in rules.languages  # choosing the language does all that it would
        ]
        of_the_house = [
            ListedHouseRule(**vars(_listed(entry)), options=options_of(entry))
            for entry in house_rules_for(rules.rule_sources[0])
            if entry.path not in own
        ]
        unlisted = (name for name in setup.variants if not _is_among(name, [*variants, *of_the_house]))
        variants += [Listed(name, Path(name).stem) for name in unlisted]
        usual = rules.in_language(language()).map
        boards = [Listed("", usual.text("name"), usual.text("about")), *map(_listed, maps)]
        if not _is_among(setup.map, boards):
            boards.append(Listed(setup.map, game.board.name))
        return replace(offer_of(game, setup, variants, boards), house_rules=tuple(of_the_house))

    def completed(self, setup: Setup) -> Setup:
        """For a map or variants without a game: the set-up that has the game, and the variant that the map needs."""
        board = self._entry_of(find(setup.map, "map").path) if setup.map else None
        stacked = [self._entry_of(find(name).path) for name in setup.variants]
        variants = tuple(entry.name if entry else name for entry, name in zip(stacked, setup.variants, strict=True))
        if not (board and board.game) and not variants:
            return replace(setup, game=self.games()[0].name)
        first, *later = load_definition(variants[0] if variants else setup.map).rule_sources
        needed = [entry.name for source in later if (entry := self._entry_of(source.path))][-1:]
        game = self._entry_of(first.path) or self.games()[0]
        return replace(setup, game=game.name, map=board.name if board else setup.map, variants=variants or (*needed,))

    def definition(self, setup: Setup) -> Definition:
        return self._definition(setup.game, setup.variants, setup.map)

    def load(self, setup: Setup) -> Game:
        game = self.compiled(self.definition(setup), Setup(players=setup.players, options=setup.options))
        game = game.in_language(language())
        if setup.way != "tally":
            return game
        if not game.display_settings.tally:
            raise UsageError(tr("{game} cannot be scored from a sheet alone. Use --manual.", game=game.name))
        return self.load(replace(setup, variants=(*setup.variants, game.display_settings.tally), way="screen"))

    def compiled(self, definition: Definition, setup: Setup) -> Game:
        return _game_of(definition, setup)

    def code(self, game: Game, seed: int) -> str:
        return challenge_code(game, seed)

    def challenge(self, code: str) -> tuple[Game, int]:
        read = read_code(code)
        try:
            game = self._game_called(read)
        except LineworkError:
            read.refuse_for_lack_of(installed_identities())
            raise
        challenge = open_challenge(code, game)
        return challenge.game, challenge.seed

    def _game_called(self, read: ChallengeCode) -> Game:
        game, *variants = (self._called(read, name, "game", "variant").path for name in read.rules)
        board = self._called(read, read.map, "map", "game") if read.map else None
        if board and board.kind == "game":  # the featured game is a map
            game, board = board.path, None
        return Game(load_definition(game, variants, board.path if board else None))

    @staticmethod
    def guide(game: Game) -> Guide | None:
        from linework.engine.table.guide_rehearsal import fitting_guide

        return fitting_guide(game)

    @staticmethod
    def rulebook(game: Game) -> object:
        from linework.engine.pictures.rulebook_figures import illustrated

        return illustrated(game, players_known=True)

    @staticmethod
    def sheets(game: Game, paper: str) -> bytes:
        from linework.engine.pictures import sheet_pages
        from linework.engine.pictures.pdf_and_png import pdf_of

        with _PRINTING:
            return pdf_of(sheet_pages(game, paper=paper))

    def _load_definition(self, game: str, variants: tuple[str, ...], map: str) -> Definition:
        stacked = [self._reference(name, "variant") for name in variants]
        try:
            return load_definition(self._reference(game, "game"), stacked, self._reference(map, "map") if map else None)
        except DefinitionError as error:
            if clash := clash_in_words(error):
                raise UsageError(clash) from None
            raise

    def _reference(self, name: str, kind: str) -> Reference:
        return name if self._takes_paths else self._named(name, kind).path

    def _of_kind(self, kind: str) -> list[CatalogueEntry]:
        return [entry for entry in self._entries if entry.kind == kind]

    def _entry_of(self, path: Path | None) -> CatalogueEntry | None:
        return next((entry for entry in self._entries if entry.path == path), None)

    def _named(self, name: str, kind: str) -> CatalogueEntry:
        for entry in (*self._of_kind(kind), *(house_rules() if kind == "variant" else ())):
            if entry.name == name:
                return entry
        raise UsageError(tr("'{name}' is not installed here.", name=name[:80]))

    def _called(self, code: ChallengeCode, name: str, *kinds: str) -> CatalogueEntry:
        """The entry that a challenge code would call by this name. Several packs may have one."""
        entries = sorted(self._entries, key=lambda entry: entry.name != self.featured)
        fitting = (entry for kind in kinds for entry in entries if entry.kind == kind and slug(entry.path.stem) == name)
        of_the_house = (entry for entry in house_rules() if "variant" in kinds and slug(entry.name) == name)

        def is_in_its_packs(entry: CatalogueEntry) -> bool:
            pack = pack_at(entry.path)
            return pack is not None and pack_label(pack)[0] in dict(code.packs)

        return max(fitting, key=is_in_its_packs, default=None) or next(of_the_house, None) or self._named(name, "")

    def _made_for(self, definition: Definition, kind: str) -> list[CatalogueEntry]:
        paths = {source.path for source in definition.rule_sources}
        used = [entry for entry in self._entries if entry.path in paths]
        names = {folded(name) for entry in used for name in (entry.name, entry.path.stem)}
        return [entry for entry in self._of_kind(kind) if folded(Path(entry.game).stem) in names]


def _listed(entry: CatalogueEntry) -> Listed:
    heading, pack = heading_of(entry.path, language()), pack_at(entry.path)
    title, about = heading.get("name", entry.title), heading.get("about", entry.about)
    return Listed(entry.name, title, about, pack.credit if pack else "")


def shown_title(saved: str) -> str:
    """The title of a saved game, in the language now spoken. A list of saves loads no game, so it goes by names."""
    titles = _titles_in(language())
    game, _, board = saved.rpartition(" on ") if " on " in saved and saved not in titles else (saved, "", "")
    game = " + ".join(titles.get(name, name) for name in game.split(" + "))
    return tr("{game} on {map}", game=game, map=titles.get(board, board)) if board else game


@cache
def _titles_in(spoken: str) -> dict[str, str]:
    entries = [*catalogue(), *house_rules()] if spoken != ENGLISH else []
    return {entry.title: heading_of(entry.path, spoken).get("name", entry.title) for entry in entries}


def _say_what_the_map_lacks(definition: Definition, setup: Setup) -> None:
    """Raises the first fault in the language now spoken, and without the place that an author would want."""
    try:
        nearest_game(definition.in_language(language()), setup)
    except DefinitionError as error:
        raise UsageError(error.faults[0].message) from None


def _is_among(name: str, listed: list[Listed]) -> bool:
    return any(each.name == name for each in listed)


def nearest_game(definition: Definition, setup: Setup) -> Game:
    """The game with the nearest number of players that these rules allow, and those of the options that they have."""
    counts, declared = player_counts(definition), declared_options(definition.rules)
    options = {name: setup.options.get(name, option.default) for name, option in declared.items()}
    return _game_of(definition, Setup(players=min(max(setup.players or 0, counts[0]), counts[-1]), options=options))


@lru_cache(_GAMES_KEPT)
def _game_of(definition: Definition, setup: Setup) -> Game:
    return Game(definition, setup.players, setup.options)


def read_options(definition: Definition, given: Mapping[str, object]) -> dict[str, bool | int]:
    """The values of options that were typed as text. Raises UsageError for an unknown name or an unfit value."""
    values = option_values(declared_options(definition.rules), given)
    return {name: values[name] for typed in given for name in [typed if typed in values else typed.replace("-", "_")]}


def switches_of(definition: Definition) -> dict[str, bool]:
    """The options that are either on or off, each with its usual value."""
    declared = declared_options(definition.rules)
    return {name: option.default for name, option in declared.items() if isinstance(option.default, bool)}


def trial_setups(definition: Definition, players: int | None, given: Mapping[str, object]) -> list[Setup]:
    """A few set-ups that between them use every rule: each number of players, each switch thrown, and then all."""
    counts, options = _counts(definition, players), read_options(definition, given)
    thrown = {} if given else {name: not usual for name, usual in switches_of(definition).items()}
    setups = [Setup(players=count, options=options) for count in counts]
    setups += [Setup(players=counts[0], options={name: thrown[name]}) for name in list(thrown)[:_MOST_SWITCHES_TRIED]]
    return setups + [Setup(players=counts[:2][-1], options=thrown)] * (len(thrown) > 1)


def every_setup(definition: Definition, players: int | None, given: Mapping[str, object], most: int) -> list[Setup]:
    """Each number of players with each setting of the switches that are not given, the usual set-up first.

    The last switches keep their usual values if there would be more than `most` set-ups.
    """
    counts, options = _counts(definition, players), read_options(definition, given)
    switches = {name: (usual, not usual) for name, usual in switches_of(definition).items() if name not in options}
    while switches and len(counts) * 2 ** len(switches) > most:
        switches.popitem()
    settings = [options | dict(zip(switches, values, strict=True)) for values in product(*switches.values())]
    return [Setup(players=count, options=each) for count, each in product(counts, settings)]


def _counts(definition: Definition, players: int | None) -> list[int]:
    return list(player_counts(definition)) if players is None else [players]
