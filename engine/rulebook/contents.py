"""The sections of a rulebook, in the order in which a newcomer needs them."""

import re
from collections.abc import Iterator

from linework.engine.core.compiler.sections.reading import listed, spelled_out
from linework.engine.core.compiler.sections.scoring import is_part
from linework.engine.core.errors import Fault
from linework.engine.core.game.game import Game
from linework.engine.core.source.nodes import Mapping, Scalar
from linework.engine.core.translation import all_of, language, tr, tr_count
from linework.engine.rulebook.differences import differences
from linework.engine.rulebook.entries import Entries, joined, keyed
from linework.engine.rulebook.examples import example_move
from linework.engine.rulebook.formulas import Written, values_under
from linework.engine.rulebook.model import Entry, KeyPath, Number, Rulebook, Section
from linework.engine.rulebook.pieces import pieces
from linework.engine.rulebook.sentences import Covered

_STEP = ("when", "for", "in_turn", "starting_with", "while", "until", "ask", "deal", "size", "do")


def rulebook(game: Game, *, players_known: bool = False) -> Rulebook:
    """The rules with the game's options, in the language now spoken.

    They cover any number of players. With `players_known`, rules for other numbers than the game's are left out.
    """
    made = _rulebook(book := Entries(game, players_known=players_known))
    for move in made.walk():
        if move.typed and move.path[0] == "actions":
            example = _typed(book, example_move(game, move.path[1]))
            if example and example != move.typed:
                move.typed = tr("{pattern}, such as {example}", pattern=move.typed, example=example)
    return made


def sentence_faults(game: Game) -> list[Fault]:
    """Warnings about an author's own sentences that cannot be filled in."""
    written = values_under(game.definition.rules, ())
    if not any("says" in path and "{" in value.text and not value.place.source.bundled for path, value in written):
        return []
    _rulebook(book := Entries(game, players_known=False))
    return list(dict.fromkeys(book.sentences.faults))


def _rulebook(book: Entries) -> Rulebook:
    game, counts = book.game, book.game.player_counts
    sections = [
        Section(
            "board", tr("The board"), [Entry(("map",), map_name(game), tuple(filter(None, [map_text(game, "about")])))]
        ),
        Section("pieces", tr("Pieces"), list(pieces(book))),
        Section("flow", tr("How the game goes"), list(_steps(book, ("flow",)))),
        Section("moves", tr("Moves"), list(_moves(book))),
        Section("rivals", tr("Rivals"), list(_rivals(book))),
        Section("scoring", tr("Scoring"), list(_scoring(book))),
        Section("result", tr("Winning"), list(_result(book))),
        Section("options", tr("Options"), list(_options(book))),
    ]
    players = tr_count("For {count} player", "For {count} players", counts[0])
    if len(counts) > 1:
        players = tr("For {least} to {most} players", least=counts[0], most=counts[-1])
    base = book.original.text("name")
    sections.insert(
        0, Section("differences", tr("What differs from {game}", game=base), differences(book, sections, players))
    )
    sections.append(Section("terms", tr("Terms"), list(_terms(book))))
    return Rulebook(game.name, game.about, players, game.credits, language(), [s for s in sections if s.entries])


def map_name(game: Game) -> str:
    name = game.board.name
    own = game.definition.rules.mapping("display").mapping("words").text(name.lower())
    return own[:1].upper() + own[1:] or name


def map_text(game: Game, key: str) -> str:
    """A bundled map's `about` and `credits` are in English, so a game in another language goes without them."""
    translated = game.definition.rules.text("language") not in ("", "en")
    text = game.definition.map.scalar(key)
    return "" if text is None or (translated and text.place.source.bundled) else text.text


def _options(book: Entries) -> Iterator[Entry]:
    for name, option in book.game.declared_options.items():
        value, path = book.game.options[name], ("options", name)
        state = tr("On.") if value is True else tr("Off.")
        now = (state,) if isinstance(value, bool) else (Number(str(value), book.written.main(path, "default")), ".")
        other = str(not value).lower() if isinstance(value, bool) else "N"
        parts = joined(now, (option.about,) if option.about else ())
        yield Entry(path, book.title(name), parts, typed=f"--option {name}={other}")


def _steps(book: Entries, path: KeyPath) -> Iterator[Entry]:
    for name in book.written.group(*path):
        if not book.is_off(at := (*path, name)):
            step = book.entry(at, keyed(at, _STEP, "do"))
            step.entries = [*_requirements(book, at), *_steps(book, (*at, "steps"))]
            yield from [step] if step.parts else step.entries


def _requirements(book: Entries, path: KeyPath) -> Iterator[Entry]:
    """With `like`, an action may take out a rule that it inherits, or give only its message."""
    group = book.written.at((*path, "require"))
    for name in group.entries if isinstance(group, Mapping) else ():
        at = (*path, "require", name)
        if book.written.at(at) is None:
            yield _lifted(book, at)
        elif (
            book.written.at(book.written.main(at, "rule"))
            and (rule := book.entry(at, keyed(at, ["rule"], "rule"))).parts
        ):
            yield rule


def _lifted(book: Entries, path: KeyPath) -> Entry:
    action, name = path[1], path[-1]
    while (action := book.written.text("actions", action, "like")) and not book.written.at(
        ("actions", action, "require", name)
    ):
        pass
    at = ("actions", action, "require", name)
    inherited = book.entry(at, keyed(at, ["rule"], "rule"))
    return Entry(path, "", joined((tr("This rule does not apply:"),), inherited.parts), formulas=inherited.formulas)


def _moves(book: Entries) -> Iterator[Entry]:
    for action in book.game.actions:
        if book.is_off(path := ("actions", action.name)):
            continue
        move = _move(book, path)
        move.typed = _typed(book, action.pattern)
        move.entries = [*_choices(book, path), *_requirements(book, path)]
        for name in book.written.group("triggers"):
            follows = action.name in (after.text for after in listed(book.written.at(("triggers", name, "after"))))
            if follows and not book.is_off(at := ("triggers", name)):
                move.entries += [each for each in [book.entry(at, keyed(at, ("when", "for", "do")))] if each.parts]
        if like := book.written.text(*path, "like"):
            move.entries.append(Entry((*path, "like"), "", (tr("All else is as for {move}.", move=book.title(like)),)))
        yield move


def _typed(book: Entries, notation: str) -> str:
    """In the game's own words. A choice is in capitals."""

    def shown(word: re.Match[str]) -> str:
        own = book.written.text("display", "words", word[0].lower())
        return (own.upper() if word[0].isupper() else own) or word[0]

    return re.sub(r"[^\W_]+", shown, notation)


def _move(book: Entries, path: KeyPath) -> Entry:
    """`about` stands for a move that has no true `says`, and words are added for what has changed since."""
    covered = keyed(path, ("when", "pass", "let", "effect"))
    told = book.sentences.tell((*path, "says"), covered)
    about, unsaid = book.written.text(*path, "about"), list(told.unsaid)
    if told.parts is None and about:
        changed = book.differing(covered, book.sentences.as_written((*path, "about")))
        unsaid = [key for key in unsaid if key in changed]
    move = Entry(path, book.title(path[1]), joined((about,) if about else (), told.parts or ()))
    return book.completed(move, covered, unsaid)


def _choices(book: Entries, path: KeyPath) -> Iterator[Entry]:
    for name in book.written.group(*path, "choose"):
        at = (*path, "choose", name)
        source = book.written.text(*book.written.main(at, "from"))
        if (source and not source.isidentifier()) or book.written.at((*at, "says")):
            yield from (each for each in [book.entry(at, keyed(at, ["from"], "from"))] if each.parts)


def _rivals(book: Entries) -> Iterator[Entry]:
    for name, title in zip(book.written.group("rivals"), book.game.rivals.values(), strict=True):
        rule = tr("It plays by the same rules, and takes the move that comes first by these preferences.")
        rival = Entry(("rivals", name), title, (rule,))
        for action in book.written.group(*(path := ("rivals", name, "prefers"))):
            wishes = [
                book.phrases.value(at) for at, _ in values_under(book.written.at((*path, action)), (*path, action))
            ]
            parts = book.phrases.parts("; ".join(filter(None, wishes)))
            rival.entries.append(Entry((*path, action), book.title(action), parts))
        yield rival


def _scoring(book: Entries) -> Iterator[Entry]:
    return (row_entry(book, name) for name in book.written.group("scoring") if not book.is_off(("scoring", name)))


def row_entry(book: Entries, name: str) -> Entry:
    """A single sentence speaks for the whole row. Otherwise each part has its own, and `total` has the rest."""
    path = ("scoring", name)
    says = (*path, "says")
    whole_row = isinstance(book.written.at(says), Scalar) and "says" not in _parts(book.written, path)

    def covered(written: Written) -> Covered:
        own = keyed(path, ("when", "for"))(written)
        parts = {f"field.{part}": (*path, part) for part in _parts(written, path)} if whole_row else {}
        total = written.main(path, "total")
        return own | parts | ({"points": total} if written.at(total) else {})

    row = book.entry(path, covered, book.title(name), says if whole_row else (*says, "total"))
    for part in () if whole_row else _parts(book.written, path):
        at = (*path, part)

        def own(written: Written, at: KeyPath = at) -> Covered:
            return {"value": at} if written.at(at) else {}

        row.entries.append(book.entry(at, own, book.title(part), (*says, part)))
    if len(row.entries) > 1 and not row.parts:
        row.parts = joined(row.parts, (tr("Add these up."),))
    return row


def _parts(written: Written, path: KeyPath) -> list[str]:
    row = written.at(path)
    return [key for key in written.group(*path) if row and is_part(spelled_out(row, "total"), key)]


def _result(book: Entries) -> Iterator[Entry]:
    written, several = book.written, book.game.player_counts[-1] > 1
    for name in written.group("teams"):
        at: KeyPath = ("teams", name)
        seats = all_of(seat.text for seat in listed(written.at(at)))
        yield Entry(at, book.title(name), (tr("Seats {seats} are a team, and add up their points.", seats=seats),))
    if several:
        yield Entry(("result",), "", (tr("The highest total wins."),))
    for name in written.group("result", "tie_breaks") if several else ():
        at = ("result", "tie_breaks", name)

        def own(version: Written, at: KeyPath = at) -> Covered:
            return {"highest": at} if version.at(at) else {}

        yield book.entry(at, own, tr("In a tie"), ("result", "says", name))
    if several:
        yield Entry(("result",), "", (tr("A tie that remains is shared."),))
    if written.group(*(path := ("result", "rating"))) and not book.is_off(path):
        rating = book.entry(path, keyed(path, ("when", "value")), tr("Rating"))
        rating.entries = [_band(book, (*path, "bands", name)) for name in written.group(*path, "bands")]
        yield rating


def _band(book: Entries, path: KeyPath) -> Entry:
    least = book.written.text(*path, "from")
    label = tr("From {least}", least=least) if least else tr("Lowest")
    return Entry(path, label, (book.written.text(*path, "text"),))


def _terms(book: Entries) -> Iterator[Entry]:
    """The helpers that formulas put into words have mentioned, and those that these mention in turn."""
    done: set[KeyPath] = set()
    while waiting := [path for path in book.phrases.terms if path not in done]:
        for path in waiting:
            done.add(path)
            name, bracket, values = path[-1].partition("(")
            label = book.title(name.strip()) + f" {bracket}{values}".rstrip().replace("_", " ")
            words = book.phrases.value(path)
            parts = book.phrases.parts(words[:1].upper() + words[1:] + ".")
            yield Entry(path, label, parts, formulas=(book.written.text(*path),))
