format: 1
extends: london
name: Mine
scoring:
  new bonus: 2 x count(visited)
# ^ 'x' does not belong here.
#   Write '*' to multiply.
