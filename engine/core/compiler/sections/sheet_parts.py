"""`display: sheet`: the boxes, tracks, tables and arrows that an author adds, each tied to what it stands for."""

from collections.abc import Collection, Iterable

from linework.engine.core.board.words import default_label
from linework.engine.core.compiler.ir import lists, loops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.terms import const
from linework.engine.core.compiler.ir.types import BUNDLE, NUMBER, TEXT, TRUTH
from linework.engine.core.compiler.language import showing
from linework.engine.core.compiler.language.conversions import as_set, convert
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.compiler.limits import MOST_BOXES, MOST_COLUMNS
from linework.engine.core.compiler.sections.reading import (
    SectionReader,
    at_most,
    known,
    required,
    spelled_out,
    whole,
)
from linework.engine.core.source.nodes import Mapping, Scalar, is_ours, names_in
from linework.engine.errors import fail

SHEET_FORMS = {"boxes": ("filled", "text", "at"), "track": ("filled",), "table": (), "arrows": ()}
"""Each form of part, with the keys that only some forms take."""
_ALWAYS_THERE = ("total", "rating")


def read_part(reader: SectionReader, name: str, part: Mapping) -> Term:
    """A bundle with one record, from which game/sheet_parts.py makes a SheetPart."""
    form, each = _form(name, part), reader.each(part, reader.player_scope)
    fields = {"boxes": _boxes, "track": _track, "table": _table, "arrows": _arrows}[form](reader, part, each.scope)
    heading = reader.text(part, "heading", each.scope)
    if each.item and each.item.span and "heading" not in part:
        heading = showing.shown(reader.checker, terms.var(each.item), each.item.span)
    row = terms.record(heading=heading, colour=reader.text(part, "colour", each.scope), **fields)
    columns = (
        reader.text(spelled_out(column, "text"), "label", reader.player_scope, default_label(key))
        for key, column in part.mapping("table").entries.items()
    )
    label = reader.text(part, "label", reader.player_scope, default_label(name))
    texts = {"name": const(name, TEXT), "form": const(form, TEXT), "label": label}
    return terms.bundle(terms.record(**texts, columns=terms.bundle(*columns), rows=each.collect(row)))


def _form(name: str, part: Mapping) -> str:
    forms = [key for key in SHEET_FORMS if key in part]
    if len(forms) != 1:
        place = part.key_place(forms[1]) if forms else part.place
        message = f"The part '{name}' is " + (f"both '{forms[0]}' and '{forms[1]}'." if forms else "nothing yet.")
        raise fail(message, place, "Give it just one of 'boxes', 'track', 'table' and 'arrows'.")
    for key in SHEET_FORMS["boxes"]:
        if key in part and key not in SHEET_FORMS[forms[0]]:
            raise fail(f"A part with '{forms[0]}' takes no '{key}'.", part.key_place(key), "Leave it out.")
    return forms[0]


def _size(size: Term, written: Scalar) -> Term:
    size = convert(size, NUMBER, whole(written))
    if size.is_const and size.value > MOST_BOXES:
        raise whole(written).error(f"A row has room for at most {MOST_BOXES} boxes.", "Use a box to write a number in.")
    return size


def _boxes(reader: SectionReader, part: Mapping, scope: Scope) -> dict[str, Term]:
    written = required(part, "boxes")
    fields = {"size": _size(reader.checker.formula(written, scope), written), **_filled(reader, part, scope)}
    if at := part.scalar("at"):
        place = reader.checker.formula(at, scope)
        if place.type.form != "one" or place.type.of.name not in ("points", "links", "cells"):
            raise whole(at).error(f"Boxes stand at a point, a link or a cell, but this is {place.type}.", "Name one.")
        fields |= {"on": const(place.type.of.name, TEXT), "at": place}
    return fields


def _filled(reader: SectionReader, part: Mapping, scope: Scope) -> dict[str, Term]:
    """A number ticks so many boxes, and things are written one to a box. A secret leaves the boxes empty."""
    veiled, written = reader.vocabulary.secrets.veiled, part.scalar("filled")
    if written is None:
        return {"texts": terms.bundle(reader.text(part, "text", scope))} if "text" in part else {}
    filled = reader.checker.formula(written, scope)
    if filled.type in (NUMBER, TRUTH) or "track" in part:
        if "text" in part:
            hint = "Leave 'text' out, or fill the boxes with a set or a list."
            raise fail("Boxes that a number fills are ticked, and have no text.", part.key_place("text"), hint)
        ticks = convert(filled, NUMBER, whole(written)) if filled.type != TRUTH else terms.cast(filled, NUMBER)
        return {"ticks": veiled(ticks, ticks, terms.number(0))}

    def text(this: Term) -> Term:
        if "text" in part:
            return reader.checker.text(required(part, "text"), scope.with_context({"this": this}))
        return showing.shown(reader.checker, this, whole(written))

    if filled.type.form == "list":
        texts = lists.fold("list", filled, text)
    else:
        texts = loops.over("list", as_set(filled, whole(written)), text)
    return {"texts": veiled(texts, texts, terms.blank(BUNDLE))}


def _track(reader: SectionReader, part: Mapping, scope: Scope) -> dict[str, Term]:
    written = required(part, "track")
    track = reader.checker.formula(written, scope)
    if track.type.form != "table":
        return {"size": _size(track, written), **_filled(reader, part, scope)}
    size, worths = _size(terms.number(len(track.value)), written), terms.bundle(*map(terms.number, track.value))
    return {"size": size, "worths": worths, **_filled(reader, part, scope)}


def _table(reader: SectionReader, part: Mapping, scope: Scope) -> dict[str, Term]:
    """What no play can change is printed. The rest is left for the players to write."""
    columns = at_most(MOST_COLUMNS, "columns in a table", part.mapping("table")).entries.values()
    texts = [reader.text(spelled_out(column, "text"), "text", scope) for column in columns]
    are_printed = terms.bundle(*(const(not text.reads, TRUTH) for text in texts))
    return {"size": terms.number(len(texts)), "texts": terms.bundle(*texts), "printed": are_printed}


def _arrows(reader: SectionReader, part: Mapping, scope: Scope) -> dict[str, Term]:
    return {"arrows": reader.formula(part, "arrows", scope, reader.vocabulary.kinds["links"].set)}


def check_sheet_names(reader: SectionReader, sheet: Mapping) -> None:
    """A bundled sheet may name a row that a variant has taken out."""
    rows, icons = reader.rules.mapping("scoring"), sheet.mapping("icons")
    blocks = [*rows.entries, *sheet.mapping("parts").entries, *_ALWAYS_THERE]
    labelled = [*blocks, *(part for row in rows.entries for part in rows.mapping(row).entries)]

    def check(names: Iterable[Scalar], among: Collection[str], what: str) -> None:
        for name in (name for name in names if not is_ours(name.place.source)):
            with reader.gathering():
                known(name, among, what)

    for side in sheet.mapping("layout").entries.values():
        check(names_in(side), blocks, "part or score row")
    for key, icon in icons.entries.items():
        check([Scalar(key, key, icons.key_place(key))], labelled, "part or score row")
        check(names_in(icon), reader.icons, "icon")
