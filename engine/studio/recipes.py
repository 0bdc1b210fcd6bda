"""The cookbook's house rules, as things to pick."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from linework.engine.core.source.library import bundled_folder

_ITS_OWN = ("format", "extends", "name", "about", "credits")


@dataclass(frozen=True)
class Recipe:
    name: str
    title: str
    about: str
    game: str
    changes: dict[tuple[str, ...], Any]
    """By the route of keys, as written. An addition is whole."""


@cache
def recipes() -> dict[str, Recipe]:
    found = {}
    for name, entry in json.loads((bundled_folder() / "house-rules.json").read_bytes()).items():
        changes = _leaves({key: value for key, value in entry["rules"].items() if key not in _ITS_OWN}, ())
        found[name] = Recipe(name, entry["title"], entry["about"], entry["rules"]["extends"], changes)
    return found


def _leaves(data: Any, route: tuple[str, ...]) -> dict[tuple[str, ...], Any]:
    if not isinstance(data, dict) or not data or (route and route[-1].startswith("new ")):
        return {route: data}
    return {path: leaf for key, value in data.items() for path, leaf in _leaves(value, (*route, key)).items()}
