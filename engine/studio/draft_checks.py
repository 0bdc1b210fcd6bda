"""The checks that are about an open file: finding, running, showing, updating and deleting them."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from linework.engine.checks.playthrough import Playthrough, StoppedError
from linework.engine.checks.runner import DOINGS, GameCache, run_check
from linework.engine.checks.script import Check, listed, read_checks
from linework.engine.checks.writer import expectations_of
from linework.engine.core.game.game import State
from linework.engine.core.source import nodes
from linework.engine.core.source.writing.editor import Editor
from linework.engine.errors import DefinitionError, LineworkError, UsageError
from linework.engine.studio.document import Document
from linework.engine.studio.folder_history import FolderChange
from linework.engine.studio.references import FileReference, references_in

_MOVING = {"player", "deal", "play"}
_DESCRIBING = {"player", "over", "winners", "to_act", "legal", "score", "rating"}
"""The keys with which a position is kept. Any other expectation is somebody's own work, and is never rewritten."""
_NAMED_BY_ITS_MOVES = re.compile(r"(?<= after move )\d+$")
_MOST_TOLD = 6


@dataclass(frozen=True)
class CheckName:
    """`name` is empty for a file whose checks cannot be read."""

    file: str
    name: str


class CheckOutcome(TypedDict):
    """`findings` say what is not as the check expects."""

    status: Literal["passed", "failed", "error"]
    findings: list[str]
    can_update: bool


def check_files_of(document: Document) -> dict[str, list[FileReference]]:
    """The folder's files of checks that name this file, each with all that it names."""
    found = {}
    for name in sorted(document.folder.names()):
        with suppress(LineworkError):
            other = Document(document.folder, name)
            references = references_in(other) if "checks" in other.text and "checks" in other.parsed() else []
            if any(each.target == document.name for each in references):
                found[name] = references
    return found


class DraftChecks:
    """Its checks share their games, so make a new one after any change."""

    def __init__(self, document: Document) -> None:
        self._document, self._games = document, GameCache()

    def names(self) -> list[CheckName]:
        found = []
        for file, references in check_files_of(self._document).items():
            try:
                checks = self._read(file)
            except DefinitionError:
                found.append(CheckName(file, ""))
                continue
            found += [CheckName(file, check.name) for check in checks if self._is_about_it(check, references)]
        return found

    def run(self, which: CheckName) -> CheckOutcome:
        try:
            check = self._find(which)
        except DefinitionError as error:
            return {"status": "error", "findings": list(map(str, error.faults[:_MOST_TOLD])), "can_update": False}
        result = run_check(check, self._games)
        findings = [
            f"{each.subject}: the check expects {each.expected}. Now: {each.actual}" for each in result.failures
        ]
        findings += [f"{fault.message} {fault.hint}".strip() for fault in result.faults]
        if (more := len(findings) - _MOST_TOLD) > 0:
            findings[_MOST_TOLD:] = [f"And {more} more."]
        can_update = not result.passed and _moves_of(check) is not None
        return {"status": result.status, "findings": findings, "can_update": can_update}

    def failing(self) -> list[str]:
        return [each.name or each.file for each in self.names() if self.run(each)["status"] != "passed"]

    def position(self, which: CheckName) -> tuple[State, int]:
        """Where the check first fails, or else as far as it gets, and the seat that this concerns."""
        check = self._find(which)
        for failure in run_check(check, self._games).failures:
            return failure.state, failure.player
        return self._play(check, listed(check.body))[0], 0

    def updating(self, which: CheckName) -> FolderChange:
        """The check keeps its moves, as far as they can still be made, and expects what the game now does."""
        check = self._find(which)
        if (moves := _moves_of(check)) is None:
            raise UsageError(f"This check was written by hand. Change it in {which.file}.")
        state, made = self._play(check, moves)
        editor, route = self._editor(which), ["checks", check.name]
        steps = [*route, "steps"] if isinstance(editor.get(route), dict) else route
        written = editor.get(steps)
        editor.set(steps, [*(written[:made] if isinstance(written, list) else []), *expectations_of(state)])
        told = f"“{check.name}” now expects what the game does."
        if made < len(moves):
            played = sum("play" in step for step in moves[:made] if isinstance(step, nodes.Mapping))
            told = f"“{check.name}” now stops after {played} of its moves, since it cannot go on as it did."
            if (name := _NAMED_BY_ITS_MOVES.sub(str(played), check.name)) not in editor.get(["checks"]):
                editor.rename(route, name)
        return FolderChange(told, {which.file: editor.content}, self._document.name)

    def deleting(self, which: CheckName) -> FolderChange:
        """A file goes with its last check."""
        editor = self._editor(which)
        is_last = not which.name or list(editor.get(["checks"])) == [which.name]
        if not is_last:
            editor.remove(["checks", which.name])
        told = f"The check “{which.name or which.file}” is deleted."
        return FolderChange(told, {which.file: None if is_last else editor.content}, self._document.name)

    def _is_about_it(self, check: Check, references: list[FileReference]) -> bool:
        """A check's own `game`, `map` or `variants` takes the place of the file's."""
        own = [each for each in references if each.route[:2] == ("checks", check.name)]
        replaced = {"checks", *(each.route[2] for each in own)}
        shared = [each for each in references if each.route[0] not in replaced]
        return any(each.target == self._document.name for each in (*own, *shared))

    def _read(self, file: str) -> list[Check]:
        return read_checks(Document(self._document.folder, file).parsed().place.source)

    def _find(self, which: CheckName) -> Check:
        for check in self._read(which.file):
            if check.name == which.name:
                return check
        raise UsageError("That check is no longer there.")

    def _editor(self, which: CheckName) -> Editor:
        if which not in self.names():
            raise UsageError("That check is no longer there.")
        return Editor(Document(self._document.folder, which.file).content, which.file)

    def _play(self, check: Check, steps: tuple[nodes.Node, ...]) -> tuple[State, int]:
        """The position after as many of these steps as can be made, and the number of them."""
        try:
            played = Playthrough(self._games.of(check), check)
        except DefinitionError as error:
            raise UsageError(f"This check's game cannot be set up. {error.faults[0].message}") from None
        for made, group in enumerate(steps):
            try:
                for step in replace(check, body=group).steps():
                    if step.verb in DOINGS:
                        DOINGS[step.verb](played, step)
            except (StoppedError, DefinitionError):
                return self._play(check, steps[:made])  # the step may have been half made
        return played.look(), len(steps)


def _moves_of(check: Check) -> tuple[nodes.Node, ...] | None:
    """The steps that lead to a kept position. None for a check of any other shape."""
    steps = listed(check.body)
    keys = [step.entries.keys() for step in steps if isinstance(step, nodes.Mapping)]
    moves = next((at for at, each in enumerate(keys) if not each <= _MOVING), len(keys))
    is_kept = "seed" in check.settings and all(each <= _DESCRIBING for each in keys[moves:])
    return steps[:moves] if is_kept else None
