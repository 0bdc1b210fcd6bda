format: 1
extends: london
name: Mine
actions:
  circle:
    require:
      new when: {rule: turn > 99, else: Too soon.}
# ^ A requirement cannot be called 'when'.
#   Choose another name
