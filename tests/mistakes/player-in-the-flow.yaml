format: 1
extends: london
name: Mine
flow:
  new early before rounds:
    do: player.drawn = none
# ^ Nothing is called 'player' here.
#   No one player is meant at this point. Add 'for: player in players'.
