"""What a menu offers, and that the terminal, the browser and the studio all offer it."""

import re

import pytest
from support import sampled
from typer.testing import CliRunner

from linework.cli.main import app
from linework.cli.terminal.play.menu_screen import MenuForm
from linework.cli.terminal.play.request import Request
from linework.engine.core.source.definition import load_definition
from linework.engine.errors import UsageError
from linework.engine.records import Seat
from linework.engine.table.library_menu import LibraryMenu, every_setup
from linework.engine.table.setup import Setup

MENU = LibraryMenu()


def names(listed):
    return [each.name for each in listed]


def titles(listed):
    return [each.title for each in listed]


def test_an_offer_fits_the_choices_so_far():
    offer = MENU.offer(Setup("london", "belvedere", players=9, options={"gone": True, "powers": True}))
    assert (offer.setup.map, offer.players, offer.setup.options["powers"]) == ("", 4, True)
    assert "cities/karsholm" in names(offer.maps) and "hexford" not in names(offer.maps)
    assert "ring" in names(offer.variants) and not {"rush-hour", "london-tally"} & set(names(offer.variants))
    assert MENU.offer(Setup("london", variants=("ring",))).maps[0].title == "Ringstead"
    with pytest.raises(UsageError):
        MENU.offer(Setup("ring"))


def test_a_map_alone_brings_its_game_and_the_variant_that_it_needs():
    assert MENU.completed(Setup(map="belvedere")) == Setup("london", "belvedere", ("overpass",))
    assert MENU.completed(Setup(map="karsholm")) == Setup("london", "cities/karsholm")


def test_only_the_ways_that_work_are_offered():
    assert names(MENU.ways(Setup("london"))) == ["screen", "manual", "caller", "tally"]
    assert names(MENU.ways(Setup("wayleave"))) == ["screen", "manual"]
    assert not MENU.offer(Setup("london", way="caller")).bots


def test_seats_are_named_and_a_caller_has_only_people():
    game, wanted = MENU.load(Setup("london", players=4)), [Seat(" Ann "), Seat("", "easy"), Seat("", "easy")]
    assert MENU.start(game, wanted).names == ("Ann", "Easy bot 1", "Easy bot 2", "Player 4")
    assert MENU.start(game, wanted, "caller").people == (0, 1, 2, 3)


def test_a_site_s_setups_are_limited_and_begin_with_the_usual_one():
    setups = every_setup(load_definition("london"), None, {}, most=8)
    assert len(setups) == 8 and setups[0] == Setup(players=1, options={"objectives": False})


@pytest.mark.parametrize("game", sampled(["london", "metromania"], every=2))
class TestEveryFaceOffersTheSame:
    def test_the_full_screen(self, game):
        offer, form = MENU.offer(Setup(game)), MenuForm(Request())

        def values(label):
            form.cursor, seen = [row.label for row in form.rows()].index(label), []
            while form.row.value not in seen:
                seen.append(form.row.value)
                form.change()
            return seen

        assert [row.label for row in form.rows() if row.game] == titles(MENU.games())
        form.cursor = [row.game for row in form.rows()].index(game)
        form.change()
        assert [row.label for row in form.rows() if row.value in ("yes", "no")] == titles(
            offer.options + offer.variants
        )
        assert values("Map") == titles(offer.maps)
        assert values("Players") == list(map(str, offer.counts))
        assert values("Played") == titles(MENU.ways(offer.setup))
        assert values("Seat 1") == ["Player 1", *titles(offer.bots)]

    def test_the_plain_menu(self, game):
        offer, typed = MENU.offer(Setup(game)), game + "\n" * 9 + "quit\n"
        shown = CliRunner().invoke(app, ["play", "--no-save"], input=typed).stdout.partition("Next time")[0]
        maps = [offer.maps[0].title.lower(), *names(offer.maps[1:])]
        listed = [*names(MENU.games()), *names(offer.variants), "house-rules", *maps, *names(offer.options)]
        assert re.findall(r"^ *\d+  (.+?)  ", shown, re.MULTILINE) == listed + titles(MENU.ways(offer.setup))
        assert f"{offer.counts[0]} to {offer.counts[-1]}" in shown and ", ".join(names(offer.bots)) in shown
