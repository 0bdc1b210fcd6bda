"""Edits maps and rules for someone who does not write YAML. The files stay the truth."""
