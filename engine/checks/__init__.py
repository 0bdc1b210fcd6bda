"""Scripted checks: files that play a game, or set up a position, and say what must then be so."""
