"""Starts somebody's own version of another's map or rules, as new files in their folder."""

from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import is_ours
from linework.engine.core.source.writing.editor import Editor
from linework.engine.packs.copying import copy_of
from linework.engine.studio.folder import Folder


def remix(folder: Folder, definition: Definition, title: str, *, of_map: bool) -> str:
    """Gives the name of the new map, or of the new rules. No file is replaced.

    Where neither the rules nor the map is bundled, each gets a file, so that both can be changed.
    """
    name, board = folder.free_name(title), definition.map_sources[-1]
    has_own_rules = not all(map(is_ours, definition.rule_sources))
    has_own_map = not is_ours(board) and board not in definition.rule_sources
    if not (has_own_rules and has_own_map):
        folder.write({name: copy_of(definition, "map" if of_map else "variant", title).encode()})
        return name
    other = folder.free_name(f"{title[:40]} {'rules' if of_map else 'map'}")
    rules_file, map_file = (other, name) if of_map else (name, other)
    rules_title, map_title = (definition.rules.text("name"), title) if of_map else (title, definition.map.text("name"))
    rules = Editor(copy_of(definition, "variant", rules_title))
    rules.set(["map"], map_file)
    folder.write({rules_file: rules.content, map_file: copy_of(definition, "map", map_title, rules_file).encode()})
    return name
