# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: No bonus station
about: Completing a line earns no extra station.
actions: {bonus: remove} # with the move gone, nobody is asked
triggers:
  complete_line: {says: A line that reaches an exit is complete.}
