"""A translation beside a file: what it replaces, what it leaves alone, and how it travels."""

from pathlib import Path

import pytest

import linework
from linework.engine.checks.validation import validate
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.records import challenge_code

MINE = """format: 2
extends: london
name: Short river
pieces:
  objectives:
    thames: {met: count(player.drawn & map.river) >= 4}
prompts: {turn: Get a move on.}
"""


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "translations").mkdir()
    (tmp_path / "mine.yaml").write_text(MINE, encoding="utf-8")
    return tmp_path / "mine.yaml"


def translate(path, text):
    (path.parent / "translations" / "mine.es.yaml").write_text(f"format: 2\n{text}\n", encoding="utf-8")


def said(game):
    state = game.start(0)
    state.play("pass")
    return game.name, state.prompt(), state.evaluate("objectives.thames.name")


def test_a_game_s_translation_follows_a_variant_s_numbers_and_leaves_its_words(mine):
    assert said(linework.load(mine).in_language("es")) == ("Short river", "Get a move on.", "Cuatro tramos bajo el río")


def test_a_variant_s_translation_changes_no_code_and_is_stored_with_it(mine):
    english = linework.load(mine)
    translate(mine, "name: Río corto\nprompts: {turn: Date prisa.}")
    spanish = linework.load(mine).in_language("es")
    assert spanish.definition.fingerprint == english.definition.fingerprint
    assert challenge_code(spanish, 5) == challenge_code(english, 5)
    stored = Definition.from_data(spanish.definition.to_data())
    assert stored.to_data() == spanish.definition.to_data()
    assert said(Game(stored, language="es"))[:2] == said(spanish)[:2] == ("Río corto", "Date prisa.")


@pytest.mark.parametrize(("edition", "shown"), [("", "Traccia una tratta."), ("9", "Draw two.")])
def test_a_text_in_an_older_copy_of_a_bundled_game_is_translated_only_if_the_rules_are_the_same(edition, shown):
    data = load_definition("london").to_data()
    file = data["files"][0]
    file["text"] = (
        file["text"].replace("Draw one section.", "Draw two.").replace("\nedition: ", f"\nedition: {edition}")
    )
    actions = {each.name: each.about for each in Game(Definition.from_data(data), language="it").actions}
    assert (actions["draw"], actions["pass"]) == (shown, "Non tracciare nulla.")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("pieces: {objectives: {thames: {met: true}}}", "holds only texts"),
        ('prompts: {turn: "{lnie}"}', "lnie"),
        ("pieces: {objectives: {tames: {name: Támesis}}}", "There is no pieces.objectives.tames"),
    ],
)
def test_a_fault_is_shown_in_the_translation(mine, text, says):
    translate(mine, text)
    (fault,) = validate(mine, players=1, options={"powers": True}, games=0)
    assert says in fault.message and (Path(fault.place.source.name).name, fault.place.line) == ("mine.es.yaml", 2)
