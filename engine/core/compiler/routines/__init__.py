"""The engine's own work in a game, written in the IR: turns, chance and secrets."""
