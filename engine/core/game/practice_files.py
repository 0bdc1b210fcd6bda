"""What a bot has learned by practice, and the folder in which that is kept so that it need not be learned again.

The folder is only a cache. A file that is damaged, or that cannot be read or written, just costs the practice's time.
"""

import json
from array import array
from contextlib import suppress
from dataclasses import dataclass

from linework.engine.files.cache import Cache

FORMAT = 1
"""What is kept is a line of JSON with this format and the figures, and the weights."""
MOST_BYTES = 64 << 20
"""Beyond this, the files that have gone unused for longest are removed."""


@dataclass(frozen=True)
class Practice:
    """What a bot has learned of one game in so many `games`. `note` is empty, or says why it practised less.

    `unit` is what the network's output of 1 is worth, and `effort` is how many moves the bot may try for each choice.
    In that search, the network's own opinion of a move counts for as much as `trust` sampled worlds.
    """

    games: int
    note: str
    unit: int
    effort: int
    trust: int
    weights: "array[int]"


def read_practice(key: str) -> Practice | None:
    """The practice that was kept under this key, if its file is there and whole."""
    with suppress(ValueError, TypeError, KeyError):
        heading, _, weights = (Cache("practice", MOST_BYTES).read(key) or b"").partition(b"\n")
        if (figures := json.loads(heading))["format"] == FORMAT:
            return Practice(**figures["practice"], weights=array("i", weights))
    return None


def keep_practice(key: str, practice: Practice) -> None:
    figures = {name: value for name, value in vars(practice).items() if name != "weights"}
    content = json.dumps({"format": FORMAT, "practice": figures}).encode() + b"\n" + practice.weights.tobytes()
    Cache("practice", MOST_BYTES).keep(key, content)
