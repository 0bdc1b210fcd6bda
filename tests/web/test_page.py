"""What the page does around the moves, in a real browser."""

import gzip
import re
from base64 import b64decode

import pytest
import segno
from browsing import DESKTOP
from catalogues import english_in
from playwright.sync_api import expect
from serving import play_out

from linework.engine.records import open_saved
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup
from linework.web.server.app import PAGE
from linework.web.server.processes import Processes

pytestmark = pytest.mark.thorough
LONDON = "Next Station: London"


def seated(server, person, client, *arguments, **settings):
    """A person whose browser has the client's seat."""
    return person(*arguments, **settings).take_over(server, client)


def at_the_first_card(server, *friends):
    clients = server.table("london", "here", *friends)
    while not any(pick["origins"] for choice in clients[0].look()["choices"] for pick in choice["picks"]):
        next(each for each in clients if each.look()["choices"]).move(lambda choices: choices[-1])
    return clients


def spot_of(someone, client, place):
    x, y = client.parts["geometry"]["points"][int(place.partition(":")[2])]
    script = """([x, y]) => {
      const spot = new DOMPoint(x, y).matrixTransform(document.querySelector(".marks").getScreenCTM());
      return [spot.x, spot.y];
    }"""
    return someone.page.evaluate(script, [x, y])


def test_a_move_is_dragged_previewed_and_only_then_made(server, person):
    (client,) = at_the_first_card(server)
    ann, made = seated(server, person, client, DESKTOP), client.parts["moves_made"]
    move = client.parts["choices"][0]
    start, end = (spot_of(ann, client, move["picks"][0][key][-1]) for key in ("origins", "targets"))
    ann.page.mouse.move(*start)
    ann.page.mouse.down()
    ann.page.mouse.move(*end, steps=3)
    ann.page.mouse.up()
    expect(ann.page.locator(".in-hand")).to_contain_text(f"{move['shown']}+{move['gain']}")
    assert client.look()["moves_made"] == made
    ann.touch(end)
    client.wait_until(lambda parts: parts["moves_made"] > made)
    assert open_saved().moves[-1].text == move["text"]


def test_a_refusal_gives_the_rule_s_words_and_a_hint_takes_a_move_in_hand(server, person):
    (client,) = at_the_first_card(server)
    ann, used = seated(server, person, client), str(client.parts["choices"])
    far = next(place for place in (f"points:{number}" for number in range(53)) if f"'{place}'" not in used)
    ann.touch(spot_of(ann, client, far))
    expect(ann.page.locator(".refused")).to_have_text(client.play("why", elements=[far]))
    ann.press("Hint")
    expect(ann.page.locator(".in-hand")).to_contain_text(client.play("hint")[0]["move"])


def test_a_zoomed_board_is_played_by_the_same_taps(server, person):
    (client,) = at_the_first_card(server)
    ann = seated(server, person, client)
    width = ann.page.locator(".sheet").bounding_box()["width"]
    for key in ("b", "+", "+", "ArrowRight"):
        ann.page.keyboard.press(key)
    assert ann.page.locator(".sheet").bounding_box()["width"] > 2 * width
    place = ann.page.locator(".cursor > *").get_attribute("data-place")
    ann.touch(spot_of(ann, client, place))
    expect(ann.page.locator(".touched > *")).to_have_attribute("data-place", place)
    assert ann.page.evaluate("document.documentElement.scrollWidth") == 360


def test_two_fingers_zoom_the_board_and_choose_nothing(server, person):
    ann = seated(server, person, *at_the_first_card(server))
    before, screen = ann.page.locator(".sheet").bounding_box(), ann.context.new_cdp_session(ann.page)
    x, y = before["x"] + before["width"] / 2, before["y"] + before["height"] / 2
    for kind, reach in (("touchStart", 30), *(("touchMove", reach) for reach in range(40, 100, 10))):
        fingers = [{"x": x - reach, "y": y}, {"x": x + reach, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert ann.page.locator(".sheet").bounding_box()["width"] == pytest.approx(3 * before["width"], rel=0.15)
    assert not ann.page.query_selector(".marks .touched > *")


def test_the_qr_code_is_that_of_the_link_for_other_devices(server, person):
    server.lobby.addresses = [elsewhere := "http://table.example:8642/"]  # only shown, never fetched
    ann = person()
    ann.start(server.link, LONDON, ["here", "friend"])
    link = ann.page.get_by_label("Link", exact=True).input_value()
    runs = re.findall(r"M(\d+) (\d+)\.5h(\d+)", ann.page.locator(".code path").get_attribute("d"))
    dark = {(int(x) + step, int(y)) for x, y, length in runs for step in range(int(length))}
    assert link.startswith(f"{elsewhere}#/table/")
    assert dark == {(x, y) for y, row in enumerate(segno.make_qr(link).matrix) for x, on in enumerate(row) if on}


def test_an_undo_waits_for_consent(server, person):
    clients = at_the_first_card(server, "friend")
    made = clients[0].parts["moves_made"]
    ann, bo = (seated(server, person, each) for each in clients)
    ann.tap_a_move(), bo.tap_a_move()
    clients[0].wait_until(lambda parts: parts["moves_made"] == made + 2)
    ann.wait_for_turn()
    ann.press("Undo")
    bo.sees("Ann would like to take back a move.")
    assert clients[0].look()["moves_made"] == made + 2
    bo.press("Allow")
    clients[0].wait_until(lambda parts: parts["moves_made"] == made + 1)


def test_a_reload_and_a_new_server_go_on_where_the_game_was(start_server, person):
    first, ann = start_server(), person()
    ann.start(first.link, LONDON)
    assert "key" not in ann.page.url
    ann.tap_a_move(), ann.wait_for_turn()
    ann.page.reload()
    ann.tap_a_move(), ann.wait_for_turn()
    first.stop()
    ann.sees("Reconnecting")
    start_server(port=first.port)
    expect(ann.page.locator(".offline")).to_be_hidden()
    ann.tap_a_move(), ann.wait_for_turn()
    assert len(open_saved().moves) == 3


def test_one_device_is_passed_round_with_no_hand_on_show(server, person):
    (client,) = server.table("metromania", "here", "here", "here")
    while client.look()["hand_over"] is None:
        client.move()
    both = seated(server, person, client)
    both.sees("Pass the device to")
    hidden = both.page.inner_text(".side")
    assert client.look()["viewer"] is None and client.parts["choices"] == []
    both.press(re.compile("^I am "))
    both.wait_for_turn()
    client.wait_until(lambda parts: parts["viewer"] is not None)
    expect(both.page.locator(".hand-over")).to_have_count(0)
    assert both.page.inner_text(".side") != hidden


def test_the_end_counts_up_and_leads_on(server, person, tmp_path):
    (client,) = server.table("london", "here", map="cities/port-ellery")
    ann = seated(server, person, client, DESKTOP, reduced_motion="no-preference")
    play_out([client])
    ann.sees("Counting up")
    ann.page.wait_for_selector(".marks .lit > *", state="attached")
    ann.press("Skip")
    assert ann.totals() == [client.parts["scores"][0]["total"]]
    ann.press("Replay")
    ann.sees(f"Move 0 of {client.parts['moves_made']}")
    assert ann.totals() == [0]
    ann.press("Done")
    ann.press("Menu")
    with ann.page.expect_download() as download:
        ann.press("Download the saved game")
    assert download.value.path().read_bytes() == b64decode(client.ask("table.save")["base64"])

    ann.press("Challenge")
    bo = person()
    bo.page.goto(ann.page.get_by_label("Link", exact=True).input_value())
    bo.press("Start")
    bo.tap_a_move(), bo.wait_for_turn()
    assert open_saved().challenge == client.parts["challenge"]
    ann.press("Close")
    ann.press("Rematch")
    expect(ann.page.locator(".player .points")).to_have_text("0")


def test_the_page_offers_what_the_menu_does(server, person, menu):
    ann, offer = person(DESKTOP), menu.offer(Setup("london"))
    ann.set_up(server.link, LONDON)
    for way in menu.ways(offer.setup):
        expect(ann.page.get_by_role("button", name=way.action, exact=True)).to_be_visible()
    ann.page.get_by_text("Choose from").click()
    switches = ann.page.locator("label:has([role=switch])").all_inner_texts()
    offered = offer.options + offer.variants + offer.house_rules
    assert [text.partition("\n")[0] for text in switches] == [each.title for each in offered]
    expect(ann.page.locator(".maps button")).to_have_count(len(offer.maps))
    seats = ann.page.get_by_label("Seat 1", exact=True).locator("option").all_inner_texts()
    assert seats[2:] == [bot.title for bot in offer.bots]


def test_a_paper_sheet_is_scored_from_a_typed_path(server, person):
    ann = person(DESKTOP)
    ann.set_up(server.link, LONDON)
    ann.press("Score a paper sheet")
    ann.page.wait_for_selector(".play")

    def enter(path):
        ann.press("All moves")
        ann.page.get_by_label("Type a move").fill(path)
        ann.page.keyboard.press("Enter")

    enter("D3 D2 D7")
    ann.sees("None of the moves was made")
    enter("D3-C4-A4")
    expect(ann.page.locator(".player .points")).to_have_text("5")
    assert open_saved().manual and len(open_saved().moves) == 2


def test_the_caller_turns_cards_and_prints_the_sheets(start_server, person):
    server = start_server(workers=Processes())  # a PDF drawn on the spot could outlast the page's ping
    ann = person(DESKTOP)
    ann.set_up(server.link, LONDON)
    with ann.page.expect_download() as download:
        ann.press("Print the sheets")
        ann.press("A4")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    ann.press("Call the cards")
    first = ann.page.locator(".call").inner_text()
    ann.press("Next card")
    expect(ann.page.locator(".call")).not_to_have_text(first, use_inner_text=True)
    ann.page.keyboard.press("ArrowLeft")
    expect(ann.page.locator(".call")).to_have_text(first, use_inner_text=True)


def test_names_and_a_game_s_texts_stay_text(start_server, person, tmp_path):
    markup = "<img src=x onerror=a()>"
    display = f'{{layers: {{lines: {{label: "{markup}", glyph: "<b"}}}}, panels: {{round: {{label: "{markup}"}}}}}}'
    (tmp_path / "odd.yaml").write_text(f'format: 1\nextends: london\nname: "{markup}"\ndisplay: {display}\n')
    ann = person(DESKTOP)
    ann.start(start_server(LibraryMenu(tmp_path / "odd.yaml")).link, markup, name=markup)
    for _ in range(3):
        ann.tap_a_move()
    for name in ("Log", "Key", "Rules"):
        ann.press(name)
    ann.page.wait_for_selector(".rulebook")
    assert ann.page.inner_text("body").count(markup) >= 4 and ann.page.locator("img").count() == 0


def test_a_translated_game_shows_no_english(server, person):
    (client,) = server.table("london", "here", variants=["london-es"])
    ann = seated(server, person, client, DESKTOP)
    ann.tap_a_move(), ann.tap_a_move(confirm=False)
    ann.press("Menú")
    labels = ann.page.evaluate("[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel)")
    assert english_in(" ".join([ann.page.inner_text("body"), *labels]), "es", "Linework English Ann") == []


def test_the_files_that_a_player_fetches_are_small():
    files = (path for path in PAGE.rglob("*") if path.is_file() and path.suffix != ".ts")
    fetched = (path for path in files if path.relative_to(PAGE).parts[0] not in ("studio", "gallery"))
    assert sum(len(gzip.compress(path.read_bytes())) for path in fetched) < 150_000


def test_teams_are_named_at_the_set_up_and_in_play(start_server, person, tmp_path):
    (teams := tmp_path / "teams.yaml").write_text(
        "format: 1\nextends: metromania\nname: Pairs\nplayers: {min: 4}\n"
        "teams: {new north: [1, 3], new south: [2, 4]}\n"
    )
    ann = person(DESKTOP)
    ann.set_up(start_server(LibraryMenu(teams)).link, "Pairs", ["here", "easy", "easy", "easy"])
    expect(ann.page.locator(".stops .small")).to_have_text(["North", "South", "North", "South"])
    ann.press("Start")
    expect(ann.page.locator(".player .state")).to_have_text(["North · To move", "South", "North", "South"])
