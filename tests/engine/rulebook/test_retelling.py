"""What becomes of a game's texts, progress and forecasts when a variant changes its rules."""

import re
from itertools import islice
from random import Random

import pytest
from support import sampled

import linework
from linework.engine.pictures import sheet_pages
from linework.engine.rulebook.contents import rulebook
from linework.engine.rulebook.retelling import Retelling
from linework.engine.table.wording import known_standing

RIVER = "pieces: {objectives: {thames: {met: 'count(player.drawn & map.river) >= %d'%s}}}"
ONLY_THE_RIVER = """
options: {objectives: true}
flow: {deal_objectives: {do: 'shuffle(spare_objectives, thames); goals += draw(spare_objectives)'}}
"""
OWN_RULE = """
actions:
  draw:
    require:
      new short: {rule: section.length <= 2, else: "A section has at most two steps."}
display:
  tips: {new short: {text: Keep to 2 steps.}}
"""
LONGER = "actions: {draw: {require: {short: {rule: section.length <= %s}}}}"


@pytest.fixture
def load(tmp_path):
    """Loads a game with these texts as variants, each of which extends the one before."""

    def load(*texts, game="london", **how):
        for number, text in enumerate(texts):
            path = tmp_path / f"variant{number}.yaml"
            path.write_text(f"format: 1\nextends: {game}\n{text}\n", encoding="utf-8")
            game = path.name
        return linework.load(path, **how)

    return load


@pytest.fixture(scope="module")
def new_game():
    return linework.load("london").start(1)


def panel(state, name, seat=0):
    return next((each for each in state.scene(seat).panels if each.name == name), None)


def shown(game, path):
    return game.outline.rules.at(tuple(path.split("."))).text


def positions(game, seed):
    state, dice = game.start(seed), Random(seed)
    while not state.is_over:
        yield state
        seat = state.to_act[0]
        state.play(dice.choice(state.legal_moves(seat)), seat)


@pytest.mark.parametrize(
    ("needed", "variants", "item"),
    sampled(
        [
            (4, [], "Four sections under the river: 0 of 4"),
            (1, [], "One section under the river: 0 of 1"),
            (4, ["london-es"], "Cuatro tramos bajo el río: 0 de 4"),
            (1, ["london-es"], "Un tramo bajo el río: 0 de 1"),
            (21, [], "21 sections under the river: 0 of 21"),
        ],
        every=2,
    ),
)
def test_an_objectives_name_and_progress_follow_its_number(load, needed, variants, item):
    objectives = panel(load(ONLY_THE_RIVER + RIVER % (needed, ""), variants=variants).start(5), "objectives")
    assert (objectives.items, objectives.details[0].goal) == ((item,), needed)


def test_an_easier_river_is_four_everywhere_whatever_its_restating_fields_say(load):
    game = load(ONLY_THE_RIVER + RIVER % (4, ", needed: 9, done: 7, possible: count(map.river) >= 8"))
    stored = linework.Game.from_stored(game.stored + b" ")
    for each in (game, stored):
        assert panel(each.start(5), "objectives").items == ("Four sections under the river: 0 of 4",)
    paper = " ".join(shape.text for page in sheet_pages(game) for shape in page.shapes if hasattr(shape, "text"))
    book = " ".join(f"{entry.label} {entry.text}" for entry in rulebook(stored).walk())
    for text in (paper, book):
        assert "Four sections under the river" in text and "at least 4 sections" in text and "Six" not in text
    assert not game.warnings


@pytest.mark.parametrize(
    ("condition", "progress", "goal"),
    [
        ("count(pencils) + round >= 6", 4, 6),
        ("count(pencils) + round > 6", 4, 7),
        ("6 <= count(pencils) + round", 4, 6),
        ("map.centre within first(map.centre)", 1, 9),
        ("map.centre is not empty and map.centre within visited", 0, 9),
        ("all(p.number <= round + 3 for p in pencils)", 3, 4),
        ("switch_works", 0, 3),
        ("objectives.thames.met", 0, 6),
        ("objectives.districts.met", 0, 13),
        ("round == 3", 0, 0),
        ("round >= 1 and turn >= 1", 0, 0),
        ("count(pencils) >= round + 9", 0, 0),
        ("options.powers", 0, 0),
    ],
)
def test_progress_is_worked_out_from_a_condition_or_is_hidden(condition, progress, goal, new_game):
    assert [new_game.evaluate(f"{name}({condition})") for name in ("progress_of", "goal_of")] == [progress, goal]


def test_a_name_gives_way_to_words_when_more_than_its_number_changes(load):
    changed = "pieces: {objectives: {thames: {met: count(player.drawn) == 30}}}"
    (item,) = panel(load(ONLY_THE_RIVER + changed).start(5), "objectives").items
    assert "30" in item and "river" not in item and " of 30" not in item
    described = load(ONLY_THE_RIVER + changed.replace("}}}", ", text: Draw exactly thirty sections.}}}"))
    assert panel(described.start(5), "objectives").items == ("Draw exactly thirty sections",)


def test_a_label_follows_the_number_that_it_names_and_no_other(load):
    rule = "scoring: {interchanges: {two_lines: %s}}"
    assert load(rule % "3 * count(on_lines(2) - on_lines(3))").label("two_lines") == "On two lines"
    assert load(rule % "2 * count(on_lines(1) - on_lines(3))").label("two_lines") == "On one line"
    assert load(rule % "1 + count(on_lines(2))").label("two_lines") == "On two lines"
    assert "7" in load(rule % "count(on_lines(7))").label("two_lines")


def test_a_translation_with_plain_numbers_follows_too(load):
    plain = "language: es\nlabels: {two_lines: En dos líneas}\npieces: {objectives: {thames: {name: Seis tramos}}}"
    game = load(plain, RIVER % (4, "") + "\nscoring: {interchanges: {two_lines: 3 * count(on_lines(2) - on_lines(3))}}")
    assert (shown(game, "pieces.objectives.thames.name"), game.label("two_lines")) == ("Cuatro tramos", "En dos líneas")


def test_a_plain_number_in_a_refusal_follows_unless_the_words_would_be_wrong(load):
    refusal = "actions.draw.require.short.else"
    longer, shorter = load(OWN_RULE, LONGER % 3), load(OWN_RULE, LONGER % 1)
    assert shown(longer, refusal) == "A section has at most three steps."
    assert "1" in shown(shorter, refusal) and "steps" not in shown(shorter, refusal)
    assert not longer.outline["display"]["tips"]["short"]  # nothing says that its 2 is that rule's


def test_a_refusal_gives_way_to_the_rules_own_sentence(load):
    rule = "angle(line.latest, tunnel.link) > 120 or (options.sharp_turns_at_stations and tunnel.from in stations)"
    game = load("actions:\n  dig:\n    require:\n      no_sharp_bend:\n        rule: " + rule, game="metromania")
    assert shown(game, "actions.dig.require.no_sharp_bend.else") == "It may not bend as sharply as 120°."


def test_a_tip_follows_its_rule_or_is_dropped(load):
    assert "earns its line 4 points" in shown(linework.load("high-tide"), "display.tips.river.text")
    tips = load("actions: {draw: {require: {no_crossing: remove}}}").outline["display"]["tips"]
    assert not tips["ends"] and tips["river"]


def test_a_variants_description_goes_when_its_number_does(load):
    assert load("scoring: {line: {river: 5 * count(line.sections & map.river)}}", game="high-tide").about == ""


def test_what_a_map_lacks_is_said_with_the_new_number(load):
    with pytest.raises(linework.DefinitionError, match="needs nineteen tickets for each player"):
        load("board: {require: {tickets: {rule: count(tickets) >= 19 * count(players)}}}", game="wayleave")


def test_plurals_agree_with_a_formula_and_other_brackets_stay_text(load):
    text = "[{round + 1} rounds|One round], [{round} rounds|one round], [{round}|{turn}] {one}"
    game = load(f'define: {{new one: 7}}\ndisplay: {{panels: {{new mine: {{text: "{text}"}}}}}}')
    assert panel(game.start(1), "mine").items == ("One round, 0 rounds, [0|0] 7",)


def test_an_author_is_warned_of_a_number_or_a_rule_that_is_not_there(load):
    game = load(RIVER % (4, ", name: '{Five} sections'") + "\ndisplay: {tips: {river: {speaks_of: scoring.line.rivr}}}")
    first, second = Retelling(game).faults()
    assert "quotes a 5" in first.message and "scoring.line.river" in second.hint


def test_a_game_whose_rules_are_unchanged_is_not_retold(monkeypatch):
    monkeypatch.setattr(Retelling, "retold", None)
    assert linework.load("london-es").label("two_lines") == "En dos líneas"


def signed(points):
    return f"{points:+}" if points else "0"


DOUBLE_FINES = "scoring: {trip: {fine: '0 if building else -2 * culprit_fine if blamed else 0'}}"
END_NOW = "flow: {build: {until: 'count(filled) >= %d and tunnels_dug > 0 or ending != none'}}"


@pytest.mark.parametrize(("players", "rules"), sampled([(3, ""), (2, DOUBLE_FINES), (4, "")], every=3))
def test_the_forecast_and_the_trips_panel_are_the_score_of_a_game_that_ends_there(load, players, rules):
    """The same moves are played again by rules under which building stops after them."""
    game = load(rules, game="metromania", players=players)
    for tunnels in (9, 33):
        ended = load(rules + "\n" + END_NOW % tunnels, game="metromania", players=players).start(tunnels)
        state, dice = game.start(tunnels), Random(tunnels)
        while not ended.is_over:
            seat = ended.to_act[0]
            move = str(dice.choice(ended.legal_moves(seat)))
            state.play(move, seat)
            ended.play(move, seat)
        assert not state.is_over and tuple(sheet.total for sheet in state.forecast()) == ended.scores
        for seat in range(players):
            view, paid = state.view(seat), [row.points for row in ended.score_sheet(seat).rows if row.name == "trip"]
            assert view.forecast()[seat].total == ended.scores[seat] and any(paid)
            said = [re.search(r"\(you (.*)\)$", item) for item in panel(view, "trips", seat).items]
            assert [int(each[1]) if each else 0 for each in said] == paid
            assert len(panel(view, "trips", (seat + 1) % players).items) == len(paid)


@pytest.mark.parametrize("rules", sampled(["", "scoring: {ticket: 3 * ticket.points if ticket.done else -1}"], every=2))
def test_a_ticket_shows_what_it_scores(load, rules):
    game = load(rules, game="wayleave")
    for state in positions(game, 3):
        points = [signed(row.points) for row in state.score_sheet(0).rows if row.name == "ticket"]
        items = tickets.items if (tickets := panel(state, "tickets")) else ()
        assert [item.removesuffix(" ✓").split()[-1].strip("()") for item in items] == points
    assert points and ("Join these towns" in game.cards()[-1].text) == (not rules)


@pytest.mark.parametrize("rules", sampled(["scoring: {tourist_sites: {total: visits * visits}}", ""], every=2))
def test_the_next_tourist_visit_pays_what_the_panel_said(load, rules):
    game, promised = load(rules), {}
    for state in (state for seed in range(4) for state in positions(game, seed)):
        if track := panel(state, "tourist_track"):
            visits, gain = map(int, re.findall(r"[-+]?\d+", track.text))
            row = next(row for row in state.score_sheet().rows if row.name == "tourist_sites")
            assert (visits, row.points) == (row["visits"], promised.get(visits, row.points))
            promised[visits + 1] = row.points + gain
    assert len(promised) > 2


def test_scores_side_by_side_begin_with_what_everyone_knows():
    *_, state = islice(positions(linework.load("wayleave"), 3), 40)
    routes = [state.score_sheet(seat).points("routes") for seat in (0, 1)]
    tickets = state.score_sheet(0).points("ticket")
    assert tickets < 0 and all(routes)
    assert known_standing(state.view(0)) == f"Player 1 {routes[0]}{tickets}, Player 2 {routes[1]}+?"
    assert known_standing(state) == "Player 1 {}, Player 2 {}".format(*state.scores)
