format: 1
extends: london
name: Mine
triggers:
  new extra:
    after: draw
    do: offer(secnd)
# ^ There is no prompt 'secnd'.
#   Did you mean 'second'?
