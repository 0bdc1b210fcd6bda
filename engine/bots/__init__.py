"""Bots that play any definition from one player's view."""

from linework.engine.bots.base import Bot, BotError
from linework.engine.bots.search import Ranked, rank_moves
from linework.engine.bots.specs import BUILT_IN, make_bot

__all__ = ["BUILT_IN", "Bot", "BotError", "Ranked", "make_bot", "rank_moves"]
