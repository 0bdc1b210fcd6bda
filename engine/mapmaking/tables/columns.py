"""Which column of a table is which: told, guessed from the headers, or asked."""

from collections.abc import Callable, Mapping

from linework.engine.core.board.words import square_of
from linework.engine.core.errors import UsageError, did_you_mean
from linework.engine.mapmaking.tables.model import Table, Vocabulary, plain_word

Ask = Callable[[str, Table, list[int]], int | None]
"""Given a role and the columns that may fill it, the one that does, or None."""

POSITIONS = (("x", "y"), ("x", "north"), ("longitude", "latitude"), ("at",))


def assign_columns(table: Table, words: Vocabulary, told: Mapping[str, str], ask: Ask | None) -> dict[str, int]:
    """The column of each role that has one. A role that is told an empty header has none."""
    chosen: dict[str, int] = {}
    for role, header in told.items():
        if role not in words.headers:
            raise UsageError(f"A column cannot be the '{role}'. {_roles_hint(role, words)}")
        if header:
            chosen[role] = _column(header, table)
    placed = {role for roles in POSITIONS if chosen.keys() & roles for role in roles}
    unused = {role for roles in POSITIONS for role in roles} - placed if placed else set()
    for role in words.headers:
        if role not in told and role not in unused:
            _guess(role, table, words, chosen, ask)
    if "symbol" not in chosen and "symbol" not in told:
        _guess_symbols(table, words, chosen)
    if ask and not position_roles(chosen):
        _ask_for_the_rest(table, words, chosen, told, ask)
    position = position_roles(chosen)
    if not position and not ("name" in chosen and _named_by_square(table, chosen["name"])):
        raise UsageError(
            f"It is not clear which columns hold the positions. The table has: {', '.join(table.headers)}. Say which "
            "with --column x=HEADER --column y=HEADER, or with the roles longitude and latitude."
        )
    spare = {role for roles in POSITIONS for role in roles} - set(position)
    return {role: column for role, column in chosen.items() if role not in spare}


def position_roles(chosen: Mapping[str, int]) -> tuple[str, ...]:
    return next((roles for roles in POSITIONS if all(role in chosen for role in roles)), ())


def _roles_hint(role: str, words: Vocabulary) -> str:
    meant = next(iter(words.roles(role)), None)
    hint = f"Did you mean '{meant}'?" if meant else did_you_mean(role, words.headers)
    return hint or f"Choose from: {', '.join(words.headers)}."


def _column(header: str, table: Table) -> int:
    """The column with this header, or with this number."""
    for same in (str.strip, plain_word):
        matches = [column for column, text in enumerate(table.headers) if same(text) == same(header) != ""]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise UsageError(f"{len(matches)} columns are headed '{header}'. Give the number of one: {matches[0] + 1}.")
    if header in [str(number + 1) for number in range(len(table.headers))]:
        return int(header) - 1
    raise UsageError(f"The table has no column '{header}'. {did_you_mean(header, table.headers)}".strip())


def _guess(role: str, table: Table, words: Vocabulary, chosen: dict[str, int], ask: Ask | None) -> None:
    ranks = {
        column: rank
        for column, header in enumerate(table.headers)
        if column not in chosen.values() and (rank := words.roles(header).get(role)) is not None
    }
    best = [column for column, rank in ranks.items() if rank == min(ranks.values())]
    if len({tuple(row[column].text for row in table.rows) for column in best}) > 1:
        if not ask:
            rivals = " or ".join(f"{column + 1} ({table.headers[column]})" for column in best)
            raise UsageError(f"The {role} could be in column {rivals}. Say which: --column {role}={best[0] + 1}.")
        best = [] if (answer := ask(role, table, best)) is None else [answer]
    if best:
        chosen[role] = best[0]


def _guess_symbols(table: Table, words: Vocabulary, chosen: dict[str, int]) -> None:
    """A header such as Type says little, but a column that is mostly the game's symbols can be nothing else."""
    for column in (column for column in range(len(table.headers)) if column not in chosen.values()):
        if 2 * sum(plain_word(row[column].text) in words.symbols for row in table.rows) > len(table.rows):
            chosen["symbol"] = column
            return


def _ask_for_the_rest(
    table: Table, words: Vocabulary, chosen: dict[str, int], told: Mapping[str, str], ask: Ask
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
        for role in ("name", "symbol", "region", "bank", words.start):
            _ask_one(role, table, chosen, told, ask)


def _ask_one(role: str, table: Table, chosen: dict[str, int], told: Mapping[str, str], ask: Ask) -> bool:
    free = [column for column in range(len(table.headers)) if column not in chosen.values()]
    if role not in chosen and role not in told and free and (answer := ask(role, table, free)) is not None:
        chosen[role] = answer
    return role in chosen


def _named_by_square(table: Table, column: int) -> bool:
    return 2 * sum(square_of(row[column].text) is not None for row in table.rows) > len(table.rows)
