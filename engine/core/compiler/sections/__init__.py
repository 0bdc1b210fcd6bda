"""A definition and a board to typed rules."""
