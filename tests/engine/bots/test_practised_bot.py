"""The practised bot: the best play in games small enough to work out, and what it keeps between runs."""

import json
from random import Random

import pytest
from random_games import RandomGame
from set_ups import set_ups
from support import sampled

import linework
from linework.engine.bots import make_bot, practice_seed, practise
from linework.engine.core.game import practice, practice_files
from linework.engine.files.workspace import home
from linework.engine.simulation import simulate
from linework.engine.table.thinking import seated_bot

SOLO = """
format: 2
name: Small
players: {min: 1, max: 1}
map: {name: Dot, grid: C S}
state: {game: {turn: 0, coins: 0, seeds: 0, face: one of faces}}
pieces: {faces: {blank: {}, dud: {}, miss: {}, hit: {}}}
flow:
  turns:
    until: turn == TURNS
    steps:
      go: {ask: players, to: go}
      tick: {do: turn += 1}
prompts: {go: Go.}
actions:
  work: {at: go, effect: coins += 3}
  other: {at: go, effect: "EFFECT"}
scoring: {coins: coins, harvest: "HARVEST"}
"""
GUESS = """
format: 2
name: Guess
players: {min: 2, max: 2}
map: {name: Dot, grid: C S}
pieces: {cards: {red: {}, blue: {}, green: {}}}
state:
  game: {deck: {pile of: cards, starts_with: cards}}
  players: {hand: {hand of: cards}, guess: one of cards}
flow:
  deal: {for: player in players, do: draw 1 from deck to player.hand}
  guess: {ask: players, to: guess}
  show: {do: "for player in players do reveal(player.hand)"}
prompts: {guess: Which card does your neighbour hold?}
actions:
  name: {at: guess, choose: {card: cards}, effect: player.guess = card}
scoring: {right: 10 if player.guess in next(player).hand else 0}
"""


def solo(effect, harvest="0", turns=6):
    return SOLO.replace("EFFECT", effect).replace("HARVEST", harvest).replace("TURNS", str(turns))


def played(game, games=20, bots="practised", **settings):
    records = []
    summary = simulate(game, games, bots=bots, seed=1, jobs=1, each_game=records.append, **settings)
    assert summary.run.failure is None
    return records


def actions(game, games=20):
    state_of = (game.start(seed) for seed in range(games))
    return {make_bot("practised", state.seed).choose(state.view()).action for state in state_of}


@pytest.fixture
def brief(monkeypatch):
    """Practice and search that are too short to be any good."""
    monkeypatch.setattr(practice, "_MOST_WORK", 1_000_000)
    monkeypatch.setattr(practice, "_WORK_A_CHOICE", 0)
    monkeypatch.setattr(practice, "_FEWEST_TRIED", 10)


@pytest.mark.parametrize(
    ("rules", "best"),
    [
        pytest.param(solo("coins -= 5; seeds = 1", "40 * seeds if turn == 6 else 0"), 50, id="a late payoff"),
        pytest.param(solo("coins += 9; seeds += 1", "-8 * seeds if turn == 6 else 0"), 18, id="a trap"),
        pytest.param(solo("seeds += 1", "30 if seeds == 4 and turn == 6 else 0"), 36, id="a plan of four moves"),
        pytest.param(solo("seeds += 1", "0"), 18, id="a useless move"),
    ],
)
def test_it_finds_the_best_play(written, rules, best):
    assert {record.scores for record in played(written(rules))} == {(best,)}


@pytest.mark.parametrize(("prize", "best"), [(20, "other"), (8, "work")])
def test_it_takes_a_gamble_only_if_that_pays_on_average(written, prize, best):
    game = written(solo(f"face = roll(faces); if face == hit then coins += {prize}", turns=1))
    assert actions(game) == {best}


@pytest.mark.thorough
def test_it_wins_a_game_that_the_first_player_can_force(written, counters):
    game = written(counters.replace("left: 7", "left: 16"))
    for rival in ("random", "practised:seed=1"):
        assert {record.scores for record in played(game, bots=["practised", rival])} == {(10, 0)}


def test_it_does_not_go_round_in_circles(written):
    rules = solo("turn -= 1", turns=3).replace("coins += 3", "coins += 0")
    assert len(played(written(rules))) == 20


@pytest.mark.thorough
def test_it_uses_its_own_card_and_cannot_see_the_others(written):
    game = written(GUESS)
    guesses = {}
    for seed in range(40):
        state = game.start(seed)
        (own,), (theirs,) = (state.evaluate("player.hand", seat) for seat in (0, 1))
        guesses.setdefault(own, {})[theirs] = make_bot("practised", 7).choose(state.view(0)).text
    for own, by_their_card in guesses.items():
        assert len(by_their_card) == 2
        (guess,) = set(by_their_card.values())
        assert own not in guess
    scores = [score for record in played(game, 200) for score in record.scores]
    assert 4 < sum(scores) / len(scores) < 6


def test_a_seed_is_read_from_its_name():
    assert [practice_seed(spec) for spec in ("practised", "practised:seed=12", "greedy")] == [0, 12, None]
    with pytest.raises(linework.UsageError, match="practised:seed=3"):
        make_bot("practised:12")


def test_practice_depends_on_its_seed_and_not_on_its_steps(written, brief, monkeypatch):
    rules = solo("seeds += 1")
    first, other = (practise(written(rules), seed) for seed in (0, 1))
    monkeypatch.setenv("LINEWORK_HOME", str(home() / "elsewhere"))
    monkeypatch.setattr(practice, "_STEPS", 7)
    assert first == practise(written(rules)) != other


def test_both_back_ends_learn_and_play_alike(written, monkeypatch):
    monkeypatch.setattr(practice, "_MOST_WORK", 300_000)
    monkeypatch.setattr(practice, "_WORK_A_CHOICE", 4000)
    monkeypatch.setattr(practice, "_FEWEST_TRIED", 0)
    monkeypatch.setattr(practice, "_SLOWNESS_OF_PYTHON", 1)
    game = written(GUESS)
    native, python = (practise(game, backend=backend) for backend in ("wasm", "python"))
    assert native.games == python.games > 100
    assert native.weights == python.weights
    assert played(game, 5, backend="wasm") == played(game, 5, backend="python")


def test_in_python_it_practises_less_and_says_so(written, brief):
    game = written(solo("seeds += 1"))
    native, python = (practise(game, backend=backend) for backend in ("wasm", "python"))
    assert native.games > python.games
    assert (native.note, f"only {python.games} games" in python.note) == ("", True)


def shares_told(game, seed=0):
    shares = []
    practise(game, seed, progress=shares.append)
    return shares


def test_practice_is_kept_for_the_same_rules_alone(written, brief):
    rules = solo("seeds += 1")
    shares = shares_told(game := written(rules))
    assert (shares, shares[-1]) == (sorted(shares), 1)
    assert not shares_told(same := written("# A comment changes no rule.\n" + rules))
    assert practise(same) == practise(game)
    assert shares_told(written(rules), seed=1)
    assert shares_told(written(solo("seeds += 2")))


@pytest.mark.parametrize("damage", [lambda kept: b"", lambda kept: kept[:-9], lambda kept: kept[:-1] + b"x"])
def test_a_damaged_file_is_practised_again(written, brief, damage):
    first = practise(written(rules := solo("seeds += 1")))
    (path,) = (home() / "practice").iterdir()
    path.write_bytes(damage(whole := path.read_bytes()))
    assert practise(written(rules)) == first
    assert path.read_bytes() == whole


def test_the_folder_of_practice_stays_small(written, brief, monkeypatch):
    practise(game := written(solo("seeds += 1")))
    (path,) = (home() / "practice").iterdir()
    monkeypatch.setattr(practice_files, "MOST_BYTES", path.stat().st_size * 5 // 2)
    for seed in range(1, 5):
        practise(game, seed)
    assert len(list((home() / "practice").iterdir())) == 2


def test_it_practises_where_nothing_can_be_kept(written, brief):
    (home() / "practice").write_text("not a folder")
    assert practise(written(solo("seeds += 1"))).games


def test_a_rule_that_fails_ends_practice_and_is_reported_by_play(written, brief):
    game = written(solo("seeds += 1", "1 / (6 - turn)"))
    assert "rules failed" in practise(game).note
    assert "divides by zero" in simulate(game, 2, bots="practised", jobs=1).run.failure.faults[0].message


def test_at_a_table_it_never_waits_for_practice(written):
    game = written(solo("coins += 1", turns=1))
    assert seated_bot("practised", 1, 0).choose(game.start(1).view()).action == "work"
    assert not (home() / "practice").exists()


def test_a_game_too_long_for_one_native_call_is_played_alike(written, brief, monkeypatch):
    rules = solo("face = roll(faces); if face == hit then coins += 12")
    whole = played(written(rules), 4)
    monkeypatch.setattr("linework.engine.core.backends.wasm.linking._PATIENCE", 500)
    assert played(game := written(rules), 4) == whole
    assert game.bulk.seconds_in_python > 0


def test_short_searches_are_played_without_returning_to_python(written, counters, monkeypatch):
    monkeypatch.delattr(linework.State, "play")
    game = written(counters)
    assert {record.scores for record in played(game, bots="search:1000")} == {(10, 0)}
    assert game.bulk.seconds_in_python == 0


def moves_are_legal(game):
    state, bot, random = game.start(1), make_bot("practised"), Random(1)
    for number in range(40):
        if not state.is_over:
            seat = state.to_act[-1]
            state.play(random.choice(state.legal_moves(seat)) if number % 4 else bot.choose(state.view(seat)), seat)
    assert game.bulk.backend(None).name == "wasm"
    assert practise(game).note == ""


@pytest.mark.parametrize(("path", "players", "options"), sampled(list(set_ups())[::12], every=20))
def test_it_plays_a_bundled_definition(path, players, options, brief):
    moves_are_legal(linework.load(path, players=players, options=dict(options)))


@pytest.mark.parametrize("seed", sampled(range(8), every=8))
def test_it_plays_randomly_written_rules(written, seed, brief):
    moves_are_legal(written(json.dumps(RandomGame(seed).rules)))
