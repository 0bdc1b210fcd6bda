"""Map files to boards with their geometry worked out."""
