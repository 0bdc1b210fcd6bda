"""Typed rules to WebAssembly, for work in bulk. It has no texts and keeps no log."""
