"""Which column of a table is which: told, guessed from the headers, or asked."""

import re
from collections.abc import Callable, Mapping

from linework.engine.core.board.words import square_of
from linework.engine.errors import UsageError, did_you_mean
from linework.engine.mapmaking.notes import advising
from linework.engine.mapmaking.reading.coordinates import PAIRS, split_pair
from linework.engine.mapmaking.reading.file_contents import DataTable, items
from linework.engine.mapmaking.reading.known_words import LONG_SHOT, KnownWords, mode_of, mode_words, plain_word

Ask = Callable[[str, DataTable, list[int]], int | None]
"""Given a role and the columns that may fill it, the one that does, or None."""

POSITIONS = (("longitude", "latitude"), *((role,) for role in PAIRS), ("x", "north"), ("x", "y"), ("at",))
_ONLY_HINTS = ("id", "line", "lines", "mode", "interchange", "traffic")  # not worth a question
_ADDRESS = re.compile(r"\w+:\S+$")
_MANY_COLUMNS = 20  # among so many, one that few rows fill is a stray tag
_OF_MOST_ROWS = ("symbol", "region", "bank", "label", "line")


class NoPositionsError(UsageError):
    """A table has no columns that are plainly positions."""


def check_roles(told: Mapping[str, str], words: KnownWords) -> None:
    for role in told:
        if role not in words.headers and role not in words.link_headers:
            meant = next(iter(words.roles(role)), None)
            hint = f"Did you mean '{meant}'?" if meant else did_you_mean(role, words.headers)
            raise UsageError(f"A column cannot be the '{role}'. {hint or 'Choose from: ' + ', '.join(words.headers)}")


def link_columns(table: DataTable, words: KnownWords, told: Mapping[str, str]) -> dict[str, int] | None:
    """The columns of a table of links, or None if it is no such table."""
    chosen = {role: column_of(header, table) for role, header in told.items() if header and role in words.link_headers}
    for role in words.link_headers:
        if role not in told and (found := _likeliest(role, table, words, chosen)):
            chosen[role] = found[0]
    has_ends = all(role in chosen and _mostly(table, chosen[role], bool) for role in ("from", "to"))
    is_placed = "from" not in told and {"longitude", "latitude"} <= set(table.headers)
    return chosen if has_ends and not is_placed else None


def station_columns(
    table: DataTable, words: KnownWords, told: Mapping[str, str], ask: Ask | None, language: str
) -> dict[str, int]:
    """The column of each role that has one. A role that is told an empty header has none."""
    chosen = {role: column_of(header, table) for role, header in told.items() if header and role in words.headers}
    placed = {role for roles in POSITIONS if chosen.keys() & roles for role in roles}
    unused = {role for roles in POSITIONS for role in roles} - placed if placed else set()
    if "name" not in told and (column := _translated_name(table, words, language)) is not None:
        chosen["name"] = column
    for role in words.headers:
        if role not in told and role not in unused and role not in chosen:
            _guess(role, table, words, chosen, ask)
    if "symbol" not in chosen and "symbol" not in told:
        _guess_symbols(table, words, chosen)
    if "mode" not in chosen and "mode" not in told:
        _guess_modes(table, chosen)
    if not position_roles(chosen) and "position" not in told:
        _guess_pairs(table, chosen)
    if ask and not position_roles(chosen):
        _ask_for_the_rest(table, words, chosen, told, ask)
    position = position_roles(chosen)
    if not position and not ("name" in chosen and _named_by_square(table, chosen["name"])):
        headers = ", ".join(table.headers)
        unclear = f"It is not clear which columns of {table.name} hold the positions. The table has: {headers}."
        advice = "Say which with --column longitude=HEADER --column latitude=HEADER, or with the roles x and y."
        raise NoPositionsError(advising("column", advice, after=unclear))
    spare = {role for roles in POSITIONS for role in roles} - set(position)
    return {role: column for role, column in chosen.items() if role not in spare}


def has_positions(table: DataTable, words: KnownWords, told: Mapping[str, str]) -> bool:
    """Whether it has columns for them. Names that look like squares do not count, since lines are called M1."""
    roles = [role for each in POSITIONS for role in each]
    chosen = {role: 0 for role in roles if told.get(role) or _likeliest(role, table, words, {})}
    _guess_pairs(table, found := dict[str, int]())
    return bool(position_roles(chosen | found))


def position_roles(chosen: Mapping[str, int]) -> tuple[str, ...]:
    return next((roles for roles in POSITIONS if all(role in chosen for role in roles)), ())


def name_columns(table: DataTable, words: KnownWords) -> dict[str, int]:
    """The column of names in each language. The plain one, if it is as likely, is under an empty language."""
    ranked = sorted(
        (rank, column, language)
        for column, header in enumerate(table.headers)
        for stem, language in [words.language(header)]
        if (rank := words.roles(stem).get("name")) is not None and "id" not in words.roles(stem)
        if not _has_label(header, table)
    )
    found: dict[str, int] = {}
    for _, column, language in ranked:
        found.setdefault(language, column)
    return found


def _translated_name(table: DataTable, words: KnownWords, language: str) -> int | None:
    """The column in the language that was asked for, or in the file's first if it has no plain names."""
    columns = name_columns(table, words)
    if not language:
        return None if "" in columns else next(iter(columns.values()), None)
    wanted = words.language(f"name:{language}")[1]
    for same in (wanted.__eq__, lambda code: code.partition("-")[0] == wanted):
        if found := [column for code, column in columns.items() if code and same(code)]:
            return found[0]
    if has_column(language, table):
        return column_of(language, table)
    others = ", ".join(filter(None, columns))
    hint = f"It has: {others}." if others else "It has them in one language."
    raise UsageError(f"{table.name} has no names in '{language}'. {hint}")


def has_column(header: str, table: DataTable) -> bool:
    return any(plain_word(text) == plain_word(header) != "" or text == header for text in table.headers)


def column_of(header: str, table: DataTable) -> int:
    """The column with this header, or with this number."""
    for same in (str.strip, plain_word):
        matches = [column for column, text in enumerate(table.headers) if same(text) == same(header) != ""]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise UsageError(f"{len(matches)} columns are headed '{header}'. Give the number of one: {matches[0] + 1}.")
    if header in [str(number + 1) for number in range(len(table.headers))]:
        return int(header) - 1
    raise UsageError(f"{table.name} has no column '{header}'. {did_you_mean(header, table.headers)}".strip())


def _likeliest(role: str, table: DataTable, words: KnownWords, chosen: dict[str, int]) -> list[int]:
    ranks = {
        column: rank + 1000 * (role == "name" and "id" in words.roles(header))
        for column, header in enumerate(table.headers)
        if column not in chosen.values()
        and (rank := words.roles(header).get(role)) is not None
        and _could_hold(role, table, column, words)
    }
    return [column for column, rank in ranks.items() if rank == min(ranks.values())]


def _has_label(header: str, table: DataTable) -> bool:
    """SPARQL gives a thing's address under `station`, and its name under `stationLabel`."""
    return has_column(f"{header}Label", table) and _mostly(table, table.headers.index(header), _ADDRESS.match)


def _could_hold(role: str, table: DataTable, column: int, words: KnownWords) -> bool:
    """Whether a column's entries bear out its header."""
    header = table.headers[column]
    if _has_label(header, table):
        return False
    if role in PAIRS:
        return _holds_pairs(table, column)
    if role in words.recipe.land:
        return all(words.says(text, "yes", "no", "blank") for text in set(table.column(column)) if text)
    if role == "mode":
        return any(mode_of(item) for text in set(table.column(column)) for item in items(text))
    if role in ("longitude", "latitude") and words.roles(header)[role] >= LONG_SHOT:
        return _mostly(table, column, lambda text: any(map(str.isdigit, text)))
    if role == "line":
        if _mostly(table, column, lambda text: words.says(text, "a_station")):  # OpenStreetMap's railway=station
            return False
        if header == role:
            return any(table.column(column))
    return role not in _OF_MOST_ROWS or len(table.headers) < _MANY_COLUMNS or _mostly(table, column, bool)


def _guess(role: str, table: DataTable, words: KnownWords, chosen: dict[str, int], ask: Ask | None) -> None:
    best = _likeliest(role, table, words, chosen)
    is_a_long_shot = bool(best) and words.roles(table.headers[best[0]])[role] >= LONG_SHOT
    if role not in _ONLY_HINTS and not is_a_long_shot and len({tuple(table.column(column)) for column in best}) > 1:
        if not ask:
            rivals = " or ".join(f"{column + 1} ({table.headers[column]})" for column in best)
            raise UsageError(f"The {role} could be in column {rivals}. Say which: --column {role}={best[0] + 1}.")
        best = [] if (answer := ask(role, table, best)) is None else [answer]
    if best:
        chosen[role] = best[0]


def _free(table: DataTable, chosen: dict[str, int]) -> list[int]:
    return [column for column in range(len(table.headers)) if column not in chosen.values()]


def _mostly(table: DataTable, column: int, test: Callable[[str], object]) -> bool:
    texts = [row.texts[column] for row in table.rows[:200]]
    return 2 * sum(bool(test(text)) for text in texts) > len(texts)


def _guess_symbols(table: DataTable, words: KnownWords, chosen: dict[str, int]) -> None:
    """A header such as Type says little, but a column that is mostly the game's symbols can be nothing else."""
    for column in _free(table, chosen):
        if _mostly(table, column, lambda text: plain_word(text) in words.recipe.symbols):
            chosen["symbol"] = column
            return


def _guess_modes(table: DataTable, chosen: dict[str, int]) -> None:
    """Under any header, a column that has nothing but words such as metro and tram gives the modes."""
    for column in _free(table, chosen):
        said = (item for text in dict.fromkeys(table.column(column)) for item in items(text))
        if _mostly(table, column, bool) and all(plain_word(item[:30]) in mode_words() for item in said):
            chosen["mode"] = column
            return


def _holds_pairs(table: DataTable, column: int) -> bool:
    return _mostly(table, column, split_pair)


def _guess_pairs(table: DataTable, chosen: dict[str, int]) -> None:
    """Under any header, two numbers with decimals can only be a position."""
    for column in _free(table, chosen):
        if _mostly(table, column, lambda text: (pair := split_pair(text)) and not any(map(str.isdecimal, pair))):
            chosen["position"] = column
            return


def _ask_for_the_rest(
    table: DataTable, words: KnownWords, chosen: dict[str, int], told: Mapping[str, str], ask: Ask
) -> None:
    """Headers that do not even give the positions are in words of their own, so every main role is asked for."""
    if "name" in chosen and _named_by_square(table, chosen["name"]):
        return
    on_the_globe = ("longitude", "latitude")
    for roles in (on_the_globe if chosen.keys() & on_the_globe else ("x", "y"), on_the_globe):
        for role in roles:
            if not position_roles(chosen) and not _ask_one(role, table, chosen, told, ask):
                break
    if position_roles(chosen):
        for role in ("name", "symbol", "region", "bank", words.recipe.starts.field):
            _ask_one(role, table, chosen, told, ask)


def _ask_one(role: str, table: DataTable, chosen: dict[str, int], told: Mapping[str, str], ask: Ask) -> bool:
    free = _free(table, chosen)
    if role not in chosen and role not in told and free and (answer := ask(role, table, free)) is not None:
        chosen[role] = answer
    return role in chosen


def _named_by_square(table: DataTable, column: int) -> bool:
    return _mostly(table, column, square_of)
