"""The `scoring`, `result` and `heuristic` sections, and the `teams` whose seats share a result."""

from dataclasses import dataclass, replace
from functools import partial

from linework.engine.core.bits import bitset
from linework.engine.core.board.words import default_label
from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.terms import const, operation
from linework.engine.core.compiler.ir.traps import Span, typed_in
from linework.engine.core.compiler.ir.types import BUNDLE, NUMBER, TEXT, TRUTH
from linework.engine.core.compiler.language import showing
from linework.engine.core.compiler.language.expressions import bare_names
from linework.engine.core.compiler.language.roles import Argument
from linework.engine.core.compiler.language.vocabulary import AttributeTable, Scope
from linework.engine.core.compiler.limits import MOST_PARTS
from linework.engine.core.compiler.outline import Outline
from linework.engine.core.compiler.program import Row, Scoring, Team
from linework.engine.core.compiler.sections.arithmetic import Arithmetic, WrittenLine
from linework.engine.core.compiler.sections.reading import (
    Each,
    SectionReader,
    at_most,
    check_name,
    sections,
    spelled_out,
    whole,
)
from linework.engine.core.source.nodes import Mapping, names_in
from linework.engine.errors import DefinitionError, Source, did_you_mean, fail

TEAMMATES = "teammates"


def read_teams(reader: SectionReader) -> tuple[Team, ...]:
    """Empty without the section. With it, whoever is in no team makes one alone, and a player has `teammates`."""
    written, players = reader.rules.mapping("teams"), reader.vocabulary.players
    if not written.entries:
        return ()
    most, taken, teams = int(reader.rules.mapping("players").text("max")), dict[int, str](), list[Team]()
    for name, node in written.entries.items():
        for item in names_in(node):
            if (seat := int(item.text) - 1) >= most:
                raise whole(item).error(f"There is no seat {seat + 1}.", f"The seats go from 1 to {most}.")
            if seat in taken:
                raise whole(item).error(f"Seat {seat + 1} is already in the team '{taken[seat]}'.", "Take one out.")
            taken[seat] = name
        if seats := tuple(seat for seat in range(len(players)) if taken.get(seat) == name):
            teams.append(Team(name, seats))
    teams += [Team(f"seat_{seat + 1}", (seat,)) for seat in range(len(players)) if seat not in taken]
    mates = {seat: bitset(team.seats) & ~(1 << seat) for team in teams for seat in team.seats}
    reader.vocabulary.tables[players][TEAMMATES] = AttributeTable(
        players.set, lambda: [mates[seat] for seat in sorted(mates)]
    )
    return tuple(teams)


class TeamScores:
    """Turns what is worked out for one player into the same for their team."""

    def __init__(self, reader: SectionReader) -> None:
        self._reader, players = reader, reader.vocabulary.players
        self._table = reader.vocabulary.tables[players].get(TEAMMATES) if "teams" in reader.rules else None
        self._mate = Var("teammate", players.one)

    def shared(self, own: Term) -> Term:
        """The sum over the team. A last division stays last, since the bots keep its fractions."""
        if self._table is None:
            return own
        if type(own) is ops.Divide and own.args[1].is_const:
            return terms.operation(ops.Divide, NUMBER, self.shared(own.args[0]), own.args[1])
        return terms.operation(ops.Add, NUMBER, own, self._over_teammates("sum", self._of_teammate(own)))

    def rows(self, own_total: Term, label: str) -> list[Row]:
        """A row with each teammate's own points, so that a sheet adds up to the team's score."""
        reader, mate, written = self._reader, terms.var(self._mate), self._reader.rules
        if self._table is None or not any(self._table.values):
            return []
        if TEAMMATES in written.mapping("scoring"):
            place = written.mapping("scoring").key_place(TEAMMATES)
            raise fail(f"A game with teams has a row '{TEAMMATES}' already.", place, "Choose another name.")
        title = showing.shown(reader.checker, mate, whole(next(iter(names_in(written.entries["name"])))))
        blank = terms.blank(BUNDLE)
        line = terms.record(item=mate, title=title, points=self._of_teammate(own_total), parts=blank, notes=blank)
        entries, columns = self._over_teammates("list", line), self._over_teammates("list", title)
        unsure = reader.vocabulary.secrets.unsure(entries)
        functions = reader.of_player(entries), reader.of_player(columns), reader.of_player(unsure)
        figures = reader.with_array(lambda add: self._over_teammates("each", add(mate, self._of_teammate(own_total))))
        titled = Function((self._mate,), title)
        return [Row(TEAMMATES, label, (), reader.vocabulary.players, True, *functions, figures, titled)]

    def _of_teammate(self, own: Term) -> Term:
        return terms.let(self._reader.player, terms.var(self._mate), own)

    def _over_teammates(self, reducer: ops.Reducer, body: Term) -> Term:
        assert self._table is not None
        mates = terms.lookup(self._table.values, self._table.type, terms.var(self._reader.player))
        return loops.fold(reducer, self._mate, mates, terms.TRUE, body)


def _is_part(row: Mapping, key: str) -> bool:
    written = row.scalar(key)
    return key not in ("for", "when", "total", "notes", "says") or bool(written and written.is_formula)


def _added(values: list[Term]) -> Term:
    return terms.joined_up(values, partial(operation, ops.Add, NUMBER), terms.number(0))


@dataclass(frozen=True)
class _Sum:
    """A row's parts, each of which may use the ones before it, and its total."""

    each: Each
    scope: Scope
    parts: dict[Var, Term]
    total: Term
    scopes: dict[str, Scope]
    """The one in which each part is read."""

    def with_parts(self, body: Term) -> Term:
        for part, value in reversed(self.parts.items()):
            body = terms.let(part, value, body)
        return body


class ScoringReader:
    def __init__(self, reader: SectionReader, labels: dict[str, str]) -> None:
        self._reader = reader
        self._labels = labels
        self._teams = TeamScores(reader)
        self._rows = {
            name: spelled_out(node, "total") for name, node in reader.rules.mapping("scoring").entries.items()
        }
        self._totals: dict[tuple[str, object], Term] = {}
        """By row and player. Panels, ratings and heuristics ask for the same scores again and again."""
        reader.checker.score, reader.checker.score_part = self._score, self._score_part

    def read(self, last_file: Source, outline: Outline) -> Scoring:
        reader, rows, totals, arithmetic = self._reader, [], [], Arithmetic(outline, self._label)
        for name in self._rows:
            with reader.gathering():
                row = self._sum(name, reader.player_scope, Span(typed_in(name)))
                rows.append(self._row(name, row, arithmetic.of_row(name)))
                totals.append(row.each.sum(row.with_parts(row.total)))
        scope, result = reader.player_scope, reader.rules.mapping("result")
        breaks = result.mapping("tie_breaks")
        shared, own = self._teams.shared, _added(totals)
        tie_breaks = terms.bundle(*(shared(reader.formula(breaks, name, scope, NUMBER)) for name in breaks.entries))
        rows += self._teams.rows(own, self._label(TEAMMATES))
        total, rating = reader.of_player(shared(own)), reader.of_player(self._rating(result.mapping("rating")))
        rated = tuple(each.line for each in arithmetic.of_rating())
        return Scoring(tuple(rows), total, reader.of_player(tie_breaks), rating, self._heuristic(last_file), rated)

    def _heuristic(self, last_file: Source) -> Function | None:
        """A variant need not keep the heuristic of its game working. The bots then go by the score."""
        reader, formula = self._reader, self._reader.rules.scalar("heuristic")
        if formula is None:
            return None
        with reader.gathering():
            try:
                return reader.of_player(
                    self._teams.shared(reader.checker.formula(formula, reader.player_scope, NUMBER))
                )
            except DefinitionError as error:
                if formula.place.source is last_file:
                    raise
                message = f"The bots' heuristic does not fit this variant: {error.faults[0].message}"
                reader.warn(message, formula.place, "Write another, or say 'heuristic: remove'.")
        return None

    def _label(self, name: str) -> str:
        return self._labels.get(name, default_label(name))

    def _sum(self, name: str, scope: Scope, span: Span) -> _Sum:
        reader, entry = self._reader, self._rows[name]
        with reader.checker.expanding("row", name, span):
            each = reader.each(entry, scope)
            scope, parts, scopes = each.scope, {}, {}
            for key in at_most(MOST_PARTS, "parts in a score row", entry).entries:
                if _is_part(entry, key):
                    check_name(key, entry.key_place(key))
                    part, scopes[key] = Var(key, NUMBER), scope
                    parts[part] = reader.formula(entry, key, scope, NUMBER)
                    scope = scope.with_local(key, terms.var(part))
            total = reader.formula(entry, "total", scope, NUMBER, _added([terms.var(part) for part in parts]))
        return _Sum(each, scope, parts, total, scopes)

    def _total(self, name: str, who: Term, span: Span) -> Term:
        """A row's points over all its items. `who` is a constant or a variable."""
        if total := self._totals.get((name, who.value)):
            self._reader.checker.spend(total.size // 4, span)
            return total
        row = self._sum(name, Scope({"player": who}), span)
        total = self._totals[name, who.value] = row.each.sum(row.with_parts(row.total))
        return total

    def _score(self, player: Term, name: str, span: Span, item: Argument | None) -> Term:
        if name and name not in self._rows:
            raise span.error(f"There is no score row '{name}'.", did_you_mean(name, self._rows))

        def of_row(row_name: str, who: Term) -> Term:
            if item is None:
                return self._total(row_name, who, span)
            row = self._sum(row_name, Scope({"player": who}), span)
            each, points = row.each, row.with_parts(row.total)
            if each.item is None:
                raise span.error(f"The row '{row_name}' has no 'for', so it has no items.", "Leave the item out.")
            covered = terms.all_of([operation(ops.Has, TRUTH, each.source, terms.var(each.item)), each.condition])
            points = terms.conditional(covered, points, terms.number(0))
            return terms.let(each.item, item(each.item.type), points)

        return terms.using(player, lambda who: _added([of_row(each, who) for each in ([name] if name else self._rows)]))

    def _score_part(self, player: Term, name: str, part_name: str, span: Span) -> tuple[Term, Term]:
        if name not in self._rows:
            raise span.error(f"There is no score row '{name}'.", did_you_mean(name, self._rows))
        who = Var("scorer", player.type)
        row = self._sum(name, Scope({"player": terms.var(who)}), span)
        parts = {part.name: part for part in row.parts}
        if part_name not in parts:
            raise span.error(f"The row '{name}' has no part '{part_name}'.", did_you_mean(part_name, parts))
        part = parts[part_name]
        raised = replace(row, parts=row.parts | {part: operation(ops.Add, NUMBER, row.parts[part], terms.number(1))})
        gain = operation(ops.Subtract, NUMBER, raised.with_parts(row.total), row.with_parts(row.total))
        value = row.with_parts(terms.var(part))
        return terms.let(who, player, row.each.sum(value)), terms.let(who, player, row.each.sum(gain))

    def _figure(self, row: _Sum, written: WrittenLine) -> Term:
        line, scope = written.line, row.scopes.get(written.line.part, row.scope)
        if line.fixed is not None:
            return terms.number(line.fixed)
        if counts := written.counts:
            return self._reader.attempt(lambda: self._reader.checker.part(counts.span, scope, NUMBER), row.total)
        return next((terms.var(part) for part in row.parts if part.name == line.part), row.total)

    def _row(self, name: str, row: _Sum, lines: list[WrittenLine]) -> Row:
        reader, each, entry = self._reader, row.each, self._rows[name]
        notes = []
        for _, note in sections(entry.mapping("notes")):
            with reader.gathering():
                applies = reader.each(note, row.scope)
                notes.append(applies.collect(reader.text(note, "text", applies.scope)))
        item, title, columns = terms.number(-1), const("", TEXT), terms.blank(BUNDLE)
        if each.item and each.item.span:
            item = terms.var(each.item)
            title = showing.shown(reader.checker, item, each.item.span)
            columns = loops.fold(
                "list", each.item, each.source, terms.TRUE, const("", TEXT) if each.source.reads else title
            )
        all_notes = terms.joined_up(notes, partial(operation, ops.Joined, BUNDLE), terms.blank(BUNDLE))
        parts, blank = terms.bundle(*map(terms.var, row.parts)), terms.blank(BUNDLE)
        figures = terms.bundle(*(self._figure(row, line) for line in lines))
        entries = terms.record(item=item, title=title, points=row.total, parts=parts, notes=all_notes, steps=figures)
        self._warn_of_idle_parts(name, row)
        entries = row.with_parts(entries)
        unknown = terms.record(
            item=item, title=title, points=terms.number(0), parts=blank, notes=blank, unknown=terms.TRUE
        )
        every_entry = each.collect(reader.vocabulary.secrets.veiled(entries, entries, unknown))
        return Row(
            name,
            self._label(name),
            tuple((part.name, self._label(part.name)) for part in row.parts),
            each.item.type.of if each.item else None,
            not each.never,
            reader.of_player(every_entry),
            reader.of_player(columns),
            reader.of_player(reader.vocabulary.secrets.unsure(every_entry)),
            reader.with_array(lambda add: each.run(row.with_parts(add(item, row.total, *map(terms.var, row.parts))))),
            Function((each.item or Var("item", NUMBER),), title),
            tuple(each.line for each in lines),
        )

    def _warn_of_idle_parts(self, name: str, row: _Sum) -> None:
        entry = self._rows[name]
        formulas = filter(None, (entry.scalar(key) for key in ("total", *(part.name for part in row.parts))))
        mentioned = {name for formula in formulas for name in bare_names(formula)}
        for part in row.parts:
            if "total" in entry and part.name not in mentioned:
                place = entry.key_place(part.name)
                place = entry.entries["total"].place if place.source.bundled else place
                hint = f"Use it in the 'total' of '{name}', or remove it."
                self._reader.warn(f"'{part.name}' is shown but scores nothing.", place, hint)

    def _rating(self, rating: Mapping) -> Term:
        reader, value = self._reader, Var("value", NUMBER)
        if not rating.entries:
            return terms.blank(BUNDLE)
        scope, bands, found = reader.player_scope, [], terms.blank(BUNDLE)
        for name, band in sections(at_most(MOST_PARTS, "bands", rating.mapping("bands"))):
            least = band.scalar("from")
            bands.append((least.value if least and isinstance(least.value, int) else None, name, band))
        for least_value, name, band in sorted(bands, key=lambda band: (band[0] is not None, band[0] or 0)):
            reached = terms.TRUE
            if least_value is not None:
                reached = operation(ops.AtLeast, TRUTH, terms.var(value), terms.number(least_value))
            rated = terms.record(value=terms.var(value), band=const(name, TEXT), text=reader.text(band, "text", scope))
            found = terms.conditional(reached, rated, found)
        found = terms.let(value, reader.formula(rating, "value", scope, NUMBER), found)
        return terms.conditional(reader.formula(rating, "when", scope, TRUTH, terms.TRUE), found, terms.blank(BUNDLE))
