"""The same results from any workers, and what happens when a run cannot finish."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from ctypes.util import find_library
from itertools import count
from pathlib import Path

import pytest

import linework
from linework.engine.simulation import compare, run, simulate, workers

QUITTER = """\
import os
class Quitter:
    def choose(self, view):
        os._exit(3)
"""
FIRST = """\
class First:
    def choose(self, view):
        return view.legal_moves()[0]
"""


@pytest.fixture
def pool_at_once(monkeypatch):
    """A run as short as a test's would not otherwise be worth a pool."""

    def play_here(games, jobs, take):
        run._play(games, workers.Pool(games.plan, jobs) if jobs > 1 else workers.ThisProcess(games.plan), take)

    monkeypatch.setattr(run, "_play_here", play_here)


def test_any_number_of_jobs_gives_the_same_games(load, pool_at_once):
    game, found = load("london", 2, objectives=True), {}
    for jobs in (1, 3):
        records = []
        summary = simulate(game, 30, bots="search:2,random", rotate=True, seed=2, jobs=jobs, each_game=records.append)
        assert summary.run.workers == jobs
        found[jobs] = summary.statistics, records
    assert found[1] == found[3]
    assert not multiprocessing.active_children()


def test_any_number_of_jobs_gives_the_same_games_by_the_practised_bot(folder, pool_at_once, monkeypatch):
    monkeypatch.setattr("linework.engine.core.game.practice._MOST_WORK", 10**7)
    found = {}
    for jobs in (1, 2):
        monkeypatch.setenv("LINEWORK_HOME", str(folder / f"home {jobs}"))  # so that each run practises for itself
        game, records = linework.load(Path(__file__).parent / "small_games/market.yaml"), []
        summary = simulate(game, 20, bots="practised", seed=2, jobs=jobs, each_game=records.append)
        assert (summary.run.workers, len(records)) == (jobs, 20)
        found[jobs] = summary.statistics, records
    assert found[1] == found[2]


def test_workers_that_start_afresh_give_the_same_results(load, folder, monkeypatch):
    (folder / "first.py").write_text(FIRST)
    monkeypatch.setattr(workers, "can_fork", lambda _: False)
    one, two = (simulate(load("london"), 6, bots="first:First", seed=2, jobs=jobs) for jobs in (1, 2))
    assert two.run.workers == 2
    assert one.statistics == two.statistics


def test_a_small_run_starts_no_pool(load, monkeypatch):
    monkeypatch.setattr("linework.engine.simulation.batches.perf_counter", count(0, 0.001).__next__)
    assert simulate(load("london"), 3, seed=1, jobs=2).run.workers == 1


def test_a_game_depends_on_its_number_and_the_seed_alone(load):
    whole, part, other = [], [], []
    simulate(load("london"), 12, seed=4, each_game=whole.append)
    simulate(load("london"), 3, seed=4, first=10, each_game=part.append)
    simulate(load("london"), 12, seed=5, each_game=other.append)
    assert part == whole[9:]
    assert len({record.seed for record in whole + other}) == 24


def test_a_run_stops_at_the_first_game_that_fails(folder, pool_at_once):
    game = linework.load("fragile.yaml")
    one, two = (simulate(game, 500, bots="search:2", seed=1, jobs=jobs) for jobs in (1, 2))
    failure = one.run.failure
    assert (one.run.stopped, one.run.games) == ("failed", failure.game - 1)
    assert one.to_data()["failure"] == two.to_data()["failure"]
    assert one.statistics == two.statistics


def test_a_failure_replays_from_its_seed_and_moves(folder):
    game = linework.load("fragile.yaml")
    failure = simulate(game, 500, seed=1, jobs=1).run.failure
    state = game.start(failure.seed)
    for move in failure.moves:
        state.play(move)
    with pytest.raises(linework.DefinitionError, match="divides by zero"):
        state.score_sheet()


def test_a_comparison_keeps_as_many_games_of_each_version(load, folder):
    fragile = linework.load("fragile.yaml")
    result = compare({"plain": load("london"), "fragile": fragile}, 500, seed=1, jobs=1)
    assert result.run.failure.version == 1
    assert result.run.failure.game == simulate(fragile, 500, seed=1, jobs=1).run.failure.game == result.run.games + 1
    assert result.versions[0].statistics == simulate(load("london"), result.run.games, seed=1, jobs=1).statistics


def test_a_worker_that_dies_is_reported(load, folder):
    (folder / "quitter.py").write_text(QUITTER)
    summary = simulate(load("london"), 10, bots="quitter:Quitter", jobs=2)
    assert (summary.run.stopped, summary.statistics) == ("lost", None)
    assert "--jobs 1" in summary.run.problem
    assert not multiprocessing.active_children()


@pytest.mark.skipif(sys.platform != "linux", reason="counts forked workers")
@pytest.mark.parametrize("ending", ["Ctrl-C", "killed"])
def test_an_ended_run_leaves_no_worker(load, folder, ending):
    psutil = pytest.importorskip("psutil")

    words = ["simulate", "london", "--games", "5000000", "--jobs", "2", "--seed", "1", "--json", "--csv", "rows.csv"]
    command = [sys.executable, "-m", "linework.cli", *words, "--bot", "random"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            while len(children := psutil.Process(process.pid).children()) < 2:
                assert process.poll() is None
                time.sleep(0.02)
            if ending == "Ctrl-C":
                os.killpg(process.pid, signal.SIGINT)
            else:
                process.kill()
            output, errors = process.communicate(timeout=60)  # ends only once the workers have let go of the pipes
        finally:
            process.kill()
    if ending == "killed":
        assert (output, errors) == (b"", b"")
        return
    assert not any(child.is_running() for child in children)
    data = json.loads(output)
    assert (process.returncode, data["stopped"]) == (130, "interrupted")
    assert b"Interrupted" in errors
    assert b"Traceback" not in errors
    assert len((folder / "rows.csv").read_text().splitlines()) == data["games"] + 1
    assert data["mean"] == simulate(load("london"), data["games"], seed=1, jobs=1).statistics.scores.mean.value


OPENMP = """\
import ctypes
library, nothing = ctypes.CDLL("libgomp.so.1"), ctypes.CDLL(None).getpid
library.GOMP_parallel(nothing, None, 2, 0)
class Parallel:
    def choose(self, view):
        library.GOMP_parallel(nothing, None, 2, 0)
        return view.legal_moves()[0]
"""


@pytest.mark.skipif(not find_library("gomp"), reason="GNU OpenMP is not installed")
def test_a_bot_that_uses_openmp_does_not_hang_the_workers(folder, monkeypatch):
    monkeypatch.setenv("OMP_WAIT_POLICY", "passive")
    (folder / "parallel.py").write_text(OPENMP)
    command = [sys.executable, "-m", "linework.cli", "simulate", "london", "--bot", "parallel:Parallel", "--json"]
    ended = subprocess.run([*command, "--games", "2", "--jobs", "2"], capture_output=True, timeout=90, check=True)
    assert json.loads(ended.stdout)["workers"] == 2
