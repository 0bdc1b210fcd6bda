"""Holds each bundled game and variant that came after the first release to the edition of its rules.

`python tests/formats/test_editions.py` records those that editions.json lacks. If a test here fails, the rules have
changed: raise the file's `edition`, and record again. test_released.py does the same for the first release.
"""

import json
import sys
from pathlib import Path
from random import Random

import pytest

sys.path.insert(0, str(Path(__file__).parents[1]))

from promises import first_games, position_of
from support import sampled

import linework
from linework.engine.core.source.library import house_rules
from linework.engine.core.source.reader import read_document

GAMES = Path(__file__).parents[2] / "games"
RECORDINGS = Path(__file__).with_name("editions.json")
FILES = sorted([*GAMES.glob("*.yaml"), *GAMES.glob("variants/*.yaml")])
LATER = [path for path in FILES if path.relative_to(GAMES).as_posix() not in first_games()]
HOUSE_RULES = {rule.path: rule.name for rule in house_rules()}


def name_of(path):
    return HOUSE_RULES.get(path, path.stem)


def key_of(path):
    return f"{name_of(path)} {read_document(path).text('edition', '1')}"


def played(name):
    """Random games at the fewest and the most players: for each move, a digest of the legal moves and the scores.

    The house rules are many, so each gets one game.
    """
    counts, games = linework.load(name).player_counts, []
    for players in counts[:2][-1:] if name in HOUSE_RULES.values() else dict.fromkeys((counts[0], counts[-1])):
        state, random, positions = linework.load(name, players=players).start(players), Random(players), []
        while not state.is_over:
            positions.append(position_of(state, seat := state.to_act[0]))
            moves = state.legal_moves(seat)
            active = [move for move in moves if not move.is_pass]
            state.play(random.choice(active if active and random.random() < 0.9 else moves), seat)
        games.append(f"{' '.join(positions)} {state.scores} {state.winners}")
    return games


@pytest.mark.parametrize("path", sorted(GAMES.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_bundled_game_declares_its_edition(path):
    assert read_document(path).text("edition").isdigit()


@pytest.mark.parametrize("path", [*LATER, *sampled(list(HOUSE_RULES), every=14)], ids=lambda path: path.stem)
def test_it_plays_as_its_edition_was_recorded(path):
    recorded = json.loads(RECORDINGS.read_text(encoding="utf-8"))
    assert key_of(path) in recorded, "run: python tests/formats/test_editions.py"
    assert played(name_of(path)) == recorded[key_of(path)], "its rules have changed, so raise its 'edition'"


if __name__ == "__main__":
    known = json.loads(RECORDINGS.read_text(encoding="utf-8")) if RECORDINGS.exists() else {}
    now = {key_of(path): known.get(key_of(path)) or played(name_of(path)) for path in (*LATER, *HOUSE_RULES)}
    RECORDINGS.write_text(json.dumps(now, indent=1) + "\n", encoding="utf-8")
