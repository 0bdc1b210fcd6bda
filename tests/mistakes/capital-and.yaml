format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if turn > 1 AND round > 1 else 0
# ^ 'AND' does not belong here.
#   Write the language's words in lower case.
