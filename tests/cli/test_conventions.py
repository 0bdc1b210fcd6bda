"""What people expect of any command."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from typer.testing import CliRunner

from linework.cli.main import COMMANDS, app


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(call, **options):
    return CliRunner().invoke(app, call.split(), prog_name="linework", catch_exceptions=False, **options)


def process(call, stdout=subprocess.PIPE, **variables):
    command = [sys.executable, "-m", "linework.cli", *call.split()]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, env=os.environ | variables)


@pytest.mark.parametrize("command", ["", *COMMANDS, "new map", "pack build"])
def test_h_gives_help(command):
    result = run(f"{command} -h")
    assert result.exit_code == 0 and f"Usage: linework {command}" in result.stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("simu", "simulate"),
        ("simulate london --rot", "--rotate"),
        ("show metrom", "metromania metromania-it"),
        ("show london --map wren", "wrenmouth"),
        ("show london --variant hig", "high-tide high.yaml"),
        ("nonsense x", ""),
    ],
)
def test_a_shell_can_complete_commands_flags_and_names(typed, offered):
    Path("high.yaml").touch()
    asked = {"COMP_WORDS": f"linework {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = run("", env={"_LINEWORK_COMPLETE": "complete_bash", **asked})
    assert (result.exit_code, result.output.split()) == (0, offered.split())


@pytest.mark.parametrize(
    "call",
    [
        "new map x --from absent.csv",
        "render london --moves absent.txt -o a.svg",
        "pack build absent",
        "pack install absent.zip",
        "validate london absent.yaml --games 0",
        "validate absent.yaml",
        "replay absent.yaml",
        "check absent.yaml",
        "simulate london --bot absent.py:Bot",
    ],
)
def test_a_missing_file_is_a_wrong_call(call):
    result = run(call)
    assert result.exit_code == 2 and "absent" in result.output


def test_rules_that_are_saved_get_no_colours_even_forced_ones():
    assert yaml.safe_load(process("show london", FORCE_COLOR="1").stdout)["name"] == "Next Station: London"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize("call", ["--version", "list", "show london"])
def test_a_full_disk_on_standard_output_gives_a_message(call):
    with Path("/dev/full").open("w") as full:
        ended = process(call, full)
    assert (ended.returncode, ended.stderr) == (1, "error: Cannot write the output: No space left on device.\n")


def test_an_editor_is_given_the_right_schema_for_each_kind_of_file():
    for call in ("new editor", "new editor", "new pack seaside", "new game isles"):
        assert run(call).exit_code == 0
    (address,) = json.loads(Path(".vscode/settings.json").read_text())["yaml.schemas"]
    schemas = {path.name: json.loads(path.read_text()) for path in Path(address).parent.iterdir()}
    registry = Registry().with_resources((name, Resource.from_contents(each)) for name, each in schemas.items())
    editor = Draft202012Validator(schemas["any.json"], registry=registry)
    for path in Path().rglob("*.yaml"):
        document = json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))
        assert editor.is_valid(document) and not editor.is_valid(document | {"format": "one"}), path


def test_an_editors_own_settings_are_kept():
    Path(".vscode").mkdir()
    Path(".vscode/settings.json").write_text("// mine\n{}")
    assert '"yaml.schemas"' in run("new editor").stdout
    assert Path(".vscode/settings.json").read_text() == "// mine\n{}"


def test_resume_takes_its_file_after_an_equals_sign():
    run("play london --seed 1 --save game.yaml", input="pass\n")
    assert json.loads(run("play --resume=game.yaml --json", input="quit\n").stdout)["saved"] == "game.yaml"


def test_a_game_that_a_faulty_rule_stopped_goes_on_under_the_mended_file():
    rules = "format: 1\nextends: london\nscoring:\n  new odd: 1 / (0 if round == 2 else 1)\n"
    Path("odd.yaml").write_text(rules)
    stopped = run("play odd.yaml --seed 1 --save game.yaml", input="pass\n" * 60)
    assert stopped.exit_code == 1 and "play MENDED.yaml --resume=game.yaml" in stopped.stderr
    before = Path("game.yaml").read_bytes()
    Path("odd.yaml").write_text(rules.replace("(0 if", "(1 if"))
    ended = json.loads(run("play odd.yaml --resume=game.yaml --json", input="pass\n" * 60).stdout)
    assert (ended["finished"], ended["saved"], Path("game.yaml").read_bytes()) == (True, "game-2.yaml", before)
    assert run("replay game-2.yaml").exit_code == 0
    Path("strict.yaml").write_text("format: 1\nextends: london\nactions: {pass: {pass: when stuck}}\n")
    refused = run("play strict.yaml --resume=game.yaml")
    assert refused.exit_code == 1 and "The new rules refuse 'pass'" in refused.stderr
