"""Rules that are built as sentences. docs/internals/sentences.md says how the parts fit together."""
