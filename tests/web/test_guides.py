"""The guided first games and the count at the end, played by touch on a small phone."""

import pytest
from browsing import PHONE
from playwright.sync_api import expect

from linework.engine.records import saved_games
from linework.engine.table.setup import Setup

GAMES = ["wayleave", "metromania", "london", "byways"]


def learner(server, person, game, **settings):
    ann = person(PHONE, viewport={"width": 360, "height": 640}, **settings)
    ann.page.goto(server.link)
    ann.page.locator(f"a[href='#/new/{game}']").click()
    ann.press("Learn to play")
    return ann


def follow(ann, steps):
    """Does what each step says, up to the last."""
    for number, step in enumerate(steps, 1):
        expect(ann.page.locator(".guide p")).to_have_text(f"{number}/{len(steps)} {step.text}")
        expect(ann.page.locator(".guide")).to_be_in_viewport(ratio=1)
        if number < len(steps):
            expect(ann.page.locator(".marks .lit > *")).to_have_count(len(step.lights))
            if step.move:
                ann.button("Show me").click()
            ann.page.locator(".actions .primary:enabled").press("Enter")


@pytest.mark.thorough
@pytest.mark.parametrize("game", GAMES)
def test_a_guide_is_played_to_its_end_and_leaves_nothing_behind(server, menu, person, game):
    ann = learner(server, person, game)
    follow(ann, menu.start_guide(Setup(game)).guide.steps)
    ann.press("Set up a game")
    expect(ann.button("Start")).to_be_visible()
    assert list(saved_games()) == []
    assert ann.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('token'))") == []


@pytest.mark.thorough
def test_a_wrong_move_is_turned_back_and_the_guide_can_be_left(server, person):
    ann = learner(server, person, "london")
    ann.press("Next")
    ann.press("Pass")
    ann.press("Confirm")
    ann.sees("That is allowed, but the guide has another plan. Try “Show me”.")
    ann.press("Undo")
    ann.sees("1/11")
    ann.press("Leave the guide")
    expect(ann.button("Start")).to_be_visible()


@pytest.mark.thorough
def test_a_train_runs_during_the_count(server, menu, person):
    ann = learner(server, person, "metromania", reduced_motion="no-preference")
    follow(ann, menu.start_guide(Setup("metromania")).guide.steps)
    moving = "document.querySelector('.marks .running')?.getAnimations().length > 0"
    ann.page.wait_for_function(f"() => {moving}")
    ann.press("Skip")
    assert ann.totals()[0] == 23


@pytest.mark.thorough
def test_with_less_motion_the_rows_are_turned_by_hand(server, menu, person):
    ann = learner(server, person, "metromania")
    follow(ann, menu.start_guide(Setup("metromania")).guide.steps)
    ann.press("Row by row")
    for heading in ("Stations", "Unfinished lines"):
        expect(ann.page.locator(".count")).to_contain_text(heading)
        ann.press("Next")
    expect(ann.page.locator(".count")).to_contain_text("Trip: A")
    assert ann.page.evaluate("document.querySelector('.marks .running').getAnimations().length") == 0
    assert ann.totals()[0] == 11


@pytest.mark.thorough
def test_a_sideways_phone_offers_the_guide_without_scrolling(server, person):
    ann = person(PHONE, viewport={"width": 640, "height": 360})
    ann.page.goto(server.link)
    ann.page.locator("a[href='#/new/metromania']").click()
    ann.button("Learn to play").wait_for()
    box = ann.button("Learn to play").bounding_box()
    assert box["y"] + box["height"] <= 360
