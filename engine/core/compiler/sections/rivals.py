"""The `rivals` section: players who make the game's own moves, by preferences that the rules give."""

from collections.abc import Iterator

from linework.engine.core.board.words import default_label
from linework.engine.core.compiler.ir import terms
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH
from linework.engine.core.compiler.language.conversions import convert
from linework.engine.core.compiler.language.vocabulary import Scope
from linework.engine.core.compiler.limits import MOST_PARTS
from linework.engine.core.compiler.program import Action, Rival
from linework.engine.core.compiler.sections.actions import ActionReader, lineage
from linework.engine.core.compiler.sections.reading import SectionReader, at_most, sections, spelled_out, whole
from linework.engine.core.source.nodes import Mapping, Scalar, is_empty
from linework.engine.errors import did_you_mean, fail


def read_rivals(reader: SectionReader, action_reader: ActionReader, actions: tuple[Action, ...]) -> Iterator[Rival]:
    """Reads the rivals, who take the last seats."""
    written, known = reader.rules.mapping("rivals"), reader.rules.mapping("actions")
    first_seat = len(reader.vocabulary.players) - len(written.entries)
    for seat, (name, entry) in enumerate(sections(written), first_seat):
        with reader.gathering():
            prefers = entry.mapping("prefers")
            for key in prefers.entries:
                if key not in known:
                    raise fail(f"There is no action '{key}'.", prefers.key_place(key), did_you_mean(key, known.entries))
            merits = tuple(_merits(reader, action_reader, prefers, action) for action in actions)
            yield Rival(seat, entry.text("name", default_label(name)), merits)


def _merits(
    reader: SectionReader, action_reader: ActionReader, prefers: Mapping, action: Action
) -> tuple[Function, ...]:
    """The action's rank, then its preferences. One that is not listed takes those of an action that it is like."""
    listed = list(prefers.entries)
    key = next((name for name in lineage(reader.rules.mapping("actions"), action.name) if name in prefers), None)
    rank = -listed.index(key) if key else -len(listed) - bool(action.passing)
    wishes = at_most(MOST_PARTS, "preferences", spelled_out(prefers.entries[key], "main")).entries if key else {}
    scope = action_reader.scope_of(action)
    values = [_wish(reader, each, scope) for each in wishes.values() if isinstance(each, Scalar) and not is_empty(each)]
    return tuple(action_reader.of_a_move(action, value) for value in (terms.number(rank), *values))


def _wish(reader: SectionReader, formula: Scalar, scope: Scope) -> Term:
    value = reader.checker.formula(formula, scope)
    if value.type == NUMBER:
        return value
    return terms.conditional(convert(value, TRUTH, whole(formula)), terms.number(1), terms.number(0))
