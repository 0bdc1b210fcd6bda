"""The sections of a rulebook, in the order in which a newcomer needs them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from linework.engine.core.compiler.outline import Rule, lineage
from linework.engine.core.game.game import Game
from linework.engine.core.source.nodes import Translated
from linework.engine.core.translation import all_of, language, tr, tr_count
from linework.engine.rulebook.differences import differences
from linework.engine.rulebook.entries import Entries, is_route, itself, joined, under
from linework.engine.rulebook.examples import example_move
from linework.engine.rulebook.glossary import capitalised
from linework.engine.rulebook.model import Rulebook, RuleEntry, RuleNumber, Section
from linework.engine.rulebook.pieces import pieces
from linework.engine.rulebook.sentences import Formulas
from linework.engine.rulebook.tables import tables
from linework.engine.rulebook.terms import terms

_STEP = under("when", "for", "in_turn", "starting_with", "while", "until", "ask", "deal", "size", "do")


def rulebook(game: Game, *, players_known: bool = False) -> Rulebook:
    """The rules with the game's options, in the language now spoken.

    They cover any number of players. With `players_known`, rules for other numbers than the game's are left out.
    """
    made = written_out(book := Entries(game, players_known=players_known))
    if in_full := list(tables(book)):
        made.sections.append(Section("tables", tr("Tables"), in_full))
    for move in made.walk():
        if move.typed and move.path[0] == "actions":
            example = _typed(book, example_move(game, move.path[1]))
            if example and example != move.typed:
                move.typed = tr("{pattern}, such as {example}", pattern=move.typed, example=example)
    return made


def written_out(book: Entries) -> Rulebook:
    """The rulebook without its tables and its examples of moves, which take longer to make."""
    game, counts = book.game, book.game.player_counts
    sections = [
        Section(
            "board",
            tr("The board"),
            [RuleEntry(("map",), map_name(game), tuple(filter(None, [_about_the_map(game)]))), *_crossings(book)],
        ),
        Section("pieces", tr("Pieces"), list(pieces(book))),
        Section("flow", tr("How the game goes"), list(_steps(book, book.rules["flow"]))),
        Section("moves", tr("Moves"), list(_moves(book))),
        Section("rivals", tr("Rivals"), list(_rivals(book))),
        Section(
            "scoring", tr("Scoring"), [row_entry(book, row) for row in book.rules["scoring"] if not book.is_off(row)]
        ),
        Section("result", tr("Winning"), list(_result(book))),
        Section("options", tr("Options"), list(_options(book))),
    ]
    players = tr_count("For {count} player", "For {count} players", counts[0])
    if len(counts) > 1:
        players = tr("For {least} to {most} players", least=counts[0], most=counts[-1])
    base = book.original["name"].text
    sections.insert(
        0, Section("differences", tr("What differs from {game}", game=base), differences(book, sections, players))
    )
    sections.append(Section("terms", tr("Terms"), terms(book)))
    filled = [section for section in sections if section.entries]
    return Rulebook(game.name, game.about, players, game.all_credits.text, language(), filled)


def map_name(game: Game) -> str:
    return capitalised(game.outline["display"]["words"][game.board.name.lower()].text) or game.board.name


def _about_the_map(game: Game) -> str:
    """A game in another language goes without a bundled map's `about`, unless that is translated."""
    text = game.outline.map["about"]
    is_foreign = game.language not in ("", "en") and text.origin.bundled and not isinstance(text.node, Translated)
    return "" if is_foreign else text.text


def _crossings(book: Entries) -> Iterator[RuleEntry]:
    board = book.game.board
    for family, crossings in board.marked_crossings.items():
        if places := "; ".join(map(board.crossing_name, crossings)):
            text = tr("The map marks these places where links cross: {places}.", places=places)
            yield RuleEntry(("map", "crossings", family), book.title(family), (text,))


def _options(book: Entries) -> Iterator[RuleEntry]:
    for name, option in book.game.declared_options.items():
        value, rule = book.game.options[name], book.rules["options"][name]
        state = tr("On.") if value is True else tr("Off.")
        now = (state,) if isinstance(value, bool) else (RuleNumber(str(value), rule["default"].path), ".")
        other = str(not value).lower() if isinstance(value, bool) else "N"
        parts = joined(now, (option.about,) if option.about else ())
        yield RuleEntry(rule.path, book.title(name), parts, typed=f"--option {name}={other}")


def _steps(book: Entries, steps: Rule) -> Iterator[RuleEntry]:
    for step in (step for step in steps if not book.is_off(step)):
        entry = book.entry(step, _STEP)
        entry.entries = [*_requirements(book, step), *_steps(book, step["steps"])]
        yield from [entry] if entry.parts else entry.entries


def _requirements(book: Entries, owner: Rule) -> Iterator[RuleEntry]:
    """With `like`, an action may take out a rule that it inherits, or give only its message."""
    for rule in owner["require"]:
        if rule["rule"] and (entry := book.entry(rule, under("rule"))).parts:
            yield entry


def _inherited(book: Entries, action: Rule) -> Iterator[RuleEntry]:
    """What an action takes from the one that it is `like`. If it lifts a requirement, it lists those that it keeps."""
    model = book.title(action["like"].text)
    if all(action["require"].written.values()):
        text = tr("All else is as for {move}.", move=model)
        if model == book.title(action.name):
            text = tr("All else is as for the other move of this name.")
        yield RuleEntry(action["like"].path, "", (text,))
        return
    rules: dict[str, Rule] = {}
    for each in reversed(lineage(book.rules, action.path)):
        rules |= {name: rule for name, rule in each["require"].written.items() if not rule or rule["rule"]}
    for rule in rules.values():
        if rule and rule.path[1] != action.name and (entry := book.entry(rule, under("rule"))).parts:
            yield replace(entry, change="")
    yield RuleEntry(action["like"].path, "", (tr("Apart from these conditions, it is as for {move}.", move=model),))


def _moves(book: Entries) -> Iterator[RuleEntry]:
    for info in book.game.actions:
        if book.is_off(action := book.rules["actions"][info.name]):
            continue
        move = _move(book, action)
        move.typed = _typed(book, info.pattern)
        move.entries = [*_choices(book, action), *_requirements(book, action), *_triggers(book, action)]
        move.entries += _inherited(book, action) if action["like"] else ()
        yield move


def _typed(book: Entries, notation: str) -> str:
    """In the game's own words. A choice is in capitals."""

    def shown(word: re.Match[str]) -> str:
        own = book.rules["display"]["words"][word[0].lower()].text
        return (own.upper() if word[0].isupper() else own) or word[0]

    return re.sub(r"[^\W_]+", shown, notation)


def _move(book: Entries, action: Rule) -> RuleEntry:
    """`about` stands for a move that has no true `says`, and words are added for what has changed since."""
    find, about = under("when", "pass", "let", "define", "effect"), action["about"]
    told = book.sentences.tell(action["says"], action, find)
    unsaid = list(told.unsaid)
    if told.parts is None and about.text:
        changed = book.differing(action, find, book.outline.as_known_to(about))
        unsaid = [key for key in unsaid if key in changed]
    move = RuleEntry(
        action.path, book.title(action.name), joined((about.text,) if about.text else (), told.parts or ())
    )
    return book.completed(move, find, unsaid)


def _choices(book: Entries, action: Rule) -> Iterator[RuleEntry]:
    for choice in action["choose"]:
        source = choice["from"].expression if choice["from"] else None
        is_plain = not source or source.meaning == "kind" or (source.form == "name" and action["about"])
        is_worth_saying = choice["says"] or not is_plain
        keys = ("from", "path_from", "at_least", "at_most")
        is_worth_saying = is_worth_saying or any(choice[key] for key in keys[1:]) or is_route(choice["from"])
        if is_worth_saying and (entry := book.entry(choice, under(*keys))).parts:
            if entry.formulas and choice["optional"].value:
                entry.parts = joined(entry.parts, (tr("You may choose none."),))
            yield entry


def _triggers(book: Entries, action: Rule) -> Iterator[RuleEntry]:
    for trigger in book.rules["triggers"]:
        follows = action.name in (after.text for after in trigger["after"].values()) and not book.is_off(trigger)
        if follows and (entry := book.entry(trigger, under("when", "for", "do"))).parts:
            yield entry


def _if_added(book: Entries, rule: Rule) -> str:
    return "" if book.original.at(rule.path) else "new"


def _rivals(book: Entries) -> Iterator[RuleEntry]:
    for rival, title in zip(book.rules["rivals"], book.game.rivals.values(), strict=True):
        rule = tr("It plays by the same rules, and takes the move that comes first by these preferences.")
        entry = RuleEntry(rival.path, title, (rule,), change=_if_added(book, rival))
        for action in rival["prefers"]:
            wishes = "; ".join(book.phrases.value(wish) for wish in action)
            entry.entries.append(RuleEntry(action.path, book.title(action.name), book.phrases.parts(wishes)))
        yield entry


def row_entry(book: Entries, row: Rule) -> RuleEntry:
    """A single sentence speaks for the whole row. Otherwise each part has its own, and `total` has the rest."""
    says = row["says"]
    is_one_sentence = says.is_single and not says.is_formula

    def find(version: Rule) -> Formulas:
        parts = {f"field.{part.name}": part for part in version.named if is_one_sentence}
        return under("when", "for")(version) | parts | itself("points")(version["total"])

    entry = book.entry(row, find, book.title(row.name), says["total"])
    for part in () if is_one_sentence else row.named:
        entry.entries.append(book.entry(part, itself("value"), book.title(part.name), says[part.name]))
    if len(entry.entries) > 1 and not entry.parts:
        entry.parts = (tr("Add these up."),)
    return entry


def _result(book: Entries) -> Iterator[RuleEntry]:
    result = book.rules["result"]
    for team in book.rules["teams"]:
        sentence = tr("Seats {seats} are a team, and add up their points.", seats=all_of(seat.text for seat in team))
        yield RuleEntry(team.path, book.title(team.name), (sentence,), change=_if_added(book, team))
    if book.game.player_counts[-1] > 1:
        yield RuleEntry(result.path, "", (tr("The highest total wins."),))
        for each in result["tie_breaks"]:
            yield book.entry(each, itself("highest"), tr("In a tie"), result["says"][each.name])
        yield RuleEntry(result.path, "", (tr("A tie that remains is shared."),))
    if (rating := result["rating"]).entries and not book.is_off(rating):
        entry = book.entry(rating, under("when", "value"), tr("Rating"))
        for band in rating["bands"]:
            label = tr("From {least}", least=band["from"].text) if band["from"] else tr("Lowest")
            entry.entries.append(RuleEntry(band.path, label, (band["text"].text,)))
        yield entry
