"""Each house rule has the effect that it claims, they stack, and their names are no user's."""

import json
import re
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import cookbook
import pytest
import yaml
from catalogues import TRANSLATED, english_in
from support import sampled
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.cli.terminal.play.menu_screen import MenuForm
from linework.cli.terminal.play.request import Request
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.library import catalogue, find, house_pack, house_rules
from linework.engine.core.source.schema import schema_faults
from linework.engine.core.translation import speaking
from linework.engine.errors import DefinitionError, UsageError
from linework.engine.packs import store
from linework.engine.packs.pack import check_pack
from linework.engine.records import challenge_code, open_challenge, open_saved
from linework.engine.records.verifying import verify
from linework.engine.rulebook.contents import rulebook
from linework.engine.table.house_rules import options_of
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup

RULES = {rule.path.stem: rule for rule in house_rules()}
CLASHES = {
    ("branches", "private-hand"): "Both change what “the line may branch” means.",
    ("draft", "private-hand"): "Both change what “the round is over” means.",
    ("overheads", "shared-map"): "Both change this rule: “It may not cross any of your sections",
    ("overheads", "tangle"): "Both change this rule: “It may not cross any of your sections",
    ("shared-map", "tangle"): "Both change this rule: “It may not cross any of your sections",
}
MIXES = ["london overheads branches draft", "london tangle private-hand", "london shared-map draft", "metromania"]
"""A game, and which of the rules that clash go with all its other house rules."""
MENU = LibraryMenu()


def full(*names):
    return tuple(f"house:{name}" for name in names)


@cache
def checks_of(name):
    return yaml.safe_load((house_pack() / f"checks/{name}.yaml").read_bytes())


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(f"format: 2\n{text}\n", encoding="utf-8")


def test_the_cookbook_is_made_from_the_files():
    assert cookbook.PAGE.read_text(encoding="utf-8") == cookbook.derived(), "run: python tools/cookbook.py"


@pytest.mark.parametrize("name", sampled(RULES, every=14))
def test_a_rule_makes_the_difference(name, run, tally):
    file, title = checks_of(name), RULES[name].title
    Path("without.yaml").write_text(
        json.dumps(file | {"game": RULES[name].game, "checks": {title: file["checks"][title]}})
    )
    assert tally(str(house_pack() / f"checks/{name}.yaml")) == (len(file["checks"]), 0, 0)
    assert tally("without.yaml") == (0, 1, 0), run("check", "without.yaml").output
    assert list(schema_faults(load_definition(RULES[name].name).rules, "game")) == []


def test_every_number_is_set_by_a_check():
    for name, rule in RULES.items():
        assert tuple(checks_of(name)["checks"].get("With other numbers", {}).get("options", ())) == options_of(rule)


@pytest.mark.thorough
@pytest.mark.parametrize("mix", MIXES)
def test_all_that_do_not_clash_are_played_together(mix):
    game, *chosen = mix.split()
    clashing = {name for pair in CLASHES for name in pair} - set(chosen)
    names = [name for name, rule in RULES.items() if rule.game == game and name not in clashing]
    loaded = linework.load(game, variants=full(*names), players=4)
    state, random = loaded.start(1), Random(1)
    while not state.is_over:
        state.play(random.choice(state.legal_moves(seat := state.to_act[0])), seat)
    assert not loaded.warnings and loaded.name.count(" + ") == len(names)
    for language in TRANSLATED:
        with speaking(language):
            entries = rulebook(loaded.in_language(language)).walk()
            text = " ".join(f"{entry.label} {entry.text}" for entry in entries)
        assert english_in(text, language, loaded.board.name) == []


@pytest.mark.thorough
def test_all_the_others_stack():
    for one, other in combinations(RULES, 2):
        if RULES[one].game == RULES[other].game and (one, other) not in CLASHES:
            assert load_definition(RULES[one].game, full(one, other)).rules.text("name").endswith(RULES[other].title)


@pytest.mark.parametrize(("one", "other"), CLASHES)
def test_the_menu_says_why_two_clash(one, other):
    with pytest.raises(UsageError) as refusal:
        MENU.offer(Setup(RULES[one].game, variants=full(one, other)))
    titles = f"“{RULES[one].title}” and “{RULES[other].title}”"
    assert str(refusal.value).startswith(f"{titles} cannot be played together. {CLASHES[one, other]}")


def test_the_full_screen_unfolds_them_and_sets_a_number():
    form = MenuForm(Request())

    def press(label):
        form.cursor = [row.label for row in form.rows()].index(label)
        form.change()

    for label in ("Next Station: London", f"Choose from {len(MENU.offer(Setup('london')).house_rules)}"):
        assert "A short game" not in [row.label for row in form.rows()]
        press(label)
    for label in ("A short game", "- Rounds"):
        press(label)
        assert form.row.label == label
    assert (form.offer.setup.variants, form.offer.setup.options["rounds"]) == (full("short-game"), 3)


def test_a_clash_with_a_variant_is_told_in_the_player_s_language():
    with speaking("es"), pytest.raises(UsageError, match=r"«Cruces elevados» no se pueden .* su propio mapa"):
        MENU.offer(Setup("london", variants=("ring", "house:overheads")))
    with speaking("it"), pytest.raises(UsageError, match="questa regola: «Non può incrociare le tue tratte"):
        MENU.offer(Setup("london", variants=("house:tangle", "overpass")))


def test_a_map_that_lacks_what_a_rule_needs_is_refused_without_a_path():
    with speaking("es"), pytest.raises(UsageError, match=r"^Este mapa no tiene cruces elevados\.$"):
        MENU.offer(Setup("london", "cities/wrenmouth", full("overheads")))


@pytest.mark.parametrize(("name", "added"), [("rival", "The Authority"), ("partners", "Odd seats")])
def test_a_new_rival_or_team_is_among_the_rulebook_s_changes(name, added):
    (changes,) = (each for each in rulebook(linework.load(RULES[name].name)).sections if each.name == "differences")
    assert added in [entry.label for entry in changes.entries]


def test_a_number_is_offered_under_its_rule_and_goes_with_it():
    offer = MENU.offer(Setup("london", variants=full("short-game"), options={"rounds": 3}))
    under = {rule.name: [each.name for each in offer.options_under(rule)] for rule in offer.house_rules}
    assert {name: options for name, options in under.items() if options} == {"house:short-game": ["rounds"]}
    assert [each.name for each in offer.options_under(None)] == ["objectives", "powers", "tourist_sites"]
    assert not any(each.name.startswith("house:") for each in (*offer.variants, *catalogue()))
    assert MENU.offer(offer.setup.with_variant_toggled("house:short-game")) == MENU.offer(Setup("london"))


@pytest.mark.thorough
def test_the_plain_menu_sets_one_up_and_its_save_and_code_open():
    typed = "london\nhouse-rules\ntangle overheads\ntangle short-game\n\nrounds=1\n\n\neasy\n"
    result = CliRunner().invoke(app, ["play", "--save", "game.yaml", "--seed", "4"], input=typed)
    assert "cannot be played together" in result.output and result.exit_code == 0, result.output
    assert verify(open_saved("game.yaml")).is_sound
    code = re.search(r"london\+house-tangle\+house-short-game:[\w-]+", Path("game.yaml").read_text("utf-8"))[0]
    for game, seed in (MENU.challenge(code), ((opened := open_challenge(code)).game, opened.seed)):
        assert (game.name, game.changed_options, seed) == (
            "Next Station: London + Sections may cross + A short game",
            {"rounds": 1},
            4,
        )


class TestListedInAVariant:
    def test_it_changes_what_they_add_and_is_stored_whole(self):
        write("ours.yaml", "extends: high-tide\nhouse_rules: [tangle, short-game]\nname: Ours\noptions: {rounds: 3}")
        game = linework.load("ours.yaml")
        assert (game.name, game.options["rounds"]) == ("Ours", 3)
        assert "no_crossing" not in game.definition.rules.mapping("actions").mapping("draw").mapping("require")
        assert Definition.from_data(game.definition.to_data()).fingerprint == game.definition.fingerprint
        assert open_challenge(challenge_code(game, 1)).game.definition.fingerprint == game.definition.fingerprint

    def test_one_that_is_also_ticked_counts_once(self):
        write("ours.yaml", "extends: london\nhouse_rules: [tangle, short-game]\nname: Ours\noptions: {rounds: 3}")
        for stacked in (["ours.yaml", "house:short-game"], ["house:short-game", "ours.yaml"]):
            assert load_definition("london", stacked).fingerprint == load_definition("ours.yaml").fingerprint

    @pytest.mark.parametrize(
        ("text", "message"),
        [
            ("extends: london\nhouse_rules: [tangel]", "ours.yaml:3:15: There is no house rule 'tangel'. Did you mean"),
            ("extends: london\nhouse_rules: [gentle]", "'gentle' is a house rule of games/metromania.yaml, not of"),
            ("extends: london\nhouse_rules: {tangle: true}", "takes a list of names"),
            ("extends: london\nhouse_rules: [[tangle]]", "takes a list of names"),
            ("extends: london\nhouse_rules: [tangle, overheads]", "clash: this one changes actions.draw.require"),
            ("extends: ring\nhouse_rules: overheads", "clash: this one changes the map"),
        ],
    )
    def test_a_fault_is_named(self, text, message):
        write("ours.yaml", text)
        with pytest.raises(DefinitionError, match=re.escape(message)):
            load_definition("ours.yaml")


class TestUsersKeepTheirNames:
    OWN = "extends: london\nname: Ours\nscoring: {new gift: 1}"

    def test_no_plain_name_means_a_house_rule(self):
        for name in (*RULES, "house-rules", "house-rules/tangle", "house-tangle"):
            with pytest.raises(UsageError, match="There is no game or variant"):
                find(name)
            write(f"{name}.yaml", self.OWN)
            assert find(name).path == Path(f"{name}.yaml")
        write("later.yaml", "extends: tangle")
        assert load_definition("later").rules.text("name") == "Ours"

    @pytest.mark.thorough
    def test_a_pack_called_house_rules_is_installed_and_found(self):
        write("mine/pack.yaml", "name: house-rules\nversion: 1\nauthor: A\nlicence: CC0-1.0")
        write("mine/variants/tangle.yaml", self.OWN)
        store.install(check_pack(Path("mine")))
        for name in ("tangle", "house-rules", "house-rules/tangle"):
            assert load_definition(name).rules.text("name") == "Ours"
        menu = LibraryMenu()
        for name in ("house-rules/tangle", "house:tangle"):
            game = menu.load(Setup("london", variants=(name,)))
            code = menu.code(game, 1)
            assert menu.challenge(code)[0].name == open_challenge(code).game.name == game.name

    def test_a_code_for_a_copy_opens_the_copy_or_asks_for_it(self):
        Path("tangle.yaml").write_bytes(RULES["tangle"].path.read_bytes())
        code = challenge_code(linework.load("tangle"), 1)
        assert code.startswith("tangle:") and not open_challenge(code).game.definition.rule_sources[-1].bundled
        Path("tangle.yaml").unlink()
        with pytest.raises(UsageError, match="needs 'tangle', which is not installed"):
            open_challenge(code)

    def test_a_copy_that_restates_a_loop_of_its_game_keeps_the_loop_s_name(self):
        Path("shared-map.yaml").write_bytes(RULES["shared-map"].path.read_bytes())
        assert not linework.load("shared-map").warnings
