format: 1
extends: london
name: Mine
scoring:
  new bonus: 100 / count(player.drawn)
# ^ This divides by zero.
#   Guard it, as in 'a / b if b > 0 else 0'.
