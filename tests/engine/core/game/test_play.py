"""Parts of play that the bundled games reach only rarely, or not at all."""

from collections import Counter
from random import Random

import pytest

import linework


def cards_seen(state, choose):
    while not state.is_over:
        state.play(choose(state.legal_moves()))
    return [event.text for event in state.history() if event.kind == "chance"]


def test_a_seed_gives_the_same_cards_whatever_is_played_and_whichever_modules_are_on():
    plain, with_powers = linework.load("london"), linework.load("london", players=3, options={"powers": True})
    cards = cards_seen(plain.start(1), lambda moves: moves[0])
    assert cards == cards_seen(plain.start(1), lambda moves: moves[-1])
    assert cards == cards_seen(with_powers.start(1), Random(0).choice)[4:]
    assert cards != cards_seen(plain.start(2), lambda moves: moves[0])
    assert cards[:3] == ["street-joker", "street-pentagon", "underground-pentagon"]


def test_every_card_is_as_likely_to_come_first():
    game, firsts = linework.load("london", players=2), Counter()
    for seed in range(5500):
        firsts[game.start(seed).history()[0].text] += 1
    assert len(firsts) == 11
    assert sum((count - 500) ** 2 / 500 for count in firsts.values()) < 29.6  # chi-squared, 10 degrees, p = 0.001


def test_a_supplied_card_must_be_in_the_pile():
    state = linework.load("london", players=2).start(manual=True)
    assert (state.to_act, state.chance.name, len(state.chance.options)) == ((), "deck", 11)
    state.supply("Switch")
    with pytest.raises(linework.IllegalMoveError, match="switch is no longer in the deck"):
        state.supply("switch")
    with pytest.raises(linework.InvalidMoveError, match="Did you mean 'street-square'"):
        state.supply("street sqare")
    state.supply("street square")
    assert (state.to_act, state.chance) == ((0, 1), None)


SHARED_BOARD = """
    players: {min: 3, max: 3}
    state: {players: {claimed: set of points}}
    flow: {turn: {ask: players, to: claim}}
    prompts: {claim: Claim a point.}
    actions:
      claim: {at: claim, choose: {point: points - players.claimed}, effect: player.claimed += point}
    scoring: {claims: count(player.claimed)}
"""


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_simultaneous_claims_on_one_point_go_to_the_earlier_seat(game_from, order):
    state = game_from(SHARED_BOARD).start(0)
    for player in order:
        assert len(state.legal_moves(player)) == 53
        assert state.view(player).evaluate("players.claimed") == []
        state.play("claim B1" if player == 1 else "claim A1", player)
    assert (state.scores, state.winners) == ((1, 1, 0), (0, 1))
    assert [(event.kind, event.player) for event in state.history()] == [("move", 0), ("move", 1), ("dropped", 2)]


def test_a_game_without_a_display_shows_its_state(game_from):
    state = game_from(SHARED_BOARD).start(0, names=["Ada"])
    state.play("claim B1")
    assert [(layer.on, layer.members) for layer in state.scene(0).layers if layer.label == "Ada: claimed"] == [
        ("points", (1,))
    ]


HANDS_FROM_A_PILE = """
    players: {min: 2, max: 2}
    pieces: {cards: {each: {red: false}, a: {red: true}, b: {red: true}, c: {}, d: {}, e: {}, f: {}}}
    state: {game: {deck: cards}, players: {hand: set of cards, shown: set of cards}}
    flow:
      deal:
        deal: deck
        into: hand
        size: 2
        require: {not_both_red: {rule: count(c for c in hand if c.red) < 2, else: Too red.}}
      turns: {for: who in players, ask: who, to: show}
    prompts: {show: Show a card.}
    actions:
      show: {at: show, choose: {card: player.hand}, effect: player.hand -= card; player.shown += card}
    scoring: {reds: count(c for c in player.shown if c.red)}
"""


def test_samples_cover_evenly_all_the_hands_that_fit(game_from):
    state = game_from(HANDS_FROM_A_PILE).start(0, manual=True)
    with pytest.raises(linework.IllegalMoveError, match="Too red"):
        state.supply("a b / c d")
    state.supply("a c / e f")
    view, random = state.view(1), Random(0)
    assert view.history()[0].text == "? / e f"
    samples = [view.sample(random) for _ in range(1000)]
    assert all(sorted(each.evaluate("deck | player1.hand")) == list("abcd") for each in samples)
    hands = Counter("".join(each.evaluate("player1.hand")) for each in samples)
    assert set(hands) == {"ac", "ad", "bc", "bd", "cd"}
    assert min(hands.values()) > 150
    state.play("show a")
    assert {"".join(state.view(1).sample(seed).evaluate("player1.hand")) for seed in range(30)} == {"c", "d"}


def test_a_view_of_metromania_has_the_kinds_but_not_the_letters():
    state = linework.load("metromania", players=3).start(4)
    for _ in range(3):
        state.play(state.legal_moves()[0])
    samples = [state.view(0).sample(seed) for seed in range(20)]
    kinds = "100 * held(player2, home) + 10 * held(player2, work) + held(player2, leisure)"
    assert {each.evaluate(kinds) for each in samples} == {state.evaluate(kinds)}
    assert {tuple(each.evaluate("player1.hand")) for each in samples} == {tuple(state.evaluate("player1.hand"))}
    assert len({tuple(each.evaluate("player2.hand")) for each in samples}) > 1
    assert {each.evaluate("count(player2.hand.trip)") for each in samples} == {4}


def test_each_player_has_a_pile_of_their_own(game_from):
    game = game_from("""
        players: {min: 2, max: 2}
        state: {players: {pile: set of points, got: set of points}}
        flow:
          each: {for: p in players, do: "shuffle(p.pile, points); for q in players do p.got += draw(p.pile)"}
        prompts: {never: Nothing.}
        actions: {rest: {at: never}}
        scoring: {left: count(player.pile)}
    """)
    state = game.start(3)
    assert state.scores == (51, 51)
    assert state.evaluate("player1.got") != state.evaluate("player2.got")


def test_a_rule_that_fails_in_a_move_leaves_the_state_unchanged(game_from):
    game = game_from("""
        extends: london
        triggers: {new oops: {after: draw, do: turn = 1 / (turn - 1)}}
    """)
    state = game.start(1)
    state.play("pass")
    before = state.history(), state.evaluate("line.sections")
    with pytest.raises(linework.DefinitionError, match=r"game\.yaml:4:\d+: This divides by zero"):
        state.play(state.legal_moves()[0])
    assert (state.history(), state.evaluate("line.sections")) == before


def test_a_name_of_the_authors_hides_a_built_in(game_from):
    game = game_from("extends: london\ndefine:\n  new angle(n): n + 1\nscoring:\n  new extra: angle(41)")
    assert game.start(0).score_sheet().points("extra") == 42


def test_a_variant_outlives_a_heuristic_that_it_breaks(game_from, tmp_path):
    (tmp_path / "base.yaml").write_text("format: 1\nextends: london\ndefine: {new hope: 5}\nheuristic: hope\n")
    rules = game_from("extends: ./base.yaml\ndefine: {hope: remove}").program
    assert rules.scoring.heuristic is None
    assert [fault.message.split(":")[0] for fault in rules.warnings] == [
        "The bots' heuristic does not fit this variant"
    ]


def test_wrong_calls():
    with pytest.raises(linework.UsageError, match="1 to 4 players, not 5"):
        linework.load("london", players=5)
    with pytest.raises(linework.UsageError, match="Did you mean 'powers'"):
        linework.load("london", options={"power": True})
    with pytest.raises(linework.UsageError, match="true or false, not 'maybe'"):
        linework.load("london", options={"powers": "maybe"})
    with pytest.raises(linework.UsageError, match="no player 1"):
        linework.load("london").start().view(1)
