"""The names in a zip. Windows writes them in the code page of its language, and does not say which that was."""

import re
import struct
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from zipfile import ZipInfo

_UTF8_NAME = 0x800
_UNICODE_PATH_FIELD = 0x7075
# The first wins a tie. Western and Central Europe, Cyrillic, Japan, China, Korea, Taiwan, then Turkish, Baltic, Greek,
# Hebrew, Arabic and Thai.
_CODE_PAGES = (850, 437, 1252, 852, 866, 932, 936, 949, 950, 857, 775, 737, 862, 720, 874)
_WORD = re.compile(r"[^\x00-\x40\x5b-\x60\x7b-\x7f]+")
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HANGUL")


def entry_names(entries: Sequence[ZipInfo], contents: Iterable[bytes] = ()) -> list[str]:
    """Where a name's encoding is not stated, the likeliest is taken: first that which gives words of `contents`."""
    stated = [_stated_name(entry) for entry in entries]
    raw = [entry.orig_filename.encode("cp437") for entry, name in zip(entries, stated, strict=True) if name is None]
    readings = []
    for page in _CODE_PAGES if raw else ():
        with suppress(UnicodeDecodeError):
            readings.append([name.decode(f"cp{page}") for name in raw])
    text = " ".join(content.decode("utf-8", "ignore") for content in contents).casefold() if raw else ""
    known = set(_WORD.findall(text))
    guessed = iter(max(readings, key=lambda names: _likelihood(names, known), default=()))
    return [next(guessed) if name is None else name for name in stated]


def _stated_name(entry: ZipInfo) -> str | None:
    if entry.flag_bits & _UTF8_NAME:
        return entry.filename
    raw, extra = entry.orig_filename.encode("cp437"), entry.extra
    while len(extra) >= 4:
        field, size = struct.unpack_from("<HH", extra)
        if field == _UNICODE_PATH_FIELD and extra[4:9] == struct.pack("<BL", 1, zlib.crc32(raw)):
            return extra[9 : 4 + size].decode("utf-8", "replace")
        extra = extra[4 + size :]
    with suppress(UnicodeDecodeError):  # some tools write UTF-8 without saying so
        return raw.decode("utf-8")
    return None


def _likelihood(names: list[str], known: set[str]) -> tuple[int, int]:
    words = {word for name in names for word in _WORD.findall(name) if not word.isascii()}
    return sum(len(word) for word in words if word.casefold() in known), -sum(map(_oddities, words))


def _oddities(word: str) -> int:
    """Signs that are no letters, changes of script, capitals after small letters, runs of capitals or of accents."""
    scripts = [unicodedata.name(char, "?").split()[0] for char in word]
    scripts = ["CJK" if script in _EAST_ASIAN else script for script in scripts]
    accented = [script == "LATIN" and not char.isascii() for char, script in zip(word, scripts, strict=True)]
    return (
        sum(not char.isalpha() or script == "HALFWIDTH" for char, script in zip(word, scripts, strict=True))
        + sum(one != other for one, other in pairwise(scripts))
        + sum(one.islower() and other.isupper() for one, other in pairwise(word))
        + word.isupper()
        + sum(all(accented[at : at + 3]) for at in range(len(word) - 2))
    )
