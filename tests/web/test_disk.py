"""Linework's folder can be moved, and the records of long-finished tables are cleared from it."""

import json
import os
import shutil
import time

import pytest
from serving import Refused, play_out
from support import ROOT
from typer.testing import CliRunner

from linework.cli.main import app
from linework.engine.files.workspace import home
from linework.engine.records import open_saved
from linework.engine.table.library_menu import LibraryMenu

A_YEAR = 365 * 24 * 3600


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_nothing_in_the_folder_names_its_place(start_server):
    for command in (
        ["pack", "install", str(ROOT / "tests/formats/format1/seaside-1.0.zip")],
        ["play", "london", "--caller"],
    ):
        assert CliRunner().invoke(app, command, input="\nquit\n").exit_code == 0
    server = start_server(menu := LibraryMenu())
    installed = next(entry.name for entry in menu._entries if entry.kind == "map" and home() in entry.path.parents)
    server.table("london", "here", map=installed)[0].move()
    server.table("london", "here")
    assert {"packs", "called", "saves", "tables"} <= {path.name for path in home().iterdir()}
    place = home().absolute().as_posix().encode()
    assert [path for path, content in contents(home()).items() if place in content.replace(b"\\\\", b"/")] == []


@pytest.mark.thorough
@pytest.mark.parametrize("written_in", [None, "here", "C:\\Users\\ann\\linework"], ids=["today", "released", "windows"])
@pytest.mark.parametrize("relocate", [shutil.move, shutil.copytree])
def test_tables_go_on_in_a_folder_that_was_moved(start_server, monkeypatch, tmp_path_factory, relocate, written_in):
    first = start_server()
    (ann, bo), (unplayed,) = first.table("london", "here", "friend"), first.table("london", "here")
    ann.move()
    first.stop()
    old, new = home(), tmp_path_factory.mktemp("elsewhere") / "linework"
    for client, folder in ((ann, "saves"), (unplayed, "tables")) if written_in else ():
        record, (saved,) = old / "tables" / f"{client.table}.json", (old / folder).glob("*.yaml")
        whole_path = str(saved) if written_in == "here" else f"{written_in}\\{folder}\\{saved.name}"
        record.write_text(json.dumps(json.loads(record.read_text()) | {"saved": whole_path}))
    relocate(old, new)
    left_behind = contents(old)
    monkeypatch.setenv("LINEWORK_HOME", str(new))

    server = start_server()
    assert {game["table"] for game in server.host().ask("saved")} == {ann.table, unplayed.table}
    assert server.client().enter({"table": bo.table, "token": bo.token}).move()
    assert len(open_saved().moves) == 2
    assert server.client().enter({"table": unplayed.table, "token": unplayed.token}).move()
    assert contents(old) == left_behind


def test_a_long_finished_table_is_cleared_away_and_its_save_is_kept(start_server):
    first = start_server()
    (finished,), (unfinished,) = (first.table("london", "here", map="cities/port-ellery") for _ in range(2))
    play_out([finished]), unfinished.move()
    for path in contents(home()):
        os.utime(path, (time.time() - A_YEAR,) * 2)
    (recent,) = first.table("london", "here", map="cities/port-ellery")
    play_out([recent])
    first.stop()
    saves = contents(home() / "saves")

    host = start_server().host()
    listed = host.ask("saved")
    assert {path.stem for path in (home() / "tables").glob("*.json")} == {unfinished.table, recent.table}
    assert contents(home() / "saves") == saves and len(saves) == 3
    with pytest.raises(Refused, match="no such table"):
        host.enter({"table": finished.table})
    (cleared,) = (game["name"] for game in listed if game["table"] is None)
    assert host.enter(host.ask("resume", saved=cleared)).parts["scores"] == finished.parts["scores"]
