format: 1
extends: london
name: Mine
scoring:
  new bonus: count(visited & map.center)
# ^ The map London has no 'center'.
#   Did you mean 'centre'?
