"""Joins two variants of one game: what either changed from their common ancestor is kept, unless they clash."""

from dataclasses import dataclass

from linework.engine.core.source.merge import PRIVATE_SECTIONS, ChangingMapping, KeyPath, Merged, under_main_key
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence, content, is_empty, names_in
from linework.engine.core.source.schema_shape import Shape
from linework.engine.errors import DefinitionError, Fault, Place, Source
from linework.engine.files import limits

# The map is compared by whoever finds it, since one path can mean two files.
_LAST_ONE_WINS = (("about",), ("map",))
_JOINED = {("name",): " + ", ("credits",): " "}


@dataclass(frozen=True)
class Clash(Fault):
    """The two `files` disagree over the rule at `path`."""

    path: KeyPath = ()
    files: tuple[Source, ...] = ()


def stack(ancestor: Merged, earlier: Merged, later: Merged, shape: Shape, faults: list[Fault]) -> Merged:
    """Both sets of changes in one tree. Each clash is added to `faults`, and the earlier variant's version stays."""
    tree = _Stacker(earlier, later, faults).mapping(ancestor.tree, earlier.tree, later.tree, shape, ())
    return Merged(tree, {**earlier.removals, **later.removals})


def clash(
    path: KeyPath, first: Place, second: Place, first_verb: str = "changes", second_verb: str = "changes"
) -> Clash:
    what = "the map" if path == ("map",) else ".".join(path)
    other = "differently" if first_verb == second_verb == "changes" else ""
    message = f"Two variants clash: this one {second_verb} {what}, and {first} {first_verb} it {other}".strip() + "."
    hint = "Leave one out, or write a variant that extends one and adds what you want of the other."
    return Clash(message, second, hint, path=path, files=(first.source, second.source))


class _Stacker:
    def __init__(self, earlier: Merged, later: Merged, faults: list[Fault]) -> None:
        self.earlier, self.later, self.faults = earlier, later, faults

    def mapping(self, base: Mapping, ours: Mapping, theirs: Mapping, shape: Shape, path: KeyPath) -> Mapping:
        draft, before, after = ChangingMapping(ours, path), ChangingMapping(base, path), ChangingMapping(theirs, path)
        for key in base.entries:
            if after.find(key) is None and (found := draft.find(key)):
                if _only_reworded(base.entries[key], draft.entries[found], (*path, draft.bare(key))):
                    draft.drop(found)
                else:
                    self._clash((*path, draft.bare(key)), base.entries[key], draft.entries[found], None)
        position = 0
        for key, new in theirs.entries.items():
            old_key, found = before.find(key), draft.find(key)
            old = before.entries[old_key] if old_key is not None else None
            place, here = theirs.key_place(key), (*path, draft.bare(key))
            if old is None and (found is None or (key.startswith("_") and path in PRIVATE_SECTIONS)):
                # What the earlier variant added at the same spot comes first.
                while position < len(draft.order) and _is_added(draft.order[position], before, after):
                    position += 1
                draft.put(key if found is None else draft.private_key(key), new, place, position)
                draft.unchecked |= theirs.unchecked & {key}
                position += 1
            elif found is None:
                if not _only_reworded(old, new, here):
                    self._clash(here, old, None, new)
            else:
                current = draft.entries[found]
                position = draft.order.index(found) + 1
                joined = self.value(old, current, new, shape.child(key), here)
                if joined is new and key != found:
                    draft.put(key, new, place, draft.drop(found))
                elif joined is not current:
                    draft.put(found, joined, place)
        return draft.finish(theirs.place)

    def value(self, old: Node | None, ours: Node, theirs: Node, shape: Shape, path: KeyPath) -> Node:
        if theirs is old:
            return ours
        if ours is old or path in _LAST_ONE_WINS:
            return theirs
        if isinstance(ours, Mapping) or isinstance(theirs, Mapping):
            left, right = under_main_key(ours, shape), under_main_key(theirs, shape)
            base = Mapping({}, ours.place) if old is None or is_empty(old) else under_main_key(old, shape)
            both_new = old is None and all(_is_written_new(side) for side in self._key_places(path))
            if isinstance(left, Mapping) and isinstance(right, Mapping) and not both_new:
                base = base if isinstance(base, Mapping) else Mapping({}, ours.place)
                return self.mapping(base, left, right, shape, path)
        if _same(ours, theirs) or _same(old, theirs):
            return ours
        if _same(old, ours):
            return theirs
        if shape.is_names and all(_texts(old) < _texts(side) for side in (ours, theirs)):
            added = (name for name in names_in(theirs) if name.text not in _texts(ours))
            return Sequence((*names_in(ours), *added), theirs.place)
        if path in _JOINED and isinstance(ours, Scalar) and isinstance(theirs, Scalar):
            text = ours.text + _JOINED[path] + theirs.text
            return Scalar(text, text, theirs.place)
        if _is_sentence(path):  # a translation's words are for the rule as it was
            return ours if "language" in self.later.tree and "language" not in self.earlier.tree else theirs
        self._clash(path, old, ours, theirs)
        return ours

    def _key_places(self, path: KeyPath) -> list[Place]:
        places = []
        for parent in (self.earlier.tree, self.later.tree):
            for key in path[:-1]:
                parent = parent.mapping(key)
            places.append(parent.key_place(path[-1]))
        return places

    def _clash(self, path: KeyPath, old: Node | None, ours: Node | None, theirs: Node | None) -> None:
        places, verbs = [], []
        for side, node in ((self.earlier, ours), (self.later, theirs)):
            places.append(side.removals.get(path, side.tree.place) if node is None else _first_change(old, node))
            verbs.append("removes" if node is None or content(node) == "remove" else "changes")
        self.faults.append(clash(path, places[0], places[1], verbs[0], verbs[1]))
        if len(self.faults) >= limits.REPORTED_FAULTS:
            raise DefinitionError(*self.faults)


def _texts(names: Node | None) -> set[str]:
    return {name.text for name in names_in(names)}


def _is_written_new(place: Place) -> bool:
    return place.line_text[place.column - 1 :].lstrip("\"'").startswith("new ")


def _is_added(key: str, before: ChangingMapping, after: ChangingMapping) -> bool:
    return before.find(key) is None and (key.startswith("_") or after.find(key) is None)


def _same(one: Node | None, other: Node) -> bool:
    return one is other or (one is not None and content(one) == content(other))


def _is_sentence(path: KeyPath) -> bool:
    """Whether the path leads to words for the rulebook, over which two variants never clash."""
    return "says" in path or (path[0], path[-1]) == ("pieces", "text")


def _only_reworded(old: Node | None, new: Node, path: KeyPath) -> bool:
    if _is_sentence(path) or _same(old, new):
        return True
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return False
    before, after = ([key for key in each.entries if not _is_sentence((*path, key))] for each in (old, new))
    return before == after and all(_only_reworded(old.entries[key], new.entries[key], (*path, key)) for key in after)


def _first_change(old: Node | None, new: Node) -> Place:
    """The place of the first value in `new` that differs from `old`."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for key, value in new.entries.items():
            if not _same(old.entries.get(key), value):
                return _first_change(old.entries.get(key), value)
    return new.place
