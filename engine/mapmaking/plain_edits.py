"""Small changes to a map's plain data, which the writers of a sketch share."""

from collections.abc import Mapping
from string import ascii_letters
from typing import Any

from linework.engine.core.source.writing.editor import ABSENT


def put(data: dict[str, Any], path: tuple[str, ...], value: Any) -> None:
    """ABSENT takes the entry out, and its group too if that is then empty."""
    if len(path) > 1:
        if not isinstance(data.get(path[0]), dict):
            if value is ABSENT:
                return
            data[path[0]] = {}
        had_any = bool(data[path[0]])
        put(data[path[0]], path[1:], value)
        value = ABSENT if had_any and not data[path[0]] else data[path[0]]
    if value is ABSENT:
        data.pop(path[0], None)
    else:
        data[path[0]] = value


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    """The entries that have changed, with ABSENT for those that have gone."""
    return {key: after.get(key, ABSENT) for key in {**before, **after} if before.get(key) != after.get(key)}


def updated(entry: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in {**entry, **changes}.items() if value is not ABSENT}


def sign_of(mark: str, data: dict[str, Any]) -> str:
    """The mark's letter in a drawing. The legend gets one if it has none."""
    legend = data.setdefault("legend", {})
    if mark not in legend.values():
        taken = {str(sign).lower() for sign in legend}
        legend[next(sign for sign in mark + ascii_letters if sign.isalpha() and sign.lower() not in taken)] = mark
    return str(next(sign for sign, name in legend.items() if name == mark))
