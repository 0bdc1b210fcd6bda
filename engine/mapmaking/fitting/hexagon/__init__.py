"""Fits a real city to a hexagon of triangular cells."""
