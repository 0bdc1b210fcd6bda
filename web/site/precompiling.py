"""Starts a site once under Node.js, so that it can bring the bytecode that a first visit would have to compile."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

_MOST_SECONDS = 120
_SCRIPT = """
import { readFile, writeFile } from "node:fs/promises";
import { startPython } from "./site/python.js";
globalThis.fetch = async (url) => new Response(await readFile(url));
await writeFile("bytecode", (await startPython({ indexURL: "pyodide/" })).bytecode.pack().toJs());
"""


def bytecode_of(files: Mapping[str, bytes]) -> bytes | None:
    """For a site that holds its own Pyodide. None if Node.js is missing or fails: the site works without."""
    if not (node := shutil.which("node")):
        return None
    try:
        with TemporaryDirectory() as folder:
            for name, content in {**files, "package.json": b'{"type": "module"}', "run.js": _SCRIPT.encode()}.items():
                (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            subprocess.run([node, "run.js"], cwd=folder, capture_output=True, check=True, timeout=_MOST_SECONDS)
            return Path(folder, "bytecode").read_bytes()
    except (OSError, subprocess.SubprocessError):
        return None
