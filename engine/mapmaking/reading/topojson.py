"""TopoJSON, in which neighbouring outlines share their edges, as features."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from linework.engine.errors import Place, fail
from linework.engine.mapmaking.reading.features import Feature
from linework.engine.mapmaking.reading.file_contents import CornerCount, Fields

_Corner = tuple[float, float]


def topology_features(topology: Any, fields_of: Callable[[Any], Fields], place: Place) -> Iterator[Feature]:
    """Each feature has the name of the object that it belongs to as its `layer`. Raises DefinitionError."""
    try:
        decoder = _Decoder(topology, place)
        for layer, whole in topology["objects"].items():
            for part in whole["geometries"] if whole["type"] == "GeometryCollection" else [whole]:
                place = part.place
                yield Feature(decoder.geometry(part), fields_of({"layer": layer}) | fields_of(part), place)
    except (ValueError, TypeError, LookupError, AttributeError):
        raise fail("This part of the TopoJSON cannot be read.", place, "Export the file again.") from None


class _Decoder:
    def __init__(self, topology: Any, place: Place) -> None:
        transform = topology.get("transform")
        self._scale = _corner(transform["scale"]) if transform else (1, 1)
        self._shift = _corner(transform["translate"]) if transform else (0, 0)
        self._count = CornerCount(place)
        self._arcs = []
        for arc in topology.get("arcs", []):
            steps = map(_corner, arc)  # with a transform, each is measured from the one before
            corners = accumulate(steps, lambda at, step: (at[0] + step[0], at[1] + step[1])) if transform else steps
            self._arcs.append(list(map(self._scaled, corners)))

    def geometry(self, part: Any) -> Any:
        """As GeoJSON has it."""
        match part["type"]:
            case None:
                return None
            case "GeometryCollection":
                return {"type": part["type"], "geometries": list(map(self.geometry, part["geometries"]))}
            case "Point":
                return {"type": part["type"], "coordinates": self._scaled(_corner(part["coordinates"]))}
            case "MultiPoint":
                return {"type": part["type"], "coordinates": [self._scaled(_corner(at)) for at in part["coordinates"]]}
        return {"type": part["type"], "coordinates": self._joined(part["arcs"])}

    def _scaled(self, at: _Corner) -> _Corner:
        return at[0] * self._scale[0] + self._shift[0], at[1] * self._scale[1] + self._shift[1]

    def _joined(self, arcs: list[Any]) -> list[Any]:
        """Each arc starts where the last one ends. A negative number stands for an arc that runs backward."""
        if arcs and isinstance(arcs[0], list):
            return list(map(self._joined, arcs))
        line: list[_Corner] = []
        for number in map(int, arcs):
            arc = self._arcs[number] if number >= 0 else self._arcs[~number][::-1]
            self._count.add(len(arc))
            line += arc[bool(line) :]
        return line


def _corner(numbers: Any) -> _Corner:
    return float(numbers[0]), float(numbers[1])
