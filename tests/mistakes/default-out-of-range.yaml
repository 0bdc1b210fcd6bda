format: 1
extends: london
name: Mine
options:
  new rounds: {default: 5, min: 1, max: 4}
# ^ The default is not between 'min' and 'max'.
#   Change one of them.
