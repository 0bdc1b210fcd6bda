"""A Program to something that runs."""
