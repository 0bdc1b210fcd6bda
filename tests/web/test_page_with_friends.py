"""Undo, seats and double presses at a table with friends, in a real browser."""

import re

import pytest
from browsing import DESKTOP, PHONE
from playwright.sync_api import expect

from linework.engine.files.workspace import home

pytestmark = pytest.mark.thorough
LONDON = "Next Station: London"


def press_twice(someone, name):
    """Slowly enough for the engine to have answered the first half."""
    someone.button(name).scroll_into_view_if_needed()
    someone.page.wait_for_timeout(400)
    box, page = someone.button(name).bounding_box(), someone.page
    page.mouse.move(*(spot := (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)))
    if someone.has_touch:  # the taps carry their own times, so that a busy machine cannot part them
        screen, now = someone.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for count in (1, 2):
        if someone.has_touch:
            for kind, points in (("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", [])):
                screen.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + count / 5}
                )
        else:
            page.mouse.down(click_count=count), page.mouse.up(click_count=count)
        page.wait_for_timeout(300)


def test_a_request_to_undo_is_seen_from_everywhere_and_a_refusal_is_told(server, person):
    clients = server.table("london", "here", "friend")
    for each in (*clients, *clients, clients[1]):
        each.move()
    ann, bo = (person().take_over(server, each) for each in clients)
    bo.page.locator(".player").first.tap()
    bo.sees("You are looking at Ann")
    ann.press("Undo")
    bo.sees("Ann would like to take back a move.")
    expect(bo.page.locator(".undo li")).to_have_text(clients[1].look()["undo_request"]["moves"])
    bo.press("No")
    ann.sees("Bo did not allow the undo.")

    bo.press("Menu"), bo.press("Replay"), bo.press("Rules")
    ann.press("Undo")
    expect(bo.page.locator(".toast")).to_have_text("Ann would like to take back a move.")
    bo.press("Close"), bo.press("Allow")
    bo.sees("Move 3 of 3")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_double_press_is_one_press(server, person, device):
    ann, watcher = person(device), server.client()
    ann.set_up(server.link, LONDON)
    press_twice(ann, "Call the cards")
    press_twice(ann, "Next card")
    assert watcher.enter({"table": ann.page.url.rpartition("/")[2]}).parts["call"]["at"] == 1
    ann.press("Next card")
    watcher.wait_until(lambda parts: parts["call"]["at"] == 2)

    (client,) = server.table("london", "here")
    for _ in range(3):
        client.move()
    ann.page.goto("about:blank")
    ann.take_over(server, client)
    press_twice(ann, "Undo")
    assert client.look()["moves_made"] == 2

    ann.page.goto(f"{server.address}#/challenge/{client.parts['challenge']}")
    ann.button("Start").evaluate("(start) => [start.click(), start.click()]")
    ann.page.wait_for_selector(".play")
    assert len(list((home() / "tables").glob("*.json"))) == 3


def test_no_word_of_a_lost_connection_stays_once_it_is_back(start_server, person):
    first, ann = start_server(), person()
    ann.start(first.link, LONDON)
    ann.tap_a_move(), ann.wait_for_turn()
    first.stop()
    ann.sees("Reconnecting")
    ann.press("Undo")
    ann.sees("There is no connection")
    start_server(port=first.port)
    expect(ann.page.locator(".offline")).to_be_hidden()
    assert "no connection" not in ann.page.inner_text("body")


def test_a_guest_has_one_seat_in_two_tabs_finds_the_way_back_renames_and_leaves(server, person):
    ann, bo = server.host(), person()
    plan = [{"kind": "here", "name": "Ann"}, {"kind": "friend"}, {"kind": "friend"}]
    ann.enter(ann.ask("create", choice={"game": "london", "players": 3}, seats=plan))
    other_tab = bo.context.new_page()
    other_tab.goto(link := f"{server.address}#/table/{ann.table}")
    other_tab.get_by_label("Your name").wait_for()
    bo.join(link, "Bp")
    expect(other_tab.get_by_label("Your name")).to_have_count(0)
    other_tab.close()

    ann.ask("fill", seat=2, bot="random")
    bo.page.get_by_role("link", name="Linework").tap()
    bo.page.get_by_role("button", name=LONDON).tap()
    bo.wait_for_turn()
    bo.press("Menu"), bo.press("Seats and invitation"), bo.press("Change the name of Bp")
    bo.page.get_by_role("textbox", name="Your name").fill("Bo")
    bo.press("Change the name")
    ann.wait_until(lambda parts: parts["room"]["seats"][1]["name"] == "Bo")
    expect(bo.page.locator("dialog")).to_have_count(1)
    bo.press("Close"), bo.press("Menu"), bo.press("Leave the table"), bo.press("Leave")
    bo.sees("Your tables")
    assert ann.look()["room"]["seats"][1]["open"]


def test_freeing_a_seat_is_confirmed_and_a_bot_gives_it_back(server, person):
    clients = server.table("london", "here", "friend")
    ann, bo = (person().take_over(server, each) for each in clients)
    ann.press("Menu"), ann.press("Seats and invitation"), ann.press("Free the seat of Bo")
    ann.press("Never mind")
    assert clients[1].look()["viewer"] == 1
    ann.press("Free the seat of Bo"), ann.press("Free the seat")
    ann.page.get_by_label("Seat 2").select_option("easy")
    ann.press("Free the seat of Bo"), ann.press("Free the seat")
    bo.sees("The seat of Bo is free.")
    bo.press("Seats"), bo.press("That's me")
    clients[0].wait_until(lambda parts: parts["room"]["seats"][1]["present"] and not parts["room"]["seats"][1]["bot"])


def test_the_caller_asks_for_the_names_and_is_not_offered_where_it_would_refuse(server, person):
    ann = person(DESKTOP)
    ann.set_up(server.link, LONDON, ["here", "easy"], ["Objectives"])
    ann.press("Call the cards")
    ann.page.get_by_label("Player 2").fill("Bo")
    ann.press("Turn the first card"), ann.press("Next card")
    ann.sees("turn 2"), ann.sees("Round, Bo")
    expect(ann.page.get_by_role("group", name="Objective").locator("li")).to_have_count(2)

    ann.received.clear()
    ann.page.goto(f"{server.address}#/new/wayleave")
    for _ in range(2400):
        answers = [message["answer"] for message in ann.received if isinstance(message.get("answer"), list)]
        if any(way.get("name") == "screen" for answer in answers for way in answer):
            break
        ann.page.wait_for_timeout(50)
        assert ann.page.locator(".setup").count() == 0 or ann.button("Call the cards").count() == 0
    else:
        raise AssertionError("The page was never told in which ways the game can be played.")
    expect(ann.button("Print the sheets")).to_be_visible()
    expect(ann.button("Call the cards")).to_have_count(0)


def test_scores_side_by_side_keep_their_secret_parts_apart(server, person):
    ann, bo = server.table("wayleave", "here", "friend")
    for client in (ann, bo):
        client.move(lambda choices: choices[-1])
    someone = person().take_over(server, ann)
    expect(someone.page.locator(".player .points")).to_have_text([re.compile(r"^0[-−]\d+$"), "0+?"], timeout=20_000)
