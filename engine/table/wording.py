"""What every face says about a game in the same words. The texts are plain, and not yet safe to print."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from linework.engine.core.game.sheets import ScoreSheet, side_by_side
from linework.engine.core.translation import all_of, tr

if TYPE_CHECKING:
    from linework.engine.core.game.game import Chance, Game, Readable, State


def teams(game: "Game") -> list[str]:
    """For each seat, its team's name, or nothing."""
    named = {seat: game.label(team.name) for team in game.program.teams for seat in team.seats}
    return [named.get(seat, "") for seat in range(game.players)]


def changed_options(game: "Game") -> list[str]:
    """The options that are not as usual, as NAME=VALUE."""
    return [f"{name}={str(value).lower()}" for name, value in game.changed_options.items()]


def heading(game: "Game") -> str:
    """With the options that are not as usual, by their labels."""
    changed = [
        game.label(name) + ("" if value is True else ": " + (tr("no") if value is False else str(value)))
        for name, value in game.changed_options.items()
    ]
    return ", ".join([game.title, *changed])


def standing(names: Sequence[str], scores: Sequence[int | str]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def total_of(sheet: ScoreSheet) -> str:
    """With a sign if some of it is unknown."""
    return f"{sheet.total}+?" if any(row.unknown for row in sheet.rows) else str(sheet.total)


def totals(names: Sequence[str], sheets: Sequence[ScoreSheet]) -> str:
    return standing(names, side_by_side(sheets)) if len(sheets) > 1 else total_of(sheets[0])


def known_standing(position: "Readable") -> str:
    """Every player's score, as far as it is known in this position."""
    sheets = [position.score_sheet(seat) for seat in range(position.game.players)]
    return standing(position.names, side_by_side(sheets))


def chance_question(game: "Game", chance: "Chance") -> str:
    if chance.hand_size is None:
        return tr("{pile}: which one came up?", pile=game.label(chance.name))
    return tr(
        "Type the {players} hands of {size} as dealt, in seat order, with / between hands.",
        players=game.players,
        size=chance.hand_size,
    )


def ranking(state: "State") -> list[int]:
    """The seats, best first."""
    scores, winners = state.scores, state.winners
    return sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))


def result(state: "State") -> list[str]:
    """Who has won and with what, or how the scores stand if the game is not over."""
    names, scores, winners, ranked = state.names, state.scores, state.winners, ranking(state)
    listed = standing([names[seat] for seat in ranked], [scores[seat] for seat in ranked])
    if not state.is_over:
        return [tr("The game is not over. Scores so far: {scores}.", scores=listed)]
    if len(names) == 1:
        return [tr("Game over. Final score: {score}.", score=scores[0])]
    who, tied = all_of(names[seat] for seat in winners), scores.count(max(scores)) > len(winners)
    if len(winners) == 1:
        verdict = tr("{who} wins on the tie-break.", who=who) if tied else tr("{who} wins.", who=who)
    elif winners in state.game.teams:
        verdict = tr("{who} win on the tie-break.", who=who) if tied else tr("{who} win.", who=who)
    else:
        verdict = tr("{who} share the win on the tie-break.", who=who) if tied else tr("{who} share the win.", who=who)
    return [tr("Game over.") + " " + verdict, tr("Final scores: {scores}.", scores=listed)]
