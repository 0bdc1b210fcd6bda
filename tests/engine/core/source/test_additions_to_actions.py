from linework import load
from linework.engine.core.source.nodes import plain


def at(definition, action):
    return plain(definition.rules)["actions"][action]["at"]


def test_prompts_are_added_to_those_that_an_action_has(shop):
    assert at(shop.load("actions: {draw: {at: new again}}"), "draw") == ["turn", "again"]
    assert at(shop.load("actions: {leap: {at: [new a, new turn]}}"), "leap") == ["turn", "a"]
    assert at(shop.load("actions: {new hop: {like: leap, at: new a}}"), "hop") == ["turn", "a"]
    assert at(shop.load("actions: {draw: {at: again}}"), "draw") == "again"


def test_stacked_variants_may_each_add_one(shop):
    stacked = shop.load("actions: {draw: {at: new a}}", "actions: {draw: {at: new b}}")
    assert at(stacked, "draw") == ["turn", "a", "b"]
    assert "clash" in shop.faults("actions: {draw: {at: new a}}", "actions: {draw: {at: b}}")[0]


def test_a_list_either_adds_or_replaces(shop):
    assert "a.yaml:3:30: 'b' stands among" in shop.faults("actions: {draw: {at: [new a, b]}}")[0]


def test_an_added_choice_reaches_every_action_that_is_like_it(shop):
    body = """
    define: {holds(power): true, switch_works: true}
    actions:
      draw: {choose: {new pen: pencils}}
      switch: {choose: {pen: remove}}
    """
    state = load(shop.variant(body, extends="london"), players=2, options={"powers": True}).start(1)
    shapes = {(move.action, len(move.text.split())) for move in state.legal_moves(0)}
    assert shapes == {("draw", 2), ("joker", 3), ("switch", 2), ("pass", 1)}
    joker = next(move for move in state.legal_moves(0) if move.action == "joker")
    assert joker.text.endswith(" green") and state.play(joker.text, 0) == joker
