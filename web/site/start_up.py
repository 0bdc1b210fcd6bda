"""Pyodide's `sitecustomize`, which it runs before most of its own imports. It takes about a second off the start."""

import gc
import sys
from zipimport import zipimporter


def _file_name(importer: zipimporter, module: str) -> str:
    """Python's own way compiles the module to find this out, so all of the zipped library would be compiled twice."""
    stem = f"{importer.archive}/{importer.prefix}{module.rpartition('.')[2]}"
    return f"{stem}/__init__.py" if importer.is_package(module) else f"{stem}.py"


if sys.platform == "emscripten":
    zipimporter.get_filename = _file_name
    sys.dont_write_bytecode = True  # the files last no longer than the page
    gc.set_threshold(20_000)
