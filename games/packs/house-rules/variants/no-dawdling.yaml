# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Passing costs points
about: You lose points each time that you pass, or decline a power.
options:
  new pass_cost: {default: 1, min: 1, max: 5, about: The points that each pass costs.}
state: # new state remembers the passes, and a trigger counts them
  players: {new passes: 0}
triggers:
  new count_passes:
    says: Keep count of your passes.
    after: pass
    do: player.passes += 1
scoring:
  new passes:
    says: Lose {options.pass_cost} for each pass.
    total: -options.pass_cost * player.passes
labels: {passes: Passes, pass_cost: Cost of a pass}
