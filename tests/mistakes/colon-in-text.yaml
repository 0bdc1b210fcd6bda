format: 1
extends: london
name: Mine
prompts:
  turn: Your go: draw a section
# ^ YAML reads ': ' as the end of a key, and this line has a key already.
#   Put the whole value in double quotes: "...". If it is a second key, give it a line of its own.
