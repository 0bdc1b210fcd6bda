format: 1
extends: london
name: Mine
scoring:
  new line: 5
# ^ 'line' is not new: it is there already
#   To change it, take out the 'new'. To add another, choose another name.
