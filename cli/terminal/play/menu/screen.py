"""The opening menu on the full screen: the rows on the left, and the board of what is pointed at on the right."""

from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.timer import Timer

from linework.cli.terminal.drawing import Look, draw_board, safe
from linework.cli.terminal.play.menu.form import Form, Row
from linework.cli.terminal.play.request import Request
from linework.cli.terminal.play.screen.pane import PanesApp
from linework.cli.terminal.play.screen.sidebar import wrapped
from linework.engine.core.errors import LineworkError
from linework.engine.core.translation import tr

_LIST_WIDTH, _FOOT_ROWS = 34, 3
_SECONDS_BEFORE_A_PREVIEW = 0.15


class MenuApp(PanesApp):
    def __init__(self, form: Form, look: Look) -> None:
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
        elif key == "escape" and form.game:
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
        self.panes["side"].scroll_to_region(Region(0, form.cursor - 1, 1, 2), animate=False, immediate=True)
        self.panes["board"].show(self._board(width - wide, tall, load), Region(wide, 0, width - wide, tall))
        about = Text(safe(" ".join((form.refusal or form.row.about).split()), look), "bold red" if form.refusal else "")
        keys = tr("Arrows choose, Enter goes on, and Esc quits.")
        keys = tr("Up and down choose, left and right change, and Esc goes back.") if form.game else keys
        foot = [*[*wrapped(about, width), Text()][: _FOOT_ROWS - 1], Text(safe(keys, look), "dim")]
        self.panes["foot"].show(foot, Region(0, tall, width, _FOOT_ROWS))
        if self._timer:
            self._timer.stop()
        if not load and form.row.entry:
            self._timer = self.set_timer(_SECONDS_BEFORE_A_PREVIEW, lambda: self.paint(load=True))

    def _line(self, row: Row, here: bool, width: int) -> Text:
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
        """Of a board that is too large, the middle."""
        if not (game := self.form.preview(load=load)):
            return []
        try:
            drawing = draw_board(game.start(0).view(0).scene(), self.look, width=width, height=height)
        except LineworkError:
            return []
        left, top = max(drawing.width - width, 0) // 2, max(drawing.height - height, 0) // 2
        return [line[left : left + width] for line in drawing.lines[top : top + height]]


def choose_on_screen(request: Request, look: Look) -> bool:
    """Fills in the request. False if the person quits instead."""
    form = Form(request)
    MenuApp(form, look).run()
    return form.is_done
