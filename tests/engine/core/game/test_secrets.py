"""Whatever a game deals, a view tells nothing of the other hands, and its samples fit what was seen."""

from random import Random

import pytest
from support import sampled

import linework

TABLE = """
players: {min: 2, max: 2}
pieces:
  cards: {each: {red: this.number <= 4}, a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}}
state:
  game: {deck: cards, discards: set of cards, card: one of cards, round: 0}
  players: {hand: set of cards, goals: set of cards}
prompts: {turn: Discard.}
actions:
  discard: {at: turn, choose: {chosen: player.hand}, effect: player.hand -= chosen; discards += chosen}
scoring: {reds: count(c for c in discards if c.red)}
flow:
"""
LAST = "  last: {ask: player1, to: turn}\n"


@pytest.fixture
def after(game_from):
    """The state after some outcomes and moves of a flow."""

    def play(flow, *entries):
        state = game_from(TABLE + "".join(f"  step{n}: {step}\n" for n, step in enumerate(flow)) + LAST).start(
            0, manual=True
        )
        for entry in entries:
            (state.supply if state.chance else state.play)(entry)
        return state

    return play


def guesses(state, *formulas):
    """All that the first player's samples give for some sets."""
    view, random = state.view(0), Random(0)
    samples = (view.sample(random) for _ in range(150))
    return {" ".join("".join(sample.evaluate(formula)) for formula in formulas) for sample in samples}


def assert_alike(one, other):
    assert one.view(0).knowledge.sight == other.view(0).knowledge.sight


def test_hands_from_two_sets_of_one_kind_are_not_mixed(after):
    flow = [f"{{deal: set(c for c in cards if {test}), into: hand, size: 1}}" for test in ("c.red", "not c.red")]
    assert guesses(after(flow, "a / b", "e / f"), "player2.hand") == {red + black for red in "bcd" for black in "fgh"}


def test_two_deals_of_the_same_things_both_stay_secret(after):
    flow = [f"{{deal: 'set(a, b, c)', into: {into}, size: 1}}" for into in ("hand", "goals")]
    state = after(flow, "a / b", "b / c")
    assert_alike(state, after(flow, "a / c", "b / a"))
    assert guesses(state, "player2.hand", "player2.goals") == {"b a", "b c", "c a", "c c"}


def test_a_hand_stays_secret_when_a_discard_is_dealt_again(after):
    deal = "{deal: deck, into: hand, size: %d}"
    flow = ["{do: deck -= g | h}", deal % 2, "{ask: player2, to: turn}", "{do: deck += discards}", deal % 1]
    state = after(flow, "a b / c d", "discard c", "e / c")
    assert_alike(state, after(flow, "a b / c f", "discard c", "e / d"))
    assert guesses(state, "player2.hand", "deck") == {"cd f", "cf d", "df c"}


def test_a_discard_is_never_guessed_into_a_hand_that_was_dealt_before(after):
    deal = "{deal: deck, into: %s, size: 1}"
    flow = ["{do: deck -= f | g | h}", deal % "goals", deal % "hand", "{ask: player2, to: turn}"]
    flow += ["{do: deck += discards}", deal % "hand"]
    state = after(flow, "a / b", "c / d", "discard d", "e / d")
    assert guesses(state, "player2.goals", "player2.hand") == {"b d"}


def test_a_card_that_was_drawn_and_put_back_is_not_in_a_hand(after):
    flow = ["{do: deck = set(c for c in cards if c.red)}", "{deal: deck, into: hand, size: 1}"]
    state = after([*flow, "{do: card = draw(deck); deck += card}"], "a / b", "c")
    assert guesses(state, "player2.hand", "deck") == {"b cd", "d bc"}


def test_an_awaited_draw_comes_from_the_guessed_pile(after):
    flow = ["{do: 'deck = set(a, b, c)'}", "{deal: deck, into: hand, size: 1}", "{do: card = draw(deck)}"]
    assert guesses(after(flow, "a / b"), "player2.hand", "card") == {"b c", "c b"}


def test_a_guess_meets_the_requirements_as_they_stood_at_the_deal(after):
    rule = "{reds: {rule: count(c for c in hand if c.red) == round, else: No.}}"
    flow = [f"{{deal: deck, into: hand, size: 1, require: {rule}}}", "{do: round = 1}"]
    assert guesses(after(flow, "e / f"), "player2.hand") == {"f", "g", "h"}


def test_a_deal_of_nothing_is_no_event(after):
    state = after(["{deal: deck, into: hand, size: round}", "{do: player1.hand = a}"])
    assert (state.chance, state.history()) == (None, [])


def test_only_a_legal_move_can_be_previewed(after):
    flow = ["{deal: deck, into: hand, size: 1}"]
    (move,) = after(flow, "a / b").legal_moves()
    view = after(flow, "e / b").view(0)
    with pytest.raises(linework.IllegalMoveError):
        view.preview(move)
    assert view.preview("discard e").total == 0


STEPS = [
    "{when: count(deck) > 1, deal: deck, into: hand, size: 1, shows: red}",
    "{when: count(deck) > 1, deal: deck, into: goals, size: 1, shows: red}",
    "{ask: players, to: turn}",
    "{ask: player2, to: turn}",
    "{do: discards += draw(deck)}",
    "{do: deck += discards; discards = set of cards}",
]
PLACES = ("deck", "discards", "player1.hand", "player1.goals", "player2.hand", "player2.goals")


@pytest.mark.parametrize("seed", sampled(range(25), every=3))
def test_any_order_of_deals_draws_and_discards(after, seed):
    """A sample has each card once, and looks to the viewer just as the truth does."""
    random = Random(seed)
    state = after(random.choices(STEPS, k=14))
    while not state.is_over:
        view = state.view(0)
        if not state.chance:
            for sample in (view.sample(random) for _ in range(3)):
                assert sorted(card for place in PLACES for card in sample.evaluate(place, 0)) == list("abcdefgh")
                assert sample.view(0).knowledge.sight == view.knowledge.sight
            state.play(random.choice(state.legal_moves()))
        else:
            state.supply()
