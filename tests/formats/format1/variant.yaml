format: 1
extends: game.yaml
name: Ropeways in summer
options:
  rounds: {default: 5}
scoring:
  masts: 2 * count(masts)
  peaks: remove
