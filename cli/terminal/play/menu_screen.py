"""The opening menu on the full screen: first the games, then the set-up, with the board beside them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.timer import Timer

from linework.cli.terminal.drawing import Look, draw_board, safe
from linework.cli.terminal.play.menu_questions import reason_for, shown_value
from linework.cli.terminal.play.request import Request
from linework.cli.terminal.play.screen.pane import PanesApp
from linework.cli.terminal.play.screen.sidebar import wrapped
from linework.engine.core.game.game import Game
from linework.engine.core.translation import tr
from linework.engine.errors import LineworkError
from linework.engine.records import Seat
from linework.engine.table.library_menu import shown_title
from linework.engine.table.seats import LONGEST_NAME, shown_names
from linework.engine.table.setup import Listed, ListedOption, Offer, Setup, all_ways, usual_seat

_LIST_WIDTH, _FOOT_ROWS = 34, 3
_SECONDS_BEFORE_A_PREVIEW = 0.15


@dataclass(frozen=True)
class MenuRow:
    """`change` takes a step through the row's values, or acts on the row. A row without one is a heading."""

    label: str
    value: str = ""
    about: str = ""
    change: Callable[[int], None] | None = None
    game: str = ""
    seat: int | None = None
    variant: str = ""


class MenuForm:
    """The menu as rows, apart from any widget. It fills in the request, whose flags say where each row starts."""

    def __init__(self, request: Request) -> None:
        self.request, self.menu = request, request.menu
        self.offer: Offer | None = None
        """It is set once a game has been chosen."""
        self.cursor, self.is_done, self.refusal = 0, False, ""
        self._unfinished = request.unfinished_game()
        self._previews: dict[str, Game | None] = {}
        self._seats: list[Seat] = []
        self._shows_house_rules = False
        self._point_at(request.usual_setup().game)

    def rows(self) -> list[MenuRow]:
        if (offer := self.offer) is None:
            return self._game_rows()
        return [
            *self._setup_rows(offer),
            *self._seat_rows(offer),
            *self._variant_rows(offer),
            *self._house_rule_rows(offer),
        ]

    @property
    def row(self) -> MenuRow:
        return self.rows()[self.cursor]

    def step(self, by: int) -> None:
        rows, self.refusal = self.rows(), ""
        usable = [at for at, row in enumerate(rows) if row.change]
        self.cursor = usable[(usable.index(self.cursor) + by) % len(usable)]

    def change(self, by: int = 1) -> None:
        """A choice that does not work leaves the set-up as it was, and says why."""
        row, self.refusal = self.row, ""
        try:
            if row.change:
                row.change(by)
        except LineworkError as error:
            self.refusal = reason_for(error)
        labels = [each.label if each.change else "" for each in self.rows()]
        if row.value and row.label not in labels[self.cursor :][:1] and row.label in labels:
            self.cursor = labels.index(row.label)  # the guide's row has come or gone above it

    def type(self, character: str) -> None:
        """Adds to the name of the person in a seat. Without a character, it rubs out the last one."""
        if (seat := self.row.seat) is not None:
            name = self._seats[seat].name
            self._seats[seat] = Seat((name + character).lstrip()[:LONGEST_NAME] if character else name[:-1])

    def back(self) -> None:
        assert self.offer
        game, self.offer, self.refusal = self.offer.setup.game, None, ""
        self._point_at(game)

    def _point_at(self, game: str) -> None:
        self.cursor = next((at for at, row in enumerate(self.rows()) if row.game == game), 1)

    def preview(self, *, load: bool) -> Game | None:
        """The game to picture. One that is only pointed at takes a moment to load."""
        if self.offer:
            return self.menu.load(self.offer.setup)
        if load and (name := self.row.game) and name not in self._previews:
            self._previews[name] = None
            with suppress(LineworkError):
                self._previews[name] = self.menu.load(Setup(name))
        return self._previews.get(self.row.game)

    def _game_rows(self) -> list[MenuRow]:
        rows = [MenuRow(tr("Games"))]
        rows += [MenuRow(g.title, "", g.about, partial(self._choose, g.name), g.name) for g in self.menu.games()]
        if latest := self._unfinished:
            title, players = shown_title(latest.title), ", ".join(shown_names(latest.seats))
            about = tr("{game}, with {players}.", game=title, players=players)
            rows += [MenuRow(tr("Unfinished")), MenuRow(tr("Go on with your last game"), "", about, self._resume)]
        return rows

    def _resume(self, _: int) -> None:
        self.request.resume = self.is_done = True

    def _choose(self, game: str, _: int) -> None:
        offer, self._seats = self.request.first_offer(game), self.request.wanted_seats
        self.offer, self.cursor = offer, 1
        if self.request.guide:
            self._learn(1)

    def _setup_rows(self, offer: Offer) -> list[MenuRow]:
        setup, way = offer.setup, all_ways()[offer.setup.way]
        rows = [MenuRow(offer.title), MenuRow(tr("Start"), "", offer.about, partial(self._start, offer))]
        if self.menu.guided(setup):
            rows.append(MenuRow(tr("Learn to play"), "", tr("A guided first game, in a few minutes."), self._learn))
        rows += [MenuRow(tr("Set-up")), MenuRow(tr("Played"), way.title, way.about, partial(self._change_way, setup))]
        if len(offer.maps) > 1:
            at = [each.name for each in offer.maps].index(setup.map)
            turn = partial(self._turn, [replace(setup, map=each.name) for each in offer.maps], at)
            rows.append(MenuRow(tr("Map"), offer.maps[at].title, offer.maps[at].about, turn))
        return rows + [self._option_row(setup, option) for option in offer.options_under(None)]

    def _option_row(self, setup: Setup, option: ListedOption) -> MenuRow:
        change = partial(self._change_option, setup, option)
        return MenuRow(option.title, shown_value(setup.options[option.name]), option.about, change)

    def _seat_rows(self, offer: Offer) -> list[MenuRow]:
        rows, bots = [MenuRow(tr("Seats"))], {bot.name: bot.title for bot in offer.bots}
        if len(offer.counts) > 1:
            setups = [replace(offer.setup, players=count) for count in offer.counts]
            turn = partial(self._turn, setups, offer.counts.index(offer.players))
            rows.append(MenuRow(tr("Players"), str(offer.open_seats), "", turn))
        about = (
            tr("Type a person's name, or choose a bot with left and right.") if bots else tr("Type a person's name.")
        )
        for at, seat in enumerate(self._open_seats(offer)):
            name = bots.get(seat.bot, seat.bot) if seat.bot else seat.name or tr("Player {number}", number=at + 1)
            change = partial(self._change_seat, at, [None, *bots])
            rows.append(MenuRow(tr("Seat {number}", number=at + 1), name, about, change, seat=at))
        return rows

    def _variant_rows(self, offer: Offer) -> list[MenuRow]:
        heading = [MenuRow(tr("Variants"))] * bool(offer.variants)
        return heading + [self._variant_row(offer.setup, each) for each in offer.variants]

    def _variant_row(self, setup: Setup, variant: Listed) -> MenuRow:
        value, toggle = shown_value(variant.name in setup.variants), partial(self._toggle_variant, setup, variant.name)
        return MenuRow(variant.title, value, f"{variant.about} {variant.credit}".strip(), toggle, variant=variant.name)

    def _house_rule_rows(self, offer: Offer) -> list[MenuRow]:
        """They are many, so they stay behind one row until they are wanted."""
        if not offer.house_rules:
            return []
        setup, rows = offer.setup, [MenuRow(tr("House rules"))]
        if not self._shows_house_rules and not any(rule.name in setup.variants for rule in offer.house_rules):
            show = tr("Choose from {count}", count=len(offer.house_rules))
            return [*rows, MenuRow(show, "", tr("Small changes to the rules, to mix as you like."), self._unfold)]
        self._shows_house_rules = True
        for rule in offer.house_rules:
            numbers = (self._option_row(setup, option) for option in offer.options_under(rule))
            rows += [self._variant_row(setup, rule), *(replace(row, label=f"- {row.label}") for row in numbers)]
        return rows

    def _unfold(self, _: int) -> None:
        self._shows_house_rules = True

    def _toggle_variant(self, setup: Setup, name: str, _: int) -> None:
        """A variant may bring or take away rows above its own, so the cursor follows it."""
        self.offer = self.request.offer(setup.with_variant_toggled(name))
        self.cursor = next((at for at, row in enumerate(self.rows()) if row.variant == name), 1)

    def _open_seats(self, offer: Offer) -> list[Seat]:
        """A seat that is out of use, or a bot that cannot play on paper, is kept in case the set-up changes back."""
        self._seats += [usual_seat(at) for at in range(len(self._seats), offer.open_seats)]
        return [seat if offer.bots else Seat(seat.name) for seat in self._seats[: offer.open_seats]]

    def _turn(self, setups: Sequence[Setup], at: int, by: int) -> None:
        """Goes round from the set-up numbered `at` to the next one that works, and says why any is passed over."""
        for steps in range(1, len(setups)):
            try:
                self.offer = self.request.offer(setups[(at + by * steps) % len(setups)])
                return
            except LineworkError as error:
                self.refusal = reason_for(error)

    def _change_way(self, setup: Setup, by: int) -> None:
        setups = [replace(setup, way=way.name) for way in self.menu.ways(setup)]
        self._turn(setups, setups.index(setup) if setup in setups else 0, by)

    def _change_option(self, setup: Setup, option: ListedOption, by: int) -> None:
        value = setup.options[option.name]
        new = not value if isinstance(value, bool) else value + by
        if option.least is not None and option.most is not None:
            new = option.least + (new - option.least) % (option.most - option.least + 1)
        self.offer = self.request.offer(setup.with_option(option.name, new))

    def _change_seat(self, seat: int, bots: list[str | None], by: int) -> None:
        at = bots.index(bot) if (bot := self._seats[seat].bot) in bots else 0
        self._seats[seat] = replace(self._seats[seat], bot=bots[(at + by) % len(bots)])

    def _learn(self, _: int) -> None:
        assert self.offer
        self.request.take_guide(self.offer.setup)
        self.is_done = True

    def _start(self, offer: Offer, _: int) -> None:
        self.request.take(offer.setup, self._open_seats(offer))
        self.is_done = True


class MenuApp(PanesApp):
    def __init__(self, form: MenuForm, look: Look) -> None:
        super().__init__("side", "board", "foot")
        self.form, self.look = form, look
        self._timer: Timer | None = None

    def on_mount(self) -> None:
        self.paint()

    def on_resize(self, event: events.Resize) -> None:
        self.call_after_refresh(self.paint)

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        form, key = self.form, event.key
        if key in ("down", "tab", "up", "shift+tab"):
            form.step(1 if key in ("down", "tab") else -1)
        elif form.row.seat is not None and (event.is_printable or key == "backspace"):
            form.type(safe(event.character or "") if event.is_printable else "")
        elif key in ("enter", "ctrl+j") and form.row.seat is not None:
            form.step(1)
        elif key in ("enter", "ctrl+j", "space") or (key in ("left", "right") and form.row.value):
            form.change(-1 if key == "left" else 1)
        elif key == "escape" and form.offer:
            form.back()
        elif key in ("escape", "q"):
            self.exit()
        self.paint()

    def on_click(self, event: events.Click) -> None:
        spot, rows = self.panes["side"].spot_of(event), self.form.rows()
        if spot and spot[1] < len(rows) and rows[spot[1]].change:
            self.form.cursor = spot[1]
            self.form.change(-1 if event.button > 1 else 1)
            self.paint()

    def paint(self, *, load: bool = False) -> None:
        form, look, width, height = self.form, self.look, max(self.size.width, 8), max(self.size.height, 5)
        if form.is_done:
            self.exit()
            return
        tall, wide = height - _FOOT_ROWS, min(_LIST_WIDTH, width)
        rows = [self._line(row, at == form.cursor, wide - 1) for at, row in enumerate(form.rows())]
        self.panes["side"].show(rows, Region(0, 0, wide, tall))
        self.panes["side"].scroll_to_region(Region(0, form.cursor - 1, 1, 4), animate=False, immediate=True)
        self.panes["board"].show(self._board(width - wide, tall, load), Region(wide, 0, width - wide, tall))
        about = Text(safe(" ".join((form.refusal or form.row.about).split()), look), "bold red" if form.refusal else "")
        keys = tr("Arrows choose, Enter goes on, and Esc quits.")
        keys = tr("Up and down choose, left and right change, and Esc goes back.") if form.offer else keys
        foot = [*[*wrapped(about, width), Text()][: _FOOT_ROWS - 1], Text(safe(keys, look), "dim")]
        self.panes["foot"].show(foot, Region(0, tall, width, _FOOT_ROWS))
        if self._timer:
            self._timer.stop()
        if not load and form.row.game:
            self._timer = self.set_timer(_SECONDS_BEFORE_A_PREVIEW, lambda: self.paint(load=True))

    def _line(self, row: MenuRow, here: bool, width: int) -> Text:
        label = Text(" ".join(safe(row.label, self.look).split()))
        if not row.change:
            line = Text.assemble((label.plain, "bold cyan"), " ", (self.look.pick("─", "-") * width, "dim"))
        else:
            value = Text(safe(row.value, self.look), "bold")
            value.truncate(width - 10)
            label.truncate(max(width - value.cell_len - 3, 1), pad=True)
            line = Text.assemble(">" if here else " ", " ", label, " ", value, style="reverse" if here else "")
        line.truncate(width)
        return line

    def _board(self, width: int, height: int, load: bool) -> list[Text]:
        """Of a board that is too large, the middle. The credits of its map and its packs stand under it."""
        if not (game := self.form.preview(load=load)):
            return []
        said = filter(None, [game.board.credit, *game.all_credits.pack_lines()])
        credits = [line for text in said for line in wrapped(Text(safe(text, self.look), "dim"), max(width, 1))]
        del credits[height // 3 :]
        height -= len(credits)
        try:
            drawing = draw_board(game.start(0).view(0).scene(), self.look, width=width, height=height)
        except LineworkError:
            return []
        left, top = max(drawing.width - width, 0) // 2, max(drawing.height - height, 0) // 2
        return [*(line[left : left + width] for line in drawing.lines[top : top + height]), *credits]


def choose_on_screen(request: Request, look: Look) -> bool:
    """Fills in the request. False if the person quits instead."""
    form = MenuForm(request)
    MenuApp(form, look).run()
    return form.is_done
