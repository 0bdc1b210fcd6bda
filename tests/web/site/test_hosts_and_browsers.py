"""A published site on a host that gets things wrong, and in a browser that refuses things."""

import json
import shutil
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect
from serving import static_host

from linework.engine.core.source.definition import load_definition
from linework.engine.records import open_saved
from linework.engine.table.library_menu import LibraryMenu
from linework.web.site.publishing import publish

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def site(node_modules, tmp_path_factory):
    folder, options = (
        tmp_path_factory.mktemp("host") / "site",
        dict.fromkeys(["objectives", "powers", "tourist_sites"], False),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(LibraryMenu, "sheets", staticmethod(lambda game, paper: b""))
        publish(
            {"london": load_definition("london")}, folder, players=2, options=options, pyodide=node_modules / "pyodide"
        )
    return folder


@pytest.fixture
def address(site):
    with static_host(site) as address:
        yield address


@pytest.mark.parametrize("is_granted", [False, True])
def test_the_download_is_offered_if_the_browser_will_not_keep_the_games(person, address, tmp_path, is_granted):
    ann = person()
    answer = f"async () => (window.asked = true, {json.dumps(is_granted)})"
    ann.page.add_init_script(f"if (navigator.storage) navigator.storage.persist = {answer}")
    ann.start(address, "", ["here", "easy"])
    ann.tap_a_move()
    ann.wait_for_turn()
    assert ann.page.evaluate("window.asked")
    if not is_granted:
        with ann.page.expect_download() as download:
            ann.press("Download")
        download.value.save_as(tmp_path / "game.yaml")
        assert open_saved(tmp_path / "game.yaml").state.game.players == 2
        ann.press("Not now")
    ann.tap_a_move()
    expect(ann.button("Download")).to_have_count(0)


def test_a_host_need_not_know_the_types_of_pyodide_s_files(person, address, monkeypatch):
    for suffix in (".mjs", ".wasm"):
        monkeypatch.setitem(SimpleHTTPRequestHandler.extensions_map, suffix, "application/octet-stream")
    person().set_up(address, "", ["here", "easy"])


def test_a_page_whose_modules_do_not_load_says_why(person, site, address, tmp_path, monkeypatch):
    ann = person()
    ann.page.goto((site / "index.html").as_uri())
    ann.sees("cannot start from a file on disk")
    shutil.copytree(site, partial := tmp_path / "site", ignore=shutil.ignore_patterns("play", "pyodide"))
    with static_host(partial) as partial_address:
        ann.page.goto(partial_address)
        ann.sees("all of its files and folders were uploaded")
    monkeypatch.setitem(SimpleHTTPRequestHandler.extensions_map, ".js", "text/plain")
    ann.page.goto(address)
    ann.sees("does not serve .js files as JavaScript")
    ann.faults.clear()
    ann.requests[:] = [url for url in ann.requests if not url.startswith("file:")]


def test_a_browser_that_refuses_all_webassembly_is_told_so(person, address, monkeypatch):
    def end_headers(handler, end=SimpleHTTPRequestHandler.end_headers):
        handler.send_header("Content-Security-Policy", "script-src 'self'")
        end(handler)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "end_headers", end_headers)
    ann = person()
    ann.page.goto(address)
    ann.sees("This browser refuses the WebAssembly")
    ann.faults.clear()


def test_bots_play_in_a_browser_that_refuses_their_webassembly(person, site, tmp_path):
    shutil.copytree(site, copy := tmp_path / "site")
    refusal = """
const Module = WebAssembly.Module;
WebAssembly.Module = new Proxy(Module, {
  construct(_, [bytes]) {
    if (!new TextDecoder().decode(bytes).includes("run0")) return new Module(bytes);
    fetch("../index.html?refused");
    throw new WebAssembly.CompileError("too large");
  },
});
"""
    (copy / "site/python.js").write_text((site / "site/python.js").read_text() + refusal)
    with static_host(copy) as address:
        ann = person()
        ann.start(address, "", ["here", "middling"])
        for _ in range(3):
            ann.tap_a_move()
        ann.wait_for_turn()
        assert any(url.endswith("?refused") for url in ann.requests)


def test_a_site_has_its_game_s_guide(person, node_modules, tmp_path, monkeypatch):
    monkeypatch.setattr(LibraryMenu, "sheets", staticmethod(lambda game, paper: b""))
    publish({"wayleave": load_definition("wayleave")}, tmp_path / "site", players=2, pyodide=node_modules / "pyodide")
    with static_host(tmp_path / "site") as address:
        ann = person()
        ann.page.goto(address)
        for button in ("Learn to play", "Next", "Show me", "Confirm"):
            ann.press(button)
        ann.sees("Take the green one from the market.")
        ann.page.reload()
        ann.sees("A ticket names two towns.")
