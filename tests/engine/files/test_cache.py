"""Folders of work that need not be done again."""

import os

import pytest

from linework.engine.files.cache import Cache
from linework.engine.files.workspace import home

CACHE = Cache("sums", most_bytes=300)


def file_of(key, content):
    before = set(home().glob("sums/*"))
    CACHE.keep(key, content)
    (added,) = set(home().glob("sums/*")) - before
    return added


@pytest.mark.parametrize("damage", [lambda kept: kept[:-1], lambda kept: kept.replace(b"two", b"six"), lambda _: b""])
def test_a_damaged_file_is_not_read(damage):
    file = file_of("1 + 1", b"two\nexactly")
    assert CACHE.read("1 + 1") == b"two\nexactly"
    file.write_bytes(damage(file.read_bytes()))
    assert CACHE.read("1 + 1") is None


def test_a_file_that_was_made_for_another_key_is_not_read():
    file_of("2 + 2", b"four").replace(file_of("1 + 1", b"two"))
    assert CACHE.read("1 + 1") is None


def test_the_file_that_was_used_least_lately_makes_room():
    for date, key in enumerate("ab"):
        os.utime(file_of(key, b"x" * 100), (date, date))
    CACHE.read("a")
    CACHE.keep("c", b"x" * 100)
    assert [key for key in "abc" if CACHE.read(key)] == ["a", "c"]


def test_a_folder_that_cannot_be_made_is_no_error():
    (home() / "sums").touch()
    CACHE.keep("1 + 1", b"two")
    assert CACHE.read("1 + 1") is None
