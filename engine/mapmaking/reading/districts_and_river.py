"""Sorts a city's shapes into districts, waters, and land of the uses that a game asks about."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from linework.engine.core.board.words import listing
from linework.engine.core.translation import counted
from linework.engine.errors import UsageError, did_you_mean, fail
from linework.engine.mapmaking.city import NamedShape, Station
from linework.engine.mapmaking.notes import advising
from linework.engine.mapmaking.reading.coordinates import Projection
from linework.engine.mapmaking.reading.features import is_in_degrees
from linework.engine.mapmaking.reading.file_contents import DrawnShape, file_title
from linework.engine.mapmaking.reading.known_words import LONG_SHOT, KnownWords, plain_word, words_in
from linework.engine.mapmaking.reading.projections import NAME_THE_PROJECTION

NO_RIVER = "none"
_MINOR, _MAJOR, _ASKED_FOR = range(3)
_THINNEST_DISTRICT = 0.03  # its area, as a share of a circle's with the same perimeter


def sort_shapes(
    shapes: Sequence[DrawnShape],
    stations: Sequence[Station],
    projection: Projection,
    words: KnownWords,
    language: str,
    river: str,
    notes: list[str],
) -> tuple[list[NamedShape], list[NamedShape]]:
    """The districts and the waters, on the page. `river` is the name of the only shape or file to take for water."""
    for shape in shapes:
        _check_units(shape, projection)
    names = _names(shapes, words, language)
    groups: dict[tuple[str, bool], list[DrawnShape]] = defaultdict(list)
    for shape, name in zip(shapes, names, strict=True):
        groups[name, shape.geometry.geom_type.endswith("Polygon")].append(shape)
    outlines = {key: NamedShape(key[0], projected(group, projection)) for key, group in groups.items()}
    spots = shapely.STRtree(shapely.points([station.spot for station in stations]))
    on_land = {groups[key][0].file for key, each in outlines.items() if len(spots.query(each.geometry, "contains"))}
    areas, waters, lines = [], [], []
    for (name, is_area), group in groups.items():
        outline = outlines[name, is_area]
        told = river and any(plain_word(river) in _spellings(name, shape) for shape in group)
        # Bay Ridge is a district, so a name tells only in a file whose outlines hold no station.
        named = (
            is_area
            and group[0].file not in on_land
            and any(_mentions(group[0], words, each) for each in ("water", "open_water"))
        )
        if told or named or _is_water(group, outline, words):
            minor = any(words.says(text[:30], "minor_water") for text in group[0].fields.values())
            waters.append((_ASKED_FOR if told else _MINOR if minor else _MAJOR, outline))
        elif is_area:
            areas.append(outline)
        else:
            lines.append((outline, any(_mentions(shape, words, "transit") for shape in group)))
    if river and river != NO_RIVER and not any(rank == _ASKED_FOR for rank, _ in waters):
        raise UsageError(f"No line or outline is called '{river}'. {did_you_mean(river, names)}".strip())
    if not waters and len(lines) == 1 and not lines[0][1]:
        waters.append((_MAJOR, lines.pop()[0]))
    chosen = _foremost(waters) if river != NO_RIVER else []
    if chosen:
        notes.append(f"Water: {listing(water.name for water in chosen)}.")
    unused = [outline.name for _, outline in waters if all(outline.name != water.name for water in chosen)]
    if unused := unused + [outline.name for outline, _ in lines]:
        left_out = f"Lines and waters left out: {listing(unused)}."
        notes.append(advising("river", "--river NAME makes one of them the river.", after=left_out))
    return _innermost(areas, notes), chosen


def take_land(
    shapes: Sequence[DrawnShape], projection: Projection, words: KnownWords, language: str, notes: list[str]
) -> tuple[dict[str, list[NamedShape]], list[DrawnShape]]:
    """The outlines of each land use in the recipe, on the page, and the other shapes."""
    marks = {plain_word(word): mark for mark, use in words.recipe.land.items() for word in use.tagged}
    in_file = Counter(shape.file for shape in shapes)

    def mark_of(shape: DrawnShape) -> str:
        tags = [text[:40] for key, text in shape.fields.items() if not words.mentions(key, "a_name")]
        if not shape.geometry.area or any(words.says(tag, "water") for tag in tags):
            return ""
        title = file_title(shape.file)
        # A file with one outline may be a district that is called Covent Garden.
        said = (*tags, title, *(words_in(title) if in_file[shape.file] > 1 else ()))
        return next(filter(None, map(marks.get, map(plain_word, said))), "")

    by_mark: dict[str, list[DrawnShape]] = defaultdict(list)
    for shape in shapes:
        _check_units(shape, projection)
        by_mark[mark_of(shape) if marks else ""].append(shape)
    others, land = by_mark.pop("", []), {}
    for mark, group in by_mark.items():
        land[mark] = [
            NamedShape(name if name in shape.fields.values() else "", projected([shape], projection))
            for shape, name in zip(group, _names(group, words, language), strict=True)
        ]
    if land:
        notes.append(f"Outlines of land: {', '.join(f'{len(each):,} for {mark}' for mark, each in land.items())}.")
    return land, others


def projected(shapes: Sequence[DrawnShape], projection: Projection) -> BaseGeometry:
    parts = shapely.transform(
        [shape.geometry for shape in shapes], lambda xy: np.column_stack(projection(xy[:, 0], xy[:, 1]))
    )
    return shapely.union_all(shapely.make_valid(parts, method="structure"))


def _check_units(shape: DrawnShape, projection: Projection) -> None:
    in_degrees = is_in_degrees(shape.geometry)
    if projection.frame in ("degrees", "metres") and in_degrees != (projection.frame == "degrees"):
        message = f"{shape.file} is in {'degrees' if in_degrees else 'metres'}, and the stations in {projection.frame}."
        raise fail(message, hint=NAME_THE_PROJECTION)


def _spellings(name: str, shape: DrawnShape) -> set[str]:
    texts = name, file_title(shape.file), shape.file, PurePosixPath(shape.file).name, *shape.fields.values()
    return {plain_word(text[:200]) for text in texts}


def _names(shapes: Sequence[DrawnShape], words: KnownWords, language: str) -> list[str]:
    """From the likeliest field that a shape has; one that is the same for many, such as their county, comes last."""
    values: dict[str, list[str]] = defaultdict(list)
    for shape in shapes:
        for key, text in shape.fields.items():
            values[key] += [text] if text else []
    merits = {}
    for key, texts in values.items():
        stem, code = words.language(key)
        roles = words.roles(stem)
        usual = roles.get("name", LONG_SHOT) < LONG_SHOT and "id" not in roles
        if texts and (
            usual or "region" in roles or words.mentions(stem, "a_name") or re.search("(?i)(name|nm)$", stem)
        ):
            varied = 2 * len(set(texts)) > len(texts) or usual
            wordy = not all(text.isdecimal() for text in texts)
            merits[key] = (varied, wordy, code.partition("-")[0] == language.partition("-")[0], not code, usual)
    keys = sorted(merits, key=merits.__getitem__, reverse=True)
    names = [next(filter(None, map(shape.fields.get, keys)), "") for shape in shapes]
    nameless: dict[str, list[int]] = defaultdict(list)
    for number, shape in enumerate(shapes):
        nameless[shape.file] += [] if names[number] else [number]
    for numbers in filter(None, nameless.values()):
        title, group = file_title(shapes[numbers[0]].file), [shapes[number] for number in numbers]
        whole = NamedShape(title, shapely.union_all(shapely.make_valid([shape.geometry for shape in group])))
        apart = len(group) > 1 and whole.geometry.area > 0 and not _is_water(group, whole, words)
        for count, number in enumerate(numbers, 1):
            names[number] = f"{title} {count}" if apart else title
    return names


def _mentions(shape: DrawnShape, words: KnownWords, subject: str) -> bool:
    fields = [f"{key} {text}" for key, text in shape.fields.items() if text]
    return any(words.mentions(text, subject) for text in (file_title(shape.file), *fields))


def _is_water(group: Sequence[DrawnShape], outline: NamedShape, words: KnownWords) -> bool:
    """A district may be called River Ward, and lie in one file with the river, so an outline must also be thin."""
    geometry, shape = outline.geometry, group[0]
    if geometry.area:
        roundness = 4 * np.pi * geometry.area / geometry.length**2
        tagged = any(words.says(text[:30], "water") for text in shape.fields.values())
        return tagged or bool(roundness < _THINNEST_DISTRICT * (5 if _mentions(shape, words, "water") else 1))
    return _mentions(shape, words, "water") and not words.mentions(" ".join(shape.fields.values()), "transit")


def _foremost(waters: list[tuple[int, NamedShape]]) -> list[NamedShape]:
    """Those of the highest rank, the longest first. A river's outline and its line may both be there."""
    highest = max((rank for rank, _ in waters), default=0)
    parts: dict[str, list[BaseGeometry]] = defaultdict(list)
    for rank, water in waters:
        if rank == highest:
            parts[water.name].append(water.geometry)
    whole = (NamedShape(name, shapely.union_all(each)) for name, each in parts.items())
    return sorted(whole, key=lambda water: -water.geometry.length)


def _innermost(areas: list[NamedShape], notes: list[str]) -> list[NamedShape]:
    """Without outlines that hold others, such as the whole city's."""
    areas = [area for area in areas if area.geometry.area]
    inner = shapely.STRtree([area.geometry.representative_point() for area in areas])
    wholes = [
        area.name
        for area in areas
        if sum(areas[other].geometry.area < area.geometry.area for other in inner.query(area.geometry, "contains")) > 1
    ]
    if wholes:
        notes.append(f"Outlines left out, since they hold others: {listing(wholes)}.")
    areas = [area for area in areas if area.name not in wholes]
    if areas:
        notes.append(f"Outlines of {counted(len(areas), 'district')}: {listing(area.name for area in areas)}.")
    return areas
