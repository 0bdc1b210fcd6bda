# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:weakest
checks:
  The weakest line counts again:
    - play: pass
    - pass_until: the end
    - score: 5 # four lines of 1 x 1, and the weakest again
  With other numbers:
    options: {weakest_again: 3}
    steps:
      - play: pass
      - pass_until: the end
      - score: 7
