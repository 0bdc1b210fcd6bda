# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:short-game
checks:
  A short game:
    - pass_until: the end
    - score: 2
  With other numbers:
    options: {rounds: 3}
    steps:
      - pass_until: the end
      - score: 3
  Pencils are chosen only for the rounds that are played:
    options: {rounds: 1}
    steps:
      - play: pencil blue
      - expect: {round: 1}
      - pass_until: the end
      - score: 1
