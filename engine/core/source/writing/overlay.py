"""Changes a file that extends another, by the names that the two have once they are merged."""

from collections.abc import Sequence
from typing import Any

from linework.engine.core.source.writing.dumper import REMOVE, bare
from linework.engine.core.source.writing.editor import ABSENT, Editor, at


def name_of(key: str) -> str:
    """The NAME in a key such as `new NAME after OTHER`."""
    name = key.removeprefix("new ")
    return name.split(" after ")[0].split(" before ")[0] if name != key else key


class Overlay:
    """`inherited` is the merged data of all that the file extends, or None if it stands alone."""

    def __init__(self, editor: Editor, inherited: dict[str, Any] | None) -> None:
        self.editor, self.inherited = editor, inherited

    def route(self, path: Sequence[str], names_from: int | None = None) -> list[str]:
        """The file's own keys. From the step `names_from` on, one that is not inherited is an addition."""
        route: list[str] = []
        is_new = self.inherited is None
        for depth in range(len(path)):
            group, step = self.editor.get(route), self.spelling(path[: depth + 1])
            key = next((key for key in group if name_of(key) == step), None) if isinstance(group, dict) else None
            adds = names_from is not None and depth >= names_from and at(self.inherited, path[: depth + 1]) is ABSENT
            route.append(key or (f"new {step}" if adds and not is_new else step))
            is_new |= route[-1] != step
        return route

    def spelling(self, path: Sequence[str]) -> str:
        """What the file calls the last name of this path."""
        return path[-1]

    def own(self, path: Sequence[str]) -> Any:
        return self.editor.get(self.route(path), ABSENT)

    def set(self, path: Sequence[str], value: Any, names_from: int | None = None) -> None:
        """Sets a value. If it is the same as the inherited one, the file's own entry is taken out instead."""
        usual = at(self.inherited, path)
        if usual is not ABSENT and str(usual).split() == str(bare(value)).split():
            self.unset(path)
        else:
            self.editor.set(self.route(path, names_from), value)

    def unset(self, path: Sequence[str]) -> None:
        """Takes back what the file says here, and any group that is then empty."""
        route = self.route(path)
        if self.editor.get(route, ABSENT) is ABSENT:
            return
        while self.inherited is not None and len(route) > 1 and len(self.editor.get(route[:-1])) == 1:
            if name_of(route[-2]) != route[-2]:
                break
            route.pop()
        self.editor.remove(route)

    def remove(self, path: Sequence[str]) -> None:
        if at(self.inherited, path) is ABSENT:
            self.unset(path)
        else:
            self.editor.set(self.route(path), REMOVE)

    def write(self, before: Any, after: Any, path: tuple[str, ...] = ()) -> None:
        """Writes what differs between two versions of the merged data."""
        if bare(after) == before:
            return
        if before is ABSENT and len(path) == 1 and isinstance(after, dict) and self.inherited is not None:
            before = {}  # the names in a section need `new` even if the section is new too
        if after is ABSENT:
            self.remove(path)
        elif isinstance(before, dict) and isinstance(after, dict) and (self.inherited is not None or not path):
            for key in before | after:
                self.write(before.get(key, ABSENT), after.get(key, ABSENT), (*path, key))
        else:
            self.set(path, after, names_from=1)
