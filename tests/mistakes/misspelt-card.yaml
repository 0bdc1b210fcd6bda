format: 1
extends: london
name: Mine
pieces:
  cards:
    street_circel: remove
# ^ There is no 'street_circel' among the cards.
#   Did you mean 'street_circle'?
