"""The rulebook's words for a printed sheet and its cards."""

from dataclasses import replace
from typing import cast

from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Face
from linework.engine.rulebook.contents import row_entry
from linework.engine.rulebook.entries import Entries
from linework.engine.rulebook.pieces import piece_entry


def row_sentences(game: Game) -> dict[str, str]:
    """What each score row pays, where its author has said so truly. Formulas in words are too long for a sheet."""
    book = Entries(game, players_known=False)
    rows = {name: list(row_entry(book, name).walk()) for name in book.written.group("scoring")}
    return {
        name: " ".join(entry.text for entry in entries)
        for name, entries in rows.items()
        if not any(entry.formulas for entry in entries)
    }


def printed_cards(game: Game) -> list[Face]:
    """The cards, each with what it asks as the rules now stand, and what it pays."""
    book, cards = Entries(game, players_known=False), game.cards()
    told = {card.kind for card in cards} & book.written.group("pieces").keys()
    keys = {kind: cast(list[str], book.sentences.evaluate(kind)) for kind in told}
    rows = {kind: book.written.text("display", "sheet", "paid_by", kind) for kind in told}
    pay = {kind: row_entry(book, row).text for kind, row in rows.items() if row in book.written.group("scoring")}

    def text(card: Face) -> str:
        path = ("pieces", card.kind, keys[card.kind][card.number]) if card.kind in told else ()
        asks = piece_entry(book, path, card.name, card.number).text if path and book.written.at(path) else card.text
        return f"{asks} {pay.get(card.kind, '')}".strip()

    return [replace(card, text=text(card)) for card in cards]
