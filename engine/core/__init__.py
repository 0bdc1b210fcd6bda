"""The pipeline: source, board, compiler, back ends, game."""
