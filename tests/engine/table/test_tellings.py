"""Two seats at one table read different languages."""

from random import Random

import pytest
from playing import loaded

from linework.engine.core.translation import speaking
from linework.engine.records import open_saved
from linework.engine.table import Caller, Device, Table, read_seats


def table_in(language, name="metromania", **settings):
    with speaking(language):
        return Table.start(loaded(name, 2), read_seats([], 2), seed=2, **settings)


def play_on(table, moves):
    dice = Random(1)
    for _ in range(moves):
        if table.state.chance:
            table.supply(None)
        else:
            table.play(seat := table.state.to_act[-1], dice.choice(table.state.legal_moves(seat)))


def log_of(table):
    return [event.text for event in table.told.state.history()], table.told.state.prompt()


@pytest.mark.parametrize(("name", "manual"), [("metromania", False), ("london", True)])
def test_a_seat_reads_what_a_table_in_its_language_would_show_even_after_an_undo(name, manual):
    english, italian = (table_in(language, name, manual=manual) for language in ("en", "it"))
    with speaking("it"):
        for moves in (25, 8):
            for table in (english, italian):
                play_on(table, moves)
            assert log_of(english) == log_of(italian)
            for table in (english, italian):
                table.undo([0, 1])
            assert log_of(english) == log_of(italian)
        assert english.told.names == ("Giocatore 1", "Giocatore 2")
    assert english.told.names == ("Player 1", "Player 2")


def test_a_refusal_is_in_the_language_of_the_device():
    table = table_in("en")
    table.play(0, "company red")
    with speaking("es"):
        assert Device(table, [1]).why("compañía roja") == "La compañía roja ya tiene dueño."
    assert Device(table, [1]).why("company red") == "The red company is taken."


def test_a_save_is_the_same_in_every_language_and_opens_in_any(tmp_path):
    english, spanish = table_in("en"), table_in("es")
    for table in (english, spanish):
        play_on(table, 10)
    with speaking("es"):
        (tmp_path / "saved.yaml").write_text(saved := spanish.saved_text(), encoding="utf-8")
    assert saved == english.saved_text()
    with speaking("it"):
        assert "galleri" in Table.resume(open_saved(tmp_path / "saved.yaml")).state.prompt()


def test_each_seat_hears_the_caller_in_its_language():
    caller = Caller(loaded("london", 2), seed=1)
    with speaking("es"):
        spanish = caller.call.drawn[0].faces[0].name
    assert spanish.startswith(("Calle", "Subterránea", "Desvío")) and caller.call.drawn[0].faces[0].name != spanish
