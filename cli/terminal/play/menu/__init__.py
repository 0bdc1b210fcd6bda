"""A bare `linework play`: choosing the game, the map, the options and the seats."""
