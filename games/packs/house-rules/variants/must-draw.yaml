# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Draw if you can
about: You may pass only when you have no other move.
actions:
  pass: {pass: when stuck, else: You must draw if you can.}
