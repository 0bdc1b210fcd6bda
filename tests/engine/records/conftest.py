from functools import cache
from pathlib import Path
from random import Random

import pytest
from support import ROOT

import linework
from linework.engine.records import Record, Saver, Seat, challenge_code

ROPEWAYS = ROOT / "tests" / "formats" / "format1" / "game.yaml"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@cache
def _game(name, players, options):
    return linework.load(ROPEWAYS if name == "ropeways" else name, players=players, options=dict(options))


class Table:
    """Plays and saves seeded games. `ropeways` is a small one with secret hands and simultaneous turns."""

    @staticmethod
    def game(name="ropeways", players=None, **options):
        return _game(name, players, tuple(options.items()))

    @staticmethod
    def play(state, moves=10_000, luck=1):
        """Random moves, in any order of seats. Returns the state before each."""
        random, before = Random(luck), []
        while not state.is_over and len(before) < moves:
            if state.chance:
                state.supply(random.choice(state.chance.options) if state.chance.hand_size is None else None)
                continue
            before.append(state.copy())
            seat = random.choice(state.to_act)
            state.play(random.choice(state.legal_moves(seat)), seat)
        return before

    @staticmethod
    def record(state, **more):
        return Record.of(state, [Seat(name) for name in state.names], **more)

    def saved(self, file="game.yaml", game=None, moves=10_000, seed=7, luck=1, names=(), challenge=True, manual=False):
        game = game or self.game(players=2)
        state = game.start(seed, names=names, manual=manual)
        self.play(state, moves, luck)
        code = challenge_code(game, seed) if challenge and not manual else None
        assert Saver(Path(file)).save(self.record(state, challenge=code, manual=manual)) is None
        return state

    @staticmethod
    def edit(file, old, new):
        text = Path(file).read_text(encoding="utf-8")
        assert old in text
        Path(file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return text[: text.index(old)].count("\n") + 1


@pytest.fixture
def table():
    return Table()
