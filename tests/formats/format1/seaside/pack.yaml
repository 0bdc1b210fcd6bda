format: 1
name: seaside
version: 1.0
author: The Linework project
licence: CC0-1.0
about: A small map, and a rule for it.
play: busy
