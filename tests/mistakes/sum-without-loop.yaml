format: 1
extends: london
name: Mine
scoring:
  new bonus: sum(visited)
# ^ 'sum' cannot be used like this.
#   Write sum(NUMBER for x in SET).
