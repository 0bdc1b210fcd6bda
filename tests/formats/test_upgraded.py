"""Every file of format 1 plays as its release recorded, both as it is read and after `linework upgrade`."""

import json
import shutil
import tarfile
from pathlib import Path

import promises
import pytest
from formats import test_released, test_second_release
from support import sampled

import linework
from linework.engine.core.source.definition import load_definition
from linework.engine.formats.editions import identities
from linework.engine.formats.upgrading import upgrade
from linework.engine.records import open_challenge, open_saved
from linework.engine.records.verifying import verify

SAMPLES = Path(__file__).with_name("format1")
RECORDED = json.loads((SAMPLES / "games.json").read_text(encoding="utf-8"))
STORED_GAMES = ("game.yaml", "variant.yaml", "london-variant.yaml", "grid-map.yaml", "hexagon-map.yaml", "seaside")


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    """Two copies of all the stored files. Each test upgrades, in the second, the files that it needs."""
    old = tmp_path_factory.mktemp("formats") / "old"
    shutil.copytree(SAMPLES, old)
    promises.lay_out_files(old / "first")
    for path, inner in ((SAMPLES / "games.tar.xz", ""), (test_second_release.RECORD / "stored.tar.xz", "second")):
        with tarfile.open(path) as archive:
            archive.extractall(old / inner, filter="data")
    return old, shutil.copytree(old, old.with_name("new"))


def upgrade_files_of(game, variants=(), map=None, **set_up):
    sources = load_definition(game, variants, map).sources
    assert upgrade(source.path for source in sources if not source.bundled).faults == []
    assert all("format: 1" not in source.text for source in load_definition(game, variants, map).sources)


def hashes(game):
    return game.definition.fingerprint, *identities(game.definition)


@pytest.mark.parametrize("name", sampled(RECORDED, every=16))
def test_a_bundled_or_random_file_plays_as_it_did_and_keeps_its_code(name, folders, monkeypatch):
    (code, recorded), found = RECORDED[name], []
    upgrade_files_of(folders[1] / name)
    for folder in folders:
        monkeypatch.chdir(folder)
        game = linework.load(name)
        challenge = open_challenge(code, game)  # its game is on the edition of that time
        assert (challenge.seed, promises.random_game_of(challenge.game)) == (1, recorded)
        found.append(hashes(game))
    assert found[0] == found[1]


@pytest.mark.parametrize("name", sampled([*STORED_GAMES, "seaside-1.0.zip"], every=6))
def test_a_users_file_plays_the_same_once_upgraded(name, folders):
    assert upgrade([folders[1] / name]).faults == []
    upgrade_files_of(folders[1] / name)
    old, new = (linework.load(folder / name) for folder in folders)
    assert (promises.random_game_of(new), hashes(new)) == (promises.random_game_of(old), hashes(old))


@pytest.mark.parametrize("recorded", sampled(test_released.GAMES, every=30), ids=lambda r: promises.id_of(r["load"]))
def test_a_game_of_the_first_release_goes_as_it_did_once_upgraded(recorded, folders, monkeypatch):
    monkeypatch.chdir(folders[1] / "first")
    upgrade_files_of(**recorded["load"])
    test_released.test_a_game_goes_as_it_did(recorded)
    test_released.test_a_challenge_code_opens(recorded, monkeypatch)


@pytest.mark.thorough
@pytest.mark.parametrize("code", test_second_release.RESULTS["codes"])
def test_a_code_of_the_second_release_opens_on_upgraded_files(code, folders, monkeypatch):
    monkeypatch.chdir(folders[1] / "second")
    monkeypatch.setenv("LINEWORK_HOME", str(Path("home").absolute()))
    upgrade_files_of(**test_second_release.RESULTS["codes"][code]["load"])
    test_second_release.test_a_code_opens_and_its_game_still_has_that_code(code)


@pytest.mark.parametrize("name", sampled(sorted(path.name for path in SAMPLES.glob("saves/*")), every=4))
def test_an_upgraded_save_verifies(name, folders):
    assert upgrade([folders[1] / "saves" / name]).changed
    old, new = (open_saved(folder / "saves" / name) for folder in folders)
    assert (verify(new).faults, new.state.scores, new.challenge) == ((), old.state.scores, old.challenge)
