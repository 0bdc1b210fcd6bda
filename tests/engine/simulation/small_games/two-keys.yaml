# A payoff that takes two losing moves. Without the keys the best is 6, and with both it is 4 - 6 + 20 = 18.
format: 2
extends: turns.yaml
name: Two keys
actions:
  new work: {at: act, effect: player.coins += 1}
  new key: {at: act, when: options.offered and (turn == 1 or turn == 3), effect: player.coins -= 3; player.held += 1}
flow:
  new unlock: {for: player in players, when: player.held == 2, do: player.coins += 20}
