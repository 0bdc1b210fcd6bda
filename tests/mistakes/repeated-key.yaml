format: 1
extends: london
name: Mine
scoring:
  line: {river: 4}
scoring:
# ^ The key 'scoring' is repeated: it is already on line 4.
#   Join the two into one, or give one another name.
  new bonus: 1
