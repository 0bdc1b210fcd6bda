format: 1
extends: london
name: Mine
triggers:
  new extra:
    after: draw
    do: section.to.symbol = circle
# ^ This cannot be changed.
#   Only what is declared under 'state' can, and for one owner at a time.
