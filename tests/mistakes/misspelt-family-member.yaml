format: 1
extends: london
name: Mine
pieces:
  cards:
    street_sqare: {copies: 2}
# ^ There is no 'street_sqare' among the cards.
#   Did you mean 'street_square'? To add it, write 'new street_sqare:'.
