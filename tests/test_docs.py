"""The examples in the README and docs/ work.

A `yaml` block that starts with `# file: NAME` is written to a scratch folder. In a `console` block, each `$ linework`
line is run there, and the lines under it must occur in its output. A `python` block is executed there.
"""

import re
import shlex
import sys
from pathlib import Path

import pytest
from support import ROOT
from typer.testing import CliRunner

import linework
from linework.cli.main import app

INDEX = ROOT / "docs/README.md"
PAGES = [ROOT / "README.md", *sorted(INDEX.parent.rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def path_of(page):
    return page.relative_to(ROOT).as_posix()


def squeezed(text):
    return " ".join(text.split())


def run_console(block):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *shown = example.splitlines()
        words = shlex.split(command, comments=True)
        assert words[0] == "linework", f"only linework commands can be run: {command}"
        target = words[words.index(">") + 1] if ">" in words else None
        result = CliRunner().invoke(app, words[1 : words.index(">") if target else None], catch_exceptions=False)
        expected = re.search(r"# exit (\d)$", command)
        assert result.exit_code == (int(expected[1]) if expected else 0), f"{command}\n{result.output}"
        if target:
            Path(target).write_text(result.stdout, encoding="utf-8")
        for piece in (piece for line in shown for piece in line.split("...")):
            assert squeezed(piece) in squeezed(result.output), f"{command}\n{result.output}"


def examples(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [(kind, text) for kind, text in blocks if kind in ("console", "python") or text.startswith("# file: ")]


def example_page(page):
    is_slow = page.stem in ("sharing", "gallery", "tutorial")  # they publish sites or measure games
    return pytest.param(page, id=path_of(page), marks=[pytest.mark.thorough] * is_slow)


@pytest.mark.parametrize("page", [example_page(page) for page in PAGES if examples(page)])
def test_examples_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    namespace = {"__name__": "example"}
    for kind, text in examples(page):
        if named := re.match(r"# file: (\S+)\n", text):
            path = tmp_path / named[1]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text if path.suffix in (".yaml", ".py") else text[named.end() :], encoding="utf-8")
        elif kind == "console":
            run_console(text)
        else:
            exec(compile(text, page.name, "exec"), namespace)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=path_of)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_index_lists_every_page():
    listed = {INDEX.parent / name for name in re.findall(r"\]\(([^)#]+)", INDEX.read_text(encoding="utf-8"))}
    assert set(PAGES[1:]) - listed == {INDEX}


def test_the_api_has_every_member_that_its_page_lists():
    page = (ROOT / "docs/reference/api.md").read_text(encoding="utf-8")
    tables = re.findall(r"^\| `(Game|State|View)` \|.*?\n(.*?)\n\n", page, re.MULTILINE | re.DOTALL)
    listed = {owner: "".join(row.split(" | ")[0] for row in rows.splitlines()) for owner, rows in tables}
    listed |= re.findall(r"^\| `(Move|Chance|Event|Score\w+|Fault)` \| (.*)", page, re.MULTILINE)
    state = linework.load("london", players=2).start(1)
    sheet = state.score_sheet()
    samples = (state.game, state, state.view(), state.legal_moves()[0], state.history()[0], sheet, sheet.rows[0])
    for sample in (*samples, linework.Chance("", ()), linework.Fault("")):
        names = re.findall(r"`(\w+)[`(]", re.sub(r" \(.*?\)", "", listed[type(sample).__name__]))
        assert names and [name for name in names if not hasattr(sample, name)] == []
