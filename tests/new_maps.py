from pathlib import Path

from linework.cli.new_map import draft_map
from linework.cli.templates import path_for, title_of, write_all


def write_map(name, game=None, table=None, columns=None, folder=Path()):
    """What `linework new map` writes, in any folder and without its announcement. Returns the map's path."""
    path = folder / path_for(name, "map")
    write_all(draft_map(path, title_of(name), game, table, columns))
    return path
