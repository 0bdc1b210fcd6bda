import shutil
from pathlib import Path

import pytest
from support import ROOT

import linework
from linework.engine.errors import UsageError
from linework.engine.files.workspace import home
from linework.engine.records import challenge_code, open_challenge
from linework.engine.records.codes import read_code

SAMPLES = ROOT / "tests/formats/format1"
TIDE = "format: 1\nextends: london\nname: Tide\nscoring: {line: {river: 0}}\n"


def terms(game):
    return game.definition.fingerprint, game.players, dict(game.options)


@pytest.mark.parametrize(
    ("name", "more", "start"),
    [
        ("london", {}, "london:"),
        ("london", {"players": 4, "options": {"powers": True, "tourist_sites": False}}, "london:"),
        ("cities/karsholm", {"players": 2}, "london@karsholm:"),
        ("metromania", {"players": 3, "map": "trigate"}, "metromania@trigate:"),
        ("seaside", {}, "busy:"),
        ("seaside", {"variants": ["High_Tide é.yaml"]}, "busy+high-tide-é:"),
    ],
)
def test_a_code_finds_its_game_by_itself(name, more, start):
    shutil.copytree(SAMPLES / "seaside", home() / "packs" / "seaside")
    Path("High_Tide é.yaml").write_text(TIDE)
    game = linework.load(name, **more)
    code = challenge_code(game, 999_999_999)
    assert code.startswith(start)
    assert len(code.removeprefix(start).partition("~")[0].replace("-", "")) <= 13
    challenge = open_challenge(code)
    assert (terms(challenge.game), challenge.seed, challenge.code) == (terms(game), 999_999_999, code)


@pytest.mark.parametrize("seed", [0, 1, -1, -20, 2**70])
@pytest.mark.parametrize("rounds", [1, 4, 5])
def test_any_seed_and_number_comes_back(table, seed, rounds):
    game = table.game(players=3, rounds=rounds, tolls=True)
    challenge = open_challenge(challenge_code(game, seed), table.game())
    assert (terms(challenge.game), challenge.seed) == (terms(game), seed)


def test_case_spaces_and_look_alikes_do_not_matter(table):
    code = next(code for seed in range(999) if {"0", "1"} <= set(code := challenge_code(table.game(), seed)))
    sloppy = code.replace("0", "o").replace("1", "l")
    for typed in (code.lower(), code.upper(), f" '{code}' ", sloppy, code.replace("-", ""), code.replace(":", " ")):
        assert str(read_code(typed)) == code


def test_every_wrong_missing_or_swapped_letter_is_caught(table):
    name, letters = challenge_code(table.game(), 123_456_789).replace("-", "").split(":")
    typos = {f"{name[:-1]}:{letters}"}
    for at in range(len(letters)):
        before, after = letters[:at], letters[at + 1 :]
        typos |= {f"{name}:{before}{other}{after}" for other in [*"0123456789ABCDEFGHJKMNPQRSTVWXYZ", ""]}
        typos.add(f"{name}:{before}{after[:1]}{letters[at]}{after[1:]}")
    for typo in typos - {f"{name}:{letters}"}:
        with pytest.raises(UsageError, match="typing mistake"):
            read_code(typo)


@pytest.mark.parametrize("text", ["", "london", "london:", ":ABCD-EFGH", "london:ÄÖÜ-ÄÖÜ", "x" * 100_000])
def test_other_text_is_no_code(text):
    with pytest.raises(UsageError, match="not a challenge code"):
        open_challenge(text)


def test_a_different_or_absent_definition_is_named():
    Path("tide.yaml").write_text(TIDE)
    code = challenge_code(linework.load("tide.yaml"), 5)
    Path("tide.yaml").write_text(f"# A comment changes nothing.\n{TIDE}")
    assert open_challenge(code).game.name == "Tide"
    Path("tide.yaml").write_text(TIDE.replace("0", "1"))
    with pytest.raises(UsageError, match=r"tide\.yaml.*differs"):
        open_challenge(code)
    with pytest.raises(UsageError, match="differs"):
        open_challenge(code, linework.load("london"))
    Path("tide.yaml").unlink()
    with pytest.raises(UsageError, match="needs 'tide'"):
        open_challenge(code)


def test_of_two_packs_with_one_name_the_right_one_is_taken():
    for name in ("first", "second"):
        pack = shutil.copytree(SAMPLES / "seaside", home() / "packs" / name)
        variant = pack / "variants/busy.yaml"
        variant.write_text(variant.read_text().replace("Busy cove", name) + f"define: {{solo: {len(name)} > 5}}\n")
    for name in ("first", "second"):
        assert open_challenge(challenge_code(linework.load(f"{name}/busy"), 1)).game.name == name
