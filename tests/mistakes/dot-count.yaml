format: 1
extends: london
name: Mine
scoring:
  new bonus: visited.count
# ^ A set has no 'count'.
#   To get its size, write count(...).
