"""An action's `notation`: words, and a place for each choice."""

from itertools import pairwise

from linework.engine.core.compiler.ir import terms
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import TEXT, words
from linework.engine.core.compiler.program import Placeholder
from linework.engine.core.compiler.sections.legality import Legality
from linework.engine.core.compiler.sections.reading import Reader, whole
from linework.engine.core.source.nodes import Scalar

Parts = tuple[str | Placeholder, ...]


def usual_notation(name: str, legality: Legality) -> Parts:
    parts: list[str | Placeholder] = [name.replace("_", "-")]
    for position, choice in enumerate(legality.choices):
        parts += [" ", Placeholder(position, Function((choice.item,), terms.var(choice.item)))]
    _check_optional_choices(tuple(parts), legality)
    return tuple(parts)


def read_notation(reader: Reader, written: Scalar, legality: Legality) -> Parts:
    items = [choice.item for choice in legality.choices]
    parts: list[str | Placeholder] = []
    for value, span in reader.checker.text_parts(whole(written), legality.scope):
        used = [item for item in items if item in value.free]
        if value.is_const and value.type == TEXT:
            parts.append(value.value)
        elif value.reads or len(value.free) != 1 or not used or value.type.form not in ("one", "number", "text"):
            raise span.error("A notation can show only a choice, or a fixed fact about one.", "Write {CHOICE}.")
        else:
            parts.append(Placeholder(items.index(used[0]), Function((used[0],), value)))
    _check_readable(written, tuple(parts), legality)
    _check_optional_choices(tuple(parts), legality)
    return tuple(parts)


def _check_readable(written: Scalar, parts: Parts, legality: Legality) -> None:
    """A move is read word by word, and a saved game holds nothing but these words."""
    shown = {part.choice for part in parts if isinstance(part, Placeholder)}
    for position, choice in enumerate(legality.choices):
        if position not in shown:
            name = choice.item.name
            raise whole(written).error(f"The notation leaves out the choice '{name}'.", f"Add {{{name}}}.")
    samples = [part if isinstance(part, str) else "x" for part in parts]
    if words("".join(samples)) != words(" ".join(samples)):
        raise whole(written).error(
            "This choice runs into what stands next to it.", "Put a space, a hyphen or a comma on each side of it."
        )
    has_word = any(isinstance(part, str) and words(part) for part in parts)
    if not has_word and all(choice.optional for choice in legality.choices):
        raise whole(written).error("With nothing chosen, there would be nothing to type.", "Add a word for the action.")


def _check_optional_choices(parts: Parts, legality: Legality) -> None:
    telling = (part for part in parts if isinstance(part, Placeholder) or words(part))
    for left, right in pairwise(telling):
        if isinstance(left, Placeholder) and isinstance(right, Placeholder) and left.choice != right.choice:
            one, other = legality.choices[left.choice], legality.choices[right.choice]
            if one.optional and other.optional and left.value.body.type == right.value.body.type:
                raise other.span.error(
                    f"A move with just one of '{one.item.name}' and '{other.item.name}' would not say which.",
                    "Put a word between them in the action's 'notation'.",
                )
