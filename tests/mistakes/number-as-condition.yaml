format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if count(visited) else 0
# ^ This is a number, but true or false is needed here.
#   Compare it with something, as in '... > 0'.
