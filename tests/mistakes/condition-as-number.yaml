format: 1
extends: london
name: Mine
scoring:
  new bonus: count(visited) > 20
# ^ This is true or false, but a number is needed here.
#   To score a condition, write '1 if CONDITION else 0'.
