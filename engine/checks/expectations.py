"""The steps of a check that expect something: of the moves, of the scores, or of a formula's value."""

from collections.abc import Iterable, Iterator
from typing import Any

from linework.engine.checks.playthrough import Failure, Playthrough, listed_moves, refusal, rule_of
from linework.engine.checks.script import CheckStep, listed, number, pairs, scalars
from linework.engine.core.compiler.ir.types import Kind, Type, words
from linework.engine.core.compiler.language.expressions import expression_of
from linework.engine.core.compiler.outline import Outline
from linework.engine.core.compiler.program import Row
from linework.engine.core.game.game import Readable, State
from linework.engine.core.game.sheets import ScoreRow
from linework.engine.core.source.nodes import Mapping, Node, Scalar
from linework.engine.errors import DefinitionError, InvalidMoveError, MoveError, Place, did_you_mean, fail

GENERAL_RULES = ("turn", "at", "pass", "chance", "notation")
_MOST_SHOWN = 40
GUESSES = 24
"""How many whole states are drawn from a view, to learn whether it settles a value."""
Mismatch = tuple[str, Place, str, str]
"""What is compared, where, and the expected and actual values."""


def shown(items: Iterable[object], nothing: str = "none") -> str:
    texts = [str(item) for item in items]
    rest = f" and {len(texts) - _MOST_SHOWN} more" if len(texts) > _MOST_SHOWN else ""
    return ", ".join(texts[:_MOST_SHOWN]) + rest or nothing


def legal(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state = played.look()
    seat = played.mover(step, state)
    wanted = step.value if isinstance(step.value, Mapping) else Mapping({"exactly": step.value}, step.place)
    actual = [move.text for move in state.legal_moves(seat)]
    subject = f"The legal moves of player {seat + 1}"
    if start := wanted.scalar("starting"):
        prefix = _prefix(state, start)
        actual = [move for move in actual if words(move)[: len(prefix)] == prefix]
        subject += f" that start with '{start.text}'"
    for key, value in wanted.entries.items():
        place = wanted.key_place(key)
        if key == "count" and number(value) != len(actual):
            yield Failure(subject, place, f"{number(value)} moves", f"{len(actual)}: {shown(actual)}", state, seat)
        if key in ("count", "starting"):
            continue
        moves = [_spelt(state, seat, move, actual) for move in listed_moves(state.game, value)]
        missing = [move for move in moves if move not in actual]
        if key == "exactly" and set(moves) != set(actual):
            extra = [move for move in actual if move not in moves]
            difference = f"{shown(actual)} (missing: {shown(missing)}; not expected: {shown(extra)})"
            yield Failure(subject, place, shown(moves), difference, state, seat)
        elif key == "including" and missing:
            yield Failure(subject, place, f"among them {shown(missing)}", shown(actual), state, seat)
        elif key == "excluding" and (present := [move for move in moves if move in actual]):
            yield Failure(subject, place, f"not {shown(present)}", shown(actual), state, seat)


def _prefix(state: State, start: Scalar) -> tuple[str, ...]:
    """The first words of some moves. A misspelt one would match nothing, and so hide every move."""
    program, typed = state.game.program, words(start.text)
    known = [part for action in program.actions for part in action.notation if isinstance(part, str)]
    known += [name for kind in program.kinds.values() for name in kind.names]
    vocabulary = set(words(" ".join(known)))
    for word in typed:
        if word not in vocabulary and not word.isdecimal():
            raise fail(f"No move has the word '{word}'.", start.place, did_you_mean(word, sorted(vocabulary)))
    return typed


def _spelt(state: State, seat: int, move: Scalar, actual: list[str]) -> str:
    """The move as the game writes it."""
    game = state.game
    texts = [each.text for each in game.read_move(move.text)]
    if not texts:
        error = state.refusal(move.text, seat)
        raise fail(str(error), move.place)
    return next((text for text in texts if text in actual), texts[0])


def refused(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    assert isinstance(step.value, Mapping)
    state = played.look()
    seat = played.mover(step, state)
    names = [rule.name for action in state.game.program.actions for rule in action.requirements]
    for move, wanted in pairs(step.value):
        error = None
        try:
            state.find_move(move.text, seat)
        except MoveError as raised:
            error = state.refusal(move.text, seat, reveal=True) if seat in state.to_act else raised
        yield from _judge(f"The move {move.text}", move, wanted, error, names, state, seat)


def refused_deal(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    assert isinstance(step.value, Mapping)
    for outcome, wanted in pairs(step.value):
        played.await_chance(outcome)
        state, error = played.state.copy(), None
        names = list(state.chance.rules) if state.chance else []
        try:
            state.copy().supply(outcome.text)
        except MoveError as raised:
            error = raised
        yield from _judge(f"Dealing {outcome.text}", outcome, wanted, error, names, state, 0)


def _judge(
    subject: str, tried: Scalar, wanted: Node, error: MoveError | None, names: list[str], state: State, seat: int
) -> Iterator[Failure]:
    rule = scalars(wanted.entries["rule"] if isinstance(wanted, Mapping) else wanted)[0]
    message = wanted.text("message") if isinstance(wanted, Mapping) else ""
    if isinstance(error, InvalidMoveError) and rule.text != "notation":
        raise fail(str(error), tried.place)
    if error is not None and rule.text not in (*names, *GENERAL_RULES):
        hint = f"{did_you_mean(rule.text, [*names, *GENERAL_RULES])} This is refused by '{rule_of(error)}'."
        raise fail(f"There is no rule '{rule.text}'.", rule.place, hint.strip())
    if error is None or rule_of(error) != rule.text or not contains(str(error), message):
        expected = f"refused by {rule.text}{': ' if message else ''}{message}"
        yield Failure(subject, tried.place, expected, refusal(error) if error else "accepted", state, seat)


def contains(text: str, part: str) -> bool:
    return " ".join(part.split()) in " ".join(text.split())


def to_act(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state = played.look()
    yield from _players("Who must act", played, step, state, state.to_act)


def winners(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state = played.look()
    subject = "The winners" if state.is_over else "The winners (the game is not over)"
    yield from _players(subject, played, step, state, state.winners)


def _players(
    subject: str, played: Playthrough, step: CheckStep, state: State, actual: tuple[int, ...]
) -> Iterator[Failure]:
    wanted = {played.seat(player) for player in scalars(step.value) if player.text != "nobody"}
    if wanted != set(actual):
        texts = [shown((f"player {seat + 1}" for seat in sorted(seats)), "nobody") for seats in (wanted, actual)]
        yield Failure(subject, step.place, texts[0], texts[1], state, played.seat(step.player))


def over(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state, texts = played.look(), ("not over", "over")
    if scalars(step.value)[0].value != state.is_over:
        yield Failure("The game", step.place, texts[not state.is_over], texts[state.is_over], state, 0)


def score(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state, seat = played.look(), played.seat(step.player)
    sheet, rows = state.score_sheet(seat), {row.name: row for row in played.game.program.scoring.rows}
    for key, wanted in _entries(step.value):
        if key.text == "total":
            found = _figure("total", wanted, sheet.total, shown(f"{row.heading} {row.points}" for row in sheet.rows))
        elif key.text in rows:
            found = _row(played, key.text, rows[key.text], [row for row in sheet.rows if row.name == key.text], wanted)
        else:
            raise fail(f"There is no score row '{key.text}'.", key.place, did_you_mean(key.text, ["total", *rows]))
        for path, place, expected, actual in found:
            yield Failure(f"The score of player {seat + 1}, {path}", place, expected, actual, state, seat)


def _entries(wanted: Node) -> list[tuple[Scalar, Node]]:
    """A bare number is the total."""
    return pairs(wanted if isinstance(wanted, Mapping) else Mapping({"total": wanted}, wanted.place))


def _figure(path: str, wanted: Node, actual: int, made_of: str = "") -> Iterator[Mismatch]:
    if number(wanted) != actual:
        yield path, wanted.place, str(number(wanted)), f"{actual} ({made_of})" if made_of else str(actual)


def _row(played: Playthrough, path: str, row: Row, entries: list[ScoreRow], wanted: Node) -> Iterator[Mismatch]:
    """`entries` are all the row's items, or one of them."""
    parts = [name for name, _ in row.parts]
    for key, value in _entries(wanted):
        inner = f"{path}, {key.text}"
        if key.text == "total":
            made_of = [f"{entry.title} {entry.points}" for entry in entries]
            if len(entries) == 1:
                made_of = [f"{part.name} {part.value}" for part in entries[0].parts]
            yield from _figure(path, value, sum(entry.points for entry in entries), shown(made_of, ""))
        elif key.text == "notes":
            yield from _notes(inner, [note for entry in entries for note in entry.notes], value)
        elif key.text in parts:
            yield from _figure(inner, value, sum(entry[key.text] for entry in entries))
        elif items := _items_called(key.text, entries, played):
            yield from _row(played, inner, row, items, value)
        elif _could_be_item(row, key.text):
            yield inner, key.place, "on the sheet", f"the sheet has {shown(entry.title for entry in entries)}"
        else:
            known = ["total", "notes", *parts, *(entry.title for entry in entries if entry.title)]
            raise fail(
                f"The row '{row.name}' has no part or item '{key.text}'.", key.place, did_you_mean(key.text, known)
            )


def _items_called(text: str, entries: list[ScoreRow], played: Playthrough) -> list[ScoreRow]:
    """By name or title, or else by what a translation leaves alone: a part of the name, or an earlier file's title."""
    typed = words(text)
    if exact := [entry for entry in entries if typed in (words(entry.item), words(entry.title))]:
        return exact
    if by_part := [entry for entry in entries if typed and set(typed) <= set(words(entry.item))]:
        return by_part
    outline = played.game.outline
    versions = [*outline.versions, *Outline(played.game.definition).versions]  # with and without a translation
    kinds = [*(kind for rules in versions for kind in rules["pieces"]), *outline.map_pieces]
    names = {words(piece.name) for kind in kinds for piece in kind if words(piece["name"].text) == typed}
    return [entry for entry in entries if words(entry.item) in names]


def _could_be_item(row: Row, text: str) -> bool:
    typed = set(words(text))
    return row.kind is not None and any(typed <= set(words(name)) for name in row.kind.names)


def _notes(path: str, notes: list[str], wanted: Node) -> Iterator[Mismatch]:
    texts = scalars(wanted)
    if notes and not texts:
        yield path, wanted.place, "none", " ".join(notes)
    for text in texts:
        if not any(contains(note, text.text) for note in notes):
            yield path, text.place, text.text, " ".join(notes) or "none"


def scores(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state, wanted = played.look(), tuple(map(number, scalars(step.value)))
    if len(wanted) != played.game.players:
        raise fail(f"Give one total for each player: this check has {played.game.players}.", step.value.place)
    if wanted != state.scores:
        yield Failure("The totals", step.place, shown(wanted), shown(state.scores), state, played.seat(step.player))


def rating(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state, seat = played.look(), played.seat(step.player)
    rated = state.score_sheet(seat).rating
    wanted = step.value if isinstance(step.value, Mapping) else Mapping({"band": step.value}, step.place)
    bands = [*played.game.outline["result"]["rating"]["bands"].entries, "none"]
    if (band := wanted.scalar("band")) and band.text not in bands:
        raise fail(f"There is no band '{band.text}'.", band.place, did_you_mean(band.text, bands))
    actual = {"value": str(rated.value), "band": rated.band, "text": rated.text} if rated else {}
    subject = "The rating" if state.is_over else "The rating (the game is not over)"
    for key in wanted.entries:
        expected, found = wanted.text(key), actual.get(key, "none")
        if not (contains(found, expected) if key == "text" else found == expected):
            yield Failure(f"{subject}, {key}", wanted.key_place(key), expected, found, state, seat)


def expect(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state, seat = played.look(), played.seat(step.player)
    for formula, wanted in _claims(step.value):
        if mismatch := _mismatch(state, seat, formula, wanted):
            yield Failure(formula.text.strip(), formula.place, *mismatch, state, seat)


def sees(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state, seat = played.look(), played.seat(step.player)
    guesses = _guesses(state, seat)
    for formula, wanted in _claims(step.value):
        if mismatch := next(filter(None, (_mismatch(guess, seat, formula, wanted) for guess in guesses)), None):
            subject = f"{formula.text.strip()}, as far as player {seat + 1} knows"
            yield Failure(subject, formula.place, mismatch[0], f"it may be {mismatch[1]}", state, seat)


def hidden(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state, seat = played.look(), played.seat(step.player)
    guesses = _guesses(state, seat)
    for formula in scalars(step.value):
        first = guesses[0].evaluate(formula, seat)
        if all(guess.evaluate(formula, seat) == first for guess in guesses[1:]):
            expected, actual = f"hidden from player {seat + 1}", f"known to be {_text(first)}"
            yield Failure(formula.text.strip(), formula.place, expected, actual, state, seat)


def said(played: Playthrough, step: CheckStep) -> Iterator[Failure]:
    state = played.look()
    remarks = [event.text for event in state.history() if event.kind == "say"]
    for text in scalars(step.value):
        if not any(contains(remark, text.text) for remark in remarks):
            yield Failure("What the game said", text.place, text.text, shown(remarks[::-1], "nothing"), state, 0)


def _guesses(state: State, seat: int) -> list[State]:
    view = state.view(seat)
    return [view.sample(seed) for seed in range(GUESSES)]


def _claims(node: Node) -> list[tuple[Scalar, Node | None]]:
    """Each formula with its value, or with None if it must simply hold."""
    claims: list[tuple[Scalar, Node | None]] = []
    for item in listed(node):
        claims += pairs(item) if isinstance(item, Mapping) else [(scalars(item)[0], None)]
    return claims


def _mismatch(state: Readable, seat: int, formula: Scalar, wanted: Node | None) -> tuple[str, str] | None:
    type, actual = state.game.formula_type(formula), state.evaluate(formula, seat)
    if wanted is None:
        if type.form not in ("truth", "set", "one", "list"):
            hint = "Compare it with something, or write 'FORMULA: VALUE' on a line under 'expect:'."
            raise fail(f"This is {type}, not true or false.", formula.place, hint)
        return None if actual else ("true", _text(actual) + _sides(state, seat, formula.text))
    expected = _value(wanted, type)
    return None if expected == actual else (_text(expected), _text(actual))


def _value(node: Node, type: Type) -> Any:
    """What is written, in the form that `evaluate` gives for the type."""
    items = scalars(node)
    if type.form == "set":
        elements = [element for item in items for element in _elements(type.of, item)]
        return [type.of.names[element] for element in sorted(elements if type.of.copies_of else set(elements))]
    if type.form == "list":
        return [type.of.names[_element(type.of, item.text, item)] for item in items if item.text != "none"]
    if type.form == "table":
        return list(map(number, items))
    if type.form == "route" or not isinstance(node, Scalar):
        hint = "Ask for its 'exists', 'cost', 'changes' or 'lines'." if type.form == "route" else "Give one value."
        raise fail(f"The formula gives {type}, which cannot be compared with this.", node.place, hint)
    if type.form in ("one", "none"):
        if node.text == "none":
            return None
        return type.of.names[_element(type.of, node.text, node)] if type.kind else node.text
    if type.form == "truth" and not isinstance(node.value, bool):
        raise fail("The formula gives true or false.", node.place, "Write one of those two words.")
    return number(node) if type.form == "number" else node.value if type.form == "truth" else node.text


def _elements(kind: Kind, item: Scalar) -> list[int]:
    if (whole := kind.find(item.text)) is not None:
        return [whole]
    return [] if item.text == "none" else [_element(kind, name, item) for name in item.text.replace(",", " ").split()]


def _element(kind: Kind, name: str, item: Scalar) -> int:
    found = kind.find(name)
    if found is None:
        raise fail(f"'{name}' is not one of the {kind.name}.", item.place, did_you_mean(name, kind.names))
    return found


def _sides(state: Readable, seat: int, formula: str) -> str:
    """The values on both sides of a comparison, or nothing if the formula is not one."""
    tree = expression_of(formula, "formula")
    sides = [part.span.text for part in tree.parts] if tree.form == "compare" else []
    try:
        values = [(side, _text(state.evaluate(side, seat))) for side in sides]
    except DefinitionError:
        return ""
    return "".join(f"; {side} is {value}" for side, value in values if side != value)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return shown(value)
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
