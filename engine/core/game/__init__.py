"""Games, states, moves and views."""
