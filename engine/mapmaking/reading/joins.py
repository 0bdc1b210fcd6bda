"""Joins tables by their ids, as when one lists the stops, one the lines, and a third which line calls where."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from linework.engine.mapmaking.reading.columns import POSITIONS
from linework.engine.mapmaking.reading.file_contents import DataRow, DataTable, Several, check_size, file_title
from linework.engine.mapmaking.reading.known_words import KnownWords, plain_word, words_in

_OF_ITS_OWN_ROW = {"id", "parent", "label", "location_type", "from", "to", "colour", "length"}
_NOT_PASSED_ON = _OF_ITS_OWN_ROW.union(*POSITIONS)

_Columns = dict[str, list[str]]


@dataclass(frozen=True)
class _Key:
    """The column that tells a table's rows apart. `subject` is what they are, such as "line" for LINE_ID."""

    column: int
    subject: str
    rows: dict[str, int]


def joined(
    tables: list[DataTable],
    is_placed: Callable[[DataTable], bool],
    is_of_links: Callable[[DataTable], bool],
    words: KnownWords,
    notes: list[str],
) -> dict[int, DataTable]:
    """The tables that are left, by their numbers, with the columns that they gain from the others."""
    left = dict(enumerate(tables))
    if len(tables) == 1:
        return left
    joiner = _Joiner(words, notes)
    links = {number for number in left if is_of_links(left[number])}
    placed = [number for number in left if number not in links and is_placed(left[number])]
    named = [number for number in placed if joiner.name_column(left[number]) is not None]
    stations = {number: key for number in named or placed if (key := joiner.key(left[number]))}
    others = [number for number in left if number not in links and number not in (named or placed)]
    owners = {
        number: (owner, column)
        for number in others
        for owner, key in stations.items()
        for column in joiner.references(left[number], left[owner], key)
        if number not in placed or joiner.subject(left[number].headers[column])  # two layers may both count from 1
    }
    for number in others:  # lists of lines or districts, in which the other tables look up their names
        if number not in owners and number not in placed and (key := joiner.key(left[number])):
            users = [
                (user, c) for user in left if user != number for c in joiner.references(left[user], left[number], key)
            ]
            for user, column in dict(users).items():
                left[user] = joiner.look_up(left[user], column, left[number], key)
            if users:
                del left[number]
    for number, (owner, column) in owners.items():
        left[owner] = joiner.gather(left[owner], stations[owner], left.pop(number), column)
    return left


class _Joiner:
    def __init__(self, words: KnownWords, notes: list[str]) -> None:
        self._words, self._notes = words, notes

    def key(self, table: DataTable) -> _Key | None:
        for column, header in enumerate(table.headers):
            if self._is_id(header) or (not column and "line" in self._words.roles(header)):
                rows = {_id(text): number for number, text in enumerate(table.column(column))}
                # A table of stations may have a row for each line that calls.
                if len(rows) == len(table.rows) or "id" in self._words.roles(header):
                    return _Key(column, self.subject(header) or file_title(table.name).lower(), rows)
        return None

    def references(self, table: DataTable, target: DataTable, key: _Key) -> Iterator[int]:
        """The columns that mostly hold the target's ids, and are headed like its key, since any may hold 1, 2, 3."""
        for column, header in enumerate(table.headers):
            if subject := self.subject(header):
                alike = self._kind(subject) == self._kind(key.subject) and "name" not in self._words.roles(header)
            else:
                alike = self._is_id(header) and self._describes_the_same(table, target)
            ids = {_id(text) for text in table.column(column) if text} if alike else set()
            if 2 * len(ids & key.rows.keys()) > min(len(ids), len(key.rows)):
                yield column

    def name_column(self, table: DataTable) -> int | None:
        roles = map(self._words.roles, (self._words.language(header)[0] for header in table.headers))
        ranks = {column: each["name"] for column, each in enumerate(roles) if "name" in each and "id" not in each}
        return min(ranks, key=ranks.__getitem__, default=None)

    def look_up(self, table: DataTable, column: int, source: DataTable, key: _Key) -> DataTable:
        """Each row gains the name of what it refers to, under a header such as "line", and that row's other entries."""
        found = [key.rows.get(_id(text)) for text in table.column(column)]
        ids = table.column(column)
        gained: _Columns = {
            source.headers[other]: ["" if row is None else source.rows[row].texts[other] for row in found]
            for other in self._passed_on(source, table, key.column)
        }
        title = self._title_column(source, key)
        names = [(row is not None and source.rows[row].texts[title]) or id for row, id in zip(found, ids, strict=True)]
        gained["line" if self._kind(key.subject) == "line" else key.subject] = [Several([name]) for name in names]
        return self._with(table, gained, source, table.headers[column])

    def gather(self, table: DataTable, key: _Key, source: DataTable, column: int) -> DataTable:
        """Each row gains the entries of all the rows that refer to it."""
        referring: dict[str, list[DataRow]] = defaultdict(list)
        for row in source.rows:
            referring[_id(row.texts[column])].append(row)
        headers = {other: source.headers[other] for other in self._passed_on(source, table, column)}
        for other, header in enumerate(source.headers):  # where no table names the lines, their ids do
            if self._is_id(header) and self._kind(self.subject(header)) == "line":
                has_names = any(self._kind(each) == "line" for each in (*headers.values(), *table.headers))
                headers |= {} if has_names else {other: "line"}
        found = [referring.pop(_id(text), []) for text in table.column(key.column)]
        once = all(len(rows) <= 1 for rows in found)
        gained: _Columns = {
            header: [rows[0].texts[at] if once and rows else Several(row.texts[at] for row in rows) for rows in found]
            for at, header in headers.items()
        }
        return self._with(table, gained, source, source.headers[column])

    def _with(self, table: DataTable, gained: _Columns, source: DataTable, by: str) -> DataTable:
        """A gained column takes the place of one with the same header."""
        self._notes.append(f"Joined {source.name} to {table.name} by {by}.")
        spellings = {plain_word(header): header for header in table.headers}
        columns = {spellings.get(plain_word(header), header): texts for header, texts in gained.items()}
        headers = [*table.headers, *(header for header in columns if header not in table.headers)]
        check_size(len(table.rows), len(headers), table.rows[0].place)
        rows = [
            DataRow([columns[h][n] if h in columns else row.texts[at] for at, h in enumerate(headers)], row.place)
            for n, row in enumerate(table.rows)
        ]
        return replace(table, headers=headers, rows=rows)

    def _passed_on(self, source: DataTable, table: DataTable, key: int) -> list[int]:
        """The source's columns, without those that would be mistaken for the table's own."""
        had = set(map(plain_word, table.headers))
        is_named = self.name_column(table) is not None or self._kind(self.subject(source.headers[key])) == "line"
        barred = _NOT_PASSED_ON | ({"name"} if is_named or self._is_of_lines(source) else set())
        return [
            column
            for column, header in enumerate(source.headers)
            if column != key
            and plain_word(header) not in had
            and not self._is_id(header)
            and barred.isdisjoint(self._words.roles(header))
        ]

    def _title_column(self, table: DataTable, key: _Key) -> int:
        """Its names; or else, if its ids are mere numbers, a column in which no two rows are alike; or else the key."""
        if (column := self.name_column(table)) is not None:
            return column
        if not all(map(str.isdecimal, key.rows)):
            return key.column
        others = (
            column
            for column, header in enumerate(table.headers)
            if column != key.column and not self._words.roles(header)
        )
        return next((column for column in others if len(set(table.column(column))) == len(table.rows)), key.column)

    def _describes_the_same(self, table: DataTable, other: DataTable) -> bool:
        """A bare `id` joins two tables only if one adds to the other, and is not a list of other things."""
        both = table, other
        return not any(map(self._is_of_lines, both)) and any(self.name_column(each) is None for each in both)

    def _is_of_lines(self, table: DataTable) -> bool:
        return self._kind(file_title(table.name).rpartition(" ")[2]) == "line"

    def _is_id(self, header: str) -> bool:
        return "id" in self._words.roles(header) or any(self._words.says(word, "an_id") for word in words_in(header))

    def subject(self, header: str) -> str:
        return " ".join(word.lower() for word in words_in(header) if not self._words.says(word, "an_id"))

    def _kind(self, subject: str) -> str:
        """One word for the subjects that mean the same, such as "stops" and "station"."""
        word = plain_word(subject).removesuffix("s")
        roles = self._words.roles(word) | self._words.roles(subject)
        if "line" in roles or "lines" in roles:
            return "line"
        return "station" if self._words.says(word, "a_stop") else word


def _id(text: str) -> str:
    """Ids are text, so 007 is not 7. But a program that has taken 7 for a number may have written 7.0."""
    return re.sub(r"^(\d+)\.0+$", r"\1", text)
