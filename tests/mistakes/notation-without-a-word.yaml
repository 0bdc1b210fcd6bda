format: 1
extends: london
name: Mine
actions:
  circle:
    choose: {station: {optional: true}}
    notation: "{station}"
# ^ With nothing chosen, there would be nothing to type.
#   Add a word
