format: 1
extends: london
name: Mine
actions:
  draw:
    require:
      new_station:
        else: {section.to} is taken
# ^ YAML reads a leading '{' as the start of a group of keys.
#   Put the whole value in double quotes: "...".
