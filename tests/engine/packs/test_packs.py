import json
import stat
import zipfile
from pathlib import Path

import pytest
from killing import is_killed_at
from typer.testing import CliRunner

from linework.cli.main import app
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import bundled_packs, catalogue, installed_packs
from linework.engine.errors import DefinitionError, Fault, UsageError
from linework.engine.files import limits
from linework.engine.files.archive import folder_files, zip_files
from linework.engine.files.workspace import home
from linework.engine.formats.editions import substance_hash
from linework.engine.packs import store
from linework.engine.packs.build import build
from linework.engine.packs.pack import check_pack, pack_faults

MANIFEST = "format: 1\nname: seaside\nversion: 1.10\nauthor: The Linework project\nlicence: CC0-1.0\nplay: tide\n"
TIDE = "format: 1\nextends: london\nname: Tide\nmap: harbour\nscoring: {line: {river: 0}}\n"
HARBOUR = "format: 1\nextends: london\nname: Harbour\nmarks: {tourist_sites: A1 B2 J10 A10 J1}\n"
FILES = {"pack.yaml": MANIFEST, "variants/tide.yaml": TIDE, "maps/harbour.yaml": HARBOUR}


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def folder(changes=(), name="work"):
    for inner, text in {**FILES, **dict(changes)}.items():
        Path(name, inner).parent.mkdir(parents=True, exist_ok=True)
        Path(name, inner).write_text(text, encoding="utf-8")
    return Path(name)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile("p.zip", "w", method) as archive:
        for inner, text in files.items():
            archive.writestr(inner, text)
    return Path("p.zip")


def titles(reference):
    definition = load_definition(reference)
    return definition.rules.text("name"), definition.map.text("name")


def home_files():
    """Without the notes of checks that passed, which are only a cache."""
    return {path: path.read_bytes() for path in home().rglob("*") if path.is_file() and path.suffix != ".clean"}


def test_build_install_play_and_remove():
    archive = build(check_pack(folder({".git/config": "", "README.txt": "Hello"})))
    assert archive == Path("seaside-1.10.zip")
    assert zipfile.ZipFile(archive).namelist() == sorted(f"seaside/{inner}" for inner in [*FILES, "README.txt"])
    store.install(check_pack(archive))
    assert {titles(name) for name in ("seaside", "tide", "seaside/tide", "Seaside/TIDE")} == {("Tide", "Harbour")}
    assert titles("harbour") == ("Next Station: London", "Harbour")
    assert ("map", "seaside/harbour", "london") in [(entry.kind, entry.name, entry.game) for entry in catalogue()]
    assert store.remove("seaside").version == "1.10"
    assert list((home() / "packs").iterdir()) == []
    with pytest.raises(UsageError, match="no game or variant"):
        load_definition("tide")


def test_building_again_gives_the_same_bytes():
    first = build(check_pack(folder()), Path("work")).read_bytes()
    assert build(check_pack(folder()), Path("work")).read_bytes() == first


@pytest.mark.parametrize("output", ["work/pack.yaml", "work/pack.yaml/p.zip"])
def test_a_wrong_output_loses_nothing(output):
    with pytest.raises(UsageError):
        build(check_pack(folder()), Path(output))
    assert Path("work/pack.yaml").read_text() == MANIFEST


@pytest.mark.parametrize("path", ["work", "p.zip"])
def test_a_pack_plays_from_its_path(path):
    changes = {"variants/tide.yaml": TIDE.replace("harbour", "seaside/harbour")}
    folder(changes), zipped(FILES | changes)
    assert titles(path) == titles(f"{path}/variants/tide.yaml") == ("Tide", "Harbour")
    assert titles(f"{path}/harbour") == ("Next Station: London", "Harbour")
    assert load_definition("london", map=path).map_sources[-1].name == str(Path(path, "maps/harbour.yaml"))
    with pytest.raises(UsageError, match="Did you mean 'harbour'"):
        load_definition(f"{path}/harbor")
    assert not home_files()


def test_a_pack_with_no_default_lists_the_choices():
    with pytest.raises(UsageError, match="work/tide, work/harbour"):
        load_definition(folder({"pack.yaml": MANIFEST.replace("play: tide\n", "")}))


@pytest.mark.parametrize(
    "files",
    [
        {f"My pack/{inner}": text for inner, text in FILES.items()}
        | {"My pack/": "", "__MACOSX/My pack/._pack.yaml": "\0", "My pack/.DS_Store": "\0"},
        {f"a\\b\\{inner}".replace("/", "\\"): text.encode("utf-16") for inner, text in FILES.items()}
        | {"a\\b\\Thumbs.db": "\0"},
        {f"./{inner}": text for inner, text in FILES.items()},
    ],
    ids=["finder", "explorer", "shell"],
)
def test_zips_as_file_managers_make_them(files):
    assert set(check_pack(zipped(files)).files) == set(FILES)
    assert titles("p.zip") == ("Tide", "Harbour")


def link_entry():
    entry = zipfile.ZipInfo("maps/link.yaml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"../out.yaml": ""}, "outside the pack"),
        ({"maps\\..\\..\\out.yaml": ""}, "outside the pack"),
        ({"/out.yaml": ""}, "outside the pack"),
        ({"C:out.yaml": ""}, "outside the pack"),
        ({link_entry(): "../../out.yaml"}, "is a link"),
        ({"maps/nul.yaml": ""}, "not every computer"),
        ({"maps/a\x1b[2J.yaml": ""}, "a␛"),
        ({"maps/Harbour.yaml": ""}, "one name on some computers"),
        ({"maps": ""}, "one name on some computers"),
        ({"big.txt": bytes(limits.PACK_BYTES)}, "limit of 20 MB"),
        ({f"{n}.txt": "" for n in range(limits.PACK_FILES)}, "limit of 500 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_before_anything_is_written(extra, cause, tmp_path):
    with pytest.raises(DefinitionError, match=cause):
        check_pack(zipped(FILES | extra))
    assert [path.name for path in tmp_path.iterdir()] == ["p.zip"]


def test_zips_that_are_no_pack():
    for files, cause in [
        ({"a.txt": ""}, "holds no pack.yaml"),
        ({"a/pack.yaml": "", "b/pack.yaml": ""}, "more than one"),
    ]:
        with pytest.raises(DefinitionError, match=cause):
            check_pack(zipped(files))
    with pytest.raises(DefinitionError, match="compression"):
        check_pack(zipped(FILES, zipfile.ZIP_BZIP2))


@pytest.mark.thorough
def test_a_zip_damaged_at_any_byte_is_read_whole_or_refused():
    clean, refused = zipped(FILES).read_bytes(), 0
    for at in range(len(clean)):
        for data in (clean[:at], clean[:at] + bytes([clean[at] ^ 0xFF]) + clean[at + 1 :]):
            Path("p.zip").write_bytes(data)
            try:
                assert zip_files(Path("p.zip")).items() <= {k: text.encode() for k, text in FILES.items()}.items()
            except DefinitionError:
                refused += 1
    assert refused > len(clean)


@pytest.mark.parametrize("line", ["extends: ../../out.yaml", "extends: {out}", "extends: london\nmap: ../../out.yaml"])
def test_a_pack_reads_nothing_outside_itself(line):
    Path("out.yaml").write_text("format: 1\nextends: london\n")
    pack = folder({"variants/tide.yaml": "format: 1\n" + line.format(out=Path("out.yaml").resolve())})
    for attempt in (load_definition, check_pack):
        with pytest.raises(DefinitionError, match="outside this pack"):
            attempt(pack)


def test_a_link_does_not_lead_out_of_a_pack():
    pack = folder()
    (pack / "maps/harbour.yaml").rename("out.yaml")
    (pack / "maps/harbour.yaml").symlink_to(Path("out.yaml").resolve())
    for attempt in (load_definition, check_pack):
        with pytest.raises(DefinitionError, match="is a link"):
            attempt(pack)


def test_a_pack_does_not_lean_on_another_installed_pack():
    store.install(check_pack(folder()))
    changes = {
        "pack.yaml": MANIFEST.replace("seaside", "other"),
        "variants/more.yaml": "format: 1\nextends: seaside/tide",
    }
    with pytest.raises(DefinitionError, match="its own files and bundled ones"):
        check_pack(folder(changes, "other"))


def test_a_packs_file_may_name_its_own_pack():
    folder({"variants/more.yaml": "format: 1\nextends: seaside"})
    assert titles("work/more") == ("Tide", "Harbour")


def test_a_name_in_two_packs_needs_its_pack():
    store.install(check_pack(folder()))
    store.install(check_pack(folder({"pack.yaml": MANIFEST.replace("seaside", "other")})))
    with pytest.raises(UsageError, match="Choose from: other/tide, seaside/tide"):
        load_definition("tide")
    assert load_definition("other/tide").map_sources[-1].path.is_relative_to(home() / "packs" / "other")


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"variants/tide.yaml": TIDE.replace("river", "rivr")}, "tide.yaml:5:18: There is no 'rivr'"),
        ({"maps/harbour.yaml": HARBOUR + "gird: x"}, "harbour.yaml:5:1: 'gird'"),
        ({"pack.yaml": MANIFEST.replace("licence", "license")}, "Did you mean 'licence'?"),
        ({"pack.yaml": MANIFEST.replace("seaside", "../up")}, "pack.yaml:2:7: A pack's name is one word"),
        ({"pack.yaml": MANIFEST.replace("tide", "tied")}, "pack.yaml:6:7: work has no game 'tied'"),
        ({"variants/town.yaml": HARBOUR}, "Move it to the folder 'maps'"),
        ({"checks/deep/a.yaml": "format: 1\nformat: 1"}, "a.yaml:2:1: The key 'format' is repeated"),
        ({"variants/Tide.yml": TIDE}, "go by the same name"),
        ({"variants/tide.yaml": "format: 1\nextends: .draft.yaml", "variants/.draft.yaml": TIDE}, "There is no file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_pack(changes, fault):
    (found,) = pack_faults(folder(changes))
    assert fault in str(found)
    assert str(found).startswith("work")


def test_the_validator_sees_every_playable_file_and_its_warnings_do_not_refuse():
    checked = check_pack(folder(), lambda path: [Fault(path.name, warning=True)])
    assert [fault.message for fault in checked.warnings] == ["tide.yaml", "harbour.yaml"]
    with pytest.raises(DefinitionError, match=r"harbour\.yaml"):
        check_pack(folder(), lambda path: [Fault(path.name)])


def test_an_installed_pack_gives_way_only_when_told():
    store.install(check_pack(folder({"old.txt": ""}, "old")))
    store.install(check_pack(Path("old")))
    before, older = home_files(), check_pack(folder({"pack.yaml": MANIFEST.replace("1.10", "1.9")}))
    with pytest.raises(UsageError, match=r"version 1\.10.*--replace"):
        store.install(older)
    assert home_files() == before
    assert store.install(older, replace=True).version == "1.9"
    assert set(folder_files(installed_packs()[0])) == set(FILES)


@pytest.mark.parametrize("step", ["open", "rename"])
def test_a_failed_install_leaves_the_old_pack(step, monkeypatch):
    store.install(check_pack(folder()))
    before, newer = home_files(), check_pack(folder({"new.txt": ""}))
    real = getattr(Path, step)

    def failing(path, *arguments, **settings):
        if "xb" in arguments or path.parent.name == "new":
            raise OSError(28, "No space left on device")
        return real(path, *arguments, **settings)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises(DefinitionError, match="No space left"):
        store.install(newer, replace=True)
    assert home_files() == before


@pytest.mark.thorough
def test_a_kill_at_any_step_of_a_replacement_leaves_one_pack_or_the_other_whole():
    old, new = check_pack(folder()), check_pack(folder({"pack.yaml": MANIFEST + "# 2\n", "new.txt": ""}, "other"))
    found = []
    while True:
        store.install(old, replace=True)
        if not is_killed_at(len(found), lambda: store.install(new, replace=True)):
            break
        (installed,) = installed_packs()
        found.append([old.files, new.files].index(folder_files(installed)))
    assert found == sorted(found) and set(found) == {0, 1}
    assert [path.name for path in (home() / "packs").iterdir()] == ["seaside"]


def test_bundled_names_are_safe():
    with pytest.raises(DefinitionError, match="comes with Linework"):
        store.install(check_pack(folder({"pack.yaml": MANIFEST.replace("seaside", "London")})))
    with pytest.raises(UsageError, match="cannot be removed"):
        store.remove(bundled_packs()[0].name)
    with pytest.raises(UsageError, match=r"No pack '\.\.'"):
        store.remove("..")


def test_a_damaged_pack_is_listed_and_can_be_removed():
    installed = store.install(check_pack(folder())).folder
    for inner in FILES:
        (installed / inner).write_text("a: [")
    assert "Cannot be read" in store.all_packs()[-1].about
    assert "Cannot be read" in catalogue()[-1].about
    store.remove("seaside")
    assert installed_packs() == []


def run(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output if status else result.stdout


@pytest.mark.thorough
def test_a_fault_in_a_formula_stops_a_build_and_an_install():
    folder({"variants/tide.yaml": TIDE.replace("river: 0", "river: count(line.sectons)")})
    for command in ("build", "install"):
        assert "tide.yaml:5:36" in run("pack", command, "work", status=1)
    assert (home_files(), list(Path().glob("*.zip"))) == ({}, [])


@pytest.mark.thorough
def test_the_commands_show_an_authors_words_as_text():
    sly = '"[bold]x[/] \\e[2J"'
    folder(
        {"pack.yaml": MANIFEST.replace("The Linework project", sly), "variants/tide.yaml": TIDE.replace("Tide", sly)}
    )
    assert json.loads(run("pack", "build", "work", "--json"))["path"] == "seaside-1.10.zip"
    assert "linework play seaside/tide" in run("pack", "install", "seaside-1.10.zip")
    for output in (run("pack", "list"), run("list"), run("show", "tide")):
        assert "[bold]x[/]" in output
        assert "\x1b" not in output
    assert "seaside/tide" in [entry["name"] for entry in json.loads(run("list", "--json"))]
    assert json.loads(run("show", "tide", "--json"))["origins"]["scoring.line.river"].endswith("tide.yaml:5:25")
    assert run("pack", "remove", "seaside") == "Removed seaside 1.10.\n"


def test_what_show_prints_is_the_same_game():
    Path("flat.yaml").write_text(run("show", str(folder())), encoding="utf-8")
    flat, packed = load_definition("flat.yaml"), load_definition("work")
    assert substance_hash(flat) == substance_hash(packed)
    assert "From the pack seaside 1.10, by The Linework project (CC0-1.0)." in flat.credits.text
