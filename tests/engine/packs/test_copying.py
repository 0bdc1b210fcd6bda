"""A copy of a map or a variant plays as its original does, stands alone, and credits all that it was made from."""

import pytest

from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.files.workspace import Workspace
from linework.engine.formats.editions import substance_hash
from linework.engine.packs.copying import copy_of

PACK = "seaside 1.10, by Ann (CC-BY-4.0)"
FILES = {
    "p/pack.yaml": "format: 2\nname: seaside\nversion: 1.10\nauthor: Ann\nlicence: CC-BY-4.0\n",
    "p/maps/coast.yaml": "format: 2\nextends: london\nname: Coast\ncredits: 'Data: © the harbour board.'\n",
    "p/maps/bay.yaml": "format: 2\nextends: coast\nname: Bay\nfor: london\ncredits: Redrawn by Bo\n",
    "p/variants/gift.yaml": "format: 2\nextends: london\nname: Gift\nscoring:\n  new gift: 3 # for everyone\n",
    "p/variants/more.yaml": "format: 2\nextends: gift\nname: More\ncredits: Cy's idea\nscoring: {gift: 5}\n",
    "p/variants/away.yaml": "format: 2\nextends: london\nname: Away\nmap: bay\n",
    "p/variants/inline.yaml": "format: 2\nextends: london\nname: Inline\nmap: {extends: london, name: Here}\n",
    "p/variants/house.yaml": "format: 2\nextends: london\nname: House\nhouse_rules: [tangle]\n",
    "p/variants/on-house.yaml": "format: 2\nextends: house\nname: Above\n",
    "p/variants/split.yaml": "format: 2\nextends: london\nname: Split\ninclude: split/rows.yaml\n",
    "p/variants/split/rows.yaml": "format: 2\nscoring: {new gift: 4}\n",
}


def loaded(name, files=FILES, **stacked):
    """As a link or a save holds it."""
    with Workspace(files).opened():
        return Definition.from_data(load_definition(name, **stacked).to_data())


def alone(text):
    return loaded("copy.yaml", {"copy.yaml": text})


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("kind", "name", "credited"),
    [
        ("map", "p/maps/bay.yaml", ["Based on Bay", "Data: © the harbour board", "Redrawn by Bo", PACK]),
        ("map", "karsholm", ["Based on Karsholm", "cities 1", "The Linework project (CC0-1.0)"]),
        ("variant", "p/variants/gift.yaml", ["Based on Gift", PACK, "Matthew Dunstan"]),
        ("variant", "p/variants/more.yaml", ["Based on More", "Cy's idea", PACK, "Matthew Dunstan"]),
        ("variant", "p/variants/away.yaml", ["Based on Away", "Data: © the harbour board", PACK]),
        ("variant", "p/variants/inline.yaml", ["Based on Inline", PACK]),
        ("variant", "p/variants/split.yaml", ["Based on Split", PACK]),
        ("variant", "p/variants/house.yaml", ["Based on House", PACK]),
        ("variant", "p/variants/on-house.yaml", ["Based on Above", PACK]),
        ("variant", "house:tangle", ["Matthew Dunstan"]),
        ("variant", "ring", ["Based on", "Matthew Dunstan"]),
        ("variant", "wayleave", ["Based on Wayleave"]),
    ],
)
def test_a_copy_of_a_copy_plays_alike_and_keeps_every_credit(kind, name, credited):
    original = loaded(name)
    second = alone(copy_of(alone(copy_of(original, kind, "Mine")), kind, "Yours"))
    assert substance_hash(second) == substance_hash(original)
    assert (second.map if kind == "map" else second.rules).text("name") == "Yours"
    assert [text for text in ["Based on Mine.", *credited] if text not in second.credits.text] == []
    assert not second.credits.packs


def test_a_variant_stays_a_short_file_with_its_comments():
    assert copy_of(loaded("p/variants/gift.yaml"), "variant", "Mine") == (
        f"format: 2\nextends: london\nname: Mine\ncredits: Based on Gift (from the pack {PACK}).\n"
        "scoring:\n  new gift: 3 # for everyone\n"
    )


def test_a_stack_on_another_map_becomes_one_game():
    original = loaded("london", variants=["p/variants/gift.yaml", "high-tide"], map="karsholm")
    copy = alone(copy_of(original, "variant", "Mine"))
    assert substance_hash(copy) == substance_hash(original)
    assert (Game(copy).title, PACK in copy.credits.text) == ("Mine on Karsholm", True)
