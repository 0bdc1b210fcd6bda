format: 1
extends: london
name: Mine
triggers:
  new extra:
    after: drew
# ^ There is no action 'drew'.
#   Did you mean 'draw'?
    do: line.spent = true
