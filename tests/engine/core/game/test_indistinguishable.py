"""Two games that differ only in what a player may not know look the same to that player, in every way."""

import re
from random import Random

import pytest
from support import sampled

import linework
from linework.engine.bots import rank_moves
from linework.engine.core.compiler.settings import player_counts
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import catalogue
from linework.engine.core.source.nodes import plain
from linework.engine.table import Device, Table, read_seats
from linework.engine.table.device_views import table_view
from linework.engine.table.messages import to_json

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
    screen = table_view(Device(table, [VIEWER]))
    for others_progress in ("revision", "seats", "waiting", "to_act"):  # who has finished choosing is no secret
        screen.pop(others_progress, None)
    hint = rank_moves(view, "30", seed=1) if view.legal_moves() else []
    return view.knowledge.sight, view.history(), view.scene(), view.scores, to_json(screen), hint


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


CARDS = ("ruby", "jade", "opal", "onyx", "beryl", "topaz")
RULES = """
players: {min: 3, max: 3}
pieces:
  cards: {ruby: {}, jade: {}, opal: {}, onyx: {}, beryl: {}, topaz: {}}
state:
  game: {deck: {pile of: cards, starts_with: cards}, laps: 0}
  players: {hand: {hand of: cards}, kept: {hand of: cards}, points: 0}
define:
  named(thing): "'[{thing}]'"
flow:
  deal: {for: player in players, do: draw 1 from deck to player.hand}
  before: {for: player in players, when: "TEST", do: "EFFECT"}
  rounds:
    for: round in set(player1, player2)
    steps:
      turns: {in_turn: players, ask: player, to: turn}
      look:
        for: player in players
        steps:
          some: {for: "each in CARDS if TEST", steps: {tell: {do: "say('Step for {each}.')"}}}
          lap: {while: "TEST and laps < 2", do: "laps += 1; say('A lap.')"}
          even: {do: laps = 0}
          more: {until: "TEST or laps > 1", do: "laps += 1; say('One more.')"}
          level: {do: laps = 0}
      holders: {in_turn: "set(player for player in players if TEST)", do: "say('{player} is one.')"}
      first: {in_turn: players, until: "TEST or player == player3", do: "say('{player} is reached.')"}
      going: {in_turn: players, while: "TEST and player != player3", do: "say('{player} goes on.')"}
  last: {ask: player1, to: turn}
prompts: {turn: "TEXT", never: Never.}
actions:
  wait: {at: turn, effect: "EFFECT"}
  keep:
    at: turn
    choose: {card: {from: player.hand, else: "TEXT"}}
    effect: >-
      say('Keeps {card}.'); move card from player.hand to player.kept;
      if card == CARD then EFFECT
  boast:
    at: turn
    when: "TEST"
    require:
      first: {rule: "TEST", else: "First: TEXT"}
      second: {rule: "TEST", else: "Second: TEXT"}
      last: {rule: "player.points > 0 and TEST", else: "Last: TEXT"}
  steal:
    at: turn
    choose: {card: {from: "CARDS", else: "TEXT"}}
    require: {rich: {rule: player.points > 0, else: "TEXT"}}
  rest: {at: turn, pass: when stuck, else: "TEXT"}
  other: {at: never}
triggers:
  one: {after: [wait, keep], when: "TEST", do: "EFFECT"}
  each: {after: wait, for: "each in CARDS if TEST", when: "TEST", do: "say('Trigger for {each}.')"}
scoring:
  base: {total: player.points, notes: {one: {when: "TEST", text: "TEXT"}}}
  held: {for: "each in CARDS", when: "TEST", total: 1}
display:
  panels:
    plain: {label: "TEXT", text: "TEXT"}
    some: {for: "each in CARDS", when: "TEST", text: "{each}: TEXT", pieces: "CARDS"}
  tips:
    plain: {text: "TEXT"}
    if: {when: "TEST", text: "TEXT"}
"""
GRAMMAR = {
    "CARD": CARDS,
    "WHO": ("player", "player", "next(player)", "player1", "player2", "HOLDER"),
    "HOLDER": ("first(p for p in players if CARD in p.hand or p == player3)",),
    "ZONE": ("deck", "WHO.hand", "WHO.hand", "WHO.kept"),
    "CARDS": ("ZONE", "ZONE", "(ZONE | ZONE)", "(cards - ZONE)", "set(ruby, jade, opal)"),
    "TEST": ("CARD in CARDS", "CARD not in CARDS", "HALF", "HALF", "count(ZONE) > 0", "(TEST or TEST)"),
    "HALF": ("ZONE overlaps set(ruby, jade, opal)", "WHO.hand overlaps set(ruby, onyx, beryl)"),
    "VALUE": ("ZONE", "CARDS", "first(CARDS)", "TEST", "WHO", "(1 if TEST else 2)", "named(first(CARDS))"),
    "TEXT": ("It is {VALUE}.", "Both {VALUE} and {VALUE}."),
    "EFFECT": (
        "say('TEXT')",
        "say(VALUE)",
        "(if TEST then say('Yes.') else say('No.'))",
        "(if TEST then EFFECT)",
        "(if TEST then show_scores())",
        "(for each in CARDS do say('There is {each}.'))",
        "(for each in list(c for c in CARDS) do say('Next is {each}.'))",
        "(for each in players if TEST do EFFECT)",
        "(EFFECT; EFFECT)",
    ),
}  # fmt: skip


def expanded(text, random):
    return re.sub(r"\b[A-Z]{3,}\b", lambda word: expanded(random.choice(GRAMMAR[word[0]]), random), text)


def words_for(state, seat):
    """All that a player, or else a watcher, is told. Which moves are legal is a matter of play, not of words."""
    table = Table(state, read_seats([], state.game.players), None, manual=True)
    device = Device(table, [] if seat is None else [seat])
    screen = table_view(device)
    del screen["choices"]
    refused = ["boast", "rest", "other", *(f"{action} {card}" for action in ("keep", "steal") for card in CARDS)]
    refusals = [] if seat is None else [state.refusal(text, seat) for text in refused]
    position = device.position
    return screen, position.whole_log(), position.news(0), [(str(each), each.rule) for each in refusals]


@pytest.mark.parametrize("seed", sampled(range(24), every=6))
def test_no_words_of_random_rules_tell_a_secret(game_from, seed):
    random = Random(seed)
    game = game_from(expanded(RULES, random))
    for seat in (0, 1, 2, None):
        deals = [random.sample(CARDS, 3)]
        while len(deals) < 3:
            if (deal := random.sample(CARDS, 3)) not in deals and (seat is None or deal[seat] == deals[0][seat]):
                deals.append(deal)
        states = [replayed(game, 0, [(None, card) for card in deal]) for deal in deals]
        for _ in range(6):
            first, *others = (words_for(state, seat) for state in states)
            assert others == [first, first]
            keeps = random.random() < 0.4
            for state in states:
                held = state.evaluate("player.hand")
                state.play(f"keep {held[0]}" if keeps and held else "wait")
        assert any(state.history() != states[0].history() for state in states)


@pytest.mark.usefixtures("both_backends")
@pytest.mark.parametrize("seed", sampled(range(4), every=4))
def test_both_back_ends_keep_track_of_who_hears_a_remark(game_from, seed):
    state = game_from(expanded(RULES, Random(seed))).start(seed)
    while not state.is_over:
        state.play(state.legal_moves()[0])
