format: 1
extends: london
name: Mine
scoring:
  new bonus: count(visted)
# ^ Nothing is called 'visted' here.
#   Did you mean 'visited'?
