"""Labels written as KIND.NAME, which rename one thing, such as a symbol or a piece that comes with the map."""

from difflib import get_close_matches

from linework.engine.core.compiler.ir.types import TEXT, Kind
from linework.engine.core.compiler.language.vocabulary import Table
from linework.engine.core.compiler.sections.reading import Reader
from linework.engine.core.errors import Fault, did_you_mean, fail
from linework.engine.core.source.nodes import Mapping, Scalar, is_removal


def labels_of_things(rules: Mapping) -> dict[str, Scalar]:
    entries = rules.mapping("labels").entries.items()
    return {key: node for key, node in entries if "." in key and isinstance(node, Scalar) and not is_removal(node)}


def rename_things(reader: Reader) -> None:
    vocabulary, labels = reader.vocabulary, labels_of_things(reader.rules)
    for key, label in labels.items():
        with reader.gathering():
            kind_name, _, name = key.partition(".")
            place = reader.rules.mapping("labels").key_place(key)
            kind = vocabulary.kinds.get(kind_name)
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
                vocabulary.tables[kind]["name"] = Table(TEXT, _names(kind, labels).copy)


def _names(kind: Kind, labels: dict[str, Scalar]) -> list[str]:
    found = ((name, labels.get(f"{kind.name}.{name}")) for name in kind.names)
    return [label.text if label else name.replace("_", " ") for name, label in found]
