"""Variants of Metromania that need YAML alone. Each check passes with its variant, and fails without."""

import pytest

import linework

START = "play: [company red, company blue, take origins]"

CHEAP_CHANGES = f"""
    - {START}
    - set: for terrain in terrains do terrain.cells = set of cells
    - set: [lake.cells = C4.cells & C5.cells & D4.cells, park.cells = F7.cells & F8.cells & G7.cells]
    - {{player: 1, force: dig 1 C4-C5-C6-C7 left, set: stations += C5}}
    - {{player: 2, force: dig 1 A7-B7-C7-D7-E7-F7 left, set: stations += F7}}
    - set: building = false
    - score: {{trip: {{lake-park: {{total: 5, notes: "minutes: 3, changes: 1"}}}}}}
"""

FOUR_TUNNELS = f"""
    - {START}
    - set: for terrain in terrains do terrain.cells = set of cells
    - {{play: dig 1 A7-B7-C7-D7 left, to_act: 1}}
    - {{play: dig 1 D7-E7 left, to_act: 2}}
"""

SIX_A_SIDE = """
    - expect: {count(cells): 216, count(points): 127}
"""

VARIANTS = {
    "define: {minutes_a_change: 1}": CHEAP_CHANGES,
    "define: {tunnels_a_turn: 4}": FOUR_TUNNELS,
    "map: great-hexford": SIX_A_SIDE,
}


@pytest.mark.parametrize(("change", "steps"), VARIANTS.items(), ids=list(VARIANTS))
def test_a_variant_changes_the_game(change, steps, run_text, tmp_path):
    variant = tmp_path / "house.yaml"
    variant.write_text(f"format: 1\nextends: metromania\n{change}\n")
    result = run_text(f"format: 1\ngame: house.yaml\nchecks:\n  changed:{steps}    - play_until: the end\n")
    assert result.passed, str(result)
    assert run_text(f"format: 1\ngame: metromania\nchecks:\n  unchanged:{steps}").status == "failed"
    assert linework.load(variant, players=4).start(1).to_act == (0,)
