"""The `actions`, `triggers` and `prompts` sections."""

from dataclasses import dataclass, replace
from math import prod

from linework.engine.bits import NONE
from linework.engine.errors import did_you_mean, fail
from linework.engine.language import loops, showing, terms
from linework.engine.language.conversions import as_set
from linework.engine.language.syntax import Span
from linework.engine.language.terms import SKIP, Function, Term, Var, const, number, operation
from linework.engine.language.types import EFFECT, NUMBER, TEXT, TRUTH
from linework.engine.language.vocabulary import Argument, Helper, Scope
from linework.engine.rules.model import Action, Choice, Placeholder, Prompt, Requirement
from linework.engine.rules.reading import (
    Reader,
    check_name,
    known,
    listed,
    required,
    sections,
    spelled_out,
    whole,
)
from linework.engine.source.nodes import Mapping, Node, is_removal, plain


@dataclass(frozen=True)
class _Chosen:
    item: Var
    source: Term
    optional: bool

    @property
    def is_allowed(self) -> Term:
        value = terms.var(self.item)
        left_out = terms.negation(operation("some", TRUTH, value)) if self.optional else terms.FALSE
        return terms.any_of([left_out, operation("has", TRUTH, self.source, value)])


@dataclass(frozen=True)
class _Legality:
    """An action's choices, and its requirements sorted by the last choice that each depends on."""

    scope: Scope
    choices: tuple[_Chosen, ...]
    rules: dict[str, Term]

    def conditions(self, level: int) -> Term:
        """Level 0 depends on no choice, level 1 on the first, and so on."""
        rule = terms.all_of(self.rules.values())
        parts = rule.args if rule.op == "and" else (rule,)
        return terms.all_of(part for part in parts if self._level(part) == level)

    def _level(self, part: Term) -> int:
        return max((level for level, choice in enumerate(self.choices, 1) if choice.item in part.free), default=0)


class ActionReader:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._written = reader.rules.mapping("actions")
        self._legality: dict[str, _Legality] = {}
        reader.vocabulary.can = self._can

    def read(self) -> tuple[tuple[Action, ...], tuple[Prompt, ...]]:
        reader, actions = self._reader, list[Action]()
        for _, trigger in sections(reader.rules.mapping("triggers")):
            for after in listed(trigger.entries.get("after")):
                with reader.gathering():
                    known(after, self._written.entries, "action")
        for name in self._written.entries:
            with reader.gathering():
                actions.append(self._action(name, sum(action.size for action in actions)))
        prompts = tuple(self._prompt(name, index, actions) for name, index in reader.vocabulary.prompts.items())
        return tuple(actions), prompts

    def _prompt(self, name: str, index: int, actions: list[Action]) -> Prompt:
        reader = self._reader
        text = reader.text(reader.rules.mapping("prompts"), name, reader.player_scope)
        listings = (
            terms.block(action.moves for action in actions if index in action.prompts and action.passing in passing)
            for passing in (("",), ("always",), ("always", "when stuck"))
        )
        return Prompt(
            name, reader.of_player(text), *(reader.of_player(Term("gather", EFFECT, (it,))) for it in listings)
        )

    def _lineage(self, name: str) -> list[str]:
        """The action, the one that it is like, and so on."""
        lineage = [name]
        while like := self._written.mapping(lineage[-1]).scalar("like"):
            if like.text in lineage:
                raise whole(like).error(f"'{like.text}' ends up being like itself.", "Remove one 'like'.")
            lineage.append(known(like, self._written.entries, "action"))
        return lineage

    def _entry(self, name: str) -> Mapping:
        """An action with all that it inherits. Its own requirements are asked first, and its own effects come last."""
        entries: dict[str, Node] = {}
        for ancestor in reversed(self._lineage(name)):
            own = self._written.mapping(ancestor)
            for key, node in own.entries.items():
                if key in ("choose", "let", "require", "effect"):
                    inherited = entries.get(key)
                    node = _overlaid(inherited, spelled_out(node, "main"), new_first=key == "require")
                entries[key] = node
        return Mapping(entries, self._written.key_place(name))

    def _legal(self, name: str, span: Span | None = None) -> _Legality:
        if name not in self._legality:
            if span is None:
                self._legality[name] = self._read_legality(self._entry(name))
            else:
                with self._reader.checker.expanding("action", name, span):
                    self._legality[name] = self._read_legality(self._entry(name))
        return self._legality[name]

    def _read_legality(self, entry: Mapping) -> _Legality:
        reader, choose = self._reader, entry.mapping("choose")
        helpers = {name: Helper(name, (), body) for name, body in entry.mapping("let").entries.items()}
        scope, choices = replace(reader.player_scope, helpers=helpers), []
        for name, node in choose.entries.items():
            check_name(name, choose.key_place(name))
            choice = spelled_out(node, "from")
            formula = required(choice, "from")
            source = as_set(reader.checker.formula(formula, scope), whole(formula))
            item = Var(name, source.type.of.one, whole(formula))
            choices.append(_Chosen(item, source, plain(choice).get("optional", False)))
            scope = scope.with_context({name: terms.var(item)})
        rules = {"when": reader.formula(entry, "when", scope, TRUTH, terms.TRUE)}
        for name, node in entry.mapping("require").entries.items():
            rules[name] = reader.formula(spelled_out(node, "rule"), "rule", scope, TRUTH)
        return _Legality(scope, tuple(choices), rules)

    def _can(self, player: Term, name: str, span: Span, given: list[Argument]) -> Term:
        if name not in self._written:
            raise span.error(f"There is no action '{name}'.", did_you_mean(name, self._written.entries))
        legality = self._legal(name, span)
        if len(given) > len(legality.choices):
            raise span.error(f"'{name}' has only {len(legality.choices)} choices.", "Give fewer.")
        possible = terms.TRUE
        for level, choice in reversed(list(enumerate(legality.choices, 1))):
            condition = terms.all_of([legality.conditions(level), possible])
            if level <= len(given):
                possible = terms.all_of([choice.is_allowed, condition])
            else:
                left_out = terms.let(choice.item, const(NONE, choice.item.type), condition)
                with_one = loops.fold("any", choice.item, choice.source, condition)
                possible = terms.any_of([left_out if choice.optional else terms.FALSE, with_one])
        possible = terms.all_of([legality.conditions(0), possible])
        parameters = [self._reader.player, *(choice.item for choice in legality.choices)]
        values = [player, *(check(item.type) for check, item in zip(given, parameters[1:], strict=False))]
        # The values may themselves use the action's parameters, so all are worked out before any is bound.
        held = [Var("given", value.type) for value in values]
        for parameter, value in [*zip(parameters, map(terms.var, held), strict=False), *zip(held, values, strict=True)]:
            possible = terms.let(parameter, value, possible)
        return possible

    def _action(self, name: str, first_code: int) -> Action:
        reader, entry, legality = self._reader, self._entry(name), self._legal(name)
        sizes = [len(choice.item.type.of) + choice.optional for choice in legality.choices]
        choices = tuple(
            Choice(choice.item.name, choice.item.type.of, choice.optional, prod(sizes[position + 1 :]))
            for position, choice in enumerate(legality.choices)
        )
        prompts = reader.vocabulary.prompts
        if "at" not in entry:
            raise fail(f"The action '{name}' is never offered.", entry.place, "Add 'at:' with the name of a prompt.")
        when = legality.rules["when"]
        return Action(
            name=name,
            about=entry.text("about"),
            prompts=tuple(prompts[known(at, prompts, "prompt")] for at in listed(entry.entries["at"])),
            passing=entry.text("pass"),
            available=not when.is_const or bool(when.value),
            choices=choices,
            first_code=first_code,
            size=prod(sizes),
            notation=self._notation(name, entry, legality),
            requirements=self._requirements(entry, legality),
            refusal=reader.of_player(reader.text(entry, "else", reader.player_scope, "You have another move.")),
            moves=_moves(legality, choices, first_code),
            effect=self._effect(name, entry, legality, choices, first_code),
        )

    def _requirements(self, entry: Mapping, legality: _Legality) -> tuple[Requirement, ...]:
        reader, scope = self._reader, legality.scope
        found = [("when", legality.rules["when"], const("That move is not in use now.", TEXT))]
        for choice in legality.choices:
            written = entry.mapping("choose").mapping(choice.item.name)
            value = showing.shown(
                reader.checker, terms.var(choice.item), choice.item.span or whole(required(entry, "at"))
            )
            usual = showing.joined([value, const(" cannot be chosen now.", TEXT)])
            found.append(
                (
                    choice.item.name,
                    choice.is_allowed,
                    reader.text(written, "else", scope) if "else" in written else usual,
                )
            )
        for name, written in sections(entry.mapping("require")):
            usual_text = f"That breaks the rule '{name.replace('_', ' ')}'."
            found.append((name, legality.rules[name], reader.text(written, "else", scope, usual_text)))
        parameters = (reader.player, *(choice.item for choice in legality.choices))
        return tuple(
            Requirement(name, Function(parameters, rule), Function(parameters, why)) for name, rule, why in found
        )

    def _notation(self, name: str, entry: Mapping, legality: _Legality) -> tuple[str | Placeholder, ...]:
        items = [choice.item for choice in legality.choices]
        written = entry.scalar("notation")
        if written is None:
            spaced = ((" ", Placeholder(at, Function((item,), terms.var(item)))) for at, item in enumerate(items))
            return (name.replace("_", "-"), *(part for pair in spaced for part in pair))
        parts: list[str | Placeholder] = []
        for value, span in self._reader.checker.text_parts(written, legality.scope):
            used = [item for item in items if item in value.free]
            if value.is_const and value.type == TEXT:
                parts.append(value.value)
            elif value.reads or len(value.free) != 1 or not used or value.type.form not in ("one", "number", "text"):
                raise span.error("A notation can show only a choice, or a fixed fact about one.", "Write {CHOICE}.")
            else:
                parts.append(Placeholder(items.index(used[0]), Function((used[0],), value)))
        for at, item in enumerate(items):
            if not any(isinstance(part, Placeholder) and part.choice == at for part in parts):
                raise whole(written).error(
                    f"The notation leaves out the choice '{item.name}'.", f"Add {{{item.name}}}."
                )
        return tuple(parts)

    def _effect(
        self, name: str, entry: Mapping, legality: _Legality, choices: tuple[Choice, ...], first: int
    ) -> Function:
        reader, lineage = self._reader, self._lineage(name)
        effects = [reader.effects(entry.entries.get("effect"), legality.scope)]
        for _, trigger in sections(reader.rules.mapping("triggers")):
            if any(after.text in lineage for after in listed(trigger.entries.get("after"))):
                with reader.gathering():
                    each = reader.each(trigger, legality.scope)
                    effects.append(each.run(reader.effects(trigger.entries.get("do"), each.scope)))
        code, body = Var("code", NUMBER), terms.block(effects)
        for chosen, choice in zip(legality.choices, choices, strict=True):
            value = operation("-", NUMBER, terms.var(code), number(first))
            if len(choices) > 1:
                value = operation("/", NUMBER, value, number(choice.stride or 1))
                value = operation("%", NUMBER, value, number(len(choice.values) or 1))
            value = operation("+", NUMBER, value, number(-choice.optional))
            body = terms.let(chosen.item, terms.cast(value, chosen.item.type), body)
        return Function((reader.player, code), body)


def _overlaid(inherited: Node | None, own: Mapping, *, new_first: bool) -> Mapping:
    base = inherited.entries if isinstance(inherited, Mapping) else {}
    entries = ({key: node for key, node in own.entries.items() if key not in base} if new_first else {}) | base
    for key, node in own.entries.items():
        before = base.get(key)
        if is_removal(node):
            if before is None:
                raise fail(f"There is no '{key}' to remove.", own.key_place(key), did_you_mean(key, base))
            del entries[key]
        elif isinstance(before, Mapping):
            main_key = "rule" if new_first else "from"
            entries[key] = Mapping(before.entries | spelled_out(node, main_key).entries, node.place)
        else:
            entries[key] = node
    return Mapping(entries, own.place, own.key_places)


def _moves(legality: _Legality, choices: tuple[Choice, ...], first_code: int) -> Term:
    """The effect that lists every legal move's code."""
    code = number(first_code + sum(choice.stride for choice in choices if choice.optional))
    for chosen, choice in zip(legality.choices, choices, strict=True):
        value = terms.cast(terms.var(chosen.item), NUMBER)
        code = operation(
            "+", NUMBER, code, value if choice.stride == 1 else operation("*", NUMBER, value, number(choice.stride))
        )
    body = Term("collect", EFFECT, (code,))
    for level, chosen in reversed(list(enumerate(legality.choices, 1))):
        condition = legality.conditions(level)
        left_out = terms.let(chosen.item, const(NONE, chosen.item.type), terms.conditional(condition, body, SKIP))
        with_one = loops.fold("each_unordered", chosen.item, chosen.source, condition, body)
        body = terms.block([left_out if chosen.optional else SKIP, with_one])
    return terms.conditional(legality.conditions(0), body, SKIP)
