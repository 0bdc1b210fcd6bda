"""Turns a table of points, in CSV or JSON, into the text of a map."""
