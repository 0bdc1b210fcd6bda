format: 1
extends: london
name: Mine
state:
  players:
    new name: 0
# ^ The name 'name' is already in use.
#   Choose another.
