"""The line-by-line mode: for pipes, screen readers and `--plain`."""

import sys
from contextlib import redirect_stdout

from rich.text import Text

from linework.cli.common import err
from linework.cli.terminal import phrases
from linework.cli.terminal.drawing import safe
from linework.cli.terminal.play import orders, pages, wording
from linework.cli.terminal.play.choices import Choice, choices_of, with_words
from linework.cli.terminal.play.lines import Lines
from linework.cli.terminal.play.session import Session
from linework.cli.terminal.score_sheets import result_lines, sheet_table
from linework.engine.core.errors import LineworkError
from linework.engine.core.game.scene import Scene

_MOST_LISTED, _MOST_FOLDED = 60, 24


class PlainGame:
    def __init__(self, session: Session, lines: Lines) -> None:
        self.session, self.io, self.look = session, lines, lines.look
        self._told = [0] * session.game.players
        """How many events each seat has been shown."""
        self._echoed: str | None = None
        """The confirmation of the last entry, so that the news need not repeat it."""
        self._has_wiped = False

    def run(self) -> None:
        """Plays until the game is over or the person quits. Raises LineworkError if piped input ends too soon."""
        session = self.session
        self.io.say(wording.heading(session.game), "bold")
        if session.challenge:
            self.io.say(f"Challenge code: {session.challenge}")
        self.io.say("Type a move or its number. 'help' lists the commands.")
        while not session.state.is_over:
            if session.bot_is_next:
                self._bot_turn()
            elif not self._turn():
                return
        self._news()
        for seat in self._seats_with_own_boards():
            self.io.say()
            if seat is not None:
                self.io.say(session.state.names[seat], "bold")
            self.io.board(Scene(session.game.board, session.view.scene(seat).layers))
        self.show_result()

    def show_result(self) -> None:
        self.io.console.print(orders.score_page(self.session, self.look))
        self.io.show([Text(), *result_lines(self.session.state, self.look)])

    def _seats_with_own_boards(self) -> list[int | None]:
        seats = range(self.session.game.players)
        return list(seats) if len({self.session.view.scene(seat).layers for seat in seats}) > 1 else [None]

    def _bot_turn(self) -> None:
        session = self.session
        with redirect_stdout(sys.stderr):  # what a user's bot prints stays out of --json
            move = session.think(session.state)
        session.play_for_bot(move)
        self._warn()
        if len(session.people) < 2:
            self._news()

    def _turn(self) -> bool:
        """Shows the position, and reads lines until one changes it. False if play should stop."""
        if self.session.needs_hand_over and self.io.at_keyboard and not self._hand_over():
            return False
        self.session.sit_down()
        self._news()
        self._position()
        while (typed := self.io.read()) is not None:
            if not typed or (typed.startswith("#") and not self.io.at_keyboard):
                continue
            reply = orders.obey(self.session, typed, self.look)
            self._warn()
            self._answer(reply)
            if reply.kind in ("changed", "rewound", "quit"):
                return reply.kind != "quit"
        if self.io.at_keyboard:
            return False
        raise LineworkError(
            f"The input ended before the game did. It was waiting for: {wording.question(self.session)}"
        )

    def _hand_over(self) -> bool:
        """Only a bare Enter goes on: a move that was typed ahead must not uncover the next person's secrets."""
        assert self.session.actor is not None
        self.io.forget()
        self._echoed, self._has_wiped = None, True
        prompt = f"Pass the keyboard to {self.session.state.names[self.session.actor]}, then press Enter. "
        while typed := self.io.read(prompt):
            if orders.is_quit(typed):
                return False
            self.io.forget()
        return typed is not None

    def _answer(self, reply: orders.Reply) -> None:
        session = self.session
        match reply.kind:
            case "page":
                self.io.console.print(reply.page)
            case "hint":
                self.io.say(orders.hint(session.view).line)
            case "moves":
                self._list(with_words(choices_of(session), reply.text), whole=True)
            case "board" if reply.seat == session.viewer:
                self._position()
            case "board":
                self.io.board(session.scene(reply.seat))
            case "refused":
                self.io.say(f"Refused: {reply.text}", "bold red")
            case "changed" | "rewound" | "said":
                self.io.say(reply.text)
        if reply.kind == "changed":
            self._echoed = reply.text
        elif reply.kind == "rewound":
            self._told = [min(told, len(session.events())) for told in self._told]

    def _news(self) -> None:
        """What has happened since the viewer last looked."""
        session, names = self.session, self.session.state.names
        start = self._told[session.viewer]
        events = session.events(start)
        for event in events if start else wording.after_set_up(events):
            line = phrases.told(event, session.game, names)
            if event.kind == "scores":
                self.io.console.print(Text(), sheet_table(event.sheets, names, self.look), Text())
            elif self._echoed and f"{self._echoed} ".startswith(f"{line} "):
                self._echoed = None
            else:
                self.io.say(line)
        # Without a hand-over the screen is never wiped, so what one has seen, all have.
        for seat in [session.viewer] if self._has_wiped else range(len(self._told)):
            self._told[seat] = start + len(events)

    def _position(self) -> None:
        session, choices = self.session, choices_of(self.session)
        self.io.say()
        self.io.board(session.scene(), choices)
        scores = session.view.scores
        self.io.say(f"Score: {phrases.standing(session.state.names, scores) if len(scores) > 1 else scores[0]}")
        self.io.say(wording.question(session), "bold")
        if choices:
            self._list(choices)
        elif chance := session.state.chance:
            self.io.say(" ".join(chance.options))

    def _list(self, choices: list[Choice], whole: bool = False) -> None:
        width = self.io.console.width
        if whole or len(choices) <= _MOST_LISTED:
            self.io.console.print(pages.ChoiceTable(choices, wording.Gains(self.session.view), self.look))
            return
        self.io.show(pages.choice_summary(choices, width, self.look, _MOST_FOLDED))
        self.io.say(
            f"'moves' lists all {len(choices)}, and 'moves WORDS' those with the words. Such as: {choices[0].text}"
        )

    def _warn(self) -> None:
        for warning in self.session.take_warnings():
            err.print(Text.assemble(("warning: ", "bold yellow"), safe(warning, self.look)), soft_wrap=True)
