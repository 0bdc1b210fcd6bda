"""Plays through the page as a person would: by what is on screen, with a finger or with keys."""

import json
import math
import re
import shutil
import time
from contextlib import contextmanager
from random import Random

from playwright.sync_api import expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_PATIENCE = 180_000  # milliseconds: on a busy machine, the server's low-priority processes wait long
_DOUBLE_TAP_SECONDS, _DOUBLE_TAP_REACH = 0.4, 30
expect.set_options(timeout=_PATIENCE)

_ON_SCREEN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const seen = (selector) => all(selector).flatMap((element) => {
    if (!element.matches(".marks *")) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const under = document.elementFromPoint(...centre(element));
    return (element.closest(".frame") ?? element).contains(under) ? [centre(element)] : [];
  });
  scrollTo(0, 0);
  const lastRow = all(".chips").at(-1);
  const open = lastRow && !lastRow.querySelector("[aria-pressed=true]") ? [...lastRow.querySelectorAll(".chip")] : [];
  open[Math.floor(window.luck * open.length)]?.classList.add("next-chip");
  const chips = seen(".next-chip");
  all(".next-chip").forEach((chip) => chip.classList.remove("next-chip"));
  return {
    over: all(".ending").length > 0,
    confirm: seen(".hand-over button, .actions .primary:enabled"),
    places: seen(".marks .legal > :not(polyline), .marks .costly > :not(polyline)"),
    links: seen(".marks .legal > polyline"),
    chips,
    passes: seen(".actions .button:not(.round, .primary)"),
  };
}"""
_IS_WANTED = """() => !document.querySelector(".dock[aria-busy=true]") && document.querySelector(
  ".ending, .hand-over, .dock.asked")"""


class Person:
    """A browser of their own. Anything that the page complains of, or fetches from elsewhere, is kept in `faults`."""

    def __init__(self, browser, device=PHONE, seed=0, **settings):
        self.context = browser.new_context(**{"reduced_motion": "reduce", "locale": "en-GB", **device, **settings})
        self.page, self.has_touch, self.random = self.context.new_page(), device is PHONE, Random(seed)
        self.faults, self.received, self.requests = [], [], []
        self._tapped_at, self._tapped_spot = 0, None
        self.page.set_default_timeout(_PATIENCE)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("console", self._note)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        self.context.on("request", lambda request: self.requests.append(request.url))

    def _note(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.faults.append(message.text)

    def _keep(self, frame):
        self.received.append(json.loads(frame))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        with self._single_tap():
            (self.button(name).tap if self.has_touch else self.button(name).click)()

    @contextmanager
    def _single_tap(self, spot=None):
        """The page takes two quick taps in one place for a double tap, which is one press."""
        is_far = spot and self._tapped_spot and math.dist(spot, self._tapped_spot) > _DOUBLE_TAP_REACH
        if self.has_touch and not is_far:
            time.sleep(max(self._tapped_at + _DOUBLE_TAP_SECONDS - time.monotonic(), 0))
        yield
        self._tapped_at, self._tapped_spot = time.monotonic(), spot

    def sees(self, text):
        expect(self.page.locator("body > :not(#announcer)").get_by_text(text).first).to_be_visible()

    def set_up(self, link, title, seats=("here",), switches=(), name="Ann"):
        """From the first page to the set-up, filled in."""
        page = self.page
        page.goto("about:blank")  # or a link that differs only after its # leaves the last screen up for a moment
        page.goto(link)
        page.wait_for_selector(".games, .setup")
        if page.query_selector(".games"):
            page.get_by_role("link", name=re.compile(f"^{re.escape(title)}")).first.click()
        page.get_by_label("Name for seat 1").fill(name)
        if page.locator(".stops li").count() != len(seats):
            self.press(str(len(seats)))
        for number, kind in enumerate(seats, 1):
            page.get_by_label(f"Seat {number}", exact=True).select_option(kind)
        for switch in switches:
            page.get_by_role("switch", name=re.compile(f"^{switch}", re.IGNORECASE)).check()

    def start(self, *arguments, **settings):
        self.set_up(*arguments, **settings)
        self.press("Start")
        self.page.wait_for_selector(".play, .invitation")

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.press("Take a seat")
        self.page.get_by_label("Your name").wait_for(state="detached")

    def take_over(self, server, client):
        """Goes to the client's table with the client's token."""
        stored = f"localStorage['linework:/:token:{client.table}']"
        self.context.add_init_script(f"if (location.host) {stored} ??= '{client.token}'")
        self.page.goto(f"{server.address}#/table/{client.table}")
        self.page.wait_for_selector(".play, .caller")
        return self

    def touch(self, spot):
        with self._single_tap(spot):
            (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(*spot)

    def is_wanted(self):
        return self.page.evaluate(f"Boolean(({_IS_WANTED})())")

    def wait_for_turn(self):
        self.page.evaluate(
            f"""() => new Promise((resolve, reject) => {{
              const look = () => ({_IS_WANTED})() ? resolve() : setTimeout(look, 5);
              setTimeout(() => reject(new Error("No turn came: " + document.body.innerText)), {_PATIENCE});
              look();
            }})"""
        )

    def tap_a_move(self, *, confirm=True):
        """Makes some move by taps. False if the game is over."""
        self.wait_for_turn()
        for _ in range(60):  # a second tap on a place lets go of it
            screen = self.page.evaluate(f"(luck) => (window.luck = luck, ({_ON_SCREEN})())", self.random.random())
            if screen["over"]:
                return False
            if screen["confirm"]:
                if confirm:
                    self.touch(screen["confirm"][0])
                return True
            board = screen["places"] or screen["links"]
            either = [each for each in (board, screen["chips"]) if each] or [screen["passes"]]
            self.touch(self.random.choice(self.random.choice(either)))
        raise AssertionError(f"Sixty taps gave no move: {self.page.inner_text('.dock')}")

    def key_a_move(self):
        """Makes some move by keys alone: on the board if one arrow and Enter settle it, or else from the list."""
        self.wait_for_turn()
        page, keys = self.page, self.page.keyboard
        if page.query_selector(".ending"):
            return False
        if page.query_selector(".marks .legal > *"):
            for key in ("b", self.random.choice(["ArrowLeft", "ArrowRight"]), "ArrowDown", "Enter"):
                keys.press(key)
            if page.query_selector(".marks .chosen > *") and not page.query_selector(".asks"):
                keys.press("Enter")
                return True
        for key in ("m", "Enter", "Enter"):
            keys.press(key)
        return True

    def play_out(self, move=None):
        for _ in range(1000):
            if not (move or self.tap_a_move)():
                return
        raise AssertionError("The game did not end.")

    def violations(self, node_modules):
        """What axe-core finds on the screen, by the rules of WCAG 2.2 AA."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {(node_modules / 'axe-core' / 'axe.min.js').read_text('utf-8')} }}")
        rules = {"runOnly": ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
        settings = {**rules, "preload": False, "iframes": False}
        found = self.page.evaluate("(settings) => axe.run({exclude: ['.picture']}, settings)", settings)["violations"]
        return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"]]

    def totals(self):
        return [int(text.replace("−", "-")) for text in self.page.locator(".player .points").all_inner_texts()]
