format: 1
extends: london
name: Mine
scoring:
  new bonus: cuont(visited)
# ^ There is no function 'cuont'.
#   Did you mean 'count'?
