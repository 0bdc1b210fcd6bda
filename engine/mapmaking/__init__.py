"""Makes maps from other people's files."""
