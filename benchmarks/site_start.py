"""How soon a published game and the published studio are ready, and how soon a change in that studio can be played.

It needs Chromium, and `npm install` for Pyodide. python benchmarks/site_start.py [RUNS]
"""

import json
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from browsing import CHROMIUM  # noqa: E402
from serving import static_host  # noqa: E402

# The page keeps its own time: Playwright's waiting would add up to half a second to each step.
_HELPERS = """
  const until = (test) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${test} did not come true`)), 120000);
    const look = () => (test() ? resolve(performance.now() / 1000) : setTimeout(look, 5));
    look();
  });
  const shown = (selector) => until(() => document.querySelector(selector));
  const press = (label) =>
    [...document.querySelectorAll("button")].find((each) => each.textContent.startsWith(label)).click();
  const trial = () => document.querySelector("iframe")?.contentDocument?.querySelector(".play .dock.asked");
"""
_PLAYING = """await shown(".setup"); press("Start"); return shown(".play .dock.asked");"""
_MAKING = """
  const ready = await shown(".ways");
  press("Change the rules");
  document.querySelector("dialog input").value = "Ours";
  press("Start");
  return [ready, await until(trial)];
"""
_CHANGING = """
  const [before, began] = [trial(), performance.now() / 1000];
  return until(() => trial() && trial() !== before).then((now) => now - began);
"""
_CHANGES = 3


def run(page, script):
    return page.evaluate(f"async () => {{ {_HELPERS} {script} }}")


def seconds_to_play(browser, address, game):
    """At a first visit, with nothing cached, and at a second."""
    with browser.new_context(reduced_motion="reduce") as context:
        (page := context.new_page()).goto(address)
        first = run(page, _PLAYING)
        page.wait_for_timeout(6000)  # the page keeps its bytecode
        page.close()
        (page := context.new_page()).goto(f"{address}#/new/{game}")
        return first, run(page, _PLAYING)


def seconds_to_make(browser, address):
    """At a first visit: until the studio is ready, and until a new draft asks for a move. Then for a change to it."""
    with browser.new_context(reduced_motion="reduce") as context:
        (page := context.new_page()).goto(address)
        ready, drafted = run(page, _MAKING)
        changes = []
        for points in range(2, 2 + _CHANGES):
            page.get_by_label(f"River: {points}").fill(str(points + 1))
            run(
                page,
                f'window.change = new Promise((go) => addEventListener("change", go)).then(() => {{ {_CHANGING} }});',
            )
            page.keyboard.press("Enter")
            changes.append(page.evaluate("window.change"))
        return ready, drafted, max(changes)


@contextmanager
def published(site, *arguments):
    """Gives a function that serves the site with or without its bytecode, and gives its address."""
    call = ["publish", *arguments, "-o", site, "--pyodide", ROOT / "node_modules" / "pyodide"]
    subprocess.run([sys.executable, "-P", "-m", "linework.cli", *call], check=True, capture_output=True)
    manifest = json.loads((site / "site.json").read_text())

    def served(has_bytecode):
        (site / "site.json").write_text(json.dumps(manifest | ({} if has_bytecode else {"bytecode": None})))
        return address

    with static_host(site) as address:
        yield served


def main(runs=5):
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        published(Path(folder, "london"), "london", "-p", "1") as london,
        published(Path(folder, "metromania"), "metromania", "-p", "2") as metromania,
        published(Path(folder, "studio"), "--studio") as studio,
    ):
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        times = {True: [], False: []}
        for has_bytecode in [*times] * runs:
            seconds = seconds_to_play(browser, london(has_bytecode), "london")
            seconds += seconds_to_make(browser, studio(has_bytecode))
            times[has_bytecode].append(seconds + seconds_to_play(browser, metromania(has_bytecode), "metromania"))
        for has_bytecode, rounds in times.items():
            first, second, ready, drafted, change, *other = map(median, zip(*rounds, strict=True))
            print("With bytecode:" if has_bytecode else "Without:")
            print(f"  london: a first visit {first:.1f} s, a second {second:.1f} s")
            print(f"  metromania: a first visit {other[0]:.1f} s, a second {other[1]:.1f} s")
            print(f"  the studio is ready in {ready:.1f} s, {ready / first:.1f} × london's first visit")
            print(f"  a new draft can be played at {drafted:.1f} s, {drafted / first:.1f} ×")
            print(f"  the slowest of {_CHANGES} changes can be played after {change:.1f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
