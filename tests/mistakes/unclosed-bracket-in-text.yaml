format: 1
extends: london
name: Mine
prompts:
  turn: Draw on the {line line
# ^ This '{' has no partner.
#   To show one, write '{{'.
