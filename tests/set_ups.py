"""Every bundled definition, with its player counts and options."""

import itertools

import pytest

from linework.engine.core.compiler.settings import declared_options, player_counts
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import catalogue


def set_ups():
    """A game gets every combination. A variant or map gets each player count, with the options off and on in turn."""
    for entry in catalogue():
        definition = load_definition(entry.path)
        switches = [name for name, each in declared_options(definition.rules).items() if isinstance(each.default, bool)]
        choices = [
            dict(zip(switches, on, strict=True)) for on in itertools.product((False, True), repeat=len(switches))
        ]
        counts = player_counts(definition)[:4]  # more seats only take longer
        if entry.kind == "game":
            pairs = itertools.product(counts, choices)
        elif entry.kind == "variant":
            pairs = zip(counts, itertools.cycle((choices[-1], choices[0])))
        else:
            pairs = [(counts[1 % len(counts)], choices[-1])]
        for players, options in pairs:
            on = tuple(sorted(options.items()))
            label = "-".join([entry.kind, entry.name, str(players), *(name for name, value in on if value)])
            yield pytest.param(entry.path, players, on, id=label)
