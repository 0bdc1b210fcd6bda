# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: Short shifts
about: A turn digs fewer tunnels.
options:
  new shift: {default: 2, min: 1, max: 2, about: How many tunnels you dig in a turn.}
define: {tunnels_a_turn: options.shift} # the game's other numbers are under `define` too
labels: {shift: Tunnels in a turn}
