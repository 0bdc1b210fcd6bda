"""Itemised scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from linework.engine.core.bits import NONE
from linework.engine.core.compiler.ir.layout import VIEWER, Data
from linework.engine.core.compiler.ir.terms import record_fields
from linework.engine.core.compiler.program import Row, SumLine
from linework.engine.core.game.position import Machine


@dataclass(frozen=True)
class ScorePart:
    name: str
    label: str
    value: int


@dataclass(frozen=True)
class ScoreStep:
    """One line of a sum, ready to show: `before` is "+", `label` is "Gems" and `figure` is "3 × 2"."""

    before: str
    label: str
    figure: str
    points: int


def with_minus(number: int) -> str:
    return str(number).replace("-", "−")


def _step(line: SumLine, figure: int) -> ScoreStep:
    shown, points = with_minus(figure), figure * line.factor
    if line.track:
        points = line.track[max(0, min(figure, len(line.track) - 1))]
        shown += f" → {with_minus(points)}"
    elif line.factor != 1:
        shown += f" × {with_minus(line.factor)}"
    return ScoreStep(f"{line.sign} {line.opens}".strip(), line.label, shown + line.closes, points)


def _says_more(line: SumLine, row: Row) -> bool:
    """Whether a line shows anything but the row's own points."""
    is_the_total = not line.part and (line.fixed is None or len(row.lines) == 1)
    return not is_the_total or bool(line.track) or line.factor != 1


def _working(steps: Sequence[ScoreStep]) -> str:
    """The steps in one line. One with no sign begins a sum of its own."""
    texts = (
        (" " if step.before.strip("(") else "; ") + " ".join(filter(None, (step.before, step.label, step.figure)))
        for step in steps
    )
    return "".join(texts).replace("( ", "(").lstrip("; +")


@dataclass(frozen=True)
class ScoreRow:
    """`item` is the name of what a row with `for` is about, and `title` that thing's own text. Else both are empty."""

    name: str
    label: str
    item: str
    title: str
    points: int
    parts: tuple[ScorePart, ...]
    notes: tuple[str, ...]
    unknown: bool = False
    """In a view, a row that rests on another player's secrets has no points. If its items do, it is one row."""
    steps: tuple[ScoreStep, ...] = ()
    """The sum that gives its points, without a step that would only repeat them."""

    @property
    def working(self) -> str:
        """Such as "Towns 5 × Largest 3 + Gems 2 × 2". Where all is added, noughts are left out."""
        is_added_up = all(step.before in ("", "+") for step in self.steps)
        shown = [step for step in self.steps if step.points or not is_added_up]
        return _working(shown) if any(step.points for step in shown) else ""

    @property
    def heading(self) -> str:
        return f"{self.label}: {self.title}" if self.title else self.label

    def __getitem__(self, part: str) -> int:
        return {each.name: each.value for each in self.parts}[part]


@dataclass(frozen=True)
class Rating:
    value: int
    band: str
    text: str
    working: str = ""
    """How the value comes from the total, if they differ: "140 − Handicap 10 = 130"."""


@dataclass(frozen=True)
class ScoreSheet:
    rows: tuple[ScoreRow, ...]
    rating: Rating | None

    @property
    def total(self) -> int:
        return sum(row.points for row in self.rows)

    def points(self, row: str) -> int:
        """The points of all the rows with this name."""
        return sum(each.points for each in self.rows if each.name == row)


def side_by_side(sheets: Sequence[ScoreSheet]) -> list[str]:
    """Totals that can be compared, as in "12-21" and "15+?".

    Each begins with the rows that are known on every sheet. If there are others, it ends with what they add.
    """
    secret = {(row.name, row.item) for sheet in sheets for row in sheet.rows if row.unknown}

    def total(sheet: ScoreSheet) -> str:
        apart = [row for row in sheet.rows if secret & {(row.name, row.item), (row.name, "")}]
        more = sum(row.points for row in apart)
        return f"{sheet.total - more}{'+?' if any(row.unknown for row in apart) else f'{more:+}' if more else ''}"

    return list(map(total, sheets))


def score_sheet(machine: Machine, data: Data, player: int, *, rated: bool) -> ScoreSheet:
    scoring, rows = machine.program.scoring, []
    for row in scoring.rows:
        if data[VIEWER] != NONE and machine.call(row.unsure, data, player):
            rows.append(ScoreRow(row.name, row.label, "", "", 0, (), (), unknown=True))
            continue
        for fields in map(record_fields, machine.call(row.entries, data, player)):
            values = zip(row.parts, fields["parts"], strict=not fields.get("unknown"))
            fields["parts"] = tuple(ScorePart(name, label, value) for (name, label), value in values)
            fields["item"] = "" if row.kind is None else row.kind.names[fields["item"]]
            figures = zip(row.lines, fields.get("steps", ()), strict=False)
            fields["steps"] = tuple(_step(line, figure) for line, figure in figures if _says_more(line, row))
            rows.append(ScoreRow(row.name, row.label, **fields))
    rating = machine.call(scoring.rating, data, player) if rated else ()
    total = sum(row.points for row in rows)
    return ScoreSheet(tuple(rows), _rating(record_fields(rating), scoring.rating_lines, total) if rating else None)


def _rating(fields: dict[str, Any], lines: Sequence[SumLine], total: int) -> Rating:
    steps = [_step(line, total if line.fixed is None else line.fixed) for line in lines]
    differs = steps and fields["value"] != total
    return Rating(**fields, working=f"{_working(steps)} = {with_minus(fields['value'])}" if differs else "")
