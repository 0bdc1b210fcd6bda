format: 1
extends: london
name: Mine
triggers:
  new extra:
    after: draw
    do: player.bonus += 1
# ^ This is one of the players, which has no 'bonus'.
#   Choose from: line, order, drawn, name, number. To keep a new value, declare it under 'state'.
