"""A player with a pencil, who sees only the shapes and the texts that are drawn on a sheet."""

import re
from dataclasses import dataclass

from linework.engine.pictures.page import Box, Strands, TextLine

SIGNS = {"+": "+", "−": "-", "×": "*"}


def number(text):
    return int(text.replace("−", "-"))


def outlines(page, role):
    """Each outline with this role, with the weight of its rim."""
    for shape in page.shapes:
        if isinstance(shape, Strands) and shape.origin.role == role:
            xs, ys = zip(*shape.strands[0], strict=True)
            yield Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), shape.width


def holds(box, spot):
    return box.left <= spot[0] <= box.right and box.top <= spot[1] <= box.bottom


def middle(text):
    return text.at[0], text.at[1] - 0.36 * text.size


@dataclass
class Card:
    """One block of the sheet. `rows` are its boxes from the top down, each from left to right."""

    texts: list
    rows: list
    bold: list
    ticks: list

    @property
    def title(self):
        return self.texts[0].text

    @property
    def words(self):
        return " ".join(text.text for text in self.texts)

    def within(self, box):
        return [text.text for text in self.texts if holds(box, middle(text))]

    def row_of(self, y):
        """What is written beside a row of boxes, or above them, belongs to it."""
        return next(row for row in self.rows if y < row[0].bottom)

    def heading(self, column):
        box = self.rows[0][column]
        return "".join(self.within(Box(box.left, 0, box.width, box.top)))

    def label(self, row):
        """A label is larger than the small print, and stands beside its boxes or above what is beside them."""
        labels = (text for text in self.texts[1:] if text.anchor == "start" and text.size > 2.3)
        beside = (text for text in labels if text.at[0] < row[0].left and text.text not in "()")
        return "".join(t.text for t in beside if self.row_of(middle(t)[1]) is row)

    def track(self, row):
        """The points in each circle, by the count that is written under it."""
        ticks = (tick for tick in self.ticks if self.row_of(tick.centre[1]) is row)
        return {self.within(Box(t.left, t.bottom, t.width, 2.6))[0]: number(self.within(t)[0]) for t in ticks}

    def points(self, column, ask):
        """Fills in a column from the top, and adds up its bold boxes. `ask` answers a label."""
        written, above, total = "", None, 0
        for row in self.rows:
            box = row[column]
            between = self.within(Box(box.left, above.bottom, box.width, box.top - above.bottom)) if above else []
            if between != ["="]:
                opens, closes = (self.within(Box(x, box.top, 0.5, box.height)) for x in (box.left - 0.5, box.right))
                term = f"{''.join(opens)}({self.figure(row, box, ask)}){''.join(closes)}"
                written = written + SIGNS[between[0]] + term if between else term
            total += eval(written) if box in self.bold else 0  # only signs, brackets and whole numbers
            above = box
        return total

    def figure(self, row, box, ask):
        printed = "".join(self.within(box))
        if re.fullmatch(r"−?\d+", printed):
            return number(printed)
        count = ask(self.label(row))
        if track := self.track(row):
            *_, (last, most) = track.items()
            return most if last.endswith("+") and count >= int(last[:-1]) else track[str(count)]
        return count * number(printed[1:]) if printed.startswith("×") else count


def cards_on(pages):
    """The blocks that have a bold box, which the sheet says to add up."""
    for page in pages:
        texts = [shape for shape in page.shapes if isinstance(shape, TextLine)]
        for card, _ in outlines(page, "card"):
            boxes = [(box, rim) for box, rim in outlines(page, "box") if holds(card, box.centre)]
            rows = [[box for box, _ in boxes if box.top == top] for top in sorted({box.top for box, _ in boxes})]
            ticks = [tick for tick, _ in outlines(page, "tick") if holds(card, tick.centre)]
            if bold := [box for box, rim in boxes if rim > 0.5]:
                yield Card([text for text in texts if holds(card, middle(text))], rows, bold, ticks)
