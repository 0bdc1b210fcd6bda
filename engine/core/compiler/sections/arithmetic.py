"""A score row as a sum that a person can do: the lines that the printed sheet and the screens all show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.outline import Outline, Rule
from linework.engine.core.compiler.program import SumLine

_LONGEST_TRACK = 60
_SIGNS = {"+": "+", "-": "−", "*": "×"}


@dataclass(frozen=True)
class WrittenLine:
    """A line, with the stretch of a formula that gives its figure. Without one, the figure is the whole part."""

    line: SumLine
    counts: Expression | None = None

    def but(self, **changes: object) -> "WrittenLine":
        return replace(self, line=replace(self.line, **changes))  # type: ignore[arg-type]

    def times(self, factor: int) -> "WrittenLine":
        if self.line.fixed is not None:
            return self.but(fixed=self.line.fixed * factor)
        if self.line.track:
            return self.but(track=tuple(points * factor for points in self.line.track))
        return self.but(factor=self.line.factor * factor)


class _NotASumError(Exception):
    """The formula does something that boxes and signs cannot show, such as dividing or choosing."""


class Arithmetic:
    """Reads formulas that have been checked, since it needs to know which of their parts are constant."""

    def __init__(self, outline: Outline, label: Callable[[str], str]) -> None:
        self._outline, self._label = outline, label

    def of_row(self, name: str) -> list[WrittenLine]:
        row = self._outline["scoring"][name]
        parts = {part.name: self._figure(part, part.name, self._label(part.name)) for part in row.named}
        if not (total := row["total"]):
            return [line.but(sign="+" if number else "") for number, line in enumerate(parts.values())]
        if not parts:
            return [self._figure(total, "", "")]
        try:
            lines = self._sum(total.expression, parts)
        except _NotASumError:
            lines = [WrittenLine(SumLine("", "", is_worded=True))]
        used = {each.line.part for each in lines}
        return [line.but(is_aside=True) for name, line in parts.items() if name not in used] + lines

    def of_rating(self) -> list[WrittenLine]:
        """The player's total, and what is done to it. Nothing if the rated value is not such a sum."""
        value = self._outline["result"]["rating"]["value"]
        try:
            return self._sum(value.expression, {}, total=WrittenLine(SumLine("", ""))) if value.is_single else []
        except _NotASumError:
            return []

    def _figure(self, formula: Rule, part: str, label: str) -> WrittenLine:
        def read(tree: Expression) -> WrittenLine:
            if type(tree.constant) is int:
                return WrittenLine(SumLine(part, label, fixed=tree.constant))
            if scaled := _scaled(tree):
                return read(scaled[0]).times(scaled[1])
            track = _track(tree)
            if self._is_a_count(counted := tree.parts[1] if track else tree, formula):
                return WrittenLine(SumLine(part, label, track=track), None if counted is whole else counted)
            raise _NotASumError

        try:
            return read(whole := formula.expression)
        except _NotASumError:
            return WrittenLine(SumLine(part, label, is_worded=True))

    def _is_a_count(self, tree: Expression, within: Rule) -> bool:
        """Whether a label can ask for it. Half of a count, or a count less one, is not what any label says."""
        match tree:
            case Expression("call", "count", meaning="built-in"):
                return True
            case Expression("call", "sum" | "min" | "max", (Expression("generator", _, (each, _)),)):
                return tree.meaning == "built-in" and self._is_a_count(each, within)
            case Expression(meaning="helper"):
                helper = self._outline.declaration(tree, within)
                return helper.is_single and self._is_a_count(helper.expression, within)
        return tree.meaning == "state"

    def _sum(
        self, whole: Expression, parts: Mapping[str, WrittenLine], total: WrittenLine | None = None
    ) -> list[WrittenLine]:
        """Brackets are put in wherever working down the lines would differ from multiplying first."""

        def read(tree: Expression) -> list[WrittenLine]:
            match tree:
                case Expression("name", name, meaning="local") if name in parts:
                    return [parts[name]]
                case Expression("call", "score", (Expression("name", "player"),)) if total:
                    return [total]
                case Expression(constant=int(number)):
                    options = (self._label(node.word) for node in tree.walk() if node.meaning == "option")
                    return [WrittenLine(SumLine("", next(options, ""), fixed=number))]
                case Expression("entry", _, (_, Expression("name", name))) if name in parts and _track(tree):
                    return [_looked_up(parts[name], _track(tree))]
                case _ if scaled := _scaled(tree):
                    lines, factor = read(scaled[0]), WrittenLine(SumLine("", "", "×", fixed=scaled[1]))
                    return [lines[0].times(scaled[1])] if len(lines) == 1 else [*_bracketed(lines), factor]
                case Expression("binary", "+" | "-", (left, Expression(constant=0))):
                    return read(left)
                case Expression("binary", sign, (left, right)) if sign in _SIGNS:
                    before, (first, *rest) = read(left), _bracketed(read(right))
                    if sign == "*" and any(each.line.sign in ("+", "−") for each in before):
                        before = _bracketed(before)
                    return [*before, first.but(sign=_SIGNS[sign]), *rest]
            raise _NotASumError

        return read(whole)


def _scaled(tree: Expression) -> tuple[Expression, int] | None:
    """What is multiplied by a constant, and that constant."""
    match tree:
        case Expression("negative", _, (value,)):
            return value, -1
        case Expression("binary", "*", (Expression(constant=int(factor)), value)):
            return value, factor
        case Expression("binary", "*", (value, Expression(constant=int(factor)))):
            return value, factor
    return None


def _track(tree: Expression) -> tuple[int, ...]:
    match tree:
        case Expression("entry", _, (Expression(constant=tuple(table)), _)) if len(table) <= _LONGEST_TRACK:
            return table
    return ()


def _looked_up(part: WrittenLine, track: tuple[int, ...]) -> WrittenLine:
    """A line has one step from its figure to its points. A part that has such a step already is left to its words."""
    line = part.line
    if line.factor == 1 and not line.track and line.fixed is None:
        return part.but(track=track)
    return WrittenLine(SumLine(line.part, line.label, track=track, is_worded=True))


def _bracketed(lines: list[WrittenLine]) -> list[WrittenLine]:
    if len(lines) == 1:
        return lines
    first, *middle, last = lines
    return [first.but(opens=first.line.opens + "("), *middle, last.but(closes=last.line.closes + ")")]
