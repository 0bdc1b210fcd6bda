"""The YAML parser: libyaml's where PyYAML was built with it, or else PyYAML's own, brought into line with it."""

import re
from typing import Any

import yaml

# JSON escapes an emoji as two halves, which libyaml refuses.
_HALF_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]")


class PurePythonLoader(yaml.SafeLoader):
    """Like libyaml, it takes a tab after text for a space, and a '?' within brackets for text."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        lines = [(line, line.lstrip(" \t")) for line in text.split("\n")]
        self._seen = "\n".join(line[: len(line) - len(rest)] + rest.replace("\t", " ") for line, rest in lines) + "\0"
        self._in_plain_text = False

    def peek(self, index: int = 0) -> str:
        char = self._seen[self.pointer + index]
        return "x" if char == "?" and self._in_plain_text else char

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        try:
            return super().scan_plain()
        finally:
            self._in_plain_text = False


BEST_LOADER: Any = getattr(yaml, "CSafeLoader", PurePythonLoader)


def loader_for(text: str, wanted: Any = BEST_LOADER) -> Any:
    return PurePythonLoader if _HALF_ESCAPE.search(text) else wanted
