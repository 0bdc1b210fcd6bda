format: 1
extends: london
name: Mine
scoring:
  new bonus: if count(visited) > 20 then 5
# ^ 'count' does not belong here.
#   Write 'VALUE if CONDITION else OTHER_VALUE'.
