"""Every bundled game on a phone, upright and sideways: what is in view, how large it is, and how a move is touched."""

import re
from random import Random

import pytest
from browsing import DESKTOP, PHONE
from playwright.sync_api import expect

from linework.engine.records import open_saved, review, saved_games
from linework.engine.table.library_menu import LibraryMenu

SIZES = [(360, 640), (640, 360), (412, 915)]
SMALLEST_TEXT, SMALLEST_TARGET = 11, 24
NEEDED = (
    ".stage, .player, .tray .piece, .tip, .question, .chip, .actions button, .bar button, "
    ".facts :is(.stands-out, p, .item)"
)

_FAULTS = """([needed, smallestText, smallestTarget]) => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  const told = (fault) => (each) => `${fault}: ${each.getAttribute("class")} ${each.textContent}`;
  const isInView = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
    return edges.every((spot) => element.contains(document.elementFromPoint(...spot)));
  };
  const textSize = (element) => {
    const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    return parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
  };
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  const leastSide = (element) => Math.min(element.offsetWidth, element.offsetHeight);
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...all(needed).filter((each) => !isInView(each)).map(told("covered or off screen")),
    ...all(".player .name").filter((each) => each.scrollWidth > each.clientWidth).map(told("cut short")),
    ...all("#screen *").filter((each) => hasText(each) && textSize(each) < smallestText - 0.1)
      .map((each) => told(`text of ${textSize(each).toFixed(1)} pixels`)(each)),
    ...all("#screen :is(button, a, summary)").filter((each) => leastSide(each) < smallestTarget).map(told("small")),
  ];
}"""
_MARKS = """(selector) => [...document.querySelectorAll(selector)].map((mark) => {
  const { x, y, width, height } = mark.getBoundingClientRect();
  const corners = [...(mark.points ?? [])].map(({ x, y }) => new DOMPoint(x, y).matrixTransform(mark.getScreenCTM()));
  const mean = (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return [mark.dataset.place, corners.length ? [mean("x"), mean("y")] : [x + width / 2, y + height / 2]];
})"""
_PLAYABLE = ".marks :is(.legal, .costly) > :not(polyline), .marks.by-links :is(.legal, .costly) > *"


def can(action):
    return lambda state: any(move.action == action for move in state.legal_moves(0))


def after(moves, action):
    return lambda state: state.logged >= moves and can(action)(state)


def in_the_last_turns(state):
    return any(panel.stands_out for panel in state.scene(0).panels)


@pytest.fixture
def table_at(server, menu, monkeypatch):
    """Gives Ann's client, at a table where she is to move and `is_ready` holds. Bots have the other seats."""

    def make(game, players, is_ready, **choice):
        start = type(menu).start

        def played(game, seats, way, seed):
            table, random = start(menu, game, seats, way, 5), Random(1)
            while not table.state.is_over and not (table.state.to_act == (0,) and is_ready(table.state)):
                moves = table.state.legal_moves(seat := table.state.to_act[-1])
                plain = [move for move in moves if move.action in ("dig", "draw", "claim")]
                table.play(seat, random.choice(plain or moves))
            return table

        with monkeypatch.context() as patch:
            patch.setattr(menu, "start", played)
            return server.table(game, "here", *["easy"] * (players - 1), **choice)[0]

    return make


def marks(someone, selector):
    """Where the middle of each of these marks is on the screen, by its place."""
    return dict(someone.page.evaluate(_MARKS, selector))


def resize(someone, width, height):
    someone.page.set_viewport_size({"width": width, "height": height})
    settle(someone)


def settle(someone):
    someone.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def faults(someone):
    settle(someone)
    return someone.page.evaluate(_FAULTS, [NEEDED, SMALLEST_TEXT, SMALLEST_TARGET])


def crowded(someone):
    """The marks to choose from whose middles lie too near those of another of their kind."""
    spots = marks(someone, f"{_PLAYABLE}, .marks .touched > *").items()
    return [
        (place, other)
        for place, (x, y) in spots
        for other, (u, v) in spots
        if place < other and place[0] == other[0] and (x - u) ** 2 + (y - v) ** 2 < SMALLEST_TARGET**2
    ]


POSITIONS = {
    "london": ("london", 4, after(30, "draw"), {"options": {"objectives": True, "powers": True}}),
    "metromania": ("metromania", 4, after(60, "dig"), {}),
    "wayleave": ("wayleave", 5, after(150, "claim"), {}),
    "byways": ("byways", 1, after(12, "draw"), {}),
}
RARER_POSITIONS = {
    "metromania's first tunnel": ("metromania", 2, can("dig"), {}),
    "wayleave's first tickets": ("wayleave", 5, can("return"), {}),
    "wayleave's last turns": ("wayleave", 2, in_the_last_turns, {"options": {"wagons": 12}}),
}


def test_every_bundled_game_is_tried(menu):
    assert {game.name for game in menu.games()} == set(POSITIONS)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("game", "players", "is_ready", "choice"),
    [pytest.param(*each, id=name) for name, each in (POSITIONS | RARER_POSITIONS).items()],
)
def test_all_that_a_move_needs_is_in_view_and_large_enough(server, person, table_at, game, players, is_ready, choice):
    client = table_at(game, players, is_ready, **choice)
    assert client.look()["choices"]
    ann = person().take_over(server, client)
    expect(ann.page.locator(".tip")).to_be_visible()
    for size in SIZES:
        resize(ann, *size)
        assert not (found := faults(ann)), f"{size}: {found}"
        assert not ann.page.query_selector(".frame.zoomed")
        assert min(ann.page.locator(".stage").bounding_box()[side] for side in ("width", "height")) >= 225, size
        for _ in range(3):
            if ann.page.query_selector(".in-hand") or not (spots := marks(ann, _PLAYABLE)):
                break
            ann.page.touchscreen.tap(*next(iter(spots.values())))
            assert not (found := faults(ann) + crowded(ann)), f"{size}: {found}"
        assert ann.page.query_selector(".in-hand") or not marks(ann, _PLAYABLE)
        ann.page.keyboard.press("Escape")


@pytest.mark.thorough
def test_a_tunnel_is_dug_by_touching_an_entrance_and_then_a_cell(server, person, table_at):
    client = table_at("metromania", 2, can("dig"))
    ann, moves = person().take_over(server, client), client.look()["choices"]
    steps = [[step["place"] for step in move["steps"]] for move in moves]
    ann.sees("Touch the end of a line, or a free entrance.")
    assert set(marks(ann, _PLAYABLE)) == {start for start, _, _ in steps}

    start, cell, _ = next(each for each in steps if len({end for *begun, end in steps if begun == each[:2]}) == 2)
    ann.touch(marks(ann, _PLAYABLE)[start])
    ann.sees("Touch the cell to dig.")
    assert set(marks(ann, _PLAYABLE)) == {each[1] for each in steps if each[0] == start}

    ann.touch(spot := marks(ann, _PLAYABLE)[cell])
    ((corner, corner_spot),) = marks(ann, _PLAYABLE).items()  # the cell's other edge
    assert not re.search(r"left|right|[A-Z]\d", ann.page.inner_text(".dock"))
    assert spot == pytest.approx(marks(ann, ".marks .chosen > *")[cell], abs=1)
    ann.touch(corner_spot)
    ann.press("Confirm")
    client.wait_until(lambda parts: parts["choices"] != moves)
    made = next(move for move in moves if move["text"] == open_saved().moves[-1].text)
    assert [step["place"] for step in made["steps"]] == [start, cell, corner]
    expect(ann.page.locator(".frame.zoomed")).to_have_count(0)


@pytest.mark.thorough
def test_a_special_tile_asks_first_and_a_move_can_be_redone(server, person, table_at):
    client = table_at("byways", 1, lambda state: can("special")(state) and not can("draw")(state))
    ann, made = person().take_over(server, client), client.look()["moves_made"]
    ann.touch(spot := next(iter(marks(ann, _PLAYABLE).values())))
    ann.sees("Spend a special tile?")
    ann.touch(spot)
    assert client.look()["moves_made"] == made
    ann.tap_a_move()
    for button, moves in (("Undo", made), ("Redo", made + 1)):
        ann.press(button)
        client.wait_until(lambda parts, moves=moves: parts["moves_made"] == moves)
    expect(ann.button("Redo")).to_have_count(0)


@pytest.mark.thorough
def test_the_end_of_a_track_is_tapped_on_a_sheet_with_one_end_to_a_side(start_server, person, tmp_path):
    (tmp_path / "flags.yaml").write_text(
        "format: 2\nextends: byways\nname: Flags\n"
        "actions: {new flag: {at: turn, notation: 'flag {p}', choose: {p: player.road_ends}, effect: offer(turn)}}\n"
    )
    server = start_server(LibraryMenu(tmp_path / "flags.yaml"))
    (client,) = server.table(server.host().ask("menu")[0]["name"], "here")
    flags = [move for move in client.look()["choices"] if move["action"] == "flag"]
    ann = person().take_over(server, client)
    ann.touch(marks(ann, _PLAYABLE)[flags[0]["picks"][0]["targets"][0]])
    expect(ann.page.locator(".in-hand")).to_contain_text(flags[0]["shown"])


@pytest.mark.thorough
def test_a_ticket_lights_its_towns_and_a_route_between_them(server, person, table_at):
    ann = person().take_over(server, table_at("wayleave", 2, can("return")))
    for touched in (".chip", ".facts button"):
        ann.page.locator(touched).first.tap()
        kinds = [place.partition(":")[0] for place in marks(ann, ".marks .lit > *")]
        assert kinds.count("points") == 2 and "links" in kinds
        ann.page.keyboard.press("Escape")


@pytest.mark.thorough
def test_your_games_shows_the_scores_and_asks_before_it_deletes(server, person, table_at):
    client = table_at("byways", 2, lambda state: False)
    scores = [str(sheet["total"]).replace("-", "−") for sheet in client.look()["scores"]]
    client.ask("leave")
    ann = person()
    ann.page.goto(server.link)
    ann.sees(f"Ann: {scores[0]} and Easy bot: {scores[1]}")
    for answer, left in (("Never mind", 1), ("Delete", 0)):
        ann.press(re.compile("^Delete Byways"))
        ann.press(answer)
        expect(ann.page.locator(".saved")).to_have_count(left)
        assert len(list(saved_games())) == left


@pytest.fixture
def one_lapse(monkeypatch):
    """The review finds fault with the first move that is made by steps, and does no search. Gives both moves."""
    found = []

    def lapse_at(number, state, player, move, budget):
        played = state.find_move(move, player)
        if found or played.action != "dig":
            return None
        found.extend([played, next(each for each in state.legal_moves(player) if each.touches != played.touches)])
        return review.Lapse(number, player, move, found[1].text, 3, 1)

    monkeypatch.setattr(review, "lapse_at", lapse_at)
    return found


@pytest.mark.thorough
def test_the_review_marks_both_moves_on_the_board(server, person, table_at, one_lapse):
    client = table_at("metromania", 2, lambda state: False)
    ann = person().take_over(server, client)
    ann.press("Review")
    ann.press(re.compile("was better"))
    ann.sees("Played")
    assert not re.search(r"left|right|[A-Z]\d", ann.page.inner_text(".review") + ann.page.inner_text(".dock"))
    flanks = server.lobby.rooms._open[client.table].table.game.board.flanks
    for kind, move in zip(("played", "better"), one_lapse, strict=True):
        assert f"cells:{flanks[move.picks[1].index].cell}" in marks(ann, f".marks .{kind} > *")


@pytest.mark.thorough
@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"])
def test_every_screen_passes_axe_and_fits(server, person, table_at, one_lapse, node_modules, device, scheme):
    ann, found = person(device, color_scheme=scheme), []

    def check(selector):
        ann.page.wait_for_selector(selector)
        found.extend((selector, *each) for each in ann.violations(node_modules))
        assert ann.page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"], selector

    def check_dialog(button, selector):
        ann.press(button)
        check(selector)
        ann.page.keyboard.press("Escape")

    def go_to(client):
        ann.page.goto("about:blank")
        ann.take_over(server, client)

    go_to(table_at("metromania", 2, lambda state: False))
    check(".ending")
    ann.press("Row by row")
    check(".count")
    ann.press("Skip")
    ann.press("Challenge")
    check(".invitation")
    challenge = ann.page.get_by_label("Link", exact=True).input_value()
    ann.press("Close")
    ann.press("Review")
    ann.press(re.compile("was better"))
    check(".key")
    ann.page.goto(challenge)
    check(".stops")
    ann.page.goto("about:blank")
    ann.page.goto(server.link)
    check(".saved")
    ann.set_up(server.link, "Next Station", ["here", "friend"], ["Objectives", "Powers"])
    check(".setup")
    ann.press("Start")
    check(".invitation")
    ann.set_up(server.link, "Next Station")
    ann.press("Call the cards")
    check(".caller")
    ann.set_up(server.link, "Next Station")
    ann.press("Learn to play")
    check(".guide")
    (shared,) = server.table("wayleave", "here", "here")
    go_to(shared)
    check(".hand-over")
    ann.press("Menu")
    check_dialog("Seats and invitation", "dialog .stops")
    for name in ("london", "wayleave") if device is PHONE else ("metromania", "byways"):
        game, players, is_ready, choice = POSITIONS[name]
        go_to(table_at(game, players, is_ready, **choice))
        ann.tap_a_move(confirm=False)
        check(".in-hand")
    check_dialog("All moves", ".move-list")
    check_dialog("Menu", "dialog")
    check_dialog("Rules", ".rulebook")
    if device is PHONE:
        ann.press("Score")
    for tab, selector in (("Log", ".log"), ("Key", ".legend")):
        ann.press(tab)
        check(selector)
    assert found == []


def test_each_name_has_the_colour_of_its_players_lines(server, person, table_at):
    client = table_at("metromania", 2, after(30, "dig"))
    lines = {layer["colour"] for layer in client.look()["scene"]["layers"] if layer["name"] == "tracks"}
    chips = person().take_over(server, client).page.locator(".player.coloured")
    expect(chips).to_have_count(2)
    assert set(chips.evaluate_all("(all) => all.map((each) => each.style.getPropertyValue('--colour'))")) == lines


def test_a_laptop_opens_the_long_panels_and_its_log_points_at_the_board(server, person, table_at):
    ann = person(DESKTOP).take_over(server, table_at("metromania", 2, after(30, "dig")))
    expect(ann.page.locator("details", has_text="Trips").locator("li").first).to_be_visible()
    ann.press("Log")
    assert not re.search(r"[A-Z]\d+-[A-Z]\d", ann.page.inner_text(".log"))
    ann.page.locator(".log button", has_text="Dig").first.click()
    assert any(place.startswith("cells") for place in marks(ann, ".marks .lit > *"))
