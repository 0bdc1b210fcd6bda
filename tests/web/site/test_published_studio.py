"""The published studio in a real browser, from a plain static server, with Pyodide from its npm package."""

import json
import re

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect
from serving import static_host
from studio_browsing import Maker
from typer.testing import CliRunner

import linework
from linework.cli.main import app

pytestmark = pytest.mark.thorough
MARKUP = "<img src=x onerror=a()>"


def run(*arguments, typed=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=typed)
    assert result.exit_code == 0, result.output
    return result.stdout


def downloaded(person, path, *presses):
    with person.page.expect_download() as download:
        for name in presses:
            person.press(name)
    download.value.save_as(path)
    return path


def printed(person, *presses):
    """The PDF that the browser's dialog would save."""
    person.page.evaluate("() => { window.printing = new Promise((resolve) => (window.print = resolve)) }")
    for name in presses:
        person.press(name)
    person.page.evaluate("window.printing")
    pdf = person.page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == person.page.locator(".printout svg").count() > 0
    return person.page.locator(".printout").text_content()


def make_and_share(ann, address):
    maker, page = Maker(ann, address), ann.page
    ann.press(re.compile("Use a real city"))
    ann.sees("linework studio")
    page.keyboard.press("Escape")
    maker.begin("Draw a map", "Our town")
    for symbol, spot in (("Circle", (1, 1)), ("Square", (8, 1)), ("Triangle", (5, 5))):
        maker.use("Stations", symbol)
        maker.drag(spot)
    expect(page.locator(".sketch .station")).to_have_count(7)
    maker.wait()
    page.get_by_label("All files").click()
    maker.begin("Change the rules", f"Deep {MARKUP}")
    page.locator(".heading select").select_option(label="Our town")
    maker.build("Way to score", "Score 5", "100", name="Gift")
    page.reload()
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text("Our town")
    maker.play(2)
    ann.press("Keep as a check")
    ann.sees("Kept as a check")
    page.get_by_label("All files").click()
    page.get_by_label("Rename Our town").click()
    page.get_by_role("textbox", name="Name").fill("Our town!")
    page.keyboard.press("Enter")
    page.get_by_label("Delete Our town!").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    ann.sees("is deleted")
    ann.press("Undo")
    page.get_by_label("Rename Our town!").wait_for()
    ann.press("Undo")
    page.get_by_label("Rename Our town", exact=True).wait_for()
    page.reload()
    page.get_by_role("link", name="Deep").click()
    maker.tab("Checks")
    expect(page.locator(".checks .badge")).to_have_text("Passes")
    maker.tab("Measure")
    page.get_by_label("Played by").select_option("random")
    expect(page.locator(".report .headline")).to_contain_text(re.compile(r"\d+\.\d"))
    assert MARKUP in printed(ann, "Print or download", "Rulebook")
    page.keyboard.press("Escape")
    ann.press("Share")
    unsigned = (link := page.get_by_label("Link", exact=True)).input_value()
    page.get_by_label("Your name").fill(f"Ann {MARKUP}")
    assert link.input_value() != unsigned
    return link.input_value()


def test_a_game_is_made_shared_played_and_remixed_with_nothing_installed(person, node_modules, tmp_path):
    run("publish", "--studio", "-o", tmp_path / "site", "--pyodide", node_modules / "pyodide")
    manifest = json.loads((tmp_path / "site" / "site.json").read_text())
    assert "bytecode" in manifest
    with static_host(tmp_path / "site") as address:
        link = make_and_share(ann := person(DESKTOP), address)
        ann.page.close()

        bo = person(DESKTOP)
        bo.page.goto(link)
        expect(bo.page.locator("h1")).to_have_text(f"Deep {MARKUP} on Our town")
        bo.sees(f"Ann {MARKUP}")
        assert "Our town" in printed(bo, "Print the sheets", "A4")
        bo.page.get_by_label("Name for seat 1").fill(MARKUP)
        bo.press("Start")
        bo.play_out(bo.key_a_move)
        save, (total,) = downloaded(bo, tmp_path / "game.yaml", "Menu", "Download the saved game"), bo.totals()
        assert json.loads(run("replay", save, "--json"))["scores"] == [total] and total >= 100

        bo.press("Challenge")
        bo.page.goto(bo.page.get_by_label("Link", exact=True).input_value())
        expect(bo.page.locator(".to-beat")).to_contain_text(re.compile(f"is {total}, by .{re.escape(MARKUP)}"))
        assert bo.page.locator("img").count() == 0
        bo.page.go_back()

        bo.press("Make my own version")
        bo.page.get_by_label("Name").fill("Deeper")
        bo.press("Make the copy")
        bo.page.get_by_label("River: 2").fill("9")
        bo.page.keyboard.press("Enter")
        bo.page.get_by_label("River: 9").wait_for()
        bo.press("Print or download")
        bo.page.get_by_label("Your name").fill("Bo")
        pack = downloaded(bo, tmp_path / "deeper.zip", "Make the pack")
        assert {url for url in (*ann.requests, *bo.requests) if not url.startswith(address)} == set()

    run("pack", "install", pack)
    assert "Total" in run("play", "deeper", "--plain", "--no-save", "--seed", 1, typed="1\n" * 100)
    game = linework.load("deeper")
    assert len(game.board.points) == 7 and all(name in game.all_credits.text for name in ("Ann", "Bo"))
    scoring = game.definition.rules.mapping("scoring")
    assert "gift" in scoring and scoring.mapping("line").text("river").startswith("9 *")
