"""House rules in a real browser: ticked by a player, and switched in the studio."""

import re

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect
from studio_browsing import Maker, studio_server


def switch(person, title):
    return person.page.get_by_role("switch", name=re.compile(f"^{title}"))


@pytest.mark.thorough
def test_a_player_ticks_two_sets_a_number_and_is_told_of_a_clash(server, person):
    ann = person()
    ann.set_up(server.link, "Next Station: London")
    expect(switch(ann, "A short game")).to_be_hidden()
    ann.page.get_by_text("Choose from").click()
    for title in ("A short game", "Sections may cross"):
        switch(ann, title).check()
        expect(ann.page.get_by_role("heading", level=1)).to_contain_text(title)
    switch(ann, "Overhead crossings").click()
    ann.sees("“Sections may cross” and “Overhead crossings” cannot be played together. Both change this rule")
    expect(switch(ann, "Overhead crossings")).not_to_be_checked()
    rounds = ann.page.get_by_role("spinbutton", name=re.compile("^Rounds"))
    rounds.fill("1")
    rounds.blur()
    expect(ann.page.get_by_role("alert")).to_have_count(0)
    ann.press("Start")
    ann.page.wait_for_selector(".play")
    ann.tap_a_move()
    expect(ann.page.locator(".play")).to_contain_text("1 of 1, turn 1")


@pytest.mark.thorough
def test_the_studio_stacks_one_and_takes_it_off_with_its_number(menu, person, tmp_path):
    (folder := tmp_path / "made").mkdir()
    studio = studio_server(menu, folder)
    try:
        maker = Maker(ann := person(DESKTOP), studio.link)
        maker.begin("Change the rules", "Ours")
        first = (file := folder / "ours.yaml").read_text()
        switch(ann, "A short game").check()
        rounds = ann.page.locator(".house-rule").get_by_label("Rounds", exact=True)
        rounds.fill("3")
        rounds.blur()
        expect(ann.page.locator("#part-options").get_by_label("Rounds", exact=True)).to_have_count(0)
        ann.page.get_by_text("Play 3 rounds").first.wait_for()
        assert "house_rules: [short-game]" in file.read_text()
        switch(ann, "A short game").uncheck()
        expect(rounds).to_have_count(0)
        assert file.read_text() == first
    finally:
        studio.stop()
