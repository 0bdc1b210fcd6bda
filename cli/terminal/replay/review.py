"""The turns where the search bot would have done clearly better."""

from dataclasses import asdict
from typing import Any

from rich.progress import track

from linework.cli import common
from linework.cli.terminal.replay.log import line, say, table
from linework.engine.core.errors import UsageError
from linework.engine.core.game.state import State
from linework.engine.core.translation import tr, tr_count
from linework.engine.records.review import Lapse, review
from linework.engine.records.watching import Watching
from linework.engine.table.words import glossary_of


def reviewed(watching: Watching, budget: str | None) -> list[Lapse | None]:
    """An answer for each move of the seat that was asked for; else of the people; else of the bots."""
    opened = watching.opened
    if watching.misses_something and watching.seat is None:
        raise UsageError("A review would give away this unfinished game's secrets. Add --player N or --reveal.")
    people = [number for number, seat in enumerate(opened.seats) if seat.bot is None] or range(len(opened.seats))
    players = people if watching.seat is None else [watching.seat]
    total = sum(move.player in players for move in opened.moves)
    answers = review(opened, players, budget)
    quiet = not common.err.is_terminal
    return list(track(answers, tr("Reviewing"), total, console=common.err, transient=True, disable=quiet))


def show_review(answers: list[Lapse | None], state: State) -> None:
    names, shown = state.names, glossary_of(state.game).shown
    lapses, moves = [each for each in answers if each], tr_count("{count} move", "{count} moves", len(answers))
    if not lapses:
        say(tr("In {moves}, the search bot found nothing clearly better.", moves=moves))
        return
    say(
        tr("The search bot would have done clearly better at {some} of {moves}:", some=len(lapses), moves=moves), "bold"
    )
    listed = table(tr("Move"), tr("Player"), tr("Played"), tr("Better"), tr("Points gained"), numbers=(0, 4))
    for each in lapses:
        cells = (
            str(each.number),
            names[each.player],
            shown(each.played),
            shown(each.better),
            f"{each.gain:.1f} ± {each.margin:.1f}",
        )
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
