import os
import subprocess
import sys
from pathlib import Path

import pytest
from new_maps import write_map
from typer.testing import CliRunner

from linework.cli.main import app
from linework.cli.new_map import parse_columns
from linework.engine.core.board.hexagon import Hexagon
from linework.engine.core.board.lattices import SquareLattice
from linework.engine.errors import UsageError


def run(*words):
    return CliRunner().invoke(app, ["new", "map", *words], catch_exceptions=False)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("game", "lattice"), [(None, SquareLattice), ("London", SquareLattice), ("metromania", Hexagon)]
)
def test_a_new_map_builds(board_of, game, lattice):
    path = write_map("my-city", game)
    board = board_of(path)
    assert (path, board.name, type(board.lattice)) == (Path("my-city.yaml"), "My city", lattice)


def test_the_commented_lines_of_the_starter_work(board_of):
    path = write_map("town")
    before, text = board_of(path), path.read_text(encoding="utf-8")
    path.write_text(text.replace("# links:", "links:").replace("#   ", "  "), encoding="utf-8")
    assert len(set(board_of(path).links) ^ set(before.links)) == 4


def test_any_name_makes_a_file_and_a_title(board_of):
    path = write_map("São Paulo: #1")
    assert (path.name, board_of(path).name) == ("são-paulo-#1.yaml", "São Paulo: #1")


def test_a_map_for_a_variant_finds_it_from_its_own_folder(board_of):
    Path("mine.yaml").write_text("format: 1\nname: Mine\nextends: metromania\n")
    Path("maps").mkdir()
    path = write_map("maps/town.yaml", "mine.yaml")
    assert "\nfor: ../mine.yaml\n" in path.read_text(encoding="utf-8")
    assert isinstance(board_of(path).lattice, Hexagon)


def test_nothing_is_overwritten():
    Path("town.yaml").write_text("mine")
    with pytest.raises(UsageError, match="already there"):
        write_map("town")
    assert Path("town.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("town --for londn", "Did you mean 'london'"),
        ("town --for metromania --from stops.csv", "Give --fit too"),
        ("town --column x=east", "--column needs --from"),
        ("town --fit", "--fit needs --from"),
        ("town --from stops.csv --stations 9", "--stations needs --fit or --random"),
        ("town --from stops.csv --random", "takes no --from"),
        ("town --random --stations 3", "from 4 to 200 stations"),
        ("town --random --for metromania --stations 30", "is a hexagon"),
        ("town --from absent.csv", "no file absent.csv"),
        ("???", "needs a name"),
    ],
)
def test_a_wrong_call_writes_nothing(arguments, says):
    result = run(*arguments.split())
    assert (result.exit_code, says in result.stderr) == (2, True), result.stderr
    assert not list(Path().iterdir())


def test_a_column_needs_a_role():
    assert parse_columns(["Tourist-Sites = a=b", "bank="]) == {"tourist_sites": "a=b", "bank": ""}
    with pytest.raises(UsageError, match="ROLE=HEADER"):
        parse_columns(["Borough"])


def test_the_command_turns_a_table_into_a_map(board_of):
    Path("stops.csv").write_text("stop,across,down\nMill,0,0\nPier,1,1\n")
    result = run("town", "--from", "stops.csv", "--column", "x=across", "--column", "y=down")
    assert (result.exit_code, result.stdout) == (0, "town.yaml\ntown-checks.yaml\n")
    assert "Columns: x=across, y=down, name=stop." in result.stderr
    assert [point.name for point in board_of("town.yaml").points] == ["Mill", "Pier"]


@pytest.mark.thorough
def test_a_real_city_s_name_has_capitals_and_the_same_seed_gives_the_same_map(board_of):
    rows = (f"S{n},{n * 7 % 11},{n * 5 % 13},{'abc'[n % 3]};{'de'[n % 2]},{'uvw'[n // 5]}\n" for n in range(15))
    Path("stops.csv").write_text("name,x,y,lines,district\n" + "".join(rows))
    words, texts = ["new", "map", "new-town", "--from", "stops.csv", "--fit", "--stations", "8", "--no-tune"], set()
    for hashing in ("1", "2"):  # the order of a set differs between runs
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        subprocess.run([sys.executable, "-m", "linework.cli", *words, "--force"], env=environment, check=True)
        texts.add(Path("new-town.yaml").read_text())
    assert (len(texts), board_of("new-town.yaml").name) == (1, "New Town")
