"""What the full screen shows, and what each key and click does to it. It knows nothing of widgets."""

from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.text import Text

from linework.cli.terminal.drawing import Drawing, Element, Look, safe
from linework.cli.terminal.play import orders, pages, wording
from linework.cli.terminal.play.choices import Choice, choices_of, spelt_out, with_words
from linework.cli.terminal.play.screen.selection import Selection
from linework.cli.terminal.play.screen.side import SideColumn
from linework.cli.terminal.play.session import Session
from linework.cli.terminal.score_sheets import result_lines, sheet_table
from linework.engine.core.errors import IllegalMoveError, MoveError
from linework.engine.core.game.notation import Move

_LONGEST_LINE = 2000
_HOW_TO_CHOOSE = """
Arrows, Tab, Page Up and Page Down move through the list, and Enter plays.
Typing narrows the list. Esc clears what you have typed or clicked.
Point at the board to see a move, and click to play it. If several moves go there, the list narrows: click again \
for the one on show, or pick another.
Shift with the arrows, or the wheel, scrolls a large board.
Ctrl+Z is undo, Ctrl+Y redo, F1 help, F2 hint, F3 score and Ctrl+Q quit."""


@dataclass(frozen=True)
class Page:
    """It covers the game until it is dismissed."""

    title: str
    body: RenderableType


class Desk:
    def __init__(self, session: Session, look: Look) -> None:
        self.session, self.look = session, look
        self.selection = Selection()
        self.pages: list[Page] = []
        self.handing_over = False
        self.wants_hint = self.wants_out = False
        self.notice = Text()
        self.warning = ""
        self._told = len(session.events())
        self.settle()
        code = f" Challenge code {session.challenge}" if session.challenge else ""
        self.say(f"Use the arrows and Enter, click, or type.{code}")

    def say(self, words: str, style: str = "") -> None:
        self.notice = Text(safe(words, self.look), style)

    def settle(self) -> None:
        """Catches up with the session, after anything that has changed it."""
        session, names = self.session, self.session.state.names
        events = session.events(self._told)
        self._told = session.state.logged
        self.warning = " ".join(session.take_warnings()) or self.warning
        for event in events:
            if event.kind == "scores" and session.people:
                self.pages.append(self._sheet_page("Scores so far", sheet_table(event.sheets, names, self.look)))
        if session.state.is_over:
            result = result_lines(session.state, self.look)
            if rating := session.view.score_sheet().rating:
                result.append(Text(safe(rating.text, self.look)))
            self.pages = [self._sheet_page("Result", Group(*result, Text(), orders.score_page(session, self.look)))]
            self.notice = Text(" ").join(result)
        self.handing_over = session.needs_hand_over
        if self.handing_over:
            self.notice, self.selection = Text(), Selection()
        else:
            session.sit_down()
        self._read_position()

    def _sheet_page(self, title: str, sheet: RenderableType) -> Page:
        """With several people, all want to read the sheet, so nobody's own board goes beside it."""
        if len(self.session.people) > 1:
            return Page(title, sheet)
        return Page(title, pages.BesideBoard(self.session.scene(), self.look, sheet))

    def _read_position(self) -> None:
        typed = self.selection.typed
        self.side, self.selection = SideColumn(self.session, self.look), Selection(choices_of(self.session))
        self.selection.type(typed)

    @property
    def is_covered(self) -> bool:
        return bool(self.pages) or self.handing_over

    def uncover(self) -> None:
        if self.pages:
            del self.pages[0]
        elif self.handing_over:
            self.handing_over = False
            self.session.sit_down()
            self._read_position()

    def type(self, typed: str) -> None:
        self.notice = Text()
        self.selection.type(safe(typed)[:_LONGEST_LINE].replace("\n", " ").lstrip())

    def clear(self) -> None:
        self.notice, self.warning = Text(), ""
        self.selection.clear()

    def step(self, by: int) -> None:
        self.notice = Text()
        self.selection.step(by)

    def submit(self) -> None:
        """Enter. A whole move is taken as typed, even if it is illegal, so that it never turns into another."""
        selection, typed = self.selection, self.selection.typed.strip()
        is_command = orders.command_in(typed) and not spelt_out(selection.choices, typed)
        as_typed = is_command or (typed and not selection.steered and self._is_well_formed(typed))
        if selection.cursor and not as_typed:
            self.choose(selection.cursor)
        elif typed and (as_typed or not selection.is_narrowed):
            self.order(typed)
        else:
            self.step(1)

    def _is_well_formed(self, typed: str) -> bool:
        state = self.session.state
        if not state.chance:
            return bool(state.game.read_move(typed))
        try:
            state.copy().supply(typed)
        except MoveError as error:
            return isinstance(error, IllegalMoveError)
        return True

    def choose(self, choice: Choice) -> None:
        self._answer(orders.enter(self.session, choice.move or choice.text))

    def order(self, typed: str) -> None:
        self._answer(orders.obey(self.session, typed, self.look), typed)

    def _answer(self, reply: orders.Reply, typed: str = "") -> None:
        if reply.kind == "refused":
            # A line stays if it is worth mending: it came too early, is a whole deal, or is the start of some moves.
            selection = self.selection
            if orders.command_in(typed) or (selection.choices and not selection.is_narrowed):
                selection.clear()
            self.say(reply.text, "bold red")
            return
        self.selection.clear()
        self.say(reply.text if reply.kind in ("changed", "rewound", "said") else "")
        match reply.kind:
            case "changed" | "rewound":
                self.wants_hint = False
                self.warning = self.warning if self.session.is_unsaved else ""
                if reply.kind == "rewound":
                    self._told = self.session.state.logged
                self.settle()
            case "page":
                extra = [self._about()] if reply.text == "Help" else []
                self.pages.append(Page(reply.text, Group(reply.page, *extra)))
            case "moves":
                listed = with_words(self.selection.choices, reply.text)
                self.pages.append(Page("Moves", pages.ChoiceTable(listed, self.side.gains, self.look)))
            case "board":
                self._show_board(reply.seat)
            case "hint":
                self.wants_hint = True
                self.say("Thinking...")
            case "quit":
                self.wants_out = True

    def _about(self) -> Text:
        lines = [_HOW_TO_CHOOSE, "", wording.heading(self.session.game), *wording.parting_lines(self.session)]
        return Text(safe("\n".join(lines), self.look))

    def _show_board(self, seat: int) -> None:
        scene = self.session.scene(seat)
        self.pages.append(Page(self.session.state.names[seat], pages.WholeBoard(scene, self.look)))

    def take_bot_move(self, move: Move) -> None:
        self.session.play_for_bot(move)
        if self.notice.style:  # a refusal of what was typed too early
            self.notice = Text()
        self.settle()

    def take_hint(self, hint: orders.Hint) -> None:
        if not self.selection.typed:
            self.selection.clear()
            self.selection.point_at(next(choice for choice in self.selection.choices if choice.move == hint.best))
        self.say(hint.line)

    def click(self, drawing: Drawing, column: int, row: int) -> None:
        element, selection = drawing.element_at(column, row), self.selection
        if element is None or not selection.choices:
            self.clear()
            return
        attempt = self._attempt(element)
        if choice := selection.click(element, drawing, column, row):
            self.choose(choice)
        elif selection.clicked:
            self.notice = Text()
        else:
            self.say(attempt or "No legal move goes there.", "bold red")

    def _attempt(self, element: Element) -> str:
        """After a click on a start, the rule's own words for why a second point cannot be reached from it."""
        start, board = self.selection.clicked, self.session.game.board
        model = next((choice for choice in self.selection.shown if start in choice.origins), None)
        if not (start and model) or element[0] != "points":
            return ""
        origin, wanted = (board.points[index].name for _, index in (start, element))
        end = next(board.points[index].name for on, index in model.targets if on == "points")
        try:
            self.session.state.find_move(model.text.replace(f"{origin}-{end}", f"{origin}-{wanted}"))
        except MoveError as error:
            return str(error)
        return ""

    def status(self) -> Text:
        """The last answer, or else what the move in hand would score."""
        selection = self.selection
        if self.notice or not (selection.cursor and selection.cursor.move):
            return self.notice
        line = f"{selection.cursor.text} {self.side.gains.itemised(selection.cursor.move)}."
        if selection.clicked and selection.clicked not in selection.cursor.origins:
            line += " Click again, or pick from the list."
        return Text(safe(line, self.look))
