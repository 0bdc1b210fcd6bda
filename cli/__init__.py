"""Commands and terminal views. Holds no rule."""
