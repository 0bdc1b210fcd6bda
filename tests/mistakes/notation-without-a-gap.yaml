format: 1
extends: london
name: Mine
actions:
  circle:
    notation: circle({station})
# ^ This choice runs into what stands next to it.
#   Put a space
