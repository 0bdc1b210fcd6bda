"""The words and the arithmetic for a printed sheet and its cards."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from linework.engine.core.compiler.outline import Rule
from linework.engine.core.compiler.program import Row, SumLine
from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Face
from linework.engine.core.game.sheets import with_minus
from linework.engine.core.translation import tr
from linework.engine.errors import DefinitionError
from linework.engine.rulebook.contents import row_entry
from linework.engine.rulebook.entries import Entries, under
from linework.engine.rulebook.glossary import quoted
from linework.engine.rulebook.model import RuleEntry
from linework.engine.rulebook.pieces import piece_entry
from linework.engine.rulebook.terms import terms

_MOST_ITEMS, _TRIAL_MOVES = 12, 200


@dataclass(frozen=True)
class ScoreBox:
    """A score row as a printed sheet has it. Its columns are the items of its `for`, or the players who share it."""

    name: str
    label: str
    columns: tuple[str, ...]
    lines: tuple[tuple[SumLine, str], ...]
    """Each with the words that tell what to write in it, if its label and its signs do not."""
    note: str = ""
    """The words for the row as a whole."""
    colours: tuple[str, ...] = ()
    """Those of the columns' items."""
    is_a_list: bool = False
    """Whether its lines are the items of its `for`, each with points of its own."""
    bands: tuple[tuple[str, str], ...] = ()
    """For a rating, each range of values with what it means."""


def score_boxes(game: Game) -> list[ScoreBox]:
    book, boxes = Entries(game, players_known=False), []
    for row in (row for row in game.program.scoring.rows if row.available):
        rule = book.rules["scoring"][row.name]
        if not rule:  # the engine's own row for teams
            note = tr("Write the points that your teammates have made themselves.")
            boxes.append(_item_by_item(row, RuleEntry(rule.path, parts=(note,)), (), seats(game)))
            continue
        book.phrases.terms.clear()
        entry = row_entry(book, rule)
        blanks = book.rules["display"]["sheet"]["columns"][row.name].value
        items = ("",) * blanks if isinstance(blanks, int) else _items(game, row)
        if row.kind is None or (items and not game.display_settings.shares_board):
            box = replace(_as_a_sum(row, rule, entry, items or seats(game)), colours=_colours(game, row, items))
        else:
            box = _item_by_item(row, entry, items, seats(game))
        boxes.append(_with_its_terms(book, box))
    return boxes


def _with_its_terms(book: Entries, box: ScoreBox) -> ScoreBox:
    """A helper that the box's words can only quote by its name is explained there too."""
    words = " ".join([box.note, *(text for _, text in box.lines)])
    helpers = {path: term.name.word for path, term in book.phrases.terms.items() if term.name.meaning == "helper"}
    named = {path for path, name in helpers.items() if quoted(book.word(name)) in words}
    explained = [f"{term.label}: {term.text}" for term in terms(book) if term.path in named] if named else []
    return replace(box, note=" ".join([box.note, *explained]).strip())


def _items(game: Game, row: Row) -> tuple[str, ...]:
    """The items of a row's `for`. Nothing if they are too many, or if a trial game shows that their number changes."""
    items = game.score_columns(row, state := game.start(0))
    if len(items) > _MOST_ITEMS:
        return ()
    random = Random(0)
    with suppress(DefinitionError):  # a faulty rule is for `validate` to report
        for _ in range(0 if row.kind is None or (items and all(items)) else _TRIAL_MOVES):
            if not (moves := state.legal_moves()):
                break
            state.play(random.choice(moves))
            if len(game.score_columns(row, state)) != len(items):
                return ()
    return items


def _colours(game: Game, row: Row, items: tuple[str, ...]) -> tuple[str, ...]:
    """A column that is named after a piece has that piece's colour."""
    if row.kind is None:
        return ()
    start = game.start(0)
    faces = [start.face(row.kind.name, number) for number in range(len(row.kind))] if any(items) else []
    return tuple(next((face.colour for face in faces if face.name == item), "") for item in items)


def seats(game: Game) -> tuple[str, ...]:
    """The columns of a sheet that the players share. A sheet of one's own has none."""
    return tuple(map(str, range(1, game.player_counts[-1] + 1))) if game.display_settings.shares_board else ()


def _as_a_sum(row: Row, rule: Rule, entry: RuleEntry, columns: tuple[str, ...]) -> ScoreBox:
    of_part = {part.path[-1]: part for part in entry.entries}

    def words(line: SumLine) -> str:
        part = of_part.get(line.part)
        is_wanted = part and (line.is_worded or not (part.formulas or line.factor != 1))
        return part.text if part and is_wanted else ""

    is_all_drawn = of_part and all(line.part or not line.is_worded for line in row.lines) and not _is_conditional(rule)
    lines = tuple((line, words(line)) for line in row.lines)
    return ScoreBox(row.name, row.label, columns, lines, "" if is_all_drawn else entry.text)


def _is_conditional(row: Rule) -> bool:
    """Whether play decides if the row, or one of its items, counts at all."""
    has_filter = bool(row["for"]) and len(row["for"].expression.parts) > 1
    return has_filter or (bool(row["when"]) and row["when"].expression.constant is None)


def _item_by_item(row: Row, entry: RuleEntry, items: tuple[str, ...], columns: tuple[str, ...]) -> ScoreBox:
    """A line for each item's points, or one for them all. The words must then tell the whole rule."""
    note = " ".join([entry.text, *(f"{part.label}: {part.text}" for part in entry.entries)]).strip()
    if not (items and all(items)):
        items = (tr("All together"),)
    lines = (SumLine("", item, is_worded=True) for item in items)
    return ScoreBox(row.name, row.label, columns, tuple((line, "") for line in lines), note, is_a_list=True)


def rating_box(game: Game) -> ScoreBox | None:
    """Nothing if the game is not rated with this number of players."""
    book = Entries(game, players_known=True)
    rating = book.rules["result"]["rating"]
    if not rating.entries or book.is_off(rating):
        return None
    total = game.program.labels.get("total", tr("Total"))
    lines = [replace(line, label=total) if line.fixed is None else line for line in game.program.scoring.rating_lines]
    return ScoreBox(
        "rating",
        tr("Rating"),
        (),
        tuple((line, "") for line in lines or [SumLine("", "", is_worded=True)]),
        book.entry(rating, under("when", "value")).text,
        bands=_bands(rating),
    )


def _bands(rating: Rule) -> tuple[tuple[str, str], ...]:
    starts = {band["from"].value: band["text"].text for band in rating["bands"]}
    bounds = sorted(start for start in starts if isinstance(start, int))
    lowest = [(f"< {with_minus(bounds[0])}" if bounds else "", starts[None])] if None in starts else []
    return (*lowest, *((f"{with_minus(start)}+", starts[start]) for start in bounds))


def printed_cards(game: Game) -> list[Face]:
    """The cards, each with what it asks as the rules now stand, and what it pays."""
    book = Entries(game, players_known=False)
    rows = {kind.name: book.rules["scoring"][kind.text] for kind in book.rules["display"]["sheet"]["paid_by"]}
    pay = {kind: row_entry(book, row).text for kind, row in rows.items() if row}

    def text(card: Face) -> str:
        piece = book.rules["pieces"][card.kind][game.program.kinds[card.kind].names[card.number]]
        asks = piece_entry(book, piece, card.number).text if piece else card.text
        return f"{asks} {pay.get(card.kind, '')}".strip()

    return [replace(card, text=text(card)) for card in game.cards()]
