"""The studio's requests about one file: editing it, trying it, measuring it and exporting it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import PurePosixPath
from random import Random
from typing import TYPE_CHECKING, Literal, TypedDict

from linework.engine.checks.writer import check_text
from linework.engine.core.game.game import Game, State
from linework.engine.core.game.probing import Probe
from linework.engine.core.source.credits import stated
from linework.engine.errors import LineworkError, MoveError, UsageError
from linework.engine.files.systems import relative_path
from linework.engine.mapmaking.recipe import section
from linework.engine.pictures.page import Page
from linework.engine.records.record import Record
from linework.engine.studio.draft_checks import DraftChecks
from linework.engine.studio.draft_game import FaultView, fault_view
from linework.engine.studio.folder import numbered_names
from linework.engine.studio.made_packs import FIRST_VERSION, MadePack, last_pack, raised, remember_pack, version_of
from linework.engine.studio.maps.gestures import Gestures
from linework.engine.studio.maps.view import SketchView
from linework.engine.studio.rule_changes import RuleChanges
from linework.engine.studio.rule_view import RulesView, rules_view
from linework.engine.studio.sentences.builder import SentenceBuilder, SentenceView
from linework.engine.studio.sharing import CHECKS, TO_SHARE, digest_of, pack_of, share
from linework.engine.table import Table
from linework.engine.table.library_menu import nearest_game
from linework.engine.table.messages import Command
from linework.engine.table.setup import Offer, Setup, offer_of, seats_for, usual_seat
from linework.web.lobby.answers import Admission, Download, download_of
from linework.web.lobby.art import Geometry, art_of
from linework.web.lobby.seat_requests import PlannedSeat, planned
from linework.web.lobby.storage import Json, RoomKeeper, digest, new_token
from linework.web.lobby.visitor import Visitor
from linework.web.studio.studio_requests import Studio, StudioRequests

if TYPE_CHECKING:
    from linework.engine.simulation.play_report import ReportSection
    from linework.engine.studio.measuring import Measurement
    from linework.engine.studio.sheet_view import PrintedSheetView

_MOST_GAMES = 20_000
_SECONDS = 600
_SAMPLE_MOVES = 30
_FEWEST_MOVES = 4
"""A trial game that has got this far is the position in which formulas are shown."""


class DraftView(TypedDict):
    """`copies` are the files in which versions that were made elsewhere have been kept."""

    name: str
    kind: str
    revision: str
    text: str
    can_undo: bool
    can_redo: bool
    is_kept: bool
    copies: list[str]
    sketch: SketchView | None


class Inspection(TypedDict):
    """`game` is null if the draft has a fault that is more than a warning."""

    revision: str
    faults: list[FaultView]
    game: Offer | None
    can_tune: bool


class FormulaResult(TypedDict):
    """A formula's fault or its values, and the names that it may use. `is_trial` says that the trial game gave them."""

    fault: FaultView | None
    values: list[str]
    names: Sequence[str]
    is_trial: bool


class SentencePreview(TypedDict):
    """A sample game's board. The places that are `lit` are those that the sentence counts, or else `forbids`."""

    board: str
    geometry: Geometry
    lit: list[str]
    forbids: bool
    remarks: list[str]


class TunedDraft(TypedDict):
    state: DraftView
    has_changed: bool
    report: "list[ReportSection]"


class Exported(TypedDict):
    """`kept` is where the result lies in the studio's folder. A site is a folder, and so has no download."""

    kept: str
    download: Download | None


class PackPlan(TypedDict):
    """`version` is the one to offer: that of the `last` pack, raised if its files have changed since."""

    version: str
    last: MadePack | None


class ExportedPack(Exported):
    """No pack has been made if any checks are `failing`."""

    failing: list[str]


class DraftRequests(StudioRequests):
    """`players` and `options` are the set-up that is being tried, and `table` is that of the trial game on show."""

    def __init__(
        self,
        studio: Studio,
        visitor: Visitor,
        /,
        file: str,
        table: str = "",
        players: int = 0,
        options: Mapping[str, bool | int] = {},
    ) -> None:
        super().__init__(studio, visitor)
        self._lobby, self._file, self._table = studio.lobby, studio.opened(file), table
        self._draft, self._document = self._file.draft, self._file.draft.document
        self._setup = Setup(players=players, options=options)

    def look(self, revision: str = "") -> DraftView | None:
        """Gives null if the page has the latest revision already."""
        with self._file.lock:
            self._document.follow()
            return None if revision == self._document.revision else self._view()

    def edit(
        self,
        revision: str,
        text: str | None = None,
        draw: Sequence[Command[Gestures]] | None = None,
        rule: Command[RuleChanges] | None = None,
        redo: bool = False,
        run: str = "",
    ) -> DraftView:
        """Makes one change to the `revision` that the page was showing. With no change given, it undoes or redoes."""
        document = self._document
        with self._file.lock:
            document.follow()
            if text is not None:
                document.retype(text, revision, run)
            elif draw is not None:
                self._draft.map_editor.draw(draw, run, revision)
            elif rule is not None:
                self._draft.change_rules(rule, revision)
            elif revision != document.revision:
                raise UsageError("The file has just been changed elsewhere. Look at it, and try again.")
            else:
                document.redo() if redo else document.undo()
            return self._view()

    def inspect(self) -> Inspection:
        draft, revision = self._draft, self._document.revision
        faults, stations = draft.faults(self._setup), {}
        with self._file.lock, suppress(LineworkError):
            if draft.kind == "map":
                stations = {each.name: number for number, each in draft.map_editor.now()[1].stations.items()}
        shown = [fault_view(fault, self._folder.path(self._document.name), stations) for fault in faults]
        if not all(fault.warning for fault in faults):
            return {"revision": revision, "faults": shown, "game": None, "can_tune": False}
        game = draft.game(self._setup)
        can_tune = bool(draft.kind == "map" and section(game.definition, "tuning"))
        return {"revision": revision, "faults": shown, "game": offer_of(game, self._setup), "can_tune": can_tune}

    def rules(self) -> RulesView:
        game, (_, faulty) = self._draft.whole_game(), self._draft.sound_part()
        with self._file.lock:
            return rules_view(game, self._draft.overlay(), faulty)

    def printed_sheet(self) -> "PrintedSheetView":
        from linework.engine.studio.sheet_view import printed_sheet_view

        try:
            game = self._draft.game(self._setup)
        except UsageError:
            if self._draft.kind == "map":
                raise
            game = self._draft.whole_game()  # the forms stay, so that a faulty part can be mended with them
        with self._file.lock:
            overlay = None if self._draft.kind == "map" else self._draft.overlay()
        return printed_sheet_view(game, overlay)

    def sentence(self, sort: str, path: Sequence[str], picks: Mapping[str, str], at: str = "") -> SentenceView:
        """A new rule of this sort as far as it has been built, or with a `path` the rule that is there."""
        return SentenceBuilder(self._draft.whole_game(), sort, path).view(picks, at)

    def sentence_preview(self, sort: str, path: Sequence[str], picks: Mapping[str, str]) -> SentencePreview:
        with self._file.lock:
            shown = self._draft.preview_of(sort, path, picks)
        art = art_of(shown.state.scene(shown.seat))
        return {
            "board": art["board"],
            "geometry": art["geometry"],
            "lit": list(dict.fromkeys(f"{kind}:{number}" for kind, number in shown.lit)),
            "forbids": shown.forbids,
            "remarks": shown.remarks,
        }

    async def probe(self, path: Sequence[str], text: str, owner: str = "") -> FormulaResult:
        """Tries a formula in the place of the rule at `path`, without changing the file."""
        if not path:
            raise UsageError("There is no such rule.")
        return await self._in_folder(partial(self._probe, await self._trial(), tuple(path), text, owner))

    async def check(self) -> str:
        """Keeps the position of the trial game as a scripted check, and gives the name of its file."""
        if (trial := await self._trial()) is None:
            raise UsageError("Play a few moves first.")
        return await self._in_folder(partial(self._write_check, trial))

    async def try_out(self, afresh: bool = False) -> Admission:
        """Opens a new trial game, with the cards of the last one and as many of its moves as are still legal."""
        last = None if afresh else await self._trial()
        game, token = await self._game(), new_token()
        plan = [PlannedSeat(usual_seat(at).bot or "here") for at in range(game.players)]
        seats, seating = planned(game, plan, digest(token))
        table = Table.start(game, seats_for(game, seats), seed=last.state.seed if last else None)
        if last and last.game.players == game.players:
            await self._in_folder(partial(_follow, table, last))
        self._file.trial = table
        return {"table": (await self._lobby.rooms.create(table, seating, keeper=_Unkept())).id, "token": token}

    async def friends(self, seats: Sequence[PlannedSeat]) -> Admission:
        """Opens an ordinary table for the draft."""
        return await self._lobby.open_table(await self._game(), seats)

    async def practise(self, step: int) -> int:
        """Lets one of the bots that `measure` needs practise, and gives the number of them."""
        from linework.engine.studio.measuring import practise_step

        draft = await self._game()
        _, before = await self._in_folder(partial(self._original, draft.players))
        return await self._lobby.workers.think(partial(practise_step, draft, before, step), _SECONDS)

    async def measure(self, games: int | None, bot: Literal["practised", "greedy", "random"]) -> "Measurement":
        from linework.engine.studio.measuring import measure

        draft, games = await self._game(), None if games is None else min(max(games, 2), _MOST_GAMES)
        title, before = await self._in_folder(partial(self._original, draft.players))
        return await self._lobby.workers.think(partial(measure, draft, before, title, games, bot), _SECONDS)

    async def tune(self) -> TunedDraft:
        from linework.engine.mapmaking.tuning.tuner import Tuning, tune
        from linework.engine.mapmaking.tuning.tuning_report import tuning_report

        revision, tuning = (
            self._document.revision,
            Tuning(seed=len(self._document.earlier) + 1, jobs=1, judge="practised"),
        )
        game = await self._game()
        with self._visitor.being_helped():
            tuned = await self._lobby.workers.think(partial(tune, game.definition, tuning), _SECONDS)
        if self._document.revision != revision:
            raise UsageError("The map has changed meanwhile, so the tuning was not used.")
        state = await self._in_folder(partial(self.edit, revision, tuned.text))
        return {"state": state, "has_changed": bool(tuned.changes), "report": tuning_report(tuned)}

    def pack_plan(self) -> PackPlan:
        if (last := last_pack(self._folder, self._document.name)) is None:
            return {"version": FIRST_VERSION, "last": None}
        is_same = last.digest == digest_of(self._document, self._draft.game(self._setup).definition)
        return {"version": last.version if is_same else raised(last.version), "last": last}

    def export_pack(
        self, author: str, licence: str, version: str = FIRST_VERSION, anyway: bool = False
    ) -> ExportedPack:
        """With `anyway`, it is made even if some of its checks fail."""
        if not (author := stated(author)):
            raise UsageError("Say who made it: a name, a nickname or a club. Players will see it as the pack's author.")
        document, definition, version = self._document, self._draft.game(self._setup).definition, version_of(version)
        if not anyway and (failing := DraftChecks(document).failing()):
            return {"kept": "", "download": None, "failing": failing}
        name, content = pack_of(document, definition, author, licence, version)
        remember_pack(self._folder, document.name, MadePack(version, author, licence, digest_of(document, definition)))
        return {**self._exported(f"{name}.zip", "application/zip", content), "failing": []}

    def export_site(self) -> Exported:
        """A site's players can set its switches but not its numbers, so the numbers are fixed as they are now set."""
        from linework.web.site.publishing import FolderInUse, publish

        document, game = self._document, self._draft.game(self._setup)
        in_folder = PurePosixPath(document.name).with_suffix("").parts  # two subfolders may have drafts of one name
        names = numbered_names(TO_SHARE, "-".join((*in_folder, "site")))
        numbers = {option: value for option, value in game.options.items() if not isinstance(value, bool)}
        while True:
            with suppress(FolderInUse):
                publish({document.stem: game.definition}, self._folder.path(name := next(names)), options=numbers)
                return {"kept": name, "download": None}

    async def export_pdf(self, what: Literal["sheets", "rules"], paper: str) -> Exported:
        printer = self._lobby.menu.sheets if what == "sheets" else _rulebook_pdf
        content = await self._lobby.workers.think(partial(printer, await self._game(), paper), _SECONDS)
        name = f"{self._document.stem}-{what}.pdf"
        return await self._in_folder(partial(self._exported, name, "application/pdf", content))

    def _view(self) -> DraftView:
        document, kind, sketch = self._document, self._draft.kind, None
        with suppress(LineworkError):  # the faults say why there is no board
            if kind == "map":
                sketch = self._draft.map_editor.view()
        return {
            "name": document.name,
            "kind": kind,
            "revision": document.revision,
            "text": document.text,
            "can_undo": bool(document.earlier),
            "can_redo": bool(document.later),
            "is_kept": self._studio.is_kept,
            "copies": list(document.copies),
            "sketch": sketch,
        }

    async def _game(self) -> Game:
        return await self._in_folder(partial(self._draft.game, self._setup))

    async def _trial(self) -> Table | None:
        """The trial game is the one that the page shows, which a rematch or another tab may have changed."""
        if self._table:
            with suppress(UsageError):  # a trial's table does not outlast a restart
                self._file.trial = (await self._lobby.rooms.find(self._table)).table
        return self._file.trial

    def _probe(self, trial: Table | None, path: tuple[str, ...], text: str, owner: str) -> FormulaResult:
        is_trial = trial is not None and trial.moves_made >= _FEWEST_MOVES
        probe = Probe(trial.state if trial and is_trial else _sample_position(self._draft.whole_game()), path)
        probed, names = probe.check(text), probe.names(owner)
        fault = fault_view(probed.fault, self._folder.top, {}) if probed.fault else None
        if fault and probed.fault and (place := probed.fault.place):
            fault |= {"line": place.line, "column": place.column} if place.source.path is None else {"length": 0}
        return {"fault": fault, "values": probed.values, "names": names, "is_trial": is_trial}

    def _write_check(self, trial: Table) -> str:
        if trial.game.definition.fingerprint != self._draft.definition().fingerprint:
            raise UsageError("The game on show is of an earlier draft. Mend the faults first.")
        folder, title = self._folder, f"{self._document.stem} after move {trial.moves_made}"
        name = folder.free_name(title, inside=CHECKS)
        game = relative_path(folder.path(self._document.name), folder.path(name).parent)
        folder.write({name: check_text(trial.state, title, game).encode()})
        return name

    def _original(self, players: int) -> tuple[str, Game | None]:
        """The game that the draft is measured against, with its title, if it can seat as many players."""
        try:
            title, definition = self._draft.original() or ("", None)
            game = nearest_game(definition, self._setup) if definition else None
        except LineworkError:
            return "", None
        return (title, game) if game and game.players == players else ("", None)

    def _exported(self, name: str, media_type: str, content: bytes) -> Exported:
        return {"kept": share(self._document, name, content), "download": download_of(name, media_type, content)}


class _Unkept(RoomKeeper):
    """A trial game is not among the saved ones."""

    async def keep(self, setting: Json, record: Record | None) -> bool:
        return True

    async def newer(self) -> None:
        return None


def _follow(table: Table, last: Table) -> None:
    with suppress(MoveError):
        for event in last.state.history():
            if event.kind in ("move", "dropped") and event.player is not None:
                table.play(event.player, event.text)


@lru_cache(4)
def _sample_position(game: Game) -> State:
    state, random = game.start(1), Random(1)
    with suppress(LineworkError, IndexError):  # as far as it got is position enough
        for _ in range(_SAMPLE_MOVES):
            moves = state.legal_moves()
            after = state.copy()
            after.play(random.choice([move for move in moves if not move.is_pass] or moves))
            if after.is_over:
                break
            state = after
    return state


def _rulebook_pdf(game: Game, paper: str) -> bytes:
    from linework.engine.pictures.pdf_and_png import pdf_of

    return pdf_of(rulebook_pages(game, paper))


def rulebook_pages(game: Game, paper: str) -> list[Page]:
    from linework.engine.pictures import booklet, page, rulebook_figures
    from linework.engine.rulebook.contents import rulebook

    return booklet.booklet_pages(rulebook(game), rulebook_figures.figures(game), page.paper_size(paper))
