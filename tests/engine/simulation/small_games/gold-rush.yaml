# A dominant move. Gold gives 18, and a player who does without it gets 6.
format: 2
extends: turns.yaml
name: Gold rush
actions:
  new gold: {at: act, effect: player.coins += 3}
  new stone: {at: act, effect: player.coins += 1}
