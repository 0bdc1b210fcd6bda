# What the small games share: some turns, in each of which every player may rest. Each of them says what is best.
format: 2
name: Turns
players: {min: 1, max: 2}
map: {name: Dot, grid: C S}
options:
  turns: {default: 6, min: 1, max: 9}
  offered: {default: true}
pieces:
  faces:
    each: {pips: 0}
    one: {pips: 1}
    two: {pips: 2}
    three: {pips: 3}
    four: {pips: 4}
    five: {pips: 5}
    six: {pips: 6}
state:
  game: {turn: 0}
  players: {coins: 0, held: 0, die: one of faces}
flow:
  turns:
    until: turn == options.turns
    steps:
      tick: {do: turn += 1}
      move: {ask: players, to: act}
prompts: {act: Go.}
actions:
  rest: {at: act, pass: always}
define:
  ended: turn == options.turns
  pips: player.die.pips
scoring:
  coins: player.coins
