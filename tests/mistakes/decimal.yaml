format: 1
extends: london
name: Mine
scoring:
  new bonus: 1.5 * count(visited)
# ^ '1.5' does not belong here.
#   Numbers are whole. For a half, multiply first and then divide by 2.
