"""What tells an author about a game: its faults, its reference, and where a value comes from."""
