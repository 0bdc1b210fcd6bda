format: 1
extends: london
name: Mine
scorring:
# ^ 'scorring' is not a key that can stand here.
#   Did you mean 'scoring'?
  line: {river: 4}
