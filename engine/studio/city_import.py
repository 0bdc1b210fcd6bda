"""A real city's files, on their way to becoming a map. The libraries for that load only when a city is read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypedDict

from linework.engine.core.source.definition import Definition
from linework.engine.errors import DefinitionError, UsageError
from linework.engine.files.archive import is_litter
from linework.engine.mapmaking.city import City, Station
from linework.engine.mapmaking.mapfile import Heading, MadeMap, game_on, on_map
from linework.engine.mapmaking.notes import CommandNote
from linework.engine.mapmaking.recipe import FEWEST_STATIONS, recipe_of
from linework.engine.simulation.play_report import ReportSection
from linework.engine.studio.city_view import CityView, city_view, key_of

if TYPE_CHECKING:
    from linework.engine.mapmaking.reading.file_contents import DataTable

_SAMPLES = 3
_ROLES = {"x": "position from west to east", "y": "position from north to south"}
_NOT_BEGUN = "", 0, 0
_SETTINGS = "under “How the files are read”"
_IN_PLACE_OF_OPTION = {
    "from": "Add a file of stations.",
    "stations": "Ask for more stations, or keep fewer.",
    "column": "If a column was missed, give it a usual heading, such as name, latitude, longitude, line or mode.",
    "encoding": f"If names look wrong, name the encoding {_SETTINGS}.",
    "projection": f"You can name the projection {_SETTINGS}.",
    "river": f"You can choose the water {_SETTINGS}.",
}


@dataclass(frozen=True)
class CityReading:
    """How to read a city's files. `answers` has a column's number for each question so far, or -1 for none."""

    apart: Sequence[str] = ()
    names: str = ""
    river: str = ""
    encoding: str = ""
    projection: str = ""
    flip: bool = False
    answers: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class CityChoices:
    """What to pick from a city. `area` is left, top, right and bottom. Stations and towns are given by their keys."""

    stations: int
    area: Sequence[float] = ()
    town: str = ""
    modes: Sequence[str] = ()
    kept: Sequence[str] = ()
    dropped: Sequence[str] = ()


class ColumnQuestion(TypedDict):
    """Each column has its number, and its heading with some of its entries."""

    key: str
    text: str
    columns: list[tuple[int, str]]


class UnclearColumnError(UsageError):
    """The files cannot be read until the author says which column is meant."""

    def __init__(self, question: ColumnQuestion) -> None:
        super().__init__(question["text"])
        self.question = question


class _StoppedError(Exception):
    """The author no longer wants the tuning."""


def _in_page_words(text: str) -> str:
    """A note or a hint, with its advice on the command's options made fit for the page, or left out."""
    if isinstance(text, CommandNote):
        return f"{text.fact} {_IN_PLACE_OF_OPTION.get(text.option, '')}".strip()
    return text


def _notes_in_page_words(notes: Sequence[str]) -> list[str]:
    return list(filter(None, map(_in_page_words, notes)))


@contextmanager
def _faults_in_page_words() -> Iterator[None]:
    try:
        yield
    except UnclearColumnError:
        raise
    except DefinitionError as error:
        faults = (replace(fault, hint=_in_page_words(fault.hint)) for fault in error.faults)
        raise UsageError("\n".join(map(str, faults))) from None
    except UsageError as error:
        raise UsageError(_in_page_words(error.args[0])) from None


class CityImport:
    """A city that has been read, so that its stations can be looked at and chosen before a map is written."""

    def __init__(self, game: str, rules: Definition, files: Mapping[str, bytes], how: CityReading) -> None:
        """A file's name is its path, if it came in a folder. Raises UnclearColumnError, or any other UsageError."""
        from linework.engine.mapmaking.importance import fame_of
        from linework.engine.mapmaking.reading.city_reader import Reading, read_city
        from linework.engine.mapmaking.reading.files import File
        from linework.engine.mapmaking.reading.station_links import StationFinder
        from linework.engine.mapmaking.towns import towns_of

        self.game, self._recipe, self._answers = game, recipe_of(rules), how.answers
        self.progress, self.is_stopping = _NOT_BEGUN, False
        """Another thread reads how far the tuning is, and may stop it."""
        self._latest: tuple[CityChoices, str, MadeMap] | None = None
        given = [
            replace(File.of(name, data), inside="/" in name or name.lower().endswith(".shp.xml"))
            for name, data in sorted(files.items(), key=lambda file: file[0].split("/"))
            if not any(map(is_litter, name.split("/")))
        ]
        reading = Reading(
            names=how.names,
            river=how.river,
            encoding=how.encoding,
            flip=how.flip,
            projection=how.projection,
            apart=how.apart,
            ask=self._answer,
        )
        with _faults_in_page_words():
            self._city = city = read_city(given, self._recipe, reading)
        towns = towns_of(city.stations) if city.frame in ("degrees", "metres") else []
        fame, finder = fame_of(city), StationFinder(city.stations)
        self._towns = {town.hub(fame, finder): town for town in towns if len(towns) > 1}
        self._stations = sorted(city.stations, key=lambda station: -fame[station])

    def _answer(self, role: str, table: "DataTable", choices: list[int]) -> int | None:
        key = f"{role} {table.name}"
        if key in self._answers:
            return self._answers[key] if self._answers[key] in choices else None

        def described(column: int) -> str:
            return f"{table.headers[column]}: {', '.join(row.texts[column][:20] for row in table.rows[:_SAMPLES])}"

        text = f"Which column of {table.name} holds each station's {_ROLES.get(role, role)}?"
        raise UnclearColumnError({"key": key, "text": text, "columns": [(at, described(at)) for at in choices]})

    def view(self) -> CityView:
        city = replace(self._city, stations=self._stations, notes=_notes_in_page_words(self._city.notes))
        return city_view(city, self._towns, min(self._recipe.usual_stations(), len(city.stations)))

    def fitted(self, choices: CityChoices, title: str = "The map") -> MadeMap:
        """The map before any tuning."""
        if not (latest := self._latest) or latest[:2] != (choices, title):
            self._latest = latest = choices, title, self._fit(choices, Heading(title, self.game))
        return latest[2]

    def picture(self, choices: CityChoices) -> str:
        from linework.engine.pictures.diagrams import board_svg

        return board_svg(game_on(self._recipe.definition, self.fitted(choices).text).start(0).scene(0))

    def tuned(self, text: str, is_abandoned: Callable[[], bool]) -> tuple[str, list[ReportSection]]:
        """The tuned map and the report on it; or the same map with no report, if it is stopped or has no aims."""
        from linework.engine.mapmaking.tuning.aims import has_plan
        from linework.engine.mapmaking.tuning.tuner import Tuning, tune
        from linework.engine.mapmaking.tuning.tuning_report import tuning_report

        def progress(task: str, done: int, total: int) -> None:
            if self.is_stopping or is_abandoned():
                raise _StoppedError
            self.progress = task, done, total

        self.progress, self.is_stopping = _NOT_BEGUN, False
        if has_plan(rules := self._recipe.definition):
            with suppress(_StoppedError):
                tuned = tune(on_map(rules, text), Tuning(jobs=1), progress)
                return tuned.text, tuning_report(tuned)
        return text, []

    def _fit(self, choices: CityChoices, heading: Heading) -> MadeMap:
        from linework.engine.mapmaking.fitting.fit import fitted_map
        from linework.engine.mapmaking.fitting.selection import Fitting

        with _faults_in_page_words():
            city = self._part(choices)
            if len(city.stations) < FEWEST_STATIONS:
                raise UsageError(
                    f"A map needs at least {FEWEST_STATIONS} stations, and there are {len(city.stations)} to pick from."
                )
            kept, dropped = (
                [each for each in city.stations if key_of(each) in keys]
                for keys in (set(choices.kept), set(choices.dropped))
            )
            one_town = not (choices.area or choices.town)
            fitting = Fitting(min(choices.stations, len(city.stations)), one_town=one_town, kept=kept, dropped=dropped)
            made = fitted_map(city, self._recipe, heading, fitting)
        return replace(made, notes=_notes_in_page_words(made.notes))

    def _part(self, choices: CityChoices) -> City:
        """The stations of the chosen modes, town and area, and those that are kept wherever they are."""
        from linework.engine.mapmaking.geography import nearest_outline, spots_of
        from linework.engine.mapmaking.reading.filters import stations_of_modes

        city, keys = self._city.copy(), set(choices.kept)
        city.notes.clear()
        part = stations_of_modes(city.stations, choices.modes, city.notes)
        for hub, town in self._towns.items():
            if key_of(hub) == choices.town:
                members = set(map(key_of, town.stations))
                part = [each for each in part if key_of(each) in members]
        if len(choices.area) == 4:
            left, top, right, bottom = choices.area
            part = [each for each in part if left <= each.spot[0] <= right and top <= each.spot[1] <= bottom]
        if (choices.town or choices.area) and part and city.districts:
            outside = nearest_outline(spots_of(part), city.districts)[1] > 0
            city.districts = [] if outside.all() else city.districts  # they are those of another town
        stations: set[Station] = {*part, *(each for each in city.stations if key_of(each) in keys)}
        city.stations = [each for each in city.stations if each in stations]
        city.links = [link for link in city.links if stations.issuperset(link.ends)]
        return city
