format: 1
extends: london
name: Mine
scoring:
  new bonus: circle.number
# ^ 'circle' could mean several things.
#   Write symbols.circle or powers.circle.
