"""What `linework replay` shows."""
