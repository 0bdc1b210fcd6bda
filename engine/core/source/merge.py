"""Lays one file over the file that it extends."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence, is_empty, is_removal, names_in
from linework.engine.core.source.schema import unknown_key
from linework.engine.core.source.schema_shape import Shape
from linework.engine.errors import DefinitionError, Fault, Place, did_you_mean, nearest
from linework.engine.files import limits

KeyPath = tuple[str, ...]

PRIVATE_SECTIONS = (("define",), ("texts",))
HELPER_SECTIONS = ("let", "define")  # of an action. The two share their names.
INHERITED_SECTIONS = ("choose", "require", *HELPER_SECTIONS, "effect")
_COMPARISONS = 1500  # of names, for hints: a huge file full of faults must still be refused quickly
_ECHOES = ("labels", "display")  # sections that repeat the names of others
_MOST_PLACES = 4
_NEW = re.compile(r"new +(\S.*)", re.DOTALL)
_POSITION = re.compile(r" (before|after) ")


@dataclass(frozen=True)
class Merged:
    """A tree, with where each entry that it no longer has was removed."""

    tree: Mapping
    removals: dict[KeyPath, Place] = field(default_factory=dict)


@dataclass(frozen=True)
class _Key:
    """A key as written: `NAME`, `new NAME`, or `new NAME before|after OTHER`."""

    name: str
    place: Place
    new: bool = False
    side: str = ""
    other: str = ""


class ChangingMapping:
    """A mapping that is being changed."""

    def __init__(self, base: Mapping, path: KeyPath) -> None:
        self.entries, self.places, self.unchecked = dict(base.entries), dict(base.key_places), set(base.unchecked)
        self.order = list(base.entries)
        self.path = path
        self._by_name = {self.bare(key): key for key in reversed(self.order)}

    def bare(self, key: str) -> str:
        """A definition's name without its parameters."""
        return key.partition("(")[0].strip() if self.path == ("define",) else key

    def find(self, name: str) -> str | None:
        return name if name in self.entries else self._by_name.get(self.bare(name))

    def put(self, key: str, value: Node, place: Place, position: int | None = None) -> None:
        if key not in self.entries:
            self.order.insert(len(self.order) if position is None else position, key)
            self._by_name.setdefault(self.bare(key), key)
        self.entries[key], self.places[key] = value, place

    def drop(self, key: str) -> int:
        """Takes an entry out, and returns the position that it had."""
        position = self.order.index(key)
        del self.order[position], self.entries[key]
        self._by_name.pop(self.bare(key), None)
        self.unchecked.discard(key)
        return position

    def private_key(self, key: str) -> str:
        """A free key for a second file's private name: `_x` becomes `_x@2`, and `_f(a)` becomes `_f@2(a)`."""
        bare = self.bare(key)
        name = bare.partition("@")[0]
        number = next(n for n in range(2, len(self.entries) + 3) if self.find(f"{name}@{n}") is None)
        return f"{name}@{number}{key[len(bare) :]}"

    def finish(self, place: Place) -> Mapping:
        places = {key: self.places.get(key, place) for key in self.order}
        return Mapping({key: self.entries[key] for key in self.order}, place, places, frozenset(self.unchecked))


def bare_name(key: str, path: KeyPath) -> str:
    """The name in a key at `path`, without `new`, a position, parameters or the number of a private name."""
    name = _POSITION.split(new[1], maxsplit=1)[0] if (new := _NEW.fullmatch(key)) else key
    return (re.split("[(@]", name)[0] if path in PRIVATE_SECTIONS else name).strip()


def under_main_key(node: Node, shape: Shape) -> Node:
    """Spells a bare formula out as the mapping that it is short for. Any other node is returned as it is."""
    if isinstance(node, Scalar) and shape.main_key and not is_empty(node) and not is_removal(node):
        return Mapping({shape.main_key: node}, node.place, {shape.main_key: node.place})
    return node


def with_helpers_moved(action: Mapping, changes: Mapping) -> Mapping:
    """The action with each helper under `let` or under `define`, whichever the changes to it name that helper under."""
    for section, other in (HELPER_SECTIONS, HELPER_SECTIONS[::-1]):
        source, target = ChangingMapping(action.mapping(other), ()), ChangingMapping(action.mapping(section), ())
        named = (bare_name(key, ()) for key in changes.mapping(section).entries)
        if moving := [name for name in dict.fromkeys(named) if name in source.entries]:
            for name in moving:
                target.put(name, source.entries[name], action.mapping(other).key_place(name))
                source.drop(name)
            place = action.mapping(other).place
            action = replace(
                action, entries=action.entries | {other: source.finish(place), section: target.finish(place)}
            )
    return action


def merge(base: Merged, layer: Mapping, shape: Shape, faults: list[Fault]) -> Merged:
    """`base` changed by `layer`. A faulty entry is left out, and its fault is added to `faults`."""
    merger = _Merger(base, layer, faults)
    unmerged = ("extends", "house_rules", "format", "edition")
    entries = {key: value for key, value in layer.entries.items() if key not in unmerged}
    changes = Mapping(entries, layer.place, layer.key_places)
    tree = merger.mapping(base.tree, changes, shape, (), fresh=False)
    merger.verify_inherited(tree)
    return Merged(tree, merger.removals)


class _Merger:
    """`fresh` is true beneath a new entry, where every name is new."""

    def __init__(self, base: Merged, layer: Mapping, faults: list[Fault]) -> None:
        self.base, self.layer = base.tree, layer
        self.removals = dict(base.removals)
        self.faults = faults
        self.liking: set[str] = set()
        self.inherited: list[tuple[KeyPath, _Key, bool]] = []

    def report(self, fault: Fault) -> None:
        self.faults.append(fault)
        if len(self.faults) >= limits.REPORTED_FAULTS:
            raise DefinitionError(*self.faults)

    def value(self, old: Node | None, new: Node, shape: Shape, path: KeyPath, fresh: bool) -> Node:
        if shape.marked("x-whole"):
            return new
        if shape.is_names and any(_NEW.fullmatch(name.text) for name in names_in(new)):
            return self._with_names_added(old or self._liked_prompts(path), new)
        is_group = shape.main_key in shape.fixed_keys  # otherwise: statements, which a bare text replaces whole
        if is_group and (isinstance(old, Mapping) or shape.needs_keys or self._inherits(path[:-1])):
            new = under_main_key(new, shape)
        if not isinstance(new, Mapping):
            return new
        old = None if old is None else under_main_key(old, shape)
        return self.mapping(old if isinstance(old, Mapping) else Mapping({}, new.place), new, shape, path, fresh)

    def _with_names_added(self, old: Node | None, new: Node) -> Node:
        names = names_in(old)
        for written in names_in(new):
            name = written.text.removeprefix("new ").strip()
            if name == written.text:
                hint = "Write 'new' before each name to add it, or before none to replace the list."
                self.report(Fault(f"'{name}' stands among names that are added.", written.place, hint))
            elif all(name != each.text for each in names):
                names.append(Scalar(name, name, written.place_at(len(written.text) - len(name), len(name))))
        return Sequence(tuple(names), new.place)

    def _liked_prompts(self, path: KeyPath) -> Node | None:
        for tree in (self.layer, self.base) if (path[0], path[-1]) == ("actions", "at") else ():
            own = next((key for key in tree.mapping("actions").entries if bare_name(key, ()) == path[1]), "")
            if liked := tree.mapping("actions").mapping(own).text("like"):
                family = map(self.base.mapping("actions").mapping, (liked, *liked_actions(self.base, liked)))
                return next((action.entries["at"] for action in family if "at" in action), None)
        return None

    def mapping(self, base: Mapping, layer: Mapping, shape: Shape, path: KeyPath, fresh: bool) -> Mapping:
        if len(path) == 2 and path[0] == "actions":
            base = with_helpers_moved(base, layer)
            if "like" in base or "like" in layer:
                self.liking.add(path[1])
        draft = ChangingMapping(base, path)
        written: dict[str, Place] = {}
        for text, value in layer.entries.items():
            key = _read_key(text, layer.key_place(text), base)
            if earlier := written.get(draft.bare(key.name)):
                message = f"'{key.name}' is repeated: it is already on line {earlier.line}."
                self.report(Fault(message, key.place, "Join the two into one."))
            elif key.name not in shape.fixed_keys and not shape.takes_names:
                fault = unknown_key(key.name, key.place, shape.fixed_keys)
                self.report(replace(fault, hint=self._elsewhere(key, path) or fault.hint) if not fresh else fault)
            elif key.new or (fresh and not is_removal(value)):
                self._add(draft, key, value, shape)
            elif found := draft.find(key.name):
                self._change(draft, found, key, value, shape)
            else:
                self._absent(draft, key, value, shape, base, fresh)
            written[draft.bare(key.name)] = key.place
        return draft.finish(layer.place)

    def _add(self, draft: ChangingMapping, key: _Key, value: Node, shape: Shape) -> None:
        name, found = key.name, draft.find(key.name)
        if is_removal(value):
            return self.report(Fault(f"'{name}' cannot be both new and removed.", key.place, "Take out the 'new'."))
        if found and name.startswith("_") and draft.path in PRIVATE_SECTIONS:
            name = draft.private_key(name)
        elif found and is_removal(draft.entries[found]):
            draft.drop(found)
        elif found or (name in self._inherited_from_base(draft.path) and draft.path[-1] != "choose"):
            where = f", at {draft.places[found]}" if found in draft.places else ""
            hint = "To change it, take out the 'new'. To add another, choose another name."
            return self.report(Fault(f"'{name}' is not new: it is there already{where}.", key.place, hint))
        added = self.value(None, value, shape.child(name), (*draft.path, name), fresh=True)
        return draft.put(name, added, key.place, self._position(draft, key))

    def _position(self, draft: ChangingMapping, key: _Key) -> int | None:
        if not key.side:
            return None
        if other := draft.find(key.other):
            return draft.order.index(other) + (key.side == "after")
        hint = did_you_mean(key.other, self._comparable(map(draft.bare, draft.order)))
        if self._inherits(draft.path):
            hint = f"Only the action's own entries count, not those that come through 'like'. {hint}".strip()
        self.report(Fault(f"There is no '{key.other}' here to put '{key.name}' {key.side}.", key.place, hint))
        return None

    def _change(self, draft: ChangingMapping, found: str, key: _Key, value: Node, shape: Shape) -> None:
        path, old = (*draft.path, draft.bare(found)), draft.entries[found]
        if found.startswith("_"):
            hint = f"For one of your own, write 'new {key.name}:'." if draft.path in PRIVATE_SECTIONS else ""
            owner = draft.places[found].source.name
            self.report(Fault(f"'{found}' is private to {owner}, so it cannot be changed or removed.", key.place, hint))
        elif is_empty(value) and not is_empty(old):
            hint = f"Write the changes indented below it, or take it out with '{key.name}: remove'."
            if "#" in key.place.line_text[key.place.column :]:
                hint = f"YAML reads ' #' as the start of a comment: quote a value that starts with '#'. {hint}"
            self.report(Fault(f"'{key.name}' is empty.", key.place, hint))
        elif isinstance(old, Mapping) and _means_removal(value):
            self.report(Fault(f"This does not take '{found}' out.", value.place, "Write 'remove', in small letters."))
        elif is_removal(value):
            self.removals[path] = value.place
            supplied_later = found in draft.unchecked and not shape.marked("x-unchecked")
            if supplied_later or is_removal(old) or found in self._inherited_from_base(draft.path):
                draft.put(found, value, key.place)  # the stage that supplies the entry has to take it out
            else:
                draft.drop(found)
        else:
            merged = self.value(old, value, shape.child(found), path, fresh=False)
            if "(" in key.name and key.name != found:
                draft.put(key.name, merged, key.place, draft.drop(found))
            else:
                draft.put(found, merged, key.place)

    def _absent(self, draft: ChangingMapping, key: _Key, value: Node, shape: Shape, base: Mapping, fresh: bool) -> None:
        name, path = key.name, draft.path
        fixed = name in shape.fixed_keys
        if self._inherits(path):
            self.inherited.append((path, key, is_removal(value)))
        elif shape.marked("x-unchecked") or (not fixed and _is_made_later(name, base, draft)):
            if not fixed or is_removal(value):
                draft.unchecked.add(name)
        elif path == ("labels",) and not is_removal(value):
            draft.unchecked.add(name)  # a map's labels are for points, which the board verifies
        elif not fixed or is_removal(value):
            known = [*map(draft.bare, draft.order), *(() if is_removal(value) else shape.fixed_keys)]
            return self._report_absent(path, key, is_removal(value), known)
        return draft.put(name, self.value(None, value, shape.child(name), (*path, name), fresh), key.place)

    def _report_absent(self, path: KeyPath, key: _Key, removing: bool, known: Iterable[str]) -> None:
        message = f"There is no '{key.name}' in {'.'.join(path) or 'the file that this extends'} to "
        advice = "" if removing else f"To add it, write 'new {key.name}:'."
        if removed := self.removals.get((*path, key.name)):
            advice = f"It was removed at {removed}. {advice}"
        message += "remove." if removing else "change."
        names = self._comparable(known)
        hint = f"{did_you_mean(key.name, names)} {advice}".strip()
        if not removed and not nearest(key.name, names) and (elsewhere := self._elsewhere(key, path)):
            hint = elsewhere if removing else f"{elsewhere} To add another here, write 'new {key.name}:'."
        self.report(Fault(message, key.place, hint))

    def _elsewhere(self, key: _Key, path: KeyPath) -> str:
        """The hint for a name that the game has at a deeper level, as when a key between is left out."""
        below = [group[len(path) :] for group in self._groups.get(key.name, ()) if group[: len(path)] == path != group]
        below = [keys for keys in below if path or keys[0] != "sentences"]  # those only repeat a rule's name
        if not 0 < len(below) <= _MOST_PLACES:
            return ""
        return f"Write it under {' or '.join(repr(': '.join(keys) + ':') for keys in below)}, each key a level deeper."

    @cached_property
    def _groups(self) -> dict[str, list[KeyPath]]:
        """For each name of the base, the groups that have it."""
        found: dict[str, list[KeyPath]] = {}
        waiting: list[tuple[KeyPath, Mapping]] = [((), self.base)]
        for path, group in waiting:
            for name, node in group.entries.items():
                found.setdefault(name.partition("(")[0], []).append(path)
                if isinstance(node, Mapping) and name not in (("says",) if path else _ECHOES):
                    waiting.append(((*path, name), node))
        return found

    def _comparable(self, known: Iterable[str]) -> list[str]:
        """The names that a hint may suggest. There are none if comparing with all of them would take too long."""
        public = [key for key in dict.fromkeys(known) if not key.startswith("_")]
        return public if len(public) * (len(self.faults) + 1) <= _COMPARISONS else []

    def _inherits(self, path: KeyPath) -> bool:
        return len(path) == 3 and path[0] == "actions" and path[1] in self.liking and path[2] in INHERITED_SECTIONS

    def _inherited_from_base(self, path: KeyPath) -> list[str]:
        return _liked_names(self.base, path) if self._inherits(path) else []

    def verify_inherited(self, tree: Mapping) -> None:
        """Checks the names that actions have through `like`. It runs last, since the same file may add those names."""
        for path, key, removing in self.inherited:
            if key.name not in (liked := _liked_names(tree, path)):
                own = self.base.mapping("actions").mapping(path[1]).mapping(path[2]).entries
                self._report_absent(path, key, removing, [*own, *liked])


def _means_removal(value: Node) -> bool:
    """Whether this is another word for `remove`, or the same with capitals."""
    written = value.text if isinstance(value, Scalar) and value.style == "plain" else ""
    return written.lower() in ("remove", "delete") and not is_removal(value)


def _read_key(text: str, place: Place, base: Mapping) -> _Key:
    new = _NEW.fullmatch(text)
    if not new or text in base:
        return _Key(text, place)
    name, *position = _POSITION.split(new[1], maxsplit=1)
    side, other = position or ("", "")
    return _Key(name.strip(), place, True, side, other.strip())


def _is_made_later(name: str, kind: Mapping, draft: ChangingMapping) -> bool:
    """Whether this may be a piece that no file lists: one that the map names, or a member of a family."""
    if len(draft.path) != 2 or draft.path[0] != "pieces":
        return False
    if all(key == "each" or key in kind.unchecked for key in kind.entries):
        return True
    families = (draft.entries.get(name[:cut]) for cut, char in enumerate(name[:200]) if char == "_")
    return any(isinstance(family, Mapping) and "per" in family for family in families)


def _liked_names(tree: Mapping, path: KeyPath) -> list[str]:
    """The names that the action at `path` has in that section through `like`."""
    family = map(tree.mapping("actions").mapping, liked_actions(tree, path[1]))
    sections = HELPER_SECTIONS if path[2] in HELPER_SECTIONS else path[2:]
    return [
        name
        for each in family
        for section in sections
        for name in (["main"] if each.scalar(section) else each.mapping(section).entries)
    ]


def liked_actions(tree: Mapping, name: str) -> list[str]:
    """The action that this one is `like`, the one which that is like, and so on."""
    actions, names = tree.mapping("actions"), {name: None}
    while (name := actions.mapping(name).text("like")) in actions and name not in names:
        names[name] = None
    return list(names)[1:]
