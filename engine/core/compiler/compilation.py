"""Reads a definition's sections in the order in which they depend on each other, and makes its Program."""

from collections.abc import Callable, Sequence
from collections.abc import Mapping as Values
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property, partial
from typing import Any

from linework.engine.core.board.build import build_board
from linework.engine.core.compiler.assembly import Assembly
from linework.engine.core.compiler.ir import terms
from linework.engine.core.compiler.ir.layout import Layout
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import BUNDLE, TEXT, TRUTH
from linework.engine.core.compiler.language import statements
from linework.engine.core.compiler.language.checker import Checker
from linework.engine.core.compiler.language.expressions import Annotations, text_parts
from linework.engine.core.compiler.language.quotes import Quotes
from linework.engine.core.compiler.language.statements import Origin
from linework.engine.core.compiler.language.vocabulary import TEXT_FIELDS, Evaluate, Helper, MissingFromMapError, Scope
from linework.engine.core.compiler.limits import MOST_ENTRIES
from linework.engine.core.compiler.outline import Outline, Rule, action_helpers
from linework.engine.core.compiler.passes import leaks
from linework.engine.core.compiler.passes.influence import Influence, influence_of
from linework.engine.core.compiler.program import Program
from linework.engine.core.compiler.sections import declarations
from linework.engine.core.compiler.sections.actions import ActionReader
from linework.engine.core.compiler.sections.board_data import read_board_data
from linework.engine.core.compiler.sections.board_kinds import vocabulary_of
from linework.engine.core.compiler.sections.deals import find_secrets
from linework.engine.core.compiler.sections.display import read_display, read_faces, read_words
from linework.engine.core.compiler.sections.flow import read_flow
from linework.engine.core.compiler.sections.measures import check_measures
from linework.engine.core.compiler.sections.pieces import labels_of_things, read_pieces, rename_things
from linework.engine.core.compiler.sections.reading import SectionReader, at_most, required, sections, whole
from linework.engine.core.compiler.sections.reveals import check_reveals
from linework.engine.core.compiler.sections.rivals import read_rivals
from linework.engine.core.compiler.sections.scoring import ScoringReader, read_teams
from linework.engine.core.compiler.sections.touches import read_touches
from linework.engine.core.compiler.sections.unused_helpers import check_unused_helpers
from linework.engine.core.compiler.settings import declared_options, option_values, player_counts
from linework.engine.core.source.bundled_copies import bundled_as
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.flattening import removals
from linework.engine.core.source.layers import documents_of
from linework.engine.core.source.nodes import Mapping, Scalar, is_ours, is_removal
from linework.engine.core.source.retelling import Retold
from linework.engine.errors import DefinitionError, Fault, Source, UsageError, did_you_mean

_ENGINE_LABELS = ("total", "player", "score", "winner")
_LIMITED_SECTIONS = {"actions": "actions", "triggers": "triggers", "prompts": "prompts", "scoring": "score rows"}


class Compilation:
    """A `program`, and the names with which formulas from elsewhere can be checked against it.

    `evaluator` gives a way to work out terms on a blank state, which is how the map is checked and how
    a search on fixed arguments becomes a constant. `retold` has what players see in place of some texts.
    """

    def __init__(
        self,
        definition: Definition,
        players: int | None,
        options: Values[str, object],
        evaluator: Callable[[Layout], Evaluate],
        retold: Retold,
        *,
        checks_map: bool = True,
    ) -> None:
        languages = (each.text("language") for each in (definition.rules, *documents_of(definition.rule_chains)))
        self.quotes = Quotes(definition.rules, languages)
        self._rules = rules = self.quotes.shown(retold)
        counts = player_counts(definition)
        self.definition, self._players = definition, counts[0] if players is None else players
        if self._players not in counts:
            allowed = f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else f"{counts[0]}"
            rivals = " Its rivals count as players." if rules.mapping("rivals").entries else ""
            raise UsageError(f"{rules.text('name')} is for {allowed}, not {players}.{rivals}")
        self._options = option_values(declared_options(rules), options)
        titles = {key: label.text for key, label in labels_of_things(rules).items()}
        board = replace(build_board(definition.map), titles=titles)
        self.vocabulary = vocabulary_of(board, self._players, definition.map)
        self.vocabulary.words = read_words(rules)
        self.checker = Checker(self.vocabulary)
        self.vocabulary.evaluate = evaluator(self.vocabulary.layout)
        self._declare(rules)
        if checks_map:
            self._check_map(definition.map)
        self.program = self._finish(definition.rule_sources[-1])

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.definition, self._annotations_of, self._rules)

    @cached_property
    def influence(self) -> Influence:
        return influence_of(self._flow, self._actions, self.program.scoring.rows)

    def _annotations_of(self, rule: Rule) -> Annotations:
        """The Program has no use for a rulebook's sentences, so their formulas are checked only when a tool asks."""
        written = rule.node
        if not isinstance(written, Scalar) or written in self.checker.annotations.values or rule.is_formula:
            return self.checker.annotations
        reader = self.reader()
        own = action_helpers(self.outline.rules, rule.path)
        helpers = {name: Helper(name, (), each.node) for name, each in own.items() if each.node is not None}
        with suppress(DefinitionError):
            for formula in (part for _, part in text_parts(whole(written)) if isinstance(part, Span)):
                with suppress(DefinitionError):
                    reader.checker.part(formula, replace(reader.player_scope, helpers=helpers))
        return reader.checker.annotations

    def reader(self) -> SectionReader:
        """A new reader for a formula from outside the rules.

        Each formula gets its own, so threads can check them at once.
        """
        reader = SectionReader(self._rules, Checker(self.vocabulary))
        ActionReader(reader)
        ScoringReader(reader, {})
        return reader

    def formula(self, text: Scalar) -> Function:
        """A formula about a player."""
        reader = self.reader()
        return reader.of_player(reader.checker.formula(text, Scope({"player": terms.var(reader.player)})))

    def effect(self, text: Scalar) -> Function:
        reader = self.reader()
        effect = statements.effect(reader.checker, text, Scope({"player": terms.var(reader.player)}), Origin())
        return reader.of_player(terms.block([self._exclusions.kept_by(effect), self.vocabulary.secrets.settling()]))

    def _declare(self, rules: Mapping) -> None:
        self._reader = reader = SectionReader(rules, self.checker)
        for section, what in _LIMITED_SECTIONS.items():
            at_most(MOST_ENTRIES, what, rules.mapping(section))
        declarations.declare_names(reader, self._options)
        self._teams = read_teams(reader)
        read_pieces(reader)
        read_board_data(reader)
        for kind, tables in self.vocabulary.tables.items():
            kind.leads_to = {
                name: table.type.kind.name for name, table in tables.items() if table.type.kind is not None
            }
        rename_things(reader)
        declarations.declare_optional_marks(reader)
        self._set_up = declarations.declare_state(reader)
        reader.stop_if_faulty()

    def _check_map(self, map_file: Mapping) -> None:
        """Says what the map lacks, in the game's own words."""
        reader, evaluate, lacking = self._reader, self.vocabulary.evaluate, list[Sequence[Any]]()
        for _, entry in sections(reader.rules.mapping("board").mapping("require")):
            with reader.gathering():
                try:
                    lacking += evaluate(self._complaints(entry))
                except MissingFromMapError:
                    message = self.checker.text(required(entry, "else"), Scope())
                    lacking += evaluate(terms.bundle(terms.record(message=message)))
        if lacking:
            hint = f"Change the map, or choose one that is made for {reader.rules.text('name', 'this game')}."
            place = map_file.key_place("name")
            raise DefinitionError(*(Fault(**terms.record_fields(each), place=place, hint=hint) for each in lacking))

    def _complaints(self, entry: Mapping) -> Term:
        """A record of a Fault for each case in which a rule about the map is broken."""
        each = self._reader.each(entry, Scope())
        broken = terms.negation(self.checker.formula(required(entry, "rule"), each.scope, TRUTH))
        failing = replace(each, when=terms.all_of([each.when, broken]))
        message, points = self.checker.text(required(entry, "else"), each.scope), self.vocabulary.kinds["points"]
        about = [terms.var(each.item)] if each.item and each.item.type == points.one else []
        names = terms.bundle(*(terms.lookup((*points.names, ""), TEXT, point) for point in about))
        complaints = failing.collect(terms.record(message=message, points=names))
        if complaints.reads and self._reader.vocabulary.variables and broken.reads:
            raise whole(required(entry, "rule")).error(
                "A rule about the map cannot depend on the state of a game.", "Use the map and the pieces alone."
            )
        return complaints

    def _finish(self, last_file: Source) -> Program:
        reader = self._reader
        written = reader.rules.mapping("labels")
        labels = {name: written.text(name) for name, node in written.entries.items() if not is_removal(node)}
        action_reader, scoring_reader = ActionReader(reader), ScoringReader(reader, labels)
        find_secrets(reader)
        self.checker.has_all_names = True
        self._check_fields()
        flow = read_flow(reader)
        sites, of_flow = self.vocabulary.sites, len(self.vocabulary.sites)
        actions, prompts = action_reader.read()
        sites[of_flow:] = [replace(site, in_move=True) for site in sites[of_flow:]]
        rivals = tuple(read_rivals(reader, action_reader, actions))
        scoring = scoring_reader.read(last_file, self.outline)
        display = read_display(reader, read_touches(reader, actions))
        checks = sections(reader.rules.mapping("board").mapping("warn"))
        warnings = [reader.attempt(partial(self._complaints, entry), terms.blank(BUNDLE)) for _, entry in checks]
        check_measures(reader)
        check_unused_helpers(reader, self.reader)
        reader.stop_if_faulty()
        found = leaks.find_leaks(self.vocabulary.secrets, self.vocabulary.declared, flow, action_reader.moves)
        reveals = check_reveals(reader, self.definition, found)
        parts = (part for row in scoring.rows for part, _ in row.parts)
        self._check_labels([*(row.name for row in scoring.rows), *parts, *(site.name for site in sites)], last_file)
        self._check_unread_fields()
        reader.stop_if_faulty()
        rules, vocabulary = reader.rules, self.vocabulary
        self._flow, self._actions = leaks.unmarked(vocabulary.secrets, flow), actions
        assembly = Assembly(vocabulary, self._set_up, self._flow, actions, prompts, rivals)
        self._exclusions, self.checker.work = assembly.exclusions, 0
        own_maps = [each for each in self.definition.map_chain if not bundled_as(each.place.source)]
        map_credits = self.definition.credits_of(map=own_maps).of_map
        return Program(
            name=rules.text("name"),
            about=rules.text("about"),
            credits=rules.text("credits"),
            all_credits=self.definition.credits,
            language=rules.text("language"),
            translations=tuple(sorted(self.definition.languages)),
            players=self._players,
            player_counts=player_counts(self.definition),
            options=self._options,
            declared_options=declared_options(rules),
            labels=labels,
            board=replace(vocabulary.board, pieces=None, written=None, credit=" · ".join(map_credits)),
            kinds=vocabulary.kinds,
            pieces=tuple(
                kind.name
                for kind, fields in vocabulary.fields.items()
                if all(value.type != vocabulary.players.one for f in fields.values() for value in f.values.values())
            ),
            layout=vocabulary.layout,
            variables=tuple(each for owned in vocabulary.variables.values() for each in owned.values()),
            prompts=assembly.prompts,
            actions=assembly.actions,
            sites=tuple(vocabulary.sites),
            play=assembly.play,
            scoring=scoring,
            teams=self._teams,
            rivals=rivals,
            display=replace(display, faces=read_faces(reader)),
            map_warnings=Function((), terms.bundle(*warnings)),
            reveals=tuple(reveals.items()),
            warnings=tuple(reader.faults),
            files=self.definition.to_data(),
        )

    def _check_fields(self) -> None:
        """Checks the pieces' fields.

        Those that a bundled look adds are checked only where it uses them, as it gives way to variants.
        """
        for kind, fields in self._reader.vocabulary.fields.items():
            for field in fields.values():
                if formula := field.default or next(iter(field.formulas.values()), None):
                    if is_ours(formula.place.source) and formula.place.source not in self.definition.rule_sources:
                        continue
                    with self._reader.gathering():
                        self.checker.attributes.field(kind, field, Span(formula))

    def _check_unread_fields(self) -> None:
        """Reports each field that no rule reads, which is most often a misspelling of one that a rule does read."""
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

    def _check_labels(self, score_names: list[str], last_file: Source) -> None:
        """Checks that the last file's labels name something. An earlier file may label what a variant has removed."""
        rules = self._reader.rules
        named = (*map(rules.mapping, ("options", "actions", "teams")), rules.mapping("result").mapping("tie_breaks"))
        names = [*score_names, *_ENGINE_LABELS, *(name for section in named for name in section.entries)]
        labels = rules.mapping("labels")
        for name in labels.entries:
            if name not in names and "." not in name and labels.key_place(name).source is last_file:
                hint = did_you_mean(name, names) or "Label a score row or part, an option, an action or a pile."
                self._reader.faults[Fault(f"Nothing is called '{name}'.", labels.key_place(name), hint)] = None


def at_its_removal(fault: Fault, definition: Definition) -> Fault:
    """The same fault, unless it marks a name that another file has removed."""
    if (use := fault.place) is None:
        return fault
    name = use.line_text[use.column - 1 : use.column - 1 + use.length]
    for path, place in removals(definition).items():
        if path[-1] == name and place.source is not use.source:
            message = f"'{name}' is removed here, but {use.source.name}:{use.line} still uses it:"
            hint = "Change or remove that rule too."
            return Fault(f"{message} {use.line_text.strip()[:120]}", place, hint, used_at=use)
    return fault
