"""The line-by-line mode: for pipes, screen readers and `--plain`."""

import sys
from contextlib import redirect_stdout

from rich.text import Text

from linework.cli.common import err
from linework.cli.terminal import position_text
from linework.cli.terminal.dialogue import Dialogue
from linework.cli.terminal.drawing import safe
from linework.cli.terminal.play import typed_input
from linework.cli.terminal.score_sheets import result_lines, sheet_table
from linework.engine.core.game.scene import Scene
from linework.engine.core.translation import tr
from linework.engine.errors import LineworkError
from linework.engine.table import Device, highlights, wording
from linework.engine.table.choices import ListedChoice, with_words
from linework.engine.table.counting import counted_rows
from linework.engine.table.seat_position import Tips

_MOST_LISTED, _MOST_FOLDED = 60, 24


class PlainGame:
    def __init__(self, device: Device, lines: Dialogue, tips: Tips | None = None) -> None:
        self.device, self.table, self.io, self.look = device, device.table, lines, lines.look
        self._tips = tips
        self._told = [0] * device.game.players
        """How many events each seat has been shown."""
        self._echoed: str | None = None
        """The confirmation of the last entry, so that the news need not repeat it."""
        self._has_wiped = self._has_warned = False

    def run(self) -> bool:
        """Plays until the game is over or the person quits, and says whether they want a rematch.

        Raises LineworkError if piped input ends too soon.
        """
        table, io = self.table, self.io
        io.say(wording.heading(table.game), "bold")
        for line in table.game.all_credits.pack_lines():
            io.say(line, "dim")
        if code := self.device.challenge:
            io.say(tr("Challenge code: {code}", code=code))
        io.say(tr("Type a move or its number. '{help}' lists the commands.", help=typed_input.commands()["help"].word))
        guided = self.device.guided
        while not table.state.is_over or (guided and not guided.is_at_the_end):
            if table.waiting_bots:
                self._bot_turns()
            elif not self._turn():
                return False
        self._news()
        for name, scene in self.device.position.boards():
            io.say()
            if name:
                io.say(name, "bold")
            io.board(Scene(scene.board, scene.layers))
        self.show_result()
        if guided:
            io.say(typed_input.guide_lines(guided)[0], "bold cyan")
        return io.at_keyboard and bool(table.people) and self._after_the_game()

    def _after_the_game(self) -> bool:
        """Whether a rematch is wanted. A guide has none."""
        words, is_guided = typed_input.commands(), bool(self.device.guided)
        again = tr("Type '{word}' to play again, or press Enter. ", word=words["rematch"].word)
        prompt = tr("Enter ends the guide.") + " " if is_guided else again
        self.io.say(tr("Type '{word}' to see the score on the board, row by row.", word=words["show"].word))
        while (command := typed_input.command_in(self.io.read(prompt) or "")) == ("show", ""):
            self._count()
        return command == ("rematch", "") and not is_guided

    def _count(self) -> None:
        for row in counted_rows(self.device.position):
            self._show(row.highlight)
            self.io.say(tr("Counting up: {total}", total=row.total))
            if self.io.read(tr("Enter goes on, and anything else stops. ")) != "":
                return

    def show_result(self) -> None:
        self.io.console.print(typed_input.score_page(self.device, self.look))
        self.io.show([Text(), *result_lines(self.table.state, self.look)])

    def _bot_turns(self) -> None:
        """One bot's whole turn."""
        table, seat = self.table, self.table.waiting_bots[0]
        logged = table.state.logged
        while seat in table.waiting_bots and table.state.logged - logged < _MOST_FOLDED:
            turn = table.bot_turn(seat)
            with redirect_stdout(sys.stderr):  # what a user's bot prints stays out of --json
                table.play_for_bot(turn, turn.think())
        self._warn()
        if len(table.people) < 2:
            self._news()

    def _turn(self) -> bool:
        """Shows the position, and reads lines until one changes it. False if play should stop."""
        if self.device.needs_hand_over and self.io.at_keyboard and not self._hand_over():
            return False
        self.device.sit_down()
        self._news()
        self._position()
        while (typed := self.io.read()) is not None:
            if not (typed or self.device.guided) or (typed.startswith("#") and not self.io.at_keyboard):
                continue
            reply = typed_input.obey(self.device, typed, self.look)
            self._warn()
            self._answer(reply)
            if reply.kind in ("changed", "rewound", "quit"):
                return reply.kind != "quit"
        if self.io.at_keyboard:
            return False
        raise LineworkError(
            tr("The input ended before the game did. It was waiting for: {question}", question=self.device.question())
        )

    def _hand_over(self) -> bool:
        """Only a bare Enter goes on: a move that was typed ahead must not uncover the next person's secrets."""
        assert self.device.actor is not None
        self.io.forget()
        self._echoed, self._has_wiped = None, True
        prompt = tr("Pass the keyboard to {name}, then press Enter. ", name=self.table.names[self.device.actor])
        while typed := self.io.read(prompt):
            if typed_input.is_quit(typed):
                return False
            self.io.forget()
        return typed is not None

    def _answer(self, reply: typed_input.Reply) -> None:
        device = self.device
        match reply.kind:
            case "page" | "help":
                self.io.console.print(reply.page)
            case "hint":
                self.io.say(typed_input.hint_line(device, device.hint_job().think()))
            case "moves":
                self._list(with_words(device.choices, reply.text), whole=True)
            case "show":
                self._show(highlights.with_words(device.position.highlights(), reply.text)[0])
            case "board" if reply.seat in (None, device.viewer):
                self._position()
            case "board":
                self.io.board(device.position.marked_scene(reply.seat))
            case "refused":
                self.io.say(tr("Refused: {reason}", reason=reply.text), "bold red")
            case "changed" | "rewound" | "said":
                self.io.say(reply.text)
        if reply.kind == "changed":
            self._echoed = reply.text
        elif reply.kind == "rewound":
            self._told = [min(told, self.table.state.logged) for told in self._told]

    def _show(self, highlight: highlights.Highlight) -> None:
        scene = self.device.position.scene()
        self.io.board(Scene(scene.board, scene.layers), lit=highlight.elements)
        self.io.say(highlight.text, "bold")

    def _news(self) -> None:
        """What has become final since the viewer last looked."""
        viewer, logged = self.device.viewer or 0, self.table.state.logged
        for entry in self.device.position.news(self._told[viewer]):
            if entry.kind == "scores":
                self.io.console.print(Text(), sheet_table(entry.sheets, self.table.names, self.look), Text())
            elif self._echoed and f"{self._echoed} ".startswith(f"{entry.text} "):
                self._echoed = None
            else:
                self.io.say(entry.text)
            for remark in entry.remarks:
                self.io.say(remark)
        # Without a hand-over the screen is never wiped, so what one has seen, all have.
        for seat in [viewer] if self._has_wiped else range(len(self._told)):
            self._told[seat] = logged

    def _position(self) -> None:
        device, position = self.device, self.device.position
        self.io.say()
        self.io.board(position.marked_scene(), device.choices, device.guided.step.lights if device.guided else ())
        self.io.say(tr("Score: {score}", score=wording.totals(self.table.names, position.sheets)))
        if position.forecasts:
            self.io.say(tr("If it ended now") + ": " + wording.totals(self.table.names, position.forecasts))
        if device.guided:
            for line, style in zip(typed_input.guide_lines(device.guided), ("bold cyan", "bold"), strict=True):
                self.io.say(line, style)
            return
        if tip := self._tips and self._tips.take(position):
            self.io.say(tr("Tip: {tip}", tip=tip.text), "cyan")
        self.io.say(device.question(), "bold")
        if device.choices:
            self._list(device.choices)
        elif chance := self.table.state.chance:
            self.io.say(position.words.shown(" ".join(chance.options)))

    def _list(self, choices: list[ListedChoice], whole: bool = False) -> None:
        if whole or len(choices) <= _MOST_LISTED:
            self.io.console.print(position_text.ChoiceTable(choices, self.device.position.gains, self.look))
            return
        self.io.show(position_text.choice_summary(choices, self.io.console.width, self.look, _MOST_FOLDED))
        self.io.say(
            tr(
                "'{moves}' lists all {count}, and '{moves} WORDS' those with the words. Such as: {example}",
                moves=typed_input.commands()["moves"].word,
                count=len(choices),
                example=self.device.position.words.to_type(choices[0].text),
            )
        )

    def _warn(self) -> None:
        warning = self.table.save_warning
        if warning and not self._has_warned:
            err.print(Text.assemble(("warning: ", "bold yellow"), safe(warning, self.look)), soft_wrap=True)
        self._has_warned = bool(warning)
