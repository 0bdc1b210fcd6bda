"""A studio's checks, files and packs, through its requests. They are asked of a site, whose storage must follow."""

import io
import zipfile
from base64 import b64decode

import pytest
from studio_tabs import Tab

from linework.engine.errors import LineworkError
from linework.web.site.studio.work_files import work_zip

RULES = "format: 2\nextends: london\nname: Ours\ncredits: By Ann.\nscoring:\n  new gift: 5\n"
CHECK = """\
format: 2
game: ../ours.yaml
checks:
  ours after move 3:  # kept
    seed: 1
    steps:
      - play: pencil green
      - play: pass
      - deal: street-square
      - play: D3-G3
      - score: 7
  By hand:
    - expect: score(player) == 5
  Of another game: {game: london, steps: [{score: 0}]}
"""
FILES = {
    "ours.yaml": RULES,
    "more.yaml": "format: 2\nextends: ours  # by its bare name\nname: More\n",
    "maps/bay.yaml": "format: 2\nextends: london\nfor: ../ours.yaml\nname: Bay\nmarks: {}\n",
    "checks/all.yaml": CHECK,
    "translations/ours.es.yaml": "format: 2\ncredits: De Ann.\n",
}
KEPT = {"file": "checks/all.yaml", "name": "ours after move 3"}


def folder_of(tab):
    tab.ask("studio.contents")
    return tab.studio.folder


def stored(tab):
    """What a new visit finds."""
    with zipfile.ZipFile(io.BytesIO(work_zip(folder_of(Tab(tab))))) as files:
        return {name: files.read(name).decode() for name in files.namelist() if name.endswith(".yaml")}


@pytest.fixture
def tab():
    tab = Tab()
    tab.studio.folder.write({name: text.encode() for name, text in FILES.items()})
    tab.ask("studio.contents")
    return tab


def undo(tab):
    tab.ask("studio.undo_files", change=tab.ask("studio.contents")["undoable"].id)


def outcomes(tab, file="ours.yaml"):
    checks = tab.ask("studio.checks", file=file)["checks"]
    return {each.name: tab.ask("studio.run_check", file=file, check=vars(each)) for each in checks}


def statuses(tab, file="ours.yaml"):
    return [each["status"] for each in outcomes(tab, file).values()]


def test_what_names_a_renamed_file_follows_it(tab):
    other = Tab(tab)
    other.texts()
    tab.ask("studio.rename", name="ours.yaml", title="Night bus")
    files = stored(tab)
    assert files["night-bus.yaml"] == RULES.replace("Ours", "Night bus") and "ours.yaml" not in files
    assert "extends: night-bus.yaml  # by its bare name" in files["more.yaml"]
    assert "for: ../night-bus.yaml" in files["maps/bay.yaml"] and "translations/night-bus.es.yaml" in files
    assert statuses(tab, "night-bus.yaml") == ["passed"] * 2 and "ours.yaml" not in other.texts()
    undo(tab)
    assert stored(tab) == FILES and "ours.yaml" in other.texts()


@pytest.mark.parametrize(
    ("title", "name"), [("More", "more-2.yaml"), ("London", "my-london.yaml"), ("OURS", "ours.yaml")]
)
def test_a_new_name_takes_the_place_of_no_other_file(tab, title, name):
    tab.ask("studio.rename", name="ours.yaml", title=title)
    assert f"name: {title}\n" in stored(tab)[name] and len(stored(tab)) == len(FILES)


def test_a_copy_credits_its_original_and_a_faulty_file_is_copied_as_it_is(tab):
    tab.ask("studio.copy", name="ours.yaml", title="Mine")
    assert "credits: Based on Ours (By Ann)." in stored(tab)["mine.yaml"]
    undo(tab)
    assert stored(tab) == FILES
    tab.type("ours.yaml", faulty := RULES + "  - [")
    tab.ask("studio.copy", name="ours.yaml", title="Mine")
    assert stored(tab)["mine.yaml"] == faulty


def test_a_deletion_says_what_it_takes_and_breaks_and_is_undone(tab):
    tab.studio.folder.write({"checks/own.yaml": b"format: 2\ngame: ours\nchecks: {A: [{score: 5}]}\n"})
    assert tab.ask("studio.deletion", name="ours.yaml") == {
        "own": ["checks/own.yaml", "translations/ours.es.yaml"],
        "dependants": ["checks/all.yaml", "maps/bay.yaml", "more.yaml"],
    }
    before = stored(tab)
    tab.ask("studio.delete", name="ours.yaml")
    assert set(stored(tab)) == {"checks/all.yaml", "maps/bay.yaml", "more.yaml"}
    undo(tab)
    assert stored(tab) == before


def test_undoing_erases_no_later_work(tab):
    tab.ask("studio.copy", name="ours.yaml", title="Mine")
    offered = tab.ask("studio.contents")["undoable"]
    tab.type("mine.yaml", RULES)
    with pytest.raises(LineworkError, match=r"mine\.yaml has changed since"):
        tab.ask("studio.undo_files", change=offered.id)
    assert tab.ask("studio.contents")["undoable"] is None and stored(tab)["mine.yaml"] == RULES


def test_a_failing_check_is_shown_updated_and_deleted(tab):
    tab.type("ours.yaml", RULES.replace("5", "6"))
    kept, by_hand = outcomes(tab).values()
    assert kept["findings"][0].startswith("The score of player 1, total: the check expects 7. Now: 8")
    assert (kept["can_update"], by_hand["status"], by_hand["can_update"]) == (True, "failed", False)
    assert tab.ask("studio.show_check", file="ours.yaml", check=KEPT)["scores"] == [8]
    tab.ask("studio.update_check", file="ours.yaml", check=KEPT)
    assert statuses(tab) == ["passed", "failed"] and "# kept" in stored(tab)["checks/all.yaml"]
    tab.ask("studio.delete_check", file="ours.yaml", check=KEPT)
    assert list(outcomes(tab)) == ["By hand"]
    for _ in range(2):
        tab.ask("studio.undo_files", change=tab.ask("studio.checks", file="ours.yaml")["undoable"].id)
    assert stored(tab)["checks/all.yaml"] == CHECK


def test_an_updated_check_stops_before_a_move_that_is_now_refused(tab):
    tab.type("ours.yaml", RULES + "actions: {draw: {require: {new short: {rule: section.length < 2, else: Far.}}}}\n")
    tab.ask("studio.update_check", file="ours.yaml", check=KEPT)
    assert outcomes(tab)["ours after move 2"]["status"] == "passed"


def test_a_pack_warns_of_failing_checks_and_remembers_its_version(tab):
    def pack(version, **more):
        return tab.ask("studio.export_pack", file="ours.yaml", author="Ann", licence="CC0-1.0", version=version, **more)

    assert tab.ask("studio.pack_plan", file="ours.yaml") == {"version": "1.0", "last": None}
    with pytest.raises(LineworkError, match="numbers with dots"):
        pack("new")
    with zipfile.ZipFile(io.BytesIO(b64decode(pack("2.9")["download"]["base64"]))) as made:
        assert b"2.9" in made.read("ours/pack.yaml") and b"../variants/ours.yaml" in made.read("ours/checks/all.yaml")
    assert Tab(tab).ask("studio.pack_plan", file="ours.yaml")["version"] == "2.9"
    tab.type("ours.yaml", RULES.replace("5", "6"))
    assert tab.ask("studio.pack_plan", file="ours.yaml")["version"] == "2.10"
    assert pack("2.10") == {"kept": "", "download": None, "failing": ["ours after move 3", "By hand"]}
    assert pack("2.10", anyway=True)["download"]
    tab.ask("studio.rename", name="ours.yaml", title="Theirs")
    assert Tab(tab).ask("studio.pack_plan", file="theirs.yaml")["last"].version == "2.10"
