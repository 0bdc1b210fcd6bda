"""Tells a bundled file even when it was named by its path, or comes from a save that was made so."""

from functools import cache
from pathlib import PureWindowsPath

from linework.engine.core.source.library import bundled_file_name, bundled_folder, bundled_source
from linework.engine.core.source.nodes import is_ours
from linework.engine.errors import Source


def bundled_as(source: Source) -> str:
    """The name, such as games/maps/NAME.yaml, of the bundled file that has this name and text. Empty if none has."""
    if is_ours(source):
        return source.name
    namesakes = (bundled_source(name) for name in _names().get(PureWindowsPath(source.name).name, ()))
    return next((each.name for each in namesakes if each and each.text == source.text), "")


@cache
def _names() -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for path in bundled_folder().rglob("*.yaml"):
        names.setdefault(path.name, []).append(bundled_file_name(path))
    return names
