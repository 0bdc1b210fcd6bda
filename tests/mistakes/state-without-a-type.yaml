format: 1
extends: london
name: Mine
state:
  players:
    new favourite: none
# ^ This does not say what sort of value is kept here.
#   Write 0, false, 'one of KIND' or 'set of KIND'.
