format: 1
extends: london
name: Mine
scoring:
  new bonus: count(on_lines)
# ^ Nothing is called 'on_lines' here.
#   Write on_lines(number).
