"""The bundled games in Spanish and Italian: nothing lacks a translation, and a whole game shows no English."""

import re
from dataclasses import asdict
from itertools import cycle, product
from random import Random

import pytest
from catalogues import TRANSLATED, bundled_files, english_in, gaps_in
from support import sampled

import linework
from linework.engine.core.source.library import catalogue
from linework.engine.core.translation import speaking
from linework.engine.pictures import browser_views, sheet_pages
from linework.engine.rulebook.contents import rulebook
from linework.engine.table import Device, Table, device_views
from linework.engine.table.guide_rehearsal import rehearsed
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.seats import read_seats
from linework.engine.table.setup import Setup

GAMES = ["london", "metromania", "wayleave", "byways"]
FILES = {entry.name: entry for entry in bundled_files()}
OTHERS = ["overpass", "ring", "cities/karsholm", "evenden", "cities/port-ellery"]
READ = {"label", "title", "about", "question", "shown", "asks", "items", "lines", "remarks", "notes", "heading", "pile"}
KEY = re.compile(r"\b[a-z]+_[a-z_]+|\b[A-Z]{4,}\b")


def read_in(data, is_read=False):
    """The texts that a person reads. The others are for programs: names, colours, and moves in the notation."""
    data = asdict(data) if hasattr(data, "__dataclass_fields__") else data
    if isinstance(data, dict):
        worded = (
            READ | ({"text"} if "action" not in data else set()) | ({"name"} if {"glyph", "bot"} & {*data} else set())
        )
        worded -= {"name", "text"} if "members" in data else set()
        return {text for key, value in data.items() for text in read_in(value, key in worded)}
    if isinstance(data, list | tuple):
        return {text for part in data for text in read_in(part, is_read)}
    return {data} if is_read and isinstance(data, str) else set()


def check_is_translated(texts, game, language):
    places = " ".join([game.board.name, *(f"{point.name} {point.label}" for point in game.board.points)])
    faults = {text: found for text in texts if (found := english_in(text, language, places) + KEY.findall(text))}
    assert not faults, str(faults)


def with_all_options(name, players=None):
    game = linework.load(name, players=players)
    return linework.load(name, players=players, options={key: True for key, on in game.options.items() if on is False})


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_bundled_text_is_translated(language):
    assert [gap for entry in FILES.values() for gap in gaps_in(entry, language)] == []


def test_a_text_without_a_translation_is_noticed():
    assert "high-tide.de lacks name: High tide" in gaps_in(FILES["high-tide"], "de")


def shown_in_a_whole_game(game, every):
    """What the first seat reads at every so many moves, with the refusals of moves that were legal earlier."""
    table, dice = Table.start(game, read_seats(["", "easy"], game.players), seed=3), Random(3)
    device, texts, earlier = Device(table, [0]), set(), []
    while not table.state.is_over:
        seat = table.state.to_act[0]
        moves = table.state.legal_moves(seat)
        if seat == 0 and dice.randrange(every) == 0:
            texts |= read_in(device_views.table_view(device)) | read_in(device_views.table_view(device, sheet=1))
            texts |= read_in(browser_views.legend(device.position.scene()))
            texts |= {device.why(move.text) for move in dice.sample(earlier, min(len(earlier), 4))}
            earlier += moves[:20]
        table.play(seat, dice.choice([move for move in moves if not move.is_pass] or moves))
    log = device_views.log_lines(device.position.whole_log())
    return texts | read_in(device_views.table_view(device)) | read_in(log)


@pytest.mark.parametrize(("name", "language"), sampled(list(product(GAMES, TRANSLATED)), every=5))
def test_a_whole_game_shows_no_english_and_no_key(name, language):
    game = with_all_options(name, players=2)
    with speaking(language):
        texts = shown_in_a_whole_game(game, every=10)
    assert len(texts) > 60
    check_is_translated(texts, game, language)


@pytest.mark.thorough
@pytest.mark.parametrize(("name", "language"), [(name, TRANSLATED[at % 2]) for at, name in enumerate(OTHERS)])
def test_a_game_on_another_map_or_variant_shows_no_english(name, language):
    game = with_all_options(FILES[name].path, players=2)
    with speaking(language):
        check_is_translated(shown_in_a_whole_game(game, every=30), game, language)


VARIANTS = [name for name, entry in FILES.items() if entry.kind == "variant"]
BOOKS = [*product(GAMES, TRANSLATED), *zip(VARIANTS, cycle(TRANSLATED))]


@pytest.mark.parametrize(("name", "language"), sampled(BOOKS, every=100))
def test_the_rulebook_and_the_sheet_show_no_english(name, language):
    game = with_all_options(FILES[name].path).in_language(language)
    with speaking(language):
        entries = [entry for section in rulebook(game).sections for top in section.entries for entry in top.walk()]
        pages = sheet_pages(game) if name in GAMES else []
    written = [shape.text for page in pages for shape in page.shapes if hasattr(shape, "text")]
    written += [cell for entry in entries for row in entry.table for cell in row]
    check_is_translated([*written, *(f"{entry.label} {entry.text}" for entry in entries)], game, language)


@pytest.mark.thorough
@pytest.mark.parametrize(("name", "language"), list(product(GAMES, TRANSLATED)))
def test_the_guide_shows_no_english(name, language):
    game = linework.load(name).in_language(language)
    with speaking(language):
        check_is_translated([step.text for step in rehearsed(game).steps], game, language)


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_menu_shows_no_english(language):
    menu = LibraryMenu()
    with speaking(language):
        offer = menu.offer(Setup("london"))
        texts = read_in([menu.games(), offer])
    names = " ".join(entry.title for entry in catalogue() if entry.kind == "map")
    assert len(texts) > 30 and english_in(" ".join(texts), language, names) == []
    assert "london-es" not in [variant.name for variant in offer.variants]
