import gc
import signal
import threading
from random import Random

import pytest
from hypothesis import settings
from workshop import Workshop

from linework.engine.core.board.build import build_board
from linework.engine.core.source.definition import load_definition
from linework.engine.core.translation import speak

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
gc.set_threshold(20_000)  # the tests keep many games loaded, and each collection goes through them all


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="Run the exhaustive forms too, as CI does.")
    parser.addoption("--one-case-each", action="store_true", help="Run each test with only one of its cases.")
    parser.addoption("--no-browser", action="store_true", help="Leave out the tests that drive Chromium.")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: an exhaustive form, left out unless --thorough is given")


def pytest_collection_modifyitems(config, items):
    kept = [item for item in items if config.getoption("--thorough") or not item.get_closest_marker("thorough")]
    if config.getoption("--no-browser"):
        kept = [item for item in kept if "chromium" not in item.fixturenames]
    if config.getoption("--one-case-each"):
        kept = list({item.nodeid.partition("[")[0]: item for item in kept}.values())
    config.hook.pytest_deselected(items=list(set(items) - set(kept)))
    items[:] = kept


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    """Keeps installed packs and saved games out of the real home folder."""
    monkeypatch.setenv("LINEWORK_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    """Neither the machine's locale nor an earlier command chooses the language."""
    monkeypatch.setenv("LANGUAGE", "en")
    speak(None)


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """A game that is given no seed is still the same from one run of the tests to the next."""
    seeds = Random(0)
    monkeypatch.setattr("linework.engine.core.game.game.SystemRandom", lambda: seeds)


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_is_heard():
    """A shell's background job ignores Ctrl-C, and so would the processes that the tests start and interrupt."""
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def board_of():
    """The board of a map, by its name or path."""
    return lambda reference: build_board(load_definition(reference).map)


@pytest.fixture
def both_backends(monkeypatch):
    """Each move, list of moves, score and sample is also worked out natively, and must be the same."""
    from shadowing import Shadow

    shadow = Shadow(monkeypatch)
    yield shadow
    assert shadow.compared


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Workshop(type(tmp_path)())
