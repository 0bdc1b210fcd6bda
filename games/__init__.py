"""Bundled games, maps, variants, packs and checks."""
