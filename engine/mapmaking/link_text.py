"""Writes a sketch's links into its map's plain data, with all else that names them: marks, crossings, routes and data.

The author's words stay for as long as they are true. A path is split into its steps only when one of them goes.
"""

import re
from collections.abc import Callable, Collection
from typing import Any

from linework.engine.core.board.geometry import Pair
from linework.engine.core.board.links import LINK_KEYS
from linework.engine.core.board.words import fold
from linework.engine.core.source.writing.dumper import Inline
from linework.engine.core.source.writing.editor import ABSENT, at
from linework.engine.mapmaking.plain_edits import differences, put, updated
from linework.engine.mapmaking.point_sets import words_of
from linework.engine.mapmaking.sketch import PLAIN, Sketch, listed_links, lower_first, steps_in, terms_in

_NAME = re.compile(r"(?<![/:\w])\w+(?![:\w])")  # neither the number of a parallel link nor a rectangle's corner


class LinkWriter:
    def __init__(self, first: Sketch, now: Sketch, data: dict[str, Any]) -> None:
        self._first, self._now, self._data = first, now, data
        self._before, self._after = first.numbers, now.numbers
        self._relaid = {pair for pair, lanes in now.lanes.items() if lanes != first.lanes.get(pair, PLAIN)}
        """The pairs of stations whose links have other data, or have become more or fewer."""

    def write(self) -> None:
        self._links()
        self._marks()
        self._crossings()
        self._routes()
        self._data_and_cells()

    def _path(self, stations: Collection[int]) -> str:
        return "-".join(self._now.stations[number].name for number in stations)

    def _respelt(self, written: Any) -> Any:
        """A text, or a list of texts, with each station's new name."""

        def name(found: re.Match[str]) -> str:
            number = self._before.get(fold(found[0]))
            has_changed = number in self._now.stations and self._after.get(fold(found[0])) != number
            return self._now.stations[number].name if number is not None and has_changed else found[0]

        return [*map(self._respelt, written)] if isinstance(written, list) else _NAME.sub(name, str(written))

    def _kept(self, text: Any, wanted: Collection[Pair]) -> str:
        """What is left of some paths when only these links are wanted."""
        terms: list[str] = []
        for term in terms_in(text):
            steps = steps_in(term, self._before)
            left = [step for step in steps if lower_first(*step) in wanted]
            terms += [self._respelt(term)] if left == steps else map(self._path, left)
        respelt = self._respelt(text)
        return respelt if terms == terms_in(respelt) else " ".join(terms)

    def _listed(self, written: Any, wanted: list[Pair]) -> Any:
        """A text or a list of texts that names the wanted links."""
        there = {lower_first(*step) for step in steps_in(written, self._before)}
        kept, added = (
            {lower_first(*pair) for pair in wanted},
            [self._path(p) for p in wanted if lower_first(*p) not in there],
        )
        items = [self._kept(item, kept) for item in (written if isinstance(written, list) else [written or ""])]
        items = [*filter(None, items), *added]
        return items if isinstance(written, list) else " ".join(items)

    def _lanes(self, pair: Pair) -> Any:
        lanes = self._now.lanes.get(lower_first(*pair), PLAIN)
        return Inline(lanes if len(lanes) > 1 else lanes[0])

    def _with_data(self, written: Any, wanted: list[Pair]) -> dict[str, Any]:
        """The same as a group, in which each link has its data."""
        entries, there = dict[str, Any](), set[Pair]()
        kept = {lower_first(*pair) for pair in wanted}
        for paths, value in (
            written if isinstance(written, dict) else {term: {} for term in terms_in(written)}
        ).items():
            steps = steps_in(paths, self._before)
            if text := self._kept(paths, kept - self._relaid):
                entries[text] = value
            relaid = (step for step in steps if lower_first(*step) in kept & self._relaid - there)
            entries |= {self._path(step): self._lanes(step) for step in relaid}
            there |= {lower_first(*step) for step in steps}
        return entries | {self._path(pair): self._lanes(pair) for pair in wanted if lower_first(*pair) not in there}

    def _links(self) -> None:
        links, data = dict(self._now.links), self._data
        listed = {lower_first(*pair) for key in ("add", "only") for pair in links.get(key, ())}
        if unlisted := sorted(self._relaid - listed):
            key = "only" if "only" in links else "add"
            links[key] = [*links.get(key, ()), *unlisted]
        for key, wanted in links.items():
            old = listed_links(data, key)
            has_data = isinstance(old, dict) or any(lower_first(*pair) in self._relaid for pair in wanted)
            new = self._with_data(old, wanted) if has_data and key != "remove" else self._listed(old, wanted)
            if new == old or not (new or old):
                continue
            section = data.get("links")
            if key != "only":
                put(data, ("links", key), new or ABSENT)
            elif not isinstance(section, dict):
                data["links"] = new or []
            elif key in section:
                section[key] = new or []
            else:  # they stand directly under `links`, and with none there the others would be derived
                others = {name: value for name, value in section.items() if name in LINK_KEYS}
                data["links"] = others | (new or {"only": []})

    def _marks(self) -> None:
        for mark, pairs in self._now.link_marks.items():
            old, was = at(self._data, ("marks", mark)), self._first.link_marks.get(mark)
            listed = old.get("links") if isinstance(old, dict) else None if old is ABSENT else old
            if pairs == was:
                new = self._respelt(listed) if listed else listed
            else:
                new = self._listed(None if "except" in terms_in(listed) else listed, sorted(pairs))
            if new != listed and (new or was is not None):
                written = (old if isinstance(old, dict) else {}) | {"links": new or []}
                put(self._data, ("marks", mark), written if isinstance(old, dict) or not new else new)

    def _crossings(self) -> None:
        """A crossing keeps the author's words for as long as its links and their stations keep their names."""

        def names(sketch: Sketch, links: list[Pair]) -> list[tuple[str, str]]:
            return [(sketch.stations[end].name, sketch.stations[end].label) for link in links for end in link]

        first, now = self._first, self._now
        for family, crossings in now.crossings.items():
            written = at(self._data, ("crossings", family)) if family in first.crossings else []
            before = [item for item in (written if isinstance(written, list) else [written]) if words_of(item)]
            after = [
                before[position]
                if names(now, links) == names(first, first.crossings.get(family, {}).get(position, []))
                else " ".join(map(self._path, links))
                for position, links in sorted(crossings.items())
            ]
            if after != before:
                put(self._data, ("crossings", family), after)

    def _routes(self) -> None:
        routes: dict[str, Any] = {}
        for name, route in self._now.routes.items():
            if (was := self._first.routes.get(name)) is None:
                path = self._path(route.stops)
                routes[name] = Inline({"path": path} | route.values) if route.values else path
                continue
            old = self._data["routes"][name]
            entry = old if isinstance(old, dict) else {"path": old}
            path = self._respelt(entry["path"]) if route.stops == was.stops else self._path(route.stops)
            entry = updated(entry, {"path": path} | differences(was.values, route.values))
            routes[name] = entry if isinstance(old, dict) else Inline(entry) if len(entry) > 1 else path
        if routes or self._first.routes:
            put(self._data, ("routes",), routes or ABSENT)

    def _data_and_cells(self) -> None:
        """The sets under `data`, and the outlines of named cells, follow their stations."""
        first, now, data = self._first, self._now, self._data
        followed: dict[str, Callable[[str], str]] = {
            "points": self._stations_left,
            "links": self._links_left,
            "cells": self._respelt,
            "routes": lambda name: name if name in now.routes or name not in first.routes else "",
        }
        for kind, section in data.get("data", {}).items():
            for name, sets in section.items() if isinstance(section, dict) else ():
                if isinstance(sets, dict):
                    keys = [key if key == "others" else followed[kind](key) for key in sets]
                    section[name] = {key: value for key, value in zip(keys, sets.values(), strict=True) if key}
        if isinstance(data.get("cells"), dict):
            data["cells"] = {name: self._respelt(path) for name, path in data["cells"].items()}

    def _links_left(self, text: str) -> str:
        first, now = self._first, self._now
        named = {lower_first(*step) for step in steps_in(text, self._before) if {*step} <= now.stations.keys()}
        return self._kept(text, named - (first.lanes.keys() - now.lanes.keys()))

    def _stations_left(self, text: str) -> str:
        gone = self._first.stations.keys() - self._now.stations.keys()
        words = [word for word in words_of(text) if self._before.get(fold(word)) not in gone]
        return str(self._respelt(text if words == words_of(text) else " ".join(words)))
