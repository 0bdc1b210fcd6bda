"""Random games are played both by the compiled, optimised rules and by their plain meaning."""

import pytest
from random_games import RandomGame, compare


@pytest.mark.parametrize("seed", range(60))
def test_a_random_game_has_its_plain_meaning(seed, tmp_path):
    compare(RandomGame(seed), tmp_path / "random.yaml")
