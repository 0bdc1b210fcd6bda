"""Published games in a real browser, from a plain static server, with Pyodide from its npm package."""

import json

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect
from serving import static_host
from typer.testing import CliRunner

from linework.cli.main import app

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize(
    ("game", "seats", "fixed"),
    [("london", ["here"], ["--option", "objectives", "--option", "powers"]), ("metromania", ["here", "easy"], [])],
    ids=["london", "metromania"],
)
def test_a_published_game_is_played_to_its_end(person, node_modules, tmp_path, game, seats, fixed):
    site, save, runner = tmp_path / "site", tmp_path / "game.yaml", CliRunner()
    call = ["publish", game, "-o", site, "--pyodide", node_modules / "pyodide", "-p", len(seats), *fixed]
    assert runner.invoke(app, list(map(str, call))).exit_code == 0
    with static_host(site) as address:
        ann = person(DESKTOP)
        ann.start(address, "", seats)
        for _ in range(6):
            ann.tap_a_move()
        ann.wait_for_turn()
        before = ann.page.inner_html(".drawing")
        ann.page.reload()
        ann.wait_for_turn()
        assert ann.page.inner_html(".drawing").count("<") == before.count("<")

        ann.press("Hint")
        expect(ann.page.get_by_role("group", name="Hints")).to_be_visible(timeout=60_000)
        ann.press("Rules")
        ann.page.wait_for_selector(".rulebook figure")
        ann.page.keyboard.press("Escape")
        ann.play_out()
        for entries, path in ((["Download the saved game"], save), (["Print the sheets", "A4"], tmp_path / "a.pdf")):
            with ann.page.expect_download() as download:
                for name in ("Menu", *entries):
                    ann.press(name)
            download.value.save_as(path)
        assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
        replayed = runner.invoke(app, ["replay", str(save), "--json"])
        assert replayed.exit_code == 0 and json.loads(replayed.stdout)["scores"] == ann.totals()

        ann.press("Challenge")
        ann.page.goto(ann.page.get_by_label("Link", exact=True).input_value())
        ann.sees("A challenge")
        ann.page.goto(f"{address}#/")
        ann.sees("Finished")
        assert {url for url in ann.requests if not url.startswith(address)} == set()
        assert any(url.endswith("pyodide.asm.wasm") for url in ann.requests)
