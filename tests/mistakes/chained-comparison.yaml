format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if 1 < round < 4 else 0
# ^ '<' does not belong here.
#   Compare two things at a time, and join the comparisons with 'and'.
