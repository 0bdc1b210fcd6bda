"""The studio's requests, and the studio in a real browser, worked without typing YAML."""

import json
import re
import shutil

import pytest
from browsing import DESKTOP
from playwright.sync_api import expect
from serving import Refused, play_out
from studio_browsing import Maker, studio_server
from support import ROOT
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.files.workspace import home

VARIANT = "format: 1\nextends: london\nname: Ours\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "made").mkdir()
    return tmp_path / "made"


@pytest.fixture
def studio(menu, folder):
    yield (server := studio_server(menu, folder))
    server.stop()


def test_a_guest_can_do_nothing_in_the_studio(studio, folder):
    (folder / "ours.yaml").write_text(VARIANT)
    guest = studio.client()
    requests = [name for name in studio.lobby.handlers if name.startswith("studio.")]
    for name in requests:
        with pytest.raises(Refused, match="Only the person who started"):
            guest.ask(name, file="ours.yaml", text="", revision=1, how="variant", game="london", title="Theirs")
    assert len(requests) > 10 and [path.read_text() for path in folder.iterdir()] == [VARIANT]


def test_the_studio_offers_the_players_and_options_that_any_menu_does(studio, folder):
    (folder / "ours.yaml").write_text(VARIANT)
    host = studio.host()
    own, usual = host.ask("studio.inspect", file="ours.yaml")["game"], host.ask("offer", choice={"game": "london"})
    assert all(own[key] == usual[key] and own[key] for key in ("counts", "options", "bots"))


def test_a_draft_is_measured_against_the_game_that_it_extends(studio, folder):
    (folder / "ours.yaml").write_text(VARIANT + "scoring: {new gift: 100}\n")
    measured = studio.host().ask("studio.measure", file="ours.yaml", games=12, bot="random")
    against = measured["sections"][0]
    changes = {row["label"]: (row["figures"][-1], row["verdict"]) for row in against["table"]["rows"]}
    assert against["title"] == "Against Next Station: London"
    assert changes["Gift"] == changes["Total"] == ("+100.00 ± 0.00", "more than noise")
    assert changes["Line"] == ("0", "the same")
    assert max(measured["heat"].values()) == 1


@pytest.mark.thorough
def test_the_bots_practise_one_at_a_time_and_then_give_the_verdict(studio, folder):
    for name in ("turns.yaml", "gold-rush.yaml"):
        shutil.copy(ROOT / "tests/engine/simulation/small_games" / name, folder)
    host = studio.host()
    assert host.ask("studio.practise", file="gold-rush.yaml", step=0) == 6
    measured = host.ask("studio.measure", file="gold-rush.yaml", games=60, bot="practised")
    remarks = [remark["text"] for section in measured["sections"] for remark in section["remarks"]]
    assert any(each.startswith("The move Stone is never worth playing") for each in remarks)


def test_a_trial_game_follows_the_draft_and_is_kept_only_as_a_check(studio, folder):
    (folder / "ours.yaml").write_text(VARIANT)
    host = studio.host()
    host.enter(host.ask("studio.try_out", file="ours.yaml"))
    for _ in range(6):
        table = studio.lobby.rooms._open[host.table].table
        host.play("move", move=table.state.legal_moves()[0].text, revision=table.revision)
    row = {"do": "sentence", "sort": "score", "path": [], "title": "Gift"}
    row["picks"] = {"rule/SCORE": "Score {N=5}", "rule/SCORE/N": "100"}
    host.ask("studio.edit", file="ours.yaml", rule=row, revision=host.ask("studio.look", file="ours.yaml")["revision"])
    followed = studio.lobby.rooms._open[host.ask("studio.try_out", file="ours.yaml")["table"]].table
    assert followed.state.scores[0] == table.state.scores[0] + 100
    check = host.ask("studio.check", file="ours.yaml")
    assert CliRunner().invoke(app, ["check", str(folder / check)]).exit_code == 0
    assert not list(home().rglob("*.yaml"))


def test_the_game_that_is_kept_as_a_check_is_the_one_on_show(studio, folder):
    (folder / "ours.yaml").write_text(VARIANT + "flow: {rounds: {until: round == 1}}\n")
    host = studio.host()
    host.enter(host.ask("studio.try_out", file="ours.yaml"))
    play_out([host])
    host.enter({"table": host.ask("rematch")})
    host.move(), host.move()
    assert host.ask("studio.check", file="ours.yaml", table=host.table) == "checks/ours-after-move-2.yaml"
    studio.host().ask("studio.try_out", file="ours.yaml", afresh=True)  # from another tab
    host.move()
    assert host.ask("studio.check", file="ours.yaml", table=host.table) == "checks/ours-after-move-3.yaml"


def test_a_pack_replaces_only_the_last_one_from_the_same_draft(studio, folder):
    def made(file, author):
        return studio.host().ask("studio.export_pack", file=file, author=author, licence="CC0-1.0")["kept"]

    for name in ("ours.yaml", "Bo/ours.yaml"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(VARIANT)
    with pytest.raises(Refused, match="Say who made it"):
        made("ours.yaml", "Your name")
    theirs = folder / made("Bo/ours.yaml", "Bo")
    first = theirs.read_bytes()
    assert [made("ours.yaml", author) for author in ("Ann", "Anne")] == ["to-share/ours-2.zip"] * 2
    with (folder / "to-share/ours-2.zip").open("ab") as file:
        file.write(b"changed by hand")
    (folder / "to-share/ours-3.zip").write_bytes(b"holiday photos")
    assert made("ours.yaml", "Ann") == "to-share/ours-4.zip"
    assert (theirs.read_bytes(), (folder / "to-share/ours-3.zip").read_bytes()) == (first, b"holiday photos")
    assert (folder / "to-share/ours-2.zip").read_bytes().endswith(b"changed by hand")


@pytest.mark.thorough
def test_a_site_has_the_numbers_that_were_set_and_a_folder_of_its_own(studio, folder):
    options = "options: {new gift: {default: 2, min: 0, max: 9}, new kind: false}\n"
    (folder / "ours.yaml").write_text(f"{VARIANT}players: {{max: 1}}\n{options}scoring: {{new gift: options.gift}}\n")
    (theirs := folder / "to-share/ours-site/index.html").parent.mkdir(parents=True)
    theirs.write_text("Our club")
    made = studio.host().ask("studio.export_site", file="ours.yaml", options={"gift": 7, "kind": True})
    assert (made["kept"], theirs.read_text()) == ("to-share/ours-site-2", "Our club")
    (game,) = json.loads((folder / made["kept"] / "site.json").read_bytes())["games"]
    assert {(each["options"]["gift"], each["options"]["kind"]) for each in game["programs"]} == {(7, False), (7, True)}


def test_only_what_the_studio_lists_can_be_named(studio, folder):
    (folder.parent / "outside.yaml").write_text(VARIANT)
    host = studio.host()
    with pytest.raises(Refused, match="not in the studio's folder"):
        host.ask("studio.look", file="../outside.yaml")
    with pytest.raises(Refused, match="to start from"):
        host.ask("studio.create", how="variant", game="../outside.yaml", title="Mine")


@pytest.mark.thorough
def test_a_map_is_drawn_a_rule_changed_and_the_draft_played_measured_and_packed(studio, folder, person):
    maker = Maker(person(DESKTOP), studio.link)
    page = maker.page
    maker.begin("Draw a map", "Our town")
    for symbol, spots in {"Circle": [(1, 1), (8, 8)], "Square": [(8, 1), (4, 4)], "Triangle": [(1, 8), (5, 5)]}.items():
        maker.use("Stations", symbol)
        for spot in spots:
            maker.drag(spot)
    expect(page.locator(".sketch .station")).to_have_count(10)
    maker.use("River")
    maker.drag((-0.5, 4.4), (4.5, 4.6), (9.5, 4.4))
    maker.use("Marks", "Tourist sites")
    maker.drag((1, 1))
    maker.use("Districts", "New")
    maker.drag((4, 4), (5, 5))
    maker.use("Erase")
    maker.drag((3, 3))
    maker.person.sees("The green pencil needs a departure station.")
    page.get_by_label("Undo").click()
    maker.use("Move")
    maker.drag((8, 8))
    page.get_by_label("Name of I9").fill("Gull Point")
    page.keyboard.press("Enter")
    expect(page.locator(".sketch .label")).to_have_text("Gull Point")

    page.get_by_label("All files").click()
    maker.begin("Change the rules", "Deep water")
    page.locator(".heading select").select_option(label="Our town")
    page.get_by_label("River: 2").fill("6")
    page.keyboard.press("Enter")
    page.get_by_label("River: 6").wait_for()
    maker.wait()
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text("Our town")
    maker.play(5)
    maker.person.press("Keep as a check")
    maker.person.sees("Kept as a check")
    maker.tab("Measure")
    page.get_by_label("Played by").select_option("greedy")
    expect(page.locator(".report .headline")).to_contain_text(re.compile(r"\d+\.\d"))
    maker.person.press("Hand it on")
    page.get_by_label("Your name").fill("Ann")
    with page.expect_download() as download:
        maker.person.press("Make the pack")
    download.value.save_as(folder.parent / "deep-water.zip")

    runner = CliRunner()
    assert runner.invoke(app, ["pack", "install", str(folder.parent / "deep-water.zip")]).exit_code == 0
    played = runner.invoke(app, ["play", "deep-water", "--plain", "--no-save", "--seed", "1"], input="1\n" * 100)
    assert played.exit_code == 0 and "Total" in played.stdout
    game = linework.load("deep-water")
    assert (len(game.board.points), len(game.board.regions["districts"]), "river" in game.board.borders) == (
        10,
        5,
        True,
    )
    assert game.definition.rules.mapping("scoring").mapping("line").text("river").startswith("6 *")


@pytest.mark.thorough
def test_formulas_the_text_and_edits_from_outside(studio, folder, person):
    (folder / "ours.yaml").write_text(VARIANT)
    maker = Maker(person(DESKTOP), studio.link)
    page = maker.page
    page.get_by_role("link", name="Ours").click()
    page.get_by_label("Formulas of River").click()
    page.get_by_label("River", exact=True).fill("count(line.sek")
    maker.person.sees("The formula stops too soon.")
    page.keyboard.press("Backspace")
    page.get_by_role("option", name="sections").wait_for()
    for key in ("Enter", ")"):
        page.keyboard.press(key)
    maker.person.sees(re.compile("In a sample game: .*green: "))
    page.keyboard.press("Enter")
    maker.tab("File")
    text = page.get_by_label("The file's text")
    expect(text).to_have_value(re.compile(r"river: count\(line.sections\)"))
    (folder / "ours.yaml").write_text(VARIANT + "about: From outside.\n")
    expect(page.get_by_label("In a sentence")).to_have_value("From outside.")
    text.fill(VARIANT + "scoring: {new oops: [}\n")
    page.locator(".file-pane .line.error").wait_for()
    page.reload()
    maker.person.sees("Line 4")
    assert "oops" in (folder / "ours.yaml").read_text() and len(list(folder.iterdir())) == 1


def contents(folder):
    return {path.name: path.read_text() for path in folder.glob("*.yaml")}


@pytest.mark.thorough
def test_what_is_typed_during_a_restart_is_saved_and_so_is_an_edit_from_outside(menu, folder, person):
    (folder / "ours.yaml").write_text(VARIANT)
    studio = studio_server(menu, folder)
    try:
        maker = Maker(person(DESKTOP), studio.link)
        maker.page.get_by_role("link", name="Ours").click()
        maker.play(1)
        maker.tab("File")
        studio.stop()
        (folder / "ours.yaml").write_text(theirs := VARIANT + "about: From outside.\n")
        maker.page.get_by_label("The file's text").fill(mine := VARIANT + "about: Typed here.\n")
        maker.person.sees("Not saved yet")
        studio = studio_server(menu, folder, studio.port)
        maker.person.sees("That version is kept as ours-other-version.yaml")
        assert contents(folder) == {"ours.yaml": mine, "ours-other-version.yaml": theirs}
        maker.tab("Play")
        maker.page.frame_locator("iframe").get_by_text("pencil for round 1").first.wait_for()
        maker.person.faults[:] = [each for each in maker.person.faults if "WebSocket is already" not in each]
    finally:
        studio.stop()


@pytest.mark.thorough
def test_a_formula_that_is_being_typed_does_not_replace_an_edit_from_outside_unseen(studio, folder, person):
    (folder / "ours.yaml").write_text(VARIANT)
    maker = Maker(person(DESKTOP), studio.link)
    page = maker.page
    page.get_by_role("link", name="Ours").click()
    page.get_by_label("Formulas of River").click()
    page.get_by_label("River", exact=True).fill("41")
    (folder / "ours.yaml").write_text(theirs := VARIANT + "scoring: {line: {river: 42}}\n")
    while not any("river: 42" in str(message) for message in maker.person.received):
        page.wait_for_timeout(100)
    page.keyboard.press("Enter")
    maker.person.sees("That version is kept as")
    assert contents(folder) == {"ours.yaml": theirs.replace("42", "41"), "ours-other-version.yaml": theirs}


@pytest.mark.thorough
def test_after_a_rematch_the_new_game_is_kept_as_a_check(studio, folder, person):
    one_round = "flow: {rounds: {until: round == 1}}\n"
    (folder / "ours.yaml").write_text(VARIANT + one_round + "define: {round_over: turn == 1}\n")
    maker = Maker(person(DESKTOP), studio.link)
    maker.page.get_by_role("link", name="Ours").click()
    maker.play(4)  # the order of the pencils, and one section
    game = maker.page.frame_locator("iframe")
    game.get_by_role("button", name="Rematch").press("Enter")  # Playwright misplaces clicks in a zoomed frame
    game.locator(".dock.asked").wait_for()
    maker.person.press("Keep as a check")
    maker.person.sees("Kept as a check")
    assert [path.name for path in (folder / "checks").iterdir()] == ["ours-after-move-0.yaml"]


@pytest.mark.thorough
def test_a_city_s_folder_becomes_a_sheet_and_a_site(studio, folder, person, monkeypatch):
    monkeypatch.setattr("linework.web.site.publishing.MOST_PROGRAMS", 4)  # one for each number of players
    rows = "".join(f"Stop {n},{51 + n * 37 % 60 / 900},{n * 23 % 60 / 600}\n" for n in range(20))
    (files := folder.parent / "dotton").mkdir()
    (files / "stops.csv").write_text(f"name,latitude,longitude\n{rows}")
    (files / "LICENCE").write_text("Free to use.\n")
    maker = Maker(person(DESKTOP), studio.link)
    page = maker.page
    page.get_by_role("button", name="Use a real city").click()
    page.get_by_label("Choose a folder").set_input_files(files)
    page.get_by_label("Stations to pick").fill("12")
    page.get_by_label("Name of the map").fill("Dotton")
    maker.person.sees("Picked 12 of 20 stations")
    added = min({f"Stop {n}" for n in range(20)} - set(page.locator(".places text").all_text_contents()))
    page.locator(".places .pick").first.click()
    page.get_by_label("A station, by name").fill(added.lower())
    page.keyboard.press("Enter")
    dropped = page.get_by_role("button", name="Dropped: ").inner_text().removeprefix("Dropped: ")
    maker.person.sees(f"Kept: {added}")
    maker.person.press("Make the map")
    expect(page.locator(".sketch .station")).to_have_count(12)
    labels = page.locator(".sketch .label").all_text_contents()
    assert added in labels and dropped not in labels
    maker.person.press("Hand it on")
    for button, kept in (("Sheets", "dotton-sheets.pdf"), ("Rulebook", "dotton-rules.pdf")):
        maker.person.press(button)
        maker.person.sees(kept)
        assert (folder / "to-share" / kept).read_bytes().startswith(b"%PDF")
    maker.person.press("Make the site")
    page.get_by_text("dotton-site").wait_for(timeout=300_000)
    assert "Dotton" in (folder / "to-share" / "dotton-site" / "index.html").read_text()


@pytest.mark.thorough
def test_the_studio_passes_axe(studio, folder, person, node_modules):
    maker, found = Maker(person(DESKTOP), studio.link), []

    def check(selector):
        maker.page.wait_for_selector(selector)
        found.extend((selector, *each) for each in maker.person.violations(node_modules))

    check("text=Draw a map")
    maker.begin("Draw a map", "Our town")
    check(".sketch")
    maker.page.get_by_label("All files").click()
    maker.begin("Change the rules", "Deep water")
    check("iframe")
    maker.tab("Measure")
    maker.page.get_by_label("Played by").select_option("random")
    check(".report")
    maker.person.press("Hand it on")
    check("dialog")
    assert found == []
