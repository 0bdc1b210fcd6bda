"""What invented and real hexagons share: the game's recipe, the gates round the rim, and the entries of the file."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import atan2
from statistics import fmean

from linework.engine.core.board.hexagon import Axial, Hexagon, Triangle
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.writing.dumper import Inline, Noted
from linework.engine.errors import UsageError
from linework.engine.mapmaking.city import Spot
from linework.engine.mapmaking.mapfile import Document
from linework.engine.mapmaking.recipe import section

TOO_SMALL = "The hexagon under `mapmaking` is too small for so many marked cells."


@dataclass(frozen=True)
class HexagonRecipe:
    """`gates` are the marks that take turns round the rim, and `cells` says how many cells have each mark."""

    hexagon: Hexagon
    legend: dict[str, str]
    gates: list[str]
    cells: dict[str, int]
    margin: int = 0
    """How many steps from the rim a real city's marked cells keep, unless its files put them there."""

    @staticmethod
    def of(definition: Definition) -> "HexagonRecipe":
        """Raises UsageError if a mark has no letter."""
        data = section(definition, "hexagon")
        recipe = HexagonRecipe(
            Hexagon(data["size"]), data["legend"], data.get("gates", []), data.get("cells", {}), data.get("margin", 0)
        )
        if lacking := [mark for mark in (*recipe.gates, *recipe.cells) if mark not in recipe.legend.values()]:
            raise UsageError(f"The legend under `mapmaking: hexagon` has no letter for {lacking[0]}.")
        return recipe

    def gate_points(self) -> list[Axial]:
        """The points of the rim but its corners, in their order round it."""
        return sorted((at for at in self.hexagon.rim if all((*at, sum(at)))), key=lambda at: atan2(*from_middle(at)))

    def steps_into_margin(self, cell: Triangle) -> int:
        from_rim = self.hexagon.size - max(abs(each) for at in cell for each in (*at, sum(at)))
        return max(self.margin - from_rim, 0)

    def gates_in_turn(self, first: int = 0) -> dict[Axial, str]:
        points = self.gate_points() if self.gates else []
        return {point: self.gates[(number + first) % len(self.gates)] for number, point in enumerate(points)}

    def marks_in_turn(self) -> list[str]:
        """A mark for each cell that gets one. The marks take turns, so that none is left with the last places."""
        rounds = range(max(self.cells.values(), default=0))
        return [mark for done in rounds for mark, count in self.cells.items() if done < count]

    def entries(self, on_points: Mapping[Axial, str], on_cells: Mapping[Triangle, str]) -> Document:
        signs = {mark: str(letter) for letter, mark in self.legend.items()}
        drawing = self.hexagon.drawing(
            {point: signs[mark] for point, mark in on_points.items()},
            {cell: signs[mark] for cell, mark in on_cells.items()},
        )
        size = Noted(self.hexagon.size, above="Rows of points (+) and rows of cells (.) take turns.", gap=True)
        return {"legend": Noted(Inline(self.legend), gap=True), "hexagon": size, "drawing": drawing}


def from_middle(point: tuple[float, float]) -> Spot:
    """Where a point lies on the page, in steps from the hexagon's middle."""
    return point[0] + point[1] / 2, point[1] * 3**0.5 / 2


def middle_of(cell: Triangle) -> Spot:
    return from_middle((fmean(x for x, _ in cell), fmean(y for _, y in cell)))
