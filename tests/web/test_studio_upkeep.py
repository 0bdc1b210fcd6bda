"""Faulty parts, checks and files, in a real browser."""

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect
from studio_browsing import Maker, studio_server

HEAD = "format: 2\nextends: london\nname: Ours\n"
SOUND = HEAD + "scoring:\n  new gift: 5\n"
CARD = "pieces:\n  cards:\n    new wild: {name: Wild one, symbol: circel}\n"

pytestmark = pytest.mark.thorough


@pytest.fixture
def opening(menu, person, tmp_path):
    server = studio_server(menu, tmp_path)

    def open(text):
        (tmp_path / "ours.yaml").write_text(text)
        maker = Maker(person(DESKTOP), server.link)
        maker.page.get_by_role("link", name="Ours").click()
        maker.wait()
        return maker

    yield open
    server.stop()


def test_nothing_in_a_faulty_variant_is_invisible(opening, tmp_path):
    maker = opening(SOUND + CARD)
    page = maker.page
    expect(page.get_by_role("group", name="Faulty: Cards › Wild one")).to_contain_text("Did you mean 'circle'?")
    expect(page.get_by_label("Gift: 5")).to_have_count(1)
    page.get_by_role("button", name="Cards › Wild one").click()
    page.get_by_label("Mend it here").fill("circle")
    page.keyboard.press("Enter")
    for card in ("Wild one", "Street circle", "Street joker"):
        expect(page.get_by_role("spinbutton", name=card, exact=True)).to_have_value("1")
    page.get_by_role("spinbutton", name="Street joker").fill("-1")
    page.keyboard.press("Enter")
    maker.person.sees("That needs a whole number from 0 to 99.")

    line = page.locator("#part-scoring").get_by_role("switch", name="Line", exact=True)
    line.click()
    expect(page.get_by_role("group", name="Faulty: Scoring › Line")).to_contain_text("uses it")
    expect(line).not_to_be_checked()
    maker.person.press("Put it back")
    expect(line).to_be_checked()
    assert (tmp_path / "ours.yaml").read_text() == SOUND + CARD.replace("circel", "circle")

    page.get_by_label("River: 2").fill("6")
    page.keyboard.press("Enter")
    page.get_by_label("River: 6").wait_for()
    line.click()
    expect(page.locator(".book").get_by_role("alert")).to_contain_text("would erase your own change")
    expect(line).to_be_checked()


def test_a_check_follows_the_changes_and_a_file_is_renamed_and_deleted(opening, tmp_path):
    maker = opening(SOUND)
    page, person = maker.page, maker.person
    maker.play(5)
    person.press("Keep as a check")
    person.sees("Kept as a check")
    page.get_by_label("Gift: 5").fill("6")
    page.keyboard.press("Enter")
    maker.tab("Checks: 1 failing")
    person.press("Show on the board")
    expect(page.locator(".checks .position svg").first).to_be_visible()

    person.press("Hand it on")
    page.get_by_label("Your name").fill("Ann")
    person.press("Raise it")
    person.press("Make the pack")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("a check fails")
    with page.expect_download():
        person.press("Make it anyway")
    person.sees("The last pack was version 1.1")
    page.keyboard.press("Escape")
    person.press("Update")
    expect(page.locator(".checks .badge")).to_have_text("Passes")

    page.get_by_label("All files").click()
    page.get_by_label("Rename Ours").click()
    page.get_by_role("textbox", name="Name").fill("Night bus")
    page.keyboard.press("Enter")
    page.get_by_label("Delete Night bus").wait_for()
    page.get_by_label("Delete Night bus").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    person.sees("“Night bus” is deleted.")
    assert not list(tmp_path.glob("*.yaml"))
    person.press("Undo")
    page.get_by_role("link", name="Night bus").click()
    maker.tab("Checks")
    expect(page.locator(".checks .badge")).to_have_text("Passes")
