# A late payoff. Foraging throughout gives 12. Planting first gives -4 + 10 + 30 = 36.
format: 2
extends: turns.yaml
name: Orchard
actions:
  new forage: {at: act, effect: player.coins += 2}
  new plant: {at: act, when: options.offered and turn == 1, effect: player.coins -= 4; player.held = 1}
flow:
  new harvest: {for: player in players, do: player.coins += 30 * player.held}
