"""Formulas have the values that the manual gives them."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT

import linework
from linework.engine.core.compiler.language.builtins import BUILT_INS
from linework.engine.core.compiler.language.statements import COMMANDS


@pytest.fixture(scope="module")
def london():
    state = linework.load("london").start(manual=True)
    state.play("pass")
    for card, move in (("street-square", "D3 G3"), ("street-circle", "G3 G4"), ("street-joker", "G4 G7")):
        state.supply(card)
        state.play(move)
    state.supply("underground-square")
    return state


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * 3 - -4", 11),
        ("-7 / 2", -4),
        ("-7 % 3", 2),
        ("010", 10),
        ("turn * turn / (turn - 1)", 5),
        ("1 if turn > 4 else 2 if turn > 3 else 3", 2),
        ("not turn == 4 or true and false", False),
        ("10 / (turn - 4) if turn != 4 else 0", 0),
        ("count(p for p in points if p.x != 0 and 9 / p.x == 1 and p.y == 0)", 3),
        ("line.stations", ["D3", "G3", "G4", "G7"]),
        ("line.stations - line.ends + A1", ["A1", "G3", "G4"]),
        ("line.stations & map.centre | J10", ["G4", "G7", "J10"]),
        ("G3 in line.stations and A1 not in line.stations", True),
        ("none in line.stations", False),
        ("line.sections.to.symbol", ["circle", "square"]),
        ("line.latest == 'g4 g7'", True),
        ("line.pencil.power", None),
        ("line.pencil.power.number", 0),
        ("F4.symbol.points", []),
        ("card.name", "Underground square"),
        ("players.name", "error"),
        ("tourist_track[4] + tourist_track[99] + tourist_track[-5]", 31),
        ("count(line.sections)", 3),
        ("count(s.diagonal for s in line.sections)", 0),
        ("count(p.symbol for p in line.stations)", 3),
        ("sum(s.length for s in line.sections)", 7),
        ("max(s.length for s in line.sections if s.from != G4)", 3),
        ("min(s.length for s in line.sections) + min(5, turn) + max(1, 2, 3)", 8),
        ("max(p.x for p in line.circled) + min(p.x for p in line.circled)", 0),
        ("max(-p.x for p in line.stations)", -3),
        ("abs(1 - turn)", 3),
        ("all(p.y > 1 for p in line.stations) and any(p.y == 6 for p in line.stations)", True),
        ("all(false for p in line.circled)", True),
        ("first(p for p in line.stations if p.y > 2)", "G4"),
        ("first(line.circled)", None),
        ("set(next(green), next(blue), next(one of pencils))", ["green", "pink"]),
        ("overlap(s.points for s in line.sections, 2)", ["G3", "G4"]),
        ("overlap(p.neighbours for p in set(A1, B1, C1), 3)", ["B2"]),
        ("angle('D3-G3', 'G3-G4') + 1000 * angle('G3-G4', 'G4-G7')", 180090),
        ("angle('G3-G4', 'G4-F5') + 1000 * angle('D3-G3', 'G3-F4')", 45135),
        ("crosses('E1-G3', line.sections)", False),
        ("crosses('F1-F4', line.sections)", True),
        ("ends(line.sections)", ["D3", "G7"]),
        ("networks(line.sections + 'A1-B1')", 2),
        ("reach(G3, line.sections)", ["G3", "G4", "G7"]),
        ("distance(D3, G7, line.sections) + 10 * distance(G7, D3, line.sections)", 533),
        ("cheapest(G7, D3, line.stations - G3, l.sections for l in lines, 2, 5).cost", 4),
        ("cheapest(G7, A1, points, l.sections for l in lines, 2, 5).exists", False),
        ("can(player, draw, 'D3-D2') and not can(player, draw, 'D3-E4')", True),
        ("score(player, line) + 100 * score(player, line, line_player1_pink)", 6),
        ("score(player)", 6),
    ],
)
def test_value(london, formula, value):
    if value == "error":
        with pytest.raises(linework.DefinitionError, match="has its own 'name'"):
            london.evaluate(formula)
    else:
        assert london.evaluate(formula) == value


def test_the_manual_lists_every_built_in_effect_and_attribute(london):
    manual = (ROOT / "docs/reference/language.md").read_text(encoding="utf-8")
    rows = [line for line in manual.splitlines() if line.startswith("| ")]
    documented = {name for row in rows for name in re.findall(r"`(?:NAME = )?([a-z_]+)\(", row.split(" | ")[0])}
    assert documented == {*BUILT_INS, *COMMANDS, "draw", "roll"}
    vocabulary = london.game.compilation.vocabulary
    for kind in ("points", "links", "symbols", "cells", "flanks"):
        (row,) = (row for row in rows if row.startswith(f"| `{kind}` |"))
        assert set(re.findall(r"`(\w+)`", row.split(" | ")[1])) == set(vocabulary.tables[vocabulary.kinds[kind]])


ABOUT_A_LINK = st.sampled_from(
    [
        "s.from in line.ends",
        "s.to in line.stations",
        "s.to not in map.centre",
        "s in map.river",
        "s not in line.sections",
        "s.reverse in line.sections",
        "s.to.symbol == card.symbol",
        "s.to.symbol == line.pencil.departure.symbol",
        "s.from.symbol == one of symbols",
        "s.from == line.latest.to",
        "s.length > turn - 3",
        "s.diagonal",
        "s.crossing & player.drawn",
        "switched",
        "line.sections",
        "any(o.to == s.from for o in line.sections)",
        "s.to.symbol in deck.symbol",
    ]
)
CONDITIONS = st.recursive(
    ABOUT_A_LINK,
    lambda inner: (
        st.builds("not ({})".format, inner)
        | st.builds("({}) {} ({})".format, inner, st.sampled_from(["and", "or"]), inner)
        | st.builds("(true and ({})) if {} else (true and ({}))".format, inner, inner.map("({})".format), inner)
    ),
    max_leaves=5,
)


@settings(max_examples=150)
@given(CONDITIONS)
def test_filtering_a_whole_set_agrees_with_asking_each_member(london, condition):
    one_by_one = london.evaluate(f"set(s if ({condition}) else none for s in links)")
    assert london.evaluate(f"set(s for s in links if ({condition}))") == one_by_one


WORD_LIST = """( ) ( ) , . . + - * / % & | == < in not and or if else for x x of one set 0 1 7 999999999999999 'a' "D3"
none true line player lines players points links cards card deck turn map river districts options powers texts stations
sections to symbol name number [ ] tourist_track holds on_lines seat draw D3 circle { } ; = é \x00"""
WORDS = WORD_LIST.split() + [f"{name}(" for name in BUILT_INS]
FORMULAS = [
    "count(d for d in map . districts if d . points & line . stations )",
    "max( count( d . points & line . stations ) + 1 for d in map . districts )",
    "overlap( l . stations for l in player . lines , 2 )",
    "cheapest( D3 , G7 , points , l . sections for l in lines , 1 , 3 ) . lines",
    "tourist_track [ turn * 2 ] if holds ( powers . joker ) else score( player , line , line )",
    "can( player , draw , first( links ) ) or next( card ) . symbol == none",
    "set( line . latest . to , D3 ) | reach( D3 , links ) - placed( cells , none , none ) . corners",
]


def test_mangled_formulas_give_a_value_or_a_placed_fault(london):
    random, outcomes = Random(1), set()
    for _ in range(4000):
        words = random.choice(FORMULAS).split()
        for _ in range(random.randint(1, 2)):
            at = random.randrange(len(words))
            words[at : at + random.randint(0, 2)] = random.choices(WORDS, k=random.randint(0, 1))
        try:
            london.evaluate(" ".join(words))
            outcomes.add("value")
        except linework.DefinitionError as error:
            assert error.faults[0].place, words
            outcomes.add("fault")
    assert outcomes == {"value", "fault"}
