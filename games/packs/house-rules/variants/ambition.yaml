# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: More objectives
about: The shared objectives are in play, and more of them are turned up.
options:
  objectives: true
  new more_objectives: {default: 1, min: 1, max: 3, about: How many more are turned up.}
flow:
  new deal_more after deal_objectives: # a new step, at a chosen spot
    when: options.objectives
    says: Turn up [{options.more_objectives} more objectives|one more objective].
    do: |
      for each in objectives do
        if each.number <= options.more_objectives then goals += draw(spare_objectives)
labels: {more_objectives: Extra objectives}
