"""Challenge codes: the same rules, map, players, options and cards for everyone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path, PureWindowsPath

from linework.engine.core.compiler.settings import declared_options, player_counts
from linework.engine.core.game.game import Game
from linework.engine.core.source.bundled_copies import bundled_as
from linework.engine.core.source.credits import PackIdentity
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.layers import sources_of
from linework.engine.core.source.library import SUFFIXES, catalogue, house_rule_name, house_rules
from linework.engine.core.source.pack_identities import installed_identities
from linework.engine.errors import LineworkError, UsageError
from linework.engine.formats.editions import code_readings, every_edition
from linework.engine.records.codes import ChallengeCode, pack_label, read_code, slug, stamp_of

_MOST_TRIED = 64
_END_OF_DIGITS = 10


@dataclass(frozen=True)
class Challenge:
    game: Game
    seed: int
    code: str


def challenge_code(game: Game, seed: int, stamped: tuple[str, list[str]] | None = None) -> str:
    """`stamped` is the result of `stamp_for`, if that is already known."""
    definition = game.definition
    tops = (chain[-1].place.source for chain in definition.rule_chains)
    rules = tuple(_name(house_rule_name(source) or source.name) for source in tops)
    map_source = definition.map_chain[-1].place.source
    map_name = _name(map_source.name)
    is_usual = map_source in definition.rule_sources or map_name == _name(definition.rules.text("map"))
    stamp, options = stamped or stamp_for(game)
    packs = tuple(dict.fromkeys(map(pack_label, _unbundled_packs(definition))))
    return str(ChallengeCode(rules, "" if is_usual else map_name, _packed(game, options, seed), stamp, packs))


def _unbundled_packs(definition: Definition) -> list[PackIdentity]:
    return [pack for source, pack in definition.packs.items() if not bundled_as(source)]


def stamp_for(game: Game) -> tuple[str, list[str]]:
    """The stamp of the game's codes, and the options that their number holds."""
    return next(each for each in _readings(game.definition) if set(game.changed_options) <= set(each[1]))


def terms_of(code: ChallengeCode, definition: Definition) -> tuple[int, dict[str, bool | int], int] | None:
    """The code's players, changed options and seed. None if it was made for other rules or another map."""
    for stamp, options in _readings(definition):
        if stamp == code.stamp:
            return _unpacked(definition, options, code.number)
    return None


def _readings(definition: Definition) -> Iterator[tuple[str, list[str]]]:
    """Each stamp that a code for these rules may have, with the options that its number then holds."""
    return ((stamp_of(identity), options) for identity, options in code_readings(definition))


def open_challenge(code: str, game: Game | None = None) -> Challenge:
    """Looks for the rules among bundled and installed files and in this folder, or takes those of `game`.

    The players, the options and the edition of a bundled game are always the code's.
    Raises UsageError if the code is mistyped or the rules differ. It names any pack, or version of one, that is
    lacking. Another version will do if its rules are the same.
    """
    read, differing = read_code(code), list[Definition]()
    try:
        for definition in [game.definition] if game else _definitions(read):
            for edition in every_edition(definition):
                if terms := terms_of(read, edition):
                    players, options, seed = terms
                    return Challenge(Game(edition, players, options), seed, str(read))
            differing.append(definition)
    except LineworkError:
        read.refuse_for_lack_of(installed_identities())
        raise
    packs = [pack for definition in differing for pack in _unbundled_packs(definition)]
    read.refuse_for_lack_of([*packs, *installed_identities()])
    sources = sources_of([*differing[0].rule_chains, differing[0].map_chain]) if differing else ()
    files = ", ".join(source.name for source in sources) or read.names
    if packs and not read.packs:
        files += f", from the pack {packs[0].title}"
    raise UsageError(
        f"Your definition ({files}) differs from the one that the challenge {read} was made with. "
        "Ask for the same files, and see that you both have the same version of Linework."
    )


def _name(file: str) -> str:
    path = PureWindowsPath(file)  # splits at both kinds of slash
    return slug(path.stem if path.suffix.lower() in SUFFIXES else path.name)


def _definitions(code: ChallengeCode) -> Iterator[Definition]:
    """Whatever goes by the code's names here. Several packs may have a file of one name."""
    try:
        yield load_definition(code.rules[0], code.rules[1:], code.map or None)
        found = True
    except LineworkError:
        found = False
    known = [(entry.kind == "map", entry.path) for entry in catalogue()]
    nearby = [path for folder in ("", "variants", "maps") for path in sorted(Path(folder).glob("*.y*ml"))]

    def named(name: str, is_map: bool) -> list[Path]:
        paths = [*(path for kind, path in known if kind == is_map), *nearby]
        of_the_house = [entry.path for entry in house_rules() if slug(entry.name) == name and not is_map]
        if fitting := [path for path in paths if _name(path.name) == name] + of_the_house:
            return fitting
        raise UsageError(
            f"The challenge needs '{name}', which is not installed. Ask for that file or its pack, "
            "and install it, put it in this folder, or name it beside the code."
        )

    maps: list[Path | None] = [*named(code.map, True)] if code.map else [None]
    stacks = product(*(named(name, False) for name in code.rules))
    failure = None
    for stack, board in islice(((stack, board) for stack in stacks for board in maps), _MOST_TRIED):
        try:
            yield load_definition(stack[0], stack[1:], board)
            found = True
        except LineworkError as error:
            failure = failure or error
    if failure and not found:
        raise failure


def _packed(game: Game, options: list[str], seed: int) -> int:
    """One number, whose lowest digits are the players and the options, each in a base of its own."""
    digits = [(game.players - game.player_counts[0], len(game.player_counts))]
    for name in options:
        option, value = game.declared_options[name], game.options[name]
        digits.append((int(value != option.default), 2))
        if value != option.default and not isinstance(value, bool):
            digits += [(digit, _END_OF_DIGITS + 1) for digit in (*map(int, str(_natural(value))), _END_OF_DIGITS)]
    number = _natural(seed)
    for digit, base in reversed(digits):
        number = number * base + digit
    return number


def _unpacked(definition: Definition, names: list[str], number: int) -> tuple[int, dict[str, bool | int], int]:
    def take(base: int) -> int:
        nonlocal number
        number, digit = divmod(number, base)
        return digit

    counts = player_counts(definition)
    players, options = counts[take(len(counts))], dict[str, bool | int]()
    declared = declared_options(definition.rules)
    for name in names:
        if not take(2) or (option := declared.get(name)) is None:
            continue
        if isinstance(option.default, bool):
            options[name] = not option.default
            continue
        value = 0
        while number and (digit := take(_END_OF_DIGITS + 1)) != _END_OF_DIGITS:
            value = value * 10 + digit
        options[name] = _signed(value)
    return players, options, _signed(number)


def _natural(value: int) -> int:
    return 2 * value if value >= 0 else -2 * value - 1


def _signed(natural: int) -> int:
    return -(natural + 1) // 2 if natural % 2 else natural // 2
