"""The game that a new file is for, if its author names none."""

from linework.engine.core.source.library import bundled_folder
from linework.engine.core.source.reader import read_document


def usual_game() -> str:
    return read_document(bundled_folder() / "templates" / "map-columns.yaml").text("usual_game")
