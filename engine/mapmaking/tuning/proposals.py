"""Proposes changes to a map, each aimed at what the games showed to be wrong with it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random
from statistics import median

import numpy as np
import shapely

from linework.engine.core.board.model import Board
from linework.engine.core.board.words import fold
from linework.engine.mapmaking.city import Spots
from linework.engine.mapmaking.dealing import Neighbours, neighbours_of, spread_symbols
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.tuning.aims import Aim, Figures, FreePart
from linework.engine.mapmaking.tuning.arrangement import Arrangement, Kept, Piece

_SOME_SYMBOLS, _SOME_JOURNEYS = 10, 3
_NARROWLY = 1.15  # times its bound: a journey that does no better may miss it in the next games
_OUTSKIRTS = 1.05  # how far from the middle they start, where the mean point is at 1
_CLUMPED = 1.3  # times as many links between like symbols as a fresh deal has
_OWN_LUCK = 0.25  # the variance that nothing about a point's place explains, where all of it is about 1
_NOISE = 0.05


class Proposer:
    def __init__(self, board: Board, kept: Kept, with_symbols: Collection[int], chance: Random) -> None:
        self._board, self._kept, self._chance = board, kept, chance
        self._with_symbols = [at for at in sorted(with_symbols) if at not in kept.points]
        self._numbers = {point.name: at for at, point in enumerate(board.points)}
        self._neighbours = neighbours_of(len(board.points), ((link.start, link.end) for link in board.links))
        spots = np.array([(point.x, point.y) for point in board.points])
        away = distances(spots, spots.mean(axis=0, keepdims=True))[:, 0]
        radius = away.mean() + 1e-9
        self._outlying = (away / radius - _OUTSKIRTS).clip(0)
        self._apart = distances(spots, spots) / radius
        areas = shapely.MultiPolygon([(area, []) for each in board.waters.values() for area in each])
        self._under_water = {at for at, cell in enumerate(board.cells) if shapely.contains_xy(areas, *cell.centre)}
        self.forecast = _ScoreForecast(spots, away, self._neighbours)

    def can_change(self, name: str, free: FreePart, arrangement: Arrangement) -> bool:
        if name in self._kept:
            return False
        if free.symbols:
            return "symbols" not in self._kept and len({arrangement.symbols[at] for at in self._with_symbols}) > 1
        if free.journeys:
            return free.journeys.kind not in self._kept and bool(self._board.links and self._journeys(arrangement))
        if free.swap:
            return all(self._members(arrangement, [mark]) for mark in free.swap)
        return bool(self._pieces(arrangement, free) or self._members(arrangement, free.marks))

    def learn(self, arrangement: Arrangement, aim: Aim, figures: Figures) -> None:
        """Notes what each piece scored from its point, if the aim compares the scores of pieces."""
        for piece, score in _scores_of(arrangement.pieces, aim, figures).items():
            self.forecast.seen.append((arrangement.pieces[piece], score))

    def without_clumps(self, arrangement: Arrangement) -> Arrangement | None:
        """The symbols dealt afresh, if that parts them much better."""
        fresh = tuple(spread_symbols(arrangement.symbols, self._with_symbols, self._neighbours, self._chance))
        now, then = (
            sum(symbols[link.start] == symbols[link.end] for link in self._board.links)
            for symbols in (arrangement.symbols, fresh)
        )
        return replace(arrangement, symbols=fresh) if now > _CLUMPED * then else None

    def propose(
        self, arrangement: Arrangement, free: FreePart, aim: Aim, figures: Figures, uses: Mapping[str, Figures]
    ) -> Arrangement:
        """`uses` says how much each point and each cell is used. It may return the arrangement as it is."""
        weakest = self._numbers.get(aim.weakest(figures)) if aim.measure == "least used point" else None
        if free.symbols:
            return self._redeal(arrangement, weakest)
        if free.journeys:
            return self._replace_journeys(arrangement, aim, figures, weakest)
        if free.pieces:
            scores = _scores_of(arrangement.pieces, aim, figures)
            return (
                self._even_out(arrangement, free, scores, aim.at_most)
                if scores
                else self._nudge(arrangement, free, weakest)
            )
        if weakest is not None and free.marks and free.marks[0] in self._board.point_marks:
            return self._attract(arrangement, free.marks, weakest)
        return self._swap(arrangement, *free.swap) if free.swap else self._move_mark(arrangement, free.marks, uses)

    def _redeal(self, arrangement: Arrangement, near: int | None) -> Arrangement:
        middle = self._chance.choice(self._with_symbols) if near is None else near
        some = sorted(self._with_symbols, key=self._apart[middle].__getitem__)[:_SOME_SYMBOLS]
        symbols = spread_symbols(arrangement.symbols, some, self._neighbours, self._chance)
        if tuple(symbols) == arrangement.symbols:
            other = self._chance.choice(some)
            symbols[some[0]], symbols[other] = symbols[other], symbols[some[0]]
        return replace(arrangement, symbols=tuple(symbols))

    def _journeys(self, arrangement: Arrangement) -> list[str]:
        kept = self._kept
        return [
            name for name, ends in arrangement.journeys.items() if name not in kept and kept.points.isdisjoint(ends)
        ]

    def _replace_journeys(self, arrangement: Arrangement, aim: Aim, figures: Figures, to: int | None) -> Arrangement:
        """Those that do worst give way to easier ones. If the aim ranks none, any give way, perhaps `to` a point."""
        network, journeys, free = arrangement.network, dict(arrangement.journeys), self._journeys(arrangement)
        assert network is not None
        worst = sorted((name for name in free if name in figures), key=figures.__getitem__)
        failing = (
            worst[:1] + [name for name in worst[1:] if figures[name] < _NARROWLY * aim.at_least][: 2 * _SOME_JOURNEYS]
        )
        others = [name for name in free if to not in journeys[name]]
        for name in failing or self._chance.sample(others, min(len(others), self._chance.randint(1, _SOME_JOURNEYS))):
            worth = network.worth(journeys[name]) - bool(failing) * self._chance.randint(1, 4)
            new = network.another(list(journeys.values()), worth, self._chance, to, self._kept.points)
            journeys[network.name(new, journeys)] = new
            del journeys[name]
        return replace(arrangement, journeys=journeys)

    def _pieces(self, arrangement: Arrangement, free: FreePart) -> list[Piece]:
        return [
            piece
            for piece, at in arrangement.pieces.items()
            if piece[::2] == (free.pieces, free.field)
            and not (piece[0] in self._kept or piece[1] in self._kept or at in self._kept.points)
        ]

    def _unfitness(self, arrangement: Arrangement, piece: Piece) -> dict[int, float]:
        """For each point that a piece may go to, how much is against it: crowding, the outskirts and the way there."""
        here, others = arrangement.pieces[piece], [at for other, at in arrangement.pieces.items() if other != piece]
        marked = {
            at for mark, members in arrangement.marks.items() if mark in self._board.point_marks for at in members
        }
        return {
            at: 6 * max(0, 0.8 - min(self._apart[at, others], default=1))
            + 25 * self._outlying[at]
            + self._apart[at, here] / 4
            for at in range(len(arrangement.symbols))
            if at not in (here, *others, *marked, *self._kept.points)
            and bool(arrangement.symbols[at]) >= bool(arrangement.symbols[here])
            and self._neighbours[at]
        }

    def _even_out(
        self, arrangement: Arrangement, free: FreePart, scores: dict[Piece, float], gap: float
    ) -> Arrangement:
        """Moves the piece that is furthest out of line, and at times others too, to a point that should do."""
        movable = [piece for piece in self._pieces(arrangement, free) if piece in scores]
        staying = [score for piece, score in scores.items() if piece not in movable]
        staying = staying or [scores[piece] for piece in movable if not self._outlying[arrangement.pieces[piece]]]
        staying = staying or list(scores.values())
        target = median(staying) if self._chance.random() < 0.7 else self._chance.choice(staying)
        likely, doubt = self.forecast.guess()
        gap = gap or 1
        movable.sort(key=lambda piece: -abs(scores[piece] - target))
        far_out = [piece for piece in movable[1:] if abs(scores[piece] - target) > gap]
        for piece in movable[:1] + (far_out if self._chance.random() < 0.5 else []):
            against = {
                at: unfit
                + abs(likely[at] - target + 0.5 * doubt[at] * self._chance.gauss(0, 1)) / gap
                + 0.2 * doubt[at] / gap
                for at, unfit in self._unfitness(arrangement, piece).items()
            }
            arrangement = _placed(arrangement, piece, against)
        return arrangement

    def _nudge(self, arrangement: Arrangement, free: FreePart, towards: int | None) -> Arrangement:
        pieces = self._pieces(arrangement, free)
        pull = np.zeros(len(arrangement.symbols)) if towards is None else self._apart[towards]
        piece = min(pieces, key=lambda each: pull[arrangement.pieces[each]] + 0.3 * self._chance.random())
        against = {
            at: cost + 0.4 * (pull[at] + self._chance.random())
            for at, cost in self._unfitness(arrangement, piece).items()
        }
        return _placed(arrangement, piece, against)

    def _members(self, arrangement: Arrangement, marks: Collection[str]) -> list[tuple[str, int]]:
        return [
            (mark, at)
            for mark in marks
            for at in sorted(arrangement.marks[mark])
            if mark not in self._kept and (mark in self._board.cell_marks or at not in self._kept.points)
        ]

    def _swap(self, arrangement: Arrangement, one: str, other: str) -> Arrangement:
        first = self._chance.choice(self._members(arrangement, [one]))[1]
        second = self._chance.choice(self._members(arrangement, [other]))[1]
        swapped = {mark: arrangement.marks[mark] ^ {first, second} for mark in (one, other)}
        return replace(arrangement, marks={**arrangement.marks, **swapped})

    def _attract(self, arrangement: Arrangement, marks: Collection[str], point: int) -> Arrangement:
        """Brings a mark from nearby to a neglected point, or beside it."""
        members = self._members(arrangement, marks)
        mark, start = min(members, key=lambda each: self._apart[point, each[1]] + 0.5 * self._chance.random())
        barred = {*arrangement.marks[mark], *arrangement.pieces.values(), *self._kept.points}
        ends = [at for at in (*[point] * 3, *self._neighbours[point]) if at not in barred]
        return _moved(arrangement, mark, start, self._chance.choice(ends)) if ends else arrangement

    def _move_mark(self, arrangement: Arrangement, marks: Collection[str], uses: Mapping[str, Figures]) -> Arrangement:
        """Likely from a place that is little used, and to one nearby that is used more."""
        board, members = self._board, self._members(arrangement, marks)

        def use(mark: str, at: int) -> float:
            on, things = ("cells", board.cells) if mark in board.cell_marks else ("points", board.points)
            return uses.get(on, {}).get(things[at].name, 0) + 0.05

        mark, start = self._chance.choices(members, [use(*member) ** -1.5 for member in members])[0]
        if mark in board.cell_marks:
            rim = board.point_marks.get("rim", 0)
            taken = {at for name, held in arrangement.marks.items() if name in board.cell_marks for at in held}
            corners = set(board.cells[start].corners)
            reach = corners | {near for corner in corners for near in self._neighbours[corner]}
            ends = [
                at
                for at, cell in enumerate(board.cells)
                if at not in taken
                and (at in self._under_water) <= (start in self._under_water)
                and reach.intersection(cell.corners)
                and not any(rim >> corner & 1 for corner in cell.corners)
                and not any(bits >> at & 1 for name, bits in board.cell_marks.items() if name not in arrangement.marks)
            ]
        else:
            barred = {*arrangement.marks[mark], *arrangement.pieces.values(), *self._kept.points}
            ends = [at for at in self._neighbours[start] if at not in barred]
        if not ends:
            return arrangement
        end = self._chance.choices(ends, [use(mark, at) ** (1 if mark in board.cell_marks else 3) for at in ends])[0]
        return _moved(arrangement, mark, start, end)


def _placed(arrangement: Arrangement, piece: Piece, against: Mapping[int, float]) -> Arrangement:
    """Moves the piece to the point with the least against it, if there is any point for it."""
    point = min(against, key=against.__getitem__, default=arrangement.pieces[piece])
    return replace(arrangement, pieces={**arrangement.pieces, piece: point})


def _moved(arrangement: Arrangement, mark: str, start: int, end: int) -> Arrangement:
    return replace(arrangement, marks={**arrangement.marks, mark: arrangement.marks[mark] ^ {start, end}})


def _scores_of(pieces: Collection[Piece], aim: Aim, figures: Figures) -> dict[Piece, float]:
    """Each piece's score, if the aim says that the items of its row are named after such pieces."""
    by_name = {fold(title): score for title, score in figures.items()} if aim.measure == "gap" else {}
    found = {piece: by_name.get(fold(piece[1].replace("_", " "))) for piece in pieces if piece[0] == aim.named_after}
    return {piece: score for piece, score in found.items() if score is not None}


class _ScoreForecast:
    """Guesses what a piece would score from each point, out of what pieces have scored from a few.

    It is a Gaussian process, in which points are alike if they lie close together, have as many links, or are as far
    from the middle.
    """

    def __init__(self, spots: Spots, away: Spots, neighbours: Neighbours) -> None:
        traits = np.column_stack([[len(near) for near in neighbours], -away])
        traits = (traits - traits.mean(axis=0)) / (traits.std(axis=0) + 1e-9)
        self._prior = 0.3 * traits.sum(axis=1)
        nearness = np.exp(-((distances(spots, spots) / (0.6 * away.mean() + 1e-9)) ** 2))
        self._likeness = 1 + 0.15 * traits @ traits.T + 0.5 * nearness + _OWN_LUCK * np.eye(len(spots))
        self.seen: list[tuple[int, float]] = []
        """Each point that a piece has started from, with what the piece scored."""

    def guess(self) -> tuple[Spots, Spots]:
        """For each point, the likeliest score and how far off that may be. It must have seen some."""
        at, scores = [point for point, _ in self.seen], np.array([score for _, score in self.seen])
        mean, scale = scores.mean(), max(scores.std(), 0.05 * abs(scores.mean()), 1e-6)
        prior = self._prior - self._prior[at].mean()
        weights = np.linalg.solve(self._likeness[np.ix_(at, at)] + _NOISE * np.eye(len(at)), self._likeness[at]).T
        doubt = self._likeness.diagonal() - (weights * self._likeness[:, at]).sum(axis=1)
        return mean + scale * (prior + weights @ ((scores - mean) / scale - prior[at])), scale * np.sqrt(doubt.clip(0))
