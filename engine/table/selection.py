"""The move in hand: the list of choices, narrowed by typing and by clicks, and a cursor in it."""

from collections.abc import Callable, Sequence

from linework.engine.table.choices import Choice, Element, spelt_out, touching, with_words

Distance = Callable[[Choice], float]
"""How far from the pointer a face has drawn a choice."""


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

    def hover(self, element: Element, distance: Distance) -> None:
        if not self.typed and (found := touching(self.shown, element)):
            self.point_at(_nearest(found, element, distance))

    def click(self, element: Element, distance: Distance) -> Choice | None:
        """Narrows the list to the moves that use the element. Returns a move once there is no doubt about it.

        A second click on the same element takes the move under the cursor. Where a move starts never settles it.
        """
        found = touching(self.shown, element) or touching(self.choices, element)
        if not found:
            self.clear()
            return None
        again = element == self.clicked and self.cursor in found
        choice = self.cursor if again and self.cursor else _nearest(found, element, distance)
        if (again or len(found) == 1) and element not in choice.origins:
            return choice
        self.typed, self.clicked = "", element
        self.shown = self._pool = sorted(found, key=lambda each: each.number)
        self.point_at(choice)
        return None


def _nearest(found: list[Choice], element: Element, distance: Distance) -> Choice:
    """Of the moves that use an element, one that spends nothing and lies most on the pointer's side of it."""
    return min(found, key=lambda choice: (element in choice.origins, bool(choice.asks), distance(choice)))
