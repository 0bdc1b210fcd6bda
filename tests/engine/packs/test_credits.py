"""A pack's identity and a map's credit are shown wherever the game is, kept in saves, and named by challenges."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.core.source.credits import PackIdentity, each_once
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.errors import UsageError
from linework.engine.packs.copying import copy_of
from linework.engine.packs.pack import open_pack
from linework.engine.records import challenge_code, open_challenge, open_saved
from linework.engine.records.codes import read_code
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup

AUTHOR = "<b>[red]Ann[/red]</b> & {co}"
CREDIT = f"From the pack seaside 1.10, by {AUTHOR} (CC-BY-4.0)."
DATA = "Data: <i>the harbour board</i>."


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LINEWORK_HOME", str(tmp_path / "home"))


def run(*words, status=0, **more):
    result = CliRunner().invoke(app, list(words), catch_exceptions=False, **more)
    assert result.exit_code == status, result.output
    return " ".join(result.output.split())


def pack(folder="home/packs/seaside", version="1.10", author=AUTHOR, gift=3):
    manifest = {"format": 2, "name": Path(folder).name, "author": author, "licence": "CC-BY-4.0"}
    files = {
        "pack.yaml": "".join(f"{key}: {json.dumps(text)}\n" for key, text in manifest.items())
        + f"version: {version}\n",
        "maps/coast.yaml": f"format: 2\nextends: london\nname: Coast\ncredits: '{DATA}'\n",
        "maps/bay.yaml": "format: 2\nextends: coast\nname: Bay\nfor: london\ncredits: Redrawn by Bo\n",
        "variants/gift.yaml": f"format: 2\nextends: london\nname: Gift\ncredits: Cy's\nscoring: {{new gift: {gift}}}\n",
    }
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text, encoding="utf-8")


def words_of(picture):
    return " ".join(each.text for each in ElementTree.parse(picture).iter("{http://www.w3.org/2000/svg}text"))


def test_the_sheet_and_the_rulebook_give_every_credit_as_text():
    pack()
    run("render", "gift", "--map", "bay", "--no-cards", "-o", "sheet.svg")
    for shown in (words_of("sheet.svg"), run("rules", "gift", "--map", "bay")):
        assert [each for each in ("Matthew Dunstan", "Cy's", DATA, "Redrawn by Bo", CREDIT) if each not in shown] == []


def test_a_long_credit_does_not_push_the_others_off_the_sheet():
    pack()
    Path("long.yaml").write_text(f"format: 2\nextends: london\nname: Long\ncredits: {'thanks ' * 900}\n")
    run("render", "long.yaml", "--map", "bay", "--no-cards", "-o", "sheet.svg")
    assert DATA in words_of("sheet.svg") and CREDIT in words_of("sheet.svg")


def test_a_save_keeps_the_pack_as_it_was():
    pack()
    run("play", "bay", "--seed", "1", "--seat", "random", "--save", "game.yaml")
    pack(version="2", author="Somebody else")
    assert open_saved("game.yaml").game.all_credits.packs == (PackIdentity("seaside", "1.10", AUTHOR, "CC-BY-4.0"),)
    run("pack", "remove", "seaside")
    told = run("replay", "game.yaml")
    assert CREDIT in told and "all legal" in told


@pytest.mark.parametrize("filler", ["Your name", "Not given", " <YOUR NAME HERE> ", "n/a", "?", ""])
def test_a_filler_is_never_a_credit(filler):
    pack(author=filler)
    assert linework.load("bay").all_credits.pack_lines() == ["From the pack seaside 1.10 (CC-BY-4.0)."]
    assert [each["author"] for each in json.loads(run("pack", "list", "--json")) if not each["bundled"]] == [""]


def test_real_names_are_kept_on_one_short_line():
    names = ["Anonymous", "Na", "Nona Given", "李", "🚋", "Ann\n\x1b[31m", "y" * 900]
    kept = [PackIdentity.of({"author": name}).author for name in names]
    assert kept == [*names[:5], "Ann ␛[31m", "y" * 199 + "…"]
    assert each_once(["Al", "Alan", "Bo.", "After Bo and Cy"]) == ("Al", "Alan", "After Bo and Cy")


@pytest.mark.parametrize("opened", [open_challenge, lambda code: LibraryMenu().challenge(code)])
def test_a_challenge_says_which_pack_and_version_it_needs(opened):
    pack()
    code = challenge_code(linework.load("london", variants=["gift"]), 7)
    bare, _, label = code.partition("~")
    assert label == "seaside=1.10"
    pack(version="1.11")
    assert opened(code) and opened(bare), "the rules are the same"
    pack(version="2.0", gift=4)
    with pytest.raises(UsageError, match=r"needs the pack seaside 1\.10, but version 2\.0 is here"):
        opened(code)
    with pytest.raises(UsageError, match=r"from the pack seaside 2\.0\) differs"):
        opened(bare)
    run("pack", "remove", "seaside")
    with pytest.raises(UsageError, match=r"needs the pack seaside 1\.10, which is not installed"):
        opened(code)


def test_the_pack_in_a_code_survives_links_and_odd_versions():
    pack("mein_päckchen", version='"2 β; rm ~/#."')
    code = challenge_code(linework.load("mein_päckchen/variants/gift.yaml"), 7)
    assert code.endswith("~mein-päckchen=2-β-rm")
    for typed in (f"{code.upper()}.", f"http://localhost/#/challenge/{code.replace('=', '%3D')}/table"):
        assert str(read_code(typed)) == code


def test_a_bundled_game_is_credited_and_coded_alike_by_name_from_a_menu_and_from_a_save():
    named = linework.load("london", map="karsholm")
    picked = LibraryMenu().load(Setup("london", "cities/karsholm"))
    for game in (picked, linework.Game(Definition.from_data(picked.definition.to_data()))):
        assert game.all_credits == named.all_credits and "~" not in challenge_code(game, 7)
    ring = LibraryMenu().definition(Setup("london", variants=("ring",)))
    assert ring.credits == load_definition("ring").credits
    assert copy_of(ring, "variant", "Mine") == copy_of(load_definition("ring"), "variant", "Mine")


def test_new_pack_takes_its_author_from_a_script_and_does_not_invent_one():
    run("new", "pack", "mine", "--author", "1.10: #Ann")
    assert "names no author" in run("new", "pack", "ours")
    assert [open_pack(Path(name)).author for name in ("mine", "ours")] == ["1.10: #Ann", ""]


def test_new_copies_a_map_or_a_variant_that_outlives_its_pack():
    pack()
    run("new", "map", "cove", "--copy", "seaside/bay")
    run("new", "variant", "present", "--copy", "gift")
    assert "use 'linework new map'" in run("new", "variant", "wrong", "--copy", "bay", status=2)
    run("pack", "remove", "seaside")
    told = linework.load("present.yaml", map="cove.yaml").all_credits.text
    assert [each for each in ("Based on Gift (Cy's;", "Based on Bay", DATA[:-1], AUTHOR) if each not in told] == []


def test_a_maps_credit_stands_under_its_board():
    pack()
    run("render", "bay", "--after", "3", "-o", "position.svg")
    played = run("play", "bay", "--plain", "--no-save", "--seed", "1", "--seat", "Ann", input="board\nquit\n")
    assert DATA in words_of("position.svg") and DATA in played and CREDIT in played
    assert LibraryMenu().load(Setup("london")).board.credit == ""
