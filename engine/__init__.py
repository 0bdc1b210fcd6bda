"""Loads, checks and plays any definition. Knows no game and prints nothing."""
