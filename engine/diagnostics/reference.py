"""A game's reference, taken from its definition."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from linework.engine.core.compiler.sections.reading import listed, spelled_out
from linework.engine.core.game.game import Game
from linework.engine.core.source.nodes import Mapping, Node, Scalar

_BOARD_KINDS = ("points", "cells", "symbols", "tiles")


@dataclass(frozen=True)
class Item:
    name: str
    text: str = ""
    items: tuple["Item", ...] = ()


def reference(game: Game) -> dict[str, list[Item]]:
    """Headings, each with its items."""
    rules = game.definition.rules
    parts = {
        "Board": _board(game),
        "Options": _options(game),
        "Pieces": _pieces(game),
        "Order of play": _flow(rules.mapping("flow")),
        "Moves": _moves(game),
        "Scoring": _scoring(game),
        "Result": _result(game),
        "Terms": (
            Item(name, _written(node)) for name, node in rules.mapping("define").entries.items() if name[0] != "_"
        ),
    }
    return {heading: found for heading, items in parts.items() if (found := list(items))}


def _written(node: Node) -> str:
    if isinstance(node, Mapping):
        return "; ".join(map(_written, node.entries.values()))
    if isinstance(node, Scalar):
        return "; ".join(line.strip() for line in node.text.strip().splitlines())
    return ", ".join(map(_written, node.items))


def _spaced(name: str) -> str:
    return name.replace("_", " ").strip()


def _with_name(label: str, name: str) -> str:
    """Formulas and variants use the name, so it is shown where the label does not give it away."""
    return label if label.casefold() == _spaced(name).casefold() else f"{label} ({name})"


def _conditions(entry: Mapping) -> str:
    words = {"when": "when", "for": "for each", "in_turn": "in turn by", "while": "while", "until": "until"}
    return ", ".join(f"{word} {_written(entry.entries[key])}" for key, word in words.items() if key in entry)


def _board(game: Game) -> Iterator[Item]:
    kinds = game.program.kinds
    sizes = [f"{len(kinds[name])} {name}" for name in (*_BOARD_KINDS, *game.board.regions) if len(kinds[name])]
    sizes.insert(1, f"{len(kinds['links']) // 2} links")
    yield Item(game.board.name, ", ".join(sizes))


def _options(game: Game) -> Iterator[Item]:
    for name, option in game.declared_options.items():
        yield Item(f"{name} = {str(game.options[name]).lower()}", option.about)


def _pieces(game: Game) -> Iterator[Item]:
    view = game.start(0, manual=True)
    for kind in map(game.program.kinds.__getitem__, game.program.pieces):
        faces = Counter((face.name, face.text) for face in (view.face(kind.name, n) for n in range(len(kind))))
        pieces = tuple(
            Item(name + (f" ×{copies}" if copies > 1 else ""), text) for (name, text), copies in faces.items()
        )
        title = f"{_spaced(kind.name)} ({len(kind)})"
        if any(piece.text for piece in pieces):
            yield Item(title, "", pieces)
        else:
            yield Item(title, ", ".join(piece.name for piece in pieces))


def _flow(steps: Mapping) -> Iterator[Item]:
    for name, node in steps.entries.items():
        step = spelled_out(node, "do")
        does = ""
        if "ask" in step:
            does = f"a move by {step.text('ask')}"
        elif "deal" in step:
            does = f"deal the {step.text('deal')} in secret"
        yield Item(
            _spaced(name), ", ".join(filter(None, (_conditions(step), does))), tuple(_flow(step.mapping("steps")))
        )


def _moves(game: Game) -> Iterator[Item]:
    written = game.definition.rules.mapping("actions")
    for action in game.program.actions:
        if action.available:
            entry = written.mapping(action.name)
            rules = [
                Item(_spaced(name), spelled_out(node, "rule").text("rule"))
                for name, node in entry.mapping("require").entries.items()
            ]
            like = [Item("otherwise as", parent.text) for parent in listed(entry.entries.get("like"))]
            yield Item(game.notation.pattern(action), action.about, (*rules, *like))


def _scoring(game: Game) -> Iterator[Item]:
    written = game.definition.rules.mapping("scoring").entries
    for row in game.program.scoring.rows:
        if row.available:
            entry = spelled_out(written[row.name], "total")
            parts = [Item(_with_name(label, name), _written(entry.entries[name])) for name, label in row.parts]
            total = _written(entry.entries["total"]) if "total" in entry else "the sum of these"
            yield Item(_with_name(row.label, row.name), _conditions(entry), (*parts, Item(game.label("total"), total)))


def _result(game: Game) -> Iterator[Item]:
    result = game.definition.rules.mapping("result")
    for name, node in result.mapping("tie_breaks").entries.items():
        yield Item(f"Tie-break: {game.label(name)}", _written(node))
    rating = result.mapping("rating")
    if rating.entries:
        bands = (rating.mapping("bands").mapping(name) for name in rating.mapping("bands").entries)
        listed_bands = tuple(
            Item(f"from {band.text('from')}" if "from" in band else "lowest", band.text("text")) for band in bands
        )
        yield Item("Rating", ", ".join(filter(None, (rating.text("value"), _conditions(rating)))), listed_bands)
