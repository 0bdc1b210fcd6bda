"""What `linework replay` prints, as text or as JSON: one game's log and review, the list of games, or a ranking."""

from collections.abc import Container, Iterator
from dataclasses import asdict
from typing import Any

from rich.cells import cell_len
from rich.progress import track
from rich.table import Table
from rich.text import Text

from linework.cli import common
from linework.cli.terminal.drawing import Look, safe
from linework.cli.terminal.score_sheets import result_lines, sheet_table
from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Readable
from linework.engine.core.translation import tr, tr_count
from linework.engine.errors import UsageError
from linework.engine.records.opening import Opened
from linework.engine.records.ranking import Ranking
from linework.engine.records.record import Seat
from linework.engine.records.review import Lapse
from linework.engine.records.saved_files import SaveSummary, saves_folder
from linework.engine.records.secrecy import people_of
from linework.engine.records.verifying import Verdict
from linework.engine.table.library_menu import shown_title
from linework.engine.table.log import told
from linework.engine.table.replay import Replay
from linework.engine.table.seats import shown_names
from linework.engine.table.wording import heading, known_standing


def line(words: str, style: str = "", look: Look | None = None) -> Text:
    """Anyone's words on one line, so that a name cannot pass for a line of the report."""
    return Text(safe(words, look or Look.detect(common.out)).replace("\n", " "), style)


def say(words: str = "", style: str = "") -> None:
    common.out.print(line(words, style), soft_wrap=True)


def table(*headings: str, numbers: Container[int] = ()) -> Table:
    """`numbers` are the columns that hold figures."""
    made = Table(box=None, pad_edge=False)
    for column, words in enumerate(headings):
        made.add_column(line(words), justify="right" if column in numbers else "left", overflow="fold")
    return made


def seat_name(seat: Seat) -> str:
    return seat.name if seat.bot is None else f"{seat.name} (bot: {seat.bot})"


def event_line(number: int | None, event: Event, state: Readable, look: Look) -> Text:
    style = "" if number else "cyan" if event.kind == "chance" else "dim"
    return line(f"{f'{number}.' if number else '':>5} {told(event, state)}", style, look)


def show_game(opened: Opened, replay: Replay) -> None:
    look = Look.detect(common.out)
    for number, words in enumerate(_headings(opened, replay)):
        say(words, "" if number else "bold")
    say()
    names = opened.state.names
    for move, event in replay.log():
        common.out.print(event_line(move, event, opened.state, look), soft_wrap=True)
    say()
    if opened.state.is_over:
        common.out.print(sheet_table([opened.state.score_sheet(seat) for seat in range(len(names))], names, look))
        say()
        for result in result_lines(opened.state, look):
            common.out.print(line(result.plain, str(result.style)), soft_wrap=True)
        return
    scores = known_standing(replay.known_after(replay.length))
    say(tr("The game is not over. Scores so far: {scores}.", scores=scores), "bold")
    if replay.misses_something:
        say(tr("What is still secret is left out. --player N shows one player's secrets, and --reveal everyone's."))


def _headings(opened: Opened, replay: Replay) -> Iterator[str]:
    yield heading(replay.game)
    yield from replay.game.all_credits.pack_lines()
    yield tr("Players: {names}", names=", ".join(map(seat_name, opened.seats)))
    if opened.challenge and replay.may_know_seed:
        yield tr("Challenge: {code}", code=opened.challenge)
    if replay.sees_all and not opened.manual:
        yield tr("Seed: {seed}", seed=opened.state.seed)


def show_verdict(opened: Opened, verdict: Verdict) -> None:
    if not verdict.is_sound:
        return
    moves = tr_count("{count} move", "{count} moves", len(opened.moves))
    if opened.state.is_over:
        say(tr("Verified: {moves}, all legal, and the result is as recorded.", moves=moves), "green")
    else:
        say(tr("Verified: {moves}, all legal.", moves=moves), "green")
    if verdict.seeded:
        say(tr("The cards are those of its seed."))
    else:
        say(tr("The cards were supplied by hand.") if opened.manual else tr("The cards are not those of its seed."))


def game_data(opened: Opened, replay: Replay, verdict: Verdict, moves: int) -> dict[str, Any]:
    """The log, scores and winners are those after `moves`. Seats count from 1."""
    game, position = replay.game, replay.known_after(moves)
    return {
        "file": str(opened.path),
        "game": game.name,
        "map": game.board.name,
        "packs": [asdict(pack) for pack in game.all_credits.packs],
        "fingerprint": game.definition.fingerprint,
        "options": dict(game.options),
        "seats": [asdict(seat) for seat in opened.seats],
        "seed": opened.state.seed if replay.sees_all else None,
        "manual": opened.manual,
        "challenge": opened.challenge if replay.may_know_seed else None,
        "verified": verdict.is_sound,
        "cards_from_seed": verdict.seeded,
        "faults": [common.fault_data(fault) for fault in verdict.faults],
        "finished": opened.state.is_over,
        "moves": replay.length,
        "at": moves,
        "scores": list(position.scores),
        "winners": [seat + 1 for seat in replay.after(moves).winners],
        "log": [_event_data(number, event) for number, event in replay.log(moves)],
    }


def _event_data(number: int | None, event: Event) -> dict[str, Any]:
    if event.kind == "scores":
        return {"kind": event.kind, "scores": [sheet.total for sheet in event.sheets]}
    who = {} if event.player is None else {"number": number, "seat": event.player + 1}
    return {"kind": event.kind, **who, **({"name": event.name} if event.name else {}), "text": event.text}


def reviewed(replay: Replay, seat: int | None, budget: str | None) -> list[Lapse | None]:
    """An answer for each move of this seat. Without a seat it reviews the people or, if there are none, the bots."""
    if replay.misses_something and seat is None:
        raise UsageError("A review would give away this unfinished game's secrets. Add --player N or --reveal.")
    seats = (people_of(replay.seats) or range(len(replay.seats))) if seat is None else [seat]
    reviews, quiet = list(replay.reviews(seats, budget).values()), not common.err.is_terminal
    return [judge() for judge in track(reviews, tr("Reviewing"), console=common.err, transient=True, disable=quiet)]


def show_review(answers: list[Lapse | None], replay: Replay) -> None:
    lapses = [replay.worded(each) for each in answers if each]
    moves = tr_count("{count} move", "{count} moves", len(answers))
    if not lapses:
        say(tr("In {moves}, the search bot found nothing clearly better.", moves=moves))
        return
    say(
        tr("The search bot would have done clearly better at {some} of {moves}:", some=len(lapses), moves=moves), "bold"
    )
    listed = table(tr("Move"), tr("Player"), tr("Played"), tr("Better"), tr("Points gained"), numbers=(0, 4))
    for each in lapses:
        gain = f"{each.gain:.1f} ± {each.margin:.1f}"
        cells = (str(each.number), replay.state.names[each.player], each.played, each.better, gain)
        listed.add_row(*map(line, cells))
    common.out.print(listed)
    say(
        tr(
            "These are the bot's estimates. To see the choice at move {number}, use --at {before}.",
            number=lapses[0].number,
            before=lapses[0].number - 1,
        )
    )


def lapse_data(lapse: Lapse) -> dict[str, Any]:
    data = asdict(lapse) | {"gain": round(lapse.gain, 2), "margin": round(lapse.margin, 2)}
    return {"seat": data.pop("player") + 1, **data}


def show_saved_games(games: list[SaveSummary]) -> None:
    if not games:
        say(tr("There are no saved games yet. 'linework play' saves every game as it goes."))
        return
    listing = table(tr("Name"), tr("Game"), tr("Players"), tr("State"))
    listing.columns[0].width = min(max(6, *(cell_len(game.name) for game in games)), 30)  # a name is copied whole
    for game in games:
        title, players = shown_title(game.title), ", ".join(shown_names(game.seats))
        listing.add_row(line(game.name, "bold cyan"), line(title), line(players), line(_state_of(game)))
    common.out.print(listing)
    say(tr("They are in {folder}, newest first.", folder=saves_folder()))
    say(tr("See one with 'linework replay NAME', or go on with 'linework play --resume NAME'."))


def _state_of(game: SaveSummary) -> str:
    if game.damage:
        return tr("damaged at line {line}", line=game.damage.place.line) if game.damage.place else tr("unreadable")
    if game.scores is None:
        return tr_count("unfinished, {count} move", "unfinished, {count} moves", game.moves)
    return tr("finished: {scores}", scores=", ".join(map(str, game.scores)))


def summary_data(game: SaveSummary) -> dict[str, Any]:
    return {
        "name": game.name,
        "file": str(game.path),
        "saved": game.saved.isoformat(timespec="seconds"),
        "title": game.title,
        "seats": [asdict(seat) for seat in game.seats],
        "moves": game.moves,
        "finished": game.is_finished,
        "scores": game.scores,
        "challenge": game.challenge,
        "damage": common.fault_data(game.damage) if game.damage else None,
    }


def show_ranking(ranking: Ranking) -> None:
    if (game := ranking.game) and ranking.placings:
        say(shown_title(game.title) + (f": {ranking.challenge}" if ranking.challenge else ""), "bold")
        breaks = [game.label(name) for name in ranking.placings[0].tie_breaks]
        places = table(
            tr("Place"), tr("Player"), tr("Score"), *breaks, tr("File"), numbers=(0, *range(2, 3 + len(breaks)))
        )
        for each in ranking.placings:
            cells = (each.place, seat_name(each.seat), *each.merit, each.path)
            places.add_row(*(line(str(cell)) for cell in cells), style="bold" if each.place == 1 else "")
        common.out.print(places)
        say(tr("Verified: these games are legal, and have the same definition, options and cards."), "green")
    for path in ranking.unfinished:
        say(tr("Not ranked: {path} is unfinished.", path=path))
    for path, faults in ranking.refused.items():
        say(tr("Not ranked: {path} does not count.", path=path))
        common.show_faults(faults)


def ranking_data(ranking: Ranking) -> dict[str, Any]:
    return {
        "game": ranking.game.name if ranking.game else None,
        "challenge": ranking.challenge,
        "verified": not ranking.refused,
        "ranking": [
            {
                "place": each.place,
                **asdict(each.seat),
                "score": each.score,
                "tie_breaks": each.tie_breaks,
                "file": str(each.path),
            }
            for each in ranking.placings
        ],
        "unfinished": [str(path) for path in ranking.unfinished],
        "refused": [
            {"file": str(path), "faults": [common.fault_data(fault) for fault in faults]}
            for path, faults in ranking.refused.items()
        ],
    }
