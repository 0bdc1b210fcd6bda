# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: An early Switch
about: The Switch works from the first turn of a round.
define: {switch_works: true}
flow:
  rounds:
    steps:
      turns:
        steps:
          flip:
            says: >-
              The controller flips a card. If it is the Switch, flip the next one too: the section
              may then start at any station of the line.
actions:
  switch:
    require: {not_too_early: remove}
