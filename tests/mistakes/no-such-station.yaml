format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if D1 in visited else 0
# ^ Nothing is called 'D1' here.
#   Did you mean 'D10'?
