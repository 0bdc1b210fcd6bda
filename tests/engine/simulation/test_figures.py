"""The statistics, against the same games replayed through the public API."""

import statistics
from collections import Counter
from random import Random

import pytest

from linework.engine.simulation import simulate
from linework.engine.simulation.intervals import (
    Histogram,
    Moments,
    critical_t,
    margin_across_members,
    mean_across,
    mean_of,
    pooled,
    share_of,
)

PASSER = """\
class Passer:
    def choose(self, view):
        return view.legal_moves()[-1]
"""


def replay(game, record):
    """The finished state, the moves, and how many passes were forced."""
    state, moves, forced = game.start(record.seed), [], 0
    for text in record.moves:
        legal = state.legal_moves()
        moves.append(state.play(text))
        forced += moves[-1].is_pass and all(move.is_pass for move in legal)
    assert state.is_over
    return state, moves, forced


@pytest.mark.parametrize(
    ("name", "players", "options", "bots", "games"),
    [
        ("london", 1, {}, "random", 40),
        ("london", 3, {"objectives": True, "powers": True}, "random", 15),
        ("london", 2, {"powers": True}, "greedy,random", 4),
        ("metromania", 2, {}, "random", 10),
        ("metromania", 4, {}, "random", 6),
    ],
)
def test_simulated_games_replay_to_the_same_figures(load, name, players, options, bots, games):
    game, records = load(name, players, **options), []
    found = simulate(game, games, bots=bots, seed=3, jobs=1, rotate=True, each_game=records.append).statistics
    assert [record.game for record in records] == list(range(1, games + 1))
    states, moves, forced = zip(*(replay(game, record) for record in records), strict=True)
    assert [(s.scores, s.winners) for s in states] == [(record.scores, record.winners) for record in records]
    assert list(forced) == [record.forced_passes for record in records]

    scores = [score for state in states for score in state.scores]
    assert found.scores.mean.value == pytest.approx(statistics.mean(scores))
    assert found.scores.stdev == pytest.approx(statistics.stdev(scores))
    assert (found.scores.min, found.scores.max) == (min(scores), max(scores))
    assert found.scores.percentiles["50"] == statistics.median_low(scores)
    for each in found.scores.histogram:
        assert each.count == sum(each.low <= score <= each.high for score in scores)
    assert sum(each.count for each in found.scores.histogram) == len(scores)
    assert found.forced_passes == pytest.approx(statistics.mean(forced))
    assert found.moves.mean.value == pytest.approx(statistics.mean(map(len, moves)))

    sheets = [state.score_sheet(seat) for state in states for seat in range(players)]
    for row in found.rows:
        lines = [line for sheet in sheets for line in sheet.rows if line.name == row.name]
        assert row.points.value == pytest.approx(sum(line.points for line in lines) / len(sheets))
        assert {item.title for item in row.items} == {line.title for line in lines} - {""}
        for part in row.parts:
            assert part.mean == pytest.approx(statistics.mean(line[part.name] for line in lines))
        for item in row.items:
            points = [line.points for line in lines if line.title == item.title]
            assert item.present == pytest.approx(len(points) / len(sheets))
            assert item.points.value == pytest.approx(statistics.mean(points))
            assert item.pays.value == pytest.approx(statistics.mean(value > 0 for value in points))

    for seat, side in enumerate(found.seats):
        assert side.wins.value == pytest.approx(sum((seat in s.winners) / len(s.winners) for s in states) / games)
        assert side.score.value == pytest.approx(statistics.mean(state.scores[seat] for state in states))
    for side in found.by_bot:
        own = [record.scores[record.bots.index(side.name)] for record in records]
        assert side.score.value == pytest.approx(statistics.mean(own))

    made = [move for each in moves for move in each]
    actions = Counter(move.action for move in made)
    assert {use.name: round(use.per_game * games) for use in found.actions if use.per_game} == actions
    links = Counter(number & ~1 for move in made for on, number in move.touches if on == "links")
    assert {use.number: round(use.per_game * games) for use in found.usage["links"] if use.per_game} == links


def test_a_simulated_game_replays_with_its_cards_supplied_by_hand(load):
    game, records = load("metromania", 3), []
    simulate(game, 1, seed=5, each_game=records.append)
    state = game.start(manual=True)
    for event in replay(game, records[0])[0].history():
        if event.kind == "chance":
            state.supply(event.text)
        elif event.kind == "move":
            state.play(event.text, event.player)
    assert state.is_over
    assert state.scores == records[0].scores


def test_random_play_has_the_known_mean(load):
    found = simulate(load("london"), 3000, seed=1, jobs=1).statistics
    assert not found.scores.mean.excludes(95.0)
    assert found.scores.mean.margin < 0.5
    assert sum(row.share for row in found.rows) == pytest.approx(1)
    [gap] = found.balance
    assert (gap.name, gap.best, gap.beyond_noise) == ("line", "purple", True)


def test_a_chosen_pass_is_not_forced(load, folder):
    (folder / "passer.py").write_text(PASSER)
    found = simulate(load("london"), 3, bots="passer:Passer", seed=1, jobs=1).statistics
    passes = next(use.per_game for use in found.actions if use.name == "pass")
    assert found.forced_passes < 3 < 20 < passes
    assert found.usage == {}


def test_rotation_tells_a_strong_bot_from_a_good_seat(load):
    fixed, rotated = (
        simulate(load("london", 2), 16, bots=["greedy", "random"], seed=1, jobs=1, rotate=rotate).statistics
        for rotate in (False, True)
    )
    assert fixed.seats[0].wins == fixed.by_bot[0].wins
    assert "seats" not in {gap.about for gap in fixed.balance}
    gaps = {gap.about: gap for gap in rotated.balance}
    assert (gaps["bots"].best, gaps["bots"].beyond_noise, gaps["seats"].beyond_noise) == ("greedy", True, False)


def test_a_favoured_seat_is_found(load, folder):
    (folder / "unfair.yaml").write_text("format: 1\nextends: london\nname: U\nscoring: {new gift: 9 * player.number}\n")
    unfair = simulate(load(str(folder / "unfair.yaml"), 3), 100, seed=1, jobs=1).statistics.balance[0]
    assert (unfair.about, unfair.best, unfair.worst, unfair.beyond_noise) == ("seats", "Seat 3", "Seat 1", True)
    assert not simulate(load("london", 3), 100, seed=1, jobs=1).statistics.balance[0].beyond_noise


def test_places_that_no_move_can_reach_are_hardly_used(load):
    usage = simulate(load("metromania", 2), 30, seed=1, jobs=1).statistics.usage
    assert {"A6", "F1", "K6"} <= {use.name for use in usage["points"] if use.rare and not use.per_game}
    assert not usage["points"][-1].rare
    assert len(usage["cells"]) == 150


@pytest.mark.parametrize(("freedom", "value"), [(1, 12.706), (2, 4.303), (3, 3.182), (9, 2.262), (1000, 1.962)])
def test_critical_values_match_the_tables(freedom, value):
    assert critical_t(freedom) == pytest.approx(value, abs=0.005)


def test_intervals_hold_the_truth_19_times_in_20():
    random = Random(1)
    samples = [[random.randint(1, 6) for _ in range(30)] for _ in range(2000)]
    means = sum(mean_of(Moments.of(sample)).excludes(3.5) for sample in samples)
    shares = sum(share_of(sum(value < 3 for value in sample) / 30, 30).excludes(1 / 3) for sample in samples)
    assert 0.03 < means / 2000 < 0.07
    assert 0.02 < shares / 2000 < 0.07
    assert mean_of(Moments.of([4])).margin is None


def test_a_histogram_stays_small_and_is_the_same_in_any_grouping():
    random = Random(1)
    values = [random.randrange(-(10**9), 10**9) for _ in range(9000)]
    totals = Histogram(), Histogram()
    for total, size in zip(totals, (70, 3000), strict=True):
        for start in range(0, len(values), size):
            total.add(Histogram.of(values[start : start + size]))
    assert totals[0] == totals[1]
    assert len(totals[0].counts) <= 2000
    assert totals[0].percentile(50) == pytest.approx(statistics.median(values), abs=4 * 10**6)


def test_the_luck_of_a_panel_widens_an_interval_enough():
    random = Random(1)

    def tables():
        first, second = ([random.gauss(0, 8) for _ in range(5)] for _ in range(2))
        means = {(a, b): first[a] + second[b] + random.gauss(0, 8) for a in range(5) for b in range(5)}
        return {pair: Moments.of([round(random.gauss(mean, 10)) for _ in range(4)]) for pair, mean in means.items()}

    samples = [tables() for _ in range(300)]
    assert sum(abs(pooled(each.values()).mean) > margin_across_members(each) for each in samples) <= 0.07 * 300
    assert sum(mean_of(pooled(each.values())).excludes(0) for each in samples) > 0.4 * 300


def test_the_luck_of_a_few_learners_widens_an_interval_enough():
    random = Random(1)

    def learners(luck):
        biases = [random.gauss(0, luck) for _ in range(3)]
        return [Moments.of([round(random.gauss(bias, 10)) for _ in range(40)]) for bias in biases]

    for luck in (0, 2, 8):
        samples = [learners(luck) for _ in range(400)]
        assert sum(mean_across(each).excludes(0) for each in samples) <= 0.07 * 400
    assert sum(mean_of(pooled(each)).excludes(0) for each in samples) > 0.5 * 400
