"""Other games' boards and a printed sheet, drawn in a real browser by tapping and filling in forms."""

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect
from studio_browsing import Maker, studio_server

import linework


@pytest.fixture
def studio(menu, tmp_path):
    yield (server := studio_server(menu, tmp_path))
    server.stop()


@pytest.mark.thorough
def test_routes_tickets_cells_tiles_and_a_sheet_are_drawn(studio, tmp_path, person):
    maker = Maker(person(DESKTOP), studio.link)
    page = maker.page

    def enter(label, text):
        page.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")

    def value(name, formula):
        return linework.load(tmp_path / f"{name}.yaml").start(0).evaluate(formula)

    maker.begin("Draw a map", "Towns", For_the_game="Wayleave")
    maker.tab("Sheet")
    maker.drag((4.5, 4))
    maker.use("Move")
    page.locator('[data-station="S7"]').click()
    enter("Name of S7", "Quay")
    maker.use("Routes")
    maker.drag((4.5, 4), (8, 4))
    enter("Length", "4")
    page.get_by_label("Colour").select_option("blue")
    maker.person.press("Make it double")
    maker.use("Tickets")
    maker.drag((4.5, 4), (1, 4))
    expect(page.locator(".choices b")).to_have_text("Quay – S6")
    enter("Points", "9")
    maker.use("Lakes")
    maker.drag((6, 3.5), (7, 3.5), (7, 4.5), (6, 4.5))
    expect(page.locator(".printed")).to_contain_text("water")
    assert value("towns", "sum(r.length for r in Quay.links & map.water if r.colour == blue) + Quay_S6.points") == 17

    page.get_by_label("All files").click()
    maker.begin("Draw a map", "Valley", For_the_game="Byways")
    maker.tab("File")
    maker.drag((7, 1))
    maker.use("Marks")
    maker.drag((2, 2), (3, 2))
    maker.use("Exits", "Rail exits")
    expect(page.locator(".sketch [data-mark=villages]")).to_have_count(2)
    maker.drag((7.5, 1))
    maker.use("Tiles", "New tile")
    page.locator("[data-tile=tile_1].chosen").wait_for()
    maker.use("Tiles", "Rail")
    maker.drag((2.5, 4.5), (3.5, 4.5))
    maker.use("Dice", "Fourth")
    maker.drag((3, 4.5))
    expect(page.locator(".sketch .chosen")).to_have_count(4)
    assert "H2_east" in value("valley", "map.rail_exits")
    assert value("valley", "count(tile_1.layouts.rail) > 0 and tile_1 in fourth.faces")

    page.get_by_label("All files").click()
    maker.begin("Change the rules", "Tidy", Of_the_game="Byways")
    maker.tab("Sheet")
    maker.person.press("Add a part")
    page.get_by_label("Its heading").fill("Squares drawn")
    page.get_by_label("Made of").select_option("track")
    maker.person.press("Add it")
    enter("The number", "28")
    page.get_by_label("On screen, filled by").select_option("count(player.filled)")
    page.get_by_label("Where").select_option("right")
    expect(page.locator(".printed")).to_contain_text("Squares drawn")
    expect(page.locator(".printed text", has_text="27")).to_have_count(1)
    assert "track: 28" in (tmp_path / "tidy.yaml").read_text()
