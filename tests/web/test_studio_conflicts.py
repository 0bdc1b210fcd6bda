"""Edits from the studio's pages and from other programs, in any order. Nobody's work may be lost unseen."""

import re
from contextlib import suppress
from random import Random

import pytest

from linework.engine.core.source.definition import load_definition
from linework.engine.errors import UsageError
from linework.engine.mapmaking.mapfile import Heading
from linework.engine.studio.folder import Folder
from linework.engine.studio.maps.blank import blank_map
from linework.engine.table.messages import arguments_for
from linework.web.studio.draft_requests import DraftRequests
from linework.web.studio.studio_requests import Studio

VARIANT = "format: 1\nextends: london\nname: Ours\nabout: edit0\n"


@pytest.fixture
def folder(tmp_path):
    with (folder := Folder(tmp_path)).workspace.opened():
        yield folder


class Started:
    """A studio that has just been started, with one file open."""

    def __init__(self, folder):
        self._requests = DraftRequests(Studio(None, folder.top, "london"), None, "ours.yaml")

    def look(self, message):
        return self._requests.look(**message)

    def edit(self, message):
        return self._requests.edit(**arguments_for(DraftRequests.edit, message))


def edit_in(text):
    return re.search(r"edit\d+", text)[0]


def on_disk(folder):
    return {edit_in(path.read_text()) for path in folder.top.iterdir()}


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(12))
def test_an_edit_is_replaced_only_by_someone_who_has_it_before_them(folder, seed):
    """Every edit is to the same value, so each replaces the last."""
    random, file = Random(seed), folder.path("ours.yaml")
    file.write_text(VARIANT)
    studio = Started(folder)
    pages, from_outside = [studio.look({}), studio.look({})], set()
    for step in range(1, 80):
        tab, edit, text = random.randrange(2), f"edit{step}", VARIANT.replace("edit0", f"edit{step}")
        seen, shown, before = {"revision": pages[tab]["revision"]}, edit_in(pages[tab]["text"]), on_disk(folder)
        changes = {
            "type": {"text": text, "run": random.choice(["", "typing"])},
            "rule": {"rule": {"do": "title", "key": "about", "text": edit}},
            "undo": {},
            "redo": {"redo": True},
        }
        action = random.choice([*changes, "outside", "outside", "look", "reload", "restart"])
        if action == "outside":
            file.write_text(text)
            from_outside.add(edit)
        elif action == "restart":
            studio, from_outside = Started(folder), set()
        elif action in ("look", "reload"):
            pages[tab] = studio.look(seen if action == "look" else {}) or pages[tab]
            assert pages[tab]["text"] == file.read_text()
        elif action in ("type", "rule"):
            pages[tab] = studio.edit(changes[action] | seen)
            assert edit_in(file.read_text()) == edit and before - on_disk(folder) <= {shown}
            assert on_disk(folder) - before == {edit}
        else:
            with suppress(UsageError):
                pages[tab] = studio.edit(changes[action] | seen)
            assert before - on_disk(folder) <= {shown} - (from_outside if action == "undo" else set())


def test_edits_that_take_turns_leave_no_copies(folder):
    (file := folder.path("ours.yaml")).write_text(VARIANT)
    page = Started(folder).look({})
    page = Started(folder).edit({"text": VARIANT + "# mine\n", "revision": page["revision"]})
    page = (studio := Started(folder)).edit({"text": VARIANT + "# mine again\n", "revision": page["revision"]})
    file.write_text(VARIANT + "# theirs\n")
    page = studio.look({"revision": page["revision"]})
    studio.edit({"text": page["text"] + "# and mine\n", "revision": page["revision"]})
    assert folder.names() == ["ours.yaml"]


def test_a_gesture_is_about_the_station_that_the_page_showed(folder):
    first = blank_map(load_definition("london"), Heading("Ours", "london"))
    (file := folder.path("ours.yaml")).write_text(first)
    page = (studio := Started(folder)).look({})
    station = page["sketch"].stations[-1]
    file.write_text(theirs := re.sub(r"(?m)^( +1 +)\.", r"\1O", first))
    assert theirs != first
    naming = {"draw": [{"do": "name", "station": station["id"], "label": "Quay"}], "revision": page["revision"]}
    with pytest.raises(UsageError, match="changed elsewhere"):
        Started(folder).edit(naming)
    page = studio.edit(naming)
    assert [each["name"] for each in page["sketch"].stations if each["label"] == "Quay"] == [station["name"]]
    assert [folder.read(name).decode() for name in page["copies"]] == [theirs]
