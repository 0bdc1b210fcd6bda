"""`linework new` writes files that validate, play and pass their checks."""

import re
from pathlib import Path

import pytest
from support import sampled

import linework
from linework.engine.packs.pack import pack_faults
from linework.engine.rulebook.printed import score_boxes


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "call",
    sampled(
        [
            "variant",
            "variant --for metromania",
            "variant --for high-tide",
            "map",
            "map --for metromania",
            "map --for ring",
            "game",
        ],
        every=3,
    ),
)
def test_a_new_file_is_ready_to_use(call, run, tally):
    kind, *options = call.split()
    result = run("new", kind, "my-idea", *options)
    assert (result.exit_code, result.stdout) == (0, "my-idea.yaml\nmy-idea-checks.yaml\n")
    assert "linework check my-idea-checks.yaml" in result.stderr
    assert "my-idea.yaml: no faults" in run("validate", "my-idea.yaml", "--games", 0).output
    passed, *others = tally("my-idea-checks.yaml")
    assert passed and others == [0, 0]
    assert not any(b"file:" in content or b"$schema" in content for content in files().values())


@pytest.mark.parametrize("game", ["london", "metromania"])
def test_the_commented_lines_of_a_new_variant_work(game, run):
    run("new", "variant", "mine", "--for", game)
    before, path = linework.load("mine.yaml"), Path("mine.yaml")
    path.write_text(re.sub(r"(?m)^# (?= |[a-z]+:$)", "", path.read_text(encoding="utf-8")), encoding="utf-8")
    after = linework.load("mine.yaml")
    assert len(score_boxes(after)) == len(score_boxes(before)) + 1
    assert ": removed" in run("show", "mine.yaml", "--changes").stdout


def test_new_files_build_on_each_other(run, tally):
    Path("more").mkdir()
    for call in ("game isles", "variant one --for isles.yaml", "variant more/two --for one", "map more/bay --for one"):
        assert run("new", *call.split()).exit_code == 0, call
    assert tally(".") == (8, 0, 0)


@pytest.mark.parametrize("game", ["london", "metromania"])
def test_a_new_pack_has_no_faults_and_takes_more_files(game, run, tally):
    assert run("new", "pack", "My Towns", "--for", game).exit_code == 0
    assert run("new", "map", "my-towns/second", "--for", game).stdout.split() == [
        str(Path("my-towns", folder, "second.yaml")) for folder in ("maps", "checks")
    ]
    assert tally("./my-towns") == (6, 0, 0)
    assert pack_faults(Path("my-towns")) == []
    assert linework.load("./my-towns").board.name == "My Towns"


@pytest.mark.parametrize(("name", "title"), [("Año #1: “x”", "Año #1: “x”"), ("true", "True"), ("[b]X", "[b]X")])
def test_any_name_stays_text(name, title, run):
    path = run("new", "variant", name).stdout.splitlines()[0]
    assert linework.load(path).name == title


@pytest.mark.parametrize(
    ("kind", "there"),
    [("variant", "x.yaml"), ("variant", "x-checks.yaml"), ("map", "x-checks.yaml"), ("game", "x.yaml"), ("pack", "x")],
)
def test_nothing_is_overwritten(kind, there, run):
    Path(there).write_text("mine")
    result = run("new", kind, "x")
    assert result.exit_code == 2 and f"{there} is already there" in result.stderr
    assert files() == {Path(there): b"mine"}


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("variant x --for londn", "Did you mean 'london'"),
        ("variant x --for trigate", "is a map"),
        ("game ???", "needs a name"),
        (f"game {'x' * 248}", "Cannot write"),  # the game's name fits, and its checks' does not
        (f"game {'x' * 300}/y", "Cannot write"),
        ("pack london", "comes with Linework"),
        (f"pack {'x' * 65}", "at most 64"),
    ],
)
def test_a_wrong_call_writes_nothing(call, says, run):
    result = run("new", *call.split())
    assert result.exit_code == 2 and says in result.stderr
    assert not list(Path().iterdir())


def test_a_pack_is_not_started_on_a_file_outside_it(run):
    run("new", "game", "isles")
    before = files()
    assert "from outside" in run("new", "pack", "x", "--for", "isles.yaml").stderr
    assert files() == before
