"""What the full screen shows, and what each key and click does to it. It knows nothing of widgets."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.text import Text

from linework.cli.terminal import position_text
from linework.cli.terminal.drawing import Drawing, Look, safe
from linework.cli.terminal.play import typed_input
from linework.cli.terminal.play.save_notices import parting_lines
from linework.cli.terminal.play.screen.count import Frame, frames_of
from linework.cli.terminal.play.screen.pointing import Pointing, Row, Start
from linework.cli.terminal.play.screen.sidebar import SideColumn
from linework.cli.terminal.score_sheets import result_lines, sheet_table
from linework.engine.core.translation import tr
from linework.engine.table import BotTurn, Device, HintJob, highlights, wording
from linework.engine.table.choices import Distance, Element, ListedChoice, with_words
from linework.engine.table.highlights import Highlight
from linework.engine.table.seat_position import Tips
from linework.engine.table.thinking import Hint

_LONGEST_LINE = 2000


@dataclass(frozen=True)
class Popup:
    """It covers the game until it is dismissed."""

    title: str
    body: RenderableType


class Controller:
    def __init__(self, device: Device, look: Look, tips: Tips | None = None) -> None:
        self.device, self.table, self.look, self._tips = device, device.table, look, tips
        self.lit: Highlight | None = None
        self._tip = Text()
        self.selection = Pointing(device.game.board)
        self.ends: set[Element] = set()
        """Where moves last started from. The guides stay there through a turn that allows no such move."""
        self.pages: list[Popup] = []
        self.count: list[Frame] = []
        """What is left of the count at the end of the game. The first is on show, and the pages wait for the last."""
        self.wants_hint = self.wants_out = self.wants_rematch = False
        self.notice = Text()
        self.warning = ""
        self._has_warned = False
        self._told = self.table.state.logged
        self._confirming: ListedChoice | None = None
        """The move whose question is on show."""
        self.settle()
        code = [tr("Challenge code: {code}", code=device.challenge)] if device.challenge else []
        if not (self._tip or device.guided):
            self.say(" ".join([tr("Use the arrows and Enter, click, or type."), *code]))

    def say(self, words: str, style: str = "") -> None:
        self.notice, self._confirming, self.lit = Text(safe(words, self.look), style), None, None

    def light(self, highlight: Highlight) -> None:
        self.say(highlight.text)
        self.lit = highlight

    def settle(self) -> None:
        """Catches up with the table, after anything that has changed it."""
        table, position = self.table, self.device.position
        news, self._told = position.news(self._told), table.state.logged
        if not (table.save_warning and self._has_warned):
            self.warning, self._has_warned = table.save_warning or "", bool(table.save_warning)
        for entry in news:
            if entry.kind == "scores" and table.people:
                sheets = sheet_table(entry.sheets, table.names, self.look)
                self.pages.append(self._sheet_page(tr("Scores so far"), sheets))
        if table.state.is_over:
            result = result_lines(table.state, self.look)
            if rating := position.sheets[position.seat or 0].rating:
                result.append(Text(safe(rating.text, self.look)))
            sheets = Group(*result, Text(), typed_input.score_page(self.device, self.look))
            self.pages = [self._sheet_page(tr("Result"), sheets)]
            self.notice = Text(" ").join(result)
            self.count = list(frames_of(position)) if news else []
        if self.handing_over:
            self.notice, self.selection = Text(), Pointing(table.game.board)
            self.ends = set()
        self._read_position()

    def _sheet_page(self, title: str, sheet: RenderableType) -> Popup:
        """With several people, all want to read the sheet, so nobody's own board goes beside it."""
        if len(self.table.people) > 1:
            return Popup(title, sheet)
        return Popup(title, position_text.BesideBoard(self.device.position.scene(), self.look, sheet))

    def _read_position(self) -> None:
        self.side = SideColumn(self.device, self.look)
        if self.device.choices != self.selection.choices:  # a bot's move in the same turn leaves the one in hand
            typed, self.selection = self.selection.typed, Pointing(self.device.game.board, self.device.choices)
            self.selection.type(typed)
            self.ends = position_text.origins_of(self.selection.choices) or self.ends
            self._tip = Text()
            if tip := self._tips and self._tips.take(self.device.position):
                self.notice = self._tip = Text(safe(tr("Tip: {tip}", tip=tip.text), self.look), "cyan")

    @property
    def handing_over(self) -> bool:
        return self.device.needs_hand_over

    @property
    def is_covered(self) -> bool:
        return bool(self.pages) or self.handing_over

    def uncover(self) -> None:
        if self.pages:
            del self.pages[0]
        elif self.handing_over:
            self.device.sit_down()
            self._read_position()

    def type(self, typed: str) -> None:
        self.say("")
        self.selection.type(safe(typed)[:_LONGEST_LINE].replace("\n", " ").lstrip())

    def clear(self) -> None:
        self.say("")
        self.warning = ""
        self.selection.clear()

    def step(self, by: int) -> None:
        self.say("")
        self.selection.step(by)

    def go(self, across: int, down: int) -> None:
        self.say("")
        self.selection.go(across, down)

    def submit(self) -> None:
        """Enter. A whole move is taken as typed, even if it is illegal, so that it never turns into another."""
        selection, typed = self.selection, self.selection.typed.strip()
        is_command = typed_input.command_in(typed) and not self.device.spelt_out(typed)
        as_typed = is_command or (typed and not selection.steered and self.device.is_well_formed(typed))
        if (row := selection.cursor or selection.start) and not as_typed:
            self.choose(row)
        elif self.device.guided and not (typed or selection.choices):
            self.order("")
        elif typed and (as_typed or not selection.is_narrowed):
            self.order(typed)
        else:
            self.step(1)

    def choose(self, choice: Row) -> None:
        """A move that has a question is made only when it is chosen twice running."""
        if isinstance(choice, Start):
            self.selection.open(choice.element)
            self.step(1)
        elif choice.asks and choice != self._confirming:
            self.selection.point_at(choice)
            self.say(choice.asks + " " + tr("Enter or another click says yes, and Esc no."), "bold yellow")
            self._confirming = choice
        else:
            actor = self.device.actor
            self._answer(typed_input.enter(self.device, choice))
            if self.device.actor == actor and choice.start in choice.origins:  # the turn goes on from the new end
                self.selection.open(next(element for element in choice.targets if element[0] == "points"))

    def order(self, typed: str) -> None:
        """In a guide, a hint is the move that it wants."""
        guided, is_hint = self.device.guided, typed_input.command_in(typed) == ("hint", "")
        if guided and is_hint and (wanted := self.device.spelt_out(guided.step.move)):
            self.clear()
            self.selection.point_at(wanted)
            return
        self._answer(typed_input.obey(self.device, typed, self.look), typed)

    def _answer(self, reply: typed_input.Reply, typed: str = "") -> None:
        if reply.kind == "refused":
            # A line stays if it is worth mending: it came too early, is a whole deal, or is the start of some moves.
            selection = self.selection
            is_dropped = typed_input.command_in(typed) or self.device.guided
            if is_dropped or (selection.choices and not selection.is_narrowed):
                selection.clear()
            self.say(reply.text, "bold red")
            return
        lit = self.lit
        self.selection.clear()
        self.say(reply.text if reply.kind in ("changed", "rewound", "said") else "")
        match reply.kind:
            case "changed" | "rewound":
                self.wants_hint = False
                if reply.kind == "rewound":
                    self._told = self.table.state.logged
                self.settle()
            case "page":
                self.pages.append(Popup(reply.text, reply.page))
            case "help":
                self.pages.append(Popup(reply.text, Group(reply.page, self._about())))
            case "moves":
                listed = with_words(self.selection.choices, reply.text)
                self.pages.append(Popup(tr("Moves"), position_text.ChoiceTable(listed, self.side.gains, self.look)))
            case "show":
                found = highlights.with_words(self.device.position.highlights(), reply.text)
                self.light(found[(found.index(lit) + 1) % len(found) if lit in found else 0])
            case "board":
                self._show_boards(reply.seat)
            case "hint":
                self.wants_hint = True
                self.say(tr("Thinking..."))
            case "rematch" | "quit":
                self.wants_out, self.wants_rematch = True, reply.kind == "rematch"

    def _about(self) -> Text:
        lines = [
            "",
            tr("Arrows, Tab, Page Up and Page Down move through the list, and Enter plays."),
            tr("Typing narrows the list. Esc clears what you have typed or clicked."),
            tr("Point at the board to see a move, and click to play it."),
            tr("If several moves go there, the list narrows: click again for the one on show, or pick another."),
            tr("Shift with the arrows, or the wheel, scrolls a large board."),
            tr("Ctrl+Z is undo, Ctrl+Y redo, F1 help, F2 hint, F3 score and Ctrl+Q quit."),
            tr("Point at a panel or a score row, or press F4, to light up what it counts."),
            "",
        ]
        return Text(safe("\n".join([*lines, wording.heading(self.table.game), *parting_lines(self.table)]), self.look))

    def _show_boards(self, seat: int | None) -> None:
        """Without a seat, a page for each player who has a board of their own, starting with the others."""
        position = self.device.position
        boards = position.boards() if seat is None else [(self.table.names[seat], position.marked_scene(seat))]
        after = (position.seat or 0) + 1
        for name, scene in boards[after:] + boards[:after]:
            self.pages.append(Popup(name or self.table.game.board.name, position_text.WholeBoard(scene, self.look)))

    def take_bot_move(self, turn: BotTurn, move: str) -> None:
        was_waiting = self.device.actor is None
        if self.table.play_for_bot(turn, move):
            if was_waiting and self.notice.style:  # a refusal of what was typed too early
                self.say("")
            self.settle()

    def take_hints(self, job: HintJob, hints: Sequence[Hint]) -> None:
        if self.table.is_current(job.seat, job.revision):
            best = next((choice for choice in self.selection.choices if choice.text == hints[0].move), None)
            if best and not self.selection.typed:
                self.selection.clear()
                self.selection.point_at(best)
            self.say(typed_input.hint_line(self.device, hints))

    def hover(self, drawing: Drawing, column: int, row: int) -> None:
        if element := drawing.element_at(column, row):
            self.selection.hover(element, _distance(drawing, column, row))

    def click(self, drawing: Drawing, column: int, row: int) -> None:
        element, selection = drawing.element_at(column, row), self.selection
        if element is None or not selection.choices:
            self.clear()
            return
        start = selection.clicked if any(selection.clicked in each.origins for each in selection.shown) else None
        if choice := selection.click(element, _distance(drawing, column, row)):
            self.choose(choice)
        elif selection.clicked:
            self.say("")
        else:
            self.say(self.device.why_not([start, element] if start else [element]), "bold red")

    def pointed_at(self) -> Sequence[Element]:
        """What is lit on the board. A guide's lights give way to a whole move in hand."""
        if lit := self.count[0].row.highlight if self.count else self.lit:
            return lit.elements
        guided = self.device.guided
        return guided.step.lights if guided and not self.selection.cursor else self.selection.previewed()

    def status(self) -> Text:
        """The last answer, or else what the move in hand would score, or else this turn's tip."""
        selection = self.selection
        if self.notice or not (selection.cursor and selection.cursor.move):
            return self.notice or self._tip or Text(safe(selection.prompt(), self.look))
        line = self.side.gains.sentence(selection.cursor.move)
        if selection.clicked and selection.clicked not in (*selection.cursor.origins, selection.cursor.start):
            line += " " + tr("Click again, or pick from the list.")
        return Text(safe(line, self.look))


def _distance(drawing: Drawing, column: int, row: int) -> Distance:
    def of(choice: ListedChoice) -> float:
        spots = [drawing.position_of(*target) for target in choice.targets]
        return sum((x - column) ** 2 + (2 * (y - row)) ** 2 for x, y in spots)

    return of
