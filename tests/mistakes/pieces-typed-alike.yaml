format: 1
extends: london
name: Mine
pieces:
  cards:
    new Street_Joker: {name: Another joker}
# ^ 'street_joker' and 'Street_Joker' are the same when typed in a move.
#   Rename one.
