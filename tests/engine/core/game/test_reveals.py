"""A rule whose play would show a secret must declare it, and no other rule has to."""

import re

import pytest

import linework
from linework.engine.core.translation import speaking
from linework.engine.formats.editions import identities
from linework.engine.rulebook.contents import rulebook

GAME = """\
format: 2
name: Gems
map: {name: Dot, grid: C S}
players: {min: 2, max: 3}
options:
  spying: {default: false}
pieces:
  cards: {ruby: {worth: 3}, jade: {worth: 2}, opal: {worth: 1}, onyx: {worth: 1}, jet: {worth: 1}}
  seals: {wax: {back: 1}, lead: {back: 1}, tin: {back: 1}, gold: {back: 2}, iron: {back: 2}, zinc: {back: 2}}
  omens: {sun: {}, rain: {}}
state:
  game:
    deck: {pile of: cards, starts_with: cards}
    table: {bag of: cards}
    weather: {pile of: omens, starts_with: omens}
    top: one of cards
    pot: 0
  players:
    hand: {hand of: cards}
    sealed: set of seals
define:
  size_of(zone): count(zone)
flow:
  deal: {for: player in players, do: draw 1 from deck to player.hand}
  seal: {deal: seals, into: sealed, size: 2, shows: back}
  # flow
  turns: {in_turn: players, until: pot > 3, ask: player, to: turn}
  # end
scoring: {worth: sum(card.worth for card in player.hand)}
prompts: {turn: Go., extra: Go on.}
actions:
  wait: {at: [turn, extra], effect: pot += 1}
  # actions
triggers:
  idle: {after: wait, do: pot += 0}
  # triggers
"""
SHOW_ALL = "show: {for: p in players, do: reveal(p.hand)}\n  "


@pytest.fixture
def load(tmp_path):
    def load(section, rule, **settings):
        (tmp_path / "gems.yaml").write_text(GAME.replace(f"# {section}", rule), encoding="utf-8")
        return linework.load(tmp_path / "gems.yaml", **settings)

    return load


LEAKS = [
    ("actions", "x: {at: turn, choose: {card: next(player).hand}}", "hand"),
    ("actions", "x: {at: turn, choose: {card: deck}}", "deck"),
    ("actions", "x: {at: turn, when: ruby in player2.hand}", "hand"),
    (
        "actions",
        "x: {at: turn, require: {r: {rule: jet in deck or wax in player1.sealed, else: No.}}}",
        "[deck, sealed]",
    ),
    ("actions", "x: {at: turn, effect: pot = count(deck & ruby)}", "deck"),
    ("actions", "x: {at: turn, effect: top = first(deck)}", "deck"),
    ("actions", "x: {at: turn, let: {lucky: ruby in deck}, effect: if lucky then pot += 1}", "deck"),
    ("actions", "x: {at: turn, effect: for c in next(player).hand do pot += c.worth}", "hand"),
    ("actions", "x: {at: turn, effect: if ruby in deck then offer(extra)}", "deck"),
    ("actions", "x: {at: turn, effect: if ruby in next(player).hand then draw 1 from deck to player.hand}", "hand"),
    ("actions", "y: {at: turn, effect: offer(extra)}\n  x: {at: extra, when: ruby in deck}", "deck"),
    ("actions", "y: {at: turn, effect: reveal(deck)}\n  x: {at: turn, when: ruby in deck}", "deck"),
    ("actions", "x: {at: turn, effect: reveal(player.hand); pot = count(next(player).hand & ruby)}", "hand"),
    ("triggers", "x: {after: wait, when: ruby in next(player).hand, do: pot += 1}", "hand"),
    ("triggers", "x: {after: wait, when: ruby in player.hand, do: pot += 1}", "hand"),
    ("triggers", "x: {after: wait, for: p in players if ruby in p.hand, do: pot += 1}", "hand"),
    ("flow", "x: {when: ruby in deck, do: pot += 1}", "deck"),
    ("flow", "x: {when: ruby in deck, steps: {inner: {ask: player1, to: turn}}}", "deck"),
    ("flow", "x: {while: ruby in deck, do: draw 1 from deck to player1.hand}", "deck"),
    ("flow", "x: {until: ruby in player1.hand, ask: player1, to: turn}", "hand"),
    ("flow", "x: {in_turn: players, until: ruby in deck, ask: player, to: turn}", "deck"),
    ("flow", "x: {in_turn: players, starting_with: first(p for p in players if ruby in p.hand), do: pot += 1}", "hand"),
    ("flow", "x: {ask: set(p for p in players if ruby in p.hand), to: turn}", "hand"),
    ("flow", "x: {do: pot = score(player1)}", "hand"),
    ("flow", SHOW_ALL + "y: {do: draw 1 from deck to player1.hand}\n  x: {do: pot = score(player1)}", "hand"),
    ("flow", SHOW_ALL + "y: {do: pass_on(sealed)}\n  x: {do: pot = count(player1.sealed & wax)}", "sealed"),
]


@pytest.mark.parametrize(("section", "rule", "secrets"), LEAKS)
def test_a_leak_is_an_error_that_gives_the_line_which_mends_it(load, section, rule, secrets):
    with pytest.raises(linework.DefinitionError) as raised:
        load(section, rule)
    (fault,) = raised.value.faults
    line = re.search("'(reveals: .*?)'", fault.hint)[1]
    assert line == f"reveals: {secrets}" and "'x'" in fault.hint and fault.place.line_text.startswith("  x:")
    game = load(section, rule.replace("x: {", f"x: {{{line}, "))
    (entry,) = (each for each in rulebook(game).walk() if each.path == (section, "x"))
    assert "from this about the secret “" + re.search(r"\w+", secrets)[0] in entry.parts[-1]


@pytest.mark.parametrize(
    ("section", "rule"),
    [
        ("actions", "x: {at: turn, when: count(next(player).hand) > 0 and deck is not empty}"),
        ("actions", "x: {at: turn, when: count(players.hand) + count(deck + table) + size_of(deck) > 1}"),
        ("actions", "x: {at: turn, when: sum(1 for c in deck) > count(c for c in player1.hand)}"),
        ("actions", "x: {at: turn, when: count(s for s in player1.sealed if s.back == 1) > 0}"),
        ("actions", "x: {at: turn, when: sun in weather}"),
        ("actions", "x: {at: turn, when: options.spying, choose: {card: deck}}"),
        ("actions", "x: {at: turn, when: ruby in player.hand, choose: {card: player.hand}, effect: pot += card.worth}"),
        ("actions", "x: {at: turn, effect: if ruby in player.hand then pot += 1}"),
        ("actions", "x: {at: turn, effect: top = draw(deck); pot += top.worth}"),
        ("actions", "x: {at: turn, effect: draw 2 from deck to table; move player1.hand to table; pass_on(hand)}"),
        ("actions", "x: {at: turn, effect: for c in deck do pot += 1}"),
        ("actions", "x: {at: turn, effect: reveal(next(player).hand); pot = count(next(player).hand & ruby)}"),
        ("actions", "x: {at: turn, effect: \"if ruby in deck then say('It glitters.')\"}"),
        ("flow", "x: {when: ruby in deck, do: \"say('It glitters.')\"}"),
        ("flow", "x: {when: options.spying, do: pot = score(player1)}"),
        ("flow", "x: {until: deck is empty, do: draw 1 from deck to player1.hand}"),
        ("flow", SHOW_ALL + "x: {do: pot = score(player1)}"),
        ("flow", "show: {in_turn: players, do: reveal(player.hand)}\n  x: {do: pot = score(player1)}"),
        ("end", "x: {when: ruby in deck, do: pot = score(player1)}"),
    ],
)
def test_what_is_public_needs_no_declaration(load, section, rule):
    assert load(section, rule).program.reveals == ()


def test_declaring_changes_no_move_and_no_challenge_code(load):
    rule = "x: {at: turn, choose: {card: player.hand}}"
    plain, declared = load("actions", rule), load("actions", rule.replace("{at", "{reveals: hand, at"))
    assert next(identities(plain.definition)) == next(identities(declared.definition))
    moves = [[move.text for move in game.start(1).legal_moves()] for game in (plain, declared)]
    assert moves[0] == moves[1] and len(moves[0]) == 2


def test_an_action_reveals_what_the_one_that_it_is_like_declares(load):
    rules = "x: {at: turn, reveals: deck, when: ruby in deck}\n  y: {like: x, reveals: hand, choose: {c: player1.hand}}"
    assert dict(load("actions", rules).program.reveals) == {("actions", "x"): ("deck",), ("actions", "y"): ("hand",)}


@pytest.mark.parametrize("name", ["pot", "table", "hnad"])
def test_only_a_secret_can_be_revealed(load, name):
    with pytest.raises(linework.DefinitionError, match=f"There is no secret called '{name}'"):
        load("actions", f"x: {{at: turn, reveals: {name}}}")


@pytest.mark.parametrize(("language", "words"), [("es", "averiguar algo"), ("it", "capire qualcosa")])
def test_the_rulebook_says_so_in_other_languages(load, language, words):
    game = load("actions", "x: {at: turn, reveals: deck, when: ruby in deck}")
    with speaking(language):
        assert any(words in str(entry.parts) for entry in rulebook(game).walk())
