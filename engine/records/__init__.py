"""Saved games and challenge codes."""

from linework.engine.records.challenges import Challenge, challenge_code, open_challenge
from linework.engine.records.opening import Opened, open_saved
from linework.engine.records.record import Record, Seat
from linework.engine.records.save_finder import Summary, saved_games
from linework.engine.records.saver import Saver

__all__ = [
    "Challenge",
    "Opened",
    "Record",
    "Saver",
    "Seat",
    "Summary",
    "challenge_code",
    "open_challenge",
    "open_saved",
    "saved_games",
]
