format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if options.power else 0
# ^ There is no option 'power'.
#   Did you mean 'powers'?
