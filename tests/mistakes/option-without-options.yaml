format: 1
extends: london
name: Mine
scoring:
  new bonus: 5 if tourist_sites else 0
# ^ 'tourist_sites' is one of the objectives, not a condition.
#   Did you mean 'options.tourist_sites'?
