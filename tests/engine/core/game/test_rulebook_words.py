import pytest

import linework


@pytest.fixture(scope="module")
def start():
    return linework.load("london").start(1)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("map.centre overlaps map.tourist_sites", True),
        ("not A1 overlaps map.centre", True),
        ("none overlaps map.centre or map.centre overlaps none", False),
        ("set(F4, G4) within map.centre", True),
        ("map.centre within set(F4, G4)", False),
        ("none within map.centre and map.centre - F4 within map.centre", True),
        ("map.centre & A1 is empty and map.centre is not empty", True),
        ("F4.symbol is empty and not A1.symbol is empty", True),
        ("A1.symbol matches pentagon and F4.symbol matches pentagon", True),
        ("A1.symbol matches symbols.circle", False),
        ("A1.symbol matches any and A1.symbol matches any of symbols", True),
        ("count(none | map.tourist_sites)", 5),
    ],
)
def test_values(start, formula, value):
    assert start.evaluate(formula) == value


@pytest.mark.parametrize(
    ("formula", "told"),
    [
        ("map.centre overlaps map.river", "links"),
        ("turn is empty", "a set is needed"),
        ("turn matches 2", "Write '=='"),
        ("turn is 2", "Write '=='"),
        ("points not within map.centre", "Put the 'not' in front"),
    ],
)
def test_misuse(start, formula, told):
    with pytest.raises(linework.DefinitionError, match=told):
        start.evaluate(formula)


def test_an_author_may_use_each_word_as_a_name(game_from):
    game = game_from("""
        extends: london
        pieces: {new words: {any: {}}}
        state: {game: {new within: set of points, new is: 1}, players: {new matches: 2}}
        define: {new overlaps(empty): empty + 3, new empty: 4}
    """)
    formula = "overlaps(is) + player.matches + empty + any.number + count(matches for matches in within | A1)"
    assert game.start(1).evaluate(f"{formula} if within within within and within is empty else 0") == 12
