# When to stop. Keep a first roll of 5 or more, and a second of 4 or more, for a mean of 14/3. Both seats are alike.
format: 2
extends: turns.yaml
name: Three rolls
options: {turns: 3}
flow:
  turns:
    steps:
      new throw before move: {for: player in players, do: player.die = roll(faces)}
actions:
  new keep: {at: act, when: player.coins == 0, effect: player.coins = pips}
