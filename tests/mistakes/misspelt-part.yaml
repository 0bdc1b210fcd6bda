format: 1
extends: london
name: Mine
scoring:
  line:
    rivr: 4
# ^ There is no 'rivr' in scoring.line to change.
#   Did you mean 'river'? To add it, write 'new rivr:'.
