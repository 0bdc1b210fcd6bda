# yaml-language-server: $schema=../schemas/game.json
format: 1
name: "Next Station: London"
about: Flip a card, draw a section. Four rounds make four Underground lines on a sheet of your own.
credits: A game by Matthew Dunstan, published by Blue Orange Games (2022). This version is unofficial.
players: {min: 1, max: 4}

options:
  objectives: {default: false, about: Two shared objectives pay 10 points each.}
  powers: {default: false, about: Each pencil has a power that works once a round.}
  tourist_sites: {default: true, about: Visits to tourist sites score.}

map: london
board:
  optional:
    river: set of links
    tourist_sites: set of points
    centre: set of points
  require:
    symbols:
      rule: symbols
      else: The map needs stations with symbols, for the cards to match.
    districts:
      rule: map.districts
      else: The map needs districts.
    enough_pencils:
      rule: count(pencils) >= count(players)
      else: The map needs a pencil for each player, and has {count(pencils)}.
    departures:
      for: pencil in pencils
      rule: pencil.departure
      else: The {pencil} pencil needs a departure station.
  warn:
    within_reach:
      for: station in points - reach(pencils.departure, links)
      rule: false
      else: No line can reach {station}.
    in_a_district:
      for: station in points - map.districts.points
      rule: false
      else: "{station} is in no district."
    cards_match:
      for: symbol in symbols
      rule: symbol.points
      else: No station has the symbol {symbol}, so its cards match nothing.
    objectives_possible:
      for: objective in objectives
      rule: objective.possible
      else: The objective "{objective}" cannot be met on this map.

pieces:
  cards:
    each: {symbol: one of symbols, underground: false}
    underground: {per: {symbol: symbols}, name: "Underground {symbol}", underground: true}
    underground_joker: {name: Underground joker, glyph: "✱", ascii: "*", underground: true}
    street: {per: {symbol: symbols}, name: "Street {symbol}"}
    street_joker: {name: Street joker, glyph: "✱", ascii: "*"}
    switch: {name: Switch, glyph: "⋔", ascii: "Y"}
  pencils: # the map names them
    each: {departure: one of points}
  lines:
    line: {per: {owner: players, pencil: pencils}, name: "{pencil}"}
  objectives:
    each: {met: false, possible: true, glyph: "★", ascii: "*", colour: "#d9a400"}
    interchanges:
      name: Eight interchanges
      met: count(on_lines(2)) >= 8
      possible: count(pencils) >= 2 and count(points) >= 8
    districts:
      name: Every district
      met: all(district.points & visited for district in map.districts)
      possible: all(district.points for district in map.districts)
    tourist_sites:
      name: Every tourist site
      met: map.tourist_sites and not map.tourist_sites - visited
      possible: count(map.tourist_sites) > 0
    central_district:
      name: The whole central district
      met: map.centre and not map.centre - visited
      possible: count(map.centre) > 0
    thames:
      name: Six sections under the river
      met: count(player.drawn & map.river) >= 6
      possible: count(map.river) / 2 >= 6
  powers:
    each: {colour: "#9d5bd2"}
    double: {name: Double, glyph: "2", text: Draw a second section to the same symbol.}
    joker: {name: Joker, glyph: "✱", text: Treat the card as a joker.}
    switch: {name: Switch, glyph: "⋔", text: Start at any station of the line.}
    circle: {name: Circle, glyph: "○", text: One station counts twice in its district.}

state:
  game:
    round: 0
    turn: 0
    controller: one of players
    deck: set of cards
    card: one of cards
    switched: false
    goals: set of objectives
    spare_objectives: set of objectives
    spare_powers: set of powers
  players:
    line: one of lines
    order: set of lines # those that have been given a round
    drawn: set of links
  pencils:
    power: one of powers
  lines:
    round: 0
    stations: set of points
    ends: set of points
    sections: set of links
    latest: one of links
    circled: set of points
    spent: false

define:
  solo: count(players) == 1
  line: player.line
  lines(player): set(l for l in lines if l.owner == player)
  visited: player.lines.stations
  on_lines(number): overlap(l.stations for l in player.lines, number)
  holds(power): options.powers and line.pencil.power == power and not line.spent
  round_over: not any(c.underground for c in deck)
  switch_works: turn > 2
  # Spacing the seats round the ring of pencils leaves the spare ones between them.
  seat(player): (player.number - 1) * count(pencils) / count(players)
  tourist_track: [0, 1, 2, 4, 6, 8, 11, 14, 17, 21, 25]

  # The rest serves only the bots' heuristic. Its weights are hundredths of a point, fitted to games on the London map.
  _rounds_left: count(pencils) - round
  _undergrounds: count(c for c in deck if c.underground)
  _turns_left: (count(deck) + 1) * _undergrounds / (_undergrounds + 1)
  _open: set(s for s in line.ends.links if s.to not in line.stations and not (s.crossing | s.both_ways) & player.drawn)
  _entered(stops): count(d for d in map.districts if d.points & stops)
  _density(nearby): max(4 * count(d.points & line.stations) + min(count(d.points & nearby), 3) for d in map.districts)
  _openings(ways, nearby): >-
    20 * count(c for c in deck if nearby and (not c.symbol or c.symbol.points & nearby))
    + 20 * count(ways & map.river) + 20 * count(nearby & map.tourist_sites) + 35 * count(nearby & on_lines(2))
  _growth(nearby, districts, density): >-
    2 * density * (_entered(line.stations | nearby) - districts) + 9 * districts * (_density(nearby) - density)
  _next_turns(ways): _openings(ways, ways.to) + _growth(ways.to, _entered(line.stations), _density(set of points))
  _this_round(turns): turns * (230 + 80 * _rounds_left) + min(turns, 3) * _next_turns(_open)
  _later_rounds: _rounds_left * (420 + 730 * min(_rounds_left, 4) + 90 * count(visited))

flow:
  deal_objectives:
    when: options.objectives
    do: |
      shuffle(spare_objectives, objectives)
      goals += draw(spare_objectives)
      goals += draw(spare_objectives)
  deal_powers:
    when: options.powers
    do: |
      shuffle(spare_powers, powers)
      for pencil in pencils do pencil.power = draw(spare_powers)
  seat_pencils:
    when: not solo
    do: for l in lines do l.round = (l.owner.seat - l.pencil.number + 1) % count(pencils) + 1
  choose_order:
    when: solo
    while: count(lines - players.order) > 1
    steps:
      choose: {ask: players, to: order}
  last_pencil:
    when: solo
    do: for l in lines - players.order do l.round = count(pencils)
  rounds:
    until: round == count(pencils)
    steps:
      start_round:
        do: |
          round += 1
          turn = 0
          controller = next(controller)
          shuffle(deck, cards)
      take_pencils:
        for: player in players
        do: |
          player.line = first(l for l in player.lines if l.round == round)
          line.stations += line.pencil.departure
          line.ends += line.pencil.departure
      turns:
        until: round_over
        steps:
          flip:
            do: |
              turn += 1
              card = draw(deck)
              switched = card == switch and switch_works
              if card == switch then card = draw(deck)
          draw: {ask: players, to: turn}
      circle:
        when: options.powers
        ask: set(p for p in players if p.line.pencil.power == circle)
        to: circle
      show_scores:
        when: round < count(pencils)
        do: show_scores()

prompts:
  order: Choose the pencil for round {count(player.order) + 1}, or pass to keep the order.
  turn: Draw a section of the {line} line, or pass.
  second: Draw a second section with the Double power, or pass to keep the power.
  circle: Circle a station of the {line} line, or pass.

actions:
  pencil:
    at: order
    about: Choose the next pencil of a solo game.
    notation: pencil {chosen.pencil}
    choose:
      chosen: {from: player.lines - player.order, else: "The {chosen} pencil already has its round."}
    effect: |
      player.order += chosen
      chosen.round = count(player.order)
  keep_order:
    at: order
    about: Take the remaining pencils in the map's order.
    notation: pass
    pass: always
    effect: for l in player.lines - player.order do (player.order += l; l.round = count(player.order))
  draw:
    at: turn
    about: Draw one section.
    notation: "{section}"
    choose: {section: links}
    let:
      branching: switched
      wanted: card.symbol
    require:
      from_an_end:
        rule: section.from in (line.stations if branching else line.ends)
        else: "{section.from} is not {texts.a_station if branching else texts.an_end} of the {line} line."
      matches_card:
        rule: not wanted or not section.to.symbol or section.to.symbol == wanted
        else: "{section.to} is a {section.to.symbol}, and the section must end at a {wanted}."
      new_station:
        rule: section.to not in line.stations
        else: "{section.to} is already on the {line} line."
      not_drawn:
        rule: not section.both_ways & player.drawn
        else: "{section} is already drawn."
      no_crossing:
        rule: not section.crossing & player.drawn
        else: "{section} would cross {section.crossing & player.drawn}."
    effect:
      move_ends: |
        if line.sections then line.ends -= section.from
        line.ends += section.to
      extend: |
        line.stations += section.to
        line.sections += section
        line.latest = section
        player.drawn += section
  double:
    like: draw
    at: second
    when: options.powers
    about: Draw a second section with the Double power.
    let:
      # After a joker the first section sets the symbol, and the central station sets none.
      wanted: card.symbol if card.symbol else line.latest.to.symbol
    effect: {spend: line.spent = true}
  joker:
    like: draw
    when: options.powers
    about: Draw with the Joker power.
    notation: joker {section}
    let: {wanted: one of symbols}
    require:
      has_power: {rule: holds(powers.joker), else: This pencil has no Joker power to use.}
    effect: {spend: line.spent = true}
  switch:
    like: draw
    when: options.powers
    about: Draw with the Switch power.
    notation: switch {section}
    let: {branching: true}
    require:
      has_power: {rule: holds(powers.switch), else: This pencil has no Switch power to use.}
      not_too_early: {rule: switch_works, else: A switch does nothing on turn 1 or 2.}
    effect: {spend: line.spent = true}
  circle:
    at: circle
    when: options.powers
    about: Circle a station with the Circle power, just before the line is scored.
    notation: circle {station}
    choose:
      station: {from: line.stations, else: "{station} is not on the {line} line."}
    effect: |
      line.circled += station
      line.spent = true
  pass:
    at: [turn, second, circle]
    about: Draw nothing.
    notation: pass
    pass: always

triggers:
  offer_double:
    after: draw
    when: holds(powers.double)
    do: offer(second)

scoring:
  line:
    for: line in player.lines if line.stations
    districts: count(d for d in map.districts if d.points & line.stations)
    busiest: max(count(d.points & line.stations) + (1 if d.points & line.circled else 0) for d in map.districts)
    river: 2 * count(line.sections & map.river)
    total: districts * busiest + river
  tourist_sites:
    when: options.tourist_sites
    visits: sum(count(l.stations & map.tourist_sites) for l in player.lines)
    total: tourist_track[visits]
  interchanges:
    two_lines: 2 * count(on_lines(2) - on_lines(3))
    three_lines: 5 * count(on_lines(3) - on_lines(4))
    four_lines: 9 * count(on_lines(4))
  objective:
    when: options.objectives
    for: objective in goals
    total: 10 if objective.met else 0

result:
  tie_breaks:
    best_line: max(score(player, line, l) for l in player.lines)
  rating:
    when: solo
    value: score(player) - (10 if options.objectives else 0) - (10 if options.powers else 0)
    bands:
      first: {text: Replacement buses are running.}
      second: {from: 90, text: The trains get there in the end.}
      third: {from: 106, text: A good service on most lines.}
      fourth: {from: 121, text: Commuters have stopped complaining.}
      fifth: {from: 136, text: Other cities are copying your map.}
      sixth: {from: 151, text: They will name a station after you.}

# What the bots expect a player to finish with. It has no effect on the rules.
heuristic: (100 * score(player) + _this_round(_turns_left) + _later_rounds) / 100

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
  layers:
    river: {links: map.river, style: dashed, glyph: "~", colour: "#7fb8e0", label: Under the river}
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
