"""The studio's requests that turn a real city's files into a map."""

import binascii
from base64 import b64decode
from typing import TypedDict

from linework.engine.errors import UsageError
from linework.engine.mapmaking.mapfile import Heading
from linework.engine.mapmaking.recipe import layout_of
from linework.engine.simulation.play_report import ReportSection
from linework.engine.studio.city_import import (
    CityChoices,
    CityImport,
    CityReading,
    ColumnQuestion,
    UnclearColumnError,
)
from linework.engine.studio.city_view import CityView, key_of
from linework.web.studio.folder_requests import FolderRequests, ListedFile, checked_title

MOST_UPLOADED = 200_000_000


class ReadCity(TypedDict):
    """The city, or else the question that has to be answered first."""

    city: CityView | None
    question: ColumnQuestion | None


class CityPicks(TypedDict):
    """The keys of the stations that the map has, and what was found while making it."""

    picked: list[str]
    findings: list[str]


class MadeFromCity(TypedDict):
    """The map's file, and the report of its tuning, if it was tuned."""

    file: str
    report: list[ReportSection]


class TuningProgress(TypedDict):
    task: str
    done: int
    total: int


class CityRequests(FolderRequests):
    def city_games(self) -> list[ListedFile]:
        """The games whose maps can be made from a city's files."""
        return [each for each in self._library() if each.kind == "game" and layout_of(self._game(each.name))]

    def upload(self, name: str, base64: str, afresh: bool = False) -> None:
        """Takes the next piece of one of a city's files, named by its path. The files are kept only in memory."""
        uploads = self._studio.uploads
        if afresh:
            uploads.clear()
        try:
            piece = b64decode(base64, validate=True)
        except (binascii.Error, ValueError):
            raise UsageError("The file did not arrive whole. Try again.") from None
        if len(piece) + sum(map(len, uploads.values())) > MOST_UPLOADED:
            uploads.clear()
            raise UsageError(f"The studio takes up to {MOST_UPLOADED // 10**6} MB. For more, use `linework new map`.")
        uploads.setdefault(name[-200:], bytearray()).extend(piece)

    def city(self, game: str, reading: CityReading | None = None) -> ReadCity:
        """Reads the files that have been uploaded."""
        files = {name: bytes(data) for name, data in self._studio.uploads.items()}
        self._studio.city = None
        try:
            self._studio.city = city = CityImport(game, self._game(game), files, reading or CityReading())
        except UnclearColumnError as unclear:
            return {"city": None, "question": unclear.question}
        return {"city": city.view(), "question": None}

    def city_picks(self, choices: CityChoices) -> CityPicks:
        """Fits the city that was last read to a map, without tuning or writing it."""
        made = self._city.fitted(choices)
        return {"picked": list(map(key_of, made.stations)), "findings": made.notes}

    def city_picture(self, choices: CityChoices) -> str:
        """That map, as SVG."""
        return self._city.picture(choices)

    def create_from_city(self, title: str, choices: CityChoices, tuned: bool = False) -> MadeFromCity:
        """Writes that map. If its tuning is stopped, or the page is closed, it is written untuned."""
        city, report = self._city, list[ReportSection]()
        heading = Heading(checked_title(title), city.game)
        text = city.fitted(choices, heading.name).text
        if tuned:
            with self._visitor.being_helped():
                text, report = city.tuned(text, lambda: self._visitor.has_left)
        return {"file": self._write(heading, text), "report": report}

    def city_tuning(self, stop: bool = False) -> TuningProgress:
        """How far the tuning of that map is. It has a total of 0 until it has begun."""
        city = self._city
        city.is_stopping = stop
        task, done, total = city.progress
        return {"task": task, "done": done, "total": total}

    @property
    def _city(self) -> CityImport:
        if self._studio.city is None:
            raise UsageError("Choose the city's files first.")
        return self._studio.city
