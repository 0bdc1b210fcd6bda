"""Dask, on a cluster of this test's own."""

import os
import pickle
import signal
import socket

import pytest

import linework
from linework.engine.simulation import cluster, compare, simulate
from linework.engine.simulation.plan import make_plan

distributed = pytest.importorskip("distributed")

BOT = """\
class Mine:
    def choose(self, view):
        from taste import PLACE
        return view.legal_moves()[PLACE]
"""


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    with distributed.LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path_factory.mktemp("dask"),
        silence_logs=50,
    ) as started:
        yield started


@pytest.mark.thorough
def test_workers_need_none_of_the_files_and_get_each_change(local, folder):
    (folder / "mine.yaml").write_text("format: 1\nextends: london\nname: Mine\nscoring: {new gift: 7}\n")
    versions = {"london": linework.load("london"), "mine": linework.load("mine.yaml")}
    (folder / "mine.yaml").unlink()
    (folder / "mine.py").write_text(BOT)
    (folder / "taste.py").write_text("PLACE = 0\n")
    there = compare(versions, 6, bots="mine:Mine", seed=1, scheduler=local.scheduler_address)
    assert (there.run.problem, there.run.failure) == ("", None)
    assert there.versions == compare(versions, 6, bots="mine:Mine", seed=1, jobs=1).versions
    assert there.versions[1].difference.total.difference.value == 7

    (folder / "taste.py").write_text("PLACE = -1\n")
    passing = simulate(versions["london"], 6, bots="mine:Mine", seed=1, scheduler=local.scheduler_address)
    assert passing.statistics.scores.max < 10 < there.versions[0].statistics.scores.min


def test_workers_are_given_the_practice(local, folder, monkeypatch):
    """The workers would practise for longer than this process does, and so play otherwise."""
    monkeypatch.setattr("linework.engine.core.game.practice._MOST_WORK", 10**7)
    game = linework.load("london")
    there = simulate(game, 4, bots="practised:seed=5", seed=1, scheduler=local.scheduler_address)
    assert there.statistics == simulate(game, 4, bots="practised:seed=5", seed=1, jobs=1).statistics


def test_a_bot_in_a_package_takes_only_what_it_imports(local, load, folder):
    (folder / "stable").mkdir()
    files = {
        "stable/__init__.py": "",
        "stable/bots.py": BOT.replace("from taste", "from .taste"),
        "stable/taste.py": "PLACE = 0\n",
    }
    for name, text in (files | {"stable/diary.py": "", "notes.py": ""}).items():
        (folder / name).write_text(text)
    packed = cluster.pack(make_plan([load("london")], "stable.bots:Mine", 1, rotate=False))
    assert set(pickle.loads(pickle.loads(packed)[2])["stable.bots:Mine"][1]) == set(files)
    there = simulate(load("london"), 4, bots="stable.bots:Mine", seed=1, scheduler=local.scheduler_address)
    assert there.statistics == simulate(load("london"), 4, bots="stable.bots:Mine", seed=1, jobs=1).statistics


def test_a_failing_game_comes_back_with_its_place(local, folder):
    failure = simulate(linework.load("fragile.yaml"), 500, seed=1, scheduler=local.scheduler_address).run.failure
    assert failure.faults[0].place.line == 5


def test_a_worker_lost_on_the_way_changes_nothing(local, load):
    local.wait_for_workers(2)
    living, killed = [nanny.pid for nanny in local.workers.values()], []

    def lose_a_worker(done):
        if done > 100 and not killed:
            killed.append(done)
            os.kill(living[0], signal.SIGKILL)

    there = simulate(load("london"), 2000, seed=1, scheduler=local.scheduler_address, progress=lose_a_worker)
    assert killed[0] < 1000
    assert (there.run.games, there.run.stopped, there.run.workers) == (2000, "", 2)
    assert there.statistics == simulate(load("london"), 2000, seed=1, jobs=1).statistics


def test_a_cluster_without_workers_is_given_up(load, monkeypatch):
    monkeypatch.setattr(cluster, "IDLE_SECONDS", 0.0)
    monkeypatch.setattr(cluster, "_LOOK_SECONDS", 0.05)
    with distributed.LocalCluster(
        host="127.0.0.1",
        n_workers=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as empty:
        run = simulate(load("london"), 10, scheduler=empty.scheduler_address).run
    assert (run.stopped, run.games) == ("lost", 0)
    assert "no worker" in run.problem


def test_a_scheduler_that_does_not_answer_is_reported(load, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        with pytest.raises(linework.LineworkError, match="No Dask scheduler answers"):
            simulate(load("london"), 10, scheduler=f"tcp://127.0.0.1:{own.getsockname()[1]}")
