# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:ambition
checks:
  More objectives:
    - expect: {count(goals): 3}
  With other numbers:
    options: {more_objectives: 3}
    steps:
      - expect: {count(goals): 5}
