"""What a shell offers after Tab. Where nothing is offered, it offers files."""


def games(incomplete: str) -> list[str]:
    return _names(incomplete, "game", "variant", "map")


def maps(incomplete: str) -> list[str]:
    return _names(incomplete, "map")


def variants(incomplete: str) -> list[str]:
    return _names(incomplete, "variant")


def _names(incomplete: str, *kinds: str) -> list[str]:
    from pathlib import Path

    from linework.engine.core.source.library import SUFFIXES, catalogue

    known = [entry.name for entry in catalogue() if entry.kind in kinds]
    nearby = [path.name for path in Path().iterdir() if path.suffix.lower() in SUFFIXES]
    names = {*known, *(name.rpartition("/")[2] for name in known), *nearby}
    return sorted(name for name in names if name.startswith(incomplete))
