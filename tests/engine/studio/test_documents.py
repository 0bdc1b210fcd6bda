"""Saving, undo, edits from outside, the bounds of the folder, and packs."""

import pytest

from linework.engine.core.source.definition import load_definition
from linework.engine.errors import UsageError
from linework.engine.packs.copying import copy_of
from linework.engine.packs.pack import check_pack
from linework.engine.packs.store import install
from linework.engine.studio.document import Document
from linework.engine.studio.sharing import pack_of
from linework.engine.table.setup import Setup

FIRST = "format: 1\nextends: london\nname: One\n"


def named(name):
    return FIRST.replace("One", name)


def test_changes_of_one_run_are_undone_together(opened, folder):
    document = opened(FIRST).document
    for name, run in (("Two", "a"), ("Three", "a"), ("Four", "b")):
        document.retype(named(name), document.revision, run)
    document.undo(), document.undo()
    assert folder.read("draft.yaml").decode() == FIRST
    document.redo()
    assert folder.read("draft.yaml").decode() == named("Three") and folder.names() == ["draft.yaml"]


def test_a_faulty_draft_is_kept_and_its_fault_has_its_line(opened, folder):
    draft = opened(FIRST)
    draft.document.retype(FIRST + "scoring: {new oops: 2 *}\n", draft.document.revision)
    again = Document(folder, "draft.yaml")
    assert "oops" in again.text and [fault.place.line for fault in draft.faults(Setup())] == [4]


def test_an_edit_from_outside_is_taken_up_and_on_a_conflict_kept_as_a_copy(opened, folder):
    document = opened(FIRST).document
    folder.path("draft.yaml").write_text(named("Outside"))
    document.follow()
    assert (document.text, document.copies) == (named("Outside"), [])
    folder.path("draft.yaml").write_text(named("Theirs"))
    document.retype(named("Mine"), document.revision)
    assert [folder.read(name).decode() for name in ("draft.yaml", *document.copies)] == [named("Mine"), named("Theirs")]


def test_a_file_keeps_its_encoding_and_line_ends(opened):
    document = opened(FIRST.replace("\n", "\r\n").encode("utf-8-sig")).document
    document.retype(named("Twö"), document.revision)
    assert document.content == named("Twö").replace("\n", "\r\n").encode("utf-8-sig")


@pytest.mark.parametrize("name", ["../out.yaml", "/out.yaml", "a/../../out.yaml", "..\\out.yaml", "", "link/out.yaml"])
def test_nothing_is_written_outside_the_folder(folder, name):
    (folder.top / "link").symlink_to(folder.top.parent)
    with pytest.raises(UsageError, match="not in the studio's folder"):
        folder.write({name: b"format: 1\n"})
    assert not list(folder.top.parent.glob("*.yaml"))


@pytest.mark.parametrize("suffix", [".jpg", ".yaml"])
def test_a_file_is_listed_among_hundreds_of_others(folder, suffix):
    for number in range(250):
        (folder.top / f"a{number}{suffix}").write_text("other: file\n")
    folder.write({"ours.yaml": FIRST.encode(), "sub/more.yaml": FIRST.encode()})
    assert {"ours.yaml", "sub/more.yaml"} <= set(folder.names())


def test_a_pack_holds_what_a_variant_builds_on(opened, tmp_path):
    opened(copy_of(load_definition("london"), "map", "Our town"), "our town.yaml")
    draft = opened(FIRST + "map: our town.yaml\n", "ring.yaml")
    name, content = pack_of(draft.document, draft.definition(), "Ann", "CC0-1.0")
    (tmp_path / "pack.zip").write_bytes(content)
    install(check_pack(tmp_path / "pack.zip"))
    assert (name, load_definition(name).map.text("name")) == ("my-ring", "Our town")


def test_an_edit_that_comes_while_the_last_is_being_checked_is_checked_too(opened, monkeypatch):
    draft = opened(FIRST)

    def load_and_edit(path):
        definition = load_definition(path)
        draft.document.retype(named("Two"), draft.document.revision)
        return definition

    monkeypatch.setattr("linework.engine.studio.draft_game.load_definition", load_and_edit)
    assert [draft.definition().rules.text("name") for _ in range(2)] == ["One", "Two"]


@pytest.mark.parametrize("written", ["[parts/gift.yaml]", "parts/gift.yaml"])
def test_a_pack_holds_the_files_that_are_included(opened, tmp_path, written):
    opened("format: 1\nscoring: {new gift: 7}\n", "parts/gift.yaml")
    draft = opened(f"{FIRST}include: {written}\n", "gifts.yaml")
    name, content = pack_of(draft.document, draft.definition(), "Ann", "CC0-1.0")
    (tmp_path / "pack.zip").write_bytes(content)
    install(check_pack(tmp_path / "pack.zip"))
    assert load_definition(name).fingerprint == draft.definition().fingerprint
    assert "gift" in load_definition(name).rules.mapping("scoring")
