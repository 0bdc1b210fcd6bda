"""What a player is told of a house rule: its numbers, and why it cannot be played with another variant."""

from functools import cache
from pathlib import PureWindowsPath

from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import CatalogueEntry, house_rule_name, house_rules, read_beside
from linework.engine.core.source.merge import KeyPath, bare_name
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.stack import Clash
from linework.engine.core.source.translations import heading_of
from linework.engine.core.translation import language, tr
from linework.engine.errors import DefinitionError, Source


@cache
def options_of(rule: CatalogueEntry) -> tuple[str, ...]:
    """The options that a house rule adds to its game."""
    keys = parse_document(read_beside(rule.path)).mapping("options").entries
    return tuple(name for key in keys if (name := bare_name(key, ())) != key)


def clash_in_words(error: DefinitionError) -> str:
    """It quotes the rule as the plain game has it. It is empty unless the error is a house rule's clash."""
    clashes = [each for each in error.faults if isinstance(each, Clash) and any(map(house_rule_name, each.files))]
    if not clashes:
        return ""
    one, other = map(_title, clashes[0].files)
    refusal = tr("“{one}” and “{other}” cannot be played together.", one=one, other=other)
    game = next(rule.game for rule in house_rules() if rule.name in map(house_rule_name, clashes[0].files))
    return f"{refusal} {_reason(clashes[0].path, game, language())}"


def _title(file: Source) -> str:
    translated = heading_of(file.path, language()).get("name") if file.path else None
    return translated or parse_document(file).text("name") or PureWindowsPath(file.name).stem


@cache
def _reason(path: KeyPath, bundled_game: str, spoken: str) -> str:
    from linework.engine.rulebook.contents import rulebook

    if path == ("map",):
        return tr("Each has a map of its own.")
    game = Game(load_definition(bundled_game)).in_language(spoken)
    phrase = game.outline["phrases"][path[-1]]
    words = (phrase["words"] or phrase).text if "define" in path[-2:-1] else ""
    if words and "{" not in words:
        return tr("Both change what “{term}” means.", term=words)
    around = [
        each for each in rulebook(game).walk() if each.text and each.path[1:] and path[: len(each.path)] == each.path
    ]
    if around:
        return tr("Both change this rule: “{rule}”", rule=max(around, key=lambda entry: len(entry.path)).text)
    return tr("Both change the same rule.")
