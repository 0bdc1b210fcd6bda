# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: Both lines from the start
about: You may dig your second line on your first turn.
actions:
  dig:
    require: {first_line_first: remove}
