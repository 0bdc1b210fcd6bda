format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if count(visited) > 20
# ^ The formula stops too soon.
#   Write 'VALUE if CONDITION else OTHER_VALUE'.
