# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:long-lines
checks:
  A prize for long lines:
    - play: pass
    - force: D3-D2-B2-A1-B1-C1-E1-F1
    - score: 12 # three districts, with four stations in the North
    - force: F1-H1
    - score: 21 # four districts, and 5 for the eighth section
  With other numbers:
    options: {long_line: 7, long_line_prize: 1}
    steps:
      - play: pass
      - force: D3-D2-B2-A1-B1-C1-E1-F1
      - score: 13
      - force: F1-H1
      - score: 17
