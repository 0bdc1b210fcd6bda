# yaml-language-server: $schema=../../schemas/variant.json
# What a player reads beside the board. Nothing here changes the rules.
format: 2

define:
  measured(objective): goal_of(objective.met) > 0
  sites_visited: sum(count(l.stations & map.tourist_sites) for l in player.lines)

texts:
  an_end: an end
  a_station: a station
  with_switch: " + Switch"
  used: " (used)"
  progress: ": {progress_of(objective.met)} of {goal_of(objective.met)}"
  next_visit: "{'' if score_gain(player, tourist_sites, visits) < 0 else '+'}{score_gain(player, tourist_sites, visits)}"
  copy_a_line: Enter the {line} line from its departure, section by section or as a list of stations. Pass when it is whole.

labels:
  line: Line
  districts: Districts
  busiest: Most in one district
  river: River
  tourist_sites: Tourist sites
  visits: Visits
  interchanges: Interchanges
  two_lines: On [{two @ on_lines(2)} lines|one line]
  three_lines: On [{three @ on_lines(3)} lines|one line]
  four_lines: On [{four @ on_lines(4)} lines|one line]
  objective: Objective
  deck: Deck
  spare_objectives: Objective
  spare_powers: Power

display:
  words: {chosen: colour}
  panels:
    round:
      label: Round
      when: round > 0
      text: "{round} of {count(pencils)}, turn {turn}, {line} pencil"
      colour: "{line.pencil.colour}"
    controller: {label: Controller, when: round > 0 and not solo, text: "{controller}"}
    card:
      label: Card
      when: card
      text: "{card.symbol.glyph if card.symbol else card.glyph} {card}{texts.with_switch if switched else ''}"
      pieces: card
      stands_out: true
    underground_left:
      label: Underground cards left
      for: underground in set(c for c in deck if c.underground)
      text: "{underground.symbol.glyph if underground.symbol else underground.glyph}"
      pieces: underground
      as: counter
    others_left:
      label: Other cards left
      for: street in set(c for c in deck if not c.underground)
      text: "{street.symbol.glyph if street.symbol else street.glyph}"
      pieces: street
      as: counter
    objectives:
      label: Objectives
      when: goals
      for: objective in goals
      text: "{objective}{': ✓' if objective.met else texts.progress if objective.measured else ''}"
      pieces: objective
      progress: min(progress_of(objective.met), goal_of(objective.met))
      goal: goal_of(objective.met)
      points: objective.at_stake
      caller: false
    tourist_track:
      label: Tourist visits
      when: options.tourist_sites and map.tourist_sites and round > 0
      text: "{score_part(player, tourist_sites, visits)}, next {texts.next_visit}"
      progress: score_part(player, tourist_sites, visits)
      goal: >-
        count(p for p in points if tourist_track[p.number] > tourist_track[p.number - 1])
        if score(player, tourist_sites) == tourist_track[score_part(player, tourist_sites, visits)] else 0
      points: map.tourist_sites
      caller: false
    power:
      label: Power
      when: line.pencil.power
      text: "{line.pencil.power}{texts.used if line.spent else ''}: {line.pencil.power.text}"
      pieces: line.pencil.power if not line.spent else none
    powers:
      label: Powers
      when: options.powers and round == 0
      for: pencil in pencils
      text: "{pencil}: {pencil.power}"
  scores:
    line: {links: line.sections}
    tourist_sites: {points: map.tourist_sites & visited}
    interchanges: {points: on_lines(2)}
    objective: {points: objective.at_stake}
  moves:
    joker: {asks: Spend this round's Joker power?}
    switch: {asks: Spend this round's Switch power?}
    double: {asks: Spend this round's Double power?}
  tips:
    rounds:
      speaks_of: flow.rounds.until
      when: round == 0
      text: You draw {count(pencils)} lines, one in each round, each with its own pencil. Any order will do.
    first_section:
      speaks_of: [flow.rounds.steps.take_pencils, actions.draw.require.matches_card]
      when: card and not line.sections
      text: The {line} line starts at {line.pencil.departure}. Draw from there to a station with the card's symbol. A joker matches any.
    ends:
      speaks_of: [actions.draw.require.from_an_end, actions.draw.require.no_crossing, actions.draw.require.new_station]
      when: card and line.sections and not switched
      text: A line grows from its ends, now {line.ends}. It may not cross a section, or return to one of its stations.
    line_score:
      speaks_of: [scoring.line.districts, scoring.line.busiest, scoring.line.total]
      when: turn > 2 and line.sections
      text: A line scores the districts that it visits, times its stations in the busiest one. So spread out, and fill one.
    round_end:
      speaks_of: flow.rounds.steps.turns.until
      when: card.underground and not round_over
      text: The round ends with the last Underground card. Still to come, {count(c for c in deck if c.underground)}.
    switch:
      speaks_of: actions.draw.require.from_an_end
      when: switched
      text: The Switch lets this section start at any station of the line, to make a branch.
    river:
      speaks_of: scoring.line.river
      when: card and line.ends.links & map.river
      text: A section under the river earns its line [{2} points|a point]. Point at a move to see what it would score.
    tourist_sites:
      speaks_of: scoring.tourist_sites
      when: card and options.tourist_sites and line.ends.neighbours & map.tourist_sites
      text: Ringed stations are tourist sites. Every line that calls at one moves you along the tourist track.
    objectives:
      speaks_of: scoring.objective.for
      when: goals and turn > 1
      text: The objectives count all your lines together, and pay only when they are wholly met.
    power:
      when: line.pencil.power and not line.spent and turn > 1
      text: "This pencil's power, {line.pencil.power}, works once in the round. {line.pencil.power.text}"
    interchanges:
      speaks_of: scoring.interchanges.two_lines
      when: card and round > 1
      text: A station on {two @ on_lines(2)} or more of your lines is an interchange. It scores {2} on exactly {two @ on_lines(2)}.
