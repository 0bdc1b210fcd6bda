# Whoever takes the last stone wins. The first player can always win, unless the pile is a multiple of 4.
format: 2
name: Nim
players: {min: 2, max: 2}
map: {name: Dot, grid: C S}
options:
  pile: {default: 10, min: 1, max: 20}
state:
  game: {taken: 0}
  players: {won: 0}
flow:
  turns:
    in_turn: players
    until: taken == options.pile
    steps:
      move: {ask: player, to: act}
prompts: {act: Go.}
actions:
  take:
    at: act
    choose: {stones: 1 to 3}
    require:
      enough: {rule: taken + stones <= options.pile, else: There are too few.}
    effect: |
      taken += stones
      if taken == options.pile then player.won = 1
scoring: {won: player.won}
