"""A bot of another installed release of Linework, as a rival. That release's Python runs this file."""

import json
import subprocess
import sys

import linework


class OtherRelease:
    """Plays two-player games that have no simultaneous turns. It is told the seed, but its bot sees only a view."""

    def __init__(self, python: str, game: str, spec: str) -> None:
        command = [python, __file__, game, spec]
        self._child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, start_new_session=True
        )

    def move_in(self, state: linework.State, player: int) -> linework.Move:
        assert self._child.stdin is not None and self._child.stdout is not None
        moves = [event.text for event in state.history() if event.kind == "move"]
        print(json.dumps([state.seed, moves]), file=self._child.stdin, flush=True)
        return state.find_move(self._child.stdout.readline().strip(), player)


def serve(name: str, spec: str) -> None:
    game, state, made = linework.load(name, players=2), None, 0
    for line in sys.stdin:
        seed, moves = json.loads(line)
        if state is None or seed != state.seed or len(moves) < made:
            state, made, bot = game.start(seed), 0, linework.make_bot(spec, seed)
        for move in moves[made:]:
            state.play(move)
        made = len(moves)
        print(bot.choose(state.view()), flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
