# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: One shared map
about: The players draw in turn, and may not cross or repeat each other's sections.
flow:
  rounds:
    steps:
      turns:
        steps:
          draw:
            says: Starting with the controller, each player in turn draws one section, or passes.
            in_turn: players
            starting_with: controller
            ask: player
actions:
  draw:
    require:
      not_drawn:
        says: It may not run where anyone has drawn already.
        rule: not section.both_ways overlaps players.drawn
        else: "{section} is already drawn."
      no_crossing:
        says: It may not cross anyone's sections, except at a station.
        rule: not section.crossing overlaps players.drawn
        else: "{section} would cross {section.crossing & players.drawn}."
display:
  layers:
    lines: {for: l in lines if l.sections, label: "{l.owner}: {l}"}
