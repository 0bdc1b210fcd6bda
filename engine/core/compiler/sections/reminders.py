"""A score row's arithmetic, printed short for people who score on paper. What has to be counted is left as a gap."""

from collections.abc import Mapping as Values
from dataclasses import dataclass

from linework.engine.core.compiler.language.syntax import Syntax, parse
from linework.engine.core.compiler.program import Reminder
from linework.engine.core.compiler.sections.reading import spelled_out, whole
from linework.engine.core.source.nodes import Mapping, Scalar, Sequence, plain

_GAP = "…"
_SIGNS = {"*": "×", "/": "÷", "-": "−", "+": "+"}


def reminder_of(rules: Mapping, row: str, labels: Values[str, str], options: Values[str, object]) -> Reminder:
    """`labels` are those of the row's parts, by name."""
    entry = spelled_out(rules.mapping("scoring").entries.get(row) or Mapping({}, rules.place), "total")
    printer = _Printer(rules.mapping("define"), labels, options)
    trees = {name: _tree(formula) for name in (*labels, "total") if (formula := entry.scalar(name))}
    parts = tuple(f"{label} {printer.short(trees[name])}".strip() for name, label in labels.items())
    if total := trees.get("total"):
        return Reminder(parts, printer.short(total), printer.table(total))
    return Reminder(parts, "", ())


def _tree(formula: Scalar) -> Syntax:
    tree: Syntax = parse(whole(formula), "formula").children[0]
    return tree


@dataclass(frozen=True)
class _Printer:
    helpers: Mapping
    labels: Values[str, str]
    options: Values[str, object]

    def short(self, tree: Syntax) -> str:
        """Empty if gaps would be most of it."""
        if table := self.table(tree):
            return ", ".join(f"{position}→{points}" for position, points in enumerate(table))
        outcomes = list(dict.fromkeys(map(self._printed, self._outcomes(tree))))
        if len(outcomes) > 1:
            return "" if any(_GAP in outcome for outcome in outcomes) else " / ".join(reversed(outcomes))
        factors = self._factors(tree)
        if [text for _, text in factors].count(_GAP) == 1 and ("×", _GAP) in factors:
            return " ".join(sign + text for sign, text in factors if text != _GAP)
        return outcomes[0] if outcomes[0].count(_GAP) <= 1 else ""

    def table(self, tree: Syntax) -> tuple[int, ...]:
        if tree.data == "entry" and tree.children[0].data == "name":
            body = self.helpers.entries.get(tree.children[0].children[0])
            return tuple(plain(body)) if isinstance(body, Sequence) else ()
        return ()

    def _outcomes(self, tree: Syntax) -> list[Syntax]:
        if tree.data != "conditional":
            return [tree]
        return self._outcomes(tree.children[0]) + self._outcomes(tree.children[2])

    def _factors(self, tree: Syntax) -> list[tuple[str, str]]:
        if tree.data == "binary" and tree.children[1] in ("*", "/"):
            left, sign, right = tree.children
            return [*self._factors(left), (_SIGNS[sign], self._operand(right))]
        return [("×", self._operand(tree))]

    def _operand(self, tree: Syntax) -> str:
        text = self._printed(tree)
        return f"({text})" if tree.data == "binary" and text != _GAP else text

    def _printed(self, tree: Syntax) -> str:
        match tree.data, tree.children:
            case "number", [digits]:
                return str(digits)
            case "name", [name]:
                helper = self.helpers.scalar(name)
                return self.labels.get(name) or (_number(helper.value) if helper else _GAP)
            case "attribute", [owner, name] if owner.children == ["options"]:
                return _number(self.options.get(name))
            case "negative", [_, value]:
                return "−" + self._operand(value)
            case "binary", [left, sign, right] if sign in _SIGNS:
                loose = sign in "+-"
                sides = (
                    self._printed(left) if loose or _is_product(left) else self._operand(left),
                    self._printed(right) if loose and _is_product(right) else self._operand(right),
                )
                return _GAP if sides == (_GAP, _GAP) else f" {_SIGNS[sign]} ".join(sides)
        return _GAP


def _is_product(tree: Syntax) -> bool:
    return tree.data == "binary" and tree.children[1] in ("*", "/")


def _number(value: object) -> str:
    return str(value).replace("-", "−") if type(value) is int else _GAP
