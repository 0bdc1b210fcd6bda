"""A faulty part of a variant is shown beside the rest of it, also after a restart, and can be taken out."""

import pytest
from studio_edits import change_rules
from support import sampled

from linework.engine.errors import UsageError
from linework.engine.studio.rule_view import rules_view
from linework.engine.table.setup import Setup

HEAD = "format: 2\nextends: london\nname: Ours\n"
SOUND = HEAD + "scoring:\n  new gift: 5\n"


def view_of(draft):
    return rules_view(draft.whole_game(), draft.overlay(), draft.sound_part()[1])


def walk(entries):
    for entry in entries:
        yield entry
        yield from walk(entry["entries"])


def rules_in(view):
    return list(walk(entry for section in view["sections"] for entry in section["entries"]))


FAULTS = [
    ("pieces:\n  cards:\n    new wild: {name: Wild one, symbol: circel}\n", "Cards › Wild one", "mean 'circle'"),
    ("  lien: {river: 3}\n", "Scoring › Lien", "Did you mean 'line'"),
    ("  line:\n    river: 2 +\n", "Scoring › Line › River", "formula"),
    ("  line: remove\n", "Scoring › Line", "while “Result › Best line” uses it"),
    ("flow: {choose_order: {when: false}}\n", "Flow › Choose order", "no longer works"),
    ("house_rules: [nope]\n", "House rules › Nope", "no house rule 'nope'"),
    ("map: gone.yaml\n", "Map", "no file"),
]


@pytest.mark.parametrize(("added", "title", "words"), sampled(FAULTS, every=3))
def test_a_faulty_part_is_shown_with_the_rest_of_the_variant_and_taken_out(opened, added, title, words):
    draft = opened(SOUND + added)
    view = view_of(draft)
    (part,) = view["faulty"]
    assert part.title == title and words in part.message
    assert ["scoring", "gift"] in [each["path"] for each in rules_in(view)]
    change_rules(draft, {"do": "discard", "keys": list(part.keys)})
    assert draft.document.text == SOUND and view_of(draft)["faulty"] == []


def test_a_fault_is_mended_where_it_is_shown_and_so_is_what_uses_it(opened):
    draft = opened(HEAD + "define:\n  new far: count(map.pionts)\nscoring:\n  new gift: far\n")
    cause, user = view_of(draft)["faulty"]
    assert (cause.written, user.message) == ("new far: count(map.pionts)", "It uses “Far”, which has a fault.")
    change_rules(draft, {"do": "formula", "path": cause.formula["path"], "text": "7"})
    assert draft.game(Setup()).start(0).scores[0] == 7


def test_other_rules_can_be_changed_beside_a_faulty_one(opened):
    draft = opened(SOUND + "  lien: 3\n")
    change_rules(draft, {"do": "number", "path": ["scoring", "gift"], "offset": 0, "old": "5", "new": 6})
    assert draft.whole_game().start(0).scores[0] == 6 and "lien: 3" in draft.document.text


@pytest.mark.parametrize("text", [SOUND + "  - [", SOUND.replace("london", "lundun")])
def test_a_variant_that_cannot_be_read_is_not_shown_as_its_game(opened, text):
    with pytest.raises(UsageError, match="until the file's text is mended"):
        opened(text).whole_game()


@pytest.mark.thorough
def test_a_rule_that_is_switched_off_is_listed_as_off_or_as_faulty(opened):
    draft = opened(HEAD)
    for path in [each["path"] for each in rules_in(view_of(draft)) if each["can_switch"]][::5]:
        change_rules(draft, {"do": "switch", "path": path, "on": False})
        view = view_of(draft)
        assert tuple(path) in [each.path for each in (*view["off"], *view["faulty"])]
        change_rules(draft, {"do": "switch", "path": path, "on": True})
        assert draft.document.text == HEAD
