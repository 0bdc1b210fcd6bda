import sys

import pytest

from linework import UsageError
from linework.engine.bots import BotError, make_bot

BOTS = """\
class First:
    def choose(self, view):
        return view.legal_moves()[0]
class Seeded:
    def __init__(self, seed):
        self.seed = seed
    def choose(self, view):
        return view.legal_moves()[self.seed].text
class Crashes:
    def choose(self, view):
        return 1 / 0
class Silent:
    def choose(self, view):
        pass
class Cheats:
    def choose(self, view):
        return "A1-B1"
class Needy:
    def __init__(self, depth): ...
    def choose(self, view): ...
class Idle: ...
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    (tmp_path / "my_stable").mkdir()
    for name in ("mine.py", "my_stable/inner.py", "random.py", "search.py"):
        (tmp_path / name).write_text(BOTS)
    (tmp_path / "broken.py").write_text("import sys\nimport no_such_library\n")
    (tmp_path / "garbled.py").write_text("class :\n")
    yield
    for name in ("my_stable", "my_stable.inner"):
        sys.modules.pop(name, None)


@pytest.mark.parametrize("home", ["mine", "mine.py", "my_stable.inner", "my_stable/inner.py", "search.py", "random.py"])
def test_a_class_is_found_by_module_or_by_file(games, home):
    state = games("london").start(0)
    first, second = state.legal_moves()[:2]
    assert make_bot(f"{home}:First", 1).choose(state.view()) == first
    assert make_bot(f"{home}:Seeded", 1).move_in(state, 0).code == second.code


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gredy", "Did you mean 'greedy'"),
        ("", "There is no bot"),
        ("mine.py", "file.py:Class"),
        ("mine:", "module:Class"),
        ("greedy:5", "takes no budget"),
        ("search:", "not a budget"),
        ("search:-5", "not a budget"),
        ("search:1.5", "not a budget"),
        ("search:nans", "not a budget"),
        ("search:0", "out of range"),
        ("search:0s", "out of range"),
        ("search:99999s", "out of range"),
        ("absent:Bot", "no module 'absent'"),
        ("..:Bot", "no module"),
        ("absent.py:Bot", "no file absent.py"),
        ("mine:Frist", "Did you mean 'First'"),
        ("mine:Idle", "method choose"),
        ("mine:Needy", "could not be built.*depth"),
        ("broken:Bot", r"no_such_library.*broken\.py, line 2"),
        ("garbled:Bot", r"SyntaxError.*garbled\.py, line 1"),
    ],
)
def test_a_bad_spec_is_explained(spec, message):
    with pytest.raises(UsageError, match=message):
        make_bot(spec, 0)


@pytest.mark.parametrize(
    ("name", "message"),
    [("Crashes", r"ZeroDivisionError.*mine\.py, line 11"), ("Silent", "returned None"), ("Cheats", "'A1-B1'.*refused")],
)
def test_a_bot_that_goes_wrong_is_named(games, name, message):
    state = games("london").start(0)
    with pytest.raises(BotError, match=f"mine:{name} .*{message}"):
        make_bot(f"mine:{name}", 0).move_in(state, 0)
