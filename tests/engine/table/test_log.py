"""What the log and the other words of a table say, in whole games."""

import re
from random import Random

import pytest
from playing import MODULES, device_of

import linework
from linework.cli.terminal.drawing import Look, legend
from linework.cli.terminal.position_text import panel_lines, worded
from linework.engine.table.device_views import table_view
from linework.engine.table.seat_position import SeatPosition

KEY = re.compile(
    r"\w_\w|\b(chosen|layout|deal markers)\b|\b(road|rail|halt|yard|bridge)\b[- a-z]*[- ][nesw]{1,4}\b", re.I
)


def lines_of(entries):
    return [line for entry in entries for line in (entry.text, *entry.remarks)]


def words_on_show(device):
    position, look, sent = device.position, Look(), table_view(device, None)
    yield device.question()
    yield from lines_of(position.recent_log)
    yield from (form for form, _ in position.forms())
    yield from (line.plain for line in (*legend(position.marked_scene(), look), *panel_lines(position.scene(), look)))
    yield from (worded(choice, each) for choice in device.choices for each in (look, Look(ascii=True)))
    for choice in sent["choices"]:
        yield from (choice["shown"], choice["label"])
        yield from (pick[part] for pick in choice["picks"] for part in ("label", "shown"))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("london", 1, MODULES), ("metromania", 3, ()), ("byways", 1, ()), ("wayleave", 2, ())],
)
def test_a_whole_game_shows_no_key(game, players, options):
    device, random = device_of(game, "Ann", *["random"] * (players - 1), options=options), Random(1)
    table, seen = device.table, set()
    while not table.state.is_over:
        if table.waiting_bots:
            turn = table.bot_turn(table.waiting_bots[0])
            table.play_for_bot(turn, turn.think())
        else:
            seen.update(words_on_show(device))
            device.play(random.choice(device.choices).move)
    seen.update(lines_of(device.position.whole_log()))
    assert len(seen) > 100
    assert [text for text in seen if KEY.search(text)] == []


@pytest.mark.parametrize(("game", "seats", "move"), [("wayleave", ["Ann", "Ben"], "take"), ("london", ["Ann"], "")])
def test_the_running_log_leaves_the_cards_to_the_panels_and_the_whole_log_keeps_them(game, seats, move):
    device = device_of(game, *seats)
    for _ in range(8):
        device.sit_down()
        device.play(next((each for each in device.choices if each.text.startswith(move)), device.choices[-1]).move)
    running, whole = lines_of(device.position.recent_log), lines_of(device.position.whole_log())
    assert any(line.startswith("Ann: ") for line in running)
    assert not any(line.startswith("Deck: ") for line in running)
    assert any(line.startswith("Deck: ") for line in whole)


def test_a_deal_without_a_label_is_called_by_what_it_deals(tmp_path):
    (tmp_path / "bare.yaml").write_text("format: 2\nextends: metromania\nlabels: {deal_markers: remove}\n")
    state = linework.load(tmp_path / "bare.yaml", players=3).start(1)
    for company in ("red", "blue", "green"):
        state.play(f"company {company}")
    assert SeatPosition(state, 0).whole_log()[-1].text.startswith("Markers: ")


def test_a_tile_is_shown_as_a_picture_and_asked_for_as_it_is_typed():
    device = device_of("byways")
    choice = next(choice for choice in device.choices if choice.text == "A1 road-ns")
    assert choice.shown == "A1 road │"
    assert worded(choice, Look(ascii=True)) == "A1 road ^v"
    assert device.find(choice.shown) == choice.move
    assert re.search(r"'CELL TILE'.*as in '\w+ road-\w+", device.why("nonsense"))
