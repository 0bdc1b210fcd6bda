# yaml-language-server: $schema=../schemas/game.json
format: 2
name: "Next Station: London"
about: Flip a card, draw a section. Each round makes an Underground line on a sheet of your own.
credits: A game by Matthew Dunstan, published by Blue Orange Games (2022). This version is unofficial.
edition: 1
players: {min: 1, max: 4}
map: london
include:
  - london/board.yaml
  - london/look.yaml
  - london/panels.yaml
  - london/sheet.yaml
  - london/phrases.yaml
  - london/bots.yaml
  - london/guide.yaml
  - london/mapmaking.yaml

options:
  objectives: {default: false, about: Shared objectives pay points to whoever meets them.}
  powers: {default: false, about: Each pencil has a power that works once a round.}
  tourist_sites: {default: true, about: Visits to tourist sites score.}

# How the game goes.
flow:
  deal_objectives:
    says: Turn up two objectives at random. Anyone may meet them.
    when: options.objectives
    do: |
      shuffle(spare_objectives, objectives)
      goals += draw(spare_objectives)
      goals += draw(spare_objectives)
  deal_powers:
    says: Give each pencil a power at random. It stays with the pencil, and works once a round.
    when: options.powers
    do: |
      shuffle(spare_powers, powers)
      for pencil in pencils do pencil.power = draw(spare_powers)
  seat_pencils:
    says: >-
      With several players, each takes a sheet and a different pencil. The pencils move on one seat to the left after
      each round, with any spare ones waiting between the seats.
    when: not solo
    do: for line in lines do line.round = round_of_arrival(line)
  choose_order:
    says: Alone, you may first choose the order of your pencils.
    when: solo
    while: count(lines - players.order) > 1
    steps:
      choose:
        says: Name the pencil for the next round, or pass to keep the map's order.
        ask: players
        to: order
  last_pencil:
    says: Alone, the pencil that is left over takes the last round.
    when: solo
    do: for line in lines - players.order do line.round = count(pencils)
  rounds:
    says: Play {count(pencils)} rounds. In each, you draw one line with one pencil.
    until: round == count(pencils)
    steps:
      start_round:
        says: The next player becomes the controller, and shuffles all {count(cards)} cards.
        do: |
          round += 1
          turn = 0
          controller = next(controller)
          shuffle(deck, cards)
      take_pencils:
        says: Take your pencil for the round. Its line starts at the departure station of its colour.
        for: player in players
        do: |
          player.line = first(line for line in player.lines if line.round == round)
          line.stations += line.pencil.departure
          line.ends += line.pencil.departure
      turns:
        says: >-
          Play turns until all {count(c for c in cards if c.underground)} Underground cards have come up. The last of
          them is played, and ends the round.
        until: round_over
        steps:
          flip:
            says: >-
              The controller flips a card. If it is the Switch, flip the next one too: the section may then start at any
              station of the line, except in the first [{2} turns|turn] of a round.
            do: |
              turn += 1
              card = draw(deck)
              switched = card == switch and switch_works
              if card == switch then card = draw(deck)
          draw:
            says: Everyone at once draws one section on their own sheet, or passes.
            ask: players
            to: turn
      circle:
        says: Whoever has the Circle power may now circle a station of their line.
        when: options.powers
        ask: set(player for player in players if player.line.pencil.power == circle)
        to: circle
      show_scores:
        says: Score the line.
        when: round < count(pencils)
        do: show_scores()

# The moves.
actions:
  pencil:
    at: order
    about: Choose the next pencil of a solo game.
    notation: pencil {chosen.pencil}
    choose:
      chosen:
        says: Each pencil has just one round.
        from: player.lines - player.order
        else: "The {chosen} pencil already has its round."
    effect: |
      player.order += chosen
      chosen.round = count(player.order)
  keep_order:
    at: order
    about: Take the remaining pencils in the map's order.
    notation: pass
    pass: always
    effect: for line in player.lines - player.order do (player.order += line; line.round = count(player.order))
  draw:
    at: turn
    about: Draw one section.
    says: >-
      It follows a dotted line from one station to the next, and the station that it reaches becomes an end of the line.
    notation: "{section}"
    choose: {section: links}
    define:
      branching: switched
      wanted: card.symbol
    require:
      from_an_end:
        says: >-
          It starts at an end of the line, or at any of its stations with the Switch. The departure station stays an end
          until a second section leaves it.
        rule: section.from in (line.stations if branching else line.ends)
        else: "{section.from} is not {texts.a_station if branching else texts.an_end} of the {line} line."
      matches_card:
        says: >-
          It ends at a station with the card's symbol. A joker matches every station, and a ? station matches every
          card.
        rule: section.to.symbol matches wanted
        else: "{section.to} is a {section.to.symbol}, and the section must end at a {wanted}."
      new_station:
        says: It may not return to a station of the same line. Different lines may share a station.
        rule: section.to not in line.stations
        else: "{section.to} is already on the {line} line."
      not_drawn:
        says: It may not run where you have drawn already, in any colour.
        rule: not section.both_ways overlaps player.drawn
        else: "{section} is already drawn."
      no_crossing:
        says: It may not cross any of your sections, except at a station.
        rule: not section.crossing overlaps player.drawn
        else: "{section} would cross {section.crossing & player.drawn}."
    effect:
      move_ends: |
        if line.sections is not empty then line.ends -= section.from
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
    says: It goes to the card's symbol too. After a joker it goes to the same symbol as the first.
    define:
      # After a joker the first section sets the symbol, and the central station sets none.
      wanted: line.latest.to.symbol if card.symbol == any of symbols else card.symbol
    effect: {spend: line.spent = true}
  joker:
    like: draw
    when: options.powers
    about: Draw with the Joker power.
    says: The section may end at any symbol.
    notation: joker {section}
    define: {wanted: any of symbols}
    require:
      has_power:
        says: Your pencil must have this power, still unused.
        rule: holds(powers.joker)
        else: This pencil has no Joker power to use.
    effect: {spend: line.spent = true}
  switch:
    like: draw
    when: options.powers
    about: Draw with the Switch power.
    says: The section may start at any station of the line.
    notation: switch {section}
    define: {branching: true}
    require:
      has_power:
        says: Your pencil must have this power, still unused.
        rule: holds(powers.switch)
        else: This pencil has no Switch power to use.
      not_too_early:
        says: It cannot be used in the first [{2} turns|turn] of a round.
        rule: switch_works
        else: A switch does nothing in the first [{two} turns|turn].
    effect: {spend: line.spent = true}
  circle:
    at: circle
    when: options.powers
    about: Circle a station with the Circle power, just before the line is scored.
    notation: circle {station}
    choose:
      station:
        says: The station must be on this round's line.
        from: line.stations
        else: "{station} is not on the {line} line."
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
    says: With an unused Double power, you may then draw a second section.
    after: draw
    when: holds(powers.double)
    do: offer(second)

scoring:
  line:
    says:
      total: Each line scores its districts times its most stations in one district, and adds the river.
      districts: Count the districts in which the line has a station.
      busiest: >-
        Count its stations in the district where it has most.{' A circled station adds 1.' if options.powers else ''}
      river: Each of its sections under the river pays {2}.
    for: line in player.lines if line.stations is not empty
    districts: count(district for district in map.districts if district.points overlaps line.stations)
    busiest: max(stations_counted(district) for district in map.districts)
    river: 2 * count(line.sections & map.river)
    total: districts * busiest + river
  tourist_sites:
    says:
      total: "Starting from no visit, each further one moves you along this track of points: {tourist_track}."
      visits: A tourist site counts once for each of your lines that stops there.
    when: options.tourist_sites
    visits: sum(count(line.stations & map.tourist_sites) for line in player.lines)
    total: tourist_track[visits]
  interchanges:
    says:
      two_lines: Score {2} for each station on exactly {2} of your lines.
      three_lines: Score {5} for each station on exactly {3}.
      four_lines: Score {9} for each station on {4} or more.
    two_lines: 2 * count(on_lines(2) - on_lines(3))
    three_lines: 5 * count(on_lines(3) - on_lines(4))
    four_lines: 9 * count(on_lines(4))
  objective:
    says: It pays {10} if your lines together meet it at the end.
    when: options.objectives
    for: objective in goals
    total: 10 if objective.met else 0

result:
  says:
    best_line: The player with the best single line wins.
  tie_breaks:
    best_line: max(score(player, line, drawn) for drawn in player.lines)
  rating:
    says: Alone, take off {10} if you used the objectives and {10} if you used the powers, and look up the rest.
    when: solo
    value: score(player) - (10 if options.objectives else 0) - (10 if options.powers else 0)
    bands:
      first: {text: Replacement buses are running.}
      second: {from: 90, text: The trains get there in the end.}
      third: {from: 106, text: A good service on most lines.}
      fourth: {from: 121, text: Commuters have stopped complaining.}
      fifth: {from: 136, text: Other cities are copying your map.}
      sixth: {from: 151, text: They will name a station after you.}

# The terms that the rules above use.
define:
  solo: count(players) == 1
  line: player.line # the one that the player draws in this round
  lines(player): set(line for line in lines if line.owner == player)
  visited: player.lines.stations
  on_lines(number): overlap(line.stations for line in player.lines, number) # on that many lines, or more
  holds(power): options.powers and line.pencil.power == power and not line.spent
  round_over: not any(card.underground for card in deck)
  switch_works: turn > 2
  # Spacing the seats round the ring of pencils leaves the spare ones between them.
  seat(player): (player.number - 1) * count(pencils) / count(players)
  round_of_arrival(line): (line.owner.seat - line.pencil.number + 1) % count(pencils) + 1
  stations_counted(district): >-
    count(district.points & line.stations) + (1 if district.points overlaps line.circled else 0)
  tourist_track: [0, 1, 2, 4, 6, 8, 11, 14, 17, 21, 25]

# What is in the box.
pieces:
  cards:
    each: {symbol: any of symbols, underground: false}
    underground: {per: {symbol: symbols}, name: "Underground {symbol}", underground: true}
    underground_joker: {name: Underground joker, underground: true}
    street: {per: {symbol: symbols}, name: "Street {symbol}"}
    street_joker: {name: Street joker}
    switch: {name: Switch}
  pencils: # the map names them
    each: {departure: one of points}
  lines:
    line: {per: {owner: players, pencil: pencils}, name: "{pencil}"}
  objectives:
    each: {met: false, possible: true}
    interchanges:
      name: "[{Eight} interchanges|One interchange]"
      text: Have at least [{8} stations that are|one station that is] on {2} or more of your lines.
      met: count(on_lines(2)) >= 8
      possible: count(pencils) >= 2 and count(points) >= goal_of(this.met)
    districts:
      name: Every district
      text: Have a station in each of the {count(map.districts)} districts.
      met: all(district.points overlaps visited for district in map.districts)
      possible: all(district.points is not empty for district in map.districts)
    tourist_sites:
      name: Every tourist site
      text: Reach all {count(map.tourist_sites)} tourist sites.
      met: map.tourist_sites is not empty and map.tourist_sites within visited
      possible: map.tourist_sites is not empty
    central_district:
      name: The whole central district
      text: Reach all {count(map.centre)} stations of the central district.
      met: map.centre is not empty and map.centre within visited
      possible: map.centre is not empty
    thames:
      name: "[{Six} sections|One section] under the river"
      text: Draw at least [{6} sections|one section] under the river.
      met: count(player.drawn & map.river) >= 6
      possible: count(map.river) / 2 >= goal_of(this.met) # the map lists each section in both directions
  powers:
    double: {name: Double, text: Draw a second section to the same symbol.}
    joker: {name: Joker, text: Treat the card as a joker.}
    switch: {name: Switch, text: Start at any station of the line.}
    circle: {name: Circle, text: One station counts twice in its district., speaks_of: define.stations_counted}

# What changes during a game.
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

# What a player is asked.
prompts:
  order: Choose the pencil for round {count(player.order) + 1}, or pass to keep the order.
  turn: Draw a section of the {line} line, or pass.
  second: Draw a second section with the Double power, or pass to keep the power.
  circle: Circle a station of the {line} line, or pass.
