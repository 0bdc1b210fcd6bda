"""Published games in a real browser, from a plain static server, with Pyodide from its npm package."""

import json

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect
from serving import static_host
from typer.testing import CliRunner

from linework.cli.main import app
from linework.engine.records import open_saved

pytestmark = pytest.mark.thorough
_ONE_SEED = "import random; random.SystemRandom.randrange = lambda self, stop: 7\n"
_UNTIL_BYTECODE_IS_KEPT = """async () => {
  const { Store } = await import(new URL("site/database.js", location.href));
  for (let tries = 0; tries < 600; tries++) {
    if (await new Store("linework-bytecode", "bytecode").get("latest")) return true;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


@pytest.mark.parametrize(
    ("game", "seats", "fixed", "is_precompiled"),
    [
        ("london", ["here"], ["--option", "objectives", "--option", "powers"], True),
        ("metromania", ["here", "easy"], [], False),
    ],
    ids=["london", "metromania"],
)
def test_a_published_game_is_played_to_its_end(
    person, node_modules, tmp_path, monkeypatch, game, seats, fixed, is_precompiled
):
    if not is_precompiled:
        monkeypatch.setattr("linework.web.site.building.bytecode_of", lambda files: None)
    site, save, runner = tmp_path / "site", tmp_path / "game.yaml", CliRunner()
    call = ["publish", game, "-o", site, "--pyodide", node_modules / "pyodide", "-p", len(seats), *fixed]
    assert runner.invoke(app, list(map(str, call))).exit_code == 0
    manifest = json.loads((site / "site.json").read_text())
    (site / "site.json").write_text(json.dumps(manifest | {"start_up": manifest["start_up"] + _ONE_SEED}))
    with static_host(site) as address:
        ann = person(DESKTOP)
        ann.start(address, "", seats)
        for _ in range(6):
            ann.tap_a_move()
        ann.wait_for_turn()
        before = ann.page.inner_html(".drawing")
        assert any(url.endswith("-bytecode") for url in ann.requests) == is_precompiled
        ann.press("Hint")
        expect(ann.page.get_by_role("group", name="Hints")).to_be_visible()
        assert ann.page.evaluate(_UNTIL_BYTECODE_IS_KEPT)
        fetched = len(ann.requests)
        ann.page.reload()
        ann.wait_for_turn()
        assert ann.page.inner_html(".drawing").count("<") == before.count("<")
        assert not any(url.endswith("-bytecode") for url in ann.requests[fetched:])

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
        assert open_saved(save).state.seed == 7

        ann.press("Challenge")
        ann.page.goto(ann.page.get_by_label("Link", exact=True).input_value())
        ann.sees("A challenge")
        ann.page.goto(f"{address}#/")
        ann.sees("Finished")
        assert {url for url in ann.requests if not url.startswith(address)} == set()
        assert any(url.endswith("pyodide.asm.wasm") for url in ann.requests)
