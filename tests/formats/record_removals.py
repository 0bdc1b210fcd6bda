"""Records released/removals.txt: variants that take a name out of a bundled game, with all that needs it.

Run it with the first release's Python, after record_release.py. Each variant loads there, and must go on loading.
"""

import json
import tempfile
from pathlib import Path

import linework
from linework.engine.source.definition import load_definition
from linework.engine.source.listing import origins
from linework.engine.source.nodes import plain

SECTIONS = ("define", "options", "scoring", "actions", "pieces", "texts", "prompts")
ROUNDS = 4


def starting_points(rules):
    yield from ((section, name) for section in SECTIONS for name in rules[section] if name[0] != "_")
    yield from (("state", owner, name) for owner, names in rules["state"].items() for name in names)
    yield from (("board", "optional", name) for name in rules["board"]["optional"])
    for kind, pieces in rules["pieces"].items():
        has_rules = kind in ("objectives", "powers", "endings")
        yield from (("pieces", kind, name) for name in pieces if has_rules or name in ("switch", "lake_park", "lake"))
    yield from [("display",), ("display", "layers"), ("display", "panels")]


def entry_of(path):
    """The smallest thing that can be taken out, of which this formula is a part."""
    if path[0] in ("define", "prompts", "texts", "triggers", "labels"):
        return path[:2]
    if path[0] in ("scoring", "actions"):
        return path[:4] if len(path) > 3 and path[2] in ("notes", "require", "effect") else path[:2]
    return path[:-1] if path[0] == "flow" else path[:3]


def variant(game, paths):
    changes = {}
    for path in sorted(paths, key=lambda path: (len(path), path)):
        if not any(path[:length] in paths for length in range(1, len(path))):
            group = changes
            for key in path[:-1]:
                group = group.setdefault(key, {})
            group[path[-1].partition("(")[0]] = "remove"
    return {"format": 1, "extends": game, **changes}


def as_yaml(data):
    return json.dumps(data).replace('"remove"', "remove")


def loading_variants(game, file):
    definition = load_definition(game)
    places = sorted(((place.line, place.column), path) for path, place in origins(definition.rules).items())
    for start in starting_points(plain(definition.rules)):
        paths = {start}
        for _ in range(ROUNDS):
            file.write_text(text := as_yaml(variant(game, paths)), encoding="utf-8")
            try:
                linework.load(file)
            except linework.DefinitionError as error:
                for place in (fault.place for fault in error.faults if fault.place):
                    if place.source.name == f"games/{game}.yaml":
                        paths.add(entry_of(max(each for each in places if each[0] <= (place.line, place.column))[1]))
            else:
                yield text
                break


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        found = [text for game in ("london", "metromania") for text in loading_variants(game, Path(folder, "v.yaml"))]
    lines = "".join(f"{text}\n" for text in dict.fromkeys(found))
    (Path(__file__).parent / "released" / "removals.txt").write_text(lines, encoding="utf-8")
