"""The full-screen mode. Only this package imports Textual."""
