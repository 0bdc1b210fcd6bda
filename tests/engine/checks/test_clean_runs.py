"""A run that found nothing is not made again, until something that it depends on changes."""

import pytest

from linework.engine.checks.runner import GameCache, run_files
from linework.engine.checks.validation import validate
from linework.engine.core.game import game

FILES = {
    "gifts.yaml": """\
format: 2
name: Gifts
include: [gift.yaml]
players: {min: 1, max: 2}
options: {generous: {default: false}}
map: dot.yaml
flow: {move: {ask: first(players), to: step}}
prompts: {step: Go.}
actions: {take: {at: step}}
scoring: {given: gift / (count(points) - 1)}
""",
    "gift.yaml": "format: 2\ndefine: {gift: 3}\n",
    "dot.yaml": "format: 2\nname: Dot\ngrid: C T\n",
    "more.yaml": "format: 2\nextends: gifts.yaml\ndefine: {gift: 4}\n",
    "checks.yaml": """\
format: 2
game: gifts.yaml
checks:
  it starts: [{over: false}]
  it scores: [{score: 3}]
""",
}


@pytest.fixture(autouse=True)
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.fixture
def compiled(monkeypatch):
    """Grows with each game that is compiled."""
    games, compile = [], game._compile
    monkeypatch.setattr(game, "_compile", lambda *given, **named: games.append(given) or compile(*given, **named))
    return games


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def statuses(folder, only="", variants=()):
    return [result.status for result in run_files([folder / "checks.yaml"], only, GameCache(variants))]


def test_checks_that_passed_give_the_same_results_without_being_played(folder, compiled):
    first, second = (list(run_files([folder / "checks.yaml"])) for _ in range(2))
    assert first == second and all(result.passed for result in first) and len(compiled) == 1


@pytest.mark.parametrize(
    "name, old, new", [("gift.yaml", "3", "4"), ("dot.yaml", "C T", "C T C"), ("checks.yaml", "3", "4")]
)
def test_an_edit_that_breaks_a_check_shows_every_time(folder, name, old, new):
    assert statuses(folder) == ["passed", "passed"]
    edit(folder / name, old, new)
    assert statuses(folder) == statuses(folder) == statuses(folder, "it") == ["passed", "failed"]


def test_a_pass_holds_only_for_the_checks_and_variants_that_were_run(folder):
    assert statuses(folder) == ["passed", "passed"]
    assert statuses(folder, "starts", [folder / "more.yaml"]) == ["passed"]
    assert statuses(folder, "", [folder / "more.yaml"]) == ["passed", "failed"]


@pytest.mark.parametrize("other", [{"players": 2}, {"options": {"generous": True}}, {"games": 1}, {"seed": 1}])
def test_a_clean_validation_holds_only_for_its_own_settings(folder, compiled, other):
    assert validate(folder / "gifts.yaml") == []
    compiled.clear()
    assert validate(folder / "gifts.yaml") == [] and not compiled
    assert validate(folder / "gifts.yaml", **other) == [] and compiled


@pytest.mark.parametrize(
    "name, old, new, said",
    [("gift.yaml", "3", "3, idle: 1", "'idle' is never used."), ("dot.yaml", "C T", "C", "This divides by zero.")],
)
def test_a_fault_or_a_warning_is_told_every_time(folder, name, old, new, said):
    assert validate(folder / "gifts.yaml") == []
    edit(folder / name, old, new)
    for _ in range(2):
        assert said in [fault.message for fault in validate(folder / "gifts.yaml")]


def test_a_new_translation_is_validated(folder):
    assert validate(folder / "gifts.yaml") == []
    (folder / "translations").mkdir()
    (folder / "translations/gifts.es.yaml").write_text("format: 2\nscoring: {given: 4}\n")
    assert "A translation holds only texts" in validate(folder / "gifts.yaml")[0].message
