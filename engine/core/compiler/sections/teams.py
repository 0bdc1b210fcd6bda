"""The `teams` section: seats that share a result."""

from linework.engine.core.bits import bitset
from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.types import BUNDLE, NUMBER
from linework.engine.core.compiler.language import showing
from linework.engine.core.compiler.language.vocabulary import Table
from linework.engine.core.compiler.program import Row, Team
from linework.engine.core.compiler.sections.reading import Reader, listed, whole
from linework.engine.core.errors import fail

TEAMMATES = "teammates"


def read_teams(reader: Reader) -> tuple[Team, ...]:
    """Empty without the section. With it, whoever is in no team makes one alone, and a player has `teammates`."""
    written, players = reader.rules.mapping("teams"), reader.vocabulary.players
    if not written.entries:
        return ()
    most, taken, teams = int(reader.rules.mapping("players").text("max")), dict[int, str](), list[Team]()
    for name, node in written.entries.items():
        for item in listed(node):
            if (seat := int(item.text) - 1) >= most:
                raise whole(item).error(f"There is no seat {seat + 1}.", f"The seats go from 1 to {most}.")
            if seat in taken:
                raise whole(item).error(f"Seat {seat + 1} is already in the team '{taken[seat]}'.", "Take one out.")
            taken[seat] = name
        if seats := tuple(seat for seat in range(len(players)) if taken.get(seat) == name):
            teams.append(Team(name, seats))
    teams += [Team(f"seat_{seat + 1}", (seat,)) for seat in range(len(players)) if seat not in taken]
    mates = {seat: bitset(team.seats) & ~(1 << seat) for team in teams for seat in team.seats}
    reader.vocabulary.tables[players][TEAMMATES] = Table(players.set, lambda: [mates[seat] for seat in sorted(mates)])
    return tuple(teams)


class TeamScores:
    """Turns what is worked out for one player into the same for their team."""

    def __init__(self, reader: Reader) -> None:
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
        title = showing.shown(reader.checker, mate, whole(next(iter(listed(written.entries["name"])))))
        blank = terms.blank(BUNDLE)
        line = terms.bundle(mate, title, self._of_teammate(own_total), blank, blank, terms.FALSE)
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
