# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Sections may cross
about: Your sections may cross each other anywhere.
actions:
  draw:
    require: {no_crossing: remove} # any requirement can be removed by its name
