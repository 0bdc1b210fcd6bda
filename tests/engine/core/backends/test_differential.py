"""The two back ends agree move by move. The reference games in tests/games are replayed on both as well."""

import json
from random import Random

import pytest
from random_games import RandomGame
from set_ups import set_ups
from support import sampled

import linework
from linework.engine.bots import rank_moves
from linework.engine.core.source.library import house_rules
from linework.engine.simulation import simulate


def play_through(game, seed):
    state, random = game.start(seed), Random(seed)
    while not state.is_over:
        player = random.choice(state.to_act)
        if random.random() < 0.1:
            state.view(player).sample(random).estimate(player)
        moves = state.legal_moves(player)
        state.play(random.choice([move for move in moves if not move.is_pass] or moves), player)
    return state.scores


def records(game, bots, backend, games=3):
    found = []
    summary = simulate(game, games, bots=bots, seed=1, jobs=1, rotate=True, each_game=found.append, backend=backend)
    assert summary.run.backend == backend
    return found, summary.statistics, summary.run.failure


@pytest.mark.usefixtures("both_backends")
@pytest.mark.parametrize(("path", "players", "options"), sampled(list(set_ups()), every=25))
def test_a_bundled_definition(path, players, options):
    play_through(linework.load(path, players=players, options=dict(options)), seed=players)


@pytest.mark.usefixtures("both_backends")
@pytest.mark.parametrize("name", sampled([rule.name for rule in house_rules()], every=25))
def test_a_house_rule(name):
    play_through(linework.load(name), seed=1)


@pytest.mark.usefixtures("both_backends")
@pytest.mark.parametrize("seed", sampled(range(80), every=16))
def test_randomly_written_rules(seed, tmp_path):
    (tmp_path / "game.yaml").write_text(json.dumps(RandomGame(seed).rules), encoding="utf-8")
    play_through(linework.load(tmp_path / "game.yaml"), seed)


@pytest.mark.parametrize(
    ("name", "players", "options"),
    sampled([("london", 2, {"powers": True}), ("metromania", 3, {}), ("wayleave", 3, {}), ("byways", 3, {})], every=4),
)
def test_the_bots_play_the_same_games(name, players, options):
    game = linework.load(name, players=players, options=options)
    bots = ["greedy", *["random"] * (players - 1)]
    assert records(game, bots, "wasm") == records(game, bots, "python")
    state, bot = game.start(1), linework.make_bot("greedy")
    for _ in range(12):
        state.play(bot.choose(state.view()))
    rankings = [rank_moves(state.view(), "6000", backend=backend) for backend in ("wasm", "python")]
    assert rankings[0] == rankings[1] and rankings[0][0].visits > 1
