"""What a sentence comes to in a sample game: what it counts or forbids on the board, and its value."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from linework.engine.core.board.draft import ELEMENT_KINDS
from linework.engine.core.game.game import Game, State
from linework.engine.core.game.notation import Move
from linework.engine.core.source.merge import KeyPath
from linework.engine.errors import LineworkError, MoveError
from linework.engine.rulebook.examples import example_state
from linework.engine.rulebook.glossary import capitalised
from linework.engine.studio.sentences.formulas import Tree
from linework.engine.studio.sentences.reading import stretches, text_of
from linework.engine.studio.sentences.sentence import Sentence
from linework.engine.studio.sentences.writing import formulas_of, keys_for

_SHARES = (0.5, 0.7, 0.35, 0.6, 0.8, 0.2, 0.45, 0.9)
"""How far through the sample game a move is looked for."""


@dataclass
class Preview:
    """`lit` has places of the board, each as its kind and its number."""

    state: State
    seat: int = 0
    lit: list[tuple[str, int]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    forbids: bool = False


@lru_cache(32)
def _position(game: Game, share: float) -> State:
    return example_state(game, share) or game.start(0)


def lifted_by(sentence: Sentence) -> list[KeyPath]:
    """The requirements of its move that the sentence frees a player from."""
    lifted = (path[-1] for word in sentence.words.values() for path, value in word.writes.items() if value == "remove")
    return [("actions", sentence.setting.move, "require", name) for name in lifted]


def preview(sentence: Sentence, freer: Game | None = None) -> Preview:
    """`freer` is the game without the requirements that the sentence lifts."""
    game = sentence.grammar.game
    try:
        if freer:
            return _of_a_freedom(game, freer, sentence.setting.move)
        return _of_a_move(sentence) if sentence.setting.move else _of_a_position(sentence, _position(game, 1), 0, None)
    except LineworkError as error:
        return Preview(game.start(0, manual=True), remarks=[f"It cannot be worked out here. {error}"])


def _applied(sentence: Sentence, *sorts: str) -> Iterator[tuple[str, Tree]]:
    """The formulas that the gaps of these sorts in the rule's own words make, as soon as they have one."""
    for slot, word in sentence.words.items():
        for template in word.written_formulas.values():
            for node in sentence.pattern(template, slot).walk():
                if node.form == "gap" and sentence.gap(node.word).sort in sorts and sentence.is_ready(node.word):
                    yield node.word, sentence.formula(node)


def _of_a_position(sentence: Sentence, state: State, seat: int, move: Move | None) -> Preview:
    shown, formulas = Preview(state, seat), sentence.grammar.formulas(sentence.setting.move)
    helpers = {
        keys_for(sentence, path)[1]: str(sentence.formula(sentence.pattern(template, slot)))
        for slot, word in sentence.words.items()
        for path, template in word.written_formulas.items()
        if path[0] == "define" and sentence.is_ready(slot)
    }
    things = (slot for slot in sentence.slots() if sentence.gap(slot).sort == "THINGS" and sentence.is_ready(slot))
    if slot := next(things, ""):
        kind, counted = sentence.words[slot].kind, sentence.formula(Tree("gap", slot))
        words, test = text_of(stretches(sentence, slot, "many")), f"{slot.rpartition('/')[0]}/IS"
        found = formulas.compiled(str(counted))(state, seat, move)
        shown.remarks.append(f"{'So far' if sentence.empty(slot) else capitalised(words)}: {len(found)}.")
        if test in sentence.words and not sentence.empty(test):
            counted = _over(counted, Tree("name", "one_"), sentence.formula(Tree("gap", test, (Tree("name", "one_"),))))
            found = formulas.compiled(str(counted))(state, seat, move)
            words = text_of(stretches(sentence, test, "" if len(found) == 1 else "many"))
            shown.remarks.append(f"Of those, {len(found)} {words}.")
        shown.lit = [(kind, each) for each in found] if kind in ELEMENT_KINDS else []
        for part in () if shown.lit else sentence.grammar.parts_of(kind):
            text = str(_over(counted, part.changed(lambda n: Tree("name", "one_") if n == Tree("name", "it") else n)))
            checked = formulas.check(text)
            if checked and checked.type.kind and (on := checked.type.of.name) in ELEMENT_KINDS:
                shown.lit += [(on, each) for each in formulas.compiled(text)(state, seat, move)]
    for _, score in _applied(sentence, "SCORE"):
        shown.remarks.append(f"It scores {formulas.compiled(str(score), helpers)(state, seat, move)}.")
    for slot, amount in _applied(sentence, "AMOUNT") if sentence.sort != "score" else ():
        words = text_of(stretches(sentence, slot))
        shown.remarks.append(f"{capitalised(words)}: {formulas.compiled(str(amount))(state, seat, move)}.")
    for _, fact in () if move else _applied(sentence, "FACT"):
        shown.remarks.append("It is met." if formulas.compiled(str(fact))(state, seat, move) else "It is not met.")
    return shown


def _over(things: Tree, value: Tree, *tests: Tree) -> Tree:
    return Tree("call", "set", (Tree("generator", "", (value, Tree("loop", "one_", (things, *tests)))),))


def _of_a_move(sentence: Sentence) -> Preview:
    """In a position where the rule makes a difference to some of the moves, if there is one."""
    game, setting = sentence.grammar.game, sentence.setting
    found = [(_position(game, 0.5), 0, list[Move](), list[Move]())]
    rule = next((formula for _, formula in _applied(sentence, "BAN")), None)
    if rule is None and not sentence.empty():
        rule = next((tree for path, tree in formulas_of(sentence).items() if path[-1] == "rule"), None)
    if sentence.sort != "restriction" and not any(_applied(sentence, "BAN")):
        rule = next((formula for _, formula in _applied(sentence, "IS", "FACT")), None)
    is_event = setting.moment == "after"
    test = sentence.grammar.formulas(setting.move).compiled(str(rule), after_the_move=is_event) if rule else None
    for state, seat, moves in _turns(game, setting.move):
        hit = [move for move in moves if test and bool(test(state, seat, move)) == is_event]
        found.append((state, seat, moves, hit))
        if not test or 0 < len(hit) < len(moves):
            break
    state, seat, moves, hit = max(found, key=lambda each: (0 < len(each[3]) < len(each[2]), len(each[3]), len(each[2])))
    if not test or not moves:
        return _of_a_position(sentence, state, seat, moves[0]) if moves else Preview(state, seat)
    does = "follows" if is_event else "forbids"
    open_moves = f"{len(hit)} of the {len(moves)} moves that are" if len(moves) > 1 else "the one move that is"
    remark = f"It {does} {open_moves} open." if hit else f"It {does} no move in the few turns that were tried."
    return Preview(state, seat, [place for move in hit for place in move.touches], [remark], does == "forbids")


def _of_a_freedom(game: Game, freer: Game, action: str) -> Preview:
    for share in _SHARES:
        state, twin = _position(game, share), freer.start(0)
        with suppress(MoveError):  # the freer game may have asked something else on the way
            for event in state.history():
                if event.kind in ("move", "dropped") and event.player is not None:
                    twin.play(event.text, event.player)
            for seat in state.to_act[:1]:
                usual = {move.text for move in state.legal_moves(seat)}
                if more := [m for m in twin.legal_moves(seat) if m.action == action and m.text not in usual]:
                    remark = f"It opens {len(more)} more {'move' if len(more) == 1 else 'moves'}."
                    return Preview(state, seat, [place for move in more for place in move.touches], [remark])
    return Preview(_position(game, 0.5), remarks=["It opens no further move in the turns that were tried."])


def _turns(game: Game, action: str) -> Iterator[tuple[State, int, list[Move]]]:
    for share in _SHARES:
        state = _position(game, share)
        for seat in state.to_act[:1]:
            if moves := [move for move in state.legal_moves(seat) if move.action == action and not move.is_partial]:
                yield state, seat, moves
