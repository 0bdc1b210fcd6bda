"""A static site: `building` writes it, and the rest runs in it, under Pyodide."""
