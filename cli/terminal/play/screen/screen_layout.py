"""Arranges a game on a terminal of some size: the board, the column beside it, and the lines at the foot."""

from dataclasses import dataclass, field, replace

from rich.console import Console
from rich.text import Text
from textual.geometry import Region

from linework.cli.terminal import position_text
from linework.cli.terminal.drawing import Drawing, draw_board, legend, safe
from linework.cli.terminal.play import typed_input
from linework.cli.terminal.play.screen.controller import Controller, Popup
from linework.cli.terminal.play.screen.sidebar import SideLines, wrapped
from linework.engine.core.translation import tr

BUTTONS = ("undo", "redo", "hint", "show", "score", "board", "rules", "help", "quit")
BUTTONS_AT_THE_END = ("rematch", "undo", "score", "board", "log", "quit")
_NARROWEST_SIDE, _WIDEST_SIDE = 32, 64
_FOOT_ROWS, _GUIDE_FOOT_ROWS, _MOST_FOOT_ROWS = 3, 4, 7


@dataclass
class ScreenLayout:
    """The lines and the place of each pane that is on show, and what a click can hit."""

    panes: dict[str, tuple[list[Text], Region]] = field(default_factory=dict)
    drawing: Drawing | None = None
    side: SideLines = field(default_factory=SideLines)
    buttons: dict[str, Region] = field(default_factory=dict)


def arrange_game(controller: Controller, width: int, height: int) -> ScreenLayout:
    layout, scene, selection = ScreenLayout(), controller.side.scene, controller.selection
    scene = controller.count[0].scene if controller.count else scene
    foot = _count_foot(controller, width) if controller.count else _foot(controller, layout, width, height)
    usual_foot = _GUIDE_FOOT_ROWS if controller.device.guided else _FOOT_ROWS
    tall, widest = max(height - len(foot), 1), max(width - _NARROWEST_SIDE - 1, width // 2)
    # Where a move lays a tile, its place alone does not say how it would lie.
    move = selection.cursor and not controller.lit and scene.board.lattice.has_tracks and selection.cursor.move
    layout.drawing = drawing = draw_board(
        replace(scene, layers=controller.side.gains.layers(move)) if move else scene,
        controller.look,
        width=widest,
        height=height - usual_foot - 1,  # a foot that grows by a line does not change the scale
        marked=() if controller.lit else selection.marked(),
        preview=controller.pointed_at(),
        ends=controller.ends,
        named=() if controller.lit else selection.named(),
    )
    wide = min(drawing.width + (drawing.height > tall), widest)
    credit = [line for text in position_text.map_credit(scene, controller.look) for line in wrapped(text, wide)]
    if drawing.height + len(credit) > tall:
        credit = []  # the whole board matters more, and the log begins with the credit
    (lines, key), left_over = drawing.with_key_in_corners(legend(scene, controller.look)), list[Text]()
    while key and len(position_text.flowed(key, wide)) > tall - drawing.height - len(credit):
        left_over.append(key.pop(0))  # the last entries, which name the lines, are needed most
    beside = max(min(width - wide - 1, _WIDEST_SIDE), 1)
    layout.side = controller.side.laid_out(selection, left_over, beside, tall)
    if len(layout.side.lines) > tall:  # leave a column for the scroll bar
        layout.side = controller.side.laid_out(selection, left_over, beside - 1, tall)
    layout.panes = {
        "board": ([*lines, *position_text.flowed(key, wide), *credit], Region(0, 0, wide, tall)),
        "side": (layout.side.lines, Region(wide + 1, 0, beside, tall)),
        "foot": (foot, Region(0, tall, width, len(foot))),
    }
    return layout


def _count_foot(controller: Controller, width: int) -> list[Text]:
    row, look = controller.count[0].row, controller.look
    lines = wrapped(Text(safe(row.highlight.text, look), "bold"), width)[: _MOST_FOOT_ROWS - 1]
    total = safe(tr("Counting up: {total}", total=row.total), look)
    last = Text.assemble((f" {total} ", "bold reverse"), " ", safe(tr("Any key skips the count."), look))
    return [*lines, *[Text()] * (_FOOT_ROWS - 1 - len(lines)), last]


def _foot(controller: Controller, layout: ScreenLayout, width: int, height: int) -> list[Text]:
    state, look = controller.table.state, controller.look
    if guided := controller.device.guided:
        words, task = typed_input.guide_lines(guided)
        lines = wrapped(Text.assemble((safe(words, look), "bold cyan"), " ", (safe(task, look), "bold")), width)
    else:
        lines = wrapped(Text(safe(controller.device.question(), look), "bold"), width)
    if state.chance and not controller.selection.choices:
        lines += wrapped(
            Text(safe(controller.device.position.words.shown(" ".join(state.chance.options)), look), "dim"), width
        )
    lines += wrapped(controller.status(), width)
    if controller.warning:
        lines += wrapped(Text(safe(controller.warning, look), "bold yellow"), width)
    typed = Text(safe(controller.selection.typed, look)[-width:])
    while typed and typed.cell_len > width - 3:
        typed = typed[1:]
    entry = Text.assemble(("> ", "bold cyan"), typed, (" ", "reverse"))
    known = typed_input.commands()
    buttons = {name: safe(known[name].word, look) for name in (BUTTONS_AT_THE_END if state.is_over else BUTTONS)}
    start = width - len("  ".join(buttons.values())) - 1
    if entry.cell_len < start:
        entry.pad_right(start - entry.cell_len)
        for name, word in buttons.items():
            layout.buttons[name] = Region(entry.cell_len, height - 1, len(word), 1)
            entry.append(word, "cyan underline").append("  ")
        entry.rstrip()
    return [*lines[: _MOST_FOOT_ROWS - 1], entry]


def arrange_page(page: Popup, controller: Controller, console: Console, width: int, height: int) -> ScreenLayout:
    options = console.options.update(width=max(width - 2, 1), height=None, highlight=False, markup=False)
    options.max_height = height - 1
    body = [
        Text.assemble(" ", *((segment.text, segment.style or "") for segment in line))
        for line in console.render_lines(page.body, options, pad=False)
    ]
    more = [tr("The arrows scroll.")] if len(body) >= height else []
    keys = safe(" ".join([*more, tr("Enter goes on.")]), controller.look)
    foot = Text.assemble((f" {safe(page.title, controller.look)} ", "bold reverse"), f" {keys}")
    return _covering(body, foot, width, height)


def arrange_hand_over(controller: Controller, width: int, height: int) -> ScreenLayout:
    assert controller.device.actor is not None
    name = controller.table.names[controller.device.actor]
    words = [
        Text(safe(tr("Pass the keyboard to {name}.", name=name), controller.look), "bold"),
        Text(),
        Text(safe(tr("Press Enter or click when the others look away."), controller.look)),
    ]
    lines = [line for each in words for line in wrapped(each, width)]
    for line in lines:
        line.pad_left((width - line.cell_len) // 2)
    foot = Text(safe(tr("Ctrl+Q quits."), controller.look), "dim")
    return _covering([*[Text()] * ((height - len(lines)) // 2), *lines], foot, width, height)


def _covering(body: list[Text], foot: Text, width: int, height: int) -> ScreenLayout:
    foot.truncate(width)
    return ScreenLayout(
        {"page": (body, Region(0, 0, width, height - 1)), "foot": ([foot], Region(0, height - 1, width, 1))}
    )
