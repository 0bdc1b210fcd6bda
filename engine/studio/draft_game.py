"""The game that an open file makes, for the set-up that is being tried, and the faults that it has."""

from collections.abc import Mapping as Values
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import TypedDict

from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.nodes import plain
from linework.engine.core.source.schema import kind_of
from linework.engine.core.source.writing.editor import Editor
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.errors import DefinitionError, Fault, LineworkError, UsageError
from linework.engine.files.stamps import Stamp, stamp_of
from linework.engine.files.workspace import Workspace
from linework.engine.formats.upgrading import Format1Overlay
from linework.engine.studio import house_rules
from linework.engine.studio.document import Document
from linework.engine.studio.faulty_parts import FaultyPart, set_aside, still_used
from linework.engine.studio.maps.map_editor import MapEditor
from linework.engine.studio.rule_changes import RuleChanges
from linework.engine.studio.sentences.builder import SentenceBuilder
from linework.engine.studio.sentences.preview import Preview, lifted_by, preview
from linework.engine.table.library_menu import nearest_game, switches_of
from linework.engine.table.messages import Command
from linework.engine.table.setup import Setup

EDITED_KINDS = ("map", "variant", "game")


def everything_on(definition: Definition) -> Setup:
    return Setup(options=dict.fromkeys(switches_of(definition), True))


class DraftGame:
    """Use it inside its folder's workspace. One thread at a time may edit, while others look for faults."""

    def __init__(self, document: Document) -> None:
        self.document, self.map_editor = document, MapEditor(document)
        self._kind = ""
        self._editor: Editor | None = None
        self._loaded: tuple[bytes, tuple[Stamp, ...], Definition] | None = None
        self._tried = lru_cache(4)(self._game_to_try)
        self._sound: Definition | None = None
        """The last version that could be played."""
        self._mended: tuple[bytes, tuple[Stamp, ...], Definition, list[FaultyPart]] | None = None

    @property
    def kind(self) -> str:
        """While the text cannot be read, it is what it last was."""
        with suppress(LineworkError):
            self._kind = kind_of(self.document.parsed())
        return self._kind

    def _stamps(self, definition: Definition) -> tuple[Stamp, ...]:
        folder, own = self.document.folder, self.document.folder.path(self.document.name)
        paths = [folder.top / each.path for each in definition.sources if each.path and not each.bundled]
        return tuple(stamp_of(path) for path in paths if path != own)

    def definition(self) -> Definition:
        return self._definition_of(self.document.content)

    def _definition_of(self, content: bytes) -> Definition:
        loaded = self._loaded
        if loaded is None or loaded[:2] != (content, self._stamps(loaded[2])):
            definition = self._load(content)
            self._loaded = loaded = content, self._stamps(definition), definition
        return loaded[2]

    def _load(self, content: bytes) -> Definition:
        with Workspace({self.document.name: content}, self.document.folder.top).opened():
            return load_definition(Path(self.document.name))

    def game(self, setup: Setup) -> Game:
        try:
            return nearest_game(self.definition(), setup)
        except DefinitionError as error:
            raise UsageError(f"Mend the faults first. {error.faults[0].message}") from None

    def whole_game(self) -> Game:
        """The game with every option on, so that every rule shows. It is without any faulty parts."""
        definition, _ = self.sound_part()
        return nearest_game(definition, everything_on(definition))

    def sound_part(self) -> tuple[Definition, list[FaultyPart] | None]:
        """The draft without its faulty parts, and those parts.

        If they cannot be told from the rest, they are None, and the rules are the last that could be played.
        """
        content, known = self.document.content, self._mended
        if known and known[:2] == (content, self._stamps(known[2])):
            return known[2:]
        found: tuple[bytes, list[FaultyPart]] | None = content, []
        if faults := self._faults_of(content):
            found = None if self.kind == "map" else set_aside(content, self.document.name, self._faults_of)
        if found:
            definition = self._definition_of(found[0])
            self._mended = content, self._stamps(definition), definition, found[1]
            return definition, found[1]
        if (sound := self._sound or (self.base() if self.kind == "map" else None)) is None:
            raise UsageError(f"The rules cannot be shown until the file's text is mended. {faults[0].message}")
        return sound, None

    def base(self, stacked: Sequence[str] = ()) -> Definition | None:
        """The game that a variant extends, or that a map is for."""
        try:
            named = self.document.parsed().scalar("for" if self.kind == "map" else "extends")
            return load_definition(named, stacked) if named else None
        except LineworkError:
            return None

    def original(self) -> tuple[str, Definition] | None:
        """What the draft is measured against, and what to call that."""
        if self.kind != "variant" and self.document.first != self.document.content:
            try:
                nearest_game(first := self._load(self.document.first), Setup())
                return "As opened", first
            except LineworkError:
                pass
        base = self.base()
        return (base.map.text("name") if self.kind == "map" else base.rules.text("name"), base) if base else None

    def faults(self, setup: Setup) -> list[Fault]:
        try:
            game = nearest_game(self.definition(), setup)
            found = [*game.warnings, *game.map_warnings()]
            game.start(0).legal_moves()
        except DefinitionError as error:
            return list(error.faults)
        except LineworkError as error:
            return [Fault(str(error))]
        self._sound = game.definition
        return found

    def overlay(self) -> Overlay:
        if self._editor is None or self._editor.content != self.document.content:
            self._editor = Editor(self.document.content, self.document.name)
        base = self.base(house_rules.listed_in(self._editor)) or self.base()
        kind = Format1Overlay if self._editor.get(["format"]) == 1 else Overlay
        return kind(self._editor, plain(base.rules) if base else None)

    def change_rules(self, change: Command[RuleChanges], seen: str = "") -> None:
        overlay = self.overlay()
        definition, _ = self.sound_part()
        with suppress(DefinitionError):  # rules that can be merged have the faulty parts too
            definition = self.definition()
        listed = house_rules.listed_in(overlay.editor)
        change.apply_to(RuleChanges(overlay, plain(definition.rules), self.whole_game, partial(self._game_of, overlay)))
        self._try_house_rules(listed, overlay.editor)
        self.document.change(overlay.editor.content, seen)

    def _game_of(self, overlay: Overlay) -> Game | None:
        with suppress(LineworkError):
            return nearest_game(definition := self._definition_of(overlay.editor.content), everything_on(definition))
        return None

    def preview_of(self, sort: str, path: Sequence[str], picks: Values[str, str]) -> Preview:
        """A rule that is being changed is tried in the game without it, where the moves that it forbids are open."""
        whole, trial = self.whole_game(), self.overlay()
        sentence = (builder := SentenceBuilder(whole, sort, path)).sentence(picks)
        trial.editor = Editor(self.document.content, self.document.name)
        if path and sentence.setting.move:
            builder.take_out(trial)
            if game := self._tried(trial.editor.content, whole):
                sentence = SentenceBuilder(game, sentence.sort).sentence(sentence.picks)
        for requirement in lifted_by(sentence):
            trial.remove(requirement)
        return preview(sentence, self._tried(trial.editor.content, whole) if lifted_by(sentence) else None)

    def _game_to_try(self, content: bytes, whole: Game) -> Game | None:
        """It is kept for as long as the draft's `whole` game stays the same."""
        with suppress(LineworkError):
            return nearest_game(definition := self._load(content), everything_on(definition))
        return None

    def _try_house_rules(self, before: list[str], changed: Editor) -> None:
        """Refuses to switch a house rule if that would make a sound draft faulty."""
        after = house_rules.listed_in(changed)
        if after != before and (error := self._error_of(changed.content)) and not self._error_of(self.document.content):
            raise house_rules.refusal(before, after, error)

    def _error_of(self, content: bytes) -> LineworkError | None:
        """What keeps the game from starting, as it is usually set up or with every option on."""
        try:
            definition = self._definition_of(content)
            for setup in (Setup(), everything_on(definition)):
                nearest_game(definition, setup).start(0).legal_moves()
        except LineworkError as error:
            return error
        return None

    def _faults_of(self, content: bytes) -> list[Fault]:
        if isinstance(error := self._error_of(content), DefinitionError):
            return [fault for fault in error.faults if not fault.warning]
        return [Fault(str(error))] if error else []


class FaultView(TypedDict):
    """`line` is 0 unless the fault is in the open file. `stations` are the numbers of those that it is about."""

    text: str
    hint: str
    warning: bool
    line: int
    column: int
    length: int
    stations: list[int]


def fault_view(fault: Fault, own: Path, stations: Values[str, int]) -> FaultView:
    place = fault.place
    is_here = place is not None and place.source.path is not None and own == own.parent / place.source.path.name
    return {
        "text": still_used("A rule", fault.used_at) if fault.used_at else fault.message,
        "hint": fault.hint,
        "warning": fault.warning,
        "line": place.line if place and is_here else 0,
        "column": place.column if place and is_here else 0,
        "length": place.length if place else 0,
        "stations": [stations[name] for name in fault.points if name in stations],
    }
