"""Rules are built in a real browser, by picking words and typing only names and numbers."""

import shutil
from pathlib import Path

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect
from studio_browsing import Maker, studio_server
from typer.testing import CliRunner

from linework.cli.main import app

RULES = {
    "london": [
        "Way to score | Score 2 for each thing | 7 | line of yours"
        " | +that | touches all four edges of the board | Edge to edge",
        "Objective | some thing is or does something | line of yours | has so many stations | at least 2 | 5"
        " | circle / triangle / … stations | triangle | Five triangles",
        "Restriction | A section may not or must | may not be or do something | be diagonal"
        " | +and | and be or do something | follow a diagonal section | ",
        "Card | It is … card that …, and its section may not or must | a Street | is a joker"
        " | must be or do something | end at a station | tourist site | Sightseeing",
        "Power | Once in this pencil's round, you may draw a section and break a rule"
        " | cross your other sections | Bridge",
    ],
    "metromania": ["Way to score | Score 2 for each thing | station | +that | is beside the park | Park side"],
    "wayleave": [
        "Way to score | Score 5 if you have the most things, even in a tie | 10 | towns on your routes | Most towns"
    ],
    "byways": ["Way to score | Lose 1 for each thing | 2 | village | +that | is empty | Ghost villages"],
}
"""For each rule: its sort, what is picked or typed, and its name if it has one."""


@pytest.fixture
def maker(menu, tmp_path, person):
    (folder := tmp_path / "made").mkdir()
    for game in RULES:
        (folder / f"our-{game}.yaml").write_text(f"format: 2\nextends: {game}\nname: Our {game}\n")
    server = studio_server(menu, folder)
    maker = Maker(person(DESKTOP), server.link)
    maker.folder = folder
    yield maker
    server.stop()


def edit(maker, game):
    maker.page.get_by_role("link", name=f"Our {game}").click()
    maker.page.wait_for_selector(".editing")


@pytest.mark.thorough
def test_eight_rules_are_built_and_play_as_their_checks_say(maker):
    for game, rules in RULES.items():
        edit(maker, game)
        for *words, name in (rule.split(" | ") for rule in rules):
            maker.build(*words, name=name)
        maker.person.sees("No faults")
        maker.page.get_by_label("All files").click()
    checks = shutil.copy(Path(__file__).with_name("built_rules.yaml"), maker.folder)
    result = CliRunner().invoke(app, ["check", str(checks)])
    assert result.exit_code == 0 and "8 passed" in result.output, result.output


@pytest.mark.thorough
def test_a_sentence_lights_the_board_opens_again_and_comes_out_cleanly(maker, node_modules):
    page, file = maker.page, maker.folder / "our-london.yaml"
    first = file.read_text()
    edit(maker, "london")
    maker.person.press("Way to score")
    maker.pick("Score 2 for each thing", "tourist site")
    expect(page.locator(".builder .remarks")).to_contain_text("Tourist sites: 5. It scores 10.")
    expect(page.locator(".builder .lit circle")).to_have_count(5)
    assert not maker.person.violations(node_modules)
    page.locator(".builder").get_by_label("Name").fill("Sights")
    maker.person.press("Add it")
    page.get_by_label("Reword Sights").click()
    maker.pick("+that", "is north of the river")
    expect(page.locator(".builder .lit circle")).to_have_count(3)
    maker.person.press("Change it")
    maker.person.sees("for each tourist site that is north of the river.")
    page.get_by_label("Take out Sights").click()
    expect(page.get_by_label("Take out Sights")).to_have_count(0)
    assert file.read_text() == first
