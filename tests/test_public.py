"""Pins what is public, so that a program or a variant written against one release works with the next.

tests/public.json may grow (run this file to add what is new), but nothing may leave it.
"""

import contextlib
import inspect
import json
import os
import re
import tempfile
from pathlib import Path

import pytest
import typer
from promises import KEYED_BY_THE_GAME, keys
from typer.testing import CliRunner

import linework
from linework.cli.main import COMMANDS, app
from linework.engine.core.compiler.language.builtins import BUILT_INS
from linework.engine.core.compiler.language.statements import COMMANDS as EFFECTS
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import catalogue
from linework.engine.core.source.nodes import Mapping

PINNED = Path(__file__).with_name("public.json")
GAMES = ("london", "metromania")
JSON_CALLS = (
    "list",
    "rules london",
    "show high-tide",
    "eval london round",
    "validate cities/port-ellery --games 0",
    "new variant mine",
    "check mine-checks.yaml",
    "render london -o sheet.svg",
    "pack list",
    "play london --seat random --seed 1 --save game.yaml",
    "replay game.yaml",
    "replay",
    "simulate metromania --games 3 --seed 1 --jobs 1",
    "compare london high-tide --games 3 --seed 1 --jobs 1",
)


def documented_members():
    """Each class's members, as docs/reference/api.md lists them."""
    page = (Path(__file__).parents[1] / "docs/reference/api.md").read_text(encoding="utf-8")
    for table in re.findall(r"^\| `(Game|State|View)` \|.*?\n\n", page, re.MULTILINE | re.DOTALL):
        rows = re.search(rf"^\| `{table}` \|.*?\n\n", page, re.MULTILINE | re.DOTALL)[0].splitlines()[2:]
        yield from ((table, name) for row in rows for name in re.findall(r"`(\w+)", row.split(" | ")[0]))
    for table, fields in re.findall(r"^\| `(Move|Chance|Event|Score\w+|Fault)` \| (.*)", page, re.MULTILINE):
        yield from ((table, name) for name in re.findall(r"`(\w+)[`(]", re.sub(r" \(.*?\)", "", fields)))


def parameters(name, function):
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else position
        yield f"{name}({each.name}: {where}{'' if each.default is each.empty else ', optional'})"


def api():
    state = linework.load("london", players=2).start(1)
    sheet = state.score_sheet()
    samples = (state.game, state, state.view(), state.legal_moves()[0], state.history()[0], sheet, sheet.rows[0])
    examples = {type(each).__name__: each for each in (*samples, linework.Chance("", ()), linework.Fault(""))}
    for name in linework.__all__:
        yield name
        if inspect.isfunction(exported := getattr(linework, name)):
            yield from parameters(name, exported)
    for owner, name in documented_members():
        yield f"{owner}.{name}"
        if inspect.ismethod(member := getattr(examples[owner], name)):
            yield from parameters(f"{owner}.{name}", member)


def flags(command, path):
    yield path
    for parameter in command.params:
        yield from (f"{path} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts) if flag.startswith("-"))
    for name in COMMANDS if path == "linework" else getattr(command, "commands", ()):
        yield from flags(command.get_command(None, name), f"{path} {name}")


def json_keys():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for call in JSON_CALLS:
            words = call.split() if call.startswith("new") else [*call.split(), "--json"]
            result = CliRunner().invoke(app, words, catch_exceptions=False, env={"LINEWORK_HOME": folder})
            assert result.exit_code == 0, result.output
            if "--json" in words:
                yield from keys(json.loads(result.stdout), words[0], KEYED_BY_THE_GAME - {"tie_breaks"})


def language():
    yield from (f"{name}()" for name in (*BUILT_INS, *EFFECTS))
    vocabulary = linework.load("metromania").compilation.vocabulary
    for kind in ("points", "links", "cells", "flanks", "symbols"):
        yield from (f"{kind}.{name}" for name in vocabulary.tables[vocabulary.kinds[kind]])


def notation():
    for name in GAMES:
        game = linework.load(name)
        yield from (f"{name}: {game.move(action.first_code + action.size - 1)}" for action in game.program.actions)


def names(mapping, path):
    for key, node in mapping.entries.items():
        if not key.startswith("_"):
            yield f"{path}/{key}"
            if isinstance(node, Mapping):
                yield from names(node, f"{path}/{key}")


def game_names():
    for name in GAMES:
        yield from names(load_definition(name).rules, name)


PARTS = {
    "api": api,
    "flags": lambda: flags(typer.main.get_command(app), "linework"),
    "json": json_keys,
    "language": language,
    "notation": notation,
    "bundled": lambda: (f"{entry.kind} {entry.name}" for entry in catalogue()),
    "names": game_names,
}


def pinned(part):
    return set(json.loads(PINNED.read_text(encoding="utf-8"))[part])


@pytest.mark.parametrize("part", PARTS)
def test_what_is_public_is_what_is_pinned(part):
    found = set(PARTS[part]())
    assert pinned(part) - found == set(), "this has left the public interface"
    assert found - pinned(part) == set(), "this is new: run `python tests/test_public.py` if it is meant to be public"


if __name__ == "__main__":
    os.environ["LINEWORK_HOME"] = tempfile.mkdtemp()
    before = json.loads(PINNED.read_text(encoding="utf-8")) if PINNED.exists() else {}
    grown = {part: sorted({*before.get(part, ()), *find()}) for part, find in PARTS.items()}
    PINNED.write_text(json.dumps(grown, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
