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
    each: {glyph: "★", ascii: "*", colour: "#d9a400", done: progress_of(this.met), needed: goal_of(this.met), at_stake: set of points}
    interchanges: {at_stake: on_lines(2)}
    districts:
      at_stake: set(d for d in map.districts if not d.points & visited).points
    tourist_sites: {at_stake: map.tourist_sites}
    central_district: {at_stake: map.centre}
    thames:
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
    ends: # where this round's line goes on
      when: player.line.sections is not empty
      points: player.line.ends
      style: badge
      colour: "{player.line.pencil.colour}"
      glyph: "{player.line.pencil.glyph}"
    circled: {points: player.lines.circled, style: badge, glyph: "°", ascii: o, label: Circled}

  icons:
    joker:
      of: [underground_joker, street_joker, powers.joker]
      path: >-
        M10 0 h4 v8.5 l7.4 -4.2 l2 3.4 L16 12 l7.4 4.3 l-2 3.4 L14 15.5 V24 h-4 v-8.5 l-7.4 4.2 l-2 -3.4 L8 12 L0.6 7.7
        l2 -3.4 L10 8.5 Z
    switch:
      of: [cards.switch, powers.switch]
      path: M10 24 V14 L4.3 7.2 L1.5 9.6 L1 0 L10.2 2.2 L7.4 4.6 L12 10 L16.6 4.6 L13.8 2.2 L23 0 L22.5 9.6 L19.7 7.2 L14 14 V24 Z
    twice:
      of: double
      path: M0 2 h5 l8 10 l-8 10 h-5 l8 -10 Z m11 0 h5 l8 10 l-8 10 h-5 l8 -10 Z
    circled:
      of: powers.circle
      path: >-
        M0 12 a12 12 0 0 1 24 0 a12 12 0 0 1 -24 0 Z M3 12 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0 Z
        M7 12 a5 5 0 0 1 10 0 a5 5 0 0 1 -10 0 Z
    interchange:
      of: objectives.interchanges
      path: >-
        M4 12 a8 8 0 0 1 16 0 a8 8 0 0 1 -16 0 Z M7.5 12 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0 Z
        M0 10 h5 v4 H0 Z M19 10 h5 v4 h-5 Z M10 0 h4 v5 h-4 Z M10 19 h4 v5 h-4 Z
    districts: {of: objectives.districts, path: M0 0 h11 v11 H0 Z M13 0 h11 v11 H13 Z M0 13 h11 v11 H0 Z M13 13 h11 v11 H13 Z}
    camera:
      of: objectives.tourist_sites
      path: >-
        M0 5 H6 L8 2 h8 l2 3 h6 V21 H0 Z M6.5 12.5 a5.5 5.5 0 0 0 11 0 a5.5 5.5 0 0 0 -11 0 Z
        M9 12.5 a3 3 0 0 1 6 0 a3 3 0 0 1 -6 0 Z
    centre: {of: objectives.central_district, path: M0 0 H24 V24 H0 Z M2.5 2.5 v19 h19 v-19 Z M7 7 H17 V17 H7 Z}
    waves:
      of: objectives.thames
      path: >-
        M0 3 q3 -4 6 0 t6 0 t6 0 t6 0 v4 q-3 4 -6 0 t-6 0 t-6 0 t-6 0 Z
        M0 12 q3 -4 6 0 t6 0 t6 0 t6 0 v4 q-3 4 -6 0 t-6 0 t-6 0 t-6 0 Z
