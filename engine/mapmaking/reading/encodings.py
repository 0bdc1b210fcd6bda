"""A file's bytes as text, in whichever encoding its country's spreadsheets save."""

import re

from linework.engine.core.errors import Source, UsageError, fail
from linework.engine.core.source.text import cleaned, printable, wide_encoding
from linework.engine.mapmaking.reading.files import File, unreadable

_WESTERN = "cp1252"
_CODE_PAGES = (*(f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949)), "gb18030", "big5", "euc-jp", "koi8-r")
_FOREIGN_WORD = re.compile(rb"[^\x00-\x2f;|]*[\x80-\xff][^\x00-\x2f;|]*")
_SETTLE = "If names look wrong, give --encoding (such as cp1250, cp1251 or cp932), or save it as UTF-8."


def read_text(file: File, told: str, notes: list[str]) -> Source:
    data = file.read()
    encoding = wide_encoding(data[:4096])
    if not encoding and b"\0" in data:
        raise unreadable(file, "a binary file")
    encoding = encoding or encoding_of(data, file.name, told, notes)
    try:
        return Source(file.name, cleaned(data.decode(encoding), file.name))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise fail(f"{file.name} is not {encoding} text (line {line}).", hint=_SETTLE) from None


def encoding_of(data: bytes, name: str, told: str, notes: list[str]) -> str:
    """UTF-8 shows itself. For anything else, the user's word or a guess, which is noted with a sample."""
    try:
        b"a".decode(told or "utf-8", "ignore")
    except (LookupError, ValueError):
        raise UsageError(f"There is no encoding '{printable(told)}'. Try cp1250, cp1251, cp932 or gb18030.") from None
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    else:
        return "utf-8"
    if told:
        return told
    words = list(dict.fromkeys(_FOREIGN_WORD.findall(b"\n".join(_foreign_lines(data)))))[:2000]
    if 4 * sum("\ufffd" not in word.decode("utf-8", "replace") for word in words) > len(words):
        raise fail(f"{name} mixes UTF-8 with another encoding, first on line {line}.", hint="Save it as UTF-8.")
    import chardet

    guess = chardet.detect(b" ".join(words), include_encodings=_CODE_PAGES, prefer_superset=True)["encoding"]
    encoding = guess.lower() if guess and not _reads_as_western(words) else _WESTERN
    sample = ", ".join(printable(word.decode(encoding, "replace")[:30]) for word in words[:3])
    notes.append(f"{name} is not UTF-8, and is read as {encoding}: {sample}. {_SETTLE}")
    return encoding


def _foreign_lines(data: bytes) -> list[bytes]:
    return [line[:1000] for line in data.splitlines() if not line.isascii()][:5000]


def _reads_as_western(words: list[bytes]) -> bool:
    """A few accents are too little to guess from, and these letters are the commonest reading of them."""
    usual = set("àáâãäåçèéêëíîïñóôõöúûüßÀÁÂÄÅÇÈÉÍÎÓÖÚÜ’‘“”–°º")
    texts = [word.decode(_WESTERN, "replace") for word in words]
    return len(texts) < 20 and all(
        {c for c in text if not c.isascii()} <= usual and not re.search(r"[^\x00-\x7f]{3}", text) for text in texts
    )
