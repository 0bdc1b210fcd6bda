"""`linework replay`: verify, show, review and rank saved games."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from linework.cli import common
from linework.cli.terminal.drawing import Look
from linework.engine.core.translation import choose_language, speak, tr, tr_count
from linework.engine.errors import UsageError
from linework.engine.files.systems import quote

if TYPE_CHECKING:
    from linework.cli.terminal.dialogue import Dialogue
    from linework.engine.core.game.game import State
    from linework.engine.table.replay import Replay

app = typer.Typer()


@app.command("replay")
def replay_command(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="A saved game, by name or path; or several of one challenge."),
    ] = None,
    step: Annotated[bool, typer.Option("--step", help="Step forward and back through the game.")] = False,
    plain: Annotated[bool, typer.Option("--plain", help="Step line by line, not on the full screen.")] = False,
    at: Annotated[int | None, typer.Option(metavar="N", help="The position after N moves.")] = None,
    render: Annotated[Path | None, typer.Option(metavar="OUT", help="Picture it as .svg, .pdf or .png.")] = None,
    check: Annotated[Path | None, typer.Option(metavar="OUT.yaml", help="Write it as a scripted check.")] = None,
    review: Annotated[bool, typer.Option("--review", help="Show where the search bot would have done better.")] = False,
    budget: Annotated[
        str | None, typer.Option(metavar="N|Ns", help="The review's search for each move: iterations, or seconds.")
    ] = None,
    player: Annotated[int | None, typer.Option(metavar="P", help="Whose side to show or review, from 1.")] = None,
    reveal: common.Reveal = False,
    language: common.Language = None,
    force: common.Force = False,
    as_json: common.AsJson = False,
) -> None:
    """Verify and show a saved game, or rank several of one challenge. With no file, list the saved games."""
    of_one = {"--step": step, "--at": at, "--render": render, "--check": check, "--review": review, "--player": player}
    of_one["--reveal"] = reveal
    asked = [name for name, value in of_one.items() if value is not None and value is not False]
    if len(files or ()) != 1 and asked:
        raise UsageError(f"{asked[0]} needs one saved game. 'linework replay' lists them.")
    if step and (as_json or render or check or review):
        raise UsageError("--step does not go with --json, --render, --check or --review.")
    if budget is not None and not review:
        raise UsageError("--budget goes with --review.")
    language = "en" if as_json else language
    speak(choose_language(language))
    if not files or len(files) > 1:
        return _rank(files, as_json) if files else _list(as_json)

    from linework.cli.terminal.replay import positions, printouts
    from linework.engine.records import open_saved
    from linework.engine.records.verifying import verify
    from linework.engine.table.replay import Replay
    from linework.engine.table.table import told_as_spoken

    opened = open_saved(files[0])
    common.speak_for(opened.game, language)
    seat = None if player is None else player - 1
    verdict = verify(opened)
    opened = opened if check or as_json else told_as_spoken(opened)  # a check names things as the game's files do
    replay = Replay.of_saved(opened, seat, reveal)
    moves = replay.length if at is None else at
    if check:
        replay.check_may_know_all(moves, "A check")
    data = printouts.game_data(opened, replay, verdict, moves)
    if render:
        data |= _render(replay, moves, seat, render, force, as_json)
    if check:
        data |= _write_check(replay.after(moves), f"{opened.path.stem} after move {moves}", check, force, as_json)
    if review:
        data |= _review(replay, seat, budget, as_json)
    if as_json:
        common.print_json(data)
    else:
        if step:
            _step(replay, at or 0, seat, plain)
        elif at is not None and not (render or check):
            positions.show_position(replay, moves, seat, _dialogue())
        elif not (render or check or review):
            printouts.show_game(opened, replay)
            printouts.show_verdict(opened, verdict)
        common.show_faults(verdict.faults)
        if opened.damage:
            moves_before = tr_count("{count} move", "{count} moves", replay.length)
            before = tr("The {moves} before the damage can be replayed and resumed.", moves=moves_before)
            common.err.print(before, soft_wrap=True)
    raise typer.Exit(0 if verdict.is_sound else 1)


def _list(as_json: bool) -> None:
    from linework.cli.terminal.replay import printouts
    from linework.engine.records import saved_games

    games = list(saved_games())
    if as_json:
        common.print_json([printouts.summary_data(game) for game in games])
    else:
        printouts.show_saved_games(games)


def _rank(files: list[str], as_json: bool) -> None:
    from linework.cli.terminal.replay import printouts
    from linework.engine.records.ranking import rank

    ranking = rank(files)
    if as_json:
        common.print_json(printouts.ranking_data(ranking))
    else:
        printouts.show_ranking(ranking)
    raise typer.Exit(1 if ranking.refused else 0)


def _dialogue() -> "Dialogue":
    from linework.cli.terminal.dialogue import Dialogue

    return Dialogue(common.out, Look.detect(common.out))


def _step(replay: "Replay", moves: int, seat: int | None, plain: bool) -> None:
    if plain or common.out.is_dumb_terminal or not (sys.stdin.isatty() and sys.stdout.isatty()):
        from linework.cli.terminal.replay.positions import step_by_lines

        step_by_lines(replay, moves, seat, _dialogue())
    else:
        from linework.cli.terminal.replay.stepper import Stepper

        Stepper(replay, moves, seat, Look.detect(common.out)).run()


def _render(replay: "Replay", moves: int, seat: int | None, path: Path, force: bool, as_json: bool) -> dict[str, Any]:
    from linework.cli.commands.render import report_saved
    from linework.engine.pictures import save_position

    saved = save_position(replay.known_after(moves), replay.mover(moves) if seat is None else seat, path, force=force)
    if not as_json:
        report_saved(saved)
    return {"picture": str(path), "missing_characters": saved.missing}


def _write_check(state: "State", name: str, path: Path, force: bool, as_json: bool) -> dict[str, Any]:
    from linework.cli.terminal.replay.printouts import say
    from linework.engine.checks.writer import write_check

    write_check(state, name, path, force=force)
    if not as_json:
        say(f"Wrote {path}. Run it with: linework check {quote(path)}")
    return {"check": str(path)}


def _review(replay: "Replay", seat: int | None, budget: str | None, as_json: bool) -> dict[str, Any]:
    from linework.cli.terminal.replay.printouts import lapse_data, reviewed, show_review

    common.tell_of_backend(replay.game)
    answers = reviewed(replay, seat, budget)
    if not as_json:
        show_review(answers, replay)
    return {"reviewed": len(answers), "review": [lapse_data(each) for each in answers if each]}
