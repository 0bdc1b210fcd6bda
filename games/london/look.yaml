# yaml-language-server: $schema=../../schemas/variant.json
# How the game is shown. Nothing here changes the rules.
format: 1

pieces:
  cards:
    each: {colour: "{'#8c1d4f' if this.underground else '#8fc7f2'}"} # dark and light, to differ in grey too
    underground_joker: {glyph: "✱", ascii: "*"}
    street_joker: {glyph: "✱", ascii: "*"}
    switch: {glyph: "⋔", ascii: "Y"}
  objectives:
    each: {glyph: "★", ascii: "*", colour: "#d9a400"}
  powers:
    each: {colour: "#9d5bd2"}
    double: {glyph: "2"}
    joker: {glyph: "✱"}
    switch: {glyph: "⋔"}
    circle: {glyph: "○"}

texts:
  an_end: an end
  a_station: a station
  with_switch: " + Switch"
  used: " (used)"

labels:
  line: Line
  districts: Districts
  busiest: Most in one district
  river: River
  tourist_sites: Tourist sites
  visits: Visits
  interchanges: Interchanges
  two_lines: On two lines
  three_lines: On three lines
  four_lines: On four lines
  objective: Objective

display:
  cards:
    deck: cards
    objectives: objectives if options.objectives else none
    powers: powers if options.powers else none
  sheet:
    paid_by: {objectives: objective}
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
  panels:
    round:
      label: Round
      when: round > 0
      text: "{round} of {count(pencils)}, turn {turn}, {line} pencil"
    controller: {label: Controller, when: round > 0 and not solo, text: "{controller}"}
    card:
      label: Card
      when: card
      text: "{card.symbol.glyph if card.symbol else card.glyph} {card}{texts.with_switch if switched else ''}"
    underground_left:
      label: Underground cards left
      for: underground in set(c for c in deck if c.underground)
      text: "{underground.symbol.glyph if underground.symbol else underground.glyph}"
    others_left:
      label: Other cards left
      for: street in set(c for c in deck if not c.underground)
      text: "{street.symbol.glyph if street.symbol else street.glyph}"
    objectives: {label: Objectives, when: goals, text: "{goals}"}
    power:
      label: Power
      when: line.pencil.power
      text: "{line.pencil.power}{texts.used if line.spent else ''}: {line.pencil.power.text}"
    powers:
      label: Powers
      when: options.powers and round == 0
      for: pencil in pencils
      text: "{pencil}: {pencil.power}"
