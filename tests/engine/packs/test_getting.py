"""Installing and updating from addresses and galleries. Every server here is the test's own, on loopback."""

import io
import json
import shutil
import ssl
import stat
import subprocess
import threading
import zipfile
from contextlib import contextmanager, suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import certifi
import pytest
from killing import is_killed_at
from support import absent
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.core.source.library import bundled_packs, installed_packs
from linework.engine.errors import UsageError
from linework.engine.files import limits
from linework.engine.files.archive import folder_files
from linework.engine.files.workspace import home
from linework.engine.packs import store
from linework.engine.packs.download import check_address
from linework.engine.packs.getting import Installer
from linework.engine.packs.index import IndexEntry, index_bytes
from linework.engine.packs.origin import NOTE, origin_of
from linework.engine.packs.pack import check_pack
from linework.engine.records import Record, Saver, Seat, open_saved


def files(version="1.0", author="The Linework project", name="seaside", river=0):
    return {
        "pack.yaml": f"format: 2\nname: {name}\nversion: {version}\nauthor: {author}\nlicence: CC0-1.0\n",
        "variants/tide.yaml": f"format: 2\nextends: london\nname: Tide\nscoring: {{line: {{river: {river}}}}}\n",
    }


def zipped(contents, comment=b""):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.comment = comment
        for inner, text in contents.items():
            archive.writestr(inner, text)
    return buffer.getvalue()


class Handler(BaseHTTPRequestHandler):
    """Each of the server's `replies` is a file's content, or a function that answers."""

    def do_GET(self):
        self.server.asked.append(self.path)
        reply = self.server.replies.get(self.path)
        with suppress(OSError):
            if reply is None:
                self.send_error(404)
            elif callable(reply):
                reply(self)
            else:
                self.send(reply, length=len(reply))

    def send(self, content=b"", status=200, length=None, location=None):
        self.send_response(status)
        for name, value in {"Content-Length": length, "Location": location}.items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, context=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies, self.asked, self.closing = {}, [], threading.Event()
        self.address = f"{'https' if context else 'http'}://127.0.0.1:{self.server_port}"
        if context:
            self.socket = context.wrap_socket(self.socket, server_side=True)

    def offer(self, contents, version="1.0", **changes):
        """Puts the pack at /p.zip, and lists it in a gallery at /club/."""
        content = self.replies["/p.zip"] = zipped(contents)
        entry = {"name": "seaside", "version": version, "author": "", "licence": "", "about": "", "file": "../p.zip"}
        entry |= {"sha256": sha256(content).hexdigest(), **changes}
        self.replies["/club/packs.json"] = index_bytes([IndexEntry(**entry)])


@contextmanager
def hosting(context=None):
    with Host(context) as host:
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        yield host
        host.closing.set()
        host.shutdown()


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        absent("openssl")
    folder = tmp_path_factory.mktemp("tls")
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem"
    names = "-subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), *names.split()], cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


@pytest.fixture
def secure(certificate, monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setattr("certifi.where", lambda: str(certificate))  # reading the real list takes long
    with hosting(context) as host:
        yield host


@pytest.fixture
def plain():
    with hosting() as host:
        yield host


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    """The packs are only loaded. Trial games are tested with `validate`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("linework.cli.commands.pack._checked", check_pack)


def pack(*arguments, status=0):
    result = CliRunner().invoke(app, ["pack", *arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return " ".join(result.output.split())


def stored():
    return {path: path.read_bytes() for path in (home() / "packs").rglob("*") if path.is_file()}


def listed():
    return {each["name"]: each for each in json.loads(pack("list", "--json"))}


def test_a_pack_is_installed_from_an_address_and_updated_from_there(secure):
    secure.offer(files())
    assert "Installed seaside 1.0." in pack("install", f"{secure.address}/p.zip")
    assert listed()["seaside"]["origin"] == {"kind": "address", "place": f"{secure.address}/p.zip"}
    assert pack("update") == "seaside 1.0 is up to date."
    secure.offer(files("1.1"))
    assert pack("update", "Seaside") == "Updated seaside from 1.0 to 1.1."
    assert listed()["seaside"]["version"] == "1.1"


@pytest.mark.parametrize("page", ["/club", "/club/", "/club/index.html#seaside", "/club/packs.json"])
def test_a_gallery_goes_by_any_of_its_addresses_and_sends_a_zip_only_for_a_new_version(plain, page):
    plain.offer(files())
    pack("install", "SEASIDE", "--index", plain.address + page)
    assert listed()["seaside"]["origin"] == {"kind": "gallery", "place": f"{plain.address}/club/"}
    pack("update")
    assert plain.asked == ["/club/packs.json", "/p.zip", "/club/packs.json"]
    plain.offer(files("2"), "2")
    assert [(each["before"], each["status"]) for each in json.loads(pack("update", "--json"))] == [("1.0", "updated")]


def test_nothing_else_goes_online(plain):
    plain.offer(files())
    pack("install", "seaside", "--index", f"{plain.address}/club")
    plain.asked.clear()
    assert "the gallery" in pack("list")
    linework.load("seaside")
    pack("remove", "seaside")
    assert "--index ADDRESS" in pack("install", "seaside", status=2)
    assert plain.asked == []


@pytest.mark.parametrize("inside", ["", "packs/seaside/"])
def test_a_code_hosts_zip_of_a_repository(secure, inside):
    """It comes by a redirect, with no length. What lies outside the pack's folder does not count."""
    link = zipfile.ZipInfo("seaside-main/docs/latest")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    others = {"seaside-main/": "", "seaside-main/.github/workflows/check.yml": "on: push", "seaside-main/LICENSE": ""}
    others |= {link: "v2", **{f"seaside-main/docs/{n}.md": "" for n in range(600)}} if inside else {}
    content = zipped(others | {f"seaside-main/{inside}{inner}": text for inner, text in files().items()}, b"0" * 40)
    secure.replies["/archive/main.zip"] = lambda handler: handler.send(status=302, location="/zip/heads/main")
    secure.replies["/zip/heads/main"] = lambda handler: handler.send(content)
    pack("install", f"{secure.address}/archive/main.zip")
    assert set(folder_files(installed_packs()[0])) - {"LICENSE"} == set(files())
    assert origin_of(installed_packs()[0]).place == f"{secure.address}/archive/main.zip"


def endless(handler):
    handler.send()
    for _ in range(1000):
        handler.wfile.write(bytes(limits.MEGABYTE))


def dripping(start):
    def reply(handler):
        handler.wfile.write(start)
        while not handler.server.closing.wait(0.02):
            handler.wfile.write(b"x")

    return reply


def redirect(location):
    return lambda handler: handler.send(status=302, location=location)


NEWER = zipped(files("2"))
MISHAPS = {
    "a wrong hash": (zipped(files("2", river=1)), "its hash is not the one"),
    "a cut download": (lambda handler: handler.send(NEWER[:200], length=len(NEWER)), "the connection broke"),
    "an endless reply": (endless, "larger than the limit of 20 MB"),
    "a huge length": (lambda handler: handler.send(length=10**12), "larger than the limit of 20 MB"),
    "a slow body": (dripping(b"HTTP/1.0 200 OK\r\n\r\n"), "took longer than the limit"),
    "slow headers": (dripping(b"HTTP/1.0 200 OK\r\nX: "), "took longer than the limit"),
    "a circle": (redirect("/p.zip"), "redirects more than 5 times"),
    "a missing file": (None, "the server answered '404 Not Found'"),
    "no web server": (lambda handler: handler.wfile.write(b"\x1b[2J\r\n"), "not that of a web server"),
}


@pytest.mark.parametrize(("reply", "cause"), MISHAPS.values(), ids=MISHAPS)
def test_a_download_that_goes_wrong_leaves_the_pack_as_it_was(secure, reply, cause, monkeypatch):
    secure.offer(files())
    pack("install", "seaside", "--index", f"{secure.address}/club")
    before = stored()
    secure.offer(files("2"), "2")
    secure.replies["/p.zip"] = reply
    if "longer" in cause:
        monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.3)
    assert cause in pack("update", status=1)
    assert stored() == before


@pytest.mark.parametrize("by", ["redirect", "index"])
@pytest.mark.parametrize("to", ["http", "file"])
def test_https_never_leads_on_to_http_or_to_a_file(secure, plain, by, to, tmp_path):
    secure.offer(files())
    pack("install", "seaside", "--index", f"{secure.address}/club")
    before, target = stored(), f"{plain.address}/p.zip" if to == "http" else (tmp_path / "p.zip").as_uri()
    secure.offer(files("2"), "2", **({"file": target} if by == "index" else {}))
    Path("p.zip").write_bytes(plain.replies.setdefault("/p.zip", secure.replies["/p.zip"]))
    secure.replies["/p.zip"] = redirect(target)
    assert "not an https address" in pack("update", status=1)
    assert (stored(), plain.asked) == (before, [])


def test_plain_http_does_not_lead_on_to_a_file_either(plain, tmp_path):
    Path("p.zip").write_bytes(NEWER)
    plain.replies["/p.zip"] = redirect((tmp_path / "p.zip").as_uri())
    assert "must start with https" in pack("install", f"{plain.address}/p.zip", status=1)


def test_an_unknown_certificate_is_refused(secure, monkeypatch):
    secure.offer(files())
    assert "cannot be trusted" in pack("install", f"https://localhost:{secure.server_port}/p.zip", status=1)
    monkeypatch.delenv("SSL_CERT_FILE")
    monkeypatch.setattr("certifi.where", certifi.core.where)
    assert "cannot be trusted" in pack("install", f"{secure.address}/p.zip", status=1)


def test_which_addresses_may_be_used():
    """This only reads the addresses."""
    for address in ("https://club.invalid/p.zip", "http://localhost:8000/", "http://127.0.0.1/", "http://[::1]/"):
        check_address(address)
    for address in (
        *("http://club.invalid/", "http://localhost.invalid/", "http://127.0.0.1.invalid/", "ftp://localhost/"),
        *("http://localhost@club.invalid/", "https://", "https://[", "https://localhost:x/", "club.invalid"),
    ):
        with pytest.raises(UsageError):
            check_address(address)


@pytest.mark.parametrize(
    ("index", "cause"),
    [
        (None, "is not a gallery"),
        (b"<html>", "not the index of a gallery"),
        (b"[" * 100_000, "not the index of a gallery"),
        (b'{"format": 1, "packs": [{"name": 1}]}', "not the index of a gallery"),
        (b'{"format": 2}', "Update Linework"),
    ],
    ids=range(5),
)
def test_an_index_that_cannot_be_used(plain, index, cause):
    plain.replies["/packs.json"] = index
    assert cause in pack("install", "seaside", "--index", plain.address, status=1)


def test_slips_get_their_remedies(plain):
    plain.offer(files("3"))
    plain.replies["/a%20caf%C3%A9"] = b"\n<!DOCTYPE html>"
    assert "is a web page, not a zip" in pack("install", f"{plain.address}/a café", status=1)
    assert "Did you mean 'seaside'?" in pack("install", "seasid", "--index", f"{plain.address}/club", status=2)
    assert "its zip holds seaside 3" in pack("install", "seaside", "--index", f"{plain.address}/club", status=1)
    assert stored() == {}


@pytest.mark.parametrize(
    ("offered", "cause"),
    [
        (files("0.9"), "version 0.9 is not newer"),
        (files("1.0", river=1), "version 1.0 is not newer"),
        (files("2", "Another club"), "is by The Linework project, and this one is by Another club"),
    ],
    ids=["older", "same version", "author"],
)
def test_what_is_no_plain_update_needs_replace(plain, offered, cause):
    plain.offer(files())
    pack("install", f"{plain.address}/p.zip")
    before = stored()
    plain.offer(offered)
    assert cause in pack("update", status=1)
    assert cause in pack("install", f"{plain.address}/p.zip", status=2)
    assert "name the pack" in pack("update", "--replace", status=2)
    assert stored() == before
    pack("update", "seaside", "--replace")
    assert folder_files(installed_packs()[0]) == {inner: text.encode() for inner, text in offered.items()}


def test_another_source_needs_replace_but_another_file_does_not(plain):
    for version in ("1.9", "1.10"):
        Path(f"{version}.zip").write_bytes(zipped(files(version)))
        said = pack("install", f"{version}.zip")
    assert "Installed seaside 1.10, in place of 1.9." in said
    plain.offer(files("2"), "2")
    for source in ([f"{plain.address}/p.zip"], ["seaside", "--index", f"{plain.address}/club"], ["1.10.zip"]):
        assert "came from somewhere else" in pack("install", *source, status=2)
        pack("install", *source, "--replace")
    assert origin_of(installed_packs()[0]).place == str(Path("1.10.zip").resolve())


def test_an_update_neither_erases_an_edit_nor_brings_another_pack(plain):
    plain.offer(files())
    pack("install", f"{plain.address}/p.zip")
    (installed_packs()[0] / "notes.txt").write_text("mine")
    plain.offer(files("2"))
    assert "have been changed since" in pack("update", status=1)
    plain.offer(files("2", name="other"))
    assert "now holds another pack" in pack("update", "seaside", "--replace", status=1)
    assert [(each / "notes.txt").read_text() for each in installed_packs()] == ["mine"]


@pytest.mark.parametrize(
    ("older", "newer"),
    [("1.9", "1.10"), ("2.0-beta", "2.0"), ("v1", "1.0.1"), ("2026-09-30", "2026-10-01"), ("9", "10")],
)
def test_the_order_of_versions(older, newer):
    assert store.is_newer(newer, older) and not store.is_newer(older, newer)
    assert not (store.is_newer("spring", older) or store.is_newer(older, "spring") or store.is_newer("1.0", "1"))


def test_one_failure_does_not_stop_the_other_updates(plain):
    for name in ("a", "b", "c"):
        Path(f"{name}.zip").write_bytes(zipped(files(name=name)))
        pack("install", f"{name}.zip")
    Path("a.zip").write_bytes(b"damaged")
    Path("b.zip").unlink()
    Path("c.zip").write_bytes(zipped(files("1.25", name="c")))
    said = pack("update", status=1)
    assert "a 1.0 stays as it is. b 1.0 came from a file that is not at hand" in said
    assert "Updated c from 1.0 to 1.25." in said


def test_a_pack_from_an_earlier_release_has_no_note_and_counts_as_a_file():
    Path("old.zip").write_bytes(zipped(files()))
    pack("install", "old.zip")
    (installed_packs()[0] / NOTE).unlink()
    assert listed()["seaside"]["origin"] == {"kind": "file", "place": ""}
    assert "stays as it is" in pack("update")
    Path("new.zip").write_bytes(zipped(files("2") | {NOTE: '{"kind": "address", "place": "forged"}'}))
    pack("install", "new.zip")
    assert listed()["seaside"]["origin"] == {"kind": "file", "place": str(Path("new.zip").resolve())}


def test_a_copy_of_a_bundled_pack_needs_no_installing():
    shutil.copytree(bundled_packs()[0], "copy")
    assert "comes with Linework already" in pack("install", "./copy")
    assert stored() == {}


@pytest.mark.thorough
def test_a_kill_at_any_step_of_an_update_leaves_one_version_whole_with_its_own_note(plain):
    plain.offer(files())
    old = Installer(check_pack).install(f"{plain.address}/p.zip").pack
    versions, found = [stored()], []
    shutil.copytree(home(), "before")
    plain.offer(files("2"))
    while is_killed_at(len(found), lambda: Installer(check_pack).update(old)):
        installed_packs()
        found.append({path: data for path, data in stored().items() if path.is_relative_to(old.folder)})
        shutil.rmtree(home())
        shutil.copytree("before", home())
    order = [[*versions, stored()].index(each) for each in found]
    assert order == sorted(order) and set(order) == {0, 1}


def test_a_saved_game_goes_on_under_the_rules_that_it_began_with(plain):
    plain.offer(files(river=50))
    pack("install", f"{plain.address}/p.zip")
    state = linework.load("seaside").start(1)
    state.play(state.legal_moves()[0])
    Saver(Path("game.yaml")).save(Record.of(state, [Seat("Ann")]))
    plain.offer(files("2", river=0))
    pack("update")
    resumed, fresh = open_saved("game.yaml").state, linework.load("seaside").start(1)
    fresh.play(fresh.legal_moves()[0])
    for each in (state, resumed, fresh):
        while not each.is_over:
            each.play(each.legal_moves()[0])
    assert resumed.scores == state.scores != fresh.scores
