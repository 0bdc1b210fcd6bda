"""What each device at a table is shown, in whole games and single moves."""

import json
import subprocess
import sys
from random import Random

import pytest
from playing import MODULES, loaded
from support import sampled

import linework
from linework.engine.errors import IllegalMoveError, UsageError
from linework.engine.records import Saver, open_saved
from linework.engine.table import Caller, Device, StaleError, Table, read_seats
from linework.engine.table.device_views import call_view, log_lines, position_view, table_view
from linework.engine.table.messages import to_json


def table_of(name, *seats, options=(), seed=1, **more):
    return Table.start(loaded(name, len(seats), options), read_seats(seats, len(seats)), seed=seed, **more)


def view(device, sheet=None):
    return json.loads(to_json(table_view(device, sheet)))


def whole_log(device):
    return log_lines(device.position.whole_log())


def move(device, number=0):
    device.play(view(device)["choices"][number]["text"])


def phones(table):
    return [Device(table, [seat]) for seat in table.people]


@pytest.mark.parametrize(
    ("name", "options"), sampled([("metromania", ()), ("london", MODULES), ("byways", ()), ("wayleave", ())], every=4)
)
def test_two_seats_play_a_whole_game(name, options, tmp_path):
    table, random = table_of(name, "Ann", "Ben", options=options), Random(1)
    devices = phones(table)
    while not (seen := view(device := random.choice(devices)))["result"]:
        assert seen["challenge"] is None
        if seen["choices"]:
            chosen = random.choice(seen["choices"])["text"]
            device.play(chosen, seen["revision"])
    final = view(devices[0])
    (tmp_path / "game.yaml").write_text(table.saved_text(), encoding="utf-8")
    replayed = open_saved(tmp_path / "game.yaml").state
    assert [sheet["total"] for sheet in final["scores"]] == list(replayed.scores)
    assert final["result"]["winners"] == list(replayed.winners) != []


def test_a_repeated_or_late_submission_changes_nothing():
    table = table_of("london", "Ann", "Ben")
    ann, ben = phones(table)
    first = table.revision
    ann.play("pass", first)
    with pytest.raises(StaleError):
        ann.play("pass", first)
    ben.play("pass", first)  # another's simultaneous move does not make this one stale
    state = table.state
    for device in (ann, ben):
        for revision in (first, table.revision + 1):
            with pytest.raises(StaleError):
                device.play("pass", revision)
        with pytest.raises(StaleError):
            device.undo(first)
    assert table.state is state and table.undo_request is None


def test_nobody_else_sees_a_move_of_an_open_turn():
    table = table_of("london", "Ann", "Ben")
    ann, ben = phones(table)
    others = (ben, Device(table, []))
    before = [view(device, sheet=0) for device in others]
    move(ann)
    assert view(ann)["scene"] != before[0]["scene"]
    for device, earlier in zip(others, before, strict=True):
        now = view(device, sheet=0)
        assert [now[key] for key in ("scene", "scores", "log")] == [earlier[key] for key in ("scene", "scores", "log")]


def test_no_message_holds_another_hand():
    table = table_of("metromania", "Ann", "Ben", "Cy")
    devices = phones(table)
    for device in devices:
        move(device)
    hands = [[name.replace("_", "-") for name in table.state.evaluate("player.hand", seat)] for seat in range(3)]
    for seat, device in [*enumerate(devices), (None, Device(table, [])), (None, Device(table))]:
        earlier = position_view(device.replay.position(3))
        sent = to_json([whole_log(device), earlier, *(view(device, sheet) for sheet in range(3))])
        assert {name for hand in hands for name in hand if name in sent} == set(hands[seat] if seat is not None else ())


def test_an_undo_that_others_have_seen_needs_their_consent():
    table = table_of("london", "Ann", "Ben", "Cy")
    ann, ben, cy = phones(table)
    move(ann), move(ben)
    ann.undo()
    assert view(ann)["undo_request"] is None
    assert table.state.to_act == (0, 2)
    move(ann), move(cy)
    ann.undo()
    request = view(ann)["undo_request"]
    assert (request["seat"], request["waiting"]) == (0, [1, 2])
    with pytest.raises(IllegalMoveError):
        ann.answer_undo(True)
    ben.answer_undo(agree=False)
    assert view(ben)["undo_request"] is None
    assert table.moves_made == 3
    ann.undo(), ben.answer_undo(agree=True)
    assert table.moves_made == 3
    cy.answer_undo(agree=True)
    assert (table.moves_made, table.state.to_act) == (2, (0,))


def test_a_request_to_undo_names_the_later_moves_that_would_go():
    table = table_of("metromania", "Ann", "Ben", "Cy")
    ann, ben, cy = phones(table)
    move(ann), move(ben)
    ann.undo()
    assert view(cy)["undo_request"]["moves"] == [entry["text"] for entry in view(cy)["log"] if entry["kind"] == "turn"]
    assert [text.split(":")[0] for text in view(ben)["undo_request"]["moves"]] == ["Ann", "Ben"]


def test_a_request_to_undo_names_its_move_to_those_who_missed_a_remark(tmp_path):
    (path := tmp_path / "mutter.yaml").write_text(
        """
format: 1
name: Mutter
map: {name: Dot, grid: C S}
players: {min: 2, max: 2}
pieces: {cards: {ruby: {}, jade: {}, opal: {}}}
state: {game: {deck: {pile of: cards, starts_with: cards}}, players: {hand: {hand of: cards}}}
flow:
  deal: {for: player in players, do: draw 1 from deck to player.hand}
  turns: {in_turn: players, until: false, ask: player, to: turn}
prompts: {turn: Go.}
actions: {wait: {at: turn, effect: "for card in player.hand do say('Hm.')"}}
"""
    )
    ann, ben = phones(Table.start(linework.load(path), read_seats(["Ann", "Ben"], 2), seed=1))
    move(ann), move(ben), move(ann), ann.undo()
    assert view(ben)["undo_request"]["moves"] == ["Ann: wait"]


def test_a_request_to_undo_leaves_out_the_same_turn_and_shows_no_unseen_move():
    table = table_of("london", "Ann", "Ben", "Cy")
    ann, ben, cy = phones(table)
    move(ben), move(ann), move(cy), move(ben)
    taken_back, unseen = (f"{table.names[step.seat]}: {step.text}" for step in table.steps[1::2])
    ann.undo()
    assert view(ben)["undo_request"]["moves"] == [taken_back, unseen]
    for device in (ann, cy, Device(table, [])):
        assert view(device)["undo_request"]["moves"] == [taken_back, "Ben: a move that is not shown yet"]


def test_the_asker_is_told_how_a_request_to_undo_ended():
    ann, ben = phones(table_of("london", "Ann", "Ben"))
    move(ann), move(ben), ann.undo(), ben.answer_undo(agree=False)
    assert [view(each)["undo_outcome"] for each in (ann, ben)] == ["Ben did not allow the undo.", ""]
    ann.undo()
    assert view(ann)["undo_outcome"] == ""
    ann.answer_undo(agree=False)
    assert view(ann)["undo_outcome"] == ""
    ann.undo(), move(ben)
    assert view(ann)["undo_outcome"] == "The game has gone on, so the move of Ann was not taken back."
    ann.undo(), ben.answer_undo(agree=True)
    assert view(ben)["undo_outcome"] == "The undo was allowed, and Ann has taken back a move."
    move(ann)
    assert view(ben)["undo_outcome"] == ""


def test_a_shared_device_is_handed_over():
    device = Device(table_of("london", "Ann", "Ben"))
    move(device)
    covered = view(device)
    assert (covered["hand_over"], covered["viewer"], covered["choices"], covered["log"]) == (1, None, [], [])
    with pytest.raises(IllegalMoveError):
        device.play("pass")
    device.sit_down()
    assert view(device)["viewer"] == 1


def test_a_new_name_reaches_the_log_and_the_save(tmp_path):
    table = table_of("metromania", "Ann", "Ben", saver=Saver(tmp_path / "game.yaml"))
    ann, ben = phones(table)
    move(ann)
    with pytest.raises(UsageError):
        table.rename(0, "ben")
    table.rename(0, " Zoe\x1b[31m\n")
    assert view(ben)["log"][-1]["text"] == "Zoe: company red"
    resumed = Table.resume(open_saved(tmp_path / "game.yaml"))
    assert resumed.names == ("Zoe", "Ben") and not resumed.is_current(1, table.revision)


def test_a_watcher_can_change_nothing():
    table = table_of("london", "Ann", manual=True)
    move(Device(table), -1)
    watcher = Device(table, [])
    for change in (lambda: watcher.play("pass"), lambda: watcher.supply(None), watcher.undo, watcher.redo):
        with pytest.raises(IllegalMoveError):
            change()
    with pytest.raises(IllegalMoveError):
        watcher.answer_undo(agree=True)
    Device(table).supply(None)


def test_the_caller_keeps_the_cards_of_the_set_up_on_show():
    caller = Caller(linework.load("london", players=2, options={"objectives": True, "powers": True}), 1)
    objectives = tuple(drawn.faces[0].name for drawn in call_view(caller)["drawn"] if drawn.label == "Objective")
    assert len(objectives) == 2
    while not caller.is_last:
        caller.next()
        panels = {panel.label: panel.items for panel in call_view(caller)["scene"]["panels"]}
        assert panels["Objective"] == objectives and not {"Deck", "Power"} & set(panels)


def test_the_caller_goes_on_and_back():
    caller, later = Caller(loaded("london"), 1), Caller(loaded("london"), 1, at=1)
    first = call_view(caller)
    caller.next(), later.undo()
    assert call_view(caller)["drawn"] != first["drawn"] and call_view(later) == first


def test_a_stored_program_is_played_without_the_libraries_that_read_it(tmp_path):
    (tmp_path / "program").write_bytes(loaded("metromania-it", 3).stored)
    program = """if 1:
        import pickle, sys
        sys.modules.update(dict.fromkeys("yaml lark jsonschema rich matplotlib PIL numpy platformdirs".split()))
        from linework.engine.core.game.game import Game
        from linework.engine.table import Caller, Device, Table, read_seats
        from linework.engine.table.messages import to_json
        from linework.engine.table.device_views import call_view, table_view
        game = Game.from_stored(open("program", "rb").read())
        table = Table.start(game, read_seats(["Ann", "greedy", "random"], 3), seed=1)
        for _ in range(6):
            while table.waiting_bots:
                turn = table.bot_turn(table.waiting_bots[0])
                table.play_for_bot(turn, pickle.loads(pickle.dumps(turn)).think())
            to_json(view := table_view(Device(table)))
            Device(table).play(view["choices"][0]["shown"], view["revision"])
        to_json(call_view(Caller(game, 1)))
        print(len(table.record().entries))
    """
    done = subprocess.run([sys.executable, "-P", "-c", program], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.stderr == ""
    assert int(done.stdout) > 20


def test_cards_in_a_move_join_its_turn_and_secrets_are_unknown():
    table = table_of("wayleave", "Ann", "Ben")
    ann, ben = phones(table)
    for device, text in ((ann, "keep"), (ben, "keep"), (ann, "draw"), (ann, "draw")):
        device.play(text)
    own, other = (view(device) for device in (ann, ben))
    assert own["log"][-1]["text"] == other["log"][-1]["text"] == "Ann: draw, draw"
    assert len(whole_log(ann)[-1]["remarks"][0].split(",")) == 2 and not whole_log(ben)[-1]["remarks"]
    assert [row["unknown"] for row in other["scores"][0]["rows"] if row["name"] == "ticket"] == [True]
    tickets = [row["title"] for row in own["scores"][0]["rows"] if row["name"] == "ticket"]
    sent = json.dumps([other, view(ben, sheet=0), whole_log(ben), view(Device(table, []))])
    assert len(tickets) == 3 and not any(ticket in sent for ticket in tickets)
