"""The list of saved games, and the ranking of a challenge."""

from dataclasses import asdict
from typing import Any

from rich.cells import cell_len

from linework.cli import common
from linework.cli.terminal.replay.log import line, say, seat_name, table
from linework.engine.core.translation import tr, tr_count
from linework.engine.records.ranking import Ranking
from linework.engine.records.save_finder import Summary, saves_folder
from linework.engine.table.wording import title


def show_shelf(games: list[Summary]) -> None:
    if not games:
        say(tr("There are no saved games yet. 'linework play' saves every game as it goes."))
        return
    shelf = table(tr("Name"), tr("Game"), tr("Players"), tr("State"))
    shelf.columns[0].width = min(max(6, *(cell_len(game.name) for game in games)), 30)  # a name is copied whole
    for game in games:
        players = ", ".join(seat.name for seat in game.seats)
        shelf.add_row(line(game.name, "bold cyan"), line(game.title), line(players), line(_state_of(game)))
    common.out.print(shelf)
    say(tr("They are in {folder}, newest first.", folder=saves_folder()))
    say(tr("See one with 'linework replay NAME', or go on with 'linework play --resume NAME'."))


def _state_of(game: Summary) -> str:
    if game.damage:
        return tr("damaged at line {line}", line=game.damage.place.line) if game.damage.place else tr("unreadable")
    if game.scores is None:
        return tr_count("unfinished, {count} move", "unfinished, {count} moves", game.moves)
    return tr("finished: {scores}", scores=", ".join(map(str, game.scores)))


def summary_data(game: Summary) -> dict[str, Any]:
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
        say(title(game) + (f": {ranking.challenge}" if ranking.challenge else ""), "bold")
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
