"""The Python that a published site runs: Linework's own, and that of the libraries which it needs there."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

_TO_PLAY = (
    *(f"linework.engine.{name}" for name in ("errors", "files", "core", "bots", "pictures", "records", "table")),
    *(f"linework.web.{name}" for name in ("lobby", "site")),
    "linework.locales",
)
_TO_MAKE = tuple(
    f"linework.{name}"
    for name in ("engine", "web.lobby", "web.site", "web.studio", "games", "grammar", "locales", "schemas")
)
_LIBRARIES_TO_PLAY = {
    "polib": ["polib"],  # it reads the catalogues
    "pyyaml": ["yaml"],  # a saved game is written with its help
}
_LIBRARIES_TO_MAKE = _LIBRARIES_TO_PLAY | {
    "attrs": ["attr", "attrs"],
    "chardet": ["chardet"],
    "jsonschema": ["jsonschema"],
    "jsonschema-specifications": ["jsonschema_specifications"],
    "lark": ["lark"],
    "referencing": ["referencing"],
}
_UNUSED_FOLDERS = {"__pycache__", "tests", "benchmarks"}
_UNUSED_SUFFIXES = {".so", ".pyd", ".pyi", ".typed", ".c", ".pxd"}


def engine_files(*, with_studio: bool) -> dict[str, bytes]:
    """By their paths from the folder that Python imports from."""
    own, libraries = (_TO_MAKE, _LIBRARIES_TO_MAKE) if with_studio else (_TO_PLAY, _LIBRARIES_TO_PLAY)
    tops = ("linework", "linework.engine", "linework.web")
    paths = {f"{top.replace('.', '/')}/__init__.py": _file_of(top) for top in tops}
    paths |= _files_of([*own, *(module for modules in libraries.values() for module in modules)])
    if with_studio:
        paths["rpds.py"] = Path(__file__).with_name("plain_rpds.py")
    licences = {f"{library}.LICENSE": _licence_of(library) for library in libraries}
    return {name: path.read_bytes() for name, path in paths.items()} | licences


def _files_of(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    for module in modules:
        name, file = module.replace(".", "/"), _file_of(module)
        if file.stem != "__init__":
            yield f"{name}.py", file
            continue
        for path in sorted(file.parent.rglob("*")):
            inner = path.relative_to(file.parent)
            if path.is_file() and path.suffix not in _UNUSED_SUFFIXES and _UNUSED_FOLDERS.isdisjoint(inner.parts):
                yield f"{name}/{inner.as_posix()}", path


def _file_of(module: str) -> Path:
    return Path(str(import_module(module).__file__))


def _licence_of(library: str) -> bytes:
    return b"".join(each.read_binary() for each in distribution(library).files or () if each.name.startswith("LICENSE"))
