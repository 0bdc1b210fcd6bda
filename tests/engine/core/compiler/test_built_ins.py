"""The registry of built-in functions."""

import re

import pytest
import yaml

import linework
from linework.engine.core.compiler.language.builtins import BUILT_INS


@pytest.fixture(scope="module")
def london():
    return linework.load("london").start(1)


@pytest.mark.parametrize("row", BUILT_INS.values(), ids=BUILT_INS)
def test_a_row_s_words_name_only_arguments_that_it_has(row):
    named = set(re.findall(r"\{(\w+)\}", row.words)) - {"ranks"}  # the words for all of a route's later arguments
    assert named <= set("abcdef"[: row.forms[0].count(",") + 1])


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("reach(D3)", "Write reach(POINTS, LINKS)."),
        ("reach(D3, links, links)", "Write reach(POINTS, LINKS)."),
        ("max()", "Write max(NUMBER for x in SET), or max(a, b, ...)."),
        ("can(player)", "Write can(PLAYER, ACTION), or can(PLAYER, ACTION, CHOICE, ...)."),
    ],
)
def test_a_wrong_number_of_arguments_is_answered_with_the_row_s_forms(london, formula, advice):
    with pytest.raises(linework.DefinitionError, match=re.escape(advice)):
        london.evaluate(formula)


OWN_NAMES = {
    "helper with a value": ("define: {NAME(p): p.number + 1}", "NAME(point) + point.NAME - 5"),
    "helper of a route": (
        "define: {NAME(trip): trip.cost + 1}",
        "cheapest(A1, point, points, links for p in players, 1, 0).NAME",
    ),
    "helper": ("define: {NAME: point.number}", "NAME + NAME() - 3"),
    "state": ("state: {game: {NAME: 3, got: 0}}", "NAME"),
    "field": ("pieces: {cards: {ace: {NAME: 3}}}", "ace.NAME"),
    "piece": ("pieces: {cards: {ace: {}, two: {}, NAME: {}}}", "NAME.number"),
    "kind": ("pieces: {NAME: {ace: {}, two: {}, three: {}}}", "count(NAME)"),
}


@pytest.mark.parametrize("name", ["inside", "cheapest_network", "walking", "rides"])
@pytest.mark.parametrize(("declaration", "three"), OWN_NAMES.values(), ids=OWN_NAMES)
def test_a_game_that_already_uses_the_name_of_a_newer_built_in_plays_as_it_did(tmp_path, name, declaration, three):
    rules = yaml.safe_load(
        f"""
        format: 1
        name: Own
        players: {{min: 1, max: 1}}
        map: {{name: Row, grid: C C C}}
        state: {{game: {{got: 0}}}}
        flow: {{turn: {{ask: player1, to: turn}}}}
        prompts: {{turn: Go.}}
        actions: {{go: {{at: turn, choose: {{point: points}}, effect: "got = {three}"}}}}
        scoring: {{got: got}}
        """.replace("NAME", name)
    )
    rules |= yaml.safe_load(declaration.replace("NAME", name))
    (tmp_path / "own.yaml").write_text(yaml.safe_dump(rules, sort_keys=False), encoding="utf-8")
    state = linework.load(tmp_path / "own.yaml").start(1)
    state.play("go C1")
    assert state.evaluate("got") == 3


@pytest.mark.parametrize(
    ("points", "edges"), [("none", 0), ("D3", 0), ("A4", 1), ("A1", 2), ("set(A4, A6, J7)", 2), ("set(A1, J10)", 4)]
)
def test_the_edges_that_points_touch(london, points, edges):
    assert london.evaluate(f"edges_touched({points})") == edges
