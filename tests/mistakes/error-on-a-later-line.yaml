format: 1
extends: metromania
name: Mine
actions:
  station:
    effect: |
      stations += point
      player.points += point.wroth
# ^ This is one of the points, which has no 'wroth'.
#   Did you mean 'worth'?
