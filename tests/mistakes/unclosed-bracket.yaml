format: 1
extends: london
name: Mine
scoring:
  new bonus: 2 * count(visited & map.centre
# ^ The formula stops too soon.
#   A '(' is not closed.
