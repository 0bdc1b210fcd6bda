import pytest
from serving import Server
from support import ROOT, absent

from linework.engine.table.library_menu import LibraryMenu


@pytest.fixture(scope="session")
def menu(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LINEWORK_HOME", str(tmp_path_factory.mktemp("home")))
        return LibraryMenu()


@pytest.fixture
def start_server(menu, caplog):
    started = []

    def start(menu=menu, **settings):
        started.append(Server(menu, **settings))
        return started[-1]

    yield start
    for server in started:
        server.stop()
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture(scope="session")
def node_modules():
    return ROOT / "node_modules" if (ROOT / "node_modules").is_dir() else absent("What `npm install` gives")


@pytest.fixture(scope="module")
def chromium():
    from browsing import CHROMIUM
    from playwright.sync_api import sync_playwright

    if not CHROMIUM:
        absent("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])  # imitating one is slow


@pytest.fixture
def person(chromium):
    """Makes people with browsers of their own. None may meet a fault, or send a request off this machine."""
    from browsing import Person

    people = []

    def make(*arguments, **settings):
        people.append(Person(chromium, *arguments, **{"seed": len(people), **settings}))
        return people[-1]

    yield make
    for each in people:
        each.context.close()
    assert [fault for each in people for fault in each.faults] == []
    assert [url for each in people for url in each.requests if "//127.0.0.1:" not in url] == []
