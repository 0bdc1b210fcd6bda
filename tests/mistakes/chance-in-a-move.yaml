format: 1
extends: london
name: Mine
triggers:
  new extra:
    after: draw
    do: card = draw(deck)
# ^ Chance belongs in 'flow', not in a move.
#   Note it in 'state', and add a step for it.
