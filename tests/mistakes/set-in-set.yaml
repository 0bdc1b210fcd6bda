format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if map.centre in visited else 0
# ^ This is a set of points, but 'in' asks about just one.
#   Write 'A overlaps B' to ask if they share any, or 'A within B' to ask if B has them all.
