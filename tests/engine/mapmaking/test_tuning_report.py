from linework.engine.mapmaking.tuning.aims import Aim
from linework.engine.mapmaking.tuning.tuner import Outcome, Tuned
from linework.engine.mapmaking.tuning.tuning_report import tuning_report


def test_a_narrow_miss_is_not_rounded_to_its_bound():
    aim = Aim(name="lines", measure="gap", place=None, at_most=1.5)
    outcome = Outcome(aim, before=1.5, after=1.52, met=False, weakest="", margin=None)
    tuned = Tuned("", [], [outcome], {}, "greedy", "greedy", trials=1, games=10, fresh_games=10)
    assert tuning_report(tuned)[1].table.rows[0].figures == ["1.5", "1.52", "<= 1.5"]
