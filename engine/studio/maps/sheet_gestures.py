"""The gestures for a sheet of cells: its outline, its marked cells, its exits and its tiles."""

from math import dist

from linework.engine.core.board.limits import LONGEST_SIDE
from linework.engine.errors import UsageError
from linework.engine.mapmaking.sheet_sketch import SheetSketch, Track, end_positions
from linework.engine.studio.maps.sketching import Sketching, new_name


class SheetGestures(Sketching):
    @property
    def _sheet(self) -> SheetSketch:
        if self._sketch.sheet is None:
            raise UsageError("This board is not a sheet of cells.")
        return self._sketch.sheet

    def cell(self, column: int, row: int, on: bool) -> None:
        """Adds a cell or makes a hole. An exit that is then no longer at the edge moves one cell, to where it is."""
        sheet, square = self._sheet, (column, row)
        if not all(0 <= value < LONGEST_SIDE for value in square):
            raise UsageError("That is off the sheet.")
        if not on and sheet.cells == {square}:
            raise UsageError("A sheet needs one cell at the least.")
        on_rim = {end for ends in sheet.end_marks.values() for end in ends if sheet.is_on_rim(end)}
        sheet.cells.add(square) if on else sheet.cells.discard(square)
        for squares in sheet.cell_marks.values():
            squares &= sheet.cells
        for ends in sheet.end_marks.values():
            for end in [each for each in ends if each in on_rim and not sheet.is_on_rim(each)]:
                ends.remove(end)
                moved = square if on else sheet.beyond((square, self._opposite(end[1]))), end[1]
                if sheet.is_on_rim(moved) and moved not in on_rim:
                    ends.add(moved)
            ends -= {end for end in ends if end[0] not in sheet.cells}

    def _opposite(self, end: str) -> str:
        positions = end_positions(self._sheet.shape)
        return max(positions, key=lambda other: dist(positions[other], positions[end]))

    def mark_cell(self, column: int, row: int, name: str, on: bool) -> None:
        sheet, square = self._sheet, (column, row)
        if square not in sheet.cells or name not in self._needs.marks(self._sketch, "cells"):
            raise UsageError("That cannot be marked.")
        for mark, squares in sheet.cell_marks.items():
            if mark == name or (on and not {mark, name} & sheet.listed):
                squares.discard(square)
        if on:
            sheet.cell_marks.setdefault(name, set()).add(square)

    def mark_end(self, column: int, row: int, end: str, name: str) -> None:
        """Marks a track end at the edge of the sheet, in place of any other mark. With no name, it is plain again."""
        sheet, place = self._sheet, ((column, row), end)
        if not sheet.is_on_rim(place) or name not in ("", *self._needs.marks(self._sketch, "points")):
            raise UsageError("Tap the outer side of a cell at the edge of the sheet.")
        for ends in sheet.end_marks.values():
            ends.discard(place)
        if name:
            sheet.end_marks.setdefault(name, set()).add(place)

    def _tile(self, name: str) -> dict[str, set[Track]]:
        if name not in self._sheet.tiles:
            raise UsageError("That tile is no longer there.")
        return self._sheet.tiles[name]

    def add_tile(self, name: str, sort: str) -> None:
        """It starts with a straight track."""
        sheet = self._sheet
        name, first = new_name(name, sheet.tiles), next(iter(sheet.shape.ends))
        sheet.tiles[name], ends = {}, [first, self._opposite(first)]
        for track in [ends] if sheet.shape.ends_a_side > 1 else [ends[:1], ends[1:]]:
            self.track(name, sort, track)

    def track(self, tile: str, sort: str, ends: list[str]) -> None:
        """Lays a track on a tile, in place of those that have one of its ends. If it is there, it is taken away."""
        tracks, shape = self._tile(tile), self._sheet.shape
        track = tuple(end for end in shape.ends if end in ends)
        if len(track) != len(ends) or len(track) not in ((2,) if shape.ends_a_side > 1 else (1, 2)):
            raise UsageError("Drag from one track end of the tile to another.")
        was_there = track in tracks.get(sort, ())
        for others in tracks.values():
            others -= {other for other in others if other == track or (not was_there and {*other} & {*track})}
        if not was_there:
            tracks.setdefault(sort if sort in tracks else new_name(sort, ()), set()).add(track)
        self._sheet.tiles[tile] = {name: each for name, each in tracks.items() if each}

    def rename_tile(self, name: str, to: str) -> None:
        self._tile(name)
        sheet, to = self._sheet, new_name(to, self._sheet.tiles.keys() - {name})
        sheet.tiles = {to if key == name else key: each for key, each in sheet.tiles.items()}
        for tiles in self._sketch.tile_sets.values():
            tiles[:] = [to if each == name else each for each in tiles]

    def drop_tile(self, name: str) -> None:
        self._tile(name)
        for (_, piece, _), tiles in self._sketch.tile_sets.items():
            if tiles == [name]:
                raise UsageError(f"It is the only tile of '{piece}'. Give that another tile first.")
            tiles[:] = [each for each in tiles if each != name]
        del self._sheet.tiles[name]
