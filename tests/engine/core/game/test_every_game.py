"""What holds for every bundled game, variant and map, at every player count and with every option."""

from functools import lru_cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from set_ups import set_ups
from support import sampled

import linework
from linework.engine.core.compiler.ir.layout import LOG, SEED
from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.game.position import Position


@lru_cache(16)
def loaded(path, players, options):
    return linework.load(path, players=players, options=dict(options))


def random_move(state, random, player=None):
    moves = state.legal_moves(player)
    return random.choice([move for move in moves if not move.is_pass and random.random() < 0.9] or moves)


def play_out(position, random):
    """Plays on in place, and passes only when there is no other move."""
    for _ in range(MOST_MOVES):
        if not position.to_act:
            break
        position.push(position.actor, random.choice(position.options or position.legal(position.actor)))


def walk(game, seed):
    """Every position of a random game, the last included. Players of a simultaneous turn move in any order."""
    state, random = game.start(seed), Random(seed)
    for _ in range(2000):
        yield state.copy()
        if state.is_over:
            return
        player = random.choice(state.to_act)
        state.play(random_move(state, random, player), player)
    pytest.fail("the game does not end")


def snapshot(state):
    position = state.position
    return position.data[:], position.options, position.to_act, [position.sight(p)[:] for p in position.to_act]


def seen(view):
    """All that a view can tell, its samples included."""
    sample = view.sample(5)
    return view.knowledge.sight, view.history(), view.legal_moves(), view.scene(), snapshot(sample)


def check_listed_moves_and_no_others_are_accepted(state, random):
    player, game = random.choice(state.to_act), state.game
    legal, before = state.legal_moves(player), snapshot(state)
    assert legal and len({move.text for move in legal}) == len(legal)
    for move in legal:
        assert state.find_move(move.text.lower(), player) == move
        action = game.machine.action_of(move.code)
        arguments = (state.position.sight(player), player, *action.decode(move.code))
        assert all(game.machine.call(rule.holds, *arguments) for rule in action.requirements)
    state.copy().play(random.choice(legal), player)
    near = [move.code + step for move in random.choices(legal, k=5) for step in (-2, -1, 1, 2, 13)]
    last = game.program.actions[-1]
    codes = range(last.first_code + last.size)
    for code in [code for code in near if code in codes] + random.choices(codes, k=10):
        text = game.move(code).text
        either_way = any(choice.either_way for choice in game.machine.action_of(code).choices)
        spellings = {each.text for each in game.notation.read(text)} if either_way else {text}
        if spellings.isdisjoint(move.text for move in legal):
            with pytest.raises(linework.IllegalMoveError) as refusal:
                state.play(text, player)
            # The fallback would mean that listing and explaining disagree about a move.
            assert str(refusal.value) != "You have another move."
    with pytest.raises(linework.InvalidMoveError):
        state.play("no such move", player)
    for idle in set(range(game.players)) - set(state.to_act):
        with pytest.raises(linework.IllegalMoveError):
            state.play(legal[0], idle)
    assert snapshot(state) == before


def check_copies_are_independent(state, random):
    before, twin = snapshot(state), state.copy()
    play_out(twin.position, random)
    assert twin.is_over and snapshot(state) == before


def check_order_within_a_turn_changes_nothing(state, random):
    def finish(order):
        twin, turn = state.copy(), state.position.data[LOG]
        for player in order:
            own = Random(player)
            while player in twin.to_act and twin.position.data[LOG] is turn:
                twin.play(random_move(twin, own, player), player)
        return snapshot(twin)

    assert finish(state.to_act) == finish(random.sample(state.to_act, len(state.to_act))) == finish(state.to_act[::-1])


def check_views_show_nothing_hidden(state, random):
    """Changing the order of the piles or another's move of this turn leaves the view the same."""
    viewer = random.randrange(state.game.players)
    other = state.copy()
    data = other.position.data
    data[SEED] += 1
    for stream in state.game.program.layout.streams.values():
        data[stream] += 1
    rivals = [player for player in state.to_act if player != viewer]
    if rivals and len(state.to_act) > 1:
        other.play(random_move(other, random, rivals[0]), rivals[0])
    assert seen(other.view(viewer)) == seen(state.view(viewer))


def check_a_sample_fits_its_view(state, random):
    viewer = random.choice(state.to_act)
    view = state.view(viewer)
    sample = view.sample(random)
    assert sample.view(viewer).knowledge.sight == view.knowledge.sight
    assert sample.legal_moves(viewer) == view.legal_moves()
    play_out(sample.position, random)
    assert sample.is_over


def replayed(game, history):
    state = game.start(0, manual=True)
    for event in history:
        if event.kind == "chance":
            state.supply(event.text)
        elif event.kind in ("move", "dropped"):
            state.play(event.text, event.player)
    return state


@pytest.mark.parametrize(("path", "players", "options"), sampled(set_ups(), every=21))
@settings(max_examples=2)
@given(seed=st.integers(0, 2**40))
def test_the_laws_of_play_hold(path, players, options, seed):
    game, random = loaded(path, players, options), Random(seed)
    *positions, last = walk(game, seed)
    assert last.winners and not last.to_act and not last.legal_moves()
    assert list(last.scores) == [last.score_sheet(player).total for player in range(players)]
    assert [snapshot(each) for each in walk(game, seed)] == [snapshot(each) for each in (*positions, last)]
    again = replayed(game, last.history())
    assert (again.is_over, again.scores, again.history()) == (True, last.scores, last.history())
    for state in random.sample(positions, min(len(positions), 4)):
        check_listed_moves_and_no_others_are_accepted(state, random)
        check_copies_are_independent(state, random)
        check_views_show_nothing_hidden(state, random)
        check_a_sample_fits_its_view(state, random)
        if len(state.to_act) > 1:
            check_order_within_a_turn_changes_nothing(state, random)


@pytest.mark.thorough
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_thousand_random_games_of_metromania_end(players):
    game = linework.load("metromania", players=players)
    for seed in range(1000):
        position = Position.start(game.machine, seed)
        play_out(position, Random(seed))
        assert position.is_over and position.winners()
