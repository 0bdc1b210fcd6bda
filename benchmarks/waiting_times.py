"""The CPU time of the commands that people wait for, against that of another release. The two take turns.

python benchmarks/waiting_times.py validate OTHER_PYTHON    the Python of an environment with the other release in it
python benchmarks/waiting_times.py check OTHER_PYTHON
python benchmarks/waiting_times.py play OTHER_PYTHON        until the first board shows on a pseudo-terminal
python benchmarks/waiting_times.py set-up OTHER_CHECKOUT    the README's first command, in a new environment
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from terminal_redraw import playing

ROOT = Path(__file__).resolve().parents[1]


def cpu_seconds(run: Callable[[], None]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(what: str, run: Callable[[str], None], ours: str, theirs: str, rounds: int) -> None:
    pairs = [(cpu_seconds(partial(run, ours)), cpu_seconds(partial(run, theirs))) for _ in range(rounds)]
    ratios = [other / own for own, other in pairs]
    own, other = map(median, zip(*pairs, strict=True))
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"{what}: {own:.2f} s against {other:.2f} s, {median(ratios):.2f} × as fast ({spread})", flush=True)


def command(home: str, words: list[str], is_cold: bool, python: str) -> None:
    if is_cold and python == sys.executable:
        shutil.rmtree(Path(home, "clean"), ignore_errors=True)
    settings = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "LINEWORK_HOME": home}
    subprocess.run([python, "-P", "-m", "linework.cli", *words], env=settings, stdout=subprocess.DEVNULL, check=True)


def first_board(home: str, flags: list[str], is_cold: bool, python: str) -> None:
    if is_cold:
        shutil.rmtree(Path(home, "compiled"), ignore_errors=True)
    with playing(home, 80, 24, "london", *flags, python=python) as terminal:
        terminal.wait_for("pencil green")


def set_up(checkout: str) -> None:
    with TemporaryDirectory() as folder:
        settings = os.environ | {"LINEWORK_VENV": f"{folder}/venv", "LINEWORK_HOME": folder, "PIP_NO_CACHE_DIR": "1"}
        words = [sys.executable, f"{checkout}/start.py", "play", "london"]
        subprocess.run(words, env=settings, input=b"quit\n", capture_output=True, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("validate", "check", "play", "set-up"))
    parser.add_argument("other")
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    pythons = sys.executable, given.other
    if given.what == "set-up":
        compare("set-up", set_up, str(ROOT), given.other, given.rounds)
    elif given.what == "play":
        with TemporaryDirectory() as home:
            for mode, flags in (("line by line", ["--plain"]), ("full screen", [])):
                for python in pythons:  # the first start writes the bytecode
                    first_board(home, flags, False, python)
                for cache in ("warm", "cold"):
                    run = partial(first_board, home, flags, cache == "cold")
                    compare(f"{mode}, {cache} cache", run, *pythons, given.rounds)
    else:
        words = ["validate", "london"] if given.what == "validate" else ["check"]
        with TemporaryDirectory() as home:
            for python in pythons:  # this writes the bytecode
                command(home, ["validate", "london", "--games", "1", "--players", "1"], False, python)
            for cache in ("cold", "warm"):
                run = partial(command, home, words, cache == "cold")
                compare(f"{' '.join(words)}, {cache} cache", run, *pythons, given.rounds)


if __name__ == "__main__":
    main()
