"""`display: icons`, and the icon that a piece or a layer has. In a Program, an icon is its path data."""

from linework.engine.core.board.icons import IconError, icon_outlines
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.types import TEXT, TRUTH
from linework.engine.core.compiler.language.conversions import as_set
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.compiler.limits import MOST_ICONS
from linework.engine.core.compiler.sections.reading import Icon, SectionReader, at_most, required, spelled_out, whole
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence, is_ours
from linework.engine.errors import DefinitionError, did_you_mean, fail


def read_icons(reader: SectionReader, display: Mapping) -> None:
    with reader.gathering():
        for name, node in at_most(MOST_ICONS, "icons", display.mapping("icons")).entries.items():
            reader.icons[name] = Icon("")  # if it is faulty, the layers that name it are not faulty too
            with reader.gathering():
                entry = spelled_out(node, "path")
                path = _checked(name, required(entry, "path"))
                reader.icons[name] = Icon(path, *(_pieces(reader, entry.entries.get(key)) for key in ("of", "beside")))


def _checked(name: str, path: Scalar) -> str:
    try:
        icon_outlines(path.text)
    except IconError as error:
        hint = 'Give SVG path data, such as "M0 9 L5 0 L10 9 Z" for a triangle.'
        raise fail(f"The icon '{name}' cannot be drawn: {error}.", path.place, hint) from None
    return path.text


def _pieces(reader: SectionReader, node: Node | None) -> tuple[Term, ...]:
    """A set for each formula. A bundled icon passes over a piece that a variant or a map does not have."""
    sets = []
    for formula in node.items if isinstance(node, Sequence) else (node,):
        if isinstance(formula, Scalar):
            try:
                sets.append(as_set(reader.checker.formula(formula, reader.player_scope), whole(formula)))
            except DefinitionError:
                if not is_ours(formula.place.source):
                    raise
    return tuple(sets)


def icon_fields(reader: SectionReader, thing: Term) -> dict[str, Term]:
    """The `icon` and `keeps_glyph` of a Face or a Layer. Of several icons for one thing, the last counts."""
    path, keeps_glyph = terms.const("", TEXT), terms.const(False, TRUTH)
    for icon in reader.icons.values():
        for sets, beside in ((icon.of, False), (icon.beside, True)):
            for pieces in (pieces for pieces in sets if pieces.type.of is thing.type.of):
                holds = terms.operation(ops.Has, TRUTH, pieces, thing)
                path = terms.conditional(holds, terms.const(icon.path, TEXT), path)
                keeps_glyph = terms.conditional(holds, terms.const(beside, TRUTH), keeps_glyph)
    return {"icon": path, "keeps_glyph": keeps_glyph}


def layer_icon(reader: SectionReader, layer: Mapping, scope: Scope) -> dict[str, Term]:
    """A layer's `icon` is the name of one, or a formula for a piece that has one."""
    written = layer.scalar("icon")
    if written is None:
        return {}
    if written.text in reader.icons:
        return {"icon": terms.const(reader.icons[written.text].path, TEXT)}
    try:
        piece = reader.checker.formula(written, scope)
    except DefinitionError:
        if not written.text.isidentifier():
            raise
        piece = None
    if piece is None or piece.type.form != "one":
        hint = did_you_mean(written.text, reader.icons) or "Add it under 'display: icons'."
        raise whole(written).error(f"'{written.text}' is neither an icon nor a piece.", hint)
    return icon_fields(reader, piece)
