format: 1
extends: london
name: Mine
scoring:
  new bonus: 2 count(visited)
# ^ 'count' does not belong here.
#   An operator such as '+', '*' or 'and' is missing before it.
