"""House rules are switched on and off in any order, and harm neither each other nor the author's own edits."""

from functools import cache
from itertools import combinations, permutations

import pytest
from studio_edits import change_rules
from support import sampled

from linework.engine.core.source.library import house_rules
from linework.engine.core.source.writing.editor import Editor
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.errors import UsageError
from linework.engine.studio.house_rules import listed_in
from linework.engine.studio.rule_changes import RuleChanges
from linework.engine.studio.rule_view import rules_view
from linework.engine.table.house_rules import options_of
from linework.engine.table.setup import Setup

HEAD = "format: 2\nextends: london  # the game\n\n# Ours\nname: Ours\n"
PAIRS = [(one, other) for one, other in combinations(house_rules(), 2) if one.game == other.game]
STEPS = ("on 0", "off 0", "on 1", "off 1", "edit")
ORDERS = [
    order for order in permutations(STEPS) if all(order.index(f"on {n}") < order.index(f"off {n}") for n in (0, 1))
]
TEXTS = [
    HEAD,
    "format: 1\r\nname: Ours\r\noptions: {powers: true}  # we like them\r\nextends: london",
    "{format: 2, extends: london}\n",
]


def switch(draft, name, on):
    change_rules(draft, {"do": "house_rule", "name": f"house:{name}", "on": on})


def shown(draft):
    return {each["name"]: each for each in rules_view(draft.whole_game(), draft.overlay())["house_rules"] if each["on"]}


@cache
def after(content, rule=None, on=False):
    """Each step starts from the text alone, as after a restart. Without a rule, it is the author's edit."""
    changes = RuleChanges(overlay := Overlay(Editor(content), {}), {}, None, None)
    if rule is None:
        overlay.set(["scoring", "gift"], {"total": 1}, names_from=1)
    else:
        changes.house_rule(rule.name, on)
        for option in options_of(rule) if on else ():
            changes.option(option, "2")
    return overlay.editor.content


@pytest.mark.parametrize("text", TEXTS, ids=["comments", "windows", "brackets"])
@pytest.mark.parametrize("part", sampled(range(20), every=20))
def test_any_two_with_their_numbers_leave_the_first_text_with_the_edit(text, part):
    for pair in PAIRS[part::20]:
        first = text.replace("london", pair[0].game).encode()
        for order in ORDERS:
            content = first
            for step in order:
                rule, on = None if step == "edit" else pair[int(step[-1])], step.startswith("on")
                content = after(content, rule, on)
                assert rule is None or (rule.name in listed_in(Editor(content))) == on
            assert content == after(first), (pair, order)


def test_they_are_played_with_their_numbers_and_come_off_around_an_edit(opened):
    draft = opened(HEAD)
    switch(draft, "short-game", True)
    change_rules(draft, {"do": "option", "name": "rounds", "text": "3"})
    change_rules(draft, {"do": "option", "name": "powers", "text": "true"})
    switch(draft, "ambition", True)
    assert "# the game\nhouse_rules: [short-game, ambition]\n" in draft.document.text
    assert shown(draft)["house:short-game"]["options"] == ["rounds"]
    wanted = {"rounds": 3, "powers": True, "objectives": True}
    assert wanted.items() <= draft.game(Setup()).options.items() and draft.original()[0] == "Next Station: London"
    restarted = opened(draft.document.content)
    switch(restarted, "short-game", False)
    switch(restarted, "ambition", False)
    assert restarted.document.text == f"{HEAD}options:\n  powers:\n    default: true\n"


@pytest.mark.parametrize(
    ("own", "name", "on", "refusal"),
    [
        ("house_rules: tangle", "overheads", True, "“Sections may cross” and “Overhead crossings” cannot be played"),
        ("map: wrenmouth", "overheads", True, "does not fit your own changes. This map has no overhead crossings"),
        ("options: {new rounds: 2}", "short-game", True, "“A short game” does not fit your own changes. 'rounds'"),
        ("house_rules: weakest\nscoring: {weakest_line: 1}", "weakest", False, "One of your own changes builds on"),
    ],
)
def test_a_switch_that_would_spoil_the_file_is_refused_with_the_reason(opened, own, name, on, refusal):
    draft = opened(first := f"{HEAD}{own}\n")
    with pytest.raises(UsageError, match=refusal):
        switch(draft, name, on)
    assert draft.document.text == first


@pytest.mark.thorough
def test_the_author_s_own_change_is_used_and_a_note_says_so(opened):
    draft = opened(first := HEAD + "define: {switch_works: turn > 1}\n")
    switch(draft, "early-switch", True)
    assert "define › switch works" in shown(draft)["house:early-switch"]["note"]
    switch(draft, "early-switch", False)
    assert draft.document.text == first


@pytest.mark.thorough
def test_one_that_is_inherited_is_shown_as_such(opened):
    opened(HEAD + "house_rules: [tangle]\n", "base.yaml")
    assert shown(opened("format: 2\nextends: base.yaml\n"))["house:tangle"]["is_inherited"]


def test_two_that_clash_in_a_typed_file_can_be_switched_off(opened):
    draft = opened(HEAD + "house_rules: [tangle, overheads]\n")
    assert list(shown(draft)) == ["house:overheads", "house:tangle"]
    switch(draft, "overheads", False)
    assert draft.faults(Setup()) == []
