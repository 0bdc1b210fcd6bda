"""What a player reads where a rule has no sentence, the tables, and what cannot be learnt."""

import re
import shutil

import catalogues
import pytest
import yaml
from support import ROOT, sampled

import linework
from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.rulebook import rulebook_text
from linework.engine.core.translation import speaking
from linework.engine.pictures.booklet import booklet_pages
from linework.engine.pictures.rulebook_html import html_of
from linework.engine.pictures.svg import svg_of
from linework.engine.rulebook.contents import rulebook
from linework.engine.rulebook.gaps import rulebook_gaps

GAMES = ["london", "wayleave", "metromania", "byways"]
FERRIES = """
format: 2
name: Ferries
players: {min: 1, max: 1}
map: {name: Bay, grid: C S C}
pieces: {boats: {red: {seats: 2}, blue: {seats: 4}}}
state: {game: {fuel: 9}, boats: {moored: false}}
flow: {go: {ask: players, to: harbour}}
prompts: {harbour: Go., later: Again.}
actions:
  sail: {at: harbour, choose: {a: 0 to 3, b: 0 to 2}, effect: fuel += a - b; offer(later)}
  moor: {at: later, about: Tie up., choose: {boat: boats}, effect: boat.moored = true}
  rest: {at: later, pass: always}
scoring: {safe: sum(q.seats for q in boats if q.moored)}
"""


@pytest.fixture
def load(tmp_path):
    def written(text, **how):
        (path := tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return linework.load(path, **how)

    return written


def entries(game, **how):
    return {entry.path: entry for entry in rulebook(game, **how).walk()}


def without_says(rules):
    return {k: without_says(v) for k, v in rules.items() if k != "says"} if isinstance(rules, dict) else rules


def test_words_go_by_type_and_show_no_keys(load):
    found = entries(load(FERRIES))
    assert (
        found["actions", "sail"].text == "Add a minus b to the fuel. Make a further move, if you can: “Moor” or “Rest”."
    )
    assert found["actions", "rest"].text == "You may choose it instead of “Moor”."
    assert found["scoring", "safe"].text == (
        "Points: the total, over the boats that are moored, of the number of seats of that boat."
    )


def test_the_terms_explain_the_state_and_the_fields(load):
    found = entries(load(FERRIES))
    assert found["state", "game", "fuel"].text == "At the start: 9."
    assert found["state", "boats", "moored"].text == "With the move “Moor”: from now on, the boat is moored."
    assert found["pieces", "boats", "each", "seats"].table == (("Boat", "Seats"), ("red", "2"), ("blue", "4"))


def test_a_phrase_lapses_when_its_helper_is_rewritten(load):
    game = load(
        "format: 2\nextends: london\ndefine: {visited: line.ends & points}\nscoring: {new far: 2 * count(visited)}"
    )
    assert entries(game)["scoring", "far"].text == "Points: 2 for each of the stations in “visited”."


@pytest.mark.parametrize(
    ("name", "formula", "words"),
    [
        ("london-es", "9 - count(line.ends)", "9 menos el número de extremos de tu línea actual"),
        ("metromania-it", "count(lines.points) - 1", "il numero di punti delle linee meno 1"),
    ],
)
def test_a_translation_words_a_new_rule_in_its_language(load, name, formula, words):
    game = load(f"format: 2\nextends: {name}\nscoring: {{new extra: {formula}}}")
    with speaking(name[-2:]):
        found = entries(game)
    assert words in found["scoring", "extra"].text
    terms = " ".join(f"{entry.label} {entry.text}" for path, entry in found.items() if path[0] in ("state", "define"))
    assert terms and catalogues.english_in(terms, name[-2:]) == []


@pytest.mark.parametrize("name", sampled(GAMES, every=4))
def test_a_game_with_no_sentences_can_be_learnt(name, tmp_path):
    shutil.copytree(ROOT / "games" / name, tmp_path / name)
    rules = without_says(yaml.safe_load((ROOT / "games" / f"{name}.yaml").read_bytes()))
    (path := tmp_path / "plain.yaml").write_text(yaml.safe_dump(rules, sort_keys=False), encoding="utf-8")
    game = linework.load(path)
    text = " ".join(f"{entry.label} {entry.text}" for entry in rulebook(game).walk())
    assert re.findall(r"[_{}=&|]|\b[b-z]\b(?<!'s)|does not apply|always allowed", text) == []
    assert rulebook_gaps(game) == []


@pytest.mark.parametrize("name", sampled(GAMES, every=4))
def test_nothing_is_missing_from_a_bundled_rulebook(name):
    assert rulebook_gaps(linework.load(name)) == []


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ('{says: "", total: count(visited)}', "leaves it out"),
        ("{says: Each station pays a bonus., total: 7 * count(visited)}", "of the 7 in 'extra'"),
        ("((((round + 1) * 2 + turn) * 3 + round) * 4 + turn) * 5", "too tangled"),
    ],
)
def test_what_a_player_could_not_learn_is_listed(load, row, why):
    (gap,) = rulebook_gaps(load(f"format: 2\nextends: london\nscoring:\n  new extra: {row}"))
    assert why in gap.message and gap.place.line == 4


def test_a_table_is_given_in_full():
    game = linework.load("byways")
    found = entries(game)
    assert found["define", "network_points"].table[1][1:] == tuple(
        e.text for e in game.outline["define"]["network_points"]
    )
    assert ("fourth", "bridge, halt, halt bend") in found["map", "pieces", "dice"].table
    assert ("halt", "north", "south") in found["map", "tiles"].table


def test_a_maps_data_reaches_the_terminal_the_page_and_the_paper():
    from rich.console import Console

    book = rulebook(linework.load("wayleave"))
    tables = {entry.path: entry.table for entry in book.walk()}
    assert ("Wrack-Umber", "Wrack", "Umber", "16") in tables["map", "pieces", "tickets"]
    assert ("Skerry-Gannet", "4", "purple") in tables["map", "links"]
    console = Console(width=80)
    with console.capture() as terminal:
        console.print(rulebook_text(book, Look.detect(console)))
    assert re.search(r"Skerry-Gannet\W+4\W+purple", terminal.get())
    assert "<td>Skerry-Gannet</td><td>4</td><td>purple</td>" in html_of(book)
    assert any("Skerry-Gannet" in svg_of(page) for page in booklet_pages(book, {}, (210, 297)))


def test_metromania_lists_the_conditions_that_a_move_keeps_and_has_no_secret_for_two():
    book = rulebook(linework.load("metromania", players=2), players_known=True)
    bonus = next(entry for entry in book.walk() if entry.path == ("actions", "bonus"))
    assert [entry.path[-1] for entry in bonus.entries] == ["on_the_line", "one_left", "no_station_yet", "like"]
    assert "what is secret" not in " ".join(entry.text for entry in book.walk())


def test_a_table_says_what_it_is_looked_up_by(load):
    assert entries(linework.load("byways"))["define", "network_points"].table[0][0] == "Exits"
    by_two = FERRIES + "define: {fares: [0, 2, 5]}\nresult: {tie_breaks: {more: 'fares[fuel] + fares[red.seats]'}}"
    assert entries(load(by_two))["define", "fares"].table[0][0] == "For"


def test_a_tie_break_with_a_minus_goes_to_the_lower(load):
    game = load(FERRIES.replace("max: 1", "max: 2") + "result: {tie_breaks: {thrift: -fuel}}")
    assert entries(game)["result", "tie_breaks", "thrift"].text == "The lower wins: the fuel."


def test_a_requirement_that_is_taken_out_is_quoted_with_its_numbers(load):
    game = load("format: 2\nextends: metromania\nactions: {dig: {require: {not_too_long: remove}}}")
    entry = entries(game)["actions", "dig", "require", "not_too_long"]
    assert (entry.label, entry.text) == ("Dig", "This no longer applies: A line has at most 18 tunnels.")


def test_a_changed_map_is_not_called_another_map(load):
    game = load("format: 2\nextends: london\nmap: {extends: london, crossings: {new bridges: [E4-F5 F4-E5]}}")
    assert rulebook(game).sections[0].entries[0].text == "It is played on a changed version of the map London."


def test_an_example_and_a_move_that_shares_its_name_say_so():
    found = entries(linework.load("wayleave")).values()
    assert "For example, Birkby-Kiln" in [entry.label for entry in found]
    assert "All else is as for the other move of this name." in [entry.text for entry in found]
