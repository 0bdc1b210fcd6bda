"""Lets a plan's bots practise before its games, and says how many games are usual for them."""

from collections.abc import Callable
from threading import Event

from linework.engine.bots import practice_seed, practise
from linework.engine.core.game.game import Game
from linework.engine.simulation.plan import Plan

_STEPS = 1000
_SECONDS_BETWEEN_LOOKS = 0.1
_USUAL_GAMES = 1000
FEWEST_USUAL_GAMES, _MOST_USUAL_GAMES, _PRACTICE_GAMES_A_GAME = 30, 600, 20
"""With these, two versions of a bundled game take a practised bot about half a minute of one core."""


def learners(plan: Plan, numbers: range = range(1, FEWEST_USUAL_GAMES)) -> list[tuple[Game, int]]:
    """The version and the seed of each practice that these games of the plan need."""
    players = plan.versions[0].players
    playing = sorted({each for number in numbers[:FEWEST_USUAL_GAMES] for each in plan.learners_at(number, players)})
    found = (
        (game, practice_seed(spec))
        for version, game in enumerate(plan.versions)
        for learner in playing
        for spec in plan.bots_of(version, learner).values()
    )
    return [(game, seed) for game, seed in dict.fromkeys(found) if seed is not None]


def practise_ahead(plan: Plan, numbers: range, jobs: int, progress: Callable[[str, int, int], None]) -> list[str]:
    """Gives any notes on the practice. With several jobs, that many bots practise at once."""
    shares = dict.fromkeys(learners(plan, numbers), 0.0)
    stopping = Event()

    def show() -> None:
        if any(shares.values()):
            task = "The bot is practising" if len(shares) == 1 else f"{len(shares)} bots are practising"
            progress(task, int(_STEPS * sum(shares.values())), _STEPS * len(shares))

    def note_after(key: tuple[Game, int], then: Callable[[], None]) -> str:
        def advance(share: float) -> None:
            shares[key] = share
            then()

        note = practise(*key, backend=plan.backend, progress=advance).note
        shares[key] = 1.0
        return note

    def stop_if_told() -> None:
        if stopping.is_set():
            raise KeyboardInterrupt

    if min(jobs, len(shares)) < 2:
        return [note for key in shares if (note := note_after(key, show))]
    from concurrent.futures import ThreadPoolExecutor, wait

    with ThreadPoolExecutor(jobs) as threads:  # native code runs without Python's lock
        try:
            notes = [threads.submit(note_after, key, stop_if_told) for key in shares]
            while wait(notes, _SECONDS_BETWEEN_LOOKS).not_done:
                show()
            return [note for each in notes if (note := each.result())]
        finally:
            stopping.set()
            threads.shutdown(cancel_futures=True)


def usual_games(plan: Plan) -> int:
    """Practice is a fixed amount of work, so the games that it got through tell how long one game takes."""
    practised = [practise(game, seed, backend=plan.backend).games for game, seed in learners(plan)]
    if not practised:
        return _USUAL_GAMES
    games = min(practised) // _PRACTICE_GAMES_A_GAME // FEWEST_USUAL_GAMES * FEWEST_USUAL_GAMES
    return min(max(games, FEWEST_USUAL_GAMES), _MOST_USUAL_GAMES)
