"""Rules that are built as sentences. docs/internals/outline.md says how the parts fit together."""
