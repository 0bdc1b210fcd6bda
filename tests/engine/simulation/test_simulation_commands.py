"""`linework simulate` and `linework compare`, as they are typed."""

import csv
import json
import re
import shlex
import statistics
from html.parser import HTMLParser

import pytest

from linework.cli.commands.simulate import as_text
from linework.engine.simulation import simulate

ODD_TEXTS = """\
format: 1
extends: london
name: "<script>alert(1)</script> [bold]$body"
labels: {line: "<b>Line</b>", draw: "[red]Draw\\e[31m"}
pieces:
  objectives:
    thames: {name: "<img src=x>"}
options: {objectives: true}
"""
BONUS = """\
format: 1
extends: london
name: Bonus
options:
  new bonus: {default: 1, min: 0, max: 9}
scoring:
  new bonus: options.bonus
"""


@pytest.fixture
def run(run):
    """Most of these tests play London, which takes long to practise."""
    return lambda *words, **how: run(*words, *(() if "--bot" in words else ("--bot", "random")), **how)


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.attributes, self.words = [], set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.words += data


def test_the_json_and_the_rows_agree(run, folder):
    words = ("simulate", "london", "-n", 40, "-p", 2, "--seed", 1)
    data = json.loads(run(*words, "--json", "--csv", "out/rows.csv").stdout)
    written = (folder / "out/rows.csv").read_text()
    rows = list(csv.DictReader(written.splitlines()))
    scores = [int(row[f"score_{seat}"]) for row in rows for seat in (1, 2)]
    assert [int(row["game"]) for row in rows] == list(range(1, 41))
    assert (data["format"], data["games"], data["players"]) == (1, 40, 2)
    assert (data["mean"], data["stdev"]) == pytest.approx((statistics.mean(scores), statistics.stdev(scores)))
    assert data["games_per_second"] > 0
    assert sum(int(rows[0][f"points_{row['name']}_2"]) for row in data["rows"]) == int(rows[0]["score_2"])
    assert run(*words, "--csv", "-").stdout == written


def test_a_cell_is_never_a_formula():
    assert [as_text(text) for text in ("=1+1", "\t@x", "-a.py:B", "greedy")] == ["'=1+1", "'@x", "'-a.py:B", "greedy"]


def test_the_terminal_shows_every_part(run, monkeypatch):
    monkeypatch.setenv("LINEWORK_ASCII", "1")
    shown = run("simulate", "london", "-n", 4, "--bot", "greedy", "--bot", "random", "--rotate").stdout
    for words in ("2 players", "Mean score", "###", "purple", "Seat 2", "greedy wins", "Forced passes", "Hardly used"):
        assert words in shown
    assert shown.isascii()


@pytest.mark.parametrize(("game", "games", "maps"), [("london", 1, 1), ("metromania", 8, 2)])
def test_the_report_is_one_page_with_heat_maps(run, folder, game, games, maps):
    run("simulate", game, "-n", games, "--seed", 1, "--report", "report.html")
    page = Tags((folder / "report.html").read_text(encoding="utf-8"))
    assert page.tags.count("figure") == maps
    assert not {"src", "href"} & page.attributes
    assert ("Wins by seat" in page.words) == (game == "metromania")


@pytest.mark.parametrize("words", ["simulate london --option objectives", "compare london high-tide"])
def test_the_page_says_all_that_the_terminal_says(run, folder, words, trusted):
    shown = run(*words.split(), "-n", 200, "--seed", 1, "--report", "report.html").stdout
    page = Tags((folder / "report.html").read_text(encoding="utf-8")).words
    figures = re.findall(r"[-+]?[\d.]+%? ± [\d.]+%?|[\d.]+% \([\d.-]+\)", shown)
    advice = re.findall(r"(?m)^\d\. (.*)", shown)
    assert len(figures) >= 5 and advice
    assert [each for each in figures + advice if each not in page] == []


def test_an_authors_texts_stay_text(run, folder):
    (folder / "odd.yaml").write_text(ODD_TEXTS)
    shown = run("simulate", "odd.yaml", "-n", 20, "--seed", 1, "--report", "report.html").stdout
    assert "[bold]$body" in shown
    assert "[red]Draw" in shown
    assert "\x1b" not in shown
    page = Tags((folder / "report.html").read_text(encoding="utf-8"))
    assert not {"script", "img"} & set(page.tags)
    assert all(text in page.words for text in ("<script>alert(1)</script>", "<b>Line</b>", "<img src=x>"))


@pytest.mark.parametrize("words", [("simulate",), ("compare", "london")])
def test_a_failure_says_how_to_repeat_it(run, words):
    result = run(*words, "fragile.yaml", "-p", 2, "--option", "powers", "--seed", 1, "--json", code=1)
    failure = json.loads(result.stdout)["failure"]
    assert "fragile.yaml:5:" in result.stderr
    assert "linework play fragile.yaml --players 2 --option powers" in result.stderr
    again = next(line for line in result.stderr.splitlines() if line.startswith("Repeat it:"))
    repeated = json.loads(run(*shlex.split(again)[3:], "--json", code=1).stdout)
    assert repeated["games"] == 0
    assert repeated["failure"] == failure | {"version": 0}


def test_a_bot_that_prints_and_fails_spoils_nothing(run, folder):
    (folder / "loud.py").write_text("class Loud:\n    def choose(self, view):\n        print('hm')\n        1 / 0\n")
    (folder / "rows.csv").write_text("kept")
    result = run("simulate", "london", "--bot", "loud:Loud", "-j", 1, "--json", "--csv", "rows.csv", "--force", code=1)
    assert "loud.py, line 4" in json.loads(result.stdout)["failure"]["message"]
    assert (folder / "rows.csv").read_text() == "kept"


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("simulate london --games 0", 2, "number of games"),
        ("simulate london --jobs 0", 2, "number of jobs"),
        ("simulate london --first 0", 2, "first game"),
        ("simulate london --bot gredy", 2, "greedy"),
        ("simulate london -p 3 --bot greedy,random", 2, "2 bots for 3 seats"),
        ("simulate london --csv fragile.yaml", 2, "ends in .csv"),
        ("simulate london --csv - --json", 2, "not both"),
        ("simulate london --report fragile.yaml/a.html", 2, "not a folder"),
        ("compare london", 2, "two or more"),
        ("compare london --sweep power", 2, "powers"),
        ("compare london --sweep powers=1", 2, "two or more values"),
        ("compare london --sweep powers=1..3", 2, "true or false"),
        ("compare london --sweep powers=1..999999999", 2, "up to 40"),
        ("compare london --sweep players=a,b", 2, "whole number"),
        ("compare london --sweep powers --option powers", 2, "set by both"),
        ("compare london --sweep players=1,2 --players 3", 2, "set by both"),
        ("compare london high-tide --option nothing=1", 2, "no option"),
    ],
)
def test_a_wrong_call_is_explained(run, words, code, message):
    assert message in run(*words.split(), code=code).stderr


def test_differences_are_paired_game_by_game(run, load):
    data = json.loads(run("compare", "london", "high-tide", "-n", 100, "--seed", 1, "--json").stdout)
    before, after = [], []
    simulate(load("london"), 100, seed=1, each_game=before.append)
    simulate(load("high-tide"), 100, seed=1, each_game=after.append)
    gains = [new.scores[0] - old.scores[0] for old, new in zip(before, after, strict=True)]
    base, variant = data["versions"]
    total = variant["difference"]["total"]["difference"]
    assert base["difference"] is None
    assert total["value"] == pytest.approx(statistics.mean(gains))
    assert total["high"] - total["value"] == pytest.approx(1.984 * statistics.stdev(gains) / 10, rel=0.001)
    assert [row["name"] for row in variant["difference"]["rows"] if not row["same"]] == ["line"]
    assert "that is more than noise. What changed in the score: Line (+" in variant["difference"]["sentence"]


def test_no_change_and_noise_are_called_so(run, folder):
    assert "exactly the same" in run("compare", "london", "london", "-n", 20).stdout
    (folder / "coin.yaml").write_text("format: 1\nextends: london\nname: Coin\nscoring: {new coin: card.number - 3}\n")
    assert "could be noise" in run("compare", "london", "coin.yaml", "-n", 50, "--seed", 1).stdout
    assert "10 games or more" in run("compare", "london", "high-tide", "-n", 1, "--seed", 1).stdout


def test_a_sweep_applies_to_the_games_that_have_the_option(run, folder):
    (folder / "bonus.yaml").write_text(BONUS)
    data = json.loads(run("compare", "london", "bonus.yaml", "--sweep", "bonus=1..2,5", "-n", 10, "--json").stdout)
    gains = {each["name"]: each["difference"]["total"]["difference"]["value"] for each in data["versions"][1:]}
    assert gains == {"bonus.yaml bonus=1": 1, "bonus.yaml bonus=2": 2, "bonus.yaml bonus=5": 5}


@pytest.mark.thorough
@pytest.mark.parametrize("words", ["london --sweep players=1..3", "hexford trigate", "london metromania"])
def test_a_difference_is_that_of_the_means(run, words):
    base, *others = json.loads(run("compare", *words.split(), "-n", 6, "--json").stdout)["versions"]
    for other in others:
        difference = other["difference"]
        assert difference["total"]["difference"]["value"] == pytest.approx(other["mean"] - base["mean"])
        for change in difference["rows"] + difference["wins"]:
            assert change["difference"]["value"] == pytest.approx(change["after"] - change["before"])


@pytest.mark.thorough
def test_a_comparisons_report_has_every_version_and_can_be_written_twice(run, folder):
    (folder / "<i>odd.yaml").write_text(ODD_TEXTS)
    for _ in range(2):
        run("compare", "london", "<i>odd.yaml", "-n", 5, "--seed", 1, "--report", "report.html")
    page = Tags((folder / "report.html").read_text(encoding="utf-8"))
    assert page.tags.count("figure") == 2 and not {"script", "img", "i"} & set(page.tags)
    assert all(words in page.words for words in ("<i>odd.yaml", "Worth changing", "Before", "How scores spread"))
