"""The move in hand: the list of choices, narrowed by typing and by clicks, and a cursor in it."""

from collections.abc import Sequence

from linework.cli.terminal.drawing import Drawing, Element
from linework.cli.terminal.play.choices import Choice, spelt_out, touching, with_words


class Selection:
    def __init__(self, choices: Sequence[Choice] = ()) -> None:
        self.choices = list(choices)
        self.shown = self.choices
        self.cursor: Choice | None = None
        self.typed = ""
        self.steered = False
        """Whether the cursor was put there on purpose, and not by typing."""
        self.clicked: Element | None = None
        self._pool = self.choices

    @property
    def is_narrowed(self) -> bool:
        return len(self.shown) < len(self.choices)

    def clear(self) -> None:
        self.clicked, self._pool = None, self.choices
        self.type("")

    def type(self, typed: str) -> None:
        """A number points into the list. Words narrow it, unless nothing has them."""
        self.typed, self.steered = typed, False
        exact, number = spelt_out(self.choices, typed), typed.strip()
        if not exact and number.isascii() and number.isdigit():
            self.shown, self.cursor = self.choices, next((c for c in self.choices if str(c.number) == number), None)
            return
        fitting = with_words(self._pool, typed) or with_words(self.choices, typed)
        self.shown = fitting or self._pool
        self.cursor = exact or (fitting[0] if len(fitting) == 1 and typed.strip() else None)
        if self.cursor and self.cursor not in self.shown:
            self.shown = self.choices

    def point_at(self, choice: Choice) -> None:
        self.cursor, self.steered = choice, True

    def step(self, by: int) -> None:
        """Single steps go round the ends of the list. Longer ones stop there."""
        if not self.shown:
            return
        if self.cursor is None:
            self.point_at(self.shown[-1 if by == -1 else 0])
            return
        at = self.shown.index(self.cursor) + by
        self.point_at(self.shown[at % len(self.shown) if abs(by) == 1 else max(0, min(at, len(self.shown) - 1))])

    def hover(self, drawing: Drawing, column: int, row: int) -> None:
        element = drawing.element_at(column, row)
        if element and not self.typed and (found := touching(self.shown, element)):
            self.point_at(_nearest(found, element, drawing, column, row))

    def click(self, element: Element, drawing: Drawing, column: int, row: int) -> Choice | None:
        """Narrows the list to the moves that use the element. Returns a move once there is no doubt about it.

        A second click on the same element takes the move under the cursor. Where a move starts never settles it.
        """
        found = touching(self.shown, element) or touching(self.choices, element)
        if not found:
            self.clear()
            return None
        again = element == self.clicked and self.cursor in found
        choice = self.cursor if again and self.cursor else _nearest(found, element, drawing, column, row)
        if (again or len(found) == 1) and element not in choice.origins:
            return choice
        self.typed, self.clicked = "", element
        self.shown = self._pool = sorted(found, key=lambda each: each.number)
        self.point_at(choice)
        return None


def _nearest(found: list[Choice], element: Element, drawing: Drawing, column: int, row: int) -> Choice:
    """Of the moves that use an element, the one that lies most on the pointer's side of it."""

    def distance(choice: Choice) -> tuple[bool, int]:
        spots = [drawing.position_of(*target) for target in choice.targets]
        return element in choice.origins, sum((x - column) ** 2 + (2 * (y - row)) ** 2 for x, y in spots)

    return min(found, key=distance)
