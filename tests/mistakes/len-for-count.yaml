format: 1
extends: london
name: Mine
scoring:
  new bonus: len(visited)
# ^ There is no function 'len'.
#   Did you mean 'count'?
