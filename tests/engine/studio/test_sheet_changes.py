"""Designing the printed sheet from the choices that the studio offers."""

import pytest
from studio_edits import change_rules
from support import sampled

from linework.engine.core.source.writing.dumper import dump
from linework.engine.errors import UsageError
from linework.engine.studio.sheet_view import printed_sheet_view
from linework.engine.table.setup import Setup

FERRIES = """format: 2
name: Ferries
players: {min: 1, max: 2}
map: {name: Sound, grid: "? ? ?", links: [], routes: {red: {path: A1-B1-C1, fare: 2}}}
state: {players: {sailed: set of routes}}
prompts: {sail: Choose a route.}
flow: {sail: {ask: players, to: sail}}
actions: {sail: {at: sail, choose: {route: routes}, effect: player.sailed += route}}
scoring: {fares: sum(route.fare for route in player.sailed)}
"""
BYWAYS = "format: 2\nextends: byways\nname: Ours\n"


def view(draft):
    return printed_sheet_view(draft.game(Setup()), draft.overlay())


def add(draft, label, form, rows, formula):
    change_rules(draft, {"do": "add_sheet_part", "label": label, "form": form, "rows": rows, "formula": formula})


def test_parts_are_added_placed_and_printed_and_leave_no_trace(opened):
    draft = opened(BYWAYS)
    add(draft, "Squares {used}", "track", "", "28")
    change_rules(draft, {"do": "sheet_part", "name": "squares_used", "key": "filled", "text": "count(player.filled)"})
    change_rules(draft, {"do": "place_on_sheet", "name": "squares_used", "side": "right"})
    change_rules(draft, {"do": "drop_sheet_part", "name": "round"})
    change_rules(draft, {"do": "sheet_setting", "key": "sideways", "value": True})
    shown = view(draft)
    (part,) = (each for each in shown["blocks"] if each["name"] == "squares_used")
    assert (part["label"], part["side"], shown["removed"]) == ("Squares {used}", "right", ["round"])
    assert part["values"]["filled"] in dict(part["offers"]["fills"])
    assert "Squares {used}" in shown["pages"][0] and 'width="297mm"' in shown["pages"][0]
    change_rules(draft, {"do": "drop_sheet_part", "name": "squares_used"})
    change_rules(draft, {"do": "restore_sheet_part", "name": "round"})
    change_rules(draft, {"do": "sheet_setting", "key": "sideways", "value": False})
    assert draft.document.text == BYWAYS


@pytest.mark.thorough
def test_a_column_of_the_games_own_table_is_taken_out_and_put_back(opened):
    draft = opened(first := "format: 2\nextends: metromania\nname: Ours\n")
    for formula, on in ("who.turns", True), ("who.points", False):
        change_rules(draft, {"do": "sheet_column", "name": "companies", "formula": formula, "on": on})
    assert view(draft)["blocks"][0]["columns"] == ["who.company.name", "who.turns"]
    for formula, on in ("who.turns", False), ("who.points", True):
        change_rules(draft, {"do": "sheet_column", "name": "companies", "formula": formula, "on": on})
    assert draft.document.text == first
    with pytest.raises(UsageError, match="no longer on the sheet"):
        change_rules(draft, {"do": "drop_sheet_part", "name": "nothing"})


@pytest.mark.parametrize("game", sampled(["ferries.yaml", "london", "wayleave"], every=3))
def test_all_that_is_on_offer_can_be_printed(opened, game):
    opened(FERRIES, "ferries.yaml")
    draft = opened(first := f"format: 2\nextends: {game}\nname: Ours\n")
    parts = []
    for offers in view(draft)["offers"]:
        keys = {"boxes": "sizes", "filled": "fills", "at": "places"}
        found = [{"boxes": 1, key: formula} for key, name in keys.items() for formula, _ in offers[name][:20]]
        found += [{"arrows": formula} for formula, _ in offers["arrows"]]
        found += [{"table": {"value": f"{{{formula}}}"}} for formula, _ in offers["fills"][:1] + offers["sizes"][:1]]
        parts += [each | {"for": offers["rows"]} if offers["rows"] else each for each in found]
    draft = opened(first + dump({"display": {"sheet": {"parts": {f"new p{n}": part for n, part in enumerate(parts)}}}}))
    assert parts and not draft.faults(Setup()) and view(draft)["pages"]
