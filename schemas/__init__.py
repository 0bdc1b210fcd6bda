"""JSON Schemas for every kind of file that users write."""
