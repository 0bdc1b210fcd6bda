"""The numbers of players and the options that a game can be compiled for. Reading them needs no compiler."""

import re
from collections.abc import Mapping as Values

from linework.engine.core.compiler.limits import LARGEST_NUMBER
from linework.engine.core.compiler.program import Option
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import Mapping, plain
from linework.engine.errors import UsageError, did_you_mean, fail

_ON_OR_OFF = {"true": True, "on": True, "yes": True, "1": True, "false": False, "off": False, "no": False, "0": False}


def player_counts(definition: Definition) -> range:
    written = definition.rules.entries.get("players")
    counts = plain(written) if written else {}
    least = counts.get("min", 1)
    if counts.get("max", least) < least:
        raise fail("'max' is less than 'min'.", definition.rules.key_place("players"), "Swap them.")
    most, rivals = counts.get("max", least), len(definition.rules.mapping("rivals").entries)
    if rivals >= most:
        hint = "Rivals count as players, so raise 'max' under 'players'."
        raise fail("The rivals leave no seat for anyone else.", definition.rules.key_place("rivals"), hint)
    return range(max(least, rivals + 1), most + 1)


def declared_options(rules: Mapping) -> dict[str, Option]:
    options = {}
    for name, node in rules.mapping("options").entries.items():
        entry = node if isinstance(node, Mapping) else Mapping({"default": node}, node.place)
        data = plain(entry)
        default = data["default"]
        if not data.get("min", default) <= default <= data.get("max", default):
            raise fail("The default is not between 'min' and 'max'.", entry.key_place("default"), "Change one of them.")
        options[name] = Option(name, default, entry.text("about"), data.get("min"), data.get("max"))
    return options


def option_values(options: dict[str, Option], given: Values[str, object]) -> dict[str, bool | int]:
    values = {name: option.default for name, option in options.items()}
    for typed, value in given.items():
        name = typed if typed in options else typed.replace("-", "_")
        if name not in options:
            raise UsageError(f"There is no option '{typed}'. {did_you_mean(name, options) or 'See `linework rules`.'}")
        values[name] = _option_value(options[name], str(value).strip().lower())
    return values


def _option_value(option: Option, text: str) -> bool | int:
    if isinstance(option.default, bool):
        if text not in _ON_OR_OFF:
            raise UsageError(f"The option '{option.name}' is true or false, not '{text}'.")
        return _ON_OR_OFF[text]
    least = -LARGEST_NUMBER if option.least is None else option.least
    most = LARGEST_NUMBER if option.most is None else option.most
    if not re.fullmatch(r"[-+]?[0-9]{1,16}", text) or not least <= int(text) <= most:
        ends = ((" from", option.least), (" up to", option.most))
        bounds = "".join(f"{words} {bound}" for words, bound in ends if bound is not None)
        raise UsageError(f"The option '{option.name}' is a whole number{bounds}, not '{text}'.")
    return int(text)
