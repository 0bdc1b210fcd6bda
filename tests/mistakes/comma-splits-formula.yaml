format: 1
extends: london
name: Mine
scoring:
  line: {river: max(2, count(line.sections))}
# ^ Inside {...} or [...], a comma ends the value, so this formula is cut in two.
#   Put the whole value in double quotes: "...".
