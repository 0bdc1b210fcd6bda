"""Pictures of boards and positions, and sheets to print."""
