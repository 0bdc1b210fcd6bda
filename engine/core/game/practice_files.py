"""What a bot has learned by practice, and the folder in which that is kept so that it need not be learned again.

The folder is only a cache. A file that is damaged, or that cannot be read or written, just costs the practice's time.
"""

import json
import os
from array import array
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from linework.engine.errors import LineworkError
from linework.engine.files.output import write_file
from linework.engine.files.workspace import home

FORMAT = 1
"""A file is a line with the digest of the rest, a line of JSON with this format and the figures, and the weights."""
MOST_BYTES = 64 << 20
"""Beyond this, the files that have gone unused for longest are removed."""
_SUFFIX = ".practice"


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


def _digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=16).hexdigest().encode()


def _path(key: str) -> Path:
    return home() / "practice" / f"{_digest(key.encode()).decode()}{_SUFFIX}"


def read_practice(key: str) -> Practice | None:
    """The practice that was kept under this key, if its file is there and whole."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        digest, _, content = (path := _path(key)).read_bytes().partition(b"\n")
        heading, _, weights = content.partition(b"\n")
        if digest == _digest(content) and (figures := json.loads(heading))["format"] == FORMAT:
            with suppress(OSError):
                os.utime(path)
            return Practice(**figures["practice"], weights=array("i", weights))
    return None


def keep_practice(key: str, practice: Practice) -> None:
    figures = {name: value for name, value in vars(practice).items() if name != "weights"}
    content = json.dumps({"format": FORMAT, "practice": figures}).encode() + b"\n" + practice.weights.tobytes()
    with suppress(OSError, LineworkError):
        write_file(path := _path(key), _digest(content) + b"\n" + content, force=True)
        room = MOST_BYTES
        for each in sorted(path.parent.glob(f"*{_SUFFIX}"), key=os.path.getmtime, reverse=True):
            room -= each.stat().st_size
            if room < 0:
                each.unlink()
