format: 1
extends: london
name: Mine
labels:
  rivre: Thames
# ^ Nothing is called 'rivre'.
#   Did you mean 'river'?
