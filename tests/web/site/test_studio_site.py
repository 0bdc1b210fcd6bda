"""The engine of a published studio, without a browser: its links, and the work that it keeps."""

import json
import shutil
import subprocess
import sys
from base64 import b64decode
from importlib.util import find_spec
from urllib.parse import unquote

import pytest
from studio_tabs import Tab
from support import ROOT
from typer.testing import CliRunner

from linework.cli.main import app
from linework.engine.errors import LineworkError
from linework.engine.files.zipping import zipped
from linework.engine.packs.links import link_to_file, link_to_pack
from linework.web.site.engine_files import engine_files

MANIFEST = b"format: 2\nname: bay\nversion: 1\nauthor: Ann\nlicence: CC0-1.0\n"
VARIANT = b"format: 2\nextends: london\nname: Ours\n"


def shared(link):
    return unquote(link.split("/")[2])


def link_of(files):
    return shared(link_to_pack(zipped({"pack.yaml": MANIFEST} | files)))


def test_a_link_is_played_challenged_and_resumed_and_a_remix_replaces_nothing():
    ann, bo = Tab(), Tab()
    ann.bring("ours.yaml", VARIANT)
    link = shared(ann.ask("studio.link", file="ours.yaml", author="Ann", licence="CC0-1.0"))
    bo.bring("ours.yaml", mine := VARIANT + b"about: Mine.\n")
    assert "by Ann" in bo.ask("offer", choice={"game": link}).credits
    admission = bo.ask("create", choice={"game": link})
    assert bo.texts() == {"ours.yaml": mine.decode()}

    later = Tab(bo)
    later.ask("join", **admission)
    assert later.ask("shared_name") == link
    code = later.lobby.rooms.of(later.visitor).table.challenge
    assert Tab().ask("challenge", code=code, source=link)["title"].startswith("Ours")

    assert later.ask("studio.remix", shared=link, title="Ours") == "ours-2.yaml"
    assert bo.texts()["ours.yaml"] == mine.decode() and "by Ann" in bo.texts()["ours-2.yaml"]


@pytest.mark.parametrize("top", ["ours.yaml", "town.yaml"])
def test_a_remix_of_rules_with_their_own_map_can_change_both_and_be_shared_again(top):
    ann, bo = Tab(), Tab()
    ann.bring("ours.yaml", VARIANT)
    ann.ask("studio.create", how="blank", title="Town", game="ours.yaml")
    ann.type("ours.yaml", VARIANT.decode() + "map: town.yaml\n")
    link = shared(ann.ask("studio.link", file=top, author="", licence=""))
    file = bo.ask("studio.remix", shared=link, title="Mine")
    kinds = {each.name: each.kind for each in bo.ask("studio.contents")["files"]}
    assert sorted(kinds.values()) == ["map", "variant"] and (kinds[file] == "map") == (top == "town.yaml")
    again = shared(bo.ask("studio.link", file=file, author="Bo", licence=""))
    assert ann.ask("offer", choice={"game": again}).title == ("Mine on Town" if top == "ours.yaml" else "Ours on Mine")


def test_a_file_of_another_s_pack_keeps_its_credit_in_a_new_link():
    tab = Tab()
    tab.bring("bay.zip", zipped({"pack.yaml": MANIFEST, "variants/ours.yaml": VARIANT}))
    for author, others in (("Bo", 1), ("Ann", 0)):
        link = shared(tab.ask("studio.link", file="bay/variants/ours.yaml", author=author, licence=""))
        assert tab.ask("offer", choice={"game": link}).credits.count("bay 1, by Ann (CC0-1.0)") == others
    assert tab.bring("pack.yaml", VARIANT + b"about: Not a manifest.\n") == ["pack-2.yaml"]


def test_a_pack_that_the_site_holds_is_printed_and_remixed():
    tab, cove = Tab(), shared(link_to_file("seaside", "maps/cove.yaml", "print"))
    assert tab.ask("studio.sheet_pages", paper="a4", choice={"game": cove})[0].startswith("<svg")
    assert "seaside" in tab.ask("studio.look", file=tab.ask("studio.remix", shared=cove, title="Mine"))["text"]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: link_of({"variants/a.yaml": VARIANT})[:-9], "cut short"),
        (lambda: "link:<b>é", "damaged"),
        (lambda: link_of({"variants/a.yaml": VARIANT, "notes.txt": bytes(21 << 20)}), "limit of 20 MB"),
        (lambda: link_of({"variants/a.yaml": VARIANT + b"#" * (3 << 20)}), "limit of 2 MB"),
        (lambda: link_of({f"maps/{number}.yaml": b"" for number in range(501)}), "limit of 500 files"),
        (lambda: link_of({"../ours.yaml": VARIANT}), "outside the pack"),
        (lambda: link_of({"variants/a.yaml": b"format: 2\nextends: ../../ours.yaml\n"}), "outside this pack"),
        (lambda: link_of({"variants/a.yaml": b"format: 3\nextends: london\n"}), "Update Linework"),
        (lambda: "pack:seaside/../ours.yaml", "not installed"),
        (lambda: "pack:other/maps/cove.yaml", "not installed"),
    ],
)
def test_a_link_has_the_limits_of_any_stranger_s_file(make, words):
    tab, link = Tab(), make()
    for type, fields in (("offer", {"choice": {"game": link}}), ("studio.remix", {"shared": link, "title": "Mine"})):
        with pytest.raises(LineworkError, match=words):
            tab.ask(type, **fields)
    assert tab.files.entries == {}


def test_a_link_and_work_of_the_first_format_still_open():
    tab, stored = Tab(), json.loads((ROOT / "tests" / "formats" / "studio_site_1.json").read_text())
    tab.files.entries |= stored["files"]
    assert tab.texts() == {"ours.yaml": VARIANT.decode()}
    assert tab.ask("offer", choice={"game": shared(stored["link"]) + ")."}).title.startswith("Ours")
    assert Tab().bring("work.zip", b64decode(stored["work"])) == ["ours.yaml"]
    tab.studio.folder.write({"made-packs.json": stored["made_packs"].encode()})
    plan = tab.ask("studio.pack_plan", file="ours.yaml")
    assert (plan["version"], plan["last"].author, plan["last"].licence) == ("2.10", "Ann", "CC0-1.0")
    tab.files.entries["new.yaml"] = json.dumps({"format": 2})
    with pytest.raises(LineworkError, match="newer version"):
        tab.texts()


def test_two_tabs_lose_nothing_of_each_other_s_work():
    one = Tab()
    one.bring("ours.yaml", VARIANT)
    seen, other = one.ask("studio.look", file="ours.yaml")["revision"], Tab(one)
    other.type("ours.yaml", theirs := VARIANT.decode() + "about: Theirs.\n")
    one.type("ours.yaml", mine := VARIANT.decode() + "about: Mine.\n", seen)
    assert Tab(one).texts() == {"ours.yaml": mine, "ours-other-version.yaml": theirs}
    one.ask("studio.delete", name="ours-other-version.yaml")
    assert Tab(one).texts() == {"ours.yaml": mine}


def test_work_that_the_browser_refuses_is_said_to_be_unkept_and_is_kept_later(monkeypatch):
    async def refuse(id, text):
        return False

    tab = Tab()
    with monkeypatch.context() as patch:
        patch.setattr(tab.files, "put", refuse)
        tab.bring("ours.yaml", VARIANT)
        assert not tab.ask("studio.look", file="ours.yaml")["is_kept"]
    tab.texts()
    assert tab.ask("studio.look", file="ours.yaml")["is_kept"] and Tab(tab).texts() == tab.texts()


def test_downloaded_work_opens_again_and_replaces_nothing():
    ann, bo = Tab(), Tab()
    ann.bring("ours.yaml", VARIANT)
    assert "seaside/maps/cove.yaml" in ann.bring("seaside.zip", Tab._fetch(""))
    work = b64decode(ann.ask("studio.download_work")["base64"])
    for _ in range(2):
        bo.bring("work.zip", work)
        assert bo.texts() == ann.texts()
    bo.type("ours.yaml", mine := VARIANT.decode() + "about: Mine.\n")
    bo.bring("work.zip", work)
    assert bo.texts()["ours.yaml"] == mine and bo.texts()["work/ours.yaml"] == VARIANT.decode()
    for name, content, words in (("a.png", b"\x89PNG", "not a YAML file"), ("work.zip", work[:-30], "damaged")):
        with pytest.raises(LineworkError, match=words):
            bo.bring(name, content)


def test_the_studio_runs_on_what_the_site_brings_and_explains_what_it_lacks(tmp_path):
    for name, content in engine_files(with_studio=True).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    if sys.version_info < (3, 13):  # Pyodide's Python is newer, and does without it
        shutil.copy(find_spec("typing_extensions").origin, tmp_path)
    script = """
import asyncio, json, types
from linework.web.site import engine
from linework.web.site.studio.start import MemoryDatabase

async def main():
    await engine.rehearse(manifest := '{"studio": {"packs": {}}}')
    replies = asyncio.Queue()
    post = lambda page, text: replies.put_nowait(json.loads(text))
    receive = engine.start(types.SimpleNamespace(rooms=MemoryDatabase(), files=MemoryDatabase(), post=post), manifest)

    async def ask(type, **fields):
        receive(0, json.dumps({"type": type, "id": 1, **fields}))
        return await replies.get()

    await ask("hello")
    print((await ask("studio.create", how="invented", title="A", game="london"))["error"])
    await ask("studio.create", how="variant", title="A", game="london")
    await ask("studio.edit", file="a.yaml", revision="", text="format: 2\\nextends: london\\nabout: [1]")
    print((await ask("studio.inspect", file="a.yaml"))["answer"]["faults"][0]["text"])

asyncio.run(main())
"""
    result = subprocess.run([sys.executable, "-S", "-E", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert result.stderr == ""
    assert "install Linework" in result.stdout and "'about' must be a text" in result.stdout


@pytest.mark.parametrize("arguments", [[], ["london", "--studio"], ["--studio", "-p", "2"]])
def test_a_site_is_of_a_game_or_of_the_studio(tmp_path, arguments):
    result = CliRunner().invoke(app, ["publish", *arguments, "-o", str(tmp_path / "site")])
    assert result.exit_code == 2 and "--studio" in result.output and not (tmp_path / "site").exists()
