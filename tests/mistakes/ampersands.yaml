format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if turn > 1 && round > 1 else 0
# ^ '&' does not belong here.
#   Write 'and' in place of '&&'.
