"""Kills a real `linework play --plain` at random moments. Its saved game must have every move that it confirmed."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

KILLS = 100


def kill_one(path, random):
    """Forks a game, lets it confirm some moves, and kills it a moment later. Returns all that it confirmed."""
    from linework.cli.main import app

    (keys_out, keys_in), (screen_out, screen_in) = os.pipe(), os.pipe()
    seed, wanted = random.randrange(1000), random.randint(1, 10)
    os.write(keys_in, b"1\n" * (wanted + 2))  # however late the kill comes, the game is still there to meet it
    if not (child := os.fork()):
        try:
            os.dup2(keys_out, 0)
            os.dup2(screen_in, 1)
            app(["play", "london", "--plain", "-p", "2", "--seed", str(seed), "--save", str(path)])
        finally:
            os._exit(0)
    os.close(screen_in)
    with os.fdopen(screen_out, "rb") as screen:
        seen = b""
        while seen.count(b"> 1\n") < wanted and (line := screen.readline()):
            seen += line
        time.sleep(random.random() ** 2 * 0.01)  # a move has just been read, so early kills land in its save
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
        seen += screen.read()
    os.close(keys_out)
    os.close(keys_in)
    assert os.WIFSIGNALED(status)
    return re.findall(r"^> 1\nPlayer \d: (\S+).*\n", seen.decode(errors="replace"), re.MULTILINE)


def kill_many(folder):
    """Runs in a process of its own, which has no threads and so may fork. It loads the game once for all."""
    from linework.cli import common
    from linework.cli.main import app

    game = common.load_game("london", players=2)
    common.load_game = lambda *_: game
    CliRunner().invoke(app, ["play", "london", "--no-save"], input="1\n1\n1\nquit\n")
    random = Random(1)
    print(json.dumps([kill_one(folder / f"{number}.yaml", random) for number in range(KILLS)]))


@pytest.mark.thorough
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_loses_at_most_the_move_in_progress(tmp_path):
    from playing import moves_in

    from linework.engine.records import open_saved

    ran = subprocess.run([sys.executable, __file__, tmp_path], capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert ran.returncode == 0, ran.stderr
    games = json.loads(ran.stdout)
    assert len(games) == KILLS
    assert sum(map(len, games)) > 3 * KILLS
    for number, confirmed in enumerate(games):
        opened = open_saved(tmp_path / f"{number}.yaml")
        saved = [text for _, text in moves_in(opened.state)]
        assert opened.damage is None
        assert saved[: len(confirmed)] == confirmed
        assert len(saved) <= len(confirmed) + 1


if __name__ == "__main__":
    kill_many(Path(sys.argv[1]))
