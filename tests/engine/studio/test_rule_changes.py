"""Changes made in the rulebook, as they come out in a variant's file and in play."""

import json

import pytest
from studio_edits import change_rules

import linework
from linework.engine.core.game.probing import Probe
from linework.engine.core.source.library import catalogue
from linework.engine.studio.draft_game import everything_on
from linework.engine.studio.rule_view import rules_view
from linework.engine.table.messages import to_json
from linework.engine.table.setup import Setup

HEAD = "format: 1\nextends: london  # the game\nname: Ours\n"
VARIANTS = [entry for entry in catalogue() if entry.kind == "variant"]


def view_of(draft):
    return json.loads(to_json(rules_view(draft.game(everything_on(draft.definition())), draft.overlay())))


def entries(group):
    for entry in group:
        yield entry
        yield from entries(entry["entries"])


def numbers(view):
    found = (part for section in view["sections"] for entry in entries(section["entries"]) for part in entry["parts"])
    return [part for part in found if isinstance(part, dict)]


def set_number(draft, number, old, new):
    change_rules(draft, {"do": "number", "path": number["path"], "offset": number["offset"], "old": old, "new": new})


def test_a_number_is_changed_where_it_stands(opened):
    draft = opened(HEAD)
    (river,) = (each for each in numbers(view_of(draft)) if each["path"] == ["scoring", "line", "river"])
    set_number(draft, river, "2", 5)
    assert draft.document.text.startswith(HEAD) and "    river: 5 * count(" in draft.document.text
    assert river | {"text": "5"} in numbers(view_of(draft))
    set_number(draft, river, "5", 2)
    assert draft.document.text == HEAD


@pytest.mark.thorough
@pytest.mark.parametrize("entry", VARIANTS, ids=lambda entry: entry.name)
def test_every_bundled_variant_gets_its_first_bytes_again(opened, folder, entry):
    for part in entry.path.with_suffix("").glob("*.yaml"):
        folder.write({f"{entry.path.stem}/{part.name}": part.read_bytes()})
    draft = opened(first := entry.path.read_bytes())
    found = numbers(view_of(draft))
    for number in (found[0], found[len(found) // 2], found[-1]):
        old = number["text"]
        set_number(draft, number, old, int(old) + 7)
        assert folder.read("draft.yaml") != first
        set_number(draft, number, str(int(old) + 7), int(old))
        assert folder.read("draft.yaml") == first


@pytest.mark.parametrize(
    "path", [["actions", "draw", "require", "no_crossing"], ["scoring", "interchanges"], ["flow", "choose_order"]]
)
def test_a_rule_is_switched_off_and_on(opened, path):
    draft = opened(HEAD)
    change_rules(draft, {"do": "switch", "path": path, "on": False})
    assert [list(each["path"]) for each in view_of(draft)["off"]] == [path]
    change_rules(draft, {"do": "switch", "path": path, "on": True})
    assert draft.document.text == HEAD


@pytest.mark.parametrize(
    ("edit", "path"),
    [
        ("scoring: {interchanges: {two_lines: 7}}", ["scoring", "interchanges"]),
        ("actions: {draw: {require: {new short: {rule: true, else: No.}}}}", ["actions", "draw", "require", "short"]),
        ("flow: {choose_order: {when: solo and options.powers}}", ["flow", "choose_order"]),
    ],
)
def test_a_switch_erases_no_edit_of_its_rule(opened, edit, path):
    draft = opened(text := f"{HEAD}{edit}\n")
    with pytest.raises(linework.UsageError, match="would erase your own change"):
        change_rules(draft, {"do": "switch", "path": path, "on": False})
    assert draft.document.text == text


def test_pieces_and_rows_are_added_and_taken_out(opened):
    draft = opened(HEAD)
    changes = [
        {"do": "copies", "kind": "cards", "piece": "street_circle", "number": 3},
        {"do": "copies", "kind": "cards", "piece": "street_joker", "number": 0},
        {
            "do": "sentence",
            "sort": "objectives",
            "path": [],
            "title": "Far: out",
            "picks": {"rule/FACT": "you play alone"},
        },
        {"do": "sentence", "sort": "score", "path": [], "title": "Head start!", "picks": {"rule/SCORE": "Score {N=5}"}},
    ]
    for change in changes:
        change_rules(draft, change)
    state = draft.game(Setup()).start(0)
    assert [state.evaluate(each) for each in ("count(cards)", "count(objectives)", "score(player)")] == [12, 6, 5]
    cards = {each["name"]: each["copies"] for each in view_of(draft)["pieces"]["cards"]}
    assert (cards["street_circle"], cards["street_joker"], cards["switch"]) == (3, 0, 1)
    for change in (
        changes[0] | {"number": 1},
        changes[1] | {"number": 1},
        {"do": "copies", "kind": "objectives", "piece": "far_out", "number": 0},
        {"do": "take_out", "path": ["scoring", "head_start"]},
    ):
        change_rules(draft, change)
    assert draft.document.text == HEAD


def test_a_formula_is_tried_with_the_names_of_its_place():
    state = linework.load("london").start(1)
    for _ in range(8):
        state.play(state.legal_moves()[0])
    row = Probe(state, ("scoring", "line", "river"))
    assert row.check("districts + count(line.sections)").values == [
        f"green: {state.score_sheet().rows[0]['districts'] + state.evaluate('count(line.sections)')}"
    ]
    fault = row.check("2 * count(line.sektions)").fault
    assert (fault.place.column, fault.hint) == (16, "Did you mean 'sections'?")
    assert "sections" in row.names("line") and {"districts", "count", "visited"} <= set(row.names())
    rule = Probe(state, ("actions", "draw", "require", "no_crossing", "rule"))
    assert rule.check("section.length > 0").values == [f"{state.legal_moves()[0]}: true"]
    assert "true or false" in rule.check("section.length").fault.message


@pytest.mark.parametrize(("format", "key"), [(1, "let"), (2, "define")])
def test_an_actions_helper_is_changed_in_the_words_of_the_files_format(opened, format, key):
    head = f"format: {format}\nextends: london\nname: Mine\n"
    draft = opened(f"{head}actions:\n  draw:\n    {key}:\n      branching: switched\n".encode())
    change_rules(draft, {"do": "formula", "path": ["actions", "draw", "define", "branching"], "text": "not switched"})
    assert draft.document.content.decode() == f"{head}actions:\n  draw:\n    {key}:\n      branching: not switched\n"
