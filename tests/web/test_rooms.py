"""Seats, saving and resuming, through the server's socket."""

import shutil
from base64 import b64decode
from urllib.parse import quote

import pytest
from serving import Refused, play_out
from typer.testing import CliRunner

from linework.cli.main import app
from linework.engine.files.workspace import home
from linework.engine.records import open_saved, saved_games
from linework.web.lobby.server_limits import Limits


def names(client):
    return [seat["name"] for seat in client.look()["room"]["seats"]]


def test_the_game_starts_when_every_seat_is_taken(server):
    host = server.host()
    seats = [{"kind": "here", "name": "Ann"}, {"kind": "friend"}, {"kind": "greedy"}, {"kind": "friend"}]
    host.enter(host.ask("create", choice={"game": "london", "players": 4}, seats=seats))
    bo = server.client().sit(host.table, " Bo\x1b[31m ")
    assert names(host) == ["Ann", "Bo", "Greedy bot", ""] and "choices" not in bo.parts
    with pytest.raises(Refused, match="every seat"):
        host.play("move", move="pass", revision=0)
    with pytest.raises(Refused, match="seat already"):
        bo.ask("sit", name="Bo again")
    with pytest.raises(Refused, match="own name"):
        server.client().sit(host.table, "ann")
    with pytest.raises(Refused, match="set up the table"):
        bo.ask("fill", seat=3, bot="random")
    host.ask("fill", seat=3, bot="greedy")
    assert names(bo)[3] == "Greedy bot 2" and bo.parts["viewer"] == 1
    with pytest.raises(Refused, match="taken"):
        server.client().sit(host.table, "Cy", seat=1)


def test_a_watcher_sees_the_game_and_cannot_touch_it(server):
    (ann,) = server.table("london", "here")
    watcher = server.client().enter({"table": ann.table, "token": "a guess"})
    ann.move()
    assert watcher.look()["moves_made"] == 1 and ann.look()["room"]["watchers"] == 1
    assert watcher.parts["choices"] == [] and watcher.parts["challenge"] is None and ann.parts["challenge"]
    assert watcher.refusal("move", move=ann.parts["choices"][0]["text"]) == "illegal"
    assert watcher.refusal("undo") == "illegal"
    with pytest.raises(Refused, match="game is over"):
        watcher.ask("table.save")


def test_a_move_is_on_disk_when_it_is_confirmed_and_a_repeat_changes_nothing(server):
    ann, bo = server.table("london", "here", "friend")
    assert list(saved_games()) == []
    revision = ann.look()["revision"]
    made = ann.move()
    assert [move.text for move in open_saved().moves] == [made]
    bo.move()
    assert ann.refusal("move", move="pass", revision=revision) == "stale"
    assert len(open_saved().moves) == 2


def test_another_server_goes_on_with_the_same_seats(start_server):
    ann, bo = (first := start_server()).table("london", "here", "friend")
    for each in (ann, bo, bo):
        each.move()
    before = bo.look()
    first.stop()
    again = start_server().client().enter({"table": bo.table, "token": bo.token})
    assert [again.parts[key] for key in ("viewer", "board", "log")] == [1, before["board"], before["log"]]
    assert again.refusal("undo", revision=before["revision"]) == "stale"


def test_a_game_moves_to_the_terminal_and_back(server):
    (ann,) = server.table("london", "here")
    ann.move()
    played = CliRunner().invoke(app, ["play", "--resume", "--plain"], input="1\n1\nquit\n")
    assert played.exit_code == 0, played.output
    assert ann.refusal("move", move="pass") == "stale" and ann.parts["moves_made"] == 3
    ann.move()
    assert [each.moves for each in saved_games()] == [4]


def test_the_host_opens_a_game_from_the_terminal_and_friends_take_their_seats(server):
    CliRunner().invoke(app, ["play", "london", "--seat", "Ann", "--seat", "Bo", "--plain"], input="1\n1\nquit\n")
    host = server.host()
    (listed,) = host.ask("saved")
    host.enter(host.ask("resume", saved=listed["name"])).ask("sit", seat=0)
    bo = server.client().sit(host.table, seat=1)
    assert names(bo) == ["Ann", "Bo"] and bo.parts["moves_made"] == 2 and bo.move()
    elsewhere = server.host()
    assert elsewhere.ask("resume", saved=listed["name"]) == {"table": host.table, "token": ""}


def test_a_freed_seat_shuts_its_old_token_out_and_a_bot_can_take_over(server):
    ann, bo = server.table("london", "here", "friend")
    ann.ask("free", seat=1)
    assert bo.refusal("move", move="pass") == "illegal" and bo.look()["viewer"] is None
    ann.ask("fill", seat=1, bot="random")
    assert all(ann.move() for _ in range(3)) and open_saved().seats[1].bot == "random"


def test_the_end_offers_the_save_a_challenge_and_a_rematch(server, tmp_path):
    ann, bo = server.table("london", "here", "friend", map="cities/port-ellery")
    with pytest.raises(Refused):
        ann.ask("rematch")
    play_out([ann, bo])
    (tmp_path / "game.yaml").write_bytes(b64decode(bo.ask("table.save")["base64"]))
    opened = open_saved(tmp_path / "game.yaml")
    assert list(opened.state.scores) == [sheet["total"] for sheet in bo.parts["scores"]]

    guest, challenge = server.client(), {"code": bo.parts["challenge"], "source": bo.table}
    seats = [{"kind": "here"}, {"kind": "random"}]
    with pytest.raises(Refused, match="started Linework"):
        guest.ask("take_challenge", code=challenge["code"], seats=seats)
    guest.enter(guest.ask("take_challenge", **challenge, seats=seats)).move()
    assert open_saved().state.seed == opened.state.seed
    assert server.host().ask("challenge", code=challenge["code"])["offer"]["players"] == 2

    rematch = bo.ask("rematch")
    assert ann.ask("rematch") == rematch and ann.parts["room"]["rematch"] == rematch
    assert bo.enter({"table": rematch}).parts["viewer"] == 1 and bo.parts["moves_made"] == 0


def test_the_caller_goes_on_after_a_restart_and_obeys_only_its_owner(start_server):
    host = (first := start_server()).host()
    host.enter(host.ask("create", choice={"game": "london", "way": "caller"}))
    host.ask("caller.next", at=0), host.ask("caller.next", at=1)
    with pytest.raises(Refused, match="moved on"):
        host.ask("caller.next", at=1)
    first.stop()
    watcher = start_server().client().enter({"table": host.table})
    assert watcher.parts["call"] == host.parts["call"] and host.parts["call"]["at"] == 2
    with pytest.raises(Refused):
        watcher.ask("caller.next", at=2)


def test_the_caller_has_the_players_names(server):
    host, seats = server.host(), [{"name": "Ann"}, {"name": "Bo"}, {"name": ""}]
    host.enter(host.ask("create", choice={"game": "london", "players": 3, "way": "caller"}, seats=seats))
    labels = [panel["label"] for panel in host.parts["call"]["scene"]["panels"]]
    assert labels[:3] == ["Round, Ann", "Round, Bo", "Round, Player 3"]
    assert host.ask("saved")[0]["names"] == ["Ann", "Bo", "Player 3"]


def test_a_table_with_real_cards_asks_for_each_and_has_no_code(server):
    host = server.host()
    host.enter(host.ask("create", choice={"game": "london", "way": "manual"}))
    while not host.look()["chance"]:
        host.move()
    assert not host.parts["challenge"] and open_saved().manual


def test_a_pasted_challenge_link_counts_as_its_code(server):
    (ann,) = server.table("london", "here", map="cities/port-ellery")
    code, elsewhere = ann.look()["challenge"], "abcdefghijkmnpqr"
    for link in (
        f"{server.address}#/challenge/{code}/{elsewhere}",
        f"Beat me! https://x.example/#/challenge/{quote(code)}",
    ):
        assert ann.ask("challenge", code=link) == ann.ask("challenge", code=code, source=elsewhere)
    with pytest.raises(Refused, match="is not a challenge code"):
        ann.ask("challenge", code=f"{server.address}#/table/{ann.table}")


def test_a_failed_save_is_told_and_the_next_one_has_every_move(server):
    (ann,) = server.table("london", "here")
    (home() / "saves").write_text("in the way")
    ann.move()
    assert not ann.parts["room"]["is_saved"]
    (home() / "saves").unlink()
    ann.move()
    assert ann.parts["room"]["is_saved"] and len(open_saved().moves) == 2


def test_an_idle_table_makes_way_and_comes_back(start_server):
    server = start_server(limits=Limits(tables=1))
    (ann,) = server.table("london", "here")
    ann.move()
    with pytest.raises(Refused, match="tables are in use"):
        server.table("london", "here")
    ann.ask("leave")
    server.table("london", "here")[0].ask("leave")
    assert ann.enter({"table": ann.table}).parts["moves_made"] == 1


def test_each_seat_is_spoken_to_in_its_own_language(server):
    (ann,) = server.table("london", "here")
    watcher = server.client(preferred=["de", "it-CH"]).enter({"table": ann.table})
    assert [each.parts["speech"]["language"] for each in (ann, watcher)] == ["en", "it"]
    assert watcher.parts["speech"]["words"]["Rules"] == ["Regole"]
    assert [each.parts["room"]["game"] for each in (ann, watcher)] == ["Next Station: London", "Next Station: Londra"]
    assert server.table("london", "here", variants=["london-es"])[0].parts["speech"]["language"] == "es"


def test_only_the_host_deletes_a_game_and_only_once_everyone_has_left(server):
    ann, bo = server.table("london", "here", "friend")
    next(each for each in (ann, bo) if each.look()["choices"]).move()
    (saved,) = ann.ask("saved")
    ann.ask("leave")
    for client in (bo, ann):
        with pytest.raises(Refused):
            client.ask("delete", saved=saved["name"])
    assert ann.ask("saved") == [saved] and saved["scores"] == []
    bo.ask("leave")
    ann.ask("delete", saved=saved["name"])
    assert ann.ask("saved") == [] and list((home() / "tables").iterdir()) == []
    with pytest.raises(Refused, match="no such table"):
        bo.ask("join", table=bo.table)


def test_a_table_whose_files_are_gone_says_so(start_server):
    (ann,) = (first := start_server()).table("london", "here")
    ann.move()
    first.stop()
    shutil.rmtree(home() / "saves")
    with pytest.raises(Refused, match="no such table"):
        start_server().client().enter({"table": ann.table})
