# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:central-start
checks:
  Start in the middle:
    - play: pass
    - expect: {line.ends: [F4]}
