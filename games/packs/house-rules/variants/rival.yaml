# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: An automated rival
about: The Authority draws on a sheet of its own, with the same cards as you.
rivals:
  new authority:
    name: The Authority
    prefers:
      draw: # it takes the section that best meets these wishes, in order
        new_district: >-
          any(section.to in d.points and not d.points overlaps line.stations for d in map.districts)
        sight: section.to in map.tourist_sites
        river: section in map.river
        room_to_grow: count(section.to.neighbours - line.stations)
