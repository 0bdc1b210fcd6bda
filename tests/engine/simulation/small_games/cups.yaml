# Pure luck, though there is a choice. Either cup pays 3.5 on average.
format: 2
extends: turns.yaml
name: Cups
options: {turns: 1}
actions:
  rest: remove
  new left: {at: act, effect: player.held = 1}
  new right: {at: act, effect: player.held = 2}
flow:
  new lift:
    for: player in players
    do: |
      player.die = roll(faces)
      player.coins = pips if player.held == 1 else 7 - pips
