"""The oldest supported browsers: the checks hold the page to them, the manual names them, and an older one is told."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect
from support import ROOT

from linework.engine.pictures.rulebook_html import _STYLE as RULEBOOK_STYLE

PACKAGE = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
NAMES = {"chrome": "Chrome", "edge": "Edge", "firefox": "Firefox", "safari": "Safari", "ios_saf": "iOS"}
TOO_NEW = {
    ("stylelint", "new.css"): [
        "a { color: light-dark(white, black) }",
        "a { --ink: light-dark(white, black) }",
        "a { b { color: red } }",
        "a { &:hover { color: red } }",
        "a { color: color-mix(in srgb, red, blue) }",
        "a { text-wrap: balance }",
        "@media (width < 600px) { a { color: red } }",
    ],
    ("eslint", "new.js"): [
        "/(?<=a)b/.test('');",
        "export class A { static { new A(); } }",
        "Object.groupBy([], String);",
        "requestIdleCallback(String);",
        "new CompressionStream('gzip');",
        "URL.canParse('');",
        "document.body.checkVisibility();",
    ],
}


def refused_lines(node_modules, tool, name, text):
    command = [node_modules / ".bin" / tool, "--stdin", "--stdin-filename", f"web/page/{name}", "-f", "json"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, cwd=ROOT, check=False)
    (report,) = json.loads(done.stdout or done.stderr.splitlines()[-1])
    return {fault["line"] for fault in report.get("messages", report.get("warnings"))}


@pytest.mark.thorough
@pytest.mark.parametrize(("tool", "name"), TOO_NEW)
def test_the_check_refuses_what_is_too_new(node_modules, tool, name):
    lines = TOO_NEW[tool, name]
    assert f"&& {tool} " in PACKAGE["scripts"]["check"]
    assert refused_lines(node_modules, tool, name, "\n".join(["/* fine */", *lines])) == set(range(2, len(lines) + 2))


@pytest.mark.thorough
def test_the_styles_of_rulebooks_and_reports_pass_the_check(node_modules):
    report = (ROOT / "cli" / "reports" / "page.html").read_text(encoding="utf-8")
    (style,) = re.findall(r"<style>(.*)</style>", report, re.DOTALL)
    assert refused_lines(node_modules, "stylelint", "made.css", style + RULEBOOK_STYLE) == set()


def test_the_manual_names_the_same_browsers():
    manual = " ".join((ROOT / "docs" / "play" / "browser.md").read_text(encoding="utf-8").split())
    for browser, version in (entry.split(" >= ") for entry in PACKAGE["browserslist"]):
        assert re.search(rf"{NAMES[browser]} {version}\b(?!\.\d)", manual)


@pytest.mark.thorough
@pytest.mark.parametrize(("locale", "words"), [("de-DE", "too old"), ("it-IT", "troppo vecchio")])
def test_an_older_browser_is_told_so(server, person, locale, words):
    ann = person(locale=locale)
    ann.page.add_init_script("CSS.supports = (condition) => !condition.includes('container-type')")
    ann.page.goto(server.link)
    ann.sees(words)
    ann.page.wait_for_selector(".games", state="attached")
    expect(ann.page.locator(".games")).to_be_hidden()
