format: 1
extends: london
name: Mine
triggers:
  new extra:
    after: draw
    do: if switched line.spent = true
# ^ 'line' does not belong here.
#   Write 'if CONDITION then EFFECT'.
