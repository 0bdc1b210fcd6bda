format: 1
extends: london
name: Mine
prompts:
  turn: Draw on the {lnie} line
# ^ Nothing is called 'lnie' here.
#   Did you mean 'line'?
