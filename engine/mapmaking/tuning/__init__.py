"""Improves a map by simulated play, towards the aims in its game's `mapmaking` section."""
