"""Formula text to typed trees."""
