"""The parts that an author adds to a sheet are blank on paper, and filled in from the state on every screen."""

import re
from random import Random

import pytest
from paper import cards_on, holds, middle, outlines
from rich.console import Console
from support import ROOT

import linework
from linework.cli.terminal.drawing import Look
from linework.cli.terminal.score_sheets import sheet_part
from linework.engine.errors import DefinitionError
from linework.engine.pictures import sheet_pages
from linework.engine.pictures.diagrams import position_page
from linework.engine.pictures.page import Disc, Strands, TextLine
from linework.engine.pictures.sheet_marks import HANDWRITING

GAME = """\
format: 2
name: Errands
players: {min: 2, max: 3}
map: {name: Town, grid: "? ? ?\\n? ? ?", links: {diagonals: false}, cells: enclosed}
pieces: {cards: {ace: {}, king: {}, queen: {}, jack: {}}}
state:
  game: {deck: {pile of: cards, starts_with: cards}}
  players: {hand: {hand of: cards}, visited: list of 4 points, misses: 0}
define: {penalty: [0, -1, -3]}
flow:
  deal: {for: player in players, do: draw 1 from deck to player.hand}
  play: {for: round in cards, steps: {ask: {ask: players, to: go}}}
prompts: {go: Go.}
actions:
  visit: {at: go, notation: "{stop}", choose: {stop: points}, effect: player.visited += stop}
  miss: {at: go, effect: player.misses += 1}
scoring: {fine: "penalty[player.misses]"}
display:
  sheet:
"""


@pytest.fixture
def designed(tmp_path):
    def load(*parts, more=""):
        lines = "".join(f"      {part}\n" for part in parts)
        (path := tmp_path / "errands.yaml").write_text(f"{GAME}    parts:\n{lines}    {more}\n")
        return linework.load(path)

    return load


def played(game, *moves):
    state = game.start(1)
    for move in moves:
        state.play(move, 0)
        state.play("miss", 1)
    return state


def in_terminal(scene):
    with (console := Console(width=70)).capture() as printed:
        console.print(sheet_part(*scene.sheet, scene.board, Look(ascii=True)))
    return " ".join(printed.get().split())


def pencilled(page):
    return [s for s in page.shapes if HANDWRITING in (getattr(s, "colour", None), getattr(s, "stroke", None))]


def texts_on(page):
    return [shape for shape in page.shapes if isinstance(shape, TextLine)]


def card_called(page, title):
    at = next(middle(text) for text in texts_on(page) if text.text == title)
    return next(card for card, _ in outlines(page, "card") if holds(card, at))


@pytest.mark.parametrize(
    ("part", "shown", "marks"),
    [
        ("{boxes: 4, filled: player.visited}", "[C1][A1][C1][_]", 3),
        ("{boxes: 2, filled: player.visited, text: 'no. {this.number}'}", "[no. 3][no. 1]", 2),
        ("{boxes: 3, filled: player.misses}", "[x][_][_]", 1),
        ("{boxes: 1, filled: player.misses > 0}", "[x]", 1),
        ("{boxes: 1, text: '{count(player.visited)}'}", "[3]", 1),
        ("{boxes: 2, filled: player.misses, at: A1}", "[x][_]", 1),
        ("{boxes: 2, filled: player.misses, at: first(links)}", "[x][_]", 1),
        ("{boxes: 2, filled: player.misses, at: first(cells)}", "[x][_]", 1),
        ("{arrows: 'path(C1, A1, links)'}", "C1 -> B1 -> A1", 0),
        ("{track: 3, filled: player.misses + 1}", "(1x) (2x) (3)", 2),
        ("{track: penalty, filled: player.misses}", "(0->0) (1->-1x) (2+->-3)", 1),
        (
            "{for: 'p in set(A1, C1)', table: {place: '{p.number}', calls: '{count(s == p for s in player.visited)}'}}",
            "Place Calls A1 1 1 C1 3 2",
            2,
        ),
    ],
)
def test_a_part_is_blank_on_paper_and_filled_in_on_screen(designed, part, shown, marks):
    game = designed(f"log: {part}")
    state = played(game, "C1", "miss", "A1", "C1")
    assert in_terminal(state.scene(0)) == f"Log {shown}"
    assert len(pencilled(position_page(state, 0))) == marks
    assert not pencilled(sheet_pages(game)[0])


def test_a_table_prints_only_what_play_cannot_change(designed):
    page = sheet_pages(designed("log: {for: p in points, table: {place: 'P{p.number}', late: '{player.misses}'}}"))[0]
    card = card_called(page, "Log")
    assert [t.text for t in texts_on(page) if holds(card, middle(t)) and t.bold] == [
        "Log",
        *(f"P{n + 1}" for n in range(6)),
    ]
    assert sum(holds(card, box.centre) for box, _ in outlines(page, "box")) == 6


def test_long_parts_go_on_to_further_pages(designed):
    parts = ("log: {for: link in links, boxes: 100, filled: player.visited}", "far: {for: link in links, track: 120}")
    pages = sheet_pages(designed(*parts), cards=False)
    drawn = [(page, box) for page in pages for role in ("box", "tick") for box, _ in outlines(page, role)]
    assert len(drawn) == 14 * 220 + 4 and all(holds(page.inside, (box.right, box.bottom)) for page, box in drawn)


def test_a_secret_stays_out_of_the_boxes(designed):
    state = played(designed("log: {for: who in players, boxes: 1, filled: who.hand}"))
    own, other = (row.cells[0].written for row in state.view(0).scene(0).sheet[0].rows)
    assert (own.lower(), other) == (state.evaluate("player.hand", 0)[0], "")


def test_a_shared_sheet_has_a_row_for_every_seat(designed):
    page = sheet_pages(designed("log: {for: who in players, boxes: 2, filled: who.misses}", more="shared: true"))[0]
    assert {"Player 1", "Player 2", "Player 3"} <= {text.text for text in texts_on(page)}


@pytest.mark.parametrize("sideways", [False, True])
def test_the_layout_says_which_side_of_the_map_each_block_is_on(designed, sideways):
    parts = (f"{name}: {{track: 4}}" for name in ("north", "west", "east"))
    layout = f"layout: {{above: [north, fine], left: [west], right: [east]}}\n    sideways: {str(sideways).lower()}"
    (page,) = sheet_pages(designed(*parts, more=layout), cards=False)
    xs, ys = zip(*(s.centre for s in page.shapes if isinstance(s, Disc) and s.origin.role == "point"), strict=True)
    assert max(card_called(page, name).bottom for name in ("North", "Fine")) < min(ys)
    assert card_called(page, "West").right < min(xs) and max(xs) < card_called(page, "East").left
    assert next(text for text in texts_on(page) if text.text == "Total").at[1] > max(ys)
    assert (page.width > page.height) == sideways


@pytest.mark.parametrize(
    ("part", "more", "message"),
    [
        ("{label: Log}", "", "'log' is nothing yet"),
        ("{boxes: 2, track: 2}", "", "both 'boxes' and 'track'"),
        ("{track: 2, at: A1}", "", "'track' takes no 'at'"),
        ("{boxes: 2, at: points}", "", "a point, a link or a cell, but this is a set of points"),
        ("{boxes: 121}", "", "at most 120 boxes"),
        ("{boxes: 2, filled: 1, text: x}", "", "have no text"),
        ("{boxes: 2, filled: player.mises}", "", "mises"),
        ("{boxes: 2}", "layout: {left: [lgo]}", "no part or score row 'lgo'"),
        ("{boxes: 2}", "icons: {log: star}", "no icon 'star'"),
        ("{boxes: 2}", "icons: {lgo: star}", "no part or score row 'lgo'"),
    ],
)
def test_a_faulty_part_is_refused_at_its_place(designed, part, more, message):
    with pytest.raises(DefinitionError) as error:
        designed(f"log: {part}", more=more)
    assert any(message in fault.message and fault.place.line > GAME.count("\n") for fault in error.value.faults)


def test_a_bundled_part_follows_a_variants_numbers():
    page = sheet_pages(linework.load("byways", options={"rounds": 9, "specials": 5}))[0]
    for title, role, count in (("Round", "tick", 9), ("Special tiles drawn", "box", 5)):
        assert sum(holds(card_called(page, title), box.centre) for box, _ in outlines(page, role)) == count


class TramSheet:
    """Last Tram as a player finds it on the page: each route is followed by its arrows from its boxes."""

    def __init__(self, page):
        shapes = [shape for shape in page.shapes if isinstance(shape, Strands)]
        self.stops = [s.centre for s in page.shapes if isinstance(s, Disc) and s.origin.role == "point"]
        self.turns, self.routes, self.trams, self.prizes = len(list(outlines(page, "tick"))), {}, {}, {}
        table = card_called(page, "Routes")
        for dot in (s for s in page.shapes if isinstance(s, Disc) and holds(table, s.centre)):
            name, prize = (
                t.text for t in texts_on(page) if holds(table, t.at) and abs(middle(t)[1] - dot.centre[1]) < 1
            )
            stalk, *boxes = (s for s in shapes if s.origin.role == "boxes" and s.stroke == dot.fill)
            onward = dict(self.hop(s) for s in shapes if s.origin.role == "arrow" and s.fill == dot.fill)
            route = [min(self.stops, key=lambda stop, end=stalk.strands[0][0]: abs(complex(*stop) - complex(*end)))]
            while route[-1] in onward:
                route.append(onward.pop(route[-1]))
            self.routes[name], self.trams[name], self.prizes[name] = route, len(boxes), int(prize)

    def hop(self, arrow):
        """The nearest stop behind an arrow, and the nearest ahead of it."""
        tip, _, notch, _ = (complex(*corner) for corner in arrow.strands[0])
        seen = {stop: (complex(*stop) - tip) / (tip - notch) for stop in self.stops}
        in_line = sorted((at.real, stop) for stop, at in seen.items() if abs(at.imag) < 0.1)
        return max(each for each in in_line if each[0] < 0)[1], min(each for each in in_line if each[0] > 0)[1]


def test_last_tram_can_be_played_with_a_pencil(tmp_path):
    manual = (ROOT / "docs/make/examples.md").read_text(encoding="utf-8")
    (path := tmp_path / "last-tram.yaml").write_text(re.search(r"# file: last-tram.yaml\n(.*?)```", manual, re.S)[1])
    game, prizes_won = linework.load(path), 0
    page, *_ = sheet_pages(game)
    for seed in range(12):
        sheet, state, random, crossed = TramSheet(page), game.start(seed), Random(seed), set()
        for _ in range(sheet.turns):
            open_routes = [name for name, stops in sheet.routes.items() if sheet.trams[name] and set(stops) - crossed]
            assert sorted(open_routes or ["pass"]) == sorted(move.text for move in state.legal_moves())
            reach, is_express = state.evaluate("card.stops"), state.evaluate("card.express")
            state.play(name := random.choice(open_routes or ["pass"]))
            if open_routes:
                sheet.trams[name] -= 1
                ahead = [stop for stop in sheet.routes[name] if stop not in crossed]
                run = ahead if is_express else sheet.routes[name][sheet.routes[name].index(ahead[0]) :]
                crossed |= {stop for stop, wanted in zip(run[:reach], ahead, strict=False) if stop == wanted}
        won = sum(sheet.prizes[name] for name, stops in sheet.routes.items() if set(stops) <= crossed)
        counts, prizes_won = {"Complete": won, "Missed": len(sheet.stops) - len(crossed)}, prizes_won + won
        total = sum(card.points(0, lambda _, count=counts[card.title]: count) for card in cards_on([page]))
        assert state.is_over and state.scores == (total,)
    assert prizes_won
