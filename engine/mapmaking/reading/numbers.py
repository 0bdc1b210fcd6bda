"""Numbers, degrees and pairs of them, however they are spelt."""

import re
from unicodedata import normalize

from linework.engine.core.board.limits import LARGEST_COORDINATE
from linework.engine.core.board.words import Report
from linework.engine.mapmaking.reading.table import Entry

_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]{0,40}|[.,]\d{1,40})(?:[eE][-+]?\d{1,2})?")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_PART = r"(\d{1,3}(?:[.,]\d{1,20})?)"
_DEGREES = re.compile(rf"([-+NSEW]?){_PART}(?:[°º](?:{_PART}['′’](?:{_PART}(?:[\"″”]|'')?)?)?)?([NSEW]?)")
_SPACED = re.compile(r"(?<![\d.,])(\d{1,3})[ :](\d{1,2})[ :](?=\d)")
_PAIR_SEPARATORS = (r"[;/]", r"(?<=[NS]),? ?(?=[-\d])", r", ", r",", r" ")


def split_pair(text: str) -> tuple[str, str] | None:
    """The two halves of a position that is written in one piece."""
    text = text[:100].removeprefix("geo:").strip("[]() ")
    for separator in _PAIR_SEPARATORS:
        halves = [half.strip() for half in re.split(separator, text)]
        if len(halves) == 2 and all(_DEGREES.fullmatch(h) or _NUMBER.fullmatch(h) for h in map(_compact, halves)):
            return halves[0], halves[1]
    return None


def _compact(text: str) -> str:
    return re.sub("[−–]", "-", _SPACED.sub(r"\1°\2'", text.upper()).replace(" ", ""))


def amount(text: str) -> float:
    """A count, such as of passengers, which only ranks stations. What is no number counts as none."""
    text = re.sub(r"[\s'’]|[.,](?=\d{3}(?!\d))", "", text[:40]).replace(",", ".")
    return float(text) if re.fullmatch(r"\d+\.?\d*", text) else 0


def _bare(entry: Entry) -> str:
    """Without spaces, apostrophes between thousands, and odd minus signs. Brackets mean a negative number."""
    return re.sub(r"^\((.*)\)$", r"-\1", re.sub("[−–]", "-", re.sub(r"[\s'’]", "", normalize("NFKC", entry.text))))


def decimal_sign(entries: list[Entry], default: str, report: Report) -> str:
    """The sign that the numbers show to be the decimal one. 1,234 alone shows nothing."""
    doubtful, plain = [], False
    for entry in entries:
        text = _bare(entry)
        signs = [sign for sign in text if sign in ".,"]
        if not _NUMBER.fullmatch(text):
            continue
        if _EITHER.fullmatch(text):
            doubtful.append(entry)
        elif signs:
            return signs[-1] if signs.count(signs[-1]) == 1 else ".,".replace(signs[-1], "")
        else:
            plain = plain or bool(text.strip("0"))
    if not doubtful:
        return "."
    text = _bare(doubtful[0])
    # If every number is written that way, both readings give the same map.
    if plain and text[-4] != default:
        hint = f"Write it as {text[:-4]}{text[-3:]}, or as {text}0 if the sign is a decimal one."
        raise report.fatal(f"'{text}' can be read in two ways.", doubtful[0].place, hint)
    return text[-4]


def number(entry: Entry, role: str, sign: str, report: Report) -> float:
    text = _bare(entry)
    other = ".,".replace(sign, "")
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}(?:[{other}]\d{{3}})+(?:[{sign}]\d*)?", text):
        text = text.replace(other, "")
    text = text.replace(",", ".")
    if not _NUMBER.fullmatch(text) or text.count(".") > 1:
        _not_a_number(entry, role, report)
    elif abs(float(text)) > LARGEST_COORDINATE // 2:
        report.add(f"A coordinate must lie within {LARGEST_COORDINATE // 2:,} of 0.", entry.place)
    else:
        return float(text)
    return 0


def _not_a_number(entry: Entry, role: str, report: Report) -> None:
    message = f"The {role} '{entry.text}' is not a number." if entry.text else f"This row has no {role}."
    report.add(message, entry.place, "Give it a number, or remove the row.")


def degrees(entry: Entry, role: str, limit: int, report: Report) -> float:
    text = _compact(entry.text)
    if match := _DEGREES.fullmatch(text):
        size = sum(float(part.replace(",", ".")) / 60**power for power, part in enumerate(match.groups("0")[1:4]))
        value = -size if {match[1], match[5]} & {"-", "S", "W"} else size
    else:
        value = number(entry, role, "," if "," in text else ".", report)
    if abs(value) > limit:
        hint = "If these are not degrees, use --column x=HEADER with --column y=HEADER or --column north=HEADER."
        raise report.fatal(f"A {role} lies within {limit} of 0, and this is {entry.text}.", entry.place, hint)
    return value
