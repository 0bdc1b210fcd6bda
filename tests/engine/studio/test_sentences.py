"""House rules as a fan would think of them, and what becomes of a sentence after it has been added."""

import pytest
import yaml
from sentence_picks import EACH, MAY_NOT, SO, add, built
from studio_edits import change_rules
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.core.source.definition import load_definition
from linework.engine.rulebook.contents import rulebook
from linework.engine.rulebook.examples import example_state
from linework.engine.studio.sentences.builder import SentenceBuilder, sentence_around
from linework.engine.studio.sentences.formulas import parsed
from linework.engine.studio.sentences.grammar import grammar_of
from linework.engine.studio.sentences.preview import preview
from linework.engine.studio.sentences.reading import stretches, text_of
from linework.engine.studio.sentences.word_faults import word_faults
from linework.engine.studio.sentences.words import Gap, Setting, denied_verb, words_in

HEAD = "format: 2\nextends: london\n"
HOUSE_RULES = {
    "london": {
        "Lose 1 for each district that is not visited by any of your lines": (
            "score | Lose 1 for each thing | district | +that | is not visited by any of your lines"
        ),
        "Score 2 for each line of yours that has at least 2 sections that go under the river": (
            f"score | {EACH} | line of yours | +that | has so many sections | at least 2 | +that | go under the river"
        ),
        "It is met if every station that is in a corner of the board is on one of your lines": (
            "objectives | every thing is or does something | station | is on one of your lines"
            " | +that | is in a corner of the board"
        ),
        "A section may not have a length of more than 2 unless the card is a joker": (
            f"restriction | A section may not or must | {MAY_NOT} | have a length of so many | more than 2"
            f" | +unless | unless {SO} | the card is or does something | is a joker"
        ),
        "You may not draw a section while this round's line has at least 8 stations": (
            f"restriction | You may not draw a section while {SO} | this round's line is or does something"
            " | has so many stations | at least 2 | 8 | stations"
        ),
        "After you draw a section that ends at a tourist site, you may draw another section": (
            "event | After you draw a section that is or does something, something happens | ends at a station"
            " | tourist site | you may draw another section"
        ),
        "After you pass, lose 1": "event | After you pass, something happens | lose 1",
        "You win if you have the most tourist sites that you have reached": (
            "tie_break | You win if you have the most things | tourist sites that you have reached"
        ),
    },
    "metromania": {
        "Lose 1 for each marker that you still hold": "score | Lose 1 for each thing | marker that you still hold",
        "A station that you build may not be next to a station": (
            f"restriction | A station that you build may not or must | {MAY_NOT} | be next to a point | station"
        ),
        "If you are the first player to dig a tunnel so that the line is complete, score 5": (
            f"event | If you are the first player to dig a tunnel so that {SO}, something happens"
            " | the line is or does something | is complete | score 1 | 5"
        ),
        "By losing 2 points, you may dig a tunnel and bend sharply": (
            "power | By losing 2 points, you may dig a tunnel and break a rule | bend sharply"
        ),
    },
    "wayleave": {
        "Score 2 for each route of yours that is red": (
            f"score | {EACH} | route of yours | +that | is wild / red / … | red"
        ),
        "You may not draw tickets while some ticket of yours is not completed": (
            f"restriction | You may not draw tickets while {SO} | some thing is or does something | ticket of yours"
            " | is not completed"
        ),
        "A route that you claim must touch one of your other routes unless there is no route of yours": (
            "restriction | A route that you claim may not or must | must be or do something"
            f" | touch one of your other routes | +unless | unless {SO} | there is no thing | route of yours"
        ),
        "After you claim a route that has a length of at least 5, you draw 1 card from the deck": (
            "event | After you claim a route that is or does something, something happens | has a length of so many"
            " | at least 2 | 5 | you draw 1 card from the deck"
        ),
    },
    "byways": {
        "Score 2 for each complete row": f"score | {EACH} | complete row",
        "Score 2 for each village that has a road and has a rail": (
            f"score | {EACH} | village | +that | has a road | +and | and is or does something | has a rail"
        ),
        "Score 5 if you have the fewest loose ends of yours, even in a tie": (
            "score | Score 5 if you have the fewest things, even in a tie | loose ends of yours"
        ),
        "You may draw a special tile only if the round's number is at least 2": (
            f"restriction | You may draw a special tile only if {SO} | a number in the game is so many"
            " | the round's number | at least 2"
        ),
    },
}


def rule_texts(draft):
    return {entry.path: entry.text for entry in rulebook(draft.whole_game()).walk()}


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_house_rules_can_be_built_and_read_well(name):
    game = linework.load(name)
    assert [text_of(stretches(built(game, steps))) for steps in HOUSE_RULES[name].values()] == list(HOUSE_RULES[name])


@pytest.mark.thorough
@pytest.mark.parametrize("name", HOUSE_RULES)
def test_every_word_that_a_bundled_game_gives_is_offered_somewhere(name, tmp_path):
    grammar = grammar_of(linework.load(name))
    settings = [Setting(), *(Setting(moment, move) for move in grammar.own["moves"] for moment in ("before", "after"))]
    for word in words_in(grammar.own):
        assert any(word.text in grammar.choices(Gap("", word.sort, word.kind), each) for each in settings), word.text
    (tmp_path / "own.yaml").write_text(yaml.safe_dump({"format": 2, "extends": name, "sentences": grammar.own}))
    assert not list(word_faults(linework.load(tmp_path / "own.yaml")))


def test_the_words_are_no_part_of_the_fingerprint(tmp_path):
    (tmp_path / "worded.yaml").write_text(HEAD + "sentences: {things: {corner(s): 'set(A1, J1)'}}\n")
    game = linework.load(tmp_path / "worded.yaml")
    assert game.definition.fingerprint == load_definition("london").fingerprint
    assert preview(built(game, f"score | {EACH} | corner")).remarks == ["Corners: 2.", "It scores 4."]


def test_the_board_follows_a_sentence_as_it_grows():
    game, steps = linework.load("london"), f"score | {EACH} | station | +that | is on one of your lines"
    visited = example_state(game, 1).evaluate("visited")
    for unfinished in (steps, f"{steps} | +and | and is or does something"):
        shown = preview(built(game, unfinished))
        assert [game.board.points[number].name for _, number in shown.lit] == visited
        assert shown.remarks[-1] == f"It scores {2 * len(visited)}."


def test_the_board_shows_what_a_restriction_forbids_even_once_it_is_in_force(opened):
    add(draft := opened(HEAD), f"restriction | A section may not or must | {MAY_NOT} | be diagonal")
    shown = draft.preview_of("", ["actions", "draw", "require", "section_not_diagonal"], {})
    links = [shown.state.game.board.link_name(number) for kind, number in shown.lit if kind == "links"]
    assert (
        shown.forbids
        and links
        and all(shown.state.evaluate(f"first(set(set of links, '{n}')).diagonal") for n in links)
    )


def test_words_that_are_faulty_are_not_offered(tmp_path):
    words = {
        "things": {"odd(s)": "no such name", "unread(s)": "(((", "number(s)": 3},
        "qualities": {"points": {"is {ODD}": "it in ODD", "is so {IS of points}": "IS(it)"}},
        "moves": {"draw": {"choices": {"nothing": "a nothing"}}, "fly": {"words": "fly"}},
        "parts": {"lines": ["it.round", "(("]},
    }
    (tmp_path / "odd.yaml").write_text(HEAD + yaml.safe_dump({"sentences": words}))
    grammar = grammar_of(game := linework.load(tmp_path / "odd.yaml"))
    offered = {*grammar.choices(Gap("", "THINGS"), Setting()), *grammar.choices(Gap("", "IS", "points"), Setting())}
    assert "tourist site(s)" in offered and offered.isdisjoint([*words["things"], "is {ODD}"])
    assert "restriction" in grammar.sorts and preview(built(game, f"score | {EACH} | line of yours")).remarks


FAULTY_WORDS = """\
sentences:
  things:
    sound(s): set(A1, J1)
    odd(s): visted
    unread(s): (((
    number(s): 3
  qualities:
    points:
      is {ODD}: it in ODD
    pionts:
      is lost: true
  facts:
    it is long: {formula: section.length > 2, only: moves}
    it flies: {formula: true, before: fly}
  parts:
    lines: [it.round]
  moves:
    draw:
      may: {no_crosing: cross}
"""


def test_validate_names_each_faulty_word_with_its_line_and_cause(tmp_path):
    (file := tmp_path / "odd.yaml").write_text(HEAD + FAULTY_WORDS)
    expected = {6: "'visited'", 7: "cannot be read", 8: "must give a set", 11: "gap 'ODD'", 13: "'points'"}
    expected |= {16: "action 'fly'", 18: "must give a set", 21: "'no_crossing'"}
    found = {fault.place.line: f"{fault.message} {fault.hint}" for fault in word_faults(linework.load(file))}
    assert found.keys() == expected.keys() and all(words in found[line] for line, words in expected.items()), found
    result = CliRunner().invoke(app, ["validate", str(file), "--games", "0", "--players", "1"])
    assert result.exit_code == 0 and "cannot offer 'odd(s)'" in result.output and "8 warnings" in result.output


def view_of(name, steps):
    sentence = built(game := linework.load(name), steps)
    return SentenceBuilder(game, sentence.sort).view(sentence.picks)


@pytest.mark.parametrize(
    ("steps", "is_the_same"),
    [
        ("tie_break | You win if you have the most things | tourist sites", True),
        (f"score | {EACH} | station | +that | is beside the river", True),
        (f"score | {EACH} | station | +that | is on one of your lines", False),
        (f"score | Score 5 if {SO} | every thing is or does something | tourist site | is on one of your lines", False),
    ],
)
def test_a_score_that_is_the_same_for_everyone_says_so(steps, is_the_same):
    assert ("the same for every player" in view_of("london", steps)["note"]) == is_the_same


def test_a_word_is_found_by_what_it_leads_to():
    offered = view_of(
        "wayleave", f"score | {EACH} | route of yours | +that | is grey | +and | and is or does something"
    )
    found = [each["text"] for each in offered["offered"] if "yellow" in each["leads_to"]]
    assert found == ["is ‹wild / red / …›", "is not ‹wild / red / …›"]


def test_like_endings_side_by_side_say_what_they_are_about():
    view = view_of(
        "london", f"score | {EACH} | district | +that | has a station | station | +that | is beside the river"
    )
    more = [each.text for each in view["stretches"] if each.role == "more"]
    assert more[:2] == ["and / or, about the station", "and / or, about the district"]


def test_opposites_are_english():
    opposites = [denied_verb(text) for text in ("has been started", "has a road", "is on one of your lines")]
    assert opposites == ["has not been started", "does not have a road", "is not on any of your lines"]


def test_a_word_about_the_coming_section_is_not_asked_of_those_already_drawn():
    own = view_of("london", f"restriction | A section may not or must | {MAY_NOT}")
    drawn = view_of(
        "london", f"restriction | You may not draw a section while {SO} | some thing is or does something | section"
    )
    picks = [{each["pick"] for each in view["offered"]} for view in (own, drawn)]
    assert "turns by more than a right angle" in picks[0] - picks[1]


def test_the_board_shows_what_a_power_allows(opened):
    draft, words = opened(HEAD), "power | As often as you like, you may draw a section and break a rule"
    shown = draft.preview_of("power", [], built(draft.whole_game(), f"{words} | cross your other sections").picks)
    links = [shown.state.game.board.link_name(number) for kind, number in shown.lit if kind == "links"]
    assert links and {shown.state.refusal(link, shown.seat).rule for link in links} == {"no_crossing"}
    assert draft.document.text == HEAD and draft.overlay().editor.text == HEAD


def test_a_rules_words_stay_true_when_its_formula_is_changed(opened):
    add(draft := opened(HEAD), f"score | {EACH} | tourist site")
    row, total = ("scoring", "ours"), ["scoring", "ours", "total"]
    change_rules(draft, {"do": "number", "path": total, "offset": 0, "old": "2", "new": 4})
    assert rule_texts(draft)[row] == "Score 4 for each tourist site."
    change_rules(draft, {"do": "formula", "path": total, "text": "-3*count( on_lines(2) )"})
    assert rule_texts(draft)[row] == "Lose 3 for each interchange of two or more of your lines."
    assert "-3*count( on_lines(2) )" in draft.document.text
    change_rules(draft, {"do": "formula", "path": total, "text": "abs(turn - 9)"})
    assert "says" not in draft.document.text and not sentence_around(draft.whole_game(), row, draft.overlay())


def test_a_formula_written_by_hand_opens_only_if_a_sentence_says_all_of_it(opened):
    rows = {
        "fits": "3 * count(x for x in player.drawn if (x.length >= 3 and not x.diagonal))",
        "hides": "3 * count(visited for visited in map.centre if visited in visited)",
        "more": "{when: solo, total: 3 * count(visited)}",
    }
    draft = opened(HEAD + "scoring:\n" + "".join(f"  new {name}: {row}\n" for name, row in rows.items()))
    found = {name: sentence_around(draft.whole_game(), ("scoring", name), draft.overlay()) for name in rows}
    words = "Score 3 for each section that has a length of at least 3 and is not diagonal"
    assert (text_of(stretches(found["fits"].sentence)), found["hides"], found["more"]) == (words, None, None)


def test_taking_out_a_part_of_a_sentence_takes_out_all_of_it(opened):
    words = "power | Up to 1 time in a game, you may draw a section and break a rule | start it anywhere"
    add(draft := opened(HEAD), words)
    change_rules(draft, {"do": "take_out", "path": ["actions", "ours", "require", "ours_left"]})
    assert draft.document.text == HEAD


def test_a_changed_sentence_keeps_its_place_and_drops_what_it_no_longer_needs(opened):
    add(draft := opened(HEAD), "score | Score 5 if you have the most things, even in a tie | tourist sites")
    add(draft, "score | Score 5", "Later")
    picks = built(draft.whole_game(), "score | Lose 5").picks
    change_rules(draft, {"do": "sentence", "sort": "", "path": ["scoring", "ours"], "picks": picks, "title": "Toll"})
    assert list(rule_texts(draft).values()).index("Lose 5.") + 1 == list(rule_texts(draft).values()).index("Score 5.")
    assert "define" not in draft.document.text
    assert draft.whole_game().label("ours") == "Toll"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"picks": {"rule/SCORE": "No such word"}}, "Finish the sentence"),
        ({"title": " "}, "Give it a name"),
        ({"sort": "SCORE"}, "no sentences for that"),
        ({"path": ["scoring", "line"]}, "no longer reads as a sentence"),
    ],
)
def test_a_sentence_that_cannot_be_kept_changes_nothing(opened, change, message):
    whole = {"do": "sentence", "sort": "score", "path": [], "picks": {"rule/SCORE": "Score {N=5}"}, "title": "Ours"}
    with pytest.raises(linework.UsageError, match=message):
        change_rules(draft := opened(HEAD), whole | change)
    assert draft.document.text == HEAD


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_every_formula_of_a_game_is_written_out_as_it_was_meant(name):
    for rule in linework.load(name).outline.rules.values():
        if rule.is_formula and rule.syntax in ("formula", "statements") and "\n" not in rule.text:
            assert parsed(str(parsed(rule.text))) == parsed(rule.text), rule.text
