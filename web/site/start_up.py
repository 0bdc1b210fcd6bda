"""Pyodide's `sitecustomize`, which it runs before most of its own imports.

Much of a start would go on compiling Python's own library, so what has been compiled once is used again.
"""

import _imp
import gc
import marshal
import sys
import zipimport
import zlib
from _frozen_importlib_external import MAGIC_NUMBER, SourceLoader  # importlib itself would have to be compiled


class Bytecode:
    """Code by its file. It is used only by the Python that compiled it, and for the source that it was made from."""

    def __init__(self, packed: bytes) -> None:
        self._codes: dict[str, tuple[bytes, object]] = {}
        self.has_grown = False
        try:
            if packed.startswith(MAGIC_NUMBER):
                self._codes = marshal.loads(zlib.decompress(packed[len(MAGIC_NUMBER) :]))
        except zlib.error:
            pass  # it was cut short, and is made again

    def code(self, path: str, source: bytes) -> object:
        digest = _imp.source_hash(0, source)
        if path not in self._codes or self._codes[path][0] != digest:
            self._codes[path] = digest, compile(source, path, "exec", dont_inherit=True)
            self.has_grown = True
        return self._codes[path][1]

    def pack(self) -> bytes:
        self.has_grown = False
        return MAGIC_NUMBER + zlib.compress(marshal.dumps(self._codes), 1)


def _file_name(importer: zipimport.zipimporter, module: str) -> str:
    """Python's own way reads the module's source to find this out."""
    stem = f"{importer.archive}/{importer.prefix}{module.rpartition('.')[2]}"
    return f"{stem}/__init__.py" if importer.is_package(module) else f"{stem}.py"


if sys.platform == "emscripten":
    with open(f"{__file__}.bytecode", "rb") as file:  # noqa: PTH123 (pathlib is slow to compile)
        bytecode = Bytecode(file.read())
    zipimport._compile_source = bytecode.code
    SourceLoader.source_to_code = lambda loader, source, path, *_: bytecode.code(path, source)
    zipimport.zipimporter.get_filename = _file_name
    sys.dont_write_bytecode = True  # the files last no longer than the page
    gc.set_threshold(20_000)
