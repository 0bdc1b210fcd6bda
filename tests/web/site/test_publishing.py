"""What `linework publish` writes."""

import asyncio
import json
import os
import subprocess
import sys
import zipfile
import zlib
from functools import partial
from itertools import count

import pytest
from killing import is_killed_at
from support import ROOT
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.core.translation import speaking
from linework.engine.errors import UsageError
from linework.engine.records import challenge_code
from linework.engine.table import Device
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup
from linework.web.lobby.storage import Seating, Setting
from linework.web.site import building, publishing
from linework.web.site.browser_storage import BrowserStorage
from linework.web.site.site_menu import SiteMenu

pytestmark = pytest.mark.thorough
ONE = ["-p", "1", "--option", "objectives", "--option", "powers", "--option", "tourist-sites"]


@pytest.fixture(autouse=True)
def no_printing(monkeypatch):
    monkeypatch.setattr(LibraryMenu, "sheets", staticmethod(lambda game, paper: paper.encode()))


def publish(*arguments):
    return CliRunner().invoke(app, ["publish", *map(str, arguments)], catch_exceptions=False)


def manifest(folder):
    return json.loads((folder / "site.json").read_text())


def test_a_site_offers_what_was_left_open_and_has_the_terminal_s_challenge_codes(tmp_path):
    assert publish("port-ellery", "-o", tmp_path, *ONE[:-2]).exit_code == 0
    menu = SiteMenu(manifest(tmp_path)["games"], lambda path: (tmp_path / path).read_bytes())
    offer = menu.offer(Setup("port-ellery"))
    assert offer.counts == (1,) and [option.name for option in offer.options] == ["tourist_sites"]
    assert [way.name for way in menu.ways(offer.setup)] == ["screen", "manual", "caller"]
    for on in (True, False):
        game = menu.load(Setup("port-ellery", options={"tourist_sites": on}))
        same = linework.load("port-ellery", options=game.options)
        for seed in (0, 7, 999_999_999, -3):
            assert menu.code(game, seed) == challenge_code(same, seed)
            assert menu.challenge(challenge_code(same, seed)) == (game, seed)
    with pytest.raises(UsageError, match="does not have"):
        menu.challenge(challenge_code(linework.load("port-ellery"), 1))
    assert manifest(tmp_path)["pyodide"] == building.PYODIDE_ADDRESS


def test_a_site_has_each_translation_with_the_same_codes(tmp_path):
    assert publish("port-ellery", "-o", tmp_path, *ONE).exit_code == 0
    menu = SiteMenu(manifest(tmp_path)["games"], lambda path: (tmp_path / path).read_bytes())
    english = menu.load(Setup("port-ellery"))
    with speaking("it"):
        game = menu.load(Setup("port-ellery"))
        assert menu.games()[0].title == "Next Station: Londra su Port Ellery" == game.title
        assert "controllore" in str(menu.rulebook(game)) and "matita" in game.start(0).prompt()
    assert menu.code(game, 7) == menu.code(english, 7) and "pencil" in english.start(0).prompt()


def test_a_site_replaces_an_earlier_one_and_nobody_else_s_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    (tmp_path / "CNAME").write_text("mine")
    (odd := tmp_path / "odd.yaml").write_text('format: 1\nextends: london\nname: "<script>a()</script>"\n')
    refused = publish(odd, "-o", tmp_path, *ONE)
    assert refused.exit_code == 2 and "--force" in refused.output and (tmp_path / "index.html").read_text() == "mine"
    assert publish(odd, "-o", tmp_path, "--force", *ONE).exit_code == 0
    assert "<script>a()" not in (tmp_path / "index.html").read_text()
    assert publish("port-ellery", "-o", tmp_path, *ONE).exit_code == 0
    there = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert there == {*manifest(tmp_path)["files"], "site.json", "CNAME", "odd.yaml"}


def test_a_pack_brings_all_its_games_and_no_path_of_this_machine(tmp_path):
    pack = ROOT / "tests" / "formats" / "format1" / "seaside"
    assert sorted(json.loads(publish(pack, "-o", tmp_path, "--json", *ONE).stdout)["games"]) == ["busy", "cove"]
    bundles = [zipfile.ZipFile(path) for path in tmp_path.glob("data/*-games.zip")]
    assert bundles and not any(str(ROOT).encode() in each.read(name) for each in bundles for name in each.namelist())


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["index.html", "site.json"])
def test_an_edit_to_a_site_gives_way_only_to_force(tmp_path, name):
    publish("port-ellery", "-o", tmp_path, *ONE)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes().replace(b"Port Ellery", b"Our Town"))
    before = contents(tmp_path)
    refused = publish("port-ellery", "-o", tmp_path, *ONE)
    assert refused.exit_code == 2 and f"made to {name}" in refused.output and contents(tmp_path) == before
    assert publish("port-ellery", "-o", tmp_path, "--force", *ONE).exit_code == 0
    assert b"Our Town" not in (tmp_path / name).read_bytes()


def test_a_site_of_format_1_is_replaced_unless_it_was_edited_afterwards(tmp_path):
    for name in ("index.html", "main.js", "gone.js"):
        (tmp_path / name).write_text("old")
    (tmp_path / "site.json").write_text(json.dumps({"linework_site": 1, "files": sorted(contents(tmp_path))}))
    written = (tmp_path / "site.json").stat().st_mtime
    os.utime(tmp_path / "main.js", (written + 60,) * 2)
    assert "made to main.js" in publish("port-ellery", "-o", tmp_path, *ONE).output
    os.utime(tmp_path / "main.js", (written - 1,) * 2)
    assert publish("port-ellery", "-o", tmp_path, *ONE).exit_code == 0 and not (tmp_path / "gone.js").exists()


@pytest.mark.parametrize("earlier", [None, "old"])
def test_a_publish_that_is_killed_at_any_step_does_not_block_the_next(tmp_path, earlier):
    def write(folder, version):
        files = {
            "index.html": version.encode(),
            f"data/{version}": b"1",
            "main.js": b"2",
            "play/a.js": version.encode(),
        }
        publishing.write_site(folder, lambda: building.with_manifest(files, {"linework_site": 2}))

    write(tmp_path / "whole", "next")
    for step in count():
        (folder := tmp_path / str(step)).mkdir()
        (folder / "CNAME").write_text("mine")
        if earlier:
            write(folder, earlier)
        if not is_killed_at(step, partial(write, folder, "new")):
            break
        write(folder, "next")
        assert contents(folder) == contents(tmp_path / "whole") | {"CNAME": b"mine"}
    assert step > 10


def test_a_site_has_few_files_however_many_setups_it_offers(node_modules, tmp_path, monkeypatch):
    monkeypatch.setattr(building, "bytecode_of", lambda files: b"code")
    assert publish("port-ellery", "-o", tmp_path, "--pyodide", node_modules / "pyodide", *ONE[2:4]).exit_code == 0
    assert len(manifest(tmp_path)["games"][0]["programs"]) == 12
    assert len(contents(tmp_path)) <= 85  # GitHub's upload page takes 100


def test_a_wrong_call_writes_nothing(tmp_path):
    for arguments, words in (
        (["--pyodide", tmp_path], "npm install"),
        (["--option", "powrs"], "powers"),
        (["-p", 9], "9"),
    ):
        result = publish("london", "-o", tmp_path / "site", *arguments)
        assert result.exit_code == 2 and words in result.output
    assert list(tmp_path.iterdir()) == []


def test_the_site_s_engine_plays_with_the_standard_library_alone(tmp_path):
    publish("port-ellery", "-o", tmp_path, *ONE)
    zipfile.ZipFile(tmp_path / manifest(tmp_path)["engine"]).extractall(tmp_path)
    script = """
import json, pathlib, sys
import linework.web.site.engine
from linework.engine.table import Device, Table, read_seats
from linework.engine.table.device_views import table_view
from linework.web.lobby.art import art_of
from linework.engine.table.setup import Setup
from linework.web.site.site_menu import SiteMenu
menu = SiteMenu(json.load(open("site.json"))["games"], lambda path: pathlib.Path(path).read_bytes())
table = Table.start(menu.load(Setup("port-ellery")), read_seats(["greedy"], 1))
table.let_bots_play()
assert table_view(Device(table))["result"] and art_of(table.state.scene(0))
assert "yaml" not in sys.modules and "result:" in table.saved_text()
"""
    result = subprocess.run([sys.executable, "-S", "-E", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert result.stderr == ""


def test_a_site_with_its_own_pyodide_brings_bytecode_where_node_can_make_it(node_modules, tmp_path, monkeypatch):
    call = ["port-ellery", "-o", tmp_path, "--pyodide", node_modules / "pyodide", *ONE]
    assert publish(*call).exit_code == 0
    bytecode = zlib.decompress((tmp_path / manifest(tmp_path)["bytecode"]).read_bytes()[4:])
    assert b"asyncio/base_events.py" in bytecode and b"linework/web/lobby/lobby.py" in bytecode
    for trouble in (("_SECONDS_TO_PRECOMPILE", 0.01), ("_PRECOMPILE", "throw 1"), ("shutil.which", lambda name: None)):
        with monkeypatch.context() as patch:
            patch.setattr(f"linework.web.site.building.{trouble[0]}", trouble[1])
            assert publish(*call).exit_code == 0
        assert "bytecode" not in manifest(tmp_path) and not list(tmp_path.glob("data/*bytecode"))


def test_the_pinned_pyodide_is_the_one_that_is_tested():
    assert json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"] == building.PYODIDE_VERSION


def test_a_site_keeps_a_game_with_real_cards(tmp_path):
    class Database(dict):
        async def get(self, id):
            return self[id]

        async def put(self, id, text):
            self[id] = text
            return True

    publish("port-ellery", "-o", tmp_path, *ONE)
    menu = SiteMenu(manifest(tmp_path)["games"], lambda path: (tmp_path / path).read_bytes())
    device = Device(table := menu.start(menu.load(Setup("port-ellery")), [], "manual"))
    for _ in range(8):
        (device.supply if table.state.chance else device.play)(device.choices[-1].text)
    storage, setting = BrowserStorage(Database(), menu), Setting("a", Seating("", [""])).to_data()
    asyncio.run(storage.keeper("a").keep(setting, table.record()))
    _, opened, _ = asyncio.run(storage.open("a"))
    assert opened.manual and opened.record() == table.record() and any(step.seat is None for step in opened.steps)
