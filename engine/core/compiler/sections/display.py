"""The `display` section, and the look of a game that has none."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from linework.engine.core.board.words import default_label
from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.terms import const
from linework.engine.core.compiler.ir.traps import Span, typed_in
from linework.engine.core.compiler.ir.types import BUNDLE, NUMBER, TEXT, TRUTH, Kind, Variable
from linework.engine.core.compiler.language import showing, statements
from linework.engine.core.compiler.language.conversions import as_set, convert
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.compiler.program import Display, DisplaySettings, Touch
from linework.engine.core.compiler.sections.icons import icon_fields, layer_icon, read_icons
from linework.engine.core.compiler.sections.reading import (
    Each,
    SectionReader,
    known,
    required,
    sections,
    spelled_out,
    whole,
)
from linework.engine.core.compiler.sections.sheet_parts import SHEET_FORMS, check_sheet_names, read_part
from linework.engine.core.runtime.bags import bags_of
from linework.engine.core.source.nodes import Mapping, Scalar, is_ours, is_removal
from linework.engine.errors import DefinitionError, Fault, fail

_USUAL_STYLE = {"points": "ring", "links": "line", "cells": "fill"}
_WRITTEN_STYLES = {"points": ("badge", "glyph"), "links": ("badge",), "cells": ("glyph",)}
"""The styles of a layer that has a `text`. The first is the default."""
_PATTERNS = ("hollow", "striped", "hatched", "plain")
_LOOKS = ("colour", "glyph", "ascii", "label", "border", "pattern", "turned")
_PANEL_FLAGS = ("caller", "long", "stands_out")
_NOWHERE = Span(typed_in("display"))


def read_display(reader: SectionReader, touches: dict[str, tuple[Touch, ...]]) -> Display:
    """Each thing that is shown is a record, with the fields of the class that game/scene.py makes from it."""
    display = reader.rules.mapping("display")
    read_icons(reader, display)
    shown: dict[str, list[Term]] = {}
    foreseen: list[Term] = []
    for section, read in {"layers": _layer, "panels": _panel, "tips": _tip, "scores": _counted}.items():
        shown[section] = []
        for name, entry in sections(display.mapping(section)):
            if (found := _fitted(reader, section, name, entry, partial(read, reader, name))) is not None:
                if section == "panels" and (flag := entry.scalar("forecast")) and flag.value:
                    foreseen.append(found)
                    found = _panel_of(name, _text(""), terms.blank(BUNDLE), entry)
                veil = reader.vocabulary.secrets.veiled
                shown[section].append(found if section == "panels" else veil(found, found, terms.blank(BUNDLE)))
    shown["sheet"] = _sheet_parts(reader, display.mapping("sheet"))
    shown["seats"] = _seat_colours(reader, display.mapping("seats"))
    cards = terms.blank(BUNDLE)
    with reader.gathering():
        cards = _decks(reader, display)
    if "layers" not in display:
        shown["layers"] = _usual_layers(reader)
    if "panels" not in display:
        shown["panels"] = _usual_panels(reader)
    scene = terms.record(**{section: terms.bundle(*entries) for section, entries in shown.items()})
    return Display(
        reader.of_player(scene),
        reader.of_player(cards),
        {},
        _forecast(reader, display),
        _settings(display, reader.vocabulary.words, touches),
        forecast_panels=reader.of_player(terms.bundle(*foreseen)) if foreseen else None,
    )


def _fitted(
    reader: SectionReader, section: str, name: str, entry: Mapping, read: Callable[[Mapping], Term]
) -> Term | None:
    """Reads one entry of the display. None if it is faulty.

    A bundled game's look gives way to a variant's rules. An entry loses the details that do not fit them. If that is
    not enough, the entry is left out with a warning.
    """
    before = dict(reader.faults)

    def tried(left_out: set[str]) -> tuple[Term, list[Fault]]:
        reader.faults = dict(before)
        kept = replace(entry, entries={key: node for key, node in entry.entries.items() if key not in left_out})
        found = reader.attempt(partial(read, kept), terms.blank(BUNDLE))
        return found, [fault for fault in reader.faults if fault not in before and not fault.warning]

    found, faults = tried(set())
    ours = {key for key, node in entry.entries.items() if is_ours(node.place.source)}
    if faults and ours:
        details = ours - {"for", "when", "text", *SHEET_FORMS, *(_USUAL_STYLE if section == "layers" else ())}
        found, faults = tried({key for key in details if tried(details - {key})[1]})
    if faults and ours and all(fault.place and is_ours(fault.place.source) for fault in faults):
        reader.faults = before
        message = f"'{name}' is left out of the display, since it does not fit: {faults[0].message}"
        reader.warn(message, entry.place, f"Change it under 'display: {section}', or remove it.")
    return None if faults else found


def _seat_colours(reader: SectionReader, seats: Mapping) -> list[Term]:
    """A text for each player. It is empty where the colour would give a secret away."""

    def of_each_player(entry: Mapping) -> Term:
        players = reader.vocabulary.players

        def colour(player: Term) -> Term:
            text = reader.text(entry, "colour", Scope({"player": player}))
            return reader.vocabulary.secrets.veiled(text, text, _text(""))

        return terms.bundle(*(colour(const(seat, players.one)) for seat in range(len(players))))

    found = _fitted(reader, "seats", "colour", seats, of_each_player) if "colour" in seats else None
    return [] if found is None else [found]


def _sheet_parts(reader: SectionReader, sheet: Mapping) -> list[Term]:
    check_sheet_names(reader, sheet)
    parts = sections(sheet.mapping("parts"))
    found = (_fitted(reader, "sheet: parts", name, part, partial(read_part, reader, name)) for name, part in parts)
    return [reader.vocabulary.secrets.veiled(part, part, terms.blank(BUNDLE)) for part in found if part is not None]


def _forecast(reader: SectionReader, display: Mapping) -> Function | None:
    if written := display.scalar("forecast"):
        with reader.gathering():
            try:
                return Function((), statements.effect(reader.checker, written, Scope(), statements.Origin()))
            except DefinitionError as error:
                if not written.place.source.bundled:
                    raise
                message = f"The forecast is left out, since it does not fit: {error.faults[0].message}"
                reader.warn(message, written.place, "Change it under 'display', or remove it.")
    return None


def read_words(rules: Mapping) -> dict[str, str]:
    words = rules.mapping("display").mapping("words")
    return {word: words.text(word) for word, node in words.entries.items() if not is_removal(node)}


def _settings(display: Mapping, words: dict[str, str], touches: dict[str, tuple[Touch, ...]]) -> DisplaySettings:
    sheet = display.mapping("sheet")
    return DisplaySettings(
        words,
        {action: entry.text("asks") for action, entry in sections(display.mapping("moves"))},
        touches,
        bool((shared := sheet.scalar("shared")) and shared.value),
        sheet.text("tally"),
    )


def _text(text: str) -> Term:
    return const(text, TEXT)


def _text_of(reader: SectionReader, thing: Term, name: str) -> Term:
    """Empty if the thing has no such text. A game may use the name for state of another sort."""
    attributes = reader.checker.attributes
    if name not in attributes.names(thing.type.of):
        return _text("")
    value = attributes.read(thing, name, reader.player_scope, _NOWHERE)
    return value if value.type == TEXT else _text("")


def _layer(reader: SectionReader, name: str, layer: Mapping) -> Term:
    on = next((key for key in _USUAL_STYLE if key in layer), None)
    if on is None:
        raise fail(f"The layer '{name}' shows nothing.", layer.place, "Give it 'points', 'links' or 'cells'.")
    if layer.text("style") == "token" and on != "points":
        hint = "Give the layer 'points', or choose another style."
        raise fail(f"A token stands on a point, but this layer shows {on}.", layer.key_place("style"), hint)
    if (pattern := layer.scalar("pattern")) and "{" not in pattern.text:
        known(pattern, _PATTERNS, "pattern")
    each = reader.each(layer, reader.player_scope)
    members = reader.formula(layer, on, each.scope, reader.vocabulary.kinds[on].set)
    looks = {key: reader.text(layer, key, each.scope) for key in _LOOKS}
    looks |= layer_icon(reader, layer, each.scope)
    mark = reader.text(layer, "mark", each.scope) if "mark" in layer else _key_of(each)
    style, beside = layer.text("style", _USUAL_STYLE[on]), _set(reader, layer, "beside", "cells", each.scope)
    if written := layer.scalar("text"):
        style = _written_style(name, layer, on)
        looks["texts"] = loops.over("list", members, lambda this: _written_on(reader, this, written, each.scope))
    return each.collect(_layer_of(name, on, style, members=members, beside=beside, mark=mark, **looks))


def _written_style(name: str, layer: Mapping, on: str) -> str:
    styles = _WRITTEN_STYLES[on]
    if "glyph" in layer:
        message = f"The layer '{name}' has both a 'glyph' and a 'text'."
        raise fail(message, layer.key_place("glyph"), "Keep one. The text is written where the glyph would be.")
    if (style := layer.text("style", styles[0])) not in styles:
        hint = f"Use {' or '.join(map(repr, styles))}, and draw the rest in another layer."
        raise fail(f"A text cannot be written on {on} in the style '{style}'.", layer.key_place("style"), hint)
    return style


def _written_on(reader: SectionReader, this: Term, text: Scalar, scope: Scope) -> Term:
    """The text for one member of a layer. The board has no room for the word "unknown", so a secret is a "?"."""
    checker, veiled = reader.checker, reader.vocabulary.secrets.veiled
    parts = checker.text_parts(whole(text), scope.with_context({"this": this}))
    return showing.joined([veiled(part, showing.in_full(checker, part, span), _text("?")) for part, span in parts])


def _layer_of(name: str, on: str, style: str, **fields: Term) -> Term:
    return terms.record(name=_text(name), on=_text(on), style=_text(style), **fields)


def _key_of(each: Each) -> Term:
    return terms.lookup((*each.item.type.of.names, ""), TEXT, terms.var(each.item)) if each.item else _text("")


def _set(reader: SectionReader, entry: Mapping, key: str, kind: str, scope: Scope) -> Term:
    wanted = reader.vocabulary.kinds[kind].set
    return reader.formula(entry, key, scope, wanted, terms.blank(wanted))


def lights_of(reader: SectionReader, entry: Mapping, scope: Scope) -> Term:
    return terms.record(**{on: _set(reader, entry, on, on, scope) for on in _USUAL_STYLE})


def _panel(reader: SectionReader, name: str, panel: Mapping) -> Term:
    each = reader.each(panel, reader.player_scope)
    item = _item(reader, panel, each.scope, reader.text(panel, "text", each.scope))
    unknown = _item(reader, Mapping({}, panel.place), reader.player_scope, showing.UNKNOWN)
    items = each.collect(item)
    items = reader.vocabulary.secrets.veiled(items, items, terms.bundle(unknown))
    label = reader.text(panel, "label", reader.player_scope, default_label(name))
    return _panel_of(name, label, items, panel, their_label=_their_label(reader, panel))


def _their_label(reader: SectionReader, panel: Mapping) -> Term:
    """A bundled one is dropped once a user has changed the `label`, perhaps to another language."""
    ours = {key: is_ours(node.place.source) for key, node in panel.entries.items()}
    is_outdated = ours.get("their_label") and not ours.get("label", True)
    return _text("") if is_outdated else reader.text(panel, "their_label", reader.player_scope)


def _panel_of(name: str, label: Term, items: Term, panel: Mapping, **more: Term) -> Term:
    flags = {key: const(bool(flag.value), TRUTH) for key in _PANEL_FLAGS if (flag := panel.scalar(key))}
    look = _text(panel.text("as", "card"))
    return terms.record(name=_text(name), label=label, items=items, look=look, **flags, **more)


def _item(reader: SectionReader, panel: Mapping, scope: Scope, text: Term) -> Term:
    faces, secrets = terms.blank(BUNDLE), reader.vocabulary.secrets
    hidden, progress, goal = (
        reader.formula(panel, key, scope, NUMBER, terms.number(0)) for key in ("hidden", "progress", "goal")
    )
    if written := panel.scalar("pieces"):
        pieces = reader.checker.formula(written, scope)
        pieces = pieces if pieces.type.form == "set" else as_set(pieces, whole(written))
        faces = _faces(reader, pieces)
        if isinstance(pieces, ops.Slot):
            backs = secrets.veiled(pieces, terms.number(0), terms.operation(ops.Count, NUMBER, pieces))
            faces, hidden = (
                secrets.veiled(pieces, faces, terms.blank(BUNDLE)),
                terms.operation(ops.Add, NUMBER, hidden, backs),
            )
    colour, lights = reader.text(panel, "colour", scope), lights_of(reader, panel, scope)
    detail = terms.record(faces=faces, hidden=hidden, progress=progress, goal=goal, colour=colour, lights=lights)
    return terms.record(text=text, detail=detail)


def _tip(reader: SectionReader, name: str, tip: Mapping) -> Term:
    each = reader.each(tip, reader.player_scope)
    return each.collect(terms.record(name=_text(name), text=reader.text(tip, "text", each.scope)))


def _counted(reader: SectionReader, name: str, entry: Mapping) -> Term:
    """Nothing for a row that a variant has taken out."""
    row = reader.rules.mapping("scoring").entries.get(name)
    if row is None:
        return terms.blank(BUNDLE)
    each = reader.each(spelled_out(row, "total"), reader.player_scope)
    each = each if each.never else replace(each, when=terms.TRUE)  # a forecast has rows that do not count yet
    train = {"train": _train(reader, written, each.scope)} if (written := entry.scalar("train")) else {}
    lights = lights_of(reader, entry, each.scope)
    return each.collect(terms.record(row=_text(name), item=_key_of(each), lights=lights, **train))


def _train(reader: SectionReader, written: Scalar, scope: Scope) -> Term:
    route = reader.checker.formula(written, scope)
    if route.type.form != "route":
        raise whole(written).error("A train runs along a route.", "Give it a route that 'cheapest' has found.")
    return terms.record(route=route, lines=terms.number(len(route.type.of)))


def _decks(reader: SectionReader, display: Mapping) -> Term:
    if "cards" not in display:
        usual = reader.vocabulary.kinds.get("cards")
        return terms.bundle() if usual is None else terms.bundle(_printed(reader, loops.everything(usual)))
    decks = spelled_out(display.entries["cards"], "main")
    formulas = (required(decks, name) for name in decks.entries)
    sets = (as_set(reader.checker.formula(formula, reader.player_scope), whole(formula)) for formula in formulas)
    return terms.bundle(*(_printed(reader, cards) for cards in sets))


def _printed(reader: SectionReader, cards: Term) -> Term:
    """Identical things are one member of their kind, but each copy has to be printed."""
    copies = reader.vocabulary.counted.get(cards.type.of)
    return _faces(reader, convert(cards, copies.set, _NOWHERE) if copies else cards)


def _faces(reader: SectionReader, cards: Term) -> Term:
    thing = bags_of(cards.type.of).thing
    return loops.over("list", cards, lambda card: _face(reader, thing(card)))


def read_faces(reader: SectionReader) -> dict[str, Function]:
    things = {name: Var("thing", kind.one) for name, kind in reader.vocabulary.kinds.items()}
    return {name: Function((reader.player, each), _face(reader, terms.var(each))) for name, each in things.items()}


def _face(reader: SectionReader, card: Term) -> Term:
    symbols, attributes = reader.vocabulary.kinds["symbols"], reader.checker.attributes
    texts = {key: _text_of(reader, card, key) for key in ("name", "text", "glyph", "colour", "suit")}
    symbol = card
    if card.type != symbols.one and "symbol" in attributes.names(card.type.of):
        symbol = attributes.read(card, "symbol", reader.player_scope, _NOWHERE)
    named = terms.lookup((*symbols.names, ""), TEXT, symbol) if symbol.type == symbols.one else _text("")
    return terms.record(**texts, **icon_fields(reader, card), symbol=named, kind=_text(card.type.of.name), number=card)


def _usual_layers(reader: SectionReader) -> list[Term]:
    """The map's marks and routes, then every set of points, links or cells in the state."""
    vocabulary, layers = reader.vocabulary, []
    drawable = {vocabulary.kinds[on].set: on for on in _USUAL_STYLE}
    for name, marked in vocabulary.map.items():
        if (on := drawable.get(marked.type)) and name != "rim":
            style = {"points": "badge", "links": "dashed", "cells": "glyph"}[on]
            looks = {"glyph": name[0], "ascii": name[0], "label": default_label(name), "border": name, "mark": name}
            texts = {key: _text(text) for key, text in looks.items()}
            layers.append(terms.bundle(_layer_of(name, on, style, members=marked, **texts)))
    routes = vocabulary.kinds.get("routes")
    if routes is not None and routes not in vocabulary.fields and "steps" in vocabulary.tables[routes]:
        layers.append(_routes_layer(reader, routes))
    for owner, variables in vocabulary.variables.items():
        for variable in variables.values():
            if on := drawable.get(variable.type):
                layers.append(_state_layer(reader, owner, variable, on))
    return layers


def _routes_layer(reader: SectionReader, routes: Kind) -> Term:
    item = Var("route", routes.one)
    this = terms.var(item)
    links = reader.checker.attributes.read(this, "links", reader.player_scope, _NOWHERE)
    glyph = terms.lookup((*map(str, range(1, len(routes) + 1)), ""), TEXT, this)
    colour, label = _text_of(reader, this, "colour"), _text_of(reader, this, "name")
    layer = _layer_of("routes", "links", "line", members=links, colour=colour, glyph=glyph, label=label)
    return loops.fold("list", item, loops.everything(routes), terms.TRUE, layer)


def _state_layer(reader: SectionReader, owner: Kind | None, variable: Variable, on: str) -> Term:
    layer_of = partial(_layer_of, variable.name, on, _USUAL_STYLE[on])

    def in_sight(members: Term) -> Term:
        """Asked of a bundle, since a bare zone would stay veiled even after it has been revealed."""
        return reader.vocabulary.secrets.veiled(terms.bundle(members), members, terms.blank(members.type))

    if owner is None:
        members, label = in_sight(terms.slot(variable)), _text(default_label(variable.name))
        return terms.bundle(layer_of(members=members, label=label))
    item = Var("owner", owner.one)
    this = terms.var(item)
    if owner in reader.vocabulary.fields:
        glyph = _text_of(reader, this, "glyph")
    else:
        glyph = terms.lookup((*map(str, range(1, len(owner) + 1)), ""), TEXT, this)
    label = showing.joined([_text_of(reader, this, "name"), _text(f": {variable.name.replace('_', ' ')}")])
    members, colour = in_sight(terms.slot(variable, this)), _text_of(reader, this, "colour")
    layer = layer_of(members=members, colour=colour, glyph=glyph, label=label)
    return loops.fold("list", item, loops.everything(owner), terms.TRUE, layer)


def _usual_panels(reader: SectionReader) -> list[Term]:
    """Every value of the game's state and of the player's that is not drawn on the board."""
    vocabulary, panels, plain = reader.vocabulary, [], Mapping({}, reader.rules.place)
    drawn = [vocabulary.kinds[on].set for on in _USUAL_STYLE]
    for owner, index in ((None, ()), (vocabulary.players, (reader.player_scope.context["player"],))):
        for name, variable in vocabulary.variables.get(owner, {}).items():
            if variable.type not in drawn and not name.startswith("_"):
                value = showing.shown(reader.checker, terms.slot(variable, *index), _NOWHERE)
                item = _item(reader, plain, reader.player_scope, value)
                panels.append(_panel_of(name, _text(default_label(name)), terms.bundle(item), plain))
    return panels
