from collections import Counter
from statistics import fmean

import pytest
from support import ROOT, sampled

import linework
from linework.engine.bots import BUILT_IN, make_bot
from linework.engine.core.compiler.ir.layout import SEED

VARIANTS = sorted(path for path in (ROOT / "games/variants").glob("*.yaml") if path.stem != "london-tally")
"""That one only copies a paper sheet."""
QUICK = ["random", "greedy", "search:60"]


def played(game, specs, seed, moves=10_000):
    state, bots = game.start(seed), [make_bot(specs[seat % len(specs)], seed + seat) for seat in range(game.players)]
    while moves and not state.is_over:
        seat, moves = state.to_act[0], moves - 1
        state.play(bots[seat].choose(state.view(seat)), seat)
    return state


def test_the_built_in_bots_are_named():
    assert BUILT_IN == ("random", "greedy", "practised", "search")


@pytest.mark.parametrize(
    ("name", "players", "options"),
    sampled(
        [
            ("london", 1, {"powers": True}),
            ("london", 3, {"powers": True, "objectives": True}),
            ("metromania", 2, {}),
            ("metromania", 4, {}),
            (ROOT / "games/templates/game.yaml", 3, {"rounds": 3}),
        ],
        every=3,
    ),
)
def test_a_view_and_a_position_give_the_same_legal_moves(games, name, players, options):
    game = games(name, players, **options)
    specs = [QUICK[(2 + seat) % 3] for seat in range(players)]
    state, by_view, by_code = game.start(5), *([make_bot(spec, 1) for spec in specs] for _ in range(2))
    while not state.is_over:
        seat = state.to_act[-1]
        before = state.position.data[:]
        move = by_view[seat].choose(state.view(seat))
        assert by_code[seat].move_in(state, seat).code == move.code
        assert state.position.data == before
        state.play(move, seat)


def test_a_rival_is_chosen_by_its_strength(written, counters):
    game = written(counters.replace("left: 7", "left: 5"))
    assert played(game, ["middling", "easy"], 1).scores == played(game, ["strong", "easy"], 1).scores == (10, 0)
    with pytest.raises(linework.UsageError, match="takes no budget"):
        make_bot("strong:100")


def test_the_search_varies_its_openings_where_there_is_no_chance():
    state = linework.load("metromania", players=2, map="trigate").start(0)
    for _ in range(3):
        state.play(state.legal_moves()[0])
    assert len({make_bot("search:20000", seed).choose(state.view()) for seed in range(4)}) > 1


def test_random_picks_evenly_and_does_not_pass_by_choice(games):
    view, bot = played(games("london"), ["random"], 1, moves=3).view(), make_bot("random", 0)
    moves = [move for move in view.legal_moves() if not move.is_pass]
    counts = Counter(bot.choose(view) for _ in range(300 * len(moves)))
    assert len(moves) > 1 and set(counts) == set(moves)
    assert all(240 < count < 360 for count in counts.values())


@pytest.mark.parametrize("spec", QUICK)
def test_a_bot_with_no_move_says_so(games, spec):
    with pytest.raises(linework.UsageError, match="none to make"):
        make_bot(spec, 0).choose(games("metromania", 2).start(0).view(1))


@pytest.mark.parametrize("spec", ["random", "greedy", "search:200"])
class TestWhatIsHiddenChangesNoChoice:
    def choices(self, spec, states, seat):
        return {make_bot(spec, 7).move_in(state, seat).code for state in states}

    def test_the_order_of_the_deck(self, games, spec):
        for moves in (4, 9, 16):
            state = played(games("london"), ["greedy"], 2, moves)
            twins = [state.view().sample(seed) for seed in range(4)]
            assert len({twin.position.data[SEED] for twin in twins}) == 4
            assert len(self.choices(spec, [state, *twins], 0)) == 1

    def test_secret_hands(self, games, spec):
        state = played(games("metromania", 4), ["greedy"], 2, moves=8)
        seat = state.to_act[0]
        twins = [state.view(seat).sample(seed) for seed in range(4)]
        assert len({tuple(twin.evaluate("player.hand", (seat + 1) % 4)) for twin in twins}) > 1
        assert len(self.choices(spec, [state, *twins], seat)) == 1

    def test_a_rivals_move_in_the_same_turn(self, games, spec):
        state = played(games("london", 2), ["greedy"], 2, moves=4)
        twins = [state.copy() for _ in state.legal_moves(0)]
        for twin, move in zip(twins, state.legal_moves(0), strict=True):
            twin.play(move, 0)
        assert len(twins) > 1 and len(state.legal_moves(1)) > 2
        assert len(self.choices(spec, [state, *twins], 1)) == 1


def test_greedy_goes_by_the_score_when_there_is_no_heuristic(written):
    state = written("format: 1\nextends: london\nname: Plain\nheuristic: remove\n").start(3)
    bot = make_bot("greedy", 0)
    state.play("pass")
    while state.evaluate("not round_over"):
        scores = {}
        for move in state.legal_moves():
            after = state.copy()
            after.play(move)
            scores[move] = after.scores[0]
        assert scores[state.play(bot.choose(state.view()))] == max(scores.values())


@pytest.mark.parametrize(
    ("heuristic", "wanted"), [("left", "single"), ("0 - left", "pair"), ("left / 100", "single"), ("-left / 9", "pair")]
)
def test_greedy_follows_the_heuristic_to_a_fraction_of_a_point(written, counters, heuristic, wanted):
    view = written(f"{counters}heuristic: {heuristic}\n").start(0).view()
    assert {make_bot("greedy", seed).choose(view).text for seed in range(10)} == {wanted}


def test_greedy_is_not_swayed_by_the_flow_after_its_move(written, counters):
    refilled = counters.replace("      take:", "      refill: {when: left == 5, do: left = 50}\n      take:")
    view = written(f"{refilled}heuristic: left\n").start(0).view()
    assert make_bot("greedy", 0).choose(view).text == "single"


def test_search_wins_a_game_that_scores_only_at_the_end(written, counters):
    game = written(counters.replace("left: 7", "left: 5"))
    assert [played(game, ["search:400", "greedy"], seed).scores for seed in range(8)] == [(10, 0)] * 8


def test_search_sees_past_a_poor_first_step_of_a_turn(written, counters):
    rules = counters.replace("left: 7", "left: 1, won: 0").replace("left -= 1", "left -= 1; won += 1")
    rules = rules.replace("left -= 2", "left -= 2; offer(bonus)").replace("{turn:", "{bonus: Cash in., turn:")
    rules = rules.split("scoring:")[0] + "  cash: {at: bonus, notation: cash, effect: won += 5}\n"
    view = written(rules + "scoring: {won: won if player == mover else 0}\n").start(0).view()
    assert [make_bot(spec, 0).choose(view).text for spec in ("greedy", "search:200")] == ["single", "pair"]


@pytest.mark.thorough
def test_each_bot_outscores_the_one_before(games):
    means = [
        fmean(played(games("london"), [spec], seed).scores[0] for seed in range(count))
        for spec, count in (("random", 8), ("greedy", 30), ("search:300", 6))
    ]
    assert means[0] < 120 <= means[1] < means[2]


def test_greedy_completes_most_of_its_lines(games):
    states = [played(games("metromania", 2), ["greedy"], seed) for seed in range(20)]
    assert fmean(state.evaluate("count(l for l in lines if l.complete)") / 4 for state in states) >= 0.65


@pytest.mark.parametrize("path", sampled(VARIANTS, every=3), ids=lambda path: path.stem)
def test_the_heuristics_serve_the_bundled_variants(path):
    game = linework.load(path)
    greedy, random = (fmean(played(game, [spec], s).scores[0] for s in range(4)) for spec in ("greedy", "random"))
    assert greedy > random
