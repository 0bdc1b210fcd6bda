"""Random games are played both by the compiled, optimised rules and by their plain meaning."""

import pytest
from random_games import RandomGame, compare
from support import sampled


@pytest.mark.parametrize("seed", sampled(range(60), every=5))
def test_a_random_game_has_its_plain_meaning(seed, tmp_path):
    compare(RandomGame(seed), tmp_path / "random.yaml")
