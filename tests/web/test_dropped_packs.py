"""The host installs a pack by dropping its zip on the page."""

import io
import zipfile
from http.client import HTTPConnection

import pytest
from serving import KEY, Refused

from linework.engine.core.source.library import installed_packs
from linework.engine.files.limits import PACK_BYTES
from linework.engine.table.library_menu import LibraryMenu

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector(".hero").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def zipped(version="1.0", title="Harbour"):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("pack.yaml", f"format: 2\nname: seaside\nversion: {version}\nauthor: A club\nlicence: MIT")
        archive.writestr("maps/harbour.yaml", f"format: 2\nfor: london\nextends: london\nname: {title}")
    return buffer.getvalue()


@pytest.fixture
def server(start_server, monkeypatch):
    monkeypatch.setattr("linework.engine.checks.validation.validate", lambda path: [])  # it is slow
    return start_server(LibraryMenu())


def post(server, content, key=KEY):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("POST", "/packs", content, {"Authorization": f"Bearer {key}"})
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def install(host, server, content, **more):
    return host.ask("pack.install", upload=post(server, content)[1], name="seaside.zip", **more)


def test_only_the_host_may_post_a_zip_or_install_one(server):
    assert post(server, zipped(), key="")[0] == post(server, zipped(), key="a guess")[0] == 403
    with pytest.raises(Refused, match="Only the person who started"):
        install(server.client(), server, zipped())
    assert installed_packs() == []


def test_the_menu_follows_each_version_and_a_downgrade_must_be_confirmed(server):
    host = server.host()

    def title():
        return host.ask("offer", choice={"game": "london", "map": "seaside/harbour"})["maps"][-1]["title"]

    (playable,) = install(host, server, zipped("2"))["playable"]
    assert (playable["setup"]["game"], playable["setup"]["map"], title()) == ("london", "seaside/harbour", "Harbour")
    assert "version 1 is not newer" in install(host, server, zipped("1", "Cove"))["objection"]
    assert title() == "Harbour"
    assert install(host, server, zipped("1", "Cove"), replace=True)["objection"] == ""
    assert title() == "Cove"


@pytest.mark.parametrize(("size", "cause"), [(10, "seaside.zip is not a zip"), (PACK_BYTES + 1, "limit of 20 MB")])
def test_a_file_that_is_no_pack_is_refused_by_name(server, size, cause):
    with pytest.raises(Refused, match=cause):
        install(server.host(), server, bytes(size))


@pytest.mark.thorough
def test_a_dropped_zip_is_installed_and_played(server, person):
    ann = person()
    ann.page.goto(server.link)
    ann.sees("Add a pack")
    ann.page.evaluate(DROP, ["seaside.zip", list(zipped("2"))])
    ann.sees("seaside 2 is installed.")
    ann.press("Close")
    older = {"name": "old.zip", "mimeType": "application/zip", "buffer": zipped("1", "<b>Cove</b>")}
    ann.page.get_by_label("Choose a zip").set_input_files(older)
    ann.press("Replace it")
    ann.press("<b>Cove</b>")
    ann.press("Start")
    ann.page.wait_for_selector(".play")
    assert "<b>Cove</b>" in server.host().ask("saved")[0]["title"]
