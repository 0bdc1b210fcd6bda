"""The default verdict on small games whose best play is known exactly. Each game's file works it out."""

import json
import re
from pathlib import Path

import pytest
from support import sampled

import linework
from linework.engine.simulation import compare, simulate
from linework.engine.simulation.intervals import share_of
from linework.engine.simulation.plan import make_plan

GAMES = Path(__file__).parent / "small_games"


@pytest.fixture
def verdict(run):
    def of(command, game, *words):
        return json.loads(run(command, GAMES / f"{game}.yaml", *words, "--seed", 1, "--jobs", 1, "--json").stdout)

    return of


def advised(data):
    return {(each["about"], each["name"]) for each in data["advice"]}


def holds(estimate, truth):
    return estimate["low"] - 1e-6 <= truth <= estimate["high"] + 1e-6


def worth(data, action):
    return next(trial["points"] for trial in data["trials"] if trial["restraint"]["action"] == action)


@pytest.mark.parametrize(
    ("game", "before", "after"),
    sampled([("orchard", 12, 36), ("two-keys", 6, 18), ("mills", 8, 20)], every=3),
)
def test_a_late_payoff_is_found(verdict, game, before, after):
    data = verdict("compare", game, "--sweep", "offered", "-n", 60)
    total = data["versions"][1]["difference"]["total"]
    assert data["bots"] == ["practised"]
    assert (total["before"], total["after"], total["beyond_noise"], total["learning"]) == (before, after, True, 0)
    assert not {name for about, name in advised(data) if about == "shunned"} & {"plant", "key", "build"}


def test_a_trap_changes_nothing_and_is_never_worth_playing(verdict):
    data = verdict("compare", "loan", "--sweep", "offered", "-n", 60)
    assert data["versions"][1]["difference"]["total"]["same"]
    assert data["advice"][0]["finding"] == (
        "New in offered=true: The move Borrow is never worth playing: "
        "a player who is made to play it scores 17.0 points less."
    )


def test_a_dominant_move_is_named_with_its_worth(verdict):
    data = verdict("simulate", "gold-rush", "-n", 90)
    assert (data["mean"], worth(data, "gold")["value"], data["skill"]["share"]["value"]) == (18, -12, 1)
    assert advised(data) == {("dominant", "gold"), ("shunned", "stone")}


@pytest.mark.parametrize(("pile", "wins"), sampled([(10, [1, 0]), (12, [0, 1])], every=2))
def test_a_forced_win_is_found(verdict, pile, wins):
    data = verdict("simulate", "nim", "--option", f"pile={pile}", "-n", 60)
    assert [seat["wins"]["value"] for seat in data["seats"]] == wins
    assert data["advice"][0]["about"] == "seats"


@pytest.mark.parametrize(
    ("game", "players", "bot", "pairings"),
    [
        ("trigate", 2, "practised", 25),
        ("trigate", 2, "practised:seed=3", 1),
        ("trigate", 3, "practised", 1),  # the markers are dealt
        ("hexford", 2, "practised", 1),  # the wedges are shuffled
        (GAMES / "gold-rush.yaml", 1, "practised", 1),
    ],
)
def test_several_bots_play_each_other_where_there_are_rivals_and_no_chance(game, players, bot, pairings):
    plan = make_plan([linework.load(game, players=players)], bot, 1, rotate=False)
    assert len({tuple(plan.players_of(number, 0)) for number in range(1, 26)}) == pairings


def test_a_seat_is_not_blamed_for_the_luck_of_practice(monkeypatch):
    def by_luck(plan, version, learner):
        return {"practised": "search:2000" if learner < 2 else "random"}

    monkeypatch.setattr("linework.engine.simulation.plan.Plan.bots_of", by_luck)
    game, records, again = linework.load(GAMES / "nim.yaml"), [], []
    summary = simulate(game, 500, bots="practised", seed=1, jobs=1, trials=False, each_game=records.append)
    wins = summary.statistics.seats[0].wins
    assert share_of(wins.value, 500).excludes(0.5) and not wins.excludes(0.5)
    assert not summary.statistics.balance[0].beyond_noise
    simulate(game, 30, bots="practised", seed=1, first=38, jobs=1, trials=False, each_game=again.append)
    assert again == records[37:67]


@pytest.mark.thorough
def test_pure_luck_is_called_so_and_no_move_is_blamed(verdict):
    data = verdict("simulate", "cups")
    assert holds(data["scores"]["mean"], 3.5) and holds(data["skill"]["gain"], 0)
    assert advised(data) == {("luck", "")}


@pytest.mark.thorough
def test_a_fair_game_of_skill_and_luck_gets_no_complaint_about_either(verdict):
    alone, together = verdict("simulate", "three-rolls"), verdict("simulate", "three-rolls", "-p", 2, "-n", 200)
    assert holds(alone["scores"]["mean"], 14 / 3) and holds(alone["skill"]["gain"], 14 / 3 - 3.5)
    assert advised(alone) <= {("passes", "")}  # a player who has kept a roll can only rest
    assert advised(together) <= {("passes", ""), ("ties", "")}


@pytest.mark.thorough
def test_a_bet_is_taken_only_if_it_pays(verdict):
    data = verdict("compare", "wager", "--sweep", "prize=12,30")
    poor, rich = data["versions"]
    assert holds(poor["scores"]["mean"], 0) and poor["mean"] > -0.1
    assert holds(rich["difference"]["total"]["difference"], 12) and rich["difference"]["total"]["beyond_noise"]


@pytest.mark.thorough
def test_a_dealt_piece_is_worth_what_it_earns(verdict):
    best, *others = verdict("simulate", "tools", "-n", 120)["pieces"]
    assert (best["title"], best["dealt"], best["beyond_noise"]) == ("plough", True, True)
    assert best["points"]["value"] == pytest.approx(18)
    assert [holds(each["points"], -9) for each in others] == [True, True]


@pytest.mark.thorough
def test_a_game_that_is_decided_at_once_is_called_so(verdict):
    data = verdict("simulate", "runaway", "-n", 120)
    assert [each["foretold"]["value"] for each in data["standings"]] == [1, 1, 1]
    assert {"decided", "luck"} <= {about for about, _ in advised(data)}
    assert ("seats", "") not in advised(data)


@pytest.mark.parametrize(("game", "bot"), [("orchard", "greedy"), ("loan", "greedy"), ("loan", "random")])
def test_a_weak_bot_claims_nothing_that_it_cannot_see(verdict, game, bot):
    data = verdict("compare", game, "--sweep", "offered", "--bot", bot, "-n", 60)
    sentence = data["versions"][1]["difference"]["sentence"]
    assert sentence.startswith(f"Played by {bot}, ") and sentence.endswith("may find otherwise.")
    assert data["advice"] == []


@pytest.mark.thorough
def test_learners_show_their_progress_and_agree_on_any_number_of_workers(monkeypatch):
    def compared(jobs, **more):
        versions = {f"{n} turns": linework.load(GAMES / "market.yaml", options={"turns": n}) for n in (3, 4)}
        return compare(versions, 45, bots="practised", seed=1, jobs=jobs, **more)

    tasks = []
    monkeypatch.setattr("linework.engine.simulation.plan.Plan.all_quick", False)  # or so short a run gets no pool
    together, alone = compared(2, stages=lambda task, done, total: tasks.append(task)), compared(1)
    assert (together.run.workers, together.versions[1].difference) == (2, alone.versions[1].difference)
    assert "6 bots are practising" in tasks and any(" of 45 games, difference " in task for task in tasks)
    assert "luck in learning" in alone.versions[1].difference.sentence


def test_a_bot_that_could_not_practise_in_full_gives_no_verdict(verdict, monkeypatch):
    monkeypatch.setattr("linework.engine.core.game.practice._MOST_WORK", 10**7)
    data = verdict("simulate", "gold-rush", "--backend", "python", "-n", 30)
    assert (data["plays_well"], data["trials"], data["advice"], len(data["notes"])) == (False, [], [], 1)


def test_a_page_on_a_tiny_game_has_slim_bars_and_no_leader_before_anyone_scores(run, folder):
    (folder / "late.yaml").write_text(
        "format: 2\nname: Late\nplayers: {min: 2, max: 2}\nmap: {name: Dot, grid: C S}\nstate: {players: {n: 0}}\n"
        "flow: {one: {ask: first(players), to: go}, two: {ask: players, to: go}}\nprompts: {go: Go.}\n"
        "actions: {take: {at: go, choose: {k: 1 to 2}, effect: player.n += k}}\nscoring: {n: player.n}\n"
    )
    run("simulate", folder / "late.yaml", "-n", 60, "--jobs", 1, "--report", folder / "late.html")
    page = (folder / "late.html").read_text(encoding="utf-8")
    assert "<td>no leader</td>" in page
    assert set(re.findall(r'width="([\d.]+)" height="[\d.]+"><title>', page)) == {"60.0"}
