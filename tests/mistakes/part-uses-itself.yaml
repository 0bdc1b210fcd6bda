format: 1
extends: london
name: Mine
scoring:
  line:
    river: river * 2
# ^ Nothing is called 'river' here.
#   Did you mean 'map.river'?
