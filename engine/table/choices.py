"""What a person may enter next, and how typed words and touches on the board narrow that down."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from linework.engine.core.board.model import Board
from linework.engine.core.game import notation
from linework.engine.core.game.game import Chance, Game, State, View
from linework.engine.core.game.notation import Move
from linework.engine.core.game.scene import Face
from linework.engine.core.translation import tr
from linework.engine.errors import IllegalMoveError, InvalidMoveError
from linework.engine.table.glossary import glossary_of, words

_MOST_MODELS = 40
Element = tuple[str, int]
"""One of the board's "points", "links" or "cells", by its number."""


@dataclass(frozen=True)
class ShownPick:
    """One of the things that a move chooses. `value` is None for an optional one that is left out."""

    name: str
    label: str
    value: str | None
    shown: str
    targets: tuple[Element, ...] = ()
    """What it takes on the board. A link is given by its even number, and brings the point that it leads to."""
    origins: tuple[Element, ...] = ()
    """The point that its link starts from."""
    face: Face | None = None
    """How it looks, unless it is on the board."""


@dataclass(frozen=True)
class TouchStep:
    """Something to touch on the way to a move, and the game's words that ask for it."""

    element: Element
    prompt: str


@dataclass(frozen=True)
class ListedChoice:
    """An entry of the numbered list: a move, or without one an outcome of chance. `shown` is in the game's words."""

    number: int
    text: str
    shown: str
    move: Move | None = None
    picks: tuple[ShownPick, ...] = ()
    asks: str = ""
    """A question to put before the move is made, because it spends something."""
    is_hidden: bool = False
    """It may be typed, but is not offered: another entry does the same, and spends nothing."""
    steps: tuple[TouchStep, ...] = ()
    """What to touch, in order, if the game's display says so."""
    caption: str = ""
    """For a move with steps, its words for someone who sees it on the board, and so needs no coordinates."""

    @property
    def start(self) -> Element | None:
        return self.steps[0].element if self.steps else None

    @property
    def targets(self) -> tuple[Element, ...]:
        return tuple(element for pick in self.picks for element in pick.targets)

    @property
    def origins(self) -> tuple[Element, ...]:
        return tuple(element for pick in self.picks for element in pick.origins)


def move_choices(view: View) -> list[ListedChoice]:
    game, moves = view.game, view.legal_moves()
    asks, shown = game.display_settings.asks, glossary_of(game).shown
    free = {move.picks for move in moves if move.picks and not asks.get(move.action)}
    picks = {pick: _pick(view, pick) for pick in {pick for move in moves for pick in move.picks}}
    choices = []
    for number, move in enumerate(moves, 1):
        own, question = tuple(picks[pick] for pick in move.picks), asks.get(move.action, "")
        is_hidden, steps = bool(question) and move.picks in free, tuple(_steps(game, move))
        caption = _caption(game, move, own) if steps else ""
        choices.append(
            ListedChoice(number, move.text, shown(move.text), move, own, question, is_hidden, steps, caption)
        )
    return choices


def _steps(game: Game, move: Move) -> Iterator[TouchStep]:
    picks = {pick.name: pick for pick in move.picks}
    for touch in game.display_settings.touches.get(move.action, ()):
        if touch.choice in picks and (parts := _parts(game.board, picks[touch.choice])):
            yield TouchStep(parts[touch.part], touch.prompt)


def _caption(game: Game, move: Move, picks: Sequence[ShownPick]) -> str:
    """It leaves out what is touched part by part, which the board shows better than words can."""
    in_parts = {touch.choice for touch in game.display_settings.touches[move.action] if touch.part}
    worded = (pick for pick in picks if pick.name not in in_parts)
    return " · ".join([game.label(move.action), *(pick.shown for pick in worded if pick.shown)])


def caption_of(view: View, move: Move) -> str:
    """A move's words beside a board that marks it. One that is touched part by part then needs no coordinates."""
    if any(touch.part for touch in view.game.display_settings.touches.get(move.action, ())):
        return _caption(view.game, move, [_pick(view, pick) for pick in move.all_picks])
    return glossary_of(view.game).shown(move.text)


def chance_choices(view: View, chance: Chance) -> list[ListedChoice]:
    """By their printed names. Of several that are alike, one is offered. A deal has too many outcomes to list."""
    choices, names, kind = [], set[str](), view.game.program.kinds[chance.kind]
    for number, option in enumerate(chance.options if chance.hand_size is None else (), 1):
        pick = _pick(view, notation.Pick(chance.name, chance.kind, kind.find(option), option))
        choices.append(ListedChoice(number, option, pick.shown, None, (pick,), is_hidden=pick.shown in names))
        names.add(pick.shown)
    return choices


def _pick(view: View, pick: notation.Pick) -> ShownPick:
    glossary = glossary_of(view.game)
    label = view.game.label(glossary.shown(pick.name))
    if pick.index is None:
        return ShownPick(pick.name, label, None, "")
    value = view.game.program.kinds[pick.kind].names[pick.index]
    targets, origins = on_board(view.game.board, pick)
    if targets:
        return ShownPick(pick.name, label, value, glossary.shown(pick.spelt), targets, origins)
    face = view.face(pick.kind, pick.index)
    if pick.kind == "layouts":  # its own name is only notation
        face = replace(face, name=glossary.shown(view.game.program.kinds[pick.kind].spelling(pick.index)))
    return ShownPick(pick.name, label, value, face.name, face=face)


def on_board(board: Board, pick: notation.Pick) -> tuple[tuple[Element, ...], tuple[Element, ...]]:
    """A pick's targets and origins."""
    parts = _parts(board, pick)
    origin = parts.pop("from", None)
    return tuple(parts.values()), (origin,) if origin else ()


def _parts(board: Board, pick: notation.Pick) -> dict[str, Element]:
    """What a pick has on the board, by the names that a `Touch` gives its parts."""
    if pick.index is None or pick.kind not in ("points", "links", "cells", "flanks"):
        return {}
    if pick.kind in ("points", "cells"):
        return {"": (pick.kind, pick.index)}
    link = board.flanks[pick.index].link if pick.kind == "flanks" else pick.index
    ends = {"from": ("points", board.links[link].start), "to": ("points", board.links[link].end)}
    if pick.kind == "links":
        return {"": ("links", link & ~1), **ends}
    return {"link": ("links", link & ~1), **ends, "cell": ("cells", board.flanks[pick.index].cell)}


def element_name(board: Board, element: Element) -> str:
    on, index = element
    if on == "links":
        return board.link_name(index)
    return board.points[index].name if on == "points" else board.cells[index].name


def marks(choices: Sequence[ListedChoice]) -> list[Element]:
    """What to mark on the board.

    A move with steps is marked at the first step where such moves differ, and the only one left is marked whole. Where
    a move takes a cell, its link would only crowd the picture.
    """
    stepped = [choice.steps for choice in choices if choice.steps]
    by_step = ([step.element for step in steps] for steps in zip(*stepped, strict=False))
    next_steps = next((elements for elements in by_step if len(set(elements)) > 1), [])
    return next_steps + [
        (on, index)
        for choice in choices
        if not (choice.steps and next_steps)
        for on, index in choice.targets
        if on != "links" or all(other != "cells" for other, _ in choice.targets)
    ]


def spelt_out(choices: Sequence[ListedChoice], typed: str) -> ListedChoice | None:
    """The choice that is written, or shown, exactly like this."""
    wanted = words(typed)
    return next((choice for choice in choices if wanted in (words(choice.text), words(choice.shown))), None)


def numbered(choices: Sequence[ListedChoice], typed: str) -> ListedChoice | None:
    """The choice with this number, or None if the text is no number. Raises InvalidMoveError if there is none."""
    if not (choices and typed.isascii() and typed.isdigit()):
        return None
    if len(typed) > 9 or not 1 <= int(typed) <= len(choices):
        raise InvalidMoveError(
            tr("There is no number {number}: the list goes from 1 to {last}.", number=typed[:20], last=len(choices))
        )
    return choices[int(typed) - 1]


def with_words(choices: Sequence[ListedChoice], typed: str) -> list[ListedChoice]:
    """The choices that have the typed words in that order. The last word may be unfinished or, failing that, any."""
    wanted = words(typed)

    def fits(text: str, whole: int) -> bool:
        rest = iter(words(text))
        return all(
            any(word == each if place < whole else word.startswith(each) for word in rest)
            for place, each in enumerate(wanted)
        )

    def fitting(whole: int) -> list[ListedChoice]:
        return [choice for choice in choices if fits(choice.shown, whole) or fits(choice.text, whole)]

    return fitting(len(wanted) - typed[-1:].isalnum()) or fitting(0)


def touching(choices: Sequence[ListedChoice], element: Element) -> list[ListedChoice]:
    """The choices that take an element, then those that start from it.

    Where the steps of some moves begin, such as at the end of a line, the moves that only lead there are left out.
    """
    on, index = element
    wanted = (on, index & ~1) if on == "links" else element
    if any(choice.start == wanted for choice in choices):
        choices = [choice for choice in choices if choice.start in (wanted, None)]
    taking = [choice for choice in choices if wanted in choice.targets]
    return taking + [choice for choice in choices if wanted in choice.origins and wanted not in choice.targets]


Distance = Callable[[ListedChoice], float]
"""How far from the pointer a face has drawn a choice."""


class Selection:
    """The move in hand: the list of choices as typing and clicks have narrowed it, and a cursor in that list."""

    def __init__(self, choices: Sequence[ListedChoice] = ()) -> None:
        self.choices = list(choices)
        self.shown = self.choices
        self.cursor: ListedChoice | None = None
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

    def point_at(self, choice: ListedChoice) -> None:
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

    def click(self, element: Element, distance: Distance) -> ListedChoice | None:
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


def _nearest(found: list[ListedChoice], element: Element, distance: Distance) -> ListedChoice:
    """Of the moves that use an element, one that spends nothing and lies most on the pointer's side of it."""
    return min(found, key=lambda choice: (element in choice.origins, bool(choice.asks), distance(choice)))


def why_not(state: State, seat: int, choices: Sequence[ListedChoice], touched: Sequence[Element]) -> str:
    """The refusal of a move that is like a legal one, but for going where the board was touched."""
    game, board = state.game, state.game.board
    if [on for on, _ in touched] == ["points", "points"] and not any(_fitting(board, "links", touched, ())):
        start, end = (board.points[index].name for _, index in touched)
        return tr("No link joins {start} and {end}.", start=start, end=end)
    legal = set(state.legal_moves(seat))
    for choice in sorted(choices, key=lambda choice: touched[0] not in choice.origins)[:_MOST_MODELS]:
        picks = choice.move.picks if choice.move and choice.move.several is None else ()
        chosen = {pick.name: pick.index for pick in picks if pick.index is not None}
        for pick in picks:
            for _, index in _fitting(board, pick.kind, touched, choice.origins):
                assert choice.move
                if (move := game.move_of(choice.move.action, chosen | {pick.name: index})) not in legal:
                    return str(state.refusal(move.text, seat))
    return tr("No legal move goes there.")


def _fitting(board: Board, kind: str, touched: Sequence[Element], origins: Sequence[Element]) -> Iterator[Element]:
    """The things of a kind that a touch may mean. A link starts at the first touch, or else at one of the origins."""
    last, starts = touched[-1], touched[:-1] or origins
    if kind in ("points", "cells") and kind == last[0]:
        yield last
    flanks = [(flank.link, [("cells", flank.cell)]) for flank in board.flanks] if kind == "flanks" else []
    for index, (number, cells) in enumerate([(n, []) for n in range(len(board.links))] if kind == "links" else flanks):
        link = board.links[number]
        reaches = last in (("points", link.end), *cells) and ("points", link.start) in starts
        if reaches or (last[0] == "links" and last[1] | 1 == number | 1 and ("points", link.end) not in starts):
            yield kind, index


def written_outcome(view: View, chance: Chance, typed: str) -> str:
    """An outcome in the notation, from its printed names. Raises MoveError for one that is unknown or has gone."""
    kind, left, hands = view.game.program.kinds[chance.kind], set(chance.options), []
    named: dict[tuple[str, ...], list[int]] = {}
    for index in range(len(kind)):
        for name in (kind.spelling(index), view.face(kind.name, index).name):
            named.setdefault(words(name), []).append(index)
    for hand in typed.split("/") if chance.hand_size else [typed]:
        rest, cards = words(hand), list[str]()
        while rest:
            size = next((size for size in range(min(len(rest), 12), 0, -1) if rest[:size] in named), 0)
            if not size or (not chance.hand_size and size < len(rest)):
                raise InvalidMoveError(tr("'{typed}' is none of those that can come up.", typed=" ".join(rest)[:80]))
            alike = named[rest[:size]]
            if (card := next((each for each in map(kind.spelling, alike) if each in left), None)) is None:
                name = view.face(kind.name, alike[0]).name
                raise IllegalMoveError(tr("{card} cannot come up now.", card=name), "chance")
            left.remove(card)
            rest, cards = rest[size:], [*cards, card]
        hands.append(" ".join(cards))
    return " / ".join(hands)
