"""A gallery is built, looked at, played, installed from and updated, on loopback."""

import json
import shutil
from hashlib import sha256
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from browsing import PHONE
from playwright.sync_api import expect
from serving import static_host
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.core.source.library import bundled_folder, playable_files
from linework.engine.packs.pack import check_pack
from linework.engine.simulation import simulate

SLY = """</title></script><script>alert(1)</script><img src=x onerror=alert(1)>"'&amp;"""
QUICKLY = ("-o", "site", "--games", "10", "--bot", "random")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    """The packs are only loaded. Trial games are tested with `validate`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("linework.cli.commands.pack._checked", check_pack)


def pack(*arguments, status=0):
    result = CliRunner().invoke(app, ["pack", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return " ".join(result.output.split())


def write_pack(folder="seaside", title="Harbour", stem="harbour", **manifest):
    """Every text of the pack is `title`, unless it is given."""
    manifest = {"name": "seaside", "version": "1.0", "author": title, "licence": title, "about": title} | manifest
    words = {"name": title, "about": title, "credits": f"Data from {title}"}
    board = {"for": "london", "extends": "london", "marks": {"tourist_sites": "A1 B2 J10 A10 J1"}}
    for name, content in {"pack.yaml": manifest, f"maps/{stem}.yaml": words | board}.items():
        Path("packs", folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path("packs", folder, name).write_text(json.dumps({"format": 2} | content))


class Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(Path("site/index.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)

    @property
    def shape(self):
        return [(tag, sorted(attributes)) for tag, attributes in self.tags]

    def row(self, label):
        return self.texts[self.texts.index(label) + 1 :][:2]


@pytest.mark.thorough
def test_a_map_is_shown_with_its_own_figures_beside_the_originals_and_every_link_leads_to_a_file():
    write_pack(author="A club")
    pack("index", "packs", *QUICKLY)
    page = Page()
    games = map(linework.load, ("packs/seaside", "london"))
    means = [f"{simulate(game, 10, seed=1, jobs=1).statistics.scores.mean.value:.1f}" for game in games]
    assert [cell.split()[0] for cell in page.row("Mean score")] == means and means[0] != means[1]
    assert {"by A club", "Data from Harbour", "linework pack install seaside --index "} <= set(page.texts)
    links = [each[key] for _, each in page.tags for key in ("href", "src") if key in each]
    assert [link for link in links if not Path("site", unquote(link.partition("#")[0])).exists()] == []
    (entry,) = json.loads(Path("site/packs.json").read_text())["packs"]
    assert entry["sha256"] == sha256(Path("site", entry["file"]).read_bytes()).hexdigest()


def test_an_authors_text_stays_text_on_the_page_and_in_the_pictures():
    write_pack(author="A club")
    pack("index", "packs", *QUICKLY, "--title", "A club")
    plain = Page()
    shutil.rmtree("packs")
    write_pack(title=SLY, stem="it's #1 & 100%", version=SLY)
    pack("index", "packs", *QUICKLY, "--title", SLY)
    assert Page().shape == plain.shape
    assert {SLY, f"by {SLY}", f"Data from {SLY}"} <= set(Page().texts)
    (picture,) = Path("site/pictures").iterdir()
    elements = list(ElementTree.parse(picture).iter())
    assert SLY in [each.text for each in elements]
    assert [each for each in elements if each.tag.endswith(("script", "img"))] == []
    assert SLY not in Path("site/studio/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ({"about": "Other"}, "are both called 'seaside', and neither is newer"),
        ({"name": "a;b"}, "unsafe in a command"),
        ({"name": "--replace"}, "unsafe in a command"),
        ({"name": "london"}, "comes with Linework"),
        ({"name": "other", "play": "nothing"}, "has no game 'nothing'"),
    ],
    ids=range(5),
)
def test_a_pack_that_cannot_be_offered_stops_the_gallery(second, cause):
    write_pack(), write_pack("second", **second)
    assert cause in pack("index", "packs", *QUICKLY, status=1)
    assert not Path("site").exists()


def test_a_folder_without_packs_or_without_a_manifest_is_refused():
    assert "There is no folder" in pack("index", "packs", *QUICKLY, status=2)
    Path("packs/notes").mkdir(parents=True)
    assert "holds no pack" in pack("index", "packs", *QUICKLY, status=2)
    Path("packs/notes/maps").mkdir()
    assert "with no pack.yaml" in pack("index", "packs", *QUICKLY, status=1)


@pytest.mark.thorough
def test_the_newest_of_several_versions_is_shown_in_the_language_asked_for():
    write_pack("a", version="1.9"), write_pack("b", version="1.10", author="Your name"), write_pack("c", version="1")
    pack("build", "packs/b", "-o", "packs")
    pack("index", "packs", *QUICKLY, "--language", "es")
    assert [each["version"] for each in json.loads(Path("site/packs.json").read_text())["packs"]] == ["1.10"]
    assert "Puntuación media" in Page().texts and "Your name" not in "".join(Page().texts)


@pytest.mark.thorough
def test_a_gallery_of_the_bundled_packs_is_built_installed_from_and_updated():
    """A bundled pack cannot be installed over itself, so the club also has a copy of one under its own name."""
    shutil.copytree(bundled_folder() / "packs", "packs")
    manifest = shutil.copytree("packs/cities", Path("packs/towns")) / "pack.yaml"
    for number, path in enumerate(sorted(Path("packs/house-rules/variants").glob("*.yaml"))):
        if number % 6:  # each takes a second to compile
            path.unlink()
    manifest.write_text(manifest.read_text().replace("name: cities", "name: towns"))
    pack("index", "packs", *QUICKLY)
    cards = [tag for tag, attributes in Page().tags if attributes.get("class") == "card box"]
    assert len(cards) == sum(len(playable_files(each)) for each in Path("packs").iterdir())
    with static_host(Path("site").resolve()) as address:
        assert "comes with Linework already" in pack("install", "cities", "--index", address)
        assert "Installed towns 1.0." in pack("install", "towns", "--index", address)
        assert pack("update") == "towns 1.0 is up to date."
        manifest.write_text(manifest.read_text().replace('"1.0"', '"1.1"').replace("wrenmouth", "sixpenny"))
        pack("index", "packs/towns", *QUICKLY)
        assert pack("update") == "Updated towns from 1.0 to 1.1."
    assert linework.load("towns").board.name == "Sixpenny"
    assert [path.name for path in Path("site/packs").rglob("*.zip")] == ["towns-1.1.zip"]


@pytest.mark.thorough
def test_a_visitor_finds_plays_prints_remixes_and_installs_a_map(person, node_modules, monkeypatch):
    monkeypatch.setattr("linework.web.site.building.bytecode_of", lambda files: None)
    write_pack(title=SLY, stem="it's #1 & 100%"), write_pack("inland", "Moor", name="inland")
    pack("index", "packs", *QUICKLY, "--pyodide", node_modules / "pyodide")
    with static_host(Path("site").resolve()) as address:
        ann = person(PHONE)
        page = ann.page
        page.on("dialog", lambda dialog: ann.faults.append(dialog.message))
        page.goto(address)
        page.get_by_role("searchbox").fill("ALERT")
        expect(page.get_by_role("heading", level=3)).to_have_text([SLY])
        assert ann.violations(node_modules) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert "Installed seaside" in pack(*page.locator("#seaside code").inner_text().split()[2:])
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").click()
        assert Path(download.value.path()).read_bytes() == Path("site/packs/seaside/seaside-1.0.zip").read_bytes()
        links = {name: page.get_by_role("link", name=name).get_attribute("href") for name in ("Play", "Print", "Remix")}
        page.goto(address + links["Play"])
        ann.press("Start")
        ann.tap_a_move()
        page.goto(address + links["Print"])
        ann.sees("Print the sheets")
        page.goto(address + links["Remix"])
        page.get_by_role("dialog").get_by_label("Name").fill("Mine")
        ann.press("Make the copy")
        page.wait_for_selector(".editing")
        assert "mine" in page.url
