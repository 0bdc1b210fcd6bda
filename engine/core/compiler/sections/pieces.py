"""The `pieces` section: cards, powers and any other kinds that a game or its map makes up, and their labels."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import product
from math import prod

from linework.engine.core.compiler.ir import terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.types import TEXT, Kind, words
from linework.engine.core.compiler.language.vocabulary import TEXT_FIELDS, AttributeTable, Field, Vocabulary
from linework.engine.core.compiler.limits import MOST_PIECES
from linework.engine.core.compiler.sections.reading import SectionReader, check_name, known, required
from linework.engine.core.compiler.sections.zones import kinds_in_zones
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Translated, is_removal
from linework.engine.errors import Fault, Place, did_you_mean, fail

_RESERVED = ("game", "map", "options", "texts")
_NO_FIELDS = ("copies", "speaks_of")


@dataclass
class _Piece:
    title: str
    formulas: dict[str, Scalar]
    values: dict[str, Term] = field(default_factory=dict)
    copies: int = 1


def read_pieces(reader: SectionReader) -> None:
    """Reads every kind of piece.

    The map may add to the game's pieces and change them, and a variant may change both.
    """
    own = reader.rules.mapping("pieces")
    maps = reader.vocabulary.board.pieces or Mapping({}, own.place)
    for name in dict.fromkeys([*(name for name in maps.entries if name not in own), *own.entries]):
        place = (own if name in own else maps).key_place(name)
        with reader.gathering():
            check_name(name, place)
            if name in reader.vocabulary.kinds:
                raise fail(f"The board already has '{name}'.", place, "Give these pieces another name.")
            if name in _RESERVED:
                raise fail(f"'{name}' has a meaning of its own.", place, "Give these pieces another name.")
            _read_kind(reader, name, own.mapping(name), maps.mapping(name))


def _formulas(entry: Node) -> dict[str, Scalar]:
    entries = entry.entries if isinstance(entry, Mapping) else {}
    return {name: node for name, node in entries.items() if isinstance(node, Scalar) and name not in _NO_FIELDS}


def _read_kind(reader: SectionReader, name: str, own: Mapping, maps: Mapping) -> None:
    pieces: dict[str, _Piece] = {}
    counted = name in kinds_in_zones(reader.rules)
    first_file = next((place.source for place in own.key_places.values()), None)
    late = [
        key
        for key in own.entries
        if key in own.unchecked or (maps.entries and own.key_place(key).source is not first_file)
        if key in own.unchecked or not is_removal(maps.entries.get(key))  # a variant's change does not bring it back
    ]
    early = [key for key in own.entries if key not in late]
    for section, keys in ((own, early), (maps, list(maps.entries)), (own, late)):
        for key in keys:
            with reader.gathering():
                if key in section.unchecked and key != "each" and key not in pieces:
                    advice = "" if is_removal(section.entries[key]) else f" To add it, write 'new {key}:'."
                    hint = (did_you_mean(key, pieces) + advice).strip()
                    raise fail(f"There is no '{key}' among the {name}.", section.key_place(key), hint)
                if key != "each":
                    _add(reader, pieces, key, section.entries[key], section.key_place(key), counted=counted)
    kind = reader.vocabulary.kinds[name] = Kind(name, tuple(pieces))
    originals = tuple(number for number, piece in enumerate(pieces.values()) for _ in range(piece.copies))
    if len(originals) > len(kind):
        names = tuple(kind.names[original] for original in originals)
        reader.vocabulary.counted[kind] = Kind(name, names, copies_of=kind, originals=originals)
    typed: dict[tuple[str, ...], str] = {}
    for key in pieces:
        if (twin := typed.setdefault(words(key), key)) != key:
            place = own.key_place(key) if key in own else maps.key_place(key) if key in maps else own.place
            raise fail(f"'{twin}' and '{key}' are the same when typed in a move.", place, "Rename one.")
    fields = reader.vocabulary.fields[kind] = {}
    for key, formula in (_formulas(own.mapping("each")) | _formulas(maps.mapping("each"))).items():
        if not is_removal(formula):
            fields[key] = Field(key, default=formula)
    for number, piece in enumerate(pieces.values()):
        for key, formula in piece.formulas.items():
            if not is_removal(formula):
                fields.setdefault(key, Field(key)).formulas[number] = formula
        for key, value in piece.values.items():
            fields.setdefault(key, Field(key)).values[number] = value
        _fill_in_texts(fields, number, piece)
    for key in ("text", "colour", "glyph", "ascii"):
        fields.setdefault(key, Field(key))
    for piece in pieces.values():
        for key, formula in piece.formulas.items():
            if key not in fields:
                raise fail(f"The {name} have no '{key}' to remove.", formula.place, did_you_mean(key, fields))


def _fill_in_texts(fields: dict[str, Field], number: int, piece: _Piece) -> None:
    glyph = piece.formulas.get("glyph")
    letter = next((letter for letter in piece.title if letter.isascii() and letter.isalnum()), "?")
    in_ascii = glyph.text if glyph and glyph.text.isascii() and "{" not in glyph.text else letter
    for key, text in (("name", piece.title), ("glyph", piece.title[:1]), ("ascii", in_ascii)):
        if fields.setdefault(key, Field(key)).default is None:
            fields[key].values[number] = terms.const(text, TEXT)


def _add(
    reader: SectionReader, pieces: dict[str, _Piece], key: str, entry: Node, place: Place, *, counted: bool
) -> None:
    """Adds, changes or removes one entry.

    Its copies are `counted` if their kind is kept in zones, and else each is named.
    """
    if is_removal(entry):
        if pieces.pop(key, None) is None:
            raise fail(f"There is no '{key}' to remove.", place, did_you_mean(key, pieces))
        return
    mapping = entry if isinstance(entry, Mapping) else Mapping({}, place)
    if "color" in mapping:
        raise fail("Linework spells this key 'colour'.", mapping.key_place("color"), "Add the 'u'.")
    copies = mapping.scalar("copies")
    count = copies.value if copies and isinstance(copies.value, int) else 1
    per = mapping.mapping("per")
    kinds = reader.vocabulary.kinds
    for role in per.entries:
        if role in TEXT_FIELDS:
            raise fail(f"'{role}' is a text that every piece has.", per.key_place(role), "Choose another name.")
    families = {role: kinds[known(required(per, role), kinds, "kind")] for role in per.entries}
    if (
        sum(piece.copies for piece in pieces.values()) + count * prod(len(kind) for kind in families.values())
        > MOST_PIECES
    ):
        raise fail(f"A kind may have at most {MOST_PIECES:,} pieces.", place, "Make fewer.")
    for elements in product(*(range(len(kind)) for kind in families.values())):
        chosen = list(zip(families.items(), elements, strict=True))
        name = "_".join([key, *(kind.names[element] for (_, kind), element in chosen)])
        earlier = pieces.get(name) or _Piece(name.replace("_", " "), {})
        values = earlier.values | {role: terms.const(element, kind.one) for (role, kind), element in chosen}
        piece = pieces[name] = _Piece(earlier.title, earlier.formulas | _formulas(entry), values)
        if counted:
            piece.copies = count if copies else earlier.copies
        else:
            pieces |= {f"{name}_{copy}": piece for copy in range(2, count + 1)}
        if count < 1:
            del pieces[name]


def labels_of_things(rules: Mapping) -> dict[str, Scalar]:
    entries = rules.mapping("labels").entries.items()
    return {key: node for key, node in entries if "." in key and isinstance(node, Scalar) and not is_removal(node)}


def rename_things(reader: SectionReader) -> None:
    vocabulary, labels = reader.vocabulary, labels_of_things(reader.rules)
    for key, label in labels.items():
        with reader.gathering():
            kind_name, _, name = key.partition(".")
            place = reader.rules.mapping("labels").key_place(key)
            kind = vocabulary.kinds.get(kind_name)
            if isinstance(label, Translated) and label.is_added and not _is_unnamed(vocabulary, kind, name):
                continue  # a game's translation serves every map, and names what any of them may have
            if kind is None or kind is vocabulary.players:
                hint = "Label the word 'player'." if kind else did_you_mean(kind_name, vocabulary.kinds)
                raise fail(f"There is no kind '{kind_name}' to label.", place, hint or "Write KIND.NAME.")
            if name not in kind.index:
                # Another map may have it, so it is an error only where it looks like a slip.
                unlabelled = [each for each in kind.names if f"{kind_name}.{each}" not in labels]
                close = get_close_matches(name, unlabelled, n=1, cutoff=0.8)
                hint = f"Did you mean '{close[0]}'?" if close else "The label does nothing on this map."
                reader.faults[Fault(f"None of the {kind_name} is called '{name}'.", place, hint, not close)] = None
            elif kind in vocabulary.fields:
                vocabulary.fields[kind]["name"].formulas[kind.index[name]] = label
            elif "name" not in vocabulary.tables[kind]:
                vocabulary.tables[kind]["name"] = AttributeTable(TEXT, _names(kind, labels).copy)


def _is_unnamed(vocabulary: Vocabulary, kind: Kind | None, name: str) -> bool:
    """Whether there is such a thing, and no file gives it a name of its own."""
    if kind is None or name not in kind.index:
        return False
    return kind not in vocabulary.fields or kind.index[name] not in vocabulary.fields[kind]["name"].formulas


def _names(kind: Kind, labels: dict[str, Scalar]) -> list[str]:
    found = ((name, labels.get(f"{kind.name}.{name}")) for name in kind.names)
    return [label.text if label else name.replace("_", " ") for name, label in found]
