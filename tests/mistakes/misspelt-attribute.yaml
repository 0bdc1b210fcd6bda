format: 1
extends: london
name: Mine
scoring:
  new bonus: count(player.lines.staions)
# ^ The lines have no 'staions'.
#   Did you mean 'stations'?
