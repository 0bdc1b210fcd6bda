format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if count(visited) = 20 else 0
# ^ '=' does not belong here.
#   Write '==' to compare. Only an effect can change something.
