"""Two games that differ only in what a player may not know look the same to that player, in every way."""

import json
from random import Random

import pytest
from support import sampled

import linework
from linework.engine.bots import rank_moves
from linework.engine.core.compiler.compilation import player_counts
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import catalogue
from linework.engine.core.source.nodes import plain
from linework.engine.table import Device, Table, answer, read_seats

VIEWER = 0


def replayed(game, seed, entries):
    state = game.start(seed, manual=True)
    for player, text in entries:
        state.supply(text) if player is None else state.play(text, player)
    return state


def random_entries(game, random, length):
    """Moves and outcomes, and the places among them of the outcomes that the viewer is not shown."""
    state, entries, unseen = game.start(0, manual=True), [], {}
    while len(entries) < length and not state.is_over:
        if chance := state.chance:
            before, seen_before = state.logged, len(state.view(VIEWER).history())
            state.supply(None if chance.hand_size else random.choice(chance.options))
            outcome, seen = state.history(before)[0], state.view(VIEWER).history(seen_before)
            if "?" in next(event for event in seen if event.kind == "chance").text:
                unseen[len(entries)] = chance
            entries.append((None, outcome.text))
        else:
            player = random.choice(state.to_act)
            entries.append((player, state.play(random.choice(state.legal_moves(player)), player).text))
    return entries[: -1 if state.is_over else None], unseen


def other_outcome(game, chance, text, random):
    """Another card, or two cards with the same back swapped between the other players' hands."""
    if not chance.hand_size:
        return random.choice(chance.options)
    step, hands = plain(game.definition.rules.mapping("flow"))[chance.name], [hand.split() for hand in text.split("/")]
    state, card = game.start(0, manual=True), random.choice(hands[1])

    def back(name):
        return state.evaluate(f"first(set({chance.kind}) & '{name}').{step['shows']}") if "shows" in step else None

    other = random.choice([each for each in chance.options if each not in hands[VIEWER] and back(each) == back(card)])
    swap = {card: other, other: card}
    return " / ".join(" ".join(swap.get(each, each) for each in hand) for hand in hands)


def all_that_is_shown(state):
    view = state.view(VIEWER)
    table = Table(state, read_seats([], state.game.players), None, manual=True)
    screen = answer(Device(table, [VIEWER]), {"type": "view"})["view"]
    for others_progress in ("revision", "seats", "waiting", "to_act"):  # who has finished choosing is no secret
        screen.pop(others_progress, None)
    hint = rank_moves(view, "30", seed=1) if view.legal_moves() else []
    return view.knowledge.sight, view.history(), view.scene(), view.scores, json.dumps(screen), hint


@pytest.mark.parametrize("entry", sampled(catalogue(), every=6), ids=lambda entry: f"{entry.kind}-{entry.name}")
def test_other_secrets_look_the_same(entry):
    check_pairs(entry.path)


@pytest.mark.parametrize("name", [entry.name for entry in catalogue() if entry.kind == "game"])
def test_a_game_with_secrets_gives_pairs_that_differ(name):
    has_secrets, differing = check_pairs(name)
    assert differing or not has_secrets


def check_pairs(path):
    game = linework.load(path, players=player_counts(load_definition(path))[:3][-1])
    random, has_secrets, differing = Random(1), False, 0
    for length in (22, 40):
        entries, unseen = random_entries(game, random, length)
        one, changed = replayed(game, 1, entries), entries
        for place in random.choices(list(unseen), k=60 * bool(unseen)):
            attempt = [*changed]
            attempt[place] = None, other_outcome(game, unseen[place], changed[place][1], random)
            try:
                replayed(game, 2, attempt)
                changed = attempt
            except linework.MoveError:
                continue  # the card came to light later, or the hand breaks a rule
        other = replayed(game, 2, changed)
        has_secrets, differing = has_secrets or one.has_secrets, differing + (changed != entries)
        if not one.chance:
            assert all_that_is_shown(one) == all_that_is_shown(other)
        assert one.view(VIEWER).history() == other.view(VIEWER).history()
    return has_secrets, differing
