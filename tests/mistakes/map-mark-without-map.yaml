format: 1
extends: london
name: Mine
scoring:
  new bonus: count(visited & centre)
# ^ Nothing is called 'centre' here.
#   Did you mean 'map.centre'?
