"""A definition and a board to a Program."""
