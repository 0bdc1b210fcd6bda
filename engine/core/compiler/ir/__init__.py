"""The intermediate representation: a small typed tree that every back end translates. See docs/internals/ir.md."""
