"""Typed messages: how a request is checked against Python's annotations, and how an answer is written as JSON.

A request is a public method of some class. The method's parameters are the request's fields, and its return type is
that of the answer. tools/message_types.py turns the same annotations into the schema and the page's TypeScript types.

This uses the standard library alone, because a published site has to fetch and import whatever it needs.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from inspect import Parameter, isfunction, signature
from types import NoneType, UnionType
from typing import Any, Generic, Literal, TypeVar, Union, get_args, get_origin

from linework.engine.errors import UsageError

T = TypeVar("T")
_IN_WORDS = {str: "text", int: "a whole number", float: "a number", bool: "true or false", NoneType: "null"}


class MalformedError(UsageError):
    """A request has no such type, or one of its fields is missing or holds the wrong kind of value."""


@dataclass(frozen=True)
class Command(Generic[T]):
    """A request inside another, written as `{"do": NAME, ...}`. It names a method of T, which is called later."""

    method: Callable[..., object]
    arguments: Mapping[str, object]

    def apply_to(self, target: T) -> None:
        self.method(target, **self.arguments)


def requests_of(owner: type) -> dict[str, Callable[..., Any]]:
    """The public methods that a class defines itself, by name."""
    return {name: each for name, each in vars(owner).items() if isfunction(each) and not name.startswith("_")}


def commands_of(owner: type) -> dict[str, Callable[..., Any]]:
    """The same with those that it inherits, since a large group of commands is made of several classes."""
    return {name: each for base in reversed(owner.__mro__) for name, each in requests_of(base).items()}


@cache
def fields_of(taker: Callable[..., object]) -> dict[str, tuple[Any, bool]]:
    """Each field that a method or a dataclass takes from a message, with its type and whether it is required.

    Parameters before a `/` are supplied by the program, and are never read from a message.
    """
    return {
        name: (each.annotation, each.default is Parameter.empty)
        for name, each in signature(taker).parameters.items()
        if name != "self" and each.kind is not Parameter.POSITIONAL_ONLY
    }


def arguments_for(taker: Callable[..., object], message: Mapping[str, object]) -> dict[str, Any]:
    """Raises MalformedError if a field does not fit. A null counts as left out, and other fields are ignored."""
    return {
        name: read(kind, message.get(name), name)
        for name, (kind, is_required) in fields_of(taker).items()
        if is_required or message.get(name) is not None
    }


def read(kind: Any, value: object, name: str) -> Any:
    """Turns a JSON value into a value of the type `kind`. Raises MalformedError, which names the field."""
    form, parts = get_origin(kind), get_args(kind)
    if kind is Any or (kind in _IN_WORDS and (type(value) is kind or (kind, type(value)) == (float, int))):
        return value
    if form is Literal and isinstance(value, str) and value in parts:
        return value
    if form in (Union, UnionType):
        failures = []
        for each in parts:
            try:
                return read(each, value, name)
            except MalformedError as failure:
                failures.append(failure)
        raise failures[0]
    if isinstance(value, list) and form in (list, tuple, Sequence):
        kinds = parts if form is tuple and ... not in parts else parts[:1] * len(value)
        if len(kinds) == len(value):
            items = [read(each, item, name) for each, item in zip(kinds, value, strict=True)]
            return items if form is list else tuple(items)
    if isinstance(value, dict):
        if form in (dict, Mapping):
            return {key: read(parts[1], item, name) for key, item in value.items()}
        if form is Command:
            if (method := commands_of(parts[0]).get(read(str, value.get("do"), "do"))) is None:
                raise MalformedError(f"There is no such change as '{value['do'][:40]}'.")
            return Command(method, arguments_for(method, value))
        if isinstance(kind, type) and is_dataclass(kind):
            return kind(**arguments_for(kind, value))
    raise MalformedError(f"The request needs '{name}', as {_described(kind)}.")


def _described(kind: Any) -> str:
    form, parts = get_origin(kind), get_args(kind)
    if form is Literal:
        return f"one of: {', '.join(parts)}"
    if form is tuple and ... not in parts:
        return f"a list of {len(parts)}"
    return "a list" if form in (list, tuple, Sequence) else _IN_WORDS.get(kind, "an object")


def to_json(message: object) -> str:
    """A dataclass is written as an object that holds its public fields and properties."""
    return json.dumps(message, separators=(",", ":"), default=_as_object)


def _as_object(value: Any) -> dict[str, object]:
    return {name: getattr(value, name) for name in written_names(value.__class__)}


@cache
def written_names(dataclass_type: Any) -> list[str]:
    properties = (name for name, each in vars(dataclass_type).items() if isinstance(each, property))
    names = (*(each.name for each in fields(dataclass_type)), *properties)
    return [name for name in names if not name.startswith("_")]
