"""The section "Tables": the rules' tables of numbers in full, and the data that the map gives."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from linework.engine.core.compiler.outline import Rule
from linework.engine.core.translation import tr, tr_later
from linework.engine.errors import LineworkError
from linework.engine.rulebook.entries import Entries
from linework.engine.rulebook.glossary import bare, capitalised
from linework.engine.rulebook.model import RuleEntry, Table
from linework.engine.rulebook.pieces import copies_of_pieces, depends_on_play

_WIDEST_TRACK = 13
_BLANK = "–"
_SECTIONS_OF_PLAY = ("flow", "actions", "triggers", "scoring", "result", "state", "pieces")
_COMPASS = {
    "north": tr_later("north"),
    "northeast": tr_later("northeast"),
    "east": tr_later("east"),
    "southeast": tr_later("southeast"),
    "south": tr_later("south"),
    "southwest": tr_later("southwest"),
    "west": tr_later("west"),
    "northwest": tr_later("northwest"),
}


def tables(book: Entries) -> Iterator[RuleEntry]:
    rules = [rule for section in _SECTIONS_OF_PLAY for rule in book.rules[section] if not book.is_off(rule)]
    formulas = [value for rule in rules for value in rule.values() if value.is_formula]
    helpers = dict.fromkeys(each for f in formulas for each in book.outline.helpers_of([f.expression], f))
    yield from (_track(book, helper, [*formulas, *helpers]) for helper in helpers if helper.is_table)
    with suppress(LineworkError):  # the data is shown as in a new game, and these rules may fail to start one
        yield from (entry for entry in _of_the_map(book) if entry.table)


def _track(book: Entries, table: Rule, readers: Sequence[Rule]) -> RuleEntry:
    values = [each.text.replace("-", "−") for each in table]
    positions = [*map(str, range(len(values) - 1)), f"{len(values) - 1}+"]
    rows = ((_looked_up_by(book, table, readers), *positions), (tr("It gives"), *values))
    entry = RuleEntry(table.path, book.title(table.name))
    entry.table = rows if len(values) <= _WIDEST_TRACK else tuple(zip(*rows, strict=True))
    return entry


def _looked_up_by(book: Entries, table: Rule, readers: Sequence[Rule]) -> str:
    """What a table's positions count, if all the rules look it up by the same field or part of the score."""
    names = set[str]()
    for reader in readers:
        for node in reader.expressions():
            if node.form == "entry" and node.parts[0].declared_at == table.path and node.parts[1].form != "number":
                by = node.parts[1]
                is_part = by.form == "name" and reader.path[0] == "scoring" and book.rules.at(reader.path[:2])[by.word]
                names.add(by.word if is_part or by.form == "attribute" else "")
    return book.title(*names) if len(names) == 1 and all(names) else tr("For")


def _of_the_map(book: Entries) -> Iterator[RuleEntry]:
    board = book.game.board
    for kind in book.outline.map_pieces:
        fields = dict.fromkeys(field.name for piece in kind for field in piece.named)
        yield RuleEntry(("map", *kind.path), book.title(kind.name), table=field_table(book, kind.name, list(fields)))
    for name in dict.fromkeys([*board.data, *["routes"] * bool(board.routes)]):
        yield RuleEntry(("map", name), _heading(book, name), table=_data_table(book, name))
    if board.layouts:
        tiles = book.outline.map["tiles"]
        tracks = list(dict.fromkeys(track.name for tile in tiles for track in tile))
        rows = [(board.title("tiles", tile.name), *(_sides(book, tile[track]) for track in tracks)) for tile in tiles]
        note = tr("The sides of a square that each track joins.")
        yield RuleEntry(("map", "tiles"), _heading(book, "tiles"), (note,), table=_table(book, "tiles", tracks, rows))


def _sides(book: Entries, track: Rule) -> str:
    sides = ", ".join(book.word(side) for value in track.values() for side in value.text.split())
    return re.sub("[a-z]+", lambda word: tr(_COMPASS[word[0]]) if word[0] in _COMPASS else word[0], sides) or _BLANK


def _data_table(book: Entries, kind: str) -> Table:
    board, rows = book.game.board, []
    columns = board.data.get(kind, {})
    for number, name in enumerate(book.game.program.kinds[kind].names):
        values = [shown(book, column[number]) for column in columns.values()]
        if kind == "routes":
            values.append(" ".join(board.points[stop].name for stop in board.routes[number].stops))
        is_reversed_link = kind == "links" and number % 2
        if not is_reversed_link and any(value != _BLANK for value in values):
            rows.append((board.title(kind, name), *values))
    return _table(book, kind, [*columns, *["stops"] * (kind == "routes")], rows)


def field_table(book: Entries, kind: str, fields: Sequence[str], worded: Callable[[Rule], str] | None = None) -> Table:
    """A row for each piece. A field that changes in play is `worded`, or else is left out."""
    groups, start = (book.outline.map_pieces[kind], book.rules["pieces"][kind]), book.sentences.start
    varying = {field for field in fields for group in groups for piece in group if depends_on_play(piece[field])}
    fields = [field for field in fields if worded or field not in varying]
    rows = []
    for key in copies_of_pieces(book.game, kind) if fields else ():
        number, row = book.game.program.kinds[kind].index[key], []
        for field in fields:
            written = (group[piece][field] for piece in (key, "each") for group in groups)
            if worded and field in varying and (rule := next(filter(None, written), None)):
                row.append(capitalised(worded(rule)))
            else:
                piece = f"first(piece for piece in {kind} if piece.number == {number + 1})"
                row.append(shown(book, start.evaluate(f"{piece}.{field}", 0)))
        rows.append((start.face(kind, number).name, *row))
    return _table(book, kind, fields, list(dict.fromkeys(rows)))


def _table(book: Entries, kind: str, columns: Sequence[str], rows: Sequence[tuple[str, ...]]) -> Table:
    first = capitalised(bare(book.phrases.glossary.one(book.game.program.kinds[kind])))
    return ((first, *map(book.title, columns)), *rows) if rows and columns else ()


def _heading(book: Entries, kind: str) -> str:
    return capitalised(bare(book.phrases.glossary.many(book.game.program.kinds[kind])))


def shown(book: Entries, value: object) -> str:
    """A formula's value, in the game's words."""
    match value:
        case bool():
            return tr("yes") if value else tr("no")
        case list():
            return ", ".join(shown(book, each) for each in value) or _BLANK
        case str():
            # A value does not tell its kind, so a label is used only if no other thing of that name has another.
            titles = {title for key, title in book.game.board.titles.items() if key.partition(".")[2] == value}
            return titles.pop() if len(titles) == 1 else book.word(value)
    return _BLANK if value is None else str(value).replace("-", "−")
