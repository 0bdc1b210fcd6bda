"""The bytecode that a published site keeps is used only where it is right."""

import pytest

from linework.web.site.start_up import Bytecode


def packed():
    (bytecode := Bytecode(b"")).code("a.py", b"stops = 1")
    return bytecode.pack()


def stops_of(bytecode, source):
    exec(bytecode.code("a.py", source), names := {})
    return names["stops"]


def test_a_file_is_compiled_again_only_when_it_has_changed():
    bytecode = Bytecode(packed())
    assert stops_of(bytecode, b"stops = 1") == 1 and not bytecode.has_grown
    assert stops_of(bytecode, b"stops = 2") == 2 and bytecode.has_grown
    bytecode.pack()
    assert not bytecode.has_grown


@pytest.mark.parametrize(
    "spoil",
    [lambda good: good[:-9], lambda good: b"\0" + good[1:], lambda good: b"<h1>Not found</h1>"],
    ids=["cut short", "another Python's", "an error page"],
)
def test_bytecode_that_cannot_be_trusted_is_passed_over(spoil):
    bytecode = Bytecode(spoil(packed()))
    assert stops_of(bytecode, b"stops = 1") == 1 and bytecode.has_grown
