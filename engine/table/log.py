"""The log as people tell it: a whole turn is one entry."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Readable, View
from linework.engine.core.game.scene import Face, Scene
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.translation import tr
from linework.engine.table.choices import Element, caption_of, on_board
from linework.engine.table.glossary import glossary_of
from linework.engine.table.wording import totals


@dataclass(frozen=True)
class LogEntry:
    """A "turn", with the game's remarks on it, or one event of another kind. `end` numbers the event after it.

    A turn's `caption` takes the place of its text for someone who can see its `elements` marked on the board.
    """

    kind: str
    end: int
    seat: int | None
    text: str
    remarks: tuple[str, ...] = ()
    elements: tuple[Element, ...] = ()
    sheets: tuple[ScoreSheet, ...] = ()
    caption: str = ""


def entries(view: View, start: int = 0, stop: int | None = None, *, set_up: bool = False) -> list[LogEntry]:
    """For the events with these numbers. The board and the panels show the set-up's chance better than a log can."""
    return [_entry(view, run, end) for run, end in _runs(view, start, stop, set_up=set_up)]


def running_entries(view: View, start: int, scene: Scene) -> list[LogEntry]:
    """For a log beside this scene. It leaves out the cards and dice that came up, if the panels picture their kind."""
    pictured = {face.kind for panel in scene.panels for detail in panel.details for face in detail.faces}
    found = (_entry(view, run, end, pictured) for run, end in _runs(view, start, None, set_up=False))
    return [entry for entry in found if entry.text]


def _runs(view: View, start: int, stop: int | None, *, set_up: bool) -> Iterator[tuple[list[Event], int]]:
    """The events of each entry, with the number of the event after them."""
    runs: list[list[Event]] = []
    ends, has_begun = list[int](), set_up or start > 0
    for number, event in enumerate(view.history(start)[: None if stop is None else max(stop - start, 0)], start + 1):
        has_begun = has_begun or event.kind == "move"
        opening = runs[-1][0] if runs else None
        if opening and _goes_on(opening, event):
            runs[-1].append(event)
            ends[-1] = number
        elif has_begun or event.kind != "chance":
            runs.append([event])
            ends.append(number)
    return zip(runs, ends, strict=True)


def _goes_on(opening: Event, event: Event) -> bool:
    if opening.kind == "move":
        return event.kind == "say" or event.in_move or (event.kind == "move" and event.player == opening.player)
    return opening.kind == event.kind == "chance" and opening.name == event.name and len(event.elements) == 1


def _entry(view: View, run: Sequence[Event], end: int, left_out: Container[str] = ()) -> LogEntry:
    first, game = run[0], view.game
    if first.kind == "chance":
        return LogEntry("chance", end, None, "" if first.kind_name in left_out else _came_up(run, view))
    if first.kind != "move" or first.player is None:
        return LogEntry(first.kind, end, first.player, told(first, view), sheets=first.sheets)
    moves = [event for event in run if event.kind == "move"]
    moves = [event for event in moves if not (event.move and event.move.is_pass)] or moves[:1]  # declining is no news
    piles: dict[str, list[Event]] = {}
    for event in run:
        if event.kind == "chance" and any(event.elements) and event.kind_name not in left_out:
            piles.setdefault(event.name, []).append(event)
    picks = (pick for event in moves if event.move for pick in event.move.all_picks)
    return LogEntry(
        "turn",
        end,
        first.player,
        f"{view.names[first.player]}: {', '.join(glossary_of(game).shown(event.text) for event in moves)}",
        (*(_came_up(events, view) for events in piles.values()), *(each.text for each in run if each.kind == "say")),
        tuple(element for pick in picks for element in on_board(game.board, pick)[0]),
        caption=f"{view.names[first.player]}: {'; '.join(_captions(moves, view))}",
    )


def _captions(moves: Sequence[Event], view: View) -> Iterator[str]:
    """Moves that only the board tells apart are counted. One with a secret part is told by its text."""
    shown = glossary_of(view.game).shown
    for caption, alike in groupby(caption_of(view, each.move) if each.move else shown(each.text) for each in moves):
        times = len(list(alike))
        yield f"{times} × {caption}" if times > 1 else caption


def faces_in(position: Readable, event: Event) -> list[list[Face] | None]:
    """What came up by chance: for a deal, hand by hand. None is unseen."""
    return [
        [position.face(event.kind_name, n) for n in hand] if hand else None for hand in event.elements if hand != ()
    ]


def _came_up(events: Sequence[Event], position: Readable) -> str:
    """From one pile."""

    def named(hand: list[Face] | None) -> str:
        return ", ".join(face.name for face in hand) if hand else tr("unknown")

    outcomes = ", ".join(" / ".join(map(named, faces_in(position, event))) for event in events)
    first, game = events[0], position.game
    is_named_by_step = len(first.elements) > 1 and first.name not in game.program.labels  # a deal comes from no pile
    return f"{game.label(first.kind_name if is_named_by_step else first.name)}: {outcomes}"


def told(event: Event, position: Readable) -> str:
    game = position.game
    if event.kind == "chance":
        return _came_up([event], position)
    if event.kind == "scores":
        return tr("Scores: {scores}", scores=totals(position.names, event.sheets))
    if event.player is None:
        return event.text
    line = f"{position.names[event.player]}: {glossary_of(game).shown(event.text)}"
    if event.kind == "dropped":
        return tr("{move} was dropped, because an earlier seat's move ruled it out", move=line)
    return line
