format: 1
extends: london
name: Mine
state:
  new player:
# ^ There is no kind 'player' to own this state.
#   Did you mean 'players'?
    bonus: 0
