format: 1
extends: london
name: Mine
actions:
  circle:
    notation: circle
# ^ The notation leaves out the choice 'station'.
#   Add {station}.
