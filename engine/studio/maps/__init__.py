"""A map as things that can be drawn, and the way back to its text."""
