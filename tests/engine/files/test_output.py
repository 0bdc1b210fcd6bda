"""Every output is written whole or not at all, and never over somebody else's work."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import ROOT, sampled
from typer.testing import CliRunner

from linework.cli.main import app
from linework.engine.files.output import OutputKind, write_file, writing

FORMATS = ROOT / "tests" / "formats"
GAME = FORMATS / "format1" / "game.yaml"
COMMANDS = {
    "out.svg": f"render {GAME} --after 0 -o",
    "out.pdf": f"render {GAME} --after 0 -o",
    "out.png": f"render {GAME} --after 0 -o",
    "out.csv": f"simulate {GAME} --bot random --games 2 --seed 1 --jobs 1 --csv",
    "out.html": f"simulate {GAME} --bot random --games 2 --seed 1 --jobs 1 --report",
    "out.zip": f"pack build {FORMATS / 'format1' / 'seaside'} -o",
}
STOPS = b"name,x,y\nQuay,0,0\n"


def run(name, *more):
    return CliRunner().invoke(app, [*COMMANDS[name].split(), name, *more], catch_exceptions=False)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", sampled(COMMANDS, every=6))
def test_other_work_gives_way_only_to_force_and_a_command_can_be_run_twice(name):
    Path(name).write_bytes(STOPS)
    refused = run(name)
    assert (refused.exit_code, Path(name).read_bytes()) == (2, STOPS)
    assert "--force" in refused.stderr
    assert run(name, "--force").exit_code == 0
    assert run(name).exit_code == 0
    assert [path.name for path in Path().iterdir()] == [name]
    assert Path(name).stat().st_size > len(STOPS)


@pytest.mark.parametrize("name", sampled(COMMANDS, every=2))
def test_an_output_of_the_first_release_is_replaced_unless_it_is_an_unsigned_png(name):
    with zipfile.ZipFile(FORMATS / "released" / "outputs.zip") as outputs:
        outputs.extract(name)
    assert run(name).exit_code == (2 if name == "out.png" else 0)


def test_an_empty_file_is_replaced_and_keeps_its_permissions():
    Path("out.svg").touch(0o600)
    assert run("out.svg").exit_code == 0
    assert Path("out.svg").stat().st_mode & 0o777 == 0o600


def test_a_second_page_that_may_not_be_written_stops_the_first():
    Path("sheet-cards.svg").write_bytes(STOPS)
    assert CliRunner().invoke(app, ["render", "london", "-o", "sheet.svg"]).exit_code == 2
    assert [path.name for path in Path().iterdir()] == ["sheet-cards.svg"]


@pytest.mark.parametrize("name", sampled(["out.svg", "out.csv"], every=2))
def test_a_write_that_fails_leaves_the_earlier_file_whole(name):
    resource = pytest.importorskip("resource")
    run(name)
    before = Path(name).read_bytes()
    failed = subprocess.run(
        [sys.executable, "-B", "-m", "linework.cli", *COMMANDS[name].split(), name],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        capture_output=True,
        text=True,
    )
    assert (failed.returncode, failed.stderr) == (1, f"error: Cannot write {name}: File too large.\n")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {name: before}


def test_an_old_draft_is_cleared_unless_it_is_still_being_written():
    with writing(Path("slow.txt"), OutputKind.starting("", b"")) as write:
        write(b"hours of work")
        Path(".linework-draft-killed").touch()
        for draft in Path().iterdir():
            os.utime(draft, (0, 0))
        write_file(Path("quick.txt"), "done")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {
        "slow.txt": "hours of work",
        "quick.txt": "done",
    }
