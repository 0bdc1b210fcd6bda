# yaml-language-server: $schema=../../schemas/variant.json
# How the board and the pieces look. Nothing here changes the rules.
format: 2

pieces:
  cards:
    each: {colour: "{'#8c1d4f' if this.underground else '#8fc7f2'}"} # dark and light, to differ in grey too
    underground_joker: {glyph: "✱", ascii: "*"}
    street_joker: {glyph: "✱", ascii: "*"}
    switch: {glyph: "⋔", ascii: "Y"}
  pencils:
    each: {colour: "{this}"} # unless the map gives one, a pencil called red is red
  lines:
    each: {glyph: "{this.pencil.glyph}", colour: "{this.pencil.colour}"}
  objectives:
    each: {glyph: "★", ascii: "*", colour: "#d9a400", done: 0, needed: 0, at_stake: set of points}
    interchanges: {done: count(on_lines(2)), needed: 8, at_stake: on_lines(2)}
    districts:
      done: count(d for d in map.districts if d.points & visited)
      needed: count(map.districts)
      at_stake: set(d for d in map.districts if not d.points & visited).points
    tourist_sites: {done: count(map.tourist_sites & visited), needed: count(map.tourist_sites), at_stake: map.tourist_sites}
    central_district: {done: count(map.centre & visited), needed: count(map.centre), at_stake: map.centre}
    thames:
      done: sum(count(l.sections & map.river) for l in player.lines)
      needed: 6
      at_stake: (player.drawn & map.river).points
  powers:
    each: {colour: "#9d5bd2"}
    double: {glyph: "2"}
    joker: {glyph: "✱"}
    switch: {glyph: "⋔"}
    circle: {glyph: "○"}

display:
  layers:
    river: {links: map.river, style: dashed, border: river, glyph: "~", colour: "#7fb8e0", label: Under the river}
    tourist_sites:
      when: options.tourist_sites or options.objectives
      points: map.tourist_sites
      style: ring
      colour: "#d9a400"
      label: Tourist site
    departures:
      for: pencil in pencils
      points: pencil.departure
      style: glyph
      colour: "{pencil.colour}"
    unstarted: # so that a departure is not known by its colour alone
      for: l in player.lines if not l.sections
      points: l.pencil.departure
      style: badge
      colour: "{l.pencil.colour}"
      glyph: "{l.pencil.glyph}"
      label: "{l}"
    lines:
      for: l in player.lines
      links: l.sections
      colour: "{l.pencil.colour}"
      glyph: "{l.pencil.glyph}"
      label: "{l}"
    circled: {points: player.lines.circled, style: badge, glyph: "°", ascii: o, label: Circled}
