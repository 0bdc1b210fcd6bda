# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Branch at any time
about: Every card works as if the Switch had come with it.
actions:
  draw:
    define: {branching: true}
    require:
      from_an_end: {says: It starts at any station of the line.}
