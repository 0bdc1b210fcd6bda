"""Loads, checks and plays any definition. Knows no game and prints nothing."""

from typing import Any

from linework.engine.core.source import migrating, retelling
from linework.engine.core.source.nodes import Chains


def _migrated(chains: Chains) -> Chains:
    from linework.engine.formats.migration import migrated  # a stored Program plays without it and its libraries

    return migrated(chains)


def _retold(game: Any) -> retelling.Retold:
    from linework.engine.rulebook.retelling import Retelling  # only a variant needs it

    return Retelling(game).retold()


migrating.set_migration(_migrated)
retelling.retold = _retold
