"""Reads a definition's sections in the order in which they depend on each other."""

from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from typing import Any

from linework.engine.core.board.model import Board
from linework.engine.core.compiler.language import terms
from linework.engine.core.compiler.language.checker import Checker
from linework.engine.core.compiler.language.limits import MOST_ENTRIES
from linework.engine.core.compiler.language.syntax import Span, parse
from linework.engine.core.compiler.language.terms import Function, Term
from linework.engine.core.compiler.language.types import LIST, TRUTH
from linework.engine.core.compiler.language.vocabulary import TEXT_FIELDS, MissingFromMapError, Scope
from linework.engine.core.compiler.sections import declarations
from linework.engine.core.compiler.sections.actions import ActionReader
from linework.engine.core.compiler.sections.board_data import read_board_data
from linework.engine.core.compiler.sections.board_kinds import vocabulary_of
from linework.engine.core.compiler.sections.display import read_display
from linework.engine.core.compiler.sections.flow import read_flow
from linework.engine.core.compiler.sections.labels import rename_things
from linework.engine.core.compiler.sections.model import Rules
from linework.engine.core.compiler.sections.pieces import read_pieces
from linework.engine.core.compiler.sections.reading import Reader, at_most, required, sections, whole
from linework.engine.core.compiler.sections.scoring import ScoringReader
from linework.engine.core.errors import DefinitionError, Fault, Source, did_you_mean
from linework.engine.core.source.nodes import Mapping, Scalar, is_removal

_ENGINE_LABELS = ("total", "player", "score", "winner")
_LIMITED_SECTIONS = {"actions": "actions", "triggers": "triggers", "prompts": "prompts", "scoring": "score rows"}


class RulesBuilder:
    """Declares a game's names. The caller then checks that the map fits, before the rest is read with `finish`."""

    def __init__(self, rules: Mapping, board: Board, players: int, options: dict[str, bool | int]) -> None:
        self.checker = Checker(vocabulary_of(board, players))
        self._reader = reader = Reader(rules, self.checker)
        for section, what in _LIMITED_SECTIONS.items():
            at_most(MOST_ENTRIES, what, rules.mapping(section))
        declarations.declare_names(reader, options)
        read_pieces(reader)
        read_board_data(reader)
        rename_things(reader)
        declarations.declare_optional_marks(reader)
        self._set_up = declarations.declare_state(reader)
        reader.stop_if_faulty()

    def check_map(self, map_file: Mapping, evaluate: Callable[[Term], Any]) -> None:
        """Says what the map lacks, in the game's own words."""
        reader, lacking = self._reader, list[str]()
        for _, entry in sections(reader.rules.mapping("board").mapping("require")):
            with reader.gathering():
                try:
                    lacking += evaluate(self._complaints(entry))
                except MissingFromMapError:
                    lacking += evaluate(terms.bundle(self.checker.text(required(entry, "else"), Scope())))
        if lacking:
            hint = f"Change the map, or choose one that is made for {reader.rules.text('name', 'this game')}."
            raise DefinitionError(*(Fault(message, map_file.key_place("name"), hint) for message in lacking))

    def _complaints(self, entry: Mapping) -> Term:
        each = self._reader.each(entry, Scope())
        broken = terms.negation(self.checker.formula(required(entry, "rule"), each.scope, TRUTH))
        failing = replace(each, when=terms.all_of([each.when, broken]))
        complaints = failing.collect(self.checker.text(required(entry, "else"), each.scope))
        if complaints.reads and self._reader.vocabulary.variables and broken.reads:
            raise whole(required(entry, "rule")).error(
                "A rule about the map cannot depend on the state of a game.", "Use the map and the pieces alone."
            )
        return complaints

    def finish(self, last_file: Source) -> Rules:
        reader = self._reader
        written = reader.rules.mapping("labels")
        labels = {name: written.text(name) for name, node in written.entries.items() if not is_removal(node)}
        action_reader, scoring_reader = ActionReader(reader), ScoringReader(reader, labels)
        self._check_fields()
        flow = read_flow(reader)
        actions, prompts = action_reader.read()
        scoring = scoring_reader.read(last_file)
        display = read_display(reader)
        checks = sections(reader.rules.mapping("board").mapping("warn"))
        warnings = [reader.attempt(partial(self._complaints, entry), terms.blank(LIST)) for _, entry in checks]
        self._check_unused_helpers()
        reader.stop_if_faulty()
        parts = (part for row in scoring.rows for part, _ in row.parts)
        self._check_labels([*(row.name for row in scoring.rows), *parts], last_file)
        self._check_unread_fields()
        reader.stop_if_faulty()
        set_up, map_warnings = Function((), self._set_up), Function((), terms.bundle(*warnings))
        return Rules(
            self.checker, set_up, flow, prompts, actions, scoring, display, labels, map_warnings, tuple(reader.faults)
        )

    def _check_fields(self) -> None:
        for kind, fields in self._reader.vocabulary.fields.items():
            for field in fields.values():
                if formula := field.default or next(iter(field.formulas.values()), None):
                    with self._reader.gathering():
                        self.checker.attributes.field(kind, field, Span(formula))

    def _check_unread_fields(self) -> None:
        """A field that no rule reads is most often a misspelling of one that a rule does read."""
        used = self.checker.attributes.used_fields
        for kind, fields in self._reader.vocabulary.fields.items():
            read = [*TEXT_FIELDS, *(name for name, field in fields.items() if field in used)]
            for name, field in fields.items():
                formula = next(iter(field.formulas.values()), None)
                if name not in read and formula and field.default is None:
                    close = get_close_matches(name, read, n=1, cutoff=0.7)
                    hint = f"Did you mean '{close[0]}'?" if close else "Use it in a rule, or leave it out."
                    message = f"No rule reads the '{name}' of the {kind.name}."
                    self._reader.faults[Fault(message, formula.place, hint, warning=not close)] = None

    def _check_unused_helpers(self) -> None:
        """A helper is checked where it is used, so one that is not used can only have its syntax checked."""
        reader = self._reader
        for found in reader.vocabulary.helpers.values():
            for helper in found:
                if helper not in self.checker.used_helpers and isinstance(helper.body, Scalar):
                    with reader.gathering():
                        parse(whole(helper.body), "formula")
                        if not helper.body.place.source.bundled:
                            reader.warn(
                                f"'{helper.name}' is never used.", helper.body.place, "Use it, or leave it out."
                            )

    def _check_labels(self, score_names: list[str], last_file: Source) -> None:
        """A label in an earlier file may outlive what a variant has removed."""
        rules = self._reader.rules
        named = (rules.mapping("options"), rules.mapping("actions"), rules.mapping("result").mapping("tie_breaks"))
        names = [*score_names, *_ENGINE_LABELS, *(name for section in named for name in section.entries)]
        labels = rules.mapping("labels")
        for name in labels.entries:
            if name not in names and "." not in name and labels.key_place(name).source is last_file:
                hint = did_you_mean(name, names) or "Label a score row or part, an option or an action."
                self._reader.faults[Fault(f"Nothing is called '{name}'.", labels.key_place(name), hint)] = None
