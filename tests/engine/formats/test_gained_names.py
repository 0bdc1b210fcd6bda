"""A name that a bundled game gains never clashes with a variant's own."""

import json
from pathlib import Path
from random import Random

import pytest
from later_release import later_release
from support import sampled

import linework
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.nodes import plain
from linework.engine.formats.gained_names import gained_names

ADDED = """\
format: 1
options: {zed: {default: 2}}
pieces: {zeds: {zed_card: {zed_field: 3}}}
state: {game: {zed_count: 4}, zeds: {zed_kept: 5}, cards: {zed_seen: 0}}
define:
  zed: options.zed + zed_card.zed_field + zed_count + first(zeds).zed_kept + player.zed_twice
  zed_twice(who): 2 * who.number
flow: {zed: {do: zed_count += 0}}
prompts: {zed: "Zed {zed}?"}
actions:
  zed: {at: zed, effect: offer(zed)}
  draw: {require: {zed: {rule: zed > 0, else: "zed is {zed}."}}}
  joker: {require: {zed: remove}}
triggers: {zed: {after: zed, when: "can(player, zed)", do: say(texts.zed)}}
scoring: {zed: zed, zed_again: "score(player, zed)"}
texts: {zed: zed}
labels: {zed: Zed}
display: {panels: {zed: {label: zed, text: "zed {zed}"}}}
"""
OLDER = """\
options: {new zed: {default: 100}}
pieces: {new zeds: {zed_card: {zed_field: 200}}}
state: {game: {new zed_count: 300}, new zeds: {zed_kept: 400}, new cards: {zed_seen: 0, mine: 1}}
define:
  new zed: options.zed + zed_card.zed_field + zed_count + first(zeds).zed_kept + player.zed_twice
  new zed_twice(who): 1000 * who.number
flow: {new zed: {do: zed_count += 0}}
prompts: {new zed: Mine}
actions:
  new zed: {at: zed}
  draw: {require: {new zed: {rule: true, else: Never.}}}
triggers: {new zed: {after: zed, do: say(texts.zed)}}
scoring: {new zed: zed}
texts: {new zed: Mine}
labels: {new zed: Mine}
display: {panels: {new zed: {label: Mine, text: "{zed}"}}}
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def grown(tmp_path):
    with later_release(tmp_path, {"london.yaml": {"include:\n": "include:\n  - london/added.yaml\n"}}):
        (tmp_path / "later/london/added.yaml").write_text(ADDED, encoding="utf-8")
        yield


def variant_of(game, body, name="variant"):
    Path(f"{name}.yaml").write_text(f"format: 1\nextends: {game}\n{body}", encoding="utf-8")
    return f"{name}.yaml"


def points(game):
    return {row.label: row.points for row in game.start(1).score_sheet(0).rows}


def test_each_side_goes_on_meaning_its_own(grown):
    game = linework.load(variant_of("london", OLDER))
    assert (points(game)["Zed"], points(game)["Mine"]) == (16, 2000)
    assert game.start(1).scores == (16 + 16 + 2000,)
    assert plain(game.definition.rules)["display"]["panels"]["london_zed"]["text"] == "zed {london_zed}"


def test_a_saved_game_of_that_release_still_opens_in_the_next(tmp_path):
    with later_release(tmp_path, {"london.yaml": {"\ndefine:\n": "\ndefine:\n  zed: 1\n"}}):
        definition = load_definition(variant_of("london", "define: {new zed: 2}"))
    stored = Definition.from_data(json.loads(json.dumps(definition.to_data())))
    assert Definition.from_data(stored.to_data()).fingerprint == definition.fingerprint


def test_a_newer_variant_changes_the_added_name_even_when_stacked_with_an_older(grown):
    newer = variant_of("london", "define: {zed: 7 + zed_count}", "newer")
    assert points(linework.load(newer))["Zed"] == 11
    both = points(linework.load("london", variants=[variant_of("london", OLDER), newer]))
    assert (both["Zed"], both["Mine"]) == (11, 2000)


def test_a_field_that_a_variant_gives_and_never_reads_is_the_games(grown):
    variant = variant_of("london", "pieces: {zeds: {zed_card: {zed_field: 13}}}")
    assert points(linework.load(variant))["Zed"] == 26


def test_a_loop_or_a_name_in_another_section_hides_it_too(grown):
    body = "state: {game: {new zed: 50}}\nscoring: {new mine: {for: zed_count in players, total: zed}}"
    assert linework.load(variant_of("london", body)).start(1).scores == (16 + 16 + 50,)


def test_new_on_a_name_of_the_first_release_is_still_an_error(grown):
    with pytest.raises(linework.DefinitionError, match="'solo' is not new"):
        load_definition(variant_of("london", "define: {new solo: true}"))


def test_a_fault_beside_a_renamed_name_is_shown_where_it_was_written(grown):
    newer = variant_of("london", "scoring:\n  new more: |\n    zed + zed\n    + zed + nonesuch", "newer")
    with pytest.raises(linework.DefinitionError) as caught:
        linework.load("london", variants=[variant_of("london", OLDER), newer])
    place = caught.value.faults[0].place
    assert place.line_text[place.column - 1 :][: place.length] == "nonesuch"


def test_new_may_stand_before_a_key_that_the_game_has_gained():
    body = "labels: {new deck: Pile}\ndisplay: {new tips: {mine: {text: Mine.}, round_end: remove}}"
    variant = variant_of("london", body)
    rules, plain_rules = (plain(load_definition(name).rules) for name in (variant, "london"))
    assert rules["labels"]["deck"] == "Pile"
    assert rules["display"]["tips"].keys() == plain_rules["display"]["tips"].keys() - {"round_end"} | {"mine"}


def test_a_look_that_does_not_fit_a_variant_loses_only_the_detail():
    body = "display: {panels: {others_left: {for: c in deck, text: '{c}'}}}"
    state = linework.load(variant_of("london", body)).start(1)
    while not state.evaluate("round"):
        state.play(state.legal_moves()[0])
    assert next(panel for panel in state.scene().panels if panel.name == "others_left").items


@pytest.mark.parametrize(("game", "players"), sampled([("london", 2), ("metromania", 3), ("byways", 1)], every=3))
def test_hiding_every_name_that_a_bundled_game_has_gained_changes_nothing(game, players):
    """It fails if an added name is spelt like another that formulas use in the same way: choose another."""
    plain_game = load_definition(game)
    names = {name.path[-1] for name in gained_names(plain_game.rule_chains[0]) if name.path[0] in ("define", "state")}
    own = "".join(f"  new {name}(x): x\n" for name in sorted(names | {"zed"}))
    ends = []
    for name in (game, variant_of(game, f"define:\n{own}")):
        state, random = linework.load(name, players=players).start(1), Random(1)
        while not state.is_over:
            state.play(random.choice(state.legal_moves(state.to_act[0])), state.to_act[0])
        ends.append((state.scores, [event.text for event in state.history()]))
    assert ends[0] == ends[1]
