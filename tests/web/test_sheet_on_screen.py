"""The page shows a game's sheet filled in."""

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough


def test_the_score_shows_its_sums_and_the_sheets_parts(server, person):
    (client,) = server.table("byways", "here")
    for _ in range(40):
        if client.look()["scene"]["sheet"][0]["rows"][0]["cells"][2]["ticked"]:
            break
        client.move(lambda choices: choices[0])
    page = person(DESKTOP).take_over(server, client).page
    sheet = page.locator(".score-sheet")
    expect(sheet.get_by_role("group", name="Round").locator(".ticked")).to_have_text(["1", "2", "3"])
    loose = next(row for row in client.parts["scores"][0]["rows"] if row["name"] == "loose_ends")
    expect(sheet).to_contain_text(f"{-loose['points']} × −1")
