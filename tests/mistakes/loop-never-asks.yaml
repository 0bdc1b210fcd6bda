format: 1
extends: london
name: Mine
flow:
  new stall before rounds:
    until: turn == 5
# ^ The game went through 10,000 steps without asking for a move.
#   Make sure that the steps of this loop can change its condition.
    do: round = 0
