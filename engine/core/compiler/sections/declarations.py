"""The sections that declare names: options, what the map may lack, helpers, texts, prompts and the state."""

import re

from linework.engine.core.compiler.ir import loops, terms
from linework.engine.core.compiler.ir.ops import Term, Var
from linework.engine.core.compiler.ir.types import NUMBER, TRUTH, Kind
from linework.engine.core.compiler.language.vocabulary import Helper, Scope
from linework.engine.core.compiler.limits import LARGEST_STATE
from linework.engine.core.compiler.sections import zones
from linework.engine.core.compiler.sections.board_kinds import add_cell_mark
from linework.engine.core.compiler.sections.reading import (
    SectionReader,
    check_name,
    required,
    sections,
    whole,
)
from linework.engine.core.source.nodes import Mapping
from linework.engine.errors import did_you_mean, fail


def declare_names(reader: SectionReader, options: dict[str, bool | int]) -> None:
    rules, vocabulary = reader.rules, reader.vocabulary
    for name, value in options.items():
        vocabulary.options[name] = terms.const(value, TRUTH if isinstance(value, bool) else NUMBER)
    vocabulary.prompts |= {name: number for number, name in enumerate(rules.mapping("prompts").entries)}
    for key, body in rules.mapping("texts").entries.items():
        name = key.partition("@")[0]
        vocabulary.texts.setdefault(name, []).append(Helper(name, (), body, is_text=True, path=("texts", key)))
    defined = rules.mapping("define")
    for key, body in defined.entries.items():
        with reader.gathering():
            name, _, rest = re.sub(r"@\d+", "", key).partition("(")
            name, parameters = name.strip(), tuple(each.strip() for each in rest.rstrip(") ").split(",") if rest)
            for each in (name, *parameters):
                check_name(each, defined.key_place(key))
            if name in vocabulary.helpers and not name.startswith("_"):
                raise fail(f"'{name}' is defined twice.", defined.key_place(key), "Keep one, or rename one.")
            vocabulary.helpers.setdefault(name, []).append(Helper(name, parameters, body, path=("define", key)))


def declare_optional_marks(reader: SectionReader) -> None:
    optional, vocabulary = reader.rules.mapping("board").mapping("optional"), reader.vocabulary
    for name in optional.entries:
        with reader.gathering():
            default = reader.checker.formula(required(optional, name), Scope())
            given = vocabulary.map.setdefault(name, default)
            if default.type == vocabulary.kinds["cells"].set:
                add_cell_mark(vocabulary, name)
            if given.type != default.type:
                message = f"The map's '{name}' is {given.type}, but the game needs {default.type}."
                raise fail(message, optional.key_place(name), "Change the map to fit.")


def declare_state(reader: SectionReader) -> Term:
    """Returns the effect that gives every variable its first value."""
    state, vocabulary, set_up = reader.rules.mapping("state"), reader.vocabulary, []
    for owner_name, variables in sections(state):
        for name in variables.entries:
            with reader.gathering():
                if owner_name != "game" and owner_name not in vocabulary.kinds:
                    hint = did_you_mean(owner_name, ["game", *vocabulary.kinds])
                    raise fail(f"There is no kind '{owner_name}' to own this state.", state.key_place(owner_name), hint)
                set_up.append(_declare(reader, vocabulary.kinds.get(owner_name), name, variables))
            if len(vocabulary.layout.blank) > LARGEST_STATE:
                message = f"The state may hold at most {LARGEST_STATE:,} values."
                raise fail(message, variables.key_place(name), "Keep a set of things, not a value for each.")
    zones.link_reserves(reader)
    return terms.block(set_up)


def _declare(reader: SectionReader, owner: Kind | None, name: str, variables: Mapping) -> Term:
    vocabulary, place, entry = reader.vocabulary, variables.key_place(name), variables.entries[name]
    check_name(name, place)
    if owner is None:
        helpers = [key for key, found in vocabulary.helpers.items() if not found[-1].parameters]
        taken = [*vocabulary.kinds, *helpers]
    else:
        taken = [*vocabulary.fields.get(owner, {}), *vocabulary.tables[owner], "name"]
    if name in taken:
        raise fail(f"The name '{name}' is already in use.", place, "Choose another.")
    this = None if owner is None else Var("this", owner.one)
    scope = Scope({"this": terms.var(this)} if this else {})
    if isinstance(entry, Mapping):
        first = zones.first_contents(reader, entry, scope)
    else:
        first = reader.checker.formula(required(variables, name), scope)
    if first.type.form in ("none", "table"):
        raise whole(required(variables, name)).error(
            "This does not say what sort of value is kept here.", "Write 0, false, 'one of KIND' or 'set of KIND'."
        )
    variable = vocabulary.variables.setdefault(owner, {})[name] = vocabulary.layout.allocate(name, first.type, owner)
    if isinstance(entry, Mapping):
        zones.declare_zone(reader, variable, entry)
    if first.is_const and first.value == first.type.blank:
        return terms.SKIP
    if this is None:
        return terms.assign(terms.slot(variable), first)
    start = terms.assign(terms.slot(variable, terms.var(this)), first)
    return loops.each(this, loops.everything(this.type.of), terms.TRUE, start)
