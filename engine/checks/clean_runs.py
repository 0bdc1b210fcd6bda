"""Remembers the runs that found nothing, so that files which have not changed are not tried again.

No fault, warning or failure is ever kept. A run that finds one is made afresh each time.
"""

from linework.engine.core.translation import language
from linework.engine.files.cache import Cache

_CACHE = Cache("clean", most_bytes=16 << 10)


def was_clean(key: str) -> bool:
    return _CACHE.read(language("") + key) is not None


def note_clean(key: str) -> None:
    _CACHE.keep(language("") + key, b"")
