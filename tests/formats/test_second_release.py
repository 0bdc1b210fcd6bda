"""Opens all that the second release stored. record_second_release.py made second_release/: never edit it."""

import asyncio
import json
import re
import tarfile
from pathlib import Path

import pytest
import yaml
from serving import Server
from support import sampled
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.formats.gained_names import gained_names, names_of
from linework.engine.records import challenge_code, open_challenge, open_saved
from linework.engine.records.ranking import rank
from linework.engine.records.verifying import verify
from linework.engine.table.library_menu import LibraryMenu
from linework.web.site.browser_storage import BrowserStorage
from linework.web.site.site_menu import SiteMenu

RECORD = Path(__file__).with_name("second_release")
RESULTS = json.loads((RECORD / "results.json").read_text(encoding="utf-8"))
SEED = 7
RESTAMPED = {"metromania-it:2MCA-FDV": "metromania-it:2MW5-PQP"}
"""The Italian variant once differed from Metromania in more than words. Its new codes have Metromania's own stamp."""


@pytest.fixture(autouse=True)
def among_users_files(tmp_path, monkeypatch):
    with tarfile.open(RECORD / "stored.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    for path in tmp_path.glob("home/tables/*.json"):
        path.write_text(path.read_text(encoding="utf-8").replace("FOLDER", tmp_path.as_posix()), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LINEWORK_HOME", str(tmp_path / "home"))


def run(*words):
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def outcome(state):
    return {"scores": list(state.scores), "winners": list(state.winners), "to_act": list(state.to_act)}


@pytest.mark.parametrize("name", sampled(RESULTS["saves"], every=4))
def test_a_save_verifies_and_its_code_gives_the_same_game(name):
    recorded, opened = dict(RESULTS["saves"][name]), open_saved(f"saves/{name}.yaml")
    del recorded["load"]
    assert (verify(opened).faults, outcome(opened.state)) == ((), recorded)
    challenge = open_challenge(opened.challenge)
    state = challenge.game.start(challenge.seed)
    for move in opened.moves:
        state.play(move.text, move.player)
    assert outcome(state) == recorded


@pytest.mark.parametrize("code", sampled(RESULTS["codes"], every=12))
def test_a_code_opens_and_its_game_still_has_that_code(code):
    recorded = RESULTS["codes"][code]
    challenge = open_challenge(code, linework.load(**recorded["load"]))
    game = challenge.game
    assert (game.players, dict(game.options), challenge.seed) == (recorded["players"], recorded["options"], SEED)
    assert challenge_code(game, SEED).partition("~")[0] == RESTAMPED.get(code, code)  # the rest names its pack


def test_saves_of_one_challenge_rank_together_with_that_of_a_one_file_copy():
    names = ("byways", "byways-rival", "one-byways")
    ranking = rank([*(f"saves/{name}.yaml" for name in names), "saves/byways-unfinished.yaml"])
    scores = {placing.path.stem: [placing.score] for placing in ranking.placings}
    assert (scores, ranking.refused) == ({name: RESULTS["saves"][name]["scores"] for name in names}, {})


@pytest.mark.parametrize(("copy", "save"), [("one-london.yaml", "surveyors"), ("one-hamlets.yaml", "hamlets")])
def test_a_one_file_copy_plays_the_challenges_of_its_original(copy, save):
    assert open_challenge(open_saved(f"saves/{save}.yaml").challenge, linework.load(copy)).seed == SEED


def test_a_copy_of_a_bundled_games_files_plays_its_challenges():
    assert open_challenge(open_saved("saves/byways.yaml").challenge, linework.load("copy/byways.yaml")).seed == SEED


def test_checks_pass():
    assert "3 passed" in run("check", "surveyors-checks.yaml", "stacked-checks.yaml")


@pytest.mark.parametrize("name", sampled(["hamlets", "byways", "halt-valley"], every=3))
def test_the_same_moves_score_more_in_a_new_game_of_byways(name):
    """Each of these has a run between two halts, which edition 1 counted one too low."""
    opened, game = open_saved(f"saves/{name}.yaml"), linework.load(**RESULTS["saves"][name]["load"])
    state = game.start(SEED)
    for move in opened.moves:
        state.play(move.text, move.player)
    assert state.scores[0] > opened.state.scores[0]
    assert challenge_code(game, SEED) != opened.challenge


def test_a_check_that_was_made_from_a_save_of_byways_runs_on_todays_edition():
    result = CliRunner().invoke(app, ["check", "byways-checks.yaml"])
    assert re.findall(r"player 1, (\w+)", result.output) == ["longest_road", "total"]
    assert "expected: 5\n  actual:   6" in result.output


def test_a_save_that_claims_an_older_edition_is_held_to_its_rules():
    path = Path("saves/byways.yaml")
    text, rule = path.read_text(encoding="utf-8"), "total: count(player.filled & map.villages)"
    path.write_text(text.replace(rule, f"{rule} + 1"), encoding="utf-8")
    assert any("the game goes otherwise" in fault.message for fault in verify(open_saved(path)).faults)


@pytest.mark.parametrize("name", ["london", "metromania", "wayleave", "byways"])
def test_every_name_that_a_game_has_gained_is_known_as_such(name):
    """If this fails, put the game's released files into engine/formats/releases.zip. See architecture.md."""
    definitions = open_saved(f"saves/{name}.yaml").game.definition, load_definition(name)
    stored, today = (definition.rule_chains[0][0] for definition in definitions)
    gained = {each for each in names_of(today) if each.spaces} - {*names_of(stored)}
    assert gained <= {*gained_names([today])}


def test_an_installed_pack_is_listed_and_passes_its_checks():
    assert "seaside" in [pack["name"] for pack in json.loads(run("pack", "list", "--json"))]
    assert "1 passed" in run("check", "seaside")


def test_a_served_table_goes_on_with_the_same_seats():
    recorded, server = RESULTS["tables"]["served"], Server(LibraryMenu())
    try:
        pages = [server.client().enter({"table": recorded["table"], "token": token}) for token in recorded["tokens"]]
        assert [(page.look()["viewer"], page.parts["moves_made"]) for page in pages] == [(0, 5), (1, 5)]
        assert next(page for page in pages if page.parts["choices"]).move()
    finally:
        server.stop()


@pytest.mark.thorough
def test_a_game_in_a_browsers_storage_goes_on_when_the_site_is_published_again():
    recorded = RESULTS["tables"]["published"]

    class Database:
        async def get(self, id):
            return recorded["database"].get(id, "")

        async def all(self):
            return list(recorded["database"].values())

    run("publish", "byways", "--players", "2", "-o", "site")
    games = json.loads(Path("site/site.json").read_bytes())["games"]
    storage = BrowserStorage(Database(), SiteMenu(games, lambda path: Path("site", path).read_bytes()))

    async def reopened():
        return await storage.latest(), await storage.open(recorded["table"])

    (listed,), (_, table, _) = asyncio.run(reopened())
    assert (listed["table"], listed["moves"]) == (recorded["table"], recorded["moves_made"])
    assert list(table.state.scores) == recorded["scores"]


def test_london_s_card_still_stands_out_in_a_save():
    name = next(name for name in RESULTS["saves"] if name.startswith("london"))
    panels = (panel for state in open_saved(f"saves/{name}.yaml").states[:8] for panel in state.scene(0).panels)
    assert {panel.name for panel in panels if panel.stands_out} == {"card"}


def test_a_save_s_own_copy_of_the_look_takes_progress_from_the_condition():
    """The variant asks for 4, while the save's copy of London's look still says that 6 are needed."""
    stored = yaml.safe_load(Path("saves/london.yaml").read_text(encoding="utf-8"))["definition"]
    easier = "format: 1\nextends: london\npieces: {objectives: {thames: {met: count(player.drawn & map.river) >= 4}}}"
    stored["rules"][0].append(len(stored["files"]))
    stored["files"].append({"name": "easier.yaml", "text": easier})
    game = linework.Game(Definition.from_data(stored), 1, {"objectives": True})
    panels = {panel.name: panel for panel in game.start(5).scene(0).panels}
    assert "Four sections under the river: 0 of 4" in panels["objectives"].items
