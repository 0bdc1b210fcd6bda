"""How soon a published game is ready: from following its link to the first move on offer, with nothing cached.

It needs Chromium, and `npm install` for Pyodide. python benchmarks/published.py [RUNS]
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from browsing import CHROMIUM  # noqa: E402
from serving import static_host  # noqa: E402

# The page keeps its own time: Playwright's waiting would add up to half a second to each step.
_PLAYING = """async () => {
  const shown = (selector) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} did not appear`)), 120000);
    const look = () => document.querySelector(selector) && resolve(performance.now() / 1000);
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
  const choosing = await shown(".setup");
  [...document.querySelectorAll("button")].find((each) => each.textContent.trim() === "Start").click();
  return [choosing, await shown(".play .dock.asked")];
}"""


def seconds_to_play(browser, address):
    with browser.new_context(reduced_motion="reduce") as context:
        (page := context.new_page()).goto(address)
        return page.evaluate(_PLAYING)


def main(runs=5):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for game, players in (("london", "1"), ("metromania", "2")):
            site, pyodide = Path(folder, game), ROOT / "node_modules" / "pyodide"
            call = ["publish", game, "-p", players, "-o", site, "--pyodide", pyodide]
            subprocess.run([sys.executable, "-P", "-m", "linework.cli", *call], check=True, capture_output=True)
            with static_host(site) as address:
                choosing, playing = zip(*(seconds_to_play(browser, address) for _ in range(runs)), strict=True)
            print(f"{game}: the set-up after {median(choosing):.1f} s, the first turn after {median(playing):.1f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
