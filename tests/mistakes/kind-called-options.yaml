format: 1
extends: london
name: Mine
pieces:
  new options: {extra_turn: {}}
# ^ 'options' has a meaning of its own.
#   Give these pieces another name.
