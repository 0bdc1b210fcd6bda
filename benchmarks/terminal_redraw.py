"""Times `linework play` on a pseudo-terminal: its first board, a move's redraw, and a key while a bot thinks.

Each time runs from the key being written to the last byte of the screen that answers it, so it includes saving.
Run: python benchmarks/terminal_redraw.py
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles
from time import perf_counter

QUIET_SECONDS = 0.12
DOWN = "\x1b[B"
LONDON = ("london", "--option", "powers", "--option", "objectives")


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self.descriptor, self.started = descriptor, perf_counter()

    def wait_for(self, words: str) -> float:
        """The seconds from the start of the program until the words show."""
        seen = b""
        while words.encode() not in seen:
            seen += os.read(self.descriptor, 1 << 16)
        return perf_counter() - self.started

    def press(self, keys: str = "") -> float:
        """The seconds until the screen has stopped changing."""
        start = last = perf_counter()
        os.write(self.descriptor, keys.encode())
        while select.select([self.descriptor], [], [], 2 if last == start and keys else QUIET_SECONDS)[0]:
            os.read(self.descriptor, 1 << 16)
            last = perf_counter()
        return last - start


@contextmanager
def playing(home: str, columns: int, rows: int, *arguments: str, python: str = sys.executable) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
    settings = os.environ | {"LINEWORK_HOME": home, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    settings |= {"COLUMNS": str(columns), "LINES": str(rows)}
    # An installed package has its bytecode, which a checkout may lack. The first start writes it.
    settings |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home}/bytecode"}
    command = [python, "-m", "linework.cli", "play", "--seed", "1", *arguments]
    terminal = Terminal(ours)
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=settings) as process:
        os.close(theirs)
        try:
            yield terminal
        finally:
            process.kill()
            os.close(ours)


def report(what: str, seconds: list[float]) -> None:
    slow = quantiles(seconds, n=20, method="inclusive")[-1]
    print(f"{what:<48} median {1000 * median(seconds):5.0f} ms   95% {1000 * slow:5.0f} ms")


def main(home: str) -> None:
    for mode, flags in (("line by line", ["--plain"]), ("full screen", [])):
        starts = []
        for _ in range(8):
            with playing(home, 80, 24, "london", *flags) as terminal:
                starts.append(terminal.wait_for("pencil green"))
        report(f"First board of London, {mode}", starts[1:])

    for name, size, arguments in (("London", (80, 24), LONDON), ("Metromania", (100, 36), ("metromania",))):
        with playing(home, *size, *arguments) as terminal:
            terminal.wait_for("undo")
            terminal.press()
            timed = [(terminal.press(DOWN), terminal.press("\r")) for _ in range(30)]
        report(f"{name}: a preview", [preview for preview, _ in timed])
        report(f"{name}: a move, saved and redrawn", [move for _, move in timed])

    with playing(home, 100, 36, "metromania", "--seat", "search:60s", "--seat", "Ann") as terminal:
        terminal.wait_for("thinking")
        terminal.press()
        report("A key while the search bot thinks", [terminal.press("x") for _ in range(30)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
