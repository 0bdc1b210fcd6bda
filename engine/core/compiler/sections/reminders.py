"""Short reminders of a score row's arithmetic, for people who score on paper. A hard formula gets none."""

import re

from linework.engine.core.compiler.language.syntax import parse
from linework.engine.core.compiler.language.vocabulary import Vocabulary
from linework.engine.core.compiler.sections.reading import whole
from linework.engine.core.source.nodes import Scalar, Sequence, plain

_SIGNS = {"*": "×", "/": "÷", "-": "−"}


def factor(formula: Scalar | None) -> str:
    """What a count is multiplied by, as in ×2."""
    tree = parse(whole(formula), "formula").children[0] if formula else None
    if tree is None or tree.data != "binary" or tree.children[1] != "*":
        return ""
    sides = {side.data: side.children[0] for side in tree.children[::2]}
    return f"×{sides['number']}" if "number" in sides and sides.get("call") == "count" else ""


def sum_of_parts(total: str, labels: dict[str, str], vocabulary: Vocabulary) -> str:
    """The total in the words of its parts, or the table that it looks a part up in."""
    if (entry := re.fullmatch(r"(\w+)\[(\w+)\]", total.strip())) and entry[2] in labels:
        for helper in vocabulary.helpers.get(entry[1], []):
            if isinstance(helper.body, Sequence):
                return ", ".join(f"{position}→{points}" for position, points in enumerate(plain(helper.body)))
    if all_or_nothing := re.fullmatch(r"(-?\d+) if [\w. ]+ else 0", total.strip()):
        return f"0 / {all_or_nothing[1]}"
    words = re.findall(r"\w+|\S", total)
    if not all(word in labels or word.isdigit() or word in "+-*/()" for word in words):
        return ""
    return " ".join(labels.get(word) or _SIGNS.get(word, word) for word in words).replace("( ", "(").replace(" )", ")")
