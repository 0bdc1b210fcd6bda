"""The page credits a pack and a map's data, and an author's markup stays text."""

import pytest
from browsing import PHONE
from playwright.sync_api import expect

from linework.engine.table.library_menu import LibraryMenu

pytestmark = pytest.mark.thorough
FILES = {
    "pack.yaml": "format: 2\nname: seaside\nversion: 1.10\nauthor: <b>Ann</b>\nlicence: CC-BY-4.0\n",
    "maps/bay.yaml": "format: 2\nextends: london\nname: Bay\nfor: london\ncredits: 'Data: <img src=x> the harbour.'\n",
    "variants/gift.yaml": "format: 2\nextends: london\nname: Gift\nscoring: {new gift: 3}\n",
}
CREDIT = "From the pack seaside 1.10, by <b>Ann</b> (CC-BY-4.0)."


def test_a_pack_is_credited_from_the_menu_to_the_board(start_server, person, tmp_path, monkeypatch):
    monkeypatch.setenv("LINEWORK_HOME", str(tmp_path))
    for name, text in FILES.items():
        (path := tmp_path / "packs" / "seaside" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    server, ann = start_server(LibraryMenu()), person(PHONE)
    ann.set_up(server.link, "Next Station: London")
    page = ann.page
    expect(page.locator("label", has_text="Gift")).to_contain_text(CREDIT)
    page.locator(".maps button", has_text="Bay").click()
    expect(page.locator(".showcase")).to_contain_text(CREDIT)
    ann.press("Start")
    expect(page.locator(".map-credit")).to_have_text("Data: <img src=x> the harbour.")
