# An engine. Building k mills and then selling gives (1 + k) * (8 - k), which is at most 20. With no mill it is 8.
format: 2
extends: turns.yaml
name: Mills
options: {turns: 8}
actions:
  new sell: {at: act, effect: player.coins += 1 + player.held}
  new build: {at: act, when: options.offered, effect: player.held += 1}
