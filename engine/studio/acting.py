"""Calls the method that a request names, once its fields are known to be what the method takes."""

from inspect import signature
from typing import Any, get_origin

from linework.engine.core.errors import UsageError


def perform(actor: object, request: dict[str, Any]) -> Any:
    name = str(request.get("do"))
    method = getattr(actor, name, None) if not name.startswith("_") else None
    if not callable(method):
        raise UsageError(f"There is no such change as '{name[:40]}'.")
    given = {}
    for key, parameter in signature(method).parameters.items():
        wanted, given[key] = get_origin(parameter.annotation) or parameter.annotation, request.get(key)
        if type(given[key]) is not wanted and (wanted, type(given[key])) != (float, int):
            raise UsageError(f"'{name}' needs '{key}'.")
    try:
        return method(**given)
    except TypeError:
        raise UsageError(f"'{name}' cannot be done with that.") from None
