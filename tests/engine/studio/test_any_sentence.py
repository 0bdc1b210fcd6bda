"""Any sentence that can be built compiles, plays, prints as it read, and opens as the same sentence."""

import os
from dataclasses import replace
from random import Random

import pytest

from linework.engine.core.source.library import bundled_folder
from linework.engine.core.source.writing.editor import ABSENT
from linework.engine.rulebook.contents import rulebook
from linework.engine.rulebook.gaps import rulebook_gaps
from linework.engine.studio.draft_game import everything_on
from linework.engine.studio.sentences.builder import SentenceBuilder, sentence_around
from linework.engine.studio.sentences.grammar import grammar_of
from linework.engine.studio.sentences.preview import preview
from linework.engine.studio.sentences.reading import stretches, text_of
from linework.engine.studio.sentences.sentence import ENDING, Sentence

GAMES = ["london", "metromania", "wayleave", "byways", "a game of one's own"]
TITLES = ["Line", "Far: out", "7 {odd} ways", "circle", "Ünï’s", "if", "?"]
SEEDS = range(2 * int(os.environ.get("LINEWORK_FUZZ", "1")))
MOST_MOVES = 150


def built_at_random(grammar, sort, chance):
    sentence, passed = Sentence(grammar, sort).with_picks({}), set()
    while slot := next((each for each in sentence.slots() if each not in {*sentence.words, *passed}), None):
        passed.add(slot)
        if slot in sentence.numbers:
            pick = str(chance.choice([0, 1, 1, 2, 2, 3, 5, 999]))
        else:
            choices = list(sentence.choices(slot))
            assert choices or slot.endswith(ENDING), f"Nothing fits {slot} in {sentence.picks}"
            if slot.endswith(ENDING) and (not choices or chance.random() > 1.3 / slot.count("/")):
                continue
            pick = chance.choice(choices)
        sentence = sentence.with_picks(sentence.picks | {slot: pick})
    return sentence


CASES = [
    pytest.param(name, seed, marks=[pytest.mark.thorough] * (seed > 0 or name != "wayleave"))
    for name in GAMES
    for seed in SEEDS
]


@pytest.mark.parametrize(("name", "seed"), CASES)
def test_any_sentence_compiles_plays_prints_and_opens(opened, name, seed):
    own = (bundled_folder() / "templates" / "game.yaml").read_text(encoding="utf-8")
    draft = opened(first := own if name == GAMES[-1] else f"format: 2\nextends: {name}\n")
    game, chance, overlay = draft.whole_game(), Random(seed), draft.overlay()
    grammar, gaps = grammar_of(game), {gap.message for gap in rulebook_gaps(game)}
    sentences = [built_at_random(grammar, sort, chance) for sort in (*grammar.sorts, "score", "restriction")]
    sentences = {text_of(stretches(sentence)): sentence for sentence in sentences}.values()
    for sentence in sentences:
        assert not any("cannot be worked out" in remark for remark in preview(sentence).remarks), sentence.picks
        SentenceBuilder(game, sentence.sort).keep(overlay, sentence.picks, chance.choice(TITLES))
    draft.document.change(overlay.editor.content)

    game = draft.game(replace(everything_on(draft.definition()), players=2))
    state = game.start(seed)
    for _ in range(MOST_MOVES):
        if moves := state.legal_moves():
            state.play(chance.choice([move for move in moves if not move.is_pass] or moves))
    assert len(state.scores) == game.players and state.scene()

    book, overlay = rulebook(game), draft.overlay()
    assert {gap.message for gap in rulebook_gaps(game)} <= gaps, draft.document.text
    for sentence in sentences:
        said = f"{text_of(stretches(sentence))}."
        paths = [entry.path for entry in book.walk() if entry.text == said]
        assert paths, f"{said}\n{draft.document.text}"
        for path in paths:
            found = sentence_around(game, path, overlay)
            assert found and found.sentence.picks == sentence.picks, f"{said}\n{draft.document.text}"
        if overlay.own(paths[0]) is not ABSENT:
            SentenceBuilder(game, "", paths[0]).take_out(overlay)
    assert name == GAMES[-1] or overlay.editor.text == first
