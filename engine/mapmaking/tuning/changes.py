"""Proposes changes to a layout, each aimed at what the games showed to be wrong with it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random
from statistics import median

import numpy as np

from linework.engine.core.board.model import Board
from linework.engine.core.board.words import fold
from linework.engine.mapmaking.dealing import neighbours_of, spread_symbols
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.tuning.aims import Aim, Figures, Free
from linework.engine.mapmaking.tuning.layout import Kept, Layout, Piece
from linework.engine.mapmaking.tuning.promise import Promise

_SOME_SYMBOLS = 10
_OUTSKIRTS = 1.05  # how far from the middle they start, where the mean point is at 1
_CLUMPED = 1.3  # times as many links between like symbols as a fresh deal has


class Changes:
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
        self._promise = Promise(spots, self._neighbours)

    def can_change(self, name: str, free: Free, layout: Layout) -> bool:
        if name in self._kept:
            return False
        if free.symbols:
            return "symbols" not in self._kept and len({layout.symbols[at] for at in self._with_symbols}) > 1
        if free.swap:
            return all(self._members(layout, [mark]) for mark in free.swap)
        return bool(self._pieces(layout, free) or self._members(layout, free.marks))

    def learn(self, layout: Layout, aim: Aim, figures: Figures) -> None:
        """From an aim that sets the pieces' own scores against each other."""
        for piece, score in _scores_of(layout.pieces, aim, figures).items():
            self._promise.see(layout.pieces[piece], score)

    def forget(self) -> None:
        self._promise.forget()

    def without_clumps(self, layout: Layout) -> Layout | None:
        """The symbols dealt afresh, if that parts them much better."""
        fresh = tuple(spread_symbols(layout.symbols, self._with_symbols, self._neighbours, self._chance))
        now, then = (
            sum(symbols[link.start] == symbols[link.end] for link in self._board.links)
            for symbols in (layout.symbols, fresh)
        )
        return replace(layout, symbols=fresh) if now > _CLUMPED * then else None

    def propose(self, layout: Layout, free: Free, aim: Aim, figures: Figures, uses: Mapping[str, Figures]) -> Layout:
        """`uses` says how much each point and each cell is used. It may return the layout as it is."""
        weakest = self._numbers.get(aim.weakest(figures)) if aim.measure == "least used point" else None
        if free.symbols:
            return self._redeal(layout, weakest)
        if free.pieces:
            scores = _scores_of(layout.pieces, aim, figures)
            return self._even_out(layout, free, scores, aim.at_most) if scores else self._nudge(layout, free, weakest)
        if weakest is not None and free.marks and free.marks[0] in self._board.point_marks:
            return self._attract(layout, free.marks, weakest)
        return self._swap(layout, *free.swap) if free.swap else self._move_mark(layout, free.marks, uses)

    def _redeal(self, layout: Layout, near: int | None) -> Layout:
        middle = self._chance.choice(self._with_symbols) if near is None else near
        some = sorted(self._with_symbols, key=self._apart[middle].__getitem__)[:_SOME_SYMBOLS]
        symbols = spread_symbols(layout.symbols, some, self._neighbours, self._chance)
        if tuple(symbols) == layout.symbols:
            other = self._chance.choice(some)
            symbols[some[0]], symbols[other] = symbols[other], symbols[some[0]]
        return replace(layout, symbols=tuple(symbols))

    def _pieces(self, layout: Layout, free: Free) -> list[Piece]:
        return [
            piece
            for piece, at in layout.pieces.items()
            if piece[::2] == (free.pieces, free.field)
            and not (piece[0] in self._kept or piece[1] in self._kept or at in self._kept.points)
        ]

    def _unfitness(self, layout: Layout, piece: Piece) -> dict[int, float]:
        """For each point that a piece may go to, how much is against it: crowding, the outskirts and the way there."""
        here, others = layout.pieces[piece], [at for other, at in layout.pieces.items() if other != piece]
        marked = {at for mark, members in layout.marks.items() if mark in self._board.point_marks for at in members}
        return {
            at: 6 * max(0, 0.8 - min(self._apart[at, others], default=1))
            + 25 * self._outlying[at]
            + self._apart[at, here] / 4
            for at in range(len(layout.symbols))
            if at not in (here, *others, *marked, *self._kept.points)
            and bool(layout.symbols[at]) >= bool(layout.symbols[here])
            and self._neighbours[at]
        }

    def _even_out(self, layout: Layout, free: Free, scores: dict[Piece, float], gap: float) -> Layout:
        """Moves the piece that is furthest out of line, and at times others too, to a point that should do."""
        movable = [piece for piece in self._pieces(layout, free) if piece in scores]
        staying = [score for piece, score in scores.items() if piece not in movable]
        staying = staying or [scores[piece] for piece in movable if not self._outlying[layout.pieces[piece]]]
        staying = staying or list(scores.values())
        target = median(staying) if self._chance.random() < 0.7 else self._chance.choice(staying)
        likely, doubt = self._promise.guess()
        gap = gap or 1
        movable.sort(key=lambda piece: -abs(scores[piece] - target))
        far_out = [piece for piece in movable[1:] if abs(scores[piece] - target) > gap]
        for piece in movable[:1] + (far_out if self._chance.random() < 0.5 else []):
            against = {
                at: unfit
                + abs(likely[at] - target + 0.5 * doubt[at] * self._chance.gauss(0, 1)) / gap
                + 0.2 * doubt[at] / gap
                for at, unfit in self._unfitness(layout, piece).items()
            }
            if against:
                layout = replace(layout, pieces={**layout.pieces, piece: min(against, key=against.__getitem__)})
        return layout

    def _nudge(self, layout: Layout, free: Free, towards: int | None) -> Layout:
        pieces = self._pieces(layout, free)
        pull = np.zeros(len(layout.symbols)) if towards is None else self._apart[towards]
        piece = min(pieces, key=lambda each: pull[layout.pieces[each]] + 0.3 * self._chance.random())
        against = {
            at: cost + 0.4 * (pull[at] + self._chance.random()) for at, cost in self._unfitness(layout, piece).items()
        }
        return (
            replace(layout, pieces={**layout.pieces, piece: min(against, key=against.__getitem__)})
            if against
            else layout
        )

    def _members(self, layout: Layout, marks: Collection[str]) -> list[tuple[str, int]]:
        return [
            (mark, at)
            for mark in marks
            for at in sorted(layout.marks[mark])
            if mark not in self._kept and (mark in self._board.cell_marks or at not in self._kept.points)
        ]

    def _swap(self, layout: Layout, one: str, other: str) -> Layout:
        first = self._chance.choice(self._members(layout, [one]))[1]
        second = self._chance.choice(self._members(layout, [other]))[1]
        swapped = {mark: layout.marks[mark] ^ {first, second} for mark in (one, other)}
        return replace(layout, marks={**layout.marks, **swapped})

    def _attract(self, layout: Layout, marks: Collection[str], point: int) -> Layout:
        """Brings a mark from nearby to a neglected point, or beside it."""
        members = self._members(layout, marks)
        mark, start = min(members, key=lambda each: self._apart[point, each[1]] + 0.5 * self._chance.random())
        barred = {*layout.marks[mark], *layout.pieces.values(), *self._kept.points}
        ends = [at for at in (*[point] * 3, *self._neighbours[point]) if at not in barred]
        return _moved(layout, mark, start, self._chance.choice(ends)) if ends else layout

    def _move_mark(self, layout: Layout, marks: Collection[str], uses: Mapping[str, Figures]) -> Layout:
        """Likely from a place that is little used, and to one nearby that is used more."""
        board, members = self._board, self._members(layout, marks)

        def use(mark: str, at: int) -> float:
            on, things = ("cells", board.cells) if mark in board.cell_marks else ("points", board.points)
            return uses.get(on, {}).get(things[at].name, 0) + 0.05

        mark, start = self._chance.choices(members, [use(*member) ** -1.5 for member in members])[0]
        if mark in board.cell_marks:
            rim = board.point_marks.get("rim", 0)
            taken = {at for name, held in layout.marks.items() if name in board.cell_marks for at in held}
            corners = set(board.cells[start].corners)
            reach = corners | {near for corner in corners for near in self._neighbours[corner]}
            ends = [
                at
                for at, cell in enumerate(board.cells)
                if at not in taken
                and reach.intersection(cell.corners)
                and not any(rim >> corner & 1 for corner in cell.corners)
                and not any(bits >> at & 1 for name, bits in board.cell_marks.items() if name not in layout.marks)
            ]
        else:
            barred = {*layout.marks[mark], *layout.pieces.values(), *self._kept.points}
            ends = [at for at in self._neighbours[start] if at not in barred]
        if not ends:
            return layout
        end = self._chance.choices(ends, [use(mark, at) ** (1 if mark in board.cell_marks else 3) for at in ends])[0]
        return _moved(layout, mark, start, end)


def _moved(layout: Layout, mark: str, start: int, end: int) -> Layout:
    return replace(layout, marks={**layout.marks, mark: layout.marks[mark] ^ {start, end}})


def _scores_of(pieces: Collection[Piece], aim: Aim, figures: Figures) -> dict[Piece, float]:
    """Where the items of a row are called after the pieces, each piece's score."""
    by_name = {fold(title): score for title, score in figures.items()} if aim.measure == "gap" else {}
    found = {piece: by_name.get(fold(piece[1].replace("_", " "))) for piece in pieces}
    return {piece: score for piece, score in found.items() if score is not None}
