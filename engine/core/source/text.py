"""Bytes to clean text, however an editor saved them."""

import codecs
import re
import stat
import unicodedata
from functools import lru_cache
from pathlib import Path

from linework.engine.core.errors import Fault, MissingFileError, Source, did_you_mean, fail
from linework.engine.core.source.limits import FILE_BYTES, MEGABYTE
from linework.engine.core.source.workspace import children, in_memory, on_disk

_SAVE_AS_TEXT = "Save it as plain text (UTF-8)."
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"{\\rtf": "a rich text (RTF) document",
    b"%PDF-": "a PDF document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_LINE_BREAK = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_LINE_END = re.compile(f"{_LINE_BREAK.pattern}|\n")
_ODD_SPACE = re.compile("[\x0c\xa0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def read_source(path: Path | str, name: str | None = None, *, bundled: bool = False) -> Source:
    """The file's decoded text. Raises DefinitionError if it is absent, too large, or not a text file."""
    path = Path(path)
    name = printable(name or str(path))
    return (_bundled if bundled else Source)(name, decode(read_bytes(path, name), name), path)


@lru_cache(256)
def _bundled(name: str, text: str, path: Path) -> Source:
    """One object while the file stays the same, so that what is worked out from it can be kept."""
    return Source(name, text, path, bundled=True)


def read_bytes(path: Path, name: str, limit: int = FILE_BYTES) -> bytes:
    """At most `limit` + 1 bytes of an ordinary file, so that the caller can tell that it is too large."""
    if (held := in_memory(path)) is not None:
        return held[: limit + 1]
    try:
        mode = on_disk(path).stat().st_mode
        if stat.S_ISDIR(mode):
            raise fail(f"{name} is a folder, not a file.", hint="Name a file inside it.")
        if not stat.S_ISREG(mode):
            raise fail(f"{name} is a pipe or a device, not an ordinary file.", hint="Save its text to a file first.")
        with on_disk(path).open("rb") as file:
            return file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise missing_file(path, name) from None
    except (OSError, ValueError) as error:
        raise fail(f"{name} cannot be read: {getattr(error, 'strerror', None) or error}.") from None


def missing_file(path: Path, name: str) -> MissingFileError:
    return MissingFileError(Fault(f"There is no file {name}.", hint=similar_file(path)))


def similar_file(path: Path) -> str:
    """A hint that names a neighbour of an absent file, if one is spelt nearly the same."""
    hint = did_you_mean(path.name, (neighbour.name for neighbour in children(path.parent)))
    return printable(hint) if hint.startswith("Did") else ""


def decode(data: bytes, name: str) -> str:
    """Text in composed form (NFC), with `\\n` for line ends, plain spaces, and no control characters."""
    if len(data) > FILE_BYTES:
        raise fail(f"{name} is larger than the limit of {FILE_BYTES // MEGABYTE} MB for one file.")
    for signature, description in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise fail(f"{name} is {description}, not plain text.", hint=_SAVE_AS_TEXT)
    return cleaned(_characters(data, name), name)


def cleaned(text: str, name: str) -> str:
    """What `decode` does to characters once it has them."""
    if "\0" in text:
        raise fail(f"{name} is not a text file.", hint=_SAVE_AS_TEXT)
    text = _LINE_BREAK.sub("\n", text.rstrip("\x1a"))
    text = printable(_ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))
    return _composed(text, name)


def encoded_like(original: bytes, original_text: str, text: str) -> bytes:
    """The text in the original's encoding and line ends. The lines that it shares with it keep their very bytes."""
    from difflib import SequenceMatcher

    if text == original_text:
        return original
    mark = next((mark for mark, _ in _BYTE_ORDER_MARKS if original.startswith(mark)), b"")
    encoding = wide_encoding(original) or "utf-8"
    encoding += ("-le" if mark[0] == 0xFF else "-be") if mark else ""
    mark = codecs.BOM_UTF8 if original.startswith(codecs.BOM_UTF8) else mark
    try:
        raw = original[len(mark) :].decode(encoding)
    except UnicodeDecodeError:
        raw, encoding = original.decode("cp1252"), "cp1252"
    ends = _LINE_END.findall(raw)
    usual = max(dict.fromkeys(ends), key=ends.count, default="\n")
    old, new = list(zip(_LINE_END.split(raw), [*ends, usual], strict=True)), text.split("\n")
    lines = [(line, usual) for line in new]
    for was, now, size in SequenceMatcher(None, original_text.split("\n"), new).get_matching_blocks():
        lines[now : now + size] = old[was : was + size]
    whole = "".join(line + end for line, end in lines[:-1]) + lines[-1][0]
    try:
        return mark + whole.encode(encoding)
    except UnicodeEncodeError:
        return whole.encode()


def printable(text: str) -> str:
    """The text with each control character but tab and newline replaced by one visible sign, such as ␛."""
    return _CONTROL.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", text)


def _characters(data: bytes, name: str) -> str:
    if wide := wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise fail(f"{name} is not a text file, or was cut short.", hint=_SAVE_AS_TEXT) from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    # Real UTF-8 sequences beside the stray bytes: reading it all as Windows-1252 would garble them.
    if not data.decode("utf-8", "ignore").isascii():
        raise fail(f"{name} mixes UTF-8 with another encoding, first on line {line}.", hint=_SAVE_AS_TEXT)
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise fail(f"{name} is not UTF-8, UTF-16 or Windows-1252 text (line {line}).", hint=_SAVE_AS_TEXT) from None


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as zero bytes that nearly all fall on one side of each pair.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(len(data) // 20, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _composed(text: str, name: str) -> str:
    if text.isascii():
        return text
    # Normalising takes quadratic time on a long run of accents.
    marks = "".join(char for char in set(text) if unicodedata.category(char).startswith("M"))
    if marks and re.search(f"[{marks}]{{32}}", text):
        raise fail(f"{name} piles more than 31 accents on one letter.", hint="Take them out.")
    return unicodedata.normalize("NFC", text)
