"""What both ways to play share."""

from random import Random

from playing import MODULES, moves_in, session_of
from rich.console import Console

from linework.cli.terminal.drawing import Look
from linework.cli.terminal.play.wording import Gains
from linework.cli.terminal.score_sheets import aligned_rows, result_lines, sheet_table


def step(session, pick=lambda moves: moves[0]):
    session.sit_down()
    session.play(pick(session.view.legal_moves()))
    while session.bot_is_next:
        session.play_for_bot(session.think(session.state))


def cards_in(state):
    return [event.text for event in state.history() if event.kind == "chance"]


def test_undo_goes_back_past_the_bots_and_never_redeals():
    session = session_of("london", "Ann", "random", "greedy")
    for _ in range(12):
        step(session)
    before = session.state
    for _ in range(12):
        session.undo()
        assert session.actor == 0
    assert moves_in(session.state) == []
    for _ in range(12):
        session.redo()
    assert session.state.history() == before.history()
    for _ in range(12):
        session.undo()
    for _ in range(12):
        step(session, lambda moves: moves[-1])
    assert cards_in(session.state) == cards_in(before)
    assert moves_in(session.state) != moves_in(before)


def test_a_preview_is_the_moves_own_gain_and_leaves_out_the_next_round():
    session, random, round_ends = session_of("london", options=MODULES), Random(1), 0
    session.play("pass")
    while not session.state.is_over:
        state, move = session.state, random.choice(session.view.legal_moves())
        promised = int(Gains(session.view).brief(move) or 0)
        session.play(move)
        new_round = session.state.evaluate("round") > state.evaluate("round")
        round_ends += new_round
        gained = session.state.scores[0] - state.scores[0]
        assert gained > promised if new_round else gained == promised  # a new line starts with a point
    assert round_ends == 3


def test_hand_overs_come_only_with_secrets_and_several_people():
    def count(*arguments):
        session, found = session_of(*arguments), 0
        for _ in range(12):
            found += session.needs_hand_over
            step(session)
        return found

    assert count("london", "Ann", "Ben") == 11
    assert count("metromania", "Ann", "Ben", "Cy") == 3
    assert count("london", "Ann", "random") == count("metromania", "Ann", "Ben") == 0
    assert count("metromania", "Ann", "random", "random") == 0


def test_a_fresh_hand_stays_hidden_while_a_bot_moves_first():
    session = session_of("metromania", "random", "Ann", "Ben")
    session.play_for_bot(session.think(session.state))
    for _ in range(2):
        session.sit_down()
        session.play(session.view.legal_moves()[0])
    assert session.bot_is_next
    assert session.scene().panels == ()


def test_a_move_of_a_simultaneous_turn_is_hidden_from_the_next_person():
    session = session_of("london", "Ann", "Ben")
    start = session.view.scores
    step(session)
    assert session.view.scores != start
    session.sit_down()
    assert session.view.scores == start
    assert all(event.kind == "chance" for event in session.view.history())
    assert session.scene(0).layers == session.game.start(1).scene(0).layers


def test_sheets_line_up_rows_that_players_have_in_different_orders():
    session = session_of("london", "Ann", "[red]Ben")
    for _ in range(4):
        step(session)
    sheets = [session.state.score_sheet(seat) for seat in range(2)]
    rows = aligned_rows(sheets)
    assert [heading.partition(":")[0] for heading, _ in rows] == ["Line", "Line", "Tourist sites", "Interchanges"]
    assert [sum(row[seat].points for _, row in rows if row[seat]) for seat in range(2)] == list(session.state.scores)
    console = Console(width=60)
    with console.capture() as captured:
        console.print(sheet_table(sheets, session.state.names, Look(ascii=True)))
    assert captured.get().isascii() and "[red]Ben" in captured.get()
    assert "not over" in result_lines(session.state, Look())[0].plain
