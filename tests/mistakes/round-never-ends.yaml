format: 1
extends: london
name: Mine
flow:
  rounds:
    steps:
      turns:
        until: turn == 0
# ^ The game has not ended after 10,000 moves.
#   Make sure that the steps of this loop can change its condition.
