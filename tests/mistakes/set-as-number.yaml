format: 1
extends: london
name: Mine
scoring:
  new bonus: 2 * visited
# ^ This is a set of points, but a number is needed here.
#   To get its size, write count(...).
