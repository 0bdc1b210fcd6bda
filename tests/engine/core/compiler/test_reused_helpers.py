"""A helper that is given the same things is checked only once, which must change nothing else."""

import pytest

from linework import load
from linework.engine.core.compiler import limits
from linework.engine.core.compiler.language.checker import Checker
from linework.engine.errors import DefinitionError

GAME = """\
format: 2
name: Sums
players: {{min: 2, max: 2}}
map: {{name: Row, grid: C T C}}
state: {{game: {{n: 3}}}}
pieces: {{cards: {{each: {{worth: n + n + n + n + n + n}}, low: {{}}, high: {{}}}}}}
flow: {{move: {{ask: first(players), to: step}}}}
prompts: {{step: Go.}}
actions: {{take: {{at: step}}}}
define: {{{define}}}
scoring: {{sum: "{score}", nothing: 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0}}
"""


@pytest.fixture
def game(tmp_path):
    def loaded(define, score):
        (tmp_path / "sums.yaml").write_text(GAME.format(define=define, score=score))
        return load(tmp_path / "sums.yaml")

    return loaded


@pytest.mark.parametrize(
    "define, score, scores",
    [
        ("twice(x): x + x", "twice(1) + twice(10) + twice(n) + twice(1)", (30, 30)),
        ("twice(x): x + x", "twice(twice(n + 1)) + twice(n + 100)", (222, 222)),
        ("size(x): count(x)", "10 * size(points - first(points)) + size(players)", (22, 22)),
        ("seat: player.number, seat_of(player): seat", "100 * seat + seat_of(first(players)) + seat", (102, 203)),
        ("best: max(c.worth for c in cards)", "best + best + best", (54, 54)),
    ],
)
def test_each_use_has_its_own_value(game, define, score, scores):
    assert game(define, score).start(0).scores == scores


def doubling(times):
    return ", ".join(["h0: 'score(player, nothing)'", *(f"h{n + 1}: h{n} + h{n}" for n in range(times))]), f"h{times}"


def chain(length):
    helpers = ["h0: 1", *(f"h{n + 1}: h{n}" for n in range(length))]
    return ", ".join(helpers), f"h{length // 2} + h{length}"


@pytest.mark.parametrize("rules", [doubling(40), chain(150)], ids=["work", "depth"])
def test_a_limit_is_met_at_the_same_place_as_without_reuse(game, rules, monkeypatch):
    def faults():
        with pytest.raises(DefinitionError, match="too large") as raised:
            game(*rules)
        return list(map(str, raised.value.faults))

    reusing = faults()
    monkeypatch.setattr(Checker, "has_all_names", property(lambda _: False, lambda *_: None), raising=False)
    assert faults() == reusing


def test_a_row_counts_once_towards_the_limit_however_often_its_helper_is_used(game, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_GAME", 450)
    assert game(*doubling(5)).start(0).scores == (0, 0)
