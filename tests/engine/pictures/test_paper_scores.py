"""Whoever fills in a printed sheet, and does the arithmetic that it shows, gets the engine's score."""

import re
from random import Random
from zipfile import ZipFile

import pytest
from paper import cards_on
from rich.console import Console
from support import ROOT, sampled

import linework
from linework.cli.terminal.drawing import Look
from linework.cli.terminal.score_sheets import sheet_table
from linework.engine.core.game.game import Game
from linework.engine.pictures import sheet_pages
from linework.engine.pictures.page import TextLine

LINES = "count(line for line in player.lines if stop in line.stations)"
RIDES, OWNS = "trip.route.lines overlaps player.lines", "player in trip.markers.placed_by"
FARE = f"0 if not {RIDES} else {{5}} if trip == lake_park else {{6}} if {OWNS} else {{3}}"
BLAMED = "not trip.route.exists and any(marker.holds for marker in trip.at_fault)"
ROUTES = " + ".join(
    f"{{{points}}} * count(r for r in player.routes if r.forward and r.length == {length})"
    for length, points in enumerate([1, 3, 5, 8, 11, 15], 1)
)
# What each label asks for, written without looking at the rules' arithmetic. A number in curly brackets is one that
# the player can only know from the words on the sheet.
ASKS = {
    "districts": "count(d for d in map.districts if d.points overlaps line.stations)",
    "busiest": "max(count(d.points & line.stations) + count(d.points & line.circled) for d in map.districts)",
    "river": "count(line.sections & map.river)",
    "monument_visits": "count(line.stations & monuments)",
    "visits": f"sum({LINES} for stop in map.tourist_sites)",
    "two_lines": f"count(stop for stop in points if {LINES} == 2)",
    "three_lines": f"count(stop for stop in points if {LINES} == 3)",
    "four_lines": f"count(stop for stop in points if {LINES} == 4)",
    "objective": "{10} if objective.met else 0",
    "used_once": "count(s for s in raised if not s.crossing & raised)",
    "used_twice": "{6} * count(s for s in raised if any(other.number > s.number for other in s.crossing & raised))",
    "stations": "player.points",
    "unfinished": "-(0 if player.complete_lines == {2} else player.points - player.points / {2}"
    " if player.complete_lines == {1} else player.points)",
    "trip": f"({FARE}) - ({{6}} if {BLAMED} else 0)",
    "joined": "count(joined_to(exit))",
    "longest_road": "squares_along(player.roads)",
    "longest_rail": "squares_along(player.rails)",
    "villages": "count(player.filled & map.villages)",
    "loose_ends": "count(loose_ends)",
    "routes": ROUTES,
    "ticket": "ticket.points if ticket.done else -ticket.points",
    "spaces": "player.trail_length",
    "longest_trail": "{10} if all(player.trail_length >= max(other.trail_length, 1) for other in players) else 0",
}
RING = f"{LINES} + (1 if stop in ring_stations else 0)"
OWN_ASKS = {
    "ring": {
        **{
            f"{word}_lines": f"count(stop for stop in points if {RING} == {lines})"
            for lines, word in enumerate(["two", "three", "four", "five"], 2)
        },
        "hubs": f"count(d for d in map.districts if any({RING} >= 2 for stop in d.points))",
        "ring": f"count(stop for stop in ring_stations if {LINES} == 0)",
    },
    "rush-hour": {"trip": ASKS["trip"] + f" + ({{3}} if {RIDES} and trip.route.changes == 0 else 0)"},
}
ITEMS = {
    "line": ("line", "player.lines"),
    "objective": ("objective", "goals"),
    "trip": ("trip", "trips"),
    "network": ("exit", "set(e for e in exits if e == first(joined_to(e)) and count(joined_to(e)) > 1)"),
    "ticket": ("ticket", "player.tickets"),
}
BUNDLED = [
    path.stem
    for folder in ("", "variants", "packs/cities/variants")
    for path in sorted(ROOT.glob(f"games/{folder}/*.yaml"))
]


def finished(game, seed):
    """Passing is a last resort, so that there is something to score."""
    state, random = game.start(seed), Random(seed)
    while not state.is_over:
        moves = state.legal_moves()
        state.play(random.choice([move for move in moves if not move.is_pass] or moves))
    return state


def on_paper(cards, state, seat, asks):
    game, total = state.game, 0
    for card in cards:
        row = next(row for row in game.program.scoring.rows if row.label == card.title)
        parts, (item, things) = {label: name for name, label in row.parts}, ITEMS.get(row.name, ("", ""))
        items = state.evaluate(things, seat) if item else []

        def answer(label, only="", card=card, row=row, parts=parts, item=item, things=things):
            formula = asks[parts.get(label, row.name)]
            assert set(re.findall(r"{(\d+)}", formula)) <= set(re.findall(r"\d+", card.words))
            formula = re.sub("[{}]", "", formula)
            chosen = f" if {item} == '{only}'" if only else ""
            return state.evaluate(f"sum(({formula}) for {item} in {things}{chosen})" if item else formula, seat)

        if game.display_settings.shares_board:
            assert card.heading(seat) == str(seat + 1)
            titles = {each.title: each.item for each in state.score_sheet(seat).rows}
            total += card.points(seat, lambda label, titles=titles: answer(label, label and titles.get(label, "")))
        else:
            for column, only in enumerate(items if item else [""]):
                total += card.points(column, lambda label, only=only: answer(label, only))
    return total


def assert_followed(game, asks, seeds):
    cards, totals = list(cards_on(sheet_pages(game, cards=False))), set()
    for seed in range(seeds):
        state = finished(game, seed)
        assert tuple(on_paper(cards, state, seat, asks) for seat in range(game.players)) == state.scores
        totals |= set(state.scores)
    assert len(totals) > 1


@pytest.mark.parametrize("name", sampled(BUNDLED, 5))
def test_a_bundled_sheet_gives_the_engines_total(name):
    game = linework.load(name)
    if "objectives" in game.options and name != "london-tally":
        game = linework.load(name, options={"objectives": True, "powers": True})
    assert_followed(game, ASKS | OWN_ASKS.get(name, {}), 4)


def test_so_does_that_of_overpass_as_it_was_released(tmp_path):
    path = tmp_path / "old-overpass.yaml"
    path.write_bytes(ZipFile(ROOT / "engine/formats/releases.zip").read("2/games/variants/overpass.yaml"))
    game = linework.load(path)
    assert_followed(game, ASKS, 12)
    assert any(row["used_twice"] for seed in range(12) for row in rows_called(finished(game, seed), "overpasses"))


def rows_called(state, name):
    return [row for row in state.score_sheet(0).rows if row.name == name]


def small_game(tmp_path, row, more=""):
    path = tmp_path / "small.yaml"
    path.write_text(
        "format: 2\nname: Small\nplayers: {min: 1, max: 1}\nmap: {name: Dot, grid: C S}\n"
        "state: {game: {x: 0, y: 0, z: 0}}\ndefine: {steps: [0, 1, 3, 6, 10], bonus: 4}\n"
        "flow: {go: {ask: players, to: go}}\nprompts: {go: Go.}\n"
        "actions: {set: {at: go, choose: {i: 0 to 6, j: 0 to 6, k: 0 to 6}, effect: x = i; y = j; z = k}}\n"
        f"scoring:\n  sum: {{{row}}}\n{more}"
    )
    return linework.load(path)


@pytest.mark.parametrize(
    ("row", "working"),
    [
        ("a: x, total: '-steps[a]'", "A 2 → −3"),
        ("a: '2 * steps[x]', b: -y", "A 2 → 6 + B 3 × −1"),
        ("a: x, b: y, c: z * bonus, total: c + a * b", "C 5 × 4 + (A 2 × B 3)"),
        ("a: x, b: y, c: z, total: (a + b) * c", "(A 2 + B 3) × C 5"),
        ("a: x, b: y, c: z, total: a - (b - c)", "A 2 − (B 3 − C 5)"),
        ("a: x, b: 2 * y, total: 3 * (a + b) - 1", "(A 2 + B 3 × 2) × 3 − 1"),
        ("a: x, b: 2 * y, total: 10 - a - 3 * b", "10 − A 2 − B 3 × 6"),
        ("a: x, b: y, total: a * a", "B 3; A 2 × A 2"),
    ],
)
def test_paper_and_screen_show_the_same_sum(tmp_path, row, working):
    game = small_game(tmp_path, row)
    (card,) = cards_on(sheet_pages(game))
    for figures in ("0 0 0", "6 1 4", "2 3 5"):
        (state := game.start(0)).play(f"set {figures}")
        counts = dict(zip("ABC", map(int, figures.split()), strict=True))
        assert card.points(0, counts.get) == state.scores[0]
    assert state.score_sheet(0).rows[0].working == working


@pytest.mark.parametrize("formula", ["6 * x / 2", "'-5 * max(0, x - 1)'", "'steps[x / 2]'", "2 * (x % 3)"])
def test_a_figure_that_no_label_asks_for_is_told_in_words(tmp_path, formula):
    (card,) = cards_on(sheet_pages(small_game(tmp_path, f"a: {formula}, b: y")))
    assert card.within(card.rows[0][0]) == ["points"] and not card.ticks
    assert set(re.findall(r"\d+", formula)) <= set(re.findall(r"\d+", card.words)) and "…" not in card.words


def test_items_whose_number_changes_share_one_box(tmp_path):
    (card,) = cards_on(sheet_pages(small_game(tmp_path, "for: stop in set(p for p in points if x > 0), total: 3")))
    assert [(card.label(row), len(row)) for row in card.rows] == [("All together", 1)]


def test_one_sheet_suits_every_member_of_a_team(tmp_path):
    (path := tmp_path / "pairs.yaml").write_text("format: 2\nextends: byways\nteams: {new north: [1, 2]}")
    card = list(cards_on(sheet_pages(linework.load(path, players=3))))[-1]
    assert "your teammates" in card.words and "Player" not in card.words


def test_a_solo_rating_says_why_it_is_lower_than_the_score():
    game = linework.load("london", options={"objectives": True, "powers": True})
    sheet = finished(Game.from_stored(game.stored + b" "), 1).score_sheet(0)
    working = f"{sheet.total} − Objectives 10 − Powers 10 = {sheet.total - 20}"
    assert sheet.rating.working == working
    with (console := Console(width=100)).capture() as printed:
        console.print(sheet_table([sheet], ["Ann"], Look()))
    assert working in printed.get() and re.search(r"\+ River +\d × 2", printed.get())
    texts = [each.text for page in sheet_pages(game, cards=False) for each in page.shapes if isinstance(each, TextLine)]
    assert "Total 10 Objectives − 10 Powers − =" in " ".join(texts)
