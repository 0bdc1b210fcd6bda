format: 1
extends: london
name: Mine
scoring:
  new bonus: 99999999999999999999
# ^ This number is beyond the limit of 1,000,000,000,000,000.
#   Use smaller numbers.
