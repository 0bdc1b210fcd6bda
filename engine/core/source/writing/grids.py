"""Edits a text grid, such as a map's, so that its columns stay in line."""

import re

from linework.engine.core.errors import UsageError


def with_cell(grid: str, row: int, column: int, word: str) -> str:
    """The grid with another word in one place. Rows and columns count the words from 0, headings included."""
    lines = grid.split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip()]
    cells = list(re.finditer(r"\S+", lines[filled[row]])) if row in range(len(filled)) else []
    if column not in range(len(cells)) or len(word.split()) != 1:
        raise UsageError(f"The grid has no place for '{word}' in row {row}, column {column}.")
    line, cell = lines[filled[row]], cells[column]
    if column + 1 == len(cells):
        lines[filled[row]] = line[: cell.start()] + word + line[cell.end() :]
    else:
        following = cells[column + 1].start()
        lines[filled[row]] = line[: cell.start()] + f"{word} ".ljust(following - cell.start()) + line[following:]
    return "\n".join(lines)


def with_character(drawing: str, row: int, column: int, character: str) -> str:
    """The same for a drawing in which every character has its place, such as a hexagon's."""
    lines = drawing.split("\n")
    if row not in range(len(lines)) or column < 0 or len(character) != 1 or not character.isprintable():
        raise UsageError(f"The drawing has no place for '{character}' in row {row}, column {column}.")
    line = lines[row].ljust(column + 1)
    changed = line[:column] + character + line[column + 1 :]
    lines[row] = changed if lines[row].endswith(" ") else changed.rstrip(" ")
    return "\n".join(lines)


def grid_text(rows: list[list[str]]) -> str:
    """A new grid, each column as wide as its longest word."""
    widths = [max(len(row[column]) for row in rows if column < len(row)) for column in range(max(map(len, rows)))]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)
