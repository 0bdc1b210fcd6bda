"""Sets a rating's bands for a map, so that each is as hard to reach as on the game's own."""

from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import plain
from linework.engine.simulation.figures import Distribution


def bands_of(definition: Definition) -> dict[str, int]:
    """Where each band starts, the lowest first."""
    bands = plain(definition.rules.mapping("result").mapping("rating").mapping("bands"))
    starts = {name: band["from"] for name, band in bands.items() if isinstance(band, dict) and "from" in band}
    return dict(sorted(starts.items(), key=lambda band: band[1]))


def moved_bands(bands: dict[str, int], usual: Distribution, here: Distribution) -> dict[str, int]:
    """Each starts as many standard deviations from the bot's mean score as it does on the usual map."""
    stretch = here.stdev / usual.stdev if usual.stdev else 1
    moved: dict[str, int] = {}
    for name, start in bands.items():
        fitting = round(here.mean.value + (start - usual.mean.value) * stretch)
        moved[name] = max([fitting, *(lower + 1 for lower in moved.values())])
    return moved
