format: 1
extends: london
name: Mine
define:
  new big-bonus: 5
# ^ The name 'big-bonus' cannot be used in a formula.
#   Choose another, of letters, digits and '_', not led by a digit.
