"""Challenge codes and rankings outlive new looks, words, heuristics and rewrites, but not new rules."""

from pathlib import Path

import pytest
from later_release import later_release
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.core.source.definition import load_definition
from linework.engine.formats.editions import identities
from linework.engine.records import challenge_code, open_challenge, open_saved
from linework.engine.records.ranking import rank
from linework.engine.records.verifying import verify

RIVER = "river: 2 * count("
REWRITTEN = {
    "london.yaml": {RIVER: "river: fare * count(", "\ndefine:\n": "\ndefine:\n  fare: 2\n", "Flip a": "Turn a"},
    "london/look.yaml": {"#d9a400": "#aa8800"},
    "london/bots.yaml": {"(100 *": "(101 *"},
}
WITH_AN_OPTION = {"london.yaml": {"options:\n": "options:\n  gentle: {default: false}\n"}}
HOUSE_RULE = "scoring: {new long: {total: 3 * _long}}\ndefine: {new _long: count(player.drawn) / 9}"
LOOKS = """
name: Mine
heuristic: _guess
define: {new _guess: 5, new unused: 1}
labels: {river: Water}
pieces: {cards: {switch: {name: Points, glyph: P}}}
actions: {draw: {about: Draw., require: {no_crossing: {else: Crossed.}}}}
display: {layers: {river: remove}}
map: {extends: london, pieces: {pencils: {green: {colour: "#00ff00"}}}}
"""


def variant(body, name="mine.yaml"):
    Path(name).write_text(f"format: 1\nextends: london\n{body}\n", encoding="utf-8")
    return name


def identity(*call):
    return next(identities(load_definition(*call)))


def test_what_codes_carry_is_pinned():
    """A change here closes codes that people have shared."""
    assert challenge_code(linework.load("london"), 1) == "london:20RV-J7E"
    assert identity(variant(HOUSE_RULE)) == "80c2d36237db"
    assert identity("metromania", [], Path(__file__).parents[2] / "formats/format1/hexagon-map.yaml") == "19c0bc6f4b42"
    assert identity(Path(__file__).parents[2] / "formats/format1/game.yaml") == "3708f00a8b9b"


def test_looks_words_and_guesses_do_not_count():
    assert identity(variant(LOOKS)) == identity("london-es") == identity("london")
    assert identity("london", [variant(HOUSE_RULE), variant(LOOKS, "looks.yaml")]) == identity("mine.yaml")


@pytest.mark.parametrize(
    "change",
    [
        "define: {switch_works: true}",
        "pieces: {cards: {new blank: {name: Blank}}}",
        "pieces: {cards: {switch: {copies: 2}}}",
        "actions: {draw: {require: {no_crossing: remove}}}",
        "options: {powers: true}",
        "map: {extends: london, marks: {centre: D4:F7}}",
    ],
)
def test_rules_count(change):
    assert not {*identities(load_definition(variant(change)))} & {*identities(load_definition("london"))}


def test_a_helper_counts_if_a_rule_uses_it():
    assert identity(variant(HOUSE_RULE)) != identity(variant(HOUSE_RULE.replace("9", "8")))


@pytest.mark.parametrize("name", ["london", "mine.yaml"])
@pytest.mark.thorough
def test_a_code_and_a_ranking_survive_a_rewrite(name, table, tmp_path):
    variant(HOUSE_RULE)
    code = challenge_code(linework.load(name), 7)
    table.saved("before.yaml", linework.load(name))
    with later_release(tmp_path, REWRITTEN):
        table.saved("after.yaml", open_challenge(code).game, luck=2)
        assert challenge_code(linework.load(name), 7) == code
        assert len(rank(["before.yaml", "after.yaml"]).placings) == 2
    assert len(rank(["before.yaml", "after.yaml"]).placings) == 2


def test_a_code_survives_a_new_option_and_can_carry_it(tmp_path):
    code = challenge_code(linework.load("london", players=3, options={"powers": True}), 99)
    with later_release(tmp_path, WITH_AN_OPTION):
        opened = open_challenge(code)
        assert (opened.seed, opened.game.players, opened.game.options["powers"]) == (99, 3, True)
        assert not opened.game.options["gentle"]
        opened = open_challenge(challenge_code(linework.load("london", options={"gentle": True}), 5))
        assert (opened.seed, opened.game.options["gentle"]) == (5, True)


def test_a_new_edition_is_another_game_and_the_old_one_keeps_its_codes(table, tmp_path):
    code = challenge_code(table.game("london"), 7)
    table.saved("before.yaml", table.game("london"))
    with later_release(tmp_path, {"london.yaml": {RIVER: "river: 9 * count(", "edition: 1": "edition: 2"}}):
        assert challenge_code(linework.load("london"), 7) != code
        table.saved("old.yaml", open_challenge(code).game, luck=2)
        table.saved("new.yaml", linework.load("london"))
        assert list(rank(["before.yaml", "old.yaml", "new.yaml"]).refused) == [Path("new.yaml")]
        assert verify(open_saved("before.yaml")).faults == ()


def test_a_save_is_held_to_the_edition_that_it_claims(table, tmp_path):
    with later_release(tmp_path, {"london.yaml": {RIVER: "river: 50 + 2 * count("}}):
        table.saved("cheat.yaml", linework.load("london"))
    table.saved("honest.yaml", table.game("london"))
    ranking = rank(["cheat.yaml", "honest.yaml"])
    assert "the game goes otherwise" in str(ranking.refused[Path("cheat.yaml")][0])


def test_a_one_file_copy_is_the_same_game_until_it_is_edited(table):
    stack = linework.load("london", variants=[variant(HOUSE_RULE)])
    Path("ours.yaml").write_text(CliRunner().invoke(app, ["show", "mine.yaml"]).stdout, encoding="utf-8")
    assert open_challenge(challenge_code(stack, 3), linework.load("ours.yaml")).seed == 3
    table.edit("ours.yaml", RIVER, "river: 3 * count(")
    with pytest.raises(linework.UsageError, match="differs"):
        open_challenge(challenge_code(stack, 3), linework.load("ours.yaml"))
