format: 1
extends: london
name: Mine
scoring:
  new bonus:
    for: each line
# ^ 'line' does not belong here.
#   Write 'NAME in SET', as in 'p in players'.
    total: 1
