format: 1
extends: london
name: Mine
scoring:
  bonus: 5
# ^ There is no 'bonus' in scoring to change.
#   Choose from: line, tourist_sites, interchanges, objective. To add it, write 'new bonus:'.
