"""The spelling of a challenge code: NAMES:XXXX-XXXX-XXXX.

The letters are a number, three that stand for the rules and map, and two that catch typing mistakes. Codes that people
have shared must go on working, so none of this may change.

A code for a pack's game ends in ~PACK=VERSION. That only tells somebody who lacks the rules what to get: it is no part
of the letters, and the code opens without it.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import unquote

from linework.engine.core.source.credits import PackIdentity
from linework.engine.core.translation import tr
from linework.engine.errors import UsageError
from linework.engine.files.text import printable

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # without I, L, O and U
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_STAMP_LETTERS, _CHECK_LETTERS = 3, 2
_CHECK_PRIME = 1021
_LONGEST = 1000
_IN_LINK = re.compile(r"#/challenge/([^/\s]+)")
_PACK = re.compile(r"~([\w-]+)=([\w.-]*)")
_LONGEST_VERSION = 32


@dataclass(frozen=True)
class ChallengeCode:
    """`rules` names the game and each stacked variant. `map` is empty for the map that they name themselves."""

    rules: tuple[str, ...]
    map: str
    number: int
    stamp: str
    packs: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """The name and version of each pack that it was made with, as `pack_label` spells them."""

    @property
    def names(self) -> str:
        return "+".join(self.rules) + (f"@{self.map}" if self.map else "")

    def __str__(self) -> str:
        body = _spelt(self.number) + self.stamp
        letters = body + _check(self.names, body)
        packs = "".join(f"~{name}={version}" for name, version in self.packs)
        return f"{self.names}:{'-'.join(re.findall('.{1,4}', letters))}{packs}"

    def refuse_for_lack_of(self, at_hand: Iterable[PackIdentity]) -> None:
        """For a code that has not opened. Raises UsageError if it names a pack, or a version, that is not at hand."""
        labels = sorted(set(map(pack_label, at_hand)))

        def lack(name: str, version: str) -> str:
            pack = f"{name} {version}".strip()
            if others := ", ".join(other for each, other in labels if each == name):
                return tr("This challenge needs the pack {pack}, but version {other} is here.", pack=pack, other=others)
            return tr("This challenge needs the pack {pack}, which is not installed here.", pack=pack)

        if lacks := [lack(*label) for label in self.packs if label not in labels]:
            hint = tr("If you have its zip, install that. If not, ask whoever sent the challenge.")
            raise UsageError(" ".join([*lacks, hint]))


def pack_label(pack: PackIdentity) -> tuple[str, str]:
    """A pack's name and version as a code has them: safe in a shell and in a link."""
    version = unicodedata.normalize("NFKC", pack.version).casefold()[:_LONGEST_VERSION]
    return slug(pack.name), "-".join(re.findall(r"[\w.]+", version)).strip(".-")


def read_code(text: str) -> ChallengeCode:
    """Reads a code, or the link to a challenge. Raises UsageError for a mistyped code.

    It is blind to case, spaces and hyphens, and to O for 0 or I for 1.
    """
    link = _IN_LINK.search(text := text[:_LONGEST])
    typed = unicodedata.normalize("NFKC", unquote(link[1]) if link else text).strip().strip("'\"`.")
    packs = tuple((slug(name), version.casefold()) for name, version in _PACK.findall(typed))
    typed = _PACK.sub("", typed)
    names, colon, letters = typed.rpartition(":")
    if not colon:
        names, letters = [*re.split(r"[\s-]", typed, maxsplit=1), ""][:2]
    letters = re.sub(r"[\W_]", "", letters).upper().translate(_LOOK_ALIKES)
    rules, _, map_name = names.partition("@")
    shown = printable(typed[:80])
    if not names or "://" in typed or len(letters) <= _STAMP_LETTERS + _CHECK_LETTERS or set(letters) - set(_LETTERS):
        raise UsageError(f"'{shown}' is not a challenge code. One looks like NAME:7K3F-9QXA-M2TD.")
    body, number = letters[:-_CHECK_LETTERS], 0
    for letter in body[:-_STAMP_LETTERS]:
        number = number * len(_LETTERS) + _LETTERS.index(letter)
    code = ChallengeCode(
        tuple(map(slug, rules.split("+"))), map_name and slug(map_name), number, body[-_STAMP_LETTERS:], packs
    )
    if _check(code.names, body) != letters[-_CHECK_LETTERS:]:
        raise UsageError(f"The challenge code '{shown}' has a typing mistake. Compare it with the one you were sent.")
    return code


def slug(name: str) -> str:
    """A file's name as a code has it: safe to type in a shell."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())) or "game"


def stamp_of(identity: int) -> str:
    return _spelt(identity % len(_LETTERS) ** _STAMP_LETTERS).rjust(_STAMP_LETTERS, "0")


def _check(names: str, body: str) -> str:
    """Each place has its own weight, so any one wrong letter, or two that have changed places, alters the sum."""
    weighted = sum(pow(len(_LETTERS), place + 2) * _LETTERS.index(letter) for place, letter in enumerate(body[::-1]))
    total = zlib.crc32(f"{names}:{len(body)}".encode()) + weighted
    return _spelt(-total % _CHECK_PRIME).rjust(_CHECK_LETTERS, "0")


def _spelt(number: int) -> str:
    letters = ""
    while number or not letters:
        number, digit = divmod(number, len(_LETTERS))
        letters = _LETTERS[digit] + letters
    return letters
