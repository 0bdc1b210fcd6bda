"""YAML text to merged, schema-checked nodes that remember their place."""
