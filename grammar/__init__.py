"""The grammar of the formula language."""
