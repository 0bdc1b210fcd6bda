"""Fits a real city to a network of routes, whose stations stand on no grid."""
