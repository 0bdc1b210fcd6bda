"""The `display` section, and the look of a game that has none."""

from linework.engine.core.compiler.language import loops, showing, terms
from linework.engine.core.compiler.language.conversions import as_set
from linework.engine.core.compiler.language.syntax import Span, typed_in
from linework.engine.core.compiler.language.terms import Term, Var, const
from linework.engine.core.compiler.language.types import LIST, TEXT, Kind, Variable
from linework.engine.core.compiler.sections.model import Display
from linework.engine.core.compiler.sections.reading import Reader, required, sections, spelled_out, whole
from linework.engine.core.errors import fail
from linework.engine.core.source.nodes import Mapping

_USUAL_STYLE = {"points": "ring", "links": "line", "cells": "fill"}
_NOWHERE = Span(typed_in("display"))


def read_display(reader: Reader) -> Display:
    """Layers come as (name, on, members, style, colour, glyph, ascii, label), panels as (name, label, texts)."""
    display = reader.rules.mapping("display")
    layers, panels, cards = [], [], terms.blank(LIST)
    for name, layer in sections(display.mapping("layers")):
        with reader.gathering():
            layers.append(_layer(reader, name, layer))
    for name, panel in sections(display.mapping("panels")):
        with reader.gathering():
            each = reader.each(panel, reader.player_scope)
            label = reader.text(panel, "label", reader.player_scope, _title(name))
            panels.append(terms.bundle(_text(name), label, each.collect(reader.text(panel, "text", each.scope))))
    with reader.gathering():
        cards = _decks(reader, display)
    layers = layers if "layers" in display else _usual_layers(reader)
    panels = panels if "panels" in display else _usual_panels(reader)
    return Display(*map(reader.of_player, (terms.bundle(*layers), terms.bundle(*panels), cards)))


def _text(text: str) -> Term:
    return const(text, TEXT)


def _title(name: str) -> str:
    return name.replace("_", " ").strip().capitalize()


def _text_of(reader: Reader, thing: Term, name: str) -> Term:
    """Empty if the thing has no such text. A game may use the name for state of another sort."""
    attributes = reader.checker.attributes
    if name not in attributes.names(thing.type.of):
        return _text("")
    value = attributes.read(thing, name, reader.player_scope, _NOWHERE)
    return value if value.type == TEXT else _text("")


def _layer(reader: Reader, name: str, layer: Mapping) -> Term:
    on = next((key for key in _USUAL_STYLE if key in layer), None)
    if on is None:
        raise fail(f"The layer '{name}' shows nothing.", layer.place, "Give it 'points', 'links' or 'cells'.")
    each = reader.each(layer, reader.player_scope)
    members = reader.formula(layer, on, each.scope, reader.vocabulary.kinds[on].set)
    looks = (reader.text(layer, key, each.scope) for key in ("colour", "glyph", "ascii", "label"))
    return each.collect(
        terms.bundle(_text(name), _text(on), members, _text(layer.text("style", _USUAL_STYLE[on])), *looks)
    )


def _decks(reader: Reader, display: Mapping) -> Term:
    if "cards" not in display:
        usual = reader.vocabulary.kinds.get("cards")
        return terms.bundle() if usual is None else terms.bundle(_faces(reader, loops.everything(usual)))
    decks = spelled_out(display.entries["cards"], "main")
    formulas = (required(decks, name) for name in decks.entries)
    sets = (as_set(reader.checker.formula(formula, reader.player_scope), whole(formula)) for formula in formulas)
    return terms.bundle(*(_faces(reader, cards) for cards in sets))


def _faces(reader: Reader, cards: Term) -> Term:
    """Each card as (name, text, glyph, colour, the name of its symbol)."""
    kinds, scope = reader.vocabulary.kinds, reader.player_scope
    attributes = reader.checker.attributes
    names = attributes.names(cards.type.of)

    def face(card: Term) -> Term:
        texts = [_text_of(reader, card, key) for key in ("name", "text", "glyph", "colour")]
        symbol = attributes.read(card, "symbol", scope, _NOWHERE) if "symbol" in names else _text("")
        if symbol.type != kinds["symbols"].one:
            return terms.bundle(*texts, _text(""))
        return terms.bundle(*texts, terms.lookup((*kinds["symbols"].names, ""), TEXT, symbol))

    return loops.over("list", cards, face)


def _usual_layers(reader: Reader) -> list[Term]:
    """The map's marks, then every set of points, links or cells in the state."""
    vocabulary, layers = reader.vocabulary, []
    drawable = {vocabulary.kinds[on].set: on for on in _USUAL_STYLE}
    for name, marked in vocabulary.map.items():
        if (on := drawable.get(marked.type)) and name != "rim":
            style = {"points": "badge", "links": "dashed", "cells": "glyph"}[on]
            looks = map(_text, (style, "", name[0], name[0], _title(name)))
            layers.append(terms.bundle(terms.bundle(_text(name), _text(on), marked, *looks)))
    for owner, variables in vocabulary.variables.items():
        for variable in variables.values():
            if on := drawable.get(variable.type):
                layers.append(_state_layer(reader, owner, variable, on))
    return layers


def _state_layer(reader: Reader, owner: Kind | None, variable: Variable, on: str) -> Term:
    heading = (_text(variable.name), _text(on))
    style, blank = _text(_USUAL_STYLE[on]), _text("")
    if owner is None:
        label = _text(_title(variable.name))
        return terms.bundle(terms.bundle(*heading, terms.slot(variable), style, blank, blank, blank, label))
    item = Var("owner", owner.one)
    this = terms.var(item)
    if owner in reader.vocabulary.fields:
        glyph = _text_of(reader, this, "glyph")
    else:
        glyph = terms.lookup((*map(str, range(1, len(owner) + 1)), ""), TEXT, this)
    label = showing.joined([_text_of(reader, this, "name"), _text(f": {variable.name.replace('_', ' ')}")])
    colour = _text_of(reader, this, "colour")
    layer = terms.bundle(*heading, terms.slot(variable, this), style, colour, glyph, blank, label)
    return loops.fold("list", item, loops.everything(owner), terms.TRUE, layer)


def _usual_panels(reader: Reader) -> list[Term]:
    """Every value of the game's state and of the player's that is not drawn on the board."""
    vocabulary, panels = reader.vocabulary, []
    drawn = [vocabulary.kinds[on].set for on in _USUAL_STYLE]
    for owner, index in ((None, ()), (vocabulary.players, (reader.player_scope.context["player"],))):
        for name, variable in vocabulary.variables.get(owner, {}).items():
            if variable.type not in drawn and not name.startswith("_"):
                value = showing.shown(reader.checker, terms.slot(variable, *index), _NOWHERE)
                panels.append(terms.bundle(_text(name), _text(_title(name)), terms.bundle(value)))
    return panels
