import pytest
from support import sampled

import linework
from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.outline import Outline
from linework.engine.core.source.definition import load_definition


@pytest.fixture
def variant(tmp_path):
    def outline_of(text, **how):
        (path := tmp_path / "variant.yaml").write_text(f"format: 1\nextends: london\n{text}\n", encoding="utf-8")
        return linework.load(path, **how).outline

    return outline_of


def printed(tree: Expression):
    return f"({' '.join(filter(None, [tree.form, tree.word, *map(printed, tree.parts)]))})" if tree.parts else tree.word


def meanings(rule):
    return [(node.word, node.meaning, ".".join(node.declared_at)) for node in rule.expressions() if node.meaning]


def test_a_formula_keeps_its_form_and_gains_types():
    river = linework.load("london").outline["scoring"]["line"]["river"].expression
    assert printed(river) == "(binary * 2 (call count (binary & (attribute sections line) (attribute river map))))"
    assert [str(node.type) for node in river.walk()][:4] == ["a number", "a number", "a number", "a set of links"]


def test_each_name_says_what_it_stands_for(variant):
    outline = variant(
        "scoring: {new odd: count(visited & map.centre) if options.powers and card == cards.switch else 0}"
    )
    assert meanings(outline["scoring"]["odd"]) == [
        ("count", "built-in", ""),
        ("visited", "helper", "define.visited"),
        ("centre", "map", ""),
        ("powers", "option", "options.powers"),
        ("card", "state", "state.game.card"),
        ("switch", "element", "pieces.cards.switch"),
    ]


def test_one_name_means_what_the_compiler_took_it_for():
    outline = linework.load("london").outline
    assert meanings(outline["scoring"]["line"]["river"])[1] == ("line", "local", "")
    assert meanings(outline["actions"]["draw"]["require"]["new_station"]["rule"])[1] == (
        "line",
        "helper",
        "define.line",
    )


def test_a_let_is_looked_up_in_the_action_that_uses_it():
    outline = linework.load("london").outline
    rule = outline["actions"]["draw"]["require"]["matches_card"]["rule"]
    wanted = rule.expression.parts[1]
    assert outline.declaration(wanted, rule).text == "card.symbol"
    assert outline.declaration(wanted, outline["actions"]["joker"]).text == "any of symbols"


def test_a_part_knows_its_place_and_its_variant(variant):
    outline = variant("scoring:\n  line:\n    river: >-\n      count(line.ends)\n      * 17")
    seventeen = outline["scoring"]["line"]["river"].expression.parts[1].span.place
    assert (seventeen.line, seventeen.column, seventeen.length) == (7, 9, 2)
    assert outline["scoring"]["line"]["river"].origin.name.endswith("variant.yaml")
    assert outline["scoring"]["line"]["total"].origin.name == "games/london.yaml"
    assert [rules["scoring"]["line"]["river"].text[:3] for rules in outline.versions] == ["2 *", "cou"]


def test_short_forms_are_spelled_out_and_missing_parts_are_empty(variant):
    outline = variant("scoring: {new flat: 3, tourist_sites: remove}")
    assert (outline["scoring"]["flat"]["total"].path, outline["scoring"]["flat"]["total"].value) == (
        ("scoring", "flat"),
        3,
    )
    gone = outline["scoring"]["tourist_sites"]["total"]
    assert not gone and gone.text == "" and list(gone) == []


def test_a_constant_is_given_only_where_every_use_agrees(variant):
    outline = variant("define:\n  new twice(n): 2 * n\nscoring:\n  new flat: twice(3) + twice(4)")
    assert [node.constant for node in outline["define"]["twice(n)"].expression.walk()] == [None, 2, None]
    assert outline["scoring"]["flat"].expression.constant == 14


def test_effects_loops_choices_and_texts_are_trees_too(variant):
    outline = variant(
        """
actions:
  new wait:
    at: turn
    says: Wait {2 * count(pencils)} turns.
    choose: {turns: 1 to 3}
    effect: for each in lines if each.spent do (each.round += turns; say("{each} waits"))
"""
    )
    wait = outline["actions"]["wait"]
    assert printed(wait["choose"]["turns"].expression) == "(range 1 3)"
    assert printed(wait["effect"].expression.parts[0].parts[0]) == "(loop each lines (attribute spent each))"
    assert meanings(wait["effect"])[-1] == ("each", "local", "")
    assert [part.constant for part in wait["says"].expression.parts] == [None, 8, None]


def test_a_definition_that_does_not_compile_still_has_its_forms(tmp_path):
    (path := tmp_path / "faulty.yaml").write_text(
        "format: 1\nextends: london\nscoring: {new a: nothing + 1, new b: 1 +}"
    )
    scoring = Outline(load_definition(path))["scoring"]
    assert (printed(scoring["a"].expression), scoring["a"].expression.type) == ("(binary + nothing 1)", None)
    assert scoring["b"].expression.form == "unreadable"


@pytest.mark.parametrize("name", sampled(["london", "metromania", "wayleave", "byways"], every=2))
def test_every_formula_that_decides_a_bundled_game_has_a_type(name):
    outline = linework.load(name, players=2).outline
    rules = [rule for key in ("flow", "actions", "scoring", "display") for rule in outline[key].values()]
    formulas = [rule for rule in rules if rule.syntax == "formula" and not isinstance(rule.value, bool)]
    formulas = [rule for rule in formulas if not (rule.name == "icon" and outline["display"]["icons"][rule.text])]
    assert len(formulas) > 20
    assert [rule.path for rule in formulas if rule.expression.type is None and rule.name != "from"] == []
    assert [node.path for node in outline.rules.expressions() if node.form == "unreadable"] == []
