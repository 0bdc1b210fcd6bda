"""The manual's game on printed routes is played in a real browser, with its boxes on the board."""

import re

import pytest
from playwright.sync_api import expect
from support import ROOT

from linework.engine.records import open_saved, saved_games
from linework.engine.table.library_menu import LibraryMenu

pytestmark = pytest.mark.thorough


def test_it_is_played_by_taps_and_its_trams_are_ticked_off(start_server, person, tmp_path):
    page = (ROOT / "docs/make/examples.md").read_text(encoding="utf-8")
    rules = re.search(r"# file: last-tram.yaml\n(.*?)```", page, re.DOTALL)[1]
    assert rules.partition("\ndisplay:")[0].count("\n") < 100
    (game := tmp_path / "last-tram.yaml").write_text(rules, encoding="utf-8")
    ann = person()
    ann.start(start_server(LibraryMenu(game)).link, "Last Tram")
    boxes = ann.page.locator(".drawing .boxes")
    expect(boxes).to_have_count(5 + 12)  # a stalk for each route, and a box for each tram
    ann.play_out()
    state = open_saved(next(saved_games()).path).state
    assert state.is_over and ann.totals() == list(state.scores)
    sent = state.evaluate("count(player.sent)")
    expect(boxes).to_have_count(5 + 12 + sent)
    expect(ann.page.get_by_role("group", name="Trams", exact=True).locator(".ticked")).to_have_count(sent)
