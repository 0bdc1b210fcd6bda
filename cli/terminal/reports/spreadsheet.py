"""A simulation as CSV, written a row a game while the games are played."""

import csv
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from linework.cli.terminal.drawing.text import safe
from linework.engine.core.errors import LineworkError
from linework.engine.simulation.columns import Record


def as_text(words: str) -> str:
    """A cell that no spreadsheet takes for a formula."""
    words = " ".join(safe(words).split())
    return f"'{words}" if words.startswith(("=", "+", "-", "@")) else words


class Spreadsheet:
    """Writes to standard output if there is no path. A file is not touched before there is a game to put in it."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._output = path, sys.stdout
        self._file: TextIO | None = None

    def write(self, record: Record) -> None:
        cells: list[tuple[str, int | str]] = [
            ("game", record.game),
            ("seed", record.seed),
            ("moves", len(record.moves)),
            ("forced_passes", record.forced_passes),
        ]
        for seat, bot in enumerate(record.bots):
            cells += [(f"bot_{seat + 1}", as_text(bot)), (f"score_{seat + 1}", record.scores[seat])]
            if len(record.bots) > 1:
                cells.append((f"won_{seat + 1}", int(seat in record.winners)))
            cells += [(f"points_{name}_{seat + 1}", points[seat]) for name, points in record.rows.items()]
        try:
            if self._file is None:
                self._file = self._open()
                csv.writer(self._file, lineterminator="\n").writerow(heading for heading, _ in cells)
            csv.writer(self._file, lineterminator="\n").writerow(value for _, value in cells)
        except BrokenPipeError:
            raise
        except OSError as error:
            with suppress(LineworkError):
                self.close()
            raise self._unwritable(error) from None

    def _open(self) -> TextIO:
        if self._path is None:
            return self._output
        self._path.parent.mkdir(parents=True, exist_ok=True)
        return self._path.open("w", encoding="utf-8", newline="")

    def close(self) -> None:
        try:
            if self._file and self._path:
                self._file.close()
        except OSError as error:
            raise self._unwritable(error) from None

    def _unwritable(self, error: OSError) -> LineworkError:
        return LineworkError(f"Cannot write {self._path or 'the rows'}: {error.strerror or error}.")
