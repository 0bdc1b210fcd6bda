import json
import re
from functools import cache

import catalogues
import pytest
from promises import copy_first_games
from support import ROOT, sampled

import linework
from linework.engine.core.translation import speaking
from linework.engine.rulebook.contents import rulebook
from linework.engine.rulebook.gaps import rulebook_gaps
from linework.engine.rulebook.model import RuleNumber

FOLDERS = ("", "variants", "packs/cities/variants")
BUNDLED = sorted(path.stem for folder in FOLDERS for path in (ROOT / "games").glob(f"{folder}/*.yaml".lstrip("/")))
RIVER = ("scoring", "line", "river")
TURNS = ("flow", "rounds", "steps", "turns")


@cache
def with_everything(name):
    options = linework.load(name).options
    return linework.load(name, options={option: True for option, value in options.items() if value is False})


@pytest.fixture
def variant(tmp_path):
    def load(text, game="london", **how):
        path = tmp_path / "variant.yaml"
        path.write_text(f"format: 1\nextends: {game}\n{text}\n", encoding="utf-8")
        return linework.load(path, **how)

    return load


def entry_at(game, path):
    return [entry for entry in rulebook(game).walk() if entry.path == path][-1]


def differences(game):
    first = rulebook(game).sections[0]
    return [(entry.change, entry.label, entry.text) for entry in first.entries] if first.name == "differences" else []


@pytest.mark.parametrize("name", sampled(BUNDLED, every=3))
def test_every_bundled_rule_has_a_true_sentence(name):
    game = with_everything(name)
    assert [".".join(entry.path) for entry in rulebook(game).walk() if entry.formulas] == []
    sentences = (text.text for text in game.outline.rules.values() if "says" in text.path)
    assert [text for text in sentences if re.search(r"\d", re.sub(r"\{[^{}]*\}", "", text))] == []


@pytest.mark.parametrize("name", sampled(["london", "metromania", "rush-hour", "timetable", "byways"], every=3))
def test_each_number_says_where_it_stands(name):
    game = with_everything(name)
    written = {value.path: value.text for value in game.outline.rules.values()}
    numbers = [part for entry in rulebook(game).walk() for part in entry.parts if isinstance(part, RuleNumber)]
    assert len(numbers) > 5
    for number in numbers:
        assert re.match(r"-?\d+", written[number.path][number.offset :])[0] == number.text


def test_a_map_changes_the_numbers():
    assert entry_at(linework.load("karsholm"), ("flow", "rounds")).text.startswith("Play 5 rounds.")


def test_a_changed_number_shows_in_the_old_sentence_and_in_a_translation():
    assert differences(linework.load("high-tide")) == [
        ("changed", "Line › River", "Each of its sections under the river pays 4.")
    ]
    assert entry_at(linework.load("london-es", variants=["high-tide"]), RIVER).text.endswith("bajo el río da 4.")


def test_equal_numbers_are_taken_in_order(variant):
    game = variant("scoring: {interchanges: {two_lines: 7 * count(on_lines(2) - on_lines(3))}}")
    assert differences(game)[0][2] == "Score 7 for each station on exactly 2 of your lines."


@pytest.mark.parametrize(
    ("change", "path", "words"),
    [
        ("define: {round_over: turn == 9}", TURNS, "Repeat until the turn's number is 9."),
        ("scoring: {line: {river: 5 - count(line.ends)}}", RIVER, "5 minus the number of ends of that line."),
        (
            "scoring: {line: {river: count(inside(links))}}",
            RIVER,
            "The number of points enclosed by loops of the sections.",
        ),
        (
            "scoring: {line: {river: 'cheapest_network(points, links)'}}",
            RIVER,
            "The least cost of joining the stations along the sections.",
        ),
        (
            "scoring: {line: {river: 'cheapest(D3, G7, points, l.sections for l in lines, 1, 2, links, walking, rides)"
            ".cost'}}",
            RIVER,
            "The cost of (the route from “D3” to “G7” with the least walking, then the fewest rides, which stops at "
            "the stations and rides (for each of the lines, the sections of that line), where a hop costs 1 and a "
            "change 2, and one may walk along the sections).",
        ),
        (
            "scoring: {interchanges: {two_lines: 2 * count(on_lines(2) - on_lines(4))}}",
            ("scoring", "interchanges", "two_lines"),
            "2 for each of the stations on at least 2 of your lines that are not among the stations on at least 4 of "
            "your lines.",
        ),
        (
            "actions: {draw: {require: {new short: {rule: not section.length > 2, else: Too long.}}}}",
            ("actions", "draw", "require", "short"),
            "It must be true that the length of the section is at most 2.",
        ),
    ],
)
def test_a_rule_changed_without_its_sentence_is_put_into_words(variant, change, path, words):
    game = variant(change)
    assert entry_at(game, path).text == words
    assert [text for *_, text in differences(game)] == [words]


def test_the_helpers_that_the_words_mention_are_explained(variant):
    game = variant("define: {new far: set(p for p in visited if p.x > 7)}\nscoring: {new east: 3 * count(far)}")
    terms = {entry.label: entry.text for entry in rulebook(game).walk()}
    assert terms["Far"] == (
        "The stations that you have reached for which the number of columns to the left of that station is more than 7."
    )
    assert terms["The stations that you have reached"] == "The stations of your lines."


def test_an_added_effect_follows_the_sentence(variant):
    game = variant("actions: {draw: {effect: {new waste: line.spent = true}}}")
    assert entry_at(game, ("actions", "draw")).text.endswith(
        "of the line. From now on, your current line has used its power."
    )


@pytest.mark.parametrize(
    ("game", "change", "text"),
    [
        (
            "london",
            "actions: {pass: {pass: when stuck}}",
            "Draw nothing. It is allowed only if there is no other move.",
        ),
        ("london", "players: {max: 2}", "For 1 to 2 players."),
        ("metromania", "define: {tunnels_a_turn: 2}", "On your turn, dig 2 tunnels"),
    ],
)
def test_the_differences_lead_with_the_change(variant, game, change, text):
    assert differences(variant(change, game))[0][2].startswith(text)


def test_what_was_taken_out_is_listed(variant):
    game = variant("actions: {draw: {require: {not_drawn: remove}}}\npieces: {cards: {street_joker: remove}}")
    assert [(change, label) for change, label, _ in differences(game)] == [
        ("removed", "Draw"),
        ("removed", "Street joker"),
    ]
    assert "all 10 cards" in entry_at(game, ("flow", "rounds", "steps", "start_round")).text


def test_options_and_the_number_of_players_leave_rules_out():
    def paths(game, **how):
        return {entry.path for entry in rulebook(game, **how).walk()}

    powers, alone = {("actions", "joker"), ("pieces", "powers")}, ("flow", "choose_order")
    assert powers <= paths(with_everything("london")) and not powers & paths(
        three := linework.load("london", players=3)
    )
    assert alone in paths(three) and alone not in paths(three, players_known=True)


@pytest.mark.parametrize(("sentence", "why"), [("It pays {4}.", "no number 4"), ("It pays {fee}.", "'fee'")])
def test_a_sentence_that_cannot_be_filled_in_gives_a_warning_and_words(variant, sentence, why):
    game = variant(f"scoring:\n  new bonus:\n    says: {sentence}\n    total: 3")
    (fault,) = rulebook_gaps(game)
    assert fault.warning and why in fault.message and fault.place.line == 5
    assert entry_at(game, ("scoring", "bonus")).text == "Points: 3."


def test_an_older_part_called_says_still_scores(variant):
    game = variant("scoring: {new talk: {says: 4, listens: 1}}")
    assert game.start(1).score_sheet(0).points("talk") == 5
    assert entry_at(game, ("scoring", "talk", "says")).text == "4."


@pytest.mark.parametrize("name", sampled(["london", "metromania"], every=2))
def test_a_game_with_no_sentences_is_all_in_words(name, tmp_path):
    copy_first_games(tmp_path)
    book = rulebook(linework.load(tmp_path / f"{name}.yaml"))
    worded = [entry.text for entry in book.walk() if entry.formulas]
    assert len(worded) > 30 and [text for text in worded if re.search(r"_|==|&|\||\w\.\w|\w\(", text)] == []


@pytest.mark.parametrize("name", ["london-es", "metromania-it"])
def test_a_translated_rulebook_has_no_english_and_no_differences(name):
    game, language = with_everything(name), name[-2:]
    with speaking(language):
        book = rulebook(game)
    entries = (f"{e.label} {e.text} {e.table[:1]} {'' if e.path[0] == 'options' else e.typed}" for e in book.walk())
    text = " ".join([book.about, book.players, *(section.title for section in book.sections), *entries])
    assert catalogues.english_in(text, language, allowed="Hexford") == []
    assert book.sections[0].name == "board"
    original = with_everything(name[:-3]).outline.rules
    for text in game.outline.rules.values():
        is_for_players = "says" in text.path and text.path[0] not in ("mapmaking", "sentences")
        assert not is_for_players or text.text != original.at(text.path).text


def test_a_rulebook_is_plain_data():
    data = json.loads(json.dumps(rulebook(linework.load("high-tide")).to_data()))
    assert data["sections"][0]["entries"][0]["parts"][1] == {"text": "4", "path": list(RIVER), "offset": 0}


def test_zones_and_chosen_numbers_are_put_into_words(tmp_path):
    (path := tmp_path / "stalls.yaml").write_text(
        """
format: 1
name: Stalls
players: {min: 1, max: 1}
map: london
pieces: {cards: {red: {copies: 6}}}
state:
  game: {deck: {pile of: cards, starts_with: cards}, market: {row of: cards, size: 3, refills_from: deck}}
flow:
  open: {says: "Turn up {3} cards.", do: refill(market)}
  sell: {ask: players, to: turn}
prompts: {turn: Sell.}
actions:
  sell: {at: turn, choose: {amount: 1 to count(market)}, effect: move amount of red from market to deck; refill(market)}
"""
    )
    entries = {entry.path[1:]: entry for entry in rulebook(linework.load(path)).walk()}
    assert entries["open",].parts[1] == RuleNumber("3", ("state", "game", "market", "size"))
    assert entries["sell", "choose", "amount"].text.endswith("from 1 to the number of cards in the market.")
    assert entries["sell",].text == "Move up to the amount of “red” from the market to the deck. Fill the market up."
