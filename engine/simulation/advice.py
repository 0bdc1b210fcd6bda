"""The few things that are worth changing in a game. Each is more than noise, and large enough for players to feel.

Weak play is evidence only about the rules that no choice can affect. All other advice needs bots that play well.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from linework.engine.core.game.game import Game
from linework.engine.simulation.findings import Findings
from linework.engine.simulation.intervals import share_of
from linework.engine.simulation.statistics import RowFigures, Statistics
from linework.engine.simulation.study import Study
from linework.engine.simulation.trials import Skill, Trial, is_habit

_SEAT_ADVANTAGE = 1.2
_ITEM_GAP = 0.25
_HARDLY_EVER = 0.05
_SLIGHT_SHARE = 0.01
_LITTLE_SKILL = 0.1
_NEARLY_SURE = 0.9
_FEWEST_MOVES_TO_DRAG = 4
"""For each player."""
_MANY_TIES = 0.1
_MANY_FORCED_PASSES = 0.25
_MANY_LINKS = 0.15
_MOST_NAMED = 4


@dataclass(frozen=True)
class Advice:
    """`about` is the kind of thing, and `name` which score row, action or part of the board, if it is about one."""

    about: str
    name: str
    finding: str
    suggestion: str


@dataclass(frozen=True)
class Evidence:
    game: Game
    games: int
    is_well_played: bool
    found: Statistics
    clear: Findings
    study: Study
    trials: list[Trial]
    skill: Skill | None


def advice(evidence: Evidence) -> list[Advice]:
    """The weightiest first."""
    return list(_Adviser(**vars(evidence)).all())


class _Adviser(Evidence):
    def all(self) -> Iterator[Advice]:
        has_no_say = all(self._is_beyond_choice("scoring", row.name) for row in self.found.rows)
        yield from self._luck(has_no_say=has_no_say)
        if self.is_well_played or (has_no_say and not self.game.outline["result"]["tie_breaks"]):
            yield from self._seats()
            yield from self._ties()
        yield from self._tried_moves()
        if self.is_well_played:
            yield from self._early_end()
        yield from (each for row in self.clear.even_rows if self._can_judge(row) for each in self._items(row))
        yield from (each for row in self.clear.rows if self._can_judge(row) for each in self._row(row))
        yield from self._closed_moves()
        if self.is_well_played:
            yield from self._passes()
            yield from self._places()

    def _is_beyond_choice(self, section: str, name: str) -> bool:
        return (section, name) in self.game.compilation.influence.beyond_choice

    def _can_judge(self, row: RowFigures) -> bool:
        return self.is_well_played or self._is_beyond_choice("scoring", row.name)

    def _luck(self, *, has_no_say: bool) -> Iterator[Advice]:
        skill, suggestion = self.skill, "Make the score depend on what the players do."
        if has_no_say and not self.found.scores.stdev:
            yield Advice("scores", "", f"Every game ends with a score of {self.found.scores.min:,}.", suggestion)
        elif has_no_say:
            yield Advice("luck", "", "Nothing that the players choose can change the score.", suggestion)
        elif self.is_well_played and skill and skill.luck and (skill.share.high or 0) < _LITTLE_SKILL:
            finding = "The result is nearly all luck: playing well gains little or nothing over playing at random."
            yield Advice("luck", "", finding, "Let the players' choices count for more, or chance for less.")

    def _tried_moves(self) -> Iterator[Advice]:
        """A bot's habit alone proves nothing, since it may be choosing among moves that are equally good."""
        for trial in self.trials if self.is_well_played else ():
            if trial.effect >= 0 or not (move := trial.move):
                continue
            name = move.action if move.code is None else self.game.move(move.code).text
            if trial.restraint.kind == "once":
                how_often = "hardly ever" if move.games_chosen else "never"
                finding = f"The move {move.label} is {how_often} worth playing: "
                finding += f"a player who is made to play it {loss(trial)}."
                yield Advice("shunned", name, finding, "Make it pay more or cost less, or take it out.")
            elif is_habit(self.game, move, self.study.games):
                finding = f"The move {move.label} is always the one to play: a player who does without {loss(trial)}."
                yield Advice("dominant", name, finding, "If it is meant to be a choice, weaken it or give it a price.")

    def _early_end(self) -> Iterator[Advice]:
        is_long = self.found.moves.mean.value >= _FEWEST_MOVES_TO_DRAG * self.game.players
        for half in (each for each in self.study.standings if each.share == 0.5 and is_long):
            if (half.foretold.low or 0) > _NEARLY_SURE:
                finding = f"Whoever leads at half time wins, in {half.foretold.value:.0%} of the games."
                if half.leads is None:
                    finding = f"The score at half time settles {half.foretold.value:.0%} of how final scores differ."
                yield Advice("decided", "", finding, "Let the later turns count for more, or end the game sooner.")

    def _closed_moves(self) -> Iterator[Advice]:
        games_open = {move.action: move.games_open for move in self.study.moves if move.code is None}
        for action in self.clear.actions:
            can_judge = self.is_well_played or self._is_beyond_choice("actions", action.name)
            is_rare = action.per_game < _HARDLY_EVER and games_open[action.name] < _HARDLY_EVER * self.study.games
            if can_judge and is_rare and not action.is_pass:
                how_often = "hardly ever" if action.per_game or games_open[action.name] else "never"
                finding = f"The move {action.label} is {how_often} open."
                yield Advice("action", action.name, finding, "Loosen its requirements, or take it out.")

    def _own_words(self, *path: str) -> str:
        """What the game's `advice` section suggests."""
        section = self.game.definition.rules.mapping("advice")
        for key in path[:-1]:
            section = section.mapping(key)
        return section.text(path[-1]).strip()

    def _seats(self) -> Iterator[Advice]:
        for gap in self.clear.balance:
            if gap.about == "seats" and gap.beyond_noise:
                best, worst = (next(s for s in self.found.seats if s.name == name) for name in (gap.best, gap.worst))
                if best.wins.value >= _SEAT_ADVANTAGE * best.fair or worst.wins.value <= best.fair / _SEAT_ADVANTAGE:
                    finding = f"{best.name} wins {best.wins.value:.0%} of the games, and {worst.name} only"
                    usual = f"Give {worst.name} a head start, or let the players take turns to go first."
                    yield Advice("seats", "", f"{finding} {worst.wins.value:.0%}.", self._own_words("seats") or usual)

    def _ties(self) -> Iterator[Advice]:
        if (share_of(self.found.ties, self.games).low or 0) > _MANY_TIES:
            finding = f"{self.found.ties:.0%} of the games end in a shared win."
            yield Advice("ties", "", finding, "Add a tie-break under 'result', or spread the scores more widely.")

    def _items(self, row: RowFigures) -> Iterator[Advice]:
        own = self._own_words("rows", row.name, "try")
        hard = [item for item in row.items if item.points.value >= 0 and (item.pays.high or 1) < _HARDLY_EVER]
        if hard and any(item.pays.value for item in row.items):
            names = listed([f"{item.title} ({item.pays.value:.0%})" for item in hard])
            finding = f"{row.label}: {names} hardly ever score{'s' * (len(hard) == 1)}."
            yield Advice("items", row.name, finding, own or "Ask for less, or pay more for it.")
            return
        for gap in self.clear.balance:
            if (gap.about, gap.name) == ("row", row.name) and gap.beyond_noise:
                means = {item.title: item.points.value for item in row.items}
                best, worst = means[gap.best], means[gap.worst]
                if gap.gap >= max(_ITEM_GAP * max(abs(best), abs(worst)), 1):
                    finding = f"{row.label}: {gap.best} is worth {best:z,.1f} points, and {gap.worst} {worst:z,.1f}."
                    usual = f"If they are meant to be even, give {gap.worst} better chances."
                    yield Advice("items", row.name, finding, own or usual)

    def _row(self, row: RowFigures) -> Iterator[Advice]:
        if not row.points.margin and not row.points.value:
            yield Advice("row", row.name, f"{row.label} never scores.", "Make it easier to get, or take it out.")
        elif self.is_well_played and row.share is not None and row.share < _SLIGHT_SHARE:
            finding = f"{row.label} brings less than {_SLIGHT_SHARE:.0%} of the points."
            yield Advice("row", row.name, finding, "Raise what it pays, or take it out.")

    def _passes(self) -> Iterator[Advice]:
        if (share := self.found.forced_passes / max(self.found.moves.mean.value, 1)) > _MANY_FORCED_PASSES:
            finding = f"In {share:.0%} of the turns, a player can do nothing but pass."
            yield Advice("passes", "", finding, "Give them more room, loosen a requirement, or end the game sooner.")

    def _places(self) -> Iterator[Advice]:
        """Links are many, and some of them are always out of the way."""
        for on, uses in self.clear.usage.items():
            usual_use = sum(use.per_game for use in uses) / len(uses)
            rare = [use.name for use in uses if use.per_game < _HARDLY_EVER * usual_use]
            if len(rare) > (on == "links") * _MANY_LINKS * len(uses):
                finding = f"Play hardly reaches {len(rare)} of the {len(uses)} {on}: {listed(rare)}."
                usual = "Connect them better, put something worth having there, or take them out."
                yield Advice("places", "", finding, self._own_words("places") or usual)
                return


def loss(trial: Trial) -> str:
    """What a restraint that costs something does to its player."""
    points = f"{-trial.points.value:,.1f} points"
    if trial.wins is None:
        return f"scores {points} less"
    if (trial.wins.high or 0) < 0:
        return f"wins {-100 * trial.wins.value:.0f} fewer games in 100"
    return f"loses {points} against the others"


def listed(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    shown = [*names[:most], f"{len(names) - most} more"] if len(names) > most + 1 else names
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
