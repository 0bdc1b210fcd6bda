format: 1
extends: london
name: Mine
pieces:
  cards:
    street_joker: {undergound: true}
# ^ No rule reads the 'undergound' of the cards.
#   Did you mean 'underground'?
