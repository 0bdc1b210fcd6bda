"""The bundled variants: their checks, their stacking, and the two that name a language."""

from pathlib import Path
from random import Random

import pytest
from support import ROOT

import linework
from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.drawing.pens import legend
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.nodes import plain
from linework.engine.errors import DefinitionError
from linework.engine.pictures import board_svg

VARIANTS = sorted(path.stem for path in (ROOT / "games" / "variants").glob("*.yaml"))
SMALL = ["high-tide", "flyover", "crosstown", "timetable"]
TRANSLATIONS = [("london", "london-es"), ("metromania", "metromania-it")]


def played(game, seed=1):
    state, dice = game.start(seed), Random(seed)
    while not state.is_over:
        state.play(dice.choice(state.legal_moves()))
    return state


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_passes_its_checks(name, tally):
    passed, *others = tally(ROOT / "games" / "checks" / "variants" / f"{name}.yaml")
    assert passed >= 2 and others == [0, 0]


@pytest.mark.thorough
@pytest.mark.parametrize(
    "stack", [[*SMALL, "ring"], [*SMALL, "overpass"], [*SMALL, "london-es"], ["rush-hour", "metromania-it"]]
)
def test_variants_stack_in_either_order(stack):
    games = [linework.load(order[0], variants=order[1:], players=2) for order in (stack, stack[::-1])]
    assert all(game.name.count(" + ") == len(stack) - 1 and played(game).winners for game in games)


@pytest.mark.parametrize("order", [1, -1])
def test_a_translated_sentence_gives_way_to_a_variant_that_changes_or_removes_its_rule(tmp_path, order):
    mine = tmp_path / "mine.yaml"
    mine.write_text("format: 1\nextends: timetable\nname: Mine\nflow: {last_pencil: remove}\n", encoding="utf-8")
    flow = load_definition("london", [mine, "london-es"][::order]).in_language("es").rules.mapping("flow")
    assert "last_pencil" not in flow
    assert flow.mapping("rounds").text("says").startswith("Se juegan")
    assert flow.mapping("rounds").mapping("steps").mapping("turns").text("says").startswith("Se juegan {options.cards}")


@pytest.mark.parametrize(("variant", "lacks"), [("ring", "mark 'ring'"), ("overpass", "mark 'overpasses'")])
def test_a_large_variant_says_what_another_map_lacks(variant, lacks):
    with pytest.raises(DefinitionError, match=lacks):
        linework.load(variant, map="london")


@pytest.mark.parametrize(("base", "translation"), TRANSLATIONS)
def test_no_key_stands_in_for_a_translated_name(base, translation):
    """What has no text of its own is shown by its key, which is English too."""
    english, game = linework.load(base), linework.load(translation)
    rules = plain(game.compilation.definition.rules)
    named = [*rules["options"], *rules["actions"], *rules["result"]["tie_breaks"], "total", "player", "score", "winner"]
    named += [name for row in game.program.scoring.rows for name in (row.name, *dict(row.parts))]
    assert set(named) - rules["labels"].keys() == set()
    assert all("label" in panel for panel in rules["display"]["panels"].values())
    before, after = english.start(0), game.start(0)
    for kind in (*rules["pieces"], "symbols", "tiles", "players"):
        for member in before.evaluate(kind):
            formula = f"{kind}.{member}.name"
            assert len(member) == 1 or before.evaluate(formula) != after.evaluate(formula), formula


@pytest.mark.parametrize(("base", "translation"), TRANSLATIONS)
def test_a_translation_changes_no_rule(base, translation):
    english, translated = (played(linework.load(name, players=3)) for name in (base, translation))
    moves = [[event.text for event in state.history() if event.kind == "move"] for state in (english, translated)]
    assert moves[0] == moves[1] and english.scores == translated.scores


def test_legends_use_the_translated_symbols():
    scene = linework.load("london-es").start(0).scene()
    for shown in (board_svg(scene), " ".join(entry.plain for entry in legend(scene, Look()))):
        assert "pentágono" in shown and "pentagon" not in shown


@pytest.mark.parametrize(
    ("label", "code", "says"),
    [
        ("symbols.cirle", 1, "Did you mean 'circle'?"),
        ("symbol.circle", 1, "Did you mean 'symbols'?"),
        ("players.player1", 1, "Label the word 'player'"),
        ("pencils.orange", 0, "does nothing on this map"),
    ],
)
def test_a_label_for_nothing_is_reported(label, code, says, run):
    Path("mine.yaml").write_text(f"format: 1\nextends: london\nlabels:\n  {label}: x\n")
    result = run("validate", "mine.yaml", "--games", 0)
    assert result.exit_code == code and "mine.yaml:4:" in result.output and says in result.output
