"""Changes the numbers in the bundled games' rules, and reads every text that a player could then see."""

import re
from dataclasses import dataclass
from functools import cache

import pytest
import yaml
from support import sampled

from linework.engine.core.compiler.outline import Outline
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import load_definition
from linework.engine.core.translation import speaking
from linework.engine.pictures import sheet_pages
from linework.engine.rulebook.contents import rulebook

GAMES = ["london", "metromania", "wayleave", "byways"]
NEW = 19
UNSEEN = {"says", "credits", "colour", "glyph", "mapmaking", "board", "guide"}  # a guide is retold as it is rehearsed
"""A `says` is read in the rulebook. The others are no sentences, or are for the maker of a map."""
WORDS = {
    "en": {2: "two|halved|both lines", 3: "three", 4: "four", 5: "five", 6: "six", 8: "eight", 9: "nine", 10: "ten"},
    "es": {2: "dos", 3: "tres", 4: "cuatro", 5: "cinco", 6: "seis", 8: "ocho", 9: "nueve", 10: "diez"},
    "it": {2: "due|entrambe|dimezzati", 3: "tre", 4: "quattro", 5: "cinque", 6: "sei", 8: "otto", 10: "dieci"},
}
NEW_IN_WORDS = "nineteen|diecinueve|diciannove"
# These count something that is no number of the rules, such as the ends of a trip or what a map happens to have.
NO_NUMBER_OF_A_RULE = re.compile(
    r"""\((n\.\ )?\d+\) | ×\d+ | (all|the|los|las|Play|juegan|Run\ the|effettuano\ i)\ \d+
    | (tutti\ e|tutte\ le|giocano|hacen\ los|Tira\ (los|i))\ \d+ | (Player|Giocatore|Jugador)\ \d | n\.º\ \d
    | (towns\ for|para\ ganar|per\ fare)\ \d+ | (for|por|per)\ (two|three|four|dos|tres|cuatro|due|tre|quattro)
    | due\ (delle|volte|obiettivi|città|carte) | (los|las|sus|entre)\ dos
    | dos\ (marcadores|cartas) | (excavas|juntan|ahora|que)\ dos\ líneas | (Each\ has|una\ excava|Ognuna\ scava)\ \d
    | (two|dos|due)\ (objectives|objetivos|towns|cards|markers|segnalini|cells|caselle|stations|stazioni|of\ its)
    | (dig|where|wherever|so)\ two\ lines | (scavi|dove|ora|quindi)\ due\ linee | own\ two | tue\ due""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Number:
    path: tuple[str, ...]
    offset: int
    value: int

    def __str__(self):
        return f"{'.'.join(self.path)}@{self.offset}"


@cache
def written(game):
    return Outline(load_definition(game)).rules


def numbers_in(rule):
    if rule.shape.is_look or rule.path in (("options",), ("players",), ("format",), ("board",)):
        return
    if rule.path and rule.name.startswith("_"):  # no variant can change a private helper
        return
    if rule.is_single and not rule.entries and (rule.is_formula or type(rule.value) is int):
        found = re.finditer(r"(?<![\w'\"#])[0-9]+\b", rule.text)
        yield from (Number(rule.path, each.start(), int(each[0])) for each in found)
    for part in rule:
        yield from numbers_in(part)


def variant(folder, game, numbers):
    changes = {"format": 2, "extends": game}
    for path in {number.path for number in numbers}:
        text, rule = written(game).at(path).text, written(game).at(path[:-1])
        for number in sorted((each for each in numbers if each.path == path), key=lambda each: -each.offset):
            text = text[: number.offset] + str(NEW) + text[number.offset + len(str(number.value)) :]
        place, value = changes, int(text) if text.isdigit() else text
        for key in path[: -2 if rule.is_table else -1]:
            place = place.setdefault(key, {})
        if rule.is_table:
            place.setdefault(path[-2], [each.value for each in rule])[int(path[-1])] = value
        else:
            place[path[-1]] = value
    (folder / "changed.yaml").write_text(yaml.safe_dump(changes), encoding="utf-8")
    return folder / "changed.yaml"


@cache
def seen(name, language, *variants):
    """Every text by its place: those that the game fills in during play, the rulebook's, and those on paper."""
    options = {"objectives": True, "powers": True} if name.startswith("london") else {}
    game = Game(load_definition(name, variants), None, options, language)
    texts = {
        text.path: re.sub(r"\{[^{}]*\}", "…", text.text)
        for text in game.outline.rules.values()
        if text.syntax == "text" and not UNSEEN & set(text.path)
    }
    with speaking(language):
        for section in rulebook(game).sections:
            for entry in (
                entry for top in section.entries for entry in top.walk() if section.name not in ("differences", "board")
            ):
                key = ("rulebook", *entry.path)
                texts[key] = f"{texts.get(key, '')} {entry.label}: {entry.text}".strip()
        written_on = (shape for page in sheet_pages(game) for shape in page.shapes if hasattr(shape, "text"))
        texts["paper",] = " ".join(shape.text for shape in written_on if not shape.text.rstrip("+").isdigit())
    return texts


def times_stated(text, value, language):
    words = NEW_IN_WORDS if value == NEW else WORDS[language].get(value, value)
    return len(re.findall(rf"(?<![\w.-])({value}|{words})\b", text, re.IGNORECASE))


UNPLAYABLE = "flow.choose_order.while@31"  # any larger number leaves a London game that cannot start
EACH_ALONE = [(game, each) for game in GAMES for each in numbers_in(written(game)) if str(each) != UNPLAYABLE]


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "number"), EACH_ALONE, ids=str)
def test_a_text_that_changes_with_a_number_states_the_new_one(game, number, tmp_path):
    changed = variant(tmp_path, game, [number])
    for language in ("en", ("es", "it")[EACH_ALONE.index((game, number)) % 2]):  # all translations quote alike
        before, after = seen(game, language), seen(game, language, changed)
        for place in before.keys() & after.keys():
            if times_stated(after[place], number.value, language) < times_stated(before[place], number.value, language):
                terms = " ".join(after[each] for each in after.keys() - before.keys())  # words may lean on a helper
                assert times_stated(f"{after[place]} {terms}", NEW, language), (language, before[place], after[place])


@pytest.mark.parametrize("game", sampled(GAMES, every=2))
def test_no_text_states_a_value_that_no_rule_has_any_more(game, tmp_path):
    """Two rules may share a value, so this changes all the numbers at once. 0 and 1 are too common in other words."""
    numbers = [number for name, number in EACH_ALONE if name == game and number.value > 1]
    changed = variant(tmp_path, game, numbers)
    for language in WORDS:
        texts = seen(game, language, changed)
        left = {place: NO_NUMBER_OF_A_RULE.sub("", text) for place, text in texts.items()}
        old = {number.value for number in numbers}
        stated = [(n, place, text) for place, text in left.items() for n in old if times_stated(text, n, language)]
        assert not stated, str(stated)
