"""The parts of a position as text, for the line-by-line mode and the full screen alike."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from linework.cli.drawing import Look, safe
from linework.cli.play.choices import Choice
from linework.cli.play.wording import Gains
from linework.engine.scene import Panel


def panel_lines(panels: Iterable[Panel], look: Look) -> list[Text]:
    return [Text.assemble((safe(p.label, look) + ": ", "dim"), (safe(p.text, look), "bold")) for p in panels]


def flowed(entries: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """Short entries, as many to a line as fit. None is split."""
    lines: list[Text] = []
    for entry in entries:
        if lines and lines[-1].cell_len + len(gap) + entry.cell_len <= width:
            lines[-1].append(gap).append_text(entry)
        else:
            lines.append(Text().append_text(entry))
    return lines


def listed(choice: Choice, gains: Gains, digits: int, look: Look) -> Text:
    gain = gains.brief(choice.move)
    number = f"{choice.number:>{digits}} "
    return Text.assemble((number, "dim"), safe(choice.text, look), (f" {gain}" if gain else "", "bold"))


def choice_table(choices: Sequence[Choice], gains: Gains, width: int, look: Look) -> list[Text]:
    """Every choice with its number, in as many columns as fit."""
    digits = len(str(choices[-1].number))
    entries = [listed(choice, gains, digits, look) for choice in choices]
    widest = max(entry.cell_len for entry in entries)
    for entry in entries:
        entry.pad_right(widest - entry.cell_len)
    lines = flowed(entries, width)
    for line in lines:
        line.rstrip()
    return lines


def choice_summary(choices: Sequence[Choice], width: int, look: Look, most: int) -> list[Text]:
    """A long list, folded: moves that start with the same words share an entry, with their range of numbers."""
    split = [(choice, _cut(choice.text)) for choice in choices]
    entries: list[str] = []
    for depth in range(max(len(parts) for _, parts in split), 0, -1):
        runs: list[tuple[str, list[Choice]]] = []
        for choice, parts in split:
            start = "".join(parts[:depth]).rstrip(" -")
            if not runs or runs[-1][0] != start:
                runs.append((start, []))
            runs[-1][1].append(choice)
        entries = [
            f"{run[0].number}-{run[-1].number} {start} ..." if len(run) > 1 else f"{run[0].number} {run[0].text}"
            for start, run in runs
        ]
        if len(entries) <= most:
            break
    entries = [safe(entry, look) for entry in entries[:most]]
    widest = max(map(cell_len, entries))
    lines = flowed((Text(set_cell_size(entry, widest)) for entry in entries), width)
    for line in lines:
        line.rstrip()
    return lines


def _cut(text: str) -> list[str]:
    """The words of a move, each with the space or hyphen that follows it."""
    return text.replace(" ", " \0").replace("-", "-\0").split("\0")
